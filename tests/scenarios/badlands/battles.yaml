# Briefs, and battles that dice decide.

- name: points are the base, the bonuses and last turn's effects, and the brief shows each
  rules: [BC-28, BC-31]
  given:
    armies:
      red-1: {at: "0,0", effects: [{text: desertion, points: -100}, {text: a lingering wound, wounds: -1}]}
      blue-1: "0,0"
    challenges: [{id: red-1, target: blue-1}]
    bonuses:
      - {id: "mine:1,-4", owner: red, points: 150, army: red-1}
      - {id: event, owner: blue, brief: chooses who deploys first, army: blue-1}
      - {id: "mine:1,4", owner: blue, points: 200}
  from: LaySieges
  then:
    events:
      - type: battle.briefed
        $to: [red, blue]
        tabletop: true
        brief:
          title: "Battle: red-1 against blue-1"
          sides:
            - role: challenger
              seats: [red]
              points: 2550
              lines:
                - red-1 at (0,0) has 2550 points, from a base of 2500
                - "red-1: +150 points (a gift)"
                - "red-1: -100 points (desertion)"
                - "red-1: -1 Wound for the general (a lingering wound)"
            - {role: defender, seats: [blue], points: 2500, lines: {$has: ["blue-1: chooses who deploys first (a gift)"]}}
          notes:
            - Primary challenge of type (a), sharing a hex.
            - The Flying Fortress hangs over (0,0).
            - If it is unfought at the deadline, the defender forfeits.
      - {type: prompt.opened, seat: red, question: {name: ReportBattle}, deadline: "2026-02-07T00:00:00.000Z"}

- name: three allies have 833 each before their own modifiers
  rules: [BC-28, BC-21, BC-31]
  players: [red, blue, green, yellow]
  options: {teams: [[red, blue, green]]}
  given:
    armies: {red-1: "1,0", blue-1: "2,0", green-1: "3,0", yellow-1: "1,0"}
    challenges: [{id: red-1, target: yellow-1, allies: [blue-1, green-1], primary: false, kind: d}]
    bonuses: [{id: event, owner: blue, points: 100, army: blue-1}]
  from: LaySieges
  then:
    events:
      - type: battle.briefed
        brief:
          title: "Allied battle: red-1 and blue-1 and green-1 against yellow-1"
          sides:
            - {seats: [red, blue, green], points: 2599, lines: {$has: ["blue-1 at (2,0) has 933 points, from a share of 833"]}}
            - {seats: [yellow], points: 2500}
          notes: ["Secondary challenge of type (d), on an ally's behalf.", "If it is unfought at the deadline, the random winner table decides."]

- name: an army beats a garrison 18 to 17, and the garrison rolls on no table
  rules: [BC-29, BC-33, BC-38]
  example: 5
  options: &dice {battles: auto, turn_limit: 2}
  given: &raid
    armies: {red-1: "0,3"}
    challenges: [{id: red-1, defender: blue, kind: c}]
    bonuses: [{id: event, owner: blue, points: 100}]
  from: Allocation
  dice: [[2, 4], [3, 4], 3]
  then:
    events:
      - {type: battle.briefed, brief: {sides: [{points: 2500}, {seats: [blue], points: 2125}]}}
      - {type: battle.scored, scores: [{total: 18}, {total: 17}]}
      - {type: battle.ended, winners: [red-1], losers: []}
      - {type: spoils.rolled, army: red-1}
    no_events: [{type: defeat.rolled}, {type: injury.rolled}, {type: bonus.allocated}]

- name: a garrison's points are rounded down
  rules: [BC-29]
  options: {base_points: 999}
  given: *raid
  from: LaySieges
  then: {events: [{type: battle.briefed, brief: {sides: [{points: 999}, {points: 849}]}}]}

- name: an army that loses to a garrison suffers as in any battle, and the garrison takes no spoils
  rules: [BC-38]
  options: *dice
  given: *raid
  from: LaySieges
  dice: [[1, 1], [6, 6], 2, 2, 1]
  then:
    events: [{type: defeat.rolled, army: red-1}, {type: injury.rolled, army: red-1}, {type: army.retreated, hex: "0,2"}]
    no_events: [{type: spoils.rolled}]

- name: it is a siege whoever challenged, and the walls add 1
  rules: [BC-30, BC-33]
  options: *dice
  given: {armies: {red-1: "-1,4", blue-1: "0,4"}, challenges: [{id: blue-1, target: red-1, kind: b}]}
  from: LaySieges
  dice: [[3, 3], [3, 3], 3]
  then:
    events:
      - {type: siege.laid, siege: {army: red-1, hex: "-1,4", owner: blue}}
      - type: battle.briefed
        brief: {title: "Battle and siege: blue-1 against red-1", notes: {$has: ["Siege: red-1 attacks the fortress of blue at (-1,4)."]}}
      - {type: battle.scored, scores: [{role: challenger, total: 19}, {role: defender, total: 18}]}
      - {type: battle.ended, winners: [blue-1], besiegers: []}
    no_events: [{type: injury.rolled}]

- name: a capital counts as a city, but a mine, your own walls and a third player's make no siege
  rules: [BC-30, BC-02]
  players: [red, blue, green]
  given:
    armies: {red-1: "4,0", blue-1: "3,0", red-2: "5,0", blue-2: "5,0", red-3: "-5,4", blue-3: "-5,4"}
    challenges: [{id: red-1, target: blue-1}, {id: red-2, target: blue-2}, {id: red-3, target: blue-3}]
  from: LaySieges
  then:
    views: {public: {tally: {challenges: {red-1: {sieges: [{army: red-1}]}, red-2: {sieges: []}, red-3: {sieges: []}}}}}

- name: only full lots of 200 count
  rules: [BC-33]
  options: *dice
  given:
    armies: {red-1: "0,0", blue-1: "0,0"}
    challenges: [{id: red-1, target: blue-1}]
    bonuses: [{id: event, owner: red, points: 99, army: red-1}, {id: event, owner: blue, points: 100, army: blue-1}]
  from: LaySieges
  dice: [[1, 1], [1, 1]]
  then: {events: [{type: battle.scored, scores: [{total: 14}, {total: 15}]}]}

- name: in a royal only those tied for highest roll again, and both others lose
  rules: [BC-33, BC-22]
  players: [red, blue, green]
  options: *dice
  given:
    armies: {red-1: "0,0", blue-1: "0,0", green-1: "0,0"}
    challenges: [{id: red-1, target: blue-1, intruder: green-1}]
  from: LaySieges
  dice: [[4, 4], [3, 4], [2, 6], [1, 1], [1, 2], 3, 2]
  then:
    events:
      - {type: battle.scored, scores: [{total: 20}, {total: 19}, {total: 20}]}
      - {type: battle.scored, scores: [{role: challenger, total: 14}, {role: intruder, total: 15}]}
      - {type: battle.ended, winners: [green-1], losers: [red-1, blue-1]}
      - {type: injury.rolled, army: blue-1}
    no_events: [{type: injury.rolled, army: red-1}]
    views: {public: {armies: {red-1: {at: "0,-1"}, blue-1: {at: "1,0"}, green-1: {at: "0,0"}}}}

- name: dice decide a battle with a bot in it, after the first wave, while other battles go to the table
  rules: [BC-33, BC-05]
  players: [red, blue, green]
  bots: [green]
  given:
    armies: {red-1: "0,0", green-1: "0,0", red-2: "2,0", blue-1: "2,0", blue-2: "-2,0"}
    challenges: [{id: red-1, target: green-1}, {id: red-2, target: blue-1}]
  from: LaySieges
  when:
    - {until: MakeExpedition, then: {asked: {red: ReportBattle, green: null}, views: {red: {tally: {challenges: {red-1: {status: accepted}}}}}}}
    - {seat: blue, asked: MakeExpedition, orders: [{type: pass}], then: {events: [{type: battle.ended, challenge: red-1, how: dice}]}}
  then: {asked: {red: ReportBattle}, phase: results}

- name: a loser retreats straight towards its capital, even into an enemy
  rules: [BC-37]
  example: 6
  players: [red, blue, green]
  options: *dice
  given: {armies: {red-1: "1,1", blue-1: "1,1", green-1: "2,0"}, challenges: [{id: red-1, target: blue-1}]}
  from: LaySieges
  when: [{seat: green, orders: [{type: pass}], dice: [[6, 6], [1, 1]]}]
  then: {views: {public: {armies: {blue-1: {at: "2,0"}, red-1: {at: "1,1"}}}}}

- name: a loser on its capital stays
  rules: [BC-37]
  options: *dice
  given: {armies: {red-1: "0,3", blue-1: "0,4"}, challenges: [{id: red-1, target: blue-1}]}
  from: LaySieges
  dice: [[6, 6], [1, 1]]
  then: {events: [{type: battle.ended, losers: [blue-1]}], no_events: [{type: army.retreated}]}

# Battles fought on a table: reports, what follows them, and what happens without one.

- name: a confirmed report rolls spoils, defeats and injuries in that order, and the loser retreats
  rules: [BC-32, BC-34, BC-35, BC-36, BC-37]
  given: &duel
    armies: {red-1: "0,0", blue-1: "0,0"}
    challenges: [{id: red-1, target: blue-1}]
    relics: {red: 1}
  from: LaySieges
  when:
    - seat: red
      orders: [{type: report, result: defender, fallen: [blue-1, red-1]}]
      then: {asked: {red: null, blue: ConfirmReport}, no_events: [{type: dice.rolled}]}
    - {seat: blue, orders: [{type: confirm}], dice: [6, 1, 1, 3]}
  then:
    events:
      - {type: battle.ended, winners: [blue-1], how: fought, $to: public}
      - {type: spoils.rolled, army: blue-1, roll: 6, $to: public}
      - {type: defeat.rolled, army: red-1, roll: 1}
      - {type: injury.rolled, army: red-1, roll: 1}
      - {type: injury.rolled, army: blue-1, roll: 3}
    views:
      public:
        players: {red: {relics: 0}, blue: {relics: 1}}
        armies: {red-1: {at: "0,-1", coming: [{points: -200}]}, blue-1: {at: "0,0", coming: [{wounds: -1, points: 0}]}}

- name: effects add up, hold next turn, and then expire unused
  rules: [BC-34, BC-35, BC-36]
  given: *duel
  from: LaySieges
  when:
    - {seat: red, orders: [{type: report, result: challenger, fallen: [blue-1]}]}
    - {seat: blue, orders: [{type: confirm}], dice: [3, 3, 1]}
    - until: next turn
      then: {views: {public: {armies: {red-1: {effects: [{points: 100}]}, blue-1: {effects: [{points: -100}, {points: -200}]}}}}}
    - {until: next turn}
  then: {turn: 4, views: {public: {armies: {red-1: {effects: []}, blue-1: {effects: []}}}}}

- name: the faces that do nothing
  rules: [BC-34, BC-35, BC-36]
  given: *duel
  from: LaySieges
  when:
    - {seat: red, orders: [{type: report, result: challenger, fallen: [blue-1]}]}
    - {seat: blue, orders: [{type: confirm}], dice: [2, 4, 4]}
  then: {views: {public: {armies: {red-1: {coming: []}, blue-1: {coming: []}}, players: {red: {relics: 1}, blue: {relics: 0}}}}}

- name: each allied winner rolls its own spoils, and an ally cannot confirm
  rules: [BC-34, BC-32]
  players: [red, blue, green]
  options: {teams: [[red, blue]]}
  given: &allies
    armies: {red-1: "0,0", blue-1: "2,0", green-1: "0,0"}
    challenges: [{id: red-1, target: green-1, allies: [blue-1], primary: false}]
  from: LaySieges
  when:
    - {seat: blue, orders: [{type: report, result: challenger}], then: {asked: {red: null, green: ConfirmReport}}}
    - {seat: green, orders: [{type: confirm}], dice: [5, 6, 2]}
  then:
    views: {public: {armies: {red-1: {coming: [{points: 100}]}, green-1: {coming: [{points: -100}]}}, players: {blue: {relics: 1}}}}

- name: one ally's silence does not confirm a report for the other
  rules: [BC-32]
  players: [red, blue, green]
  options: {teams: [[red, blue]]}
  given: *allies
  from: LaySieges
  when:
    - {seat: green, orders: [{type: report, result: defender}]}
    - {deadline: true, then: {asked: {red: null, blue: ConfirmReport}, no_events: [{type: battle.decided}]}}
    - {deadline: true}
  then: {events: [{type: battle.decided, how: unopposed}, {type: battle.ended, winners: [green-1]}]}

- name: in a draw only injuries are rolled, and nobody retreats or earns an expedition
  rules: [BC-32, BC-36, BC-42]
  options: &last {turn_limit: 2}
  given: *duel
  from: LaySieges
  when:
    - {seat: blue, orders: [{type: report, result: draw, fallen: [red-1]}]}
    - {seat: red, orders: [{type: confirm}]}
  then:
    events: [{type: battle.ended, winner: null}, {type: injury.rolled, army: red-1}, {type: wave.began, wave: 2, armies: []}]
    no_events: [{type: spoils.rolled}, {type: defeat.rolled}, {type: army.retreated}]

- name: a report names only sides and generals that were there
  rules: [BC-32]
  given: *duel
  from: LaySieges
  then:
    choices:
      red:
        - {fields: {result: [challenger]}, among: {fallen: [red-1, blue-1]}}
        - {fields: {result: [defender]}}
        - {fields: {result: [draw]}}
        - {type: unfought}
    refuses:
      - {seat: red, orders: [{type: report, result: intruder}], pointer: /orders/0/result}
      - {seat: red, orders: [{type: report, result: draw, fallen: [red-2]}], pointer: /orders/0/fallen/0}
      - {seat: red, orders: [{type: report, result: draw, fallen: [red-1, red-1]}], pointer: /orders/0/fallen/1}

- name: battles are reported in any order, each taking effect at once, and the last turn waits for them all
  rules: [BC-32, BC-08]
  options: *last
  given:
    armies: {red-1: "0,0", blue-1: "0,0", red-2: "2,0", blue-2: "2,0"}
    challenges: [{id: red-1, target: blue-1}, {id: blue-2, target: red-2}]
  from: LaySieges
  when:
    - {seat: blue, asked: blue-2-v-red-2, orders: [{type: report, result: challenger}]}
    - {seat: red, asked: ConfirmReport, orders: [{type: confirm}]}
  then:
    events: [{type: battle.ended, challenge: blue-2}, {type: army.retreated, army: red-2}]
    no_events: [{type: wave.began, wave: 2}]
    asked: {red: ReportBattle, blue: ReportBattle}
    winners: []

- name: a result that is confirmed during the first wave waits for its end
  rules: [BC-05, BC-32]
  players: [red, blue, green]
  given: &busy
    armies: {red-1: "0,0", blue-1: "0,0", green-1: "-2,0"}
    challenges: [{id: red-1, target: blue-1}]
  from: LaySieges
  when:
    - {seat: red, orders: [{type: report, result: challenger}]}
    - {seat: blue, orders: [{type: confirm}], then: {no_events: [{type: battle.ended}]}}
    - {seat: green, orders: [{type: claim, army: green-1}]}
  then:
    events: [{type: hex.claimed}, {type: battle.ended, winners: [red-1]}]
    views: {red: {results: []}}

- name: nobody else learns of a report until it takes effect
  rules: [BC-32]
  players: [red, blue, green]
  given: *busy
  from: LaySieges
  when: [{seat: red, orders: [{type: report, result: challenger}]}, {seat: blue, orders: [{type: confirm}]}]
  twin: {hidden_from: [green, public], when: [{seat: red, orders: [{type: report, result: defender, notes: a rout}]}]}

- name: an undisputed report stands at the deadline
  rules: [BC-32]
  given: *duel
  from: LaySieges
  when: [{seat: blue, orders: [{type: report, result: defender}]}, {deadline: true}]
  then: {events: [{type: battle.decided, how: unopposed}, {type: battle.ended, winners: [blue-1]}]}

- name: with no umpire, dice decide a contested report
  rules: [BC-32, BC-33]
  given: *duel
  from: LaySieges
  when:
    - {seat: red, orders: [{type: report, result: challenger}]}
    - {seat: blue, orders: [{type: contest}], dice: [[1, 2], [2, 2]]}
  then: {events: [{type: battle.ended, how: dice, winners: [blue-1]}]}

- name: an umpire settles a contested report
  rules: [BC-32]
  umpire: true
  given: *duel
  from: LaySieges
  when:
    - {seat: red, orders: [{type: report, result: challenger}]}
    - {seat: blue, orders: [{type: contest, reason: we ran out of time}]}
    - {seat: umpire, orders: [{type: report, notes: I saw it., result: draw}]}
  then: {events: [{type: battle.ended, how: fought, winner: null}]}

- name: an unfought primary is forfeited, as an ordinary loss without injuries
  rules: [BC-39]
  given: *duel
  from: LaySieges
  when: &time_runs_out [{deadline: true}, {deadline: true}]
  then:
    events:
      - {type: battle.ended, how: forfeit, winners: [red-1], $rule: BC-39}
      - {type: spoils.rolled, army: red-1}
      - {type: defeat.rolled, army: blue-1}
      - {type: army.retreated, army: blue-1, hex: "0,1"}
    no_events: [{type: injury.rolled}, {type: battle.scored}]

- name: a royal has no draw, and dice decide it if it is unfought
  rules: [BC-39, BC-22]
  players: [red, blue, green]
  given:
    armies: {red-1: "0,0", blue-1: "0,0", green-1: "0,0"}
    challenges: [{id: red-1, target: blue-1, intruder: green-1}]
  from: LaySieges
  when:
    - deadline: true
      then:
        refuses: {seat: green, orders: [{type: report, result: draw}], rule: BC-22}
        accepts: {seat: green, orders: [{type: report, result: intruder}]}
    - {deadline: true}
    - {deadline: true, dice: [[1, 1], [6, 6], [2, 2]]}
  then: {events: [{type: battle.ended, how: dice, winners: [blue-1]}]}

- name: an unfought secondary rolls a random winner, and on a 2 the attacker wins with no tables
  rules: [BC-40, BC-41]
  given: &secondary
    armies: {red-1: "0,0", blue-1: "0,0"}
    challenges: [{id: red-1, target: blue-1, primary: false}]
  from: LaySieges
  when: [{deadline: true}, {deadline: true, dice: [2]}]
  then:
    events: [{type: battle.ended, how: random, winners: [red-1]}, {type: army.retreated, army: blue-1}]
    no_events: [{type: spoils.rolled}, {type: defeat.rolled}, {type: injury.rolled}]
    choices: {red: [{type: claim}, {type: pass}]}

- name: on a 5 the defender wins
  rules: [BC-41, BC-42]
  given: *secondary
  from: LaySieges
  when: [{seat: red, orders: [{type: unfought}]}, {seat: blue, orders: [{type: unfought}], dice: [5]}]
  then: {events: [{type: army.retreated, army: red-1}, {type: wave.began, wave: 2, armies: [blue-1]}]}

- name: on a 1 only the first challenger of an allied battle is destroyed, and its ally retreats
  rules: [BC-41]
  players: [red, blue, green]
  options: {teams: [[red, blue]]}
  given: *allies
  from: LaySieges
  when: [{deadline: true}, {deadline: true}, {deadline: true, dice: [1]}]
  then:
    events: [{type: battle.ended, winners: [green-1]}]
    views: {public: {armies: {red-1: {at: null}, blue-1: {at: "3,0"}}}}

- name: an unfought garrison battle is the challenger's, without spoils
  rules: [BC-40]
  given: {armies: {red-1: "0,3"}, challenges: [{id: red-1, defender: blue, kind: c}]}
  from: LaySieges
  when: *time_runs_out
  then:
    events: [{type: battle.ended, how: walkover, winners: [red-1]}]
    no_events: [{type: spoils.rolled}, {type: random_winner.rolled}]

- name: a declined garrison challenge is the same win, and on a fortress a siege won
  rules: [BC-40, BC-30, BC-45]
  given: {armies: {red-1: "-1,4"}}
  from: Challenges
  when:
    - {seat: red, orders: [{type: challenge_garrison, army: red-1, owner: blue}]}
    - {seat: blue, orders: [{type: answer, accept: false}]}
  then:
    events: [{type: wave.began, wave: 1, armies: []}, {type: battle.ended, how: walkover, besiegers: [red-1]}]
    no_events: [{type: spoils.rolled}, {type: battle.briefed}]
    choices: {red: [{type: capture}, {type: pass}]}

# The Flying Fortress, random events, mines, and handing out what they give.

- name: the Fortress flies three hexes north-west
  rules: [BC-09]
  example: 1
  given: {}
  from: FlyFortress
  dice: [1, 3]
  then: {boards: {public: {pieces: {$has: [{id: flying-fortress, owner: null, space: "0,-3"}]}}}}

- name: the Fortress stops at the edge
  rules: [BC-09]
  given: {flying_fortress: "-2,3"}
  from: FlyFortress
  dice: [5, 6]
  then: {events: [{type: fortress.flew, hex: "-4,5", flown: 2}]}

- name: each face of the event table
  rules: [BC-10]
  players: [a, b, c, d, e, f]
  given: {relics: {a: 2}}
  from: RollEvents
  dice: [1, 2, 3, 4, 5, 6]
  then:
    views:
      public:
        players: {a: {relics: 1}, b: {relics: 0}, c: {relics: 0}, f: {relics: 1}}
        tally:
          bonuses:
            - {id: event, owner: d, row: {points: 0, brief: chooses who deploys first}}
            - {id: event, owner: e, row: {points: 100}}

- name: a player with no relic loses none
  rules: [BC-10]
  given: {}
  from: RollEvents
  dice: [1, 2]
  then: {views: {red: {players: {red: {relics: 0}}}}}

- name: a club's table may have any number of rows
  rules: [BC-10]
  options: {events: [{text: calm}, {text: a sandstorm, brief: no shooting in turn 1, relics: 2}]}
  given: {}
  from: RollEvents
  dice: [2, 1]
  then:
    events: [{type: dice.rolled, sides: 2}]
    views: {red: {players: {red: {relics: 2}}, tally: {bonuses: [{owner: red, row: {brief: no shooting in turn 1}}]}}}

- name: two towers give one re-roll, and only the second roll applies
  rules: [BC-11]
  given: &towers {hexes: {"0,-3": red tower, "0,-5": red tower}}
  from: RollEvents
  dice: [6, 2]
  when:
    - {seat: red, orders: [{type: tower_choice, choice: reroll}], dice: {event-again/red: 5}}
  then:
    views: {red: {players: {red: {relics: 0}}, tally: {bonuses: [{owner: red, row: {points: 100}}]}}}
    phase: movement

- name: only the owner of a tower is asked, and a timeout keeps the event
  rules: [BC-11, BC-51]
  given: *towers
  from: RollEvents
  dice: [6, 2]
  when:
    - {until: TowerChoice, then: {asked: {red: TowerChoice, blue: null}}}
    - {deadline: true}
  then: {views: {red: {players: {red: {relics: 1}}}}}

- name: each face of the mine table, a roll for each mine in the map's order
  rules: [BC-26]
  given:
    hexes: {"0,-2": red mine, "1,-2": red mine, "0,-1": red mine, "1,-1": red mine, "0,0": red mine, "1,4": blue}
  from: WorkMines
  dice: {"mine/1,-4": 1, "mine/0,-2": 2, "mine/1,-2": 3, "mine/0,-1": 4, "mine/1,-1": 5, "mine/0,0": 6}
  options: {turn_limit: 2}
  then:
    no_events: [{type: mine.worked, player: blue}]
    views:
      public:
        holdings: {"1,-4": {owner: red, building: null}, "0,-2": {building: mine}}
        players: {red: {relics: 1}}
        tally: {bonuses: [{row: {points: 50}}, {row: {points: 100}}, {row: {points: 150}}, {row: {points: 200}}]}

- name: rolls of 150 and 200 go together or apart, and are never split
  rules: [BC-27, BC-26]
  example: 4
  given:
    armies: {red-1: "0,0", red-2: "1,0", red-3: "2,0", blue-1: "0,0", blue-2: "1,0"}
    hexes: {"0,-3": red mine}
    challenges: [{id: red-1, target: blue-1}, {id: blue-2, target: red-2}]
  from: WorkMines
  dice: [4, 5, 6]
  then:
    asked: {red: AllocateBonuses, blue: null}
    choices:
      red:
        - {fields: {bonus: ["mine:1,-4"], army: [red-1, red-2]}}
        - {fields: {bonus: ["mine:0,-3"], army: [red-1, red-2]}}
    accepts:
      - {seat: red, orders: [{type: allocate, bonus: "mine:1,-4", army: red-1}, {type: allocate, bonus: "mine:0,-3", army: red-1}]}
      - {seat: red, orders: [{type: allocate, bonus: "mine:1,-4", army: red-1}, {type: allocate, bonus: "mine:0,-3", army: red-2}]}
    refuses:
      - seat: red
        orders:
          - {type: allocate, bonus: "mine:1,-4", army: red-1}
          - {type: allocate, bonus: "mine:0,-3", army: red-1}
          - {type: allocate, bonus: "mine:0,-3", army: red-2}
        rule: BC-27
        pointer: /orders/2/bonus
      - {seat: red, orders: [{type: allocate, bonus: "mine:0,-3", army: red-1, points: 100}], rule: schema}
      - {seat: red, orders: [{type: allocate, bonus: "mine:0,-3", army: red-3}], rule: BC-27}
      - {seat: red, orders: [{type: allocate, bonus: "mine:0,-3", army: blue-1}], rule: BC-27}
      - {seat: red, orders: [{type: allocate, bonus: event, army: red-1}], rule: BC-27}

- name: at a timeout everything goes to the army in the earliest challenge
  rules: [BC-27, BC-51]
  given: &funded
    armies: {red-1: "0,0", red-2: "1,0", blue-1: "0,0", blue-2: "1,0"}
    challenges: [{id: blue-2, target: red-2}, {id: red-1, target: blue-1}]
    bonuses: [{id: event, owner: red, points: 100}, {id: "mine:1,-4", owner: red, points: 50}, {id: event, owner: blue, points: 100}]
  from: Allocation
  when:
    - {seat: blue, orders: [{type: allocate, bonus: event, army: blue-1}]}
    - {deadline: true}
  then:
    events:
      - {type: battle.briefed, brief: {sides: [{seats: [blue], points: 2500}, {seats: [red], points: 2650}]}}
      - {type: battle.briefed, brief: {sides: [{seats: [red], points: 2500}, {seats: [blue], points: 2600}]}}

- name: an allocation is secret until all are in
  rules: [BC-27]
  given: *funded
  from: Allocation
  when: [{seat: red, orders: [{type: allocate, bonus: event, army: red-1}]}]
  twin: {hidden_from: [blue, public], when: [{seat: red, orders: [{type: allocate, bonus: event, army: red-2}]}]}

- name: with no army in a challenge nobody is asked, and the bonus lapses with the turn
  rules: [BC-27]
  given: {bonuses: [{id: event, owner: red, points: 100}]}
  from: Allocation
  dice: {event/red: 2, event/blue: 2}
  then: {turn: 3, views: {red: {tally: {bonuses: []}}}, no_events: [{type: bonus.allocated}]}

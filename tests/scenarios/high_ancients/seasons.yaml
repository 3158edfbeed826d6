# The start, the map, the seasons, and raising and supporting armies.

- name: each player starts with three Primaries, and the rest is neutral
  rules: [HA-01]
  players: &three [red, blue, green]
  then:
    events: [{type: home.settled, player: blue, primaries: [A2, B2, C2], $to: public}]
    views:
      public:
        territories: {$count: 18, A1: {owner: red}, C3: {owner: green}, D1: {owner: null}, E2: {owner: null}, F3: {owner: null}}
        armies: {}

- {name: two players are too few, rules: [HA-01], setup_refused: /seats}
- {name: nine are too many, rules: [HA-01], players: [a, b, c, d, e, f, g, h, i], setup_refused: /seats}

- name: the house map's borders and sea links close into a ring
  rules: [HA-02]
  players: [red, blue, green, yellow]
  then:
    boards:
      public:
        spaces:
          $has:
            - {id: A4, neighbours: [B4, C4], features: ["capital:yellow"]}
            - {id: B4, neighbours: [A4, C4, D4, M4]}
            - {id: C1, neighbours: [A1, B1, E1, M4]}
            - {id: D4, neighbours: [B4, E1, E4, F4, M4]}
            - {id: E1, neighbours: [C1, D1, D4, F1]}
            - {id: F4, neighbours: [D4, E4, F1, F3, S3, S4], features: ["sea_link:F1", "sea_link:F3"]}

- name: a range's two crossings are closed without a pass, and neither it nor the sea can be attacked
  rules: [HA-02, HA-08]
  players: *three
  given: {owners: {red: [D1, F1]}, armies: {red-1: D1}}
  then:
    refuses:
      - {seat: red, orders: [{type: march, army: red-1, target: C2}], rule: HA-08, pointer: /orders/0/target}
      - {seat: red, orders: [{type: march, army: red-1, path: [B1], target: C2}], rule: HA-08}
      - {seat: red, orders: [{type: march, army: red-1, target: M1}], rule: HA-08}
      - {seat: red, orders: [{type: march, army: red-1, path: [F1], target: S1}], rule: HA-08}

- name: a turn is four seasons in order
  rules: [HA-03]
  players: *three
  given: {}
  when: [{until: next turn}]
  then:
    events:
      - {type: season.began, turn: 2, season: spring}
      - {type: season.began, season: summer}
      - {type: season.began, season: autumn}
      - {type: season.began, season: winter}
      - {type: turn.ended, turn: 2}

- name: in Winter only a pass can be placed
  rules: [HA-03, HA-22, HA-23]
  players: *three
  given: {owners: {red: [D1, E1, F1]}, armies: {red-1: {at: B1, gifts: [u1]}, red-2: B1}}
  from: PlaySeason#4
  then:
    choices: {red: {$lacks: [{type: march}, {type: hold}, {type: transfer}]}}
    refuses:
      - {seat: red, orders: [{type: march, army: red-1, path: [A1]}], rule: HA-03}
      - {seat: red, orders: [{type: march, army: red-1, path: [D1], target: E2}], rule: HA-03}
      - {seat: red, orders: [{type: transfer, unit: red-1-u1, to_army: red-2}], rule: HA-03}
    accepts: {seat: red, orders: [{type: place_pass, range: M1, own_end: B1, far_end: C2}]}

- name: the first army must be raised, in a Primary, and can march at once
  rules: [HA-04, HA-05]
  players: *three
  when:
    - seat: blue
      orders: [{type: raise, territory: B2}]
      then:
        choices: {red: [{label: Raise the Primary Conquest Army, fields: {territory: [A1, B1, C1]}}]}
        refuses:
          - {seat: red, orders: [], rule: HA-04}
          - {seat: red, orders: [{type: raise, territory: D1}], rule: HA-04}
          - {seat: red, orders: [{type: raise, territory: A2}], rule: HA-04}
          - {seat: red, orders: [{type: raise, territory: A1}, {type: raise, territory: B1}], rule: HA-04}
    - {until: Declarations}
  then:
    accepts: {seat: blue, orders: [{type: march, army: blue-1, target: D2}]}
    views:
      blue:
        armies: {red-1: {at: A1}, blue-1: {at: B2}, green-1: {at: A3}}
        strengths: {$is: {blue-1: 1500}}
        secrets: {blue: {rosters: {blue-1: {commanders: {$count: 3}, units: [&u {points: 250}, *u, *u, *u, *u, *u]}}}}

- name: a lost army's name is not used again
  rules: [HA-04, HA-06]
  players: *three
  given: {owners: {red: [D1, E1, F1]}, armies: {red-2: A1}}
  turn: 8
  then: {choices: {red: [{label: Raise the Tertiary Army}]}}

- name: a club's own army shares its points among its units
  rules: [HA-05]
  players: *three
  options: {army_points: 1000, army: {commanders: 1, units: 3}}
  when: [{until: Declarations}]
  then:
    events: [{type: army.raised, roster: {commanders: {$count: 1}, units: [{points: 334}, {points: 333}, {points: 333}]}}]

- name: a second army waits for turn 4
  rules: [HA-06]
  example: 3
  players: *three
  given: {owners: {red: [D1, E1, F1]}, armies: {red-1: A1}}
  turn: 3
  when:
    - {seat: blue, orders: [], then: {refuses: {seat: red, orders: [{type: raise, territory: F1}]}}}
    - until: next turn
      then:
        accepts: {seat: red, orders: []}
        refuses:
          - {seat: red, orders: [{type: raise, territory: E2}], rule: HA-06}
          - {seat: red, orders: [{type: raise, territory: A1}, {type: raise, territory: F1}], rule: HA-06}
    - {seat: red, orders: [{type: raise, territory: F1}]}
    - {until: Declarations}
  then:
    events: [{type: army.raised, army: red-2, territory: F1, $rule: HA-06}]
    no_events: [{type: army.raised, player: blue}]
    accepts: {seat: red, orders: [{type: march, army: red-2, target: F2}]}

- name: five territories are too few for a second army, and a Capitol army does not count
  rules: [HA-06, HA-15]
  players: *three
  given: {owners: {red: [D1, E1]}, armies: {red-1: A1, blue-capitol: {}}}
  turn: 4
  then:
    events: [{type: muster.barred, player: red, held: 5, needed: 6}]
    asked: {red: null, blue: RaiseArmy}

- name: a club may muster more often
  rules: [HA-06]
  players: *three
  options: {raise_every: 2}
  given: {}
  then: {asked: {red: RaiseArmy}}

- name: with five territories the younger army is 350 down, until a sixth is gained
  rules: [HA-07]
  example: 2
  players: *three
  given: {owners: {red: [D1, E1]}, armies: {red-1: A1, red-2: D1}}
  when:
    - {seat: blue, orders: [], then: {views: {red: {strengths: {red-1: 1500, red-2: 1500}}}}}
    - {until: summer declarations, then: {views: {red: {strengths: {red-1: 1500, red-2: 1150}}}}}
    - {until: autumn declarations, then: {views: {red: {strengths: {red-2: 1150}}}, no_events: [{type: support.changed}]}}
    - {seat: red, orders: [{type: march, army: red-2, target: F1}]}
    - {until: winter declarations}
  then: {views: {red: {strengths: {red-1: 1500, red-2: 1500}}}}

- name: with four the younger army disbands, and so does a third that has none
  rules: [HA-07]
  example: 2
  players: *three
  given: {owners: {red: [D1]}, armies: {red-1: A1, red-2: D1, red-3: D1}}
  from: PlaySeason#4
  when: [{until: next turn}]
  then:
    events: [{type: army.disbanded, army: red-2, share: 1}, {type: army.disbanded, army: red-3, share: 0}]
    views: {red: {strengths: {$is: {red-1: 1500}}}}

- name: one territory supports no field army, but a Capitol army needs none
  rules: [HA-07, HA-15]
  players: *three
  given: {owners: {neutral: [B1, C1]}, armies: {red-1: A1, red-capitol: {}}}
  when: [{until: summer declarations}]
  then: {views: {red: {strengths: {$is: {red-capitol: 1500}}}}}

- name: a club's own penalty leaves an army no less than nothing
  rules: [HA-07]
  players: *three
  options: {support_penalty: 600}
  given: {owners: {neutral: [C1, C2]}, armies: {red-1: A1, blue-1: {at: A2, units: 2}}}
  when: [{until: summer declarations}]
  then: {views: {umpire: {strengths: {red-1: 900, blue-1: 0}}}}

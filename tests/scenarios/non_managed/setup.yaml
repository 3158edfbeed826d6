# The map, the bag and the starting stock (NM-01 to NM-05).

- name: two players get 9 territories
  rules: [NM-01, NM-02]
  then: {views: {public: {territories: {$count: 9, A1: {id: A1}, C3: {id: C3}}}}}

- name: three players get 18 territories, in 3 rows of 6
  rules: [NM-01, NM-02]
  players: [red, blue, green]
  then: {views: {public: {territories: {$count: 18, C6: {id: C6}, D1: null}}}}

- name: four players get 18 territories
  rules: [NM-01]
  players: [red, blue, green, gold]
  then: {views: {public: {territories: {$count: 18}}}}

- name: five players get 36 territories, in 6 rows of 6
  rules: [NM-01, NM-02]
  players: [red, blue, green, gold, grey]
  then: {views: {public: {territories: {$count: 36, F6: {id: F6}}}}}

- name: six players get 36 territories
  rules: [NM-01]
  players: [red, blue, green, gold, grey, pink]
  then: {views: {public: {territories: {$count: 36}}}}

- name: seven players are too many
  rules: [NM-01]
  players: [red, blue, green, gold, grey, pink, teal]
  setup_refused: /seats

- name: a stock map comes in no other size
  rules: [NM-01]
  options: {map: 12}
  setup_refused: /options/map

- name: a custom map is played as drawn
  rules: [NM-01]
  options:
    map:
      spaces:
        - {id: Ford, neighbours: [Mill]}
        - {id: Mill, neighbours: [Ford, Keep]}
        - {id: Keep, neighbours: [Mill]}
  given: {troops: {red-1: {at: Ford, models: [scout]}}}
  from: FirstActions
  then:
    accepts: {seat: red, orders: [{type: travel, troop: red-1, path: [Mill, Keep]}]}
    refuses: {seat: red, orders: [{type: travel, troop: red-1, path: [Keep]}]}

- name: each hex has the neighbours that the rulebook draws
  rules: [NM-02]
  then:
    boards:
      public:
        spaces:
          - {id: A1, neighbours: {$has: [A2, B1], $count: 2}}
          - {id: A2, neighbours: {$has: [A1, A3, B1, B2], $count: 4}}
          - {id: A3, neighbours: {$has: [A2, B2, B3], $count: 3}}
          - {id: B1, neighbours: {$has: [A1, A2, B2, C1], $count: 4}}
          - {id: B2, neighbours: {$has: [A2, A3, B1, B3, C1, C2], $count: 6}}
          - {id: B3, neighbours: {$has: [A3, B2, C2, C3], $count: 4}}
          - {id: C1, neighbours: {$has: [B1, B2, C2], $count: 3}}
          - {id: C2, neighbours: {$has: [B2, B3, C1, C3], $count: 4}}
          - {id: C3, neighbours: {$has: [B3, C2], $count: 2}}

- name: distance is measured through territories that rivals hold
  rules: [NM-02, NM-23]
  given:
    flags: {A2: blue}
    troops: {red-1: {at: A1, models: [scout]}, blue-1: {at: A2, models: [captain]}}
  from: FirstActions
  then: {accepts: {seat: red, orders: [{type: recon, troop: red-1, targets: [A3]}]}}

# A die that falls as 1 draws the top token, so these three empty the bag in order.
- name: three players may choose 9 territories, and the bag has 3 of each type
  rules: [NM-01, NM-03]
  example: 2
  players: [red, blue, green]
  options: {map: 9}
  dice: [1, 1, 1, 1, 1, 1, 1, 1]
  then:
    events:
      - type: types.dealt
        kinds:
          $is: {A1: supply, A2: supply, A3: supply, B1: build, B2: build, B3: build, C1: relic, C2: relic, C3: relic}

- name: a bag for 11 territories has 5 SUPPLY, 3 BUILD and 3 RELIC
  rules: [NM-03]
  example: 2
  options:
    map:
      spaces:
        - {id: a, neighbours: [b]}
        - {id: b, neighbours: [a, c]}
        - {id: c, neighbours: [b, d]}
        - {id: d, neighbours: [c, e]}
        - {id: e, neighbours: [d, f]}
        - {id: f, neighbours: [e, g]}
        - {id: g, neighbours: [f, h]}
        - {id: h, neighbours: [g, i]}
        - {id: i, neighbours: [h, j]}
        - {id: j, neighbours: [i, k]}
        - {id: k, neighbours: [j]}
  dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  then:
    events:
      - type: types.dealt
        kinds:
          {a: supply, b: supply, c: supply, d: supply, e: supply, f: build, g: build, h: build, i: relic, j: relic, k: relic}

- name: a single odd territory is SUPPLY
  rules: [NM-03]
  options:
    map:
      spaces:
        - {id: a, neighbours: [b]}
        - {id: b, neighbours: [a, c]}
        - {id: c, neighbours: [b, d]}
        - {id: d, neighbours: [c]}
  dice: [1, 1, 1]
  then: {events: [{type: types.dealt, kinds: {a: supply, b: supply, c: build, d: relic}}]}

- name: hidden types are all dealt at the setup, and shown to no player
  rules: [NM-03, NM-04]
  umpire: true
  dice: {types/1: 9}
  then:
    events: [{type: dice.rolled, sides: 9, $to: []}, {type: types.dealt, kinds: {$count: 9, A1: relic}, $to: []}]
    views:
      red: {territories: {$lacks: [{kind: supply}, {kind: build}, {kind: relic}]}}
      public: {territories: {$lacks: [{kind: supply}, {kind: build}, {kind: relic}]}}
      umpire: {territories: {A1: {kind: relic}, $lacks: [{kind: null}]}}

- name: open types are shown to everyone from the start
  rules: [NM-04]
  options: {hidden_types: false}
  dice: {types/1: 9}
  then:
    events: [{type: types.dealt, kinds: {$count: 9}, $to: public}]
    views: {public: {territories: {A1: {kind: relic}, $lacks: [{kind: null}]}}}

- name: a player starts with 10 TROOP, 5 SUPPLY, 3 BUILD and nothing else
  rules: [NM-05]
  then:
    views:
      red:
        players: {red: {tokens: {$is: {troop: 10, supply: 5, build: 3}}, troops: {}, reserve: [], stores: []}}
        territories: {$lacks: [{flag: red}, {flag: blue}, {outpost: red}, {outpost: blue}]}
      blue: {players: {blue: {tokens: {$is: {troop: 10, supply: 5, build: 3}}, troops: {}, reserve: []}}}

- name: a custom map in two pieces is refused
  rules: [NM-01]
  options: {map: {spaces: [{id: a, neighbours: [b]}, {id: b, neighbours: [a]}, {id: c, neighbours: []}]}}
  setup_refused: /options/map/spaces/2

- name: a custom map needs a territory for each player
  rules: [NM-01]
  players: [red, blue, green]
  options: {map: {spaces: [{id: a, neighbours: [b]}, {id: b, neighbours: [a]}]}}
  setup_refused: /options/map

# Terrain (NM-52).

- name: without the option there is no terrain to roll or choose
  rules: [NM-52]
  then: {no_events: [{type: terrain.laid}], asked: {red: Purchases}}

- name: each territory rolls its terrain in the open
  rules: [NM-52]
  options: {terrain: true}
  dice: {terrain/A1: 1, terrain/A2: 2, terrain/A3: 3, terrain/B1: 4, terrain/B2: 5, terrain/B3: 6}
  then:
    events: [{type: dice.rolled, sides: 6, faces: [4], $to: public, $rule: NM-52}]
    views:
      public:
        territories:
          A1: {terrain: plain}
          A2: {terrain: plain}
          A3: {terrain: plain}
          B1: {terrain: forest}
          B2: {terrain: hills}
          B3: {terrain: marsh}

- name: before buying, all players pick one native terrain other than plain, and may pick the same
  rules: [NM-52]
  options: {terrain: true}
  when:
    - seat: blue
      orders: [{type: native, terrain: marsh}]
      then:
        refuses:
          - {seat: red, orders: [{type: native, terrain: plain}], rule: NM-52}
          - {seat: red, orders: [{type: native, terrain: desert}], rule: NM-52}
          - {seat: red, orders: [{type: native, terrain: hills}, {type: native, terrain: marsh}]}
          - {seat: red, orders: []}
    - {seat: red, orders: [{type: native, terrain: marsh}]}
  then: {views: {red: {natives: {red: marsh}}, blue: {natives: {blue: marsh}}}, asked: {red: Purchases}}

- name: forest and marsh take 2 points to enter, and hills 1
  rules: [NM-52]
  options: {terrain: true}
  given:
    natives: {red: hills, blue: forest}
    terrain: {A2: forest, B1: marsh}
    troops: {red-1: {at: A1, models: [scout]}, red-2: {at: A1, models: [griffon]}}
  from: FirstActions
  then:
    refuses:
      - {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}
      - {seat: red, orders: [{type: travel, troop: red-1, path: [B1, C1]}]}
    accepts:
      - {seat: red, orders: [{type: travel, troop: red-2, path: [A2, A3]}]}
      - {seat: red, orders: [{type: travel, troop: red-2, path: [B1, C1]}]}

- name: hills and native terrain take 1 point to enter
  rules: [NM-52]
  options: {terrain: true}
  given:
    natives: {red: forest, blue: marsh}
    terrain: {A2: forest, A3: hills, B1: marsh}
    troops: {red-1: {at: A1, models: [scout]}}
  from: FirstActions
  then:
    accepts: {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}
    refuses: {seat: red, orders: [{type: travel, troop: red-1, path: [B1, C1]}]}

- name: a single step is always allowed, but not a second step that is too dear
  rules: [NM-52]
  options: {terrain: true}
  given:
    natives: {red: hills, blue: hills}
    terrain: {A2: marsh, C1: forest}
    troops: {red-1: {at: A1, models: [captain]}, red-2: {at: A1, models: [spearman]}, red-3: {at: A1, models: [scout]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2]}, {type: travel, troop: red-2, path: [A2]}]}]
  then:
    views: {red: {players: {red: {troops: {red-1: {at: A2}, red-2: {at: A2}}}}}}
    refuses: {seat: red, orders: [{type: travel, troop: red-3, path: [B1, C1]}]}

- name: a friendly road takes half a point in any terrain, native or not
  rules: [NM-52, NM-19]
  options: {terrain: true}
  given:
    natives: {red: forest, blue: hills}
    terrain: {A2: marsh, A3: forest}
    roads: {A2: [red], A3: [red]}
    troops: {red-1: {at: A1, models: [captain]}}
  from: FirstActions
  then: {accepts: {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}}

- name: hills add 1 for the defender only
  rules: [NM-52, NM-33]
  options: {terrain: true}
  given:
    natives: {red: forest, blue: forest}
    terrain: {B2: hills}
    troops: {red-1: {at: B2, models: [scout]}, blue-1: {at: B2, models: [scout]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [3, 3]}]
  then: {events: [{type: army.scored, player: red, score: 3}, {type: army.scored, player: blue, score: 4}]}

- name: native terrain adds 1 for an attacker too
  rules: [NM-52, NM-33]
  options: {terrain: true}
  given:
    natives: {red: forest, blue: marsh}
    terrain: {B2: forest}
    troops: {red-1: {at: B2, models: [scout]}, blue-1: {at: B2, models: [scout]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [3, 3]}]
  then: {events: [{type: army.scored, player: red, score: 4}, {type: army.scored, player: blue, score: 3}]}

- name: points, hills, native terrain and walls all add up
  rules: [NM-52, NM-50, NM-33]
  options: {terrain: true, extra_tokens: [siege]}
  given:
    natives: {red: forest, blue: hills}
    terrain: {B2: hills}
    outposts: {B2: blue}
    troops: {red-1: {at: B2, models: [scout]}, blue-1: {at: B2, models: [warlord]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [6, 1]}]
  then: {events: [{type: army.scored, player: blue, score: 6}, {type: battle.won, winner: blue}]}

- name: a territory of a custom map that names its terrain does not roll
  rules: [NM-52]
  options: {terrain: true, map: {spaces: [{id: Fen, terrain: marsh, neighbours: [Tor]}, {id: Tor, neighbours: [Fen]}]}}
  dice: {terrain/: 5}
  then: {views: {public: {territories: {Fen: {terrain: marsh}, Tor: {terrain: hills}}}}}

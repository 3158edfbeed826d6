# The map, the capitals and the muster. stage.py has a picture of the stock map.

- name: the stock map has 37 tiles, a river of seven, and bands of plain, forest and hills
  rules: [WB-01]
  then:
    boards:
      public:
        pieces: []
        spaces:
          $count: 37
          $has:
            - {id: D4, terrain: river, neighbours: [C4, C5, D3, D5, E3, E4]}
            - {id: C5, terrain: river}
            - {id: E3, terrain: river}
            - {id: C3, terrain: plain} # (-1,-1) is 2 from the centre
            - {id: D1, terrain: plain, neighbours: [C2, D2, E1]}
            - {id: E1, terrain: forest} # 1 - -3 = 4
            - {id: D2, terrain: hills}
            - {id: A5, terrain: hills} # -3 - 1 = -4, taken as 2
            - {id: A6, terrain: forest}

- name: two players start opposite each other, with a capital and nothing else
  rules: [WB-02]
  then:
    asked: {red: Muster, blue: Muster}
    views:
      public:
        owners: {$is: {D1: red, D7: blue}}
        players: {red: {capital: D1, gp: 0, ep: 0, upgrades: [], mines: [], general: {xp: 0}}}
    boards: {public: {spaces: {$has: [{id: D1, owner: red, features: ["capital:red"]}, {id: D2, features: []}]}}}

- name: three players take sites 0, 2 and 4
  rules: [WB-02]
  players: [red, blue, green]
  then: {views: {public: {owners: {$is: {D1: red, G4: blue, A7: green}}}}}

- name: four players take sites 0, 1, 3 and 4
  rules: [WB-02]
  players: [a, b, c, d]
  then: {views: {public: {owners: {$is: {D1: a, G1: b, D7: c, A7: d}}}}}

- name: five players leave site 5 empty
  rules: [WB-02]
  players: [a, b, c, d, e]
  then: {views: {public: {owners: {$is: {D1: a, G1: b, G4: c, D7: d, A7: e}}}}}

- name: six players take every site, with any starting gold
  rules: [WB-02]
  players: [a, b, c, d, e, f]
  options: {starting_gp: 75}
  then: {views: {public: {owners: {$is: {D1: a, G1: b, G4: c, D7: d, A7: e, A4: f}}, players: {f: {gp: 75}}}}}

- {name: one player is too few, rules: [WB-02], players: [red], setup_refused: /seats}
- {name: seven players are too many, rules: [WB-02], players: [a, b, c, d, e, f, g], setup_refused: /seats}

- name: a player names a general and a terrain, and may give a profile
  rules: [WB-02, WB-15]
  when:
    - {seat: red, orders: [{type: setup, general: Grimgor, favoured: hills}]}
    - seat: blue
      orders: [{type: setup, general: Ysolde, favoured: plain, profile: &own {ws: 10, bs: 1, s: 3, t: 3, w: 1, i: 6, a: 2, ld: 9}}]
  then:
    events: [{type: warband.mustered, player: red, $to: public}, {type: initiative.settled}]
    views:
      public:
        players: {red: {favoured: hills}, blue: {favoured: plain}}
        warbands:
          red: {general: Grimgor, stats: {ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 5, a: 3, ld: 8}}
          blue: {general: Ysolde, stats: *own}

- name: a river cannot be favoured, stats run from 1 to 10, and a general has a name
  rules: [WB-02, WB-15, WB-27]
  then:
    choices: {red: [{type: setup, fields: {favoured: [plain, forest, hills]}}]}
    refuses:
      - {seat: red, orders: [{type: setup, general: A, favoured: river}], rule: WB-02, pointer: /orders/0/favoured}
      - {seat: red, orders: [{type: setup, general: " ", favoured: hills}], rule: WB-15}
      - {seat: red, orders: [], rule: WB-02}
      - seat: red
        orders: [{type: setup, general: A, favoured: hills, profile: {<<: *own, ws: 11}}]
        pointer: /orders/0/profile/ws
      - seat: red
        orders: [{type: setup, general: A, favoured: hills, profile: {<<: *own, bs: 0}}]
        pointer: /orders/0/profile/bs

- name: a player who never musters favours forest, with the club's default profile
  rules: [WB-14, WB-15]
  options: {default_profile: *own}
  when: [{seat: red, orders: [{type: setup, general: Grimgor, favoured: hills}]}, {deadline: true}]
  then: {views: {public: {players: {blue: {favoured: forest}}, warbands: {blue: {general: Brunhild, stats: *own}}}}}

- name: on a club's map the capitals lie far apart, off any islet, and a tile with no terrain is plain
  rules: [WB-01, WB-02]
  options:
    map: &valley
      spaces:
        - {id: islet, neighbours: []}
        - {id: ford, name: Black Ford, terrain: river, neighbours: [mill, tor]}
        - {id: mill, neighbours: [ford]}
        - {id: tor, terrain: hills, neighbours: [ford, wood]}
        - {id: wood, terrain: forest, neighbours: [tor]}
  then:
    views: {public: {owners: {$is: {mill: red, wood: blue}}}}
    boards: {public: {spaces: {$has: [{id: mill, terrain: plain}, {id: ford, name: Black Ford}]}}}

- name: a club may name the sites
  rules: [WB-02]
  options: {map: *valley, sites: [tor, mill, ford, wood]}
  then: {views: {public: {owners: {$is: {tor: red, ford: blue}}}}}

- name: a capital that no path reaches is refused
  rules: [WB-02]
  options: {map: *valley, sites: [tor, islet]}
  setup_refused: /options/sites/1

- name: an unknown terrain is refused
  rules: [WB-01]
  options: {map: &fen {spaces: [{id: a, neighbours: [b]}, {id: b, terrain: fen, neighbours: [a]}]}}
  setup_refused: /options/map/spaces/1/terrain

- name: a club may bring terrains of its own
  rules: [WB-01, WB-02]
  options: {map: *fen, terrain_table: {lands: [heath, fen], default_favoured: fen}}
  then: {choices: {red: [{fields: {favoured: [heath, fen]}}]}}

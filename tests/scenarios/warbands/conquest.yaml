# Spending EP. Red's capital D1 borders C2, D2 and E1, and Blue's D7 borders C7, D6 and E6.

- name: players go in initiative order, and are asked again until they end their go
  rules: [WB-08]
  given: {initiative: [blue, red], blue: {ep: 3}}
  from: Conquer
  when:
    - {seat: blue, orders: [{type: claim, tile: D6}], then: {asked: {blue: Conquest, red: null}}}
    - {seat: blue, orders: [{type: build_mine, tile: D6}, {type: end_go}]}
  then:
    asked: {red: Conquest, blue: null}
    boards: {public: {spaces: {$has: [{id: D6, owner: blue, features: [mine]}]}}}
    refuses: {seat: red, orders: [{type: end_go}, {type: end_go}], rule: WB-08}

- name: a claim may border a tile just gained
  rules: [WB-08, WB-09, WB-11]
  given: {red: {ep: 5}}
  from: Conquer
  when: [{seat: red, orders: [{type: claim, tile: D2}, {type: claim, tile: D3}, {type: build_mine, tile: D3}]}]
  then:
    events: [{type: tile.claimed, tile: D2, ep: 2, $to: public}, {type: mine.built, ep: 1}]
    views: {public: {owners: {D2: red, D3: red}, players: {red: {ep: 0, mines: [D3]}}}}
    choices: {red: [{type: end_go}]}

- name: a claim needs an unowned neighbouring tile and 2 EP
  rules: [WB-09]
  given: {red: {ep: 3}, blue: {tiles: [E1]}}
  from: Conquer
  then:
    choices: {red: [{type: claim, fields: {tile: [C2, D2]}}, {type: end_go}]}
    refuses:
      - {seat: red, orders: [{type: claim, tile: D3}], rule: WB-09, pointer: /orders/0/tile}
      - {seat: red, orders: [{type: claim, tile: E1}], rule: WB-09}
      - {seat: red, orders: [{type: claim, tile: D1}], rule: WB-09}
      - {seat: red, orders: [{type: claim, tile: Z9}], rule: WB-09}
      - {seat: red, orders: [{type: claim, tile: D2}, {type: claim, tile: C2}], rule: WB-09, pointer: /orders/1/type}

- name: a seized tile keeps its mine, and a tile that is cut off still pays
  rules: [WB-10, WB-11, WB-31]
  given: {red: {tiles: [E5], ep: 3, beat: blue}, blue: {mines: [D6, D5]}}
  from: Conquer
  when:
    - {seat: red, orders: [{type: seize, tile: D6}, {type: end_go}]}
    - {seat: blue, orders: [], dice: [1, [1, 2], 2, [2, 3]]}
  then:
    events: [{type: tile.seized, loser: blue, mine: true, ep: 3}]
    views: {public: {owners: {D6: red, D5: blue}, players: {red: {mines: [D6], gp: 20}, blue: {mines: [D5], gp: 35}}}}

- name: only a neighbouring tile of the beaten player can be seized, and never a capital
  rules: [WB-10]
  players: [red, green, blue, white] # at D1, G1, D7 and A7
  given: {red: {tiles: [D6], ep: 5, beat: blue}, blue: {tiles: [D5, D4]}, green: {tiles: [E1]}}
  from: Conquer
  then:
    choices: {red: {$has: [{type: seize, fields: {tile: [D5]}}]}}
    refuses:
      - {seat: red, orders: [{type: seize, tile: D7}], rule: WB-10}
      - {seat: red, orders: [{type: seize, tile: D4}], rule: WB-10}
      - {seat: red, orders: [{type: seize, tile: E1}], rule: WB-10}
      - {seat: red, orders: [{type: seize, tile: D2}], rule: WB-10}
      - {seat: red, orders: [{type: seize, tile: D5}, {type: seize, tile: D4}], pointer: /orders/1/type}

- name: last turn's win gives no right to seize after this turn's draw
  rules: [WB-10]
  options: {battles: auto, ep_costs: {claim: 2, seize: 2, build_mine: 1}}
  given: {red: {beat: blue}, blue: {tiles: [D2]}}
  dice: [[6, 6], [1, 1], [3, 4], [3, 4], 6, 6]
  then: {refuses: {seat: red, orders: [{type: seize, tile: D2}], pointer: /orders/0/tile}}

- name: a mine needs a tile of your own that is bare and no capital
  rules: [WB-11]
  given: {red: {tiles: [D2], mines: [E1], ep: 1}, blue: {tiles: [C2]}}
  from: Conquer
  then:
    choices: {red: [{type: build_mine, fields: {tile: [D2]}}, {type: end_go}]}
    refuses:
      - {seat: red, orders: [{type: build_mine, tile: D1}], rule: WB-11}
      - {seat: red, orders: [{type: build_mine, tile: E1}], rule: WB-11}
      - {seat: red, orders: [{type: build_mine, tile: C2}], rule: WB-11}
      - {seat: red, orders: [{type: build_mine, tile: E2}], rule: WB-11}

- name: a depleted mine can be built again
  rules: [WB-11, WB-29]
  options: {battles: auto}
  given: {red: {mines: [D2]}}
  from: RollRevenue
  dice: {revenue/D2: 1, initiative/red: [6, 6], initiative/blue: [1, 1]}
  then: {turn: 3, accepts: {seat: red, orders: [{type: build_mine, tile: D2}]}}

- name: a fourth mine means that the go ends by removing exactly one
  rules: [WB-26]
  example: 7
  given: {red: {mines: [D2, E1, C2], tiles: [D3], ep: 1}}
  from: Conquer
  when:
    - seat: red
      orders: [{type: build_mine, tile: D3}]
      then:
        choices: {red: [{type: end_go, fields: {remove_mines: [[C2], [D2], [D3], [E1]]}}]}
        refuses:
          - {seat: red, orders: [], rule: WB-26}
          - {seat: red, orders: [{type: end_go}], rule: WB-26}
          - {seat: red, orders: [{type: end_go, remove_mines: [D2, E1]}], rule: WB-26}
          - {seat: red, orders: [{type: end_go, remove_mines: [D1]}], rule: WB-26}
    - {seat: red, orders: [{type: end_go, remove_mines: [D2]}]}
  then: {views: {public: {owners: {D2: red}, players: {red: {mines: [E1, C2, D3], ep: 0}}}}}

- name: three mines are all kept
  rules: [WB-26]
  given: {red: {mines: [D2, E1, C2]}}
  from: Conquer
  then:
    accepts: {seat: red, orders: []}
    refuses: {seat: red, orders: [{type: end_go, remove_mines: [D2]}], rule: WB-26}

- name: at the deadline the newest mines go, a seized one among them, and nothing is bought
  rules: [WB-14, WB-26]
  given: {red: {mines: [D2, E1, C2], tiles: [E2], ep: 5, xp: 9, beat: blue}, blue: {mines: [D3]}}
  from: Conquer
  when:
    - seat: red
      orders: [{type: seize, tile: D3}, {type: build_mine, tile: E2}]
      then: {refuses: {seat: red, orders: [{type: end_go, remove_mines: [D2, D2]}], pointer: /orders/0/remove_mines/1}}
    - {deadline: true}
  then: {views: {public: {players: {red: {mines: [D2, E1, C2], general: {xp: 9}}}}}, asked: {blue: Conquest}}

- name: a club's own limit holds, and too many ways to meet it are offered as a list to pick from
  rules: [WB-26]
  options: {mine_limit: 4}
  given: {red: {mines: [C2, C3, D2, D3, E1, E2, E3, F1, F2]}}
  from: Conquer
  then:
    choices: {red: [{type: end_go, among: {remove_mines: {$count: 9}}}]}
    accepts: {seat: red, orders: [{type: end_go, remove_mines: [C2, C3, D2, D3, E1]}]}

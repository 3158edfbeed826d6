# Red favours forest. D3 is river, E1 and C2 forest, D2 and F1 hills.

- name: a capital and one mine of each kind
  rules: [WB-27, WB-28, WB-29, WB-30, WB-31]
  example: 5
  given: {red: {mines: [F1, E1, D3]}}
  from: RollRevenue
  dice: [3, [2, 5], [4, 4], 1]
  then:
    events:
      - {type: revenue.collected, player: red, gp: 95, receipts: [{gp: 15}, {gp: 35}, {gp: 40}, {gp: 5}], $to: public}
      - {type: mine.depleted, tile: F1, $rule: WB-29}
    views: {public: {owners: {F1: red}, players: {red: {gp: 95, mines: [E1, D3]}}}}

- name: an Accountant re-rolls the 1 and saves the mine
  rules: [WB-23]
  example: 6
  given: &books {red: {mines: [F1, E1, D3], traits: [accountant]}}
  from: RollRevenue
  dice: [3, [2, 5], [4, 4], 1]
  when: [{seat: red, orders: [{type: reroll, tile: F1, die: 1}], dice: [4]}]
  then:
    no_events: [{type: mine.depleted}]
    views: {public: {players: {red: {gp: 110, mines: [F1, E1, D3]}}}}

- name: an Accountant sees every die first, and picks one at most
  rules: [WB-23]
  given: *books
  from: RollRevenue
  dice: [3, [2, 5], [4, 4], 1]
  then:
    asked: {red: Accounting, blue: null}
    views: {red: {players: {red: {gp: 0, takings: [{faces: [3]}, {faces: [2, 5]}, {faces: [4, 4]}, {faces: [1]}]}}}}
    choices: {red: {$count: 7, $has: [{type: keep}, {fields: {tile: [D1], die: [1]}}, {fields: {tile: [D3], die: [2]}}]}}
    refuses:
      - {seat: red, orders: [{type: reroll, tile: D3, die: 1}, {type: reroll, tile: D3, die: 2}], rule: WB-23}
      - {seat: red, orders: [{type: reroll, tile: F1, die: 2}], rule: WB-23}
      - {seat: red, orders: [{type: reroll, tile: D7}], rule: WB-23}

- name: the new roll stands, even if it depletes the mine
  rules: [WB-23, WB-28]
  given: {red: {mines: [E1], traits: [accountant]}}
  from: RollRevenue
  dice: [1, [6, 2]]
  when: [{seat: red, orders: [{type: reroll, tile: E1, die: 2}], dice: [6]}]
  then: {views: {public: {players: {red: {gp: 65, mines: []}}}}}

- name: the capital's die can be re-rolled, for the worse, in the turn that the trait is bought
  rules: [WB-23, WB-20, WB-30]
  given: {red: {xp: 4}}
  from: Conquer
  when:
    - {seat: red, orders: [{type: buy_trait, trait: accountant}, {type: end_go}]}
    - {seat: blue, orders: [], dice: [5]}
    - {seat: red, orders: [{type: reroll, tile: D1}], dice: [2]}
  then: {views: {public: {players: {red: {gp: 10}}}}}

- name: at the deadline nothing is re-rolled
  rules: [WB-14, WB-23]
  given: *books
  from: RollRevenue
  dice: [3, [2, 5], [4, 4], 1]
  when: [{deadline: true}]
  then: {no_events: [{type: die.rerolled}], views: {public: {players: {red: {gp: 95}}}}}

- name: a double 6 pays, and depletes a favoured mine but no river mine
  rules: [WB-27, WB-28, WB-31]
  given: {red: {mines: [D3, E1], tiles: [D2], gp: 1000}}
  from: RollRevenue
  dice: [1, [6, 6], [6, 6]]
  then: {views: {public: {owners: {E1: red}, players: {red: {gp: 1125, mines: [D3]}}}}}

- name: nothing else depletes a mine, and nothing a capital
  rules: [WB-27, WB-28, WB-29, WB-30]
  given: {red: {favoured: plain, mines: [C3, D2, D3, E2]}}
  from: RollRevenue
  dice: [1, [1, 1], 2, [1, 1], [5, 6]]
  then: {no_events: [{type: mine.depleted}], views: {public: {players: {red: {gp: 90}}}}}

- name: a seized mine goes by its new owner's favoured terrain
  rules: [WB-28, WB-29, WB-31]
  given: {red: {favoured: hills, ep: 3, beat: blue}, blue: {favoured: forest, mines: [E1]}}
  from: Conquer
  when: [{seat: red, orders: [{type: seize, tile: E1}, {type: end_go}]}, {seat: blue, orders: [], dice: [1, 6, 1]}]
  then: {views: {public: {players: {red: {gp: 35}, blue: {gp: 5}}}}}

- name: a mine pays in the turn that it is built
  rules: [WB-31]
  given: {red: {tiles: [E1], ep: 1}}
  from: Conquer
  when: [{seat: red, orders: [{type: build_mine, tile: E1}, {type: end_go}]}, {seat: blue, orders: [], dice: [1, [3, 3]]}]
  then: {views: {public: {players: {red: {gp: 35}}}}}

- name: a club may rule that a depleting roll pays nothing
  rules: [WB-31]
  options: {depleting_roll_pays: false}
  given: {red: {mines: [D2, D3, E1]}}
  from: RollRevenue
  dice: [1, 1, [6, 6], [6, 6]]
  then: {views: {public: {players: {red: {gp: 65, mines: [D3]}}}}}

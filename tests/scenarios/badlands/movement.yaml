- name: an army moves up to the D3 by any route, and the next player goes
  rules: [BC-12]
  given: &apart {armies: {red-1: "0,0", red-2: "0,-4", blue-1: "0,4"}}
  from: Movement
  dice: [2]
  when:
    - until: MoveArmy
      then:
        choices:
          red:
            - {type: move, fields: {army: [red-1], path: {$count: 19}}}
            - {type: move, fields: {army: [red-2], path: {$count: 14}}}
        accepts: {seat: red, orders: [{type: move, army: red-1, path: ["1,0", "0,0"]}]}
        refuses:
          - {seat: red, orders: [{type: move, army: red-1, path: ["1,0", "2,0", "3,0"]}], rule: BC-12}
          - {seat: red, orders: [{type: move, army: blue-1}], rule: BC-12}
          - {seat: red, orders: [{type: move, army: red-3}], rule: BC-12}
          - {seat: red, orders: [{type: move, army: red-1}, {type: move, army: red-2}], rule: BC-12}
          - {seat: red, orders: [{type: move, army: red-1, path: ["2,0"]}], pointer: /orders/0/path/0}
          - {seat: red, orders: [{type: move, army: red-2, path: ["0,-5", "0,-6"]}], rule: BC-14, pointer: /orders/0/path/1}
    - {seat: red, orders: [{type: move, army: red-1, path: ["1,0", "1,1"]}]}
  then: {views: {blue: {armies: {red-1: {at: "1,1"}}}}, asked: {blue: MoveArmy, red: null}}

- name: a move of 0 uses up the army's move, and a pass is open only from round 2
  rules: [BC-12, BC-13]
  given: *apart
  from: Movement
  when:
    - {until: MoveArmy, then: {refuses: {seat: red, orders: [{type: pass}], rule: BC-13}}}
    - {seat: red, orders: [{type: move, army: red-1}]}
    - {seat: blue, orders: [{type: move, army: blue-1}]}
  then:
    choices: {red: [{type: move, fields: {army: [red-2]}}, {type: pass}]}
    refuses: {seat: red, orders: [{type: move, army: red-1}], rule: BC-12}

- name: a pass ends a player's movement, while the others go on
  rules: [BC-13]
  given: {}
  from: Movement
  when:
    - {seat: red, orders: [{type: move, army: red-1}]}
    - {seat: blue, orders: [{type: move, army: blue-1}]}
    - {seat: red, orders: [{type: pass}]}
    - {seat: blue, orders: [{type: move, army: blue-2}]}
  then: {asked: {red: null, blue: MoveArmy}}

- name: entering an enemy's hex stops the newcomer and pins the occupant, who is skipped without a roll
  rules: [BC-14, BC-13]
  example: 3
  given: {armies: {red-1: "0,0", blue-1: "1,0"}}
  from: Movement
  dice: [3]
  when:
    - until: MoveArmy
      then:
        refuses: {seat: red, orders: [{type: move, army: red-1, path: ["1,0", "2,0"]}], rule: BC-14}
        accepts: {seat: red, orders: [{type: move, army: red-1, path: ["1,-1", "2,-1", "2,0"]}]}
        # (3,0) is three away only through (1,0).
        choices: {red: [{fields: {path: {$count: 36, $has: [["1,0"]], $lacks: [["1,0", "2,0"]]}}}]}
    - seat: red
      orders: [{type: move, army: red-1, path: ["1,0"]}]
      then: {events: [{type: army.moved, pins: [blue-1], $rule: BC-14}], no_events: [{type: dice.rolled}]}
  then: {phase: challenges}

- name: enemies that begin the phase together are both pinned
  rules: [BC-14]
  given: {armies: {red-1: "0,0", red-2: "2,0", blue-1: "0,0"}}
  from: Movement
  then:
    choices: {red: [{fields: {army: [red-2]}}]}
    refuses: {seat: red, orders: [{type: move, army: red-1, path: ["1,0"]}], rule: BC-14}

- name: an enemy's land, fortress and capital stop nobody
  rules: [BC-14]
  given: {armies: {red-1: "-2,4"}}
  from: Movement
  dice: [3]
  then: {accepts: {seat: red, orders: [{type: move, army: red-1, path: ["-1,4", "0,4", "1,4"]}]}}

- name: at a timeout the lowest movable army stays put in round 1, and in round 2 the player passes
  rules: [BC-51, BC-13]
  given: {armies: {red-1: "0,0", red-2: "2,0", red-3: "3,0", blue-1: "0,0"}}
  from: Movement
  when: [{deadline: true}, {deadline: true}]
  then:
    events: [{type: army.moved, army: red-2, path: []}, {type: player.passed, player: red, business: movement}]

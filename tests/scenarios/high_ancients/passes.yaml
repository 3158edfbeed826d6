# Secret passes: placing, denying, using and finding them.

- name: a pass opens next season, and is fixed for good
  rules: [HA-23]
  players: &three [red, blue, green]
  given: {owners: {red: [D1]}, armies: {red-1: B1}}
  when:
    - seat: blue
      then:
        refuses:
          - {seat: red, orders: [&b1 {type: place_pass, range: M1, own_end: B1, far_end: C2}, &over {type: march, army: red-1, target: C2}], rule: HA-08}
          - {seat: red, orders: [*b1, &d1 {type: place_pass, range: M1, own_end: D1, far_end: C2}], rule: HA-23}
          - {seat: red, orders: [&c2 {type: place_pass, range: M1, own_end: C2, far_end: D1}], rule: HA-23, pointer: /orders/0/own_end}
          - {seat: red, orders: [{type: place_pass, range: M1, own_end: B1, far_end: D1}], rule: HA-23}
          - {seat: red, orders: [{type: place_pass, range: M3, own_end: B1, far_end: C2}], rule: HA-23}
          - {seat: red, orders: [{type: place_pass, range: M9, own_end: B1, far_end: C2}], pointer: /orders/0/range}
    - {seat: red, orders: [*b1, {type: place_pass, range: M3, own_end: C1, far_end: D3}]}
    - {until: summer declarations}
  then:
    events: [{type: pass.placed, way: {range: M1}, $to: red}, {type: pass.placed, way: {range: M3}, $to: red}]
    accepts: {seat: red, orders: [*over]}
    refuses:
      - {seat: red, orders: [*d1], rule: HA-23}
      - {seat: red, orders: [{type: march, army: red-1, path: [D1], target: C2}], rule: HA-08}
    choices: {red: {$lacks: [{type: place_pass}]}}
    boards: {red: {spaces: {$has: [{id: B1, features: ["capital:red", "pass:C2"]}]}}}

- name: a pass placed this season is no way for a defender either
  rules: [HA-10, HA-23]
  players: *three
  given: {owners: {red: [C2]}, armies: {red-1: B1, blue-1: A2}}
  when:
    - {seat: red, orders: [*b1]}
    - {seat: blue, orders: [{type: march, army: blue-1, target: C2}]}
    - {seat: green}
  then: {refuses: {seat: red, orders: [{type: defend, army: red-1, path: [C2]}], rule: HA-10}}

- name: a pass leads both ways, for marches and for transfers
  rules: [HA-22, HA-23]
  players: *three
  given: {owners: {red: [C2]}, armies: {red-1: {at: C2, gifts: [u1]}, red-2: A1}, passes: &red-b1 {red: [[M1, B1, C2]]}}
  then:
    accepts:
      - {seat: red, orders: [{type: march, army: red-1, path: [B1], target: D1}]}
      - {seat: red, orders: [{type: march, army: red-2, path: [B1, C2], target: A2}]}
      - {seat: red, orders: [{type: transfer, unit: red-1-u1, to_army: red-2, path: [B1, A1]}]}

- name: seeing a pass used is not knowing it
  rules: [HA-23]
  players: *three
  given: {owners: {blue: [D1]}, armies: {red-1: B1, blue-1: C2}, passes: *red-b1, capitols: {blue: lost}}
  when:
    - {seat: red, orders: [*over]}
    - {until: summer declarations, dice: {red-1/red: 1, red-1/blue: 2, search: 5}}
  then:
    events: [{type: attack.declared, staging: B1, target: C2, $to: public}, {type: territory.taken, territory: B1}]
    refuses: {seat: blue, orders: [{type: march, army: blue-1, path: [C2]}], rule: HA-09}
    views: {blue: {secrets: {blue: {passes: []}}}}

- name: the first to place denies the player opposite, over the whole range
  rules: [HA-24]
  players: *three
  given: {owners: {red: [D1]}, passes: {red: [[M1, D1, C2]]}}
  when:
    - {seat: blue, orders: [{type: place_pass, range: M1, own_end: C2, far_end: B1}, {type: place_pass, range: M2, own_end: B2, far_end: C3}]}
    - {until: summer declarations}
  then:
    events: [{type: pass.denied, range: M1, $to: blue, $rule: HA-24}, {type: pass.placed, way: {range: M2}}]
    views: {blue: {secrets: {blue: {denied: [M1], passes: [{range: M2}]}}}}

- name: a player with no Primary opposite is not denied, and rolls against nobody
  rules: [HA-24, HA-25]
  players: *three
  given: {owners: {green: [D1]}}
  when:
    - {seat: blue, orders: [*c2]}
    - {seat: green, orders: [*d1]}
    - {until: summer declarations}
  then:
    events: [{type: pass.placed, player: blue}, {type: pass.placed, player: green}]
    no_events: [{type: pass.denied}, {type: dice.rolled}]

- name: it is the current Primaries that must face each other
  rules: [HA-24]
  players: *three
  given: {owners: {blue: [D2, E2, F2]}, primaries: {blue: [D2, E2, F2]}, capitols: {blue: lost}, passes: *red-b1}
  when: [{seat: blue, orders: [*c2]}, {until: summer declarations}]
  then: {events: [{type: pass.placed, player: blue}]}

- name: of two placed in one season only the higher die's exists, and both know it
  rules: [HA-25]
  example: 6
  players: *three
  given: {armies: {blue-1: C2}}
  when:
    - {seat: red, orders: [*b1]}
    - {seat: blue, orders: [*c2]}
    - {seat: green, dice: [5, 2]}
  then:
    events: [{type: dice.rolled, faces: [5], $to: [red, blue]}, {type: pass.denied, player: blue, $rule: HA-25}]
    views:
      red: {secrets: {red: {placed: [&way {lies_in: B1, leads_to: C2}], passes: [*way]}}}
      blue: {secrets: {blue: {placed: [], passes: [*way]}}}
    accepts: {seat: blue, orders: [{type: march, army: blue-1, target: B1}]}
    refuses: {seat: blue, orders: [{type: march, army: blue-1, target: D1}], rule: HA-08}

- name: a tied roll-off is rolled again, and its loser stays denied
  rules: [HA-24, HA-25]
  players: *three
  given: {}
  when:
    - {seat: red, orders: [*b1]}
    - {seat: blue, orders: [*c2]}
    - {seat: green, dice: [4, 4, 1, 2], then: {views: {red: {secrets: {red: {placed: [], passes: [{lies_in: C2, leads_to: D1}]}}}}}}
    - {seat: red, orders: [*b1]}
    - {until: autumn declarations, then: {events: [{type: pass.denied, player: red, $rule: HA-24}]}}

- name: a conqueror needs 6, then 5, then 4, Winter included
  rules: [HA-26]
  example: 7
  players: *three
  given: {owners: {red: [D1], green: [F1]}, armies: {green-1: F1}, passes: &red-d1 {red: [[M1, D1, C2]]}}
  from: PlaySeason#2
  when:
    - {seat: green, orders: [{type: march, army: green-1, target: D1}]}
    - {until: autumn declarations, dice: [5], then: &nothing {no_events: [{type: pass.found}]}}
    - {until: winter declarations, dice: [4], then: *nothing}
    - {until: next turn, dice: [4]}
  then:
    events: [{type: dice.rolled, faces: [5], $to: []}, {type: pass.found, roll: 4, needed: 4, $to: green}]
    accepts: {seat: green, orders: [{type: march, army: green-1, target: C2}]}
    views: {red: {secrets: {red: {passes: [{lies_in: D1}]}}}}

- name: a 6 finds it at once, and there the rolling stops
  rules: [HA-26]
  players: *three
  given: {owners: {green: [D1]}, passes: *red-d1}
  when:
    - {until: summer declarations, dice: [6], then: {events: [{type: pass.found, needed: 6}]}}
    - {until: autumn declarations, then: {no_events: [{type: dice.rolled}]}}

- name: the fifth roll can fail and the sixth cannot
  rules: [HA-26]
  players: *three
  given: {owners: {green: [D1]}, held: {D1: 4}, passes: *red-d1}
  when:
    - {until: summer declarations, dice: [1], then: *nothing}
    - {until: autumn declarations, dice: [1], then: {events: [{type: pass.found, needed: 1}]}}

- name: the count starts again for a territory that is lost and retaken
  rules: [HA-26]
  players: *three
  given: {owners: {green: [D1, F1], blue: [E2, F2]}, held: {D1: 4}, armies: {blue-1: E2, green-1: F1}, passes: *red-d1}
  when:
    - {seat: blue, orders: [{type: march, army: blue-1, target: D1}]}
    - {until: summer declarations, dice: [5]}
    - {seat: green, orders: [{type: march, army: green-1, target: D1}]}
    - {until: autumn declarations, dice: [2, 1, 1, 5]}
  then: {views: {public: {territories: {D1: {owner: green}}}}, no_events: [{type: pass.found}]}

- name: the far end holds no pass to find
  rules: [HA-23, HA-26]
  players: *three
  given: {owners: {red: [D1], green: [C2]}, held: {C2: 9}, passes: *red-d1}
  when: [{until: next turn}]
  then: {no_events: [{type: dice.rolled}, {type: pass.found}]}

- name: each unknown pass in a territory has its own die
  rules: [HA-26]
  players: [red, blue, green, yellow]
  given: {owners: {yellow: [C2]}, passes: {blue: [[M1, C2, B1]], green: [[M1, C2, D1]]}}
  when: [{until: summer declarations, dice: {C2/M1/B1: 5, C2/M1/D1: 6}}]
  then: {views: {yellow: {secrets: {yellow: {passes: [{leads_to: D1}]}}}}}

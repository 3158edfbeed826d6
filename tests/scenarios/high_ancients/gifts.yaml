# Gifts, and the transfer of Gifted units.

- name: a win by 2 gives a Gift to a Commander who has none, and no more
  rules: [HA-19, HA-20, HA-29]
  players: &three [red, blue, green]
  given: &veterans {owners: {red: [D1], blue: [E2]}, armies: {red-1: {at: D1, gifts: [c1, u1]}, blue-1: E2}}
  when:
    - &attack {seat: red, orders: [{type: march, army: red-1, target: E2}]}
    - {until: ChooseGift, dice: [3, 3]}
  then:
    choices: {red: [{fields: {source: [victory], recipient: [red-1-c2]}}, {fields: {recipient: [red-1-c3]}}]}
    refuses:
      - {seat: red, orders: [], rule: HA-19}
      - {seat: red, orders: [{type: gift, recipient: red-1-c1}], rule: HA-19}
      - {seat: red, orders: [{type: gift, recipient: red-1-u2}], rule: HA-19}
      - {seat: red, orders: [{type: gift, recipient: blue-1-c1}], rule: HA-19}
      - {seat: red, orders: [{type: gift, source: stf, recipient: red-1-u2}], rule: HA-20}

- name: a win by 3 holds the STF, whose Gift goes to the lowest unGifted unit in place of a Commander's
  rules: [HA-20, HA-29]
  players: *three
  given: *veterans
  when:
    - *attack
    - until: ChooseGift
      dice: [4, 3]
      then:
        accepts: {seat: red, orders: [{type: gift, recipient: red-1-c2}]}
        refuses:
          - {seat: red, orders: [{type: gift, source: stf, recipient: red-1-u3}], rule: HA-20}
          - {seat: red, orders: [{type: gift, source: stf, recipient: red-1-c2}], rule: HA-20}
          - {seat: red, orders: [&stf {type: gift, source: stf, recipient: red-1-u2}, {type: gift, recipient: red-1-c2}], rule: HA-20}
    - {seat: red, orders: [*stf], dice: [4]}
  then:
    events: [{type: gift.given, recipient: red-1-u2, gift: Fierce, $rule: HA-20, $to: red}]
    no_events: [{type: gift.given, recipient: red-1-c2}]
    phase: summer declarations

- name: with every Commander Gifted the Gift goes to any unit that has none
  rules: [HA-19, HA-21]
  players: *three
  given: {owners: {red: [D1], blue: [E2]}, armies: {red-1: {at: D1, gifts: [c1, c2, c3, u1]}, blue-1: E2}}
  when:
    - *attack
    - until: ChooseGift
      dice: [1, 3]
      then: {choices: {red: {$count: 5}}, refuses: {seat: red, orders: [{type: gift, recipient: red-1-u1}], rule: HA-19}}
    - {seat: red, orders: [{type: gift, recipient: red-1-u5}], dice: [5]}
  then: {events: [{type: gift.given, recipient: red-1-u5, gift: Cunning}]}

- name: an army with nobody left to Gift is still asked, and rolls nothing
  rules: [HA-19]
  players: *three
  given:
    owners: {red: [D1], blue: [E2]}
    armies: {red-1: {at: D1, gifts: [c1, c2, c3, u1, u2, u3, u4, u5, u6]}, blue-1: E2}
  when:
    - *attack
    - {until: ChooseGift, dice: [6, 1], then: {choices: {red: []}}}
    - {seat: red, orders: [], then: {no_events: [{type: dice.rolled}], phase: summer declarations}}

- name: a missing order gives the Gift to the first Commander, and a 1 is Bold
  rules: [HA-19, HA-21]
  players: *three
  given: *veterans
  when: [*attack, {until: summer declarations, dice: [6, 1, 1]}]
  then: {events: [{type: gift.given, recipient: red-1-c2, gift: Bold}]}

- name: a 2 is Swift
  rules: [HA-21]
  players: *three
  given: *veterans
  when: [*attack, {until: summer declarations, dice: [6, 1, 2]}]
  then: {events: [{type: gift.given, gift: Swift}]}

- name: a Gifted unit goes three territories, and both armies still march
  rules: [HA-22]
  example: 8
  players: *three
  given: {owners: {red: [D1, F1]}, armies: {red-1: {at: A1, gifts: [u2]}, red-2: F1}}
  when:
    - seat: red
      orders:
        - {type: march, army: red-1, path: [C1], target: E1}
        - {type: march, army: red-2, target: F2}
        - {type: transfer, unit: red-1-u2, to_army: red-2, path: [B1, D1, F1]}
    - {until: summer declarations}
  then:
    events: [{type: unit.transferred, $to: red}, {type: army.moved}]
    views: {red: {strengths: {red-1: 1250, red-2: 1750}, armies: {red-1: {at: E1}, red-2: {at: F2}}}}

- name: only one Gifted unit a season, over at most three own territories, to where the army began
  rules: [HA-22]
  players: *three
  given:
    owners: {red: [D1, F1, F2]}
    armies: {red-1: {at: A1, gifts: [c1, u1, u2]}, red-2: F1, red-3: F2, red-4: {at: A1, gifts: [u1], units: 1}, blue-1: A2}
  then:
    accepts:
      - {seat: red, orders: [&next-door {type: transfer, unit: red-1-u1, to_army: red-4}]}
    refuses:
      - {seat: red, orders: [*next-door, {type: transfer, unit: red-1-u2, to_army: red-2, path: [B1, D1, F1]}], rule: HA-22}
      - {seat: red, orders: [{type: transfer, unit: red-1-u3, to_army: red-4}], rule: HA-22}
      - {seat: red, orders: [{type: transfer, unit: red-1-c1, to_army: red-4}], rule: HA-22}
      - {seat: red, orders: [{type: transfer, unit: red-4-u1, to_army: red-1}], rule: HA-22}
      - {seat: red, orders: [{type: transfer, unit: red-1-u1, to_army: red-1}], rule: HA-22}
      - {seat: red, orders: [{type: transfer, unit: red-1-u1, to_army: blue-1}], rule: HA-22}
      - {seat: red, orders: [{type: transfer, unit: red-1-u1, to_army: red-3, path: [B1, D1, F1, F2]}], rule: HA-22}
      - {seat: red, orders: [{type: transfer, unit: red-1-u1, to_army: red-2, path: [C1, E1, F1]}], rule: HA-22}
      - seat: red
        orders: [{type: march, army: red-2, path: [D1]}, {type: transfer, unit: red-1-u1, to_army: red-2, path: [B1, D1]}]
        rule: HA-22

- name: an army holds one unit of another's, but can always take its own back
  rules: [HA-22]
  players: *three
  given: {owners: {red: [D1, E1, F1]}, armies: {red-1: {at: A1, gifts: [u1, u2]}, red-2: {at: A1, gifts: [u1]}}}
  when:
    - {seat: red, orders: [{type: transfer, unit: red-1-u1, to_army: red-2}]}
    - {until: summer declarations}
    - {seat: red, orders: [{type: transfer, unit: red-2-u1, to_army: red-1}]}
    - {until: autumn declarations}
  then:
    refuses: {seat: red, orders: [{type: transfer, unit: red-1-u2, to_army: red-2}], rule: HA-22, pointer: /orders/0/to_army}
    accepts: {seat: red, orders: [{type: transfer, unit: red-1-u1, to_army: red-1}]}

- name: a unit fights with its new army in the season that it arrives
  rules: [HA-22, HA-29]
  players: *three
  given: {owners: {red: [D1], blue: [E2]}, armies: {red-1: D1, red-2: {at: B1, gifts: [u1]}, blue-1: E2}}
  when:
    - {seat: red, orders: [{type: march, army: red-1, target: E2}, {type: transfer, unit: red-2-u1, to_army: red-1, path: [D1]}]}
    - {until: ChooseGift, dice: [1, 2]}
  then: {events: [{type: army.scored, player: red, points: 1750, gifts: 1, score: 9}]}

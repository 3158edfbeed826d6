# Moving, declaring, turning back to defend, and the order of attacks.
# A list of dice runs: the roll-off if several attack, then each battle's attacker, defender and Gift.

- name: two steps and an attack take an empty territory, with no battle and no Gift
  rules: [HA-09, HA-12]
  example: 1
  players: &three [red, blue, green]
  given: {owners: {red: [D1]}, armies: {red-1: A1}}
  when:
    - {seat: red, orders: [{type: march, army: red-1, path: [B1, D1], target: F1}]}
    - {until: summer declarations}
  then:
    no_events: [{type: dice.rolled}, {type: battle.joined}, {type: gift.given}]
    views: {public: {territories: {F1: {owner: red}}, armies: {red-1: {at: F1}}, attacks: []}}

- name: a march is at most two steps, over own land, and ends beside its target
  rules: [HA-08, HA-09]
  players: *three
  given: {owners: {red: [D1, F1]}, armies: {red-1: A1, red-2: F1, blue-1: A2}}
  then:
    refuses:
      - {seat: red, orders: [{type: march, army: red-1, path: [B1, D1, F1]}], rule: HA-09, pointer: /orders/0/path}
      - {seat: red, orders: [{type: march, army: red-1, path: [C1, E1]}], rule: HA-09, pointer: /orders/0/path/1}
      - {seat: red, orders: [{type: march, army: red-1, path: [D1]}], rule: HA-09, pointer: /orders/0/path/0}
      - {seat: red, orders: [{type: march, army: red-1, path: [Atlantis]}], rule: HA-09}
      - {seat: red, orders: [{type: march, army: red-1}], rule: HA-09}
      - {seat: red, orders: [{type: march, army: red-1, target: E1}], rule: HA-08}
      - {seat: red, orders: [{type: march, army: red-1, target: B1}], rule: HA-08}
      - {seat: red, orders: [{type: march, army: blue-1, path: [B2]}], rule: HA-08, pointer: /orders/0/army}
      - {seat: red, orders: [{type: hold, army: red-1}, {type: march, army: red-1, path: [B1]}], rule: HA-08}
      - seat: red
        orders: [{type: march, army: red-1, path: [C1], target: E1}, {type: march, army: red-2, target: E1}]
        rule: HA-08
        pointer: /orders/1/target
    accepts:
      - {seat: red, orders: [{type: march, army: red-2, target: F2}]}
      - {seat: red, orders: [{type: march, army: red-2, target: F3}, {type: hold, army: red-1}]}

- name: the choices are the targets in reach, the moves, holding, and the passes
  rules: [HA-08, HA-09, HA-23]
  players: *three
  given: {armies: {red-1: A1}}
  then:
    choices:
      red:
        - {type: march, fields: {$is: {army: [red-1], path: [[B1]], target: [D1]}}}
        - {type: march, fields: {$is: {army: [red-1], path: [[C1]], target: [E1]}}}
        - {type: march, fields: {$is: {army: [red-1], path: [[B1], [C1]]}}}
        - {type: hold}
        - {type: place_pass, fields: {range: [M1], own_end: [B1], far_end: [C2]}}
        - {type: place_pass, fields: {range: [M3], own_end: [C1], far_end: [B3, D3]}}

- name: friendly armies may share a territory
  rules: [HA-09]
  players: *three
  given: {owners: {red: [D1, E1, F1]}, armies: {red-1: A1, red-2: D1}}
  when: [{seat: red, orders: [{type: march, army: red-1, path: [B1, D1]}]}, {until: summer declarations}]
  then: {views: {public: {armies: {red-1: {at: D1}, red-2: {at: D1}}}}}

- name: an army calls off its attack, and defends from where it began the season
  rules: [HA-10]
  players: *three
  given: &raid {owners: {red: [D1], blue: [D2, E2, F2]}, armies: {red-1: D1, blue-1: A2}}
  when:
    - {seat: red, orders: [{type: march, army: red-1, target: E2}]}
    - {seat: blue, orders: [{type: march, army: blue-1, path: [B2, D2], target: E3}]}
    - seat: green
      then:
        asked: {red: null, blue: Responses, green: null}
        choices: {blue: [{type: keep}, {type: defend, fields: {army: [blue-1], path: [[C2, E2]]}}]}
        refuses:
          - {seat: blue, orders: [{type: defend, army: blue-1, path: [E2]}], rule: HA-10}
          - {seat: blue, orders: [{type: defend, army: blue-1, path: [B2, D2, E2]}], rule: HA-10}
          - {seat: blue, orders: [{type: defend, army: blue-1, path: [C2]}], rule: HA-10}
          - {seat: blue, orders: [{type: defend, army: blue-1}], rule: HA-10}
          - {seat: blue, orders: [&back {type: defend, army: blue-1, path: [C2, E2]}, *back], rule: HA-10}
          - {seat: blue, orders: [{type: keep}, *back], rule: HA-10}
    - {seat: blue, orders: [*back], dice: [1, 2]}
  then:
    events:
      - {type: defence.ordered, army: blue-1, territory: E2, cancels: E3, $to: public}
      - {type: army.moved, army: blue-1, origin: A2, territory: E2}
      - {type: battle.won, winner: blue}
    views: {public: {territories: {E3: {owner: null}, E2: {owner: blue}}}}

- name: an army that keeps its order leaves the territory to fall
  rules: [HA-10, HA-12]
  players: *three
  given: *raid
  when:
    - {seat: red, orders: [{type: march, army: red-1, target: E2}]}
    - {seat: blue, orders: [{type: march, army: blue-1, path: [B2, D2], target: E3}]}
    - {seat: green}
    - {seat: blue, orders: [{type: keep}]}
  then: {views: {public: {territories: {E3: {owner: blue}, E2: {owner: red}}}}, no_events: [{type: battle.joined}]}

- name: when both turn back the moves stand, and nobody fights
  rules: [HA-10]
  players: *three
  given: {owners: {red: [D1, F1], blue: [E2, F2]}, armies: {red-1: D1, blue-1: F2}}
  when:
    - {seat: red, orders: [{type: march, army: red-1, target: E2}]}
    - {seat: blue, orders: [{type: march, army: blue-1, target: F1}]}
    - {seat: green}
    - {seat: red, orders: [{type: defend, army: red-1, path: [F1]}]}
    - {seat: blue, orders: [{type: defend, army: blue-1, path: [E2]}]}
  then:
    phase: summer declarations
    no_events: [{type: territory.taken}, {type: dice.rolled}]
    views: {public: {armies: {red-1: {at: F1}, blue-1: {at: E2}}}}

- name: defending where it began cancels an army's march
  rules: [HA-10]
  players: *three
  given: {owners: {red: [D1], blue: [E2]}, armies: {red-1: D1, blue-1: E2}}
  when:
    - {seat: red, orders: [{type: march, army: red-1, target: E2}]}
    - {seat: blue, orders: [{type: march, army: blue-1, path: [C2]}]}
    - {seat: green}
    - {seat: blue, orders: [{type: defend, army: blue-1}]}
  then: {events: [{type: defence.ordered, cancels: null}, {type: battle.joined}], no_events: [{type: army.moved}]}

- name: moves come first, so an army that marches off does not defend
  rules: [HA-11]
  players: *three
  given: {owners: {red: [D1], blue: [E2]}, armies: {red-1: D1, blue-1: E2}}
  when:
    - {seat: red, orders: [{type: march, army: red-1, target: E2}]}
    - {seat: blue, orders: [{type: march, army: blue-1, path: [C2]}]}
    - {until: summer declarations}
  then: {events: [{type: army.moved}, {type: territory.taken, loser: blue}], no_events: [{type: battle.joined}]}

- name: the roll-off orders the players, ties rolling again, and each one's oldest army goes first
  rules: [HA-11]
  players: *three
  given: {owners: {red: [D1, E1, F1]}, armies: {red-1: F1, red-2: D1, blue-1: B2, green-1: B3}}
  when:
    - {seat: red, orders: [{type: march, army: red-2, target: E2}, {type: march, army: red-1, target: F2}]}
    - {seat: blue, orders: [{type: march, army: blue-1, target: D2}]}
    - {seat: green, orders: [{type: march, army: green-1, target: D3}], dice: [2, 2, 3, 1, 6]}
  then:
    events:
      - {type: attacks.ordered, players: [green, blue, red]}
      - {type: territory.taken, territory: D3}
      - {type: territory.taken, territory: D2}
      - {type: territory.taken, territory: F2}
      - {type: territory.taken, territory: E2}

- name: the second to reach a neutral territory finds the first in it
  rules: [HA-11, HA-12]
  players: *three
  given: {owners: {red: [D1]}, armies: {red-1: D1, blue-1: C2}}
  when:
    - {seat: red, orders: [{type: march, army: red-1, target: E2}]}
    - {seat: blue, orders: [{type: march, army: blue-1, target: E2}]}
    - {seat: green, dice: [1, 6, 4, 3]}
  then:
    events:
      - {type: territory.taken, player: blue, territory: E2, loser: null}
      - {type: battle.joined, attacking_army: red-1, defending_army: blue-1}
      - {type: territory.taken, player: red, territory: E2, loser: blue}

- name: an army that was waiting to attack defends, and its attack is then void
  rules: [HA-11, HA-12]
  players: *three
  given: &waiting {owners: {red: [D1], blue: [E2]}, armies: {red-1: D1, blue-1: E2}}
  when:
    - {seat: red, orders: [{type: march, army: red-1, target: E2}]}
    - {seat: blue, orders: [{type: march, army: blue-1, target: F2}]}
    - {until: summer declarations, dice: [6, 1, 1, 2]}
  then:
    events: [{type: battle.won, winner: blue}, {type: attack.voided, army: blue-1, why: fought}]
    views: {public: {territories: {F2: {owner: null}}, armies: {blue-1: {at: D1, fought: false}}}}

- name: a beaten army's attack is void
  rules: [HA-11, HA-13]
  players: *three
  given: *waiting
  when:
    - {seat: red, orders: [{type: march, army: red-1, target: E2}]}
    - {seat: blue, orders: [{type: march, army: blue-1, target: F2}]}
    - {until: summer declarations, dice: [6, 1, 2, 1]}
  then: {events: [{type: attack.voided, army: blue-1, why: gone}], views: {public: {territories: {F2: {owner: null}}}}}

- name: the strongest army defends, and the other is displaced by name order and cannot attack
  rules: [HA-02, HA-11, HA-12, HA-14]
  players: *three
  given: {owners: {red: [D1], blue: [D2, E2, F2]}, armies: {red-1: D1, blue-1: {at: E2, units: 5}, blue-2: E2}}
  when:
    - {seat: red, orders: [{type: march, army: red-1, target: E2}]}
    - {seat: blue, orders: [{type: march, army: blue-1, target: D1}]}
    - {until: summer declarations, dice: [6, 1, 2, 1]}
  then:
    events:
      - {type: battle.joined, defending_army: blue-2}
      - {type: army.displaced, army: blue-1, territory: C2}
      - {type: attack.voided, army: blue-1, why: displaced}

- name: of equal armies the oldest defends, and an attack on land that it has just won is void
  rules: [HA-11, HA-12]
  players: *three
  given: {owners: {red: [D1], blue: [D2, E2, F2]}, armies: {red-1: D1, blue-1: E2, blue-2: E2}}
  when:
    - {seat: red, orders: [{type: march, army: red-1, target: E2}]}
    - {seat: blue, orders: [{type: march, army: blue-2, target: D1}]}
    - {until: summer declarations, dice: [6, 1, 1, 2]}
  then:
    events: [{type: battle.joined, defending_army: blue-1}, {type: attack.voided, army: blue-2, why: owned}]
    views: {public: {armies: {blue-1: {at: D1}, blue-2: {at: E2}}}}

- name: an army defends twice in a season, the second time with the Gift of the first
  rules: [HA-12, HA-19, HA-29]
  players: *three
  given: {owners: {red: [F1], blue: [F2], green: [F3]}, armies: {red-1: F1, blue-1: F2, green-1: F3}}
  when:
    - {seat: red, orders: [{type: march, army: red-1, target: F2}]}
    - {seat: green, orders: [{type: march, army: green-1, target: F1}]}
    - {until: summer declarations, dice: [6, 1, 1, 2, 4, 3, 3]}
  then:
    events:
      - {type: battle.won, territory: F2, winner: blue}
      - {type: battle.joined, territory: F1, defending_army: blue-1}
      - {type: army.scored, player: blue, roll: 3, for_gifts: 1, score: 10}
      - {type: territory.taken, territory: F3, player: blue}

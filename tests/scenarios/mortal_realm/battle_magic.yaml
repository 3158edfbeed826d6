# Banish and Battle Fury (MR-102, MR-107). Red marches from 0504 to attack Blue in 0505.
# `shift` is the attacker's modifiers less the defender's.

- name: on 1-3 the Harbringer leaves play before the battle
  rules: [MR-102, MR-67]
  options: &no-events {events: false}
  given:
    purses: {red: {ap: 3, mana: 5}, blue: {mana: 0}}
    forces:
      blue-1: {at: "0505", groups: [harbringer, heavy_infantry]}
      red-1: {at: "0504", general: [magic_user], groups: [3 heavy_infantry]}
  when:
    - {seat: red, orders: [{type: move, force: red-1, path: ["0505"]}, {type: cast, caster: red-1, spell: banish}]}
    - {seat: blue, orders: [], dice: {banish: 3}}
  then:
    events: [{type: battle.rolled, defender: {combat_value: 6}}]
    no_events: [{type: dice.rolled, $rule: MR-49}]
    views: {umpire: {players: {red: {purse: {mana: 0}}}}}

- name: on 4-6 it enslaves a Magician, and keeps his CVs and Strength for good
  rules: [MR-102]
  options: *no-events
  given:
    purses: {red: {ap: 3, mana: 5}, blue: {mana: 0}}
    forces:
      blue-1: {at: "0505", groups: [harbringer, heavy_infantry]}
      red-1: {at: "0504", general: [], groups: [magician, heavy_infantry]}
  when:
    - {seat: red, orders: [{type: move, force: red-1, path: ["0505"]}, {type: cast, caster: red-1a, spell: banish}]}
    - {seat: blue, orders: [], dice: {banish: 4}}
  then:
    events: [{type: battle.rolled, attacker: {combat_value: 4}, defender: {combat_value: 26}}]
    views:
      umpire:
        players:
          blue: {forces: {blue-1a: {groups: [{steps: 8, extra_attack: 4, extra_defence: 4, extra_strength: 2}]}}}

- name: an enslaved general adds nothing, and does not command
  rules: [MR-102]
  options: *no-events
  given:
    purses: {red: {ap: 3, mana: 5}, blue: {mana: 0}}
    forces:
      blue-1: {at: "0505", groups: [harbringer, heavy_infantry]}
      red-1: {at: "0504", general: [magic_user, valorous], groups: [3 heavy_infantry]}
  when:
    - {seat: red, orders: [{type: move, force: red-1, path: ["0505"]}, {type: cast, caster: red-1, spell: banish}]}
    - {seat: blue, orders: [], dice: {banish: 6}}
  then:
    events: [{type: battle.rolled, attacker: {combat_value: 12}, defender: {combat_value: 22}}]
    views:
      umpire:
        players:
          red: {forces: {red-1: null}}

- name: banishing the only defender wins without a roll on the table
  rules: [MR-102, MR-67, MR-14]
  options: *no-events
  given:
    purses: {red: {ap: 3, mana: 5}, blue: {mana: 0}}
    forces:
      blue-1: {at: "0505", groups: [harbringer]}
      red-1: {at: "0504", general: [magic_user], groups: [horde]}
  when:
    - {seat: red, orders: [{type: move, force: red-1, path: ["0505"]}, {type: cast, caster: red-1, spell: banish}]}
    - {seat: blue, orders: [], dice: {banish: 1}}
  then:
    no_events: [{type: battle.rolled}]
    views:
      umpire:
        standings: {red: {prestige: 22}, blue: {prestige: 20}}

- name: with no Harbringer in the battle, the Mana is kept
  rules: [MR-102, MR-99]
  options: *no-events
  given:
    purses: {red: {ap: 3, mana: 5}, blue: {mana: 0}}
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry]}
      red-1: {at: "0504", general: [magic_user], groups: [3 heavy_infantry]}
  when:
    - {seat: red, orders: [{type: move, force: red-1, path: ["0505"]}, {type: cast, caster: red-1, spell: banish}]}
    - {seat: blue, orders: []}
  then:
    events: [{type: battle.rolled}]
    views: {umpire: {players: {red: {purse: {mana: 5}}}}}

- name: a caster who is enslaved makes no Fury bid
  rules: [MR-102, MR-107, MR-67]
  options: *no-events
  given:
    purses: {red: {ap: 3, mana: 18}, blue: {mana: 0}}
    forces:
      blue-1: {at: "0505", groups: [harbringer, heavy_infantry]}
      red-1: {at: "0504", general: [magic_user], groups: [3 heavy_infantry]}
  when:
    - {seat: red, orders: [{type: move, force: red-1, path: ["0505"]}, {type: cast, caster: red-1, spell: battle_fury, mana: 13}, {type: cast, caster: red-1, spell: banish}]}
    - {seat: blue, orders: [], dice: {banish: 6}}
  then:
    no_events: [{type: fury.contested}]
    views: {umpire: {players: {red: {purse: {mana: 13}}}}}

- name: 13 Mana give +1
  rules: [MR-107]
  options: *no-events
  given:
    purses: {red: {ap: 3, mana: 20}, blue: {mana: 0}}
    forces:
      blue-1: {at: "0505", general: [magic_user], groups: [2 heavy_infantry]}
      red-1: {at: "0504", general: [magic_user], groups: [3 heavy_infantry]}
  when:
    - {seat: red, orders: [{type: move, force: red-1, path: ["0505"]}, {type: cast, caster: red-1, spell: battle_fury, mana: 13}]}
    - {seat: blue, orders: []}
  then:
    events: [{type: battle.rolled, shift: 1}]
    views: {umpire: {players: {red: {purse: {mana: 7}}}}}

- name: only the bigger spender has it, and both pay
  rules: [MR-107]
  options: *no-events
  given:
    purses: {red: {ap: 3, mana: 20}, blue: {mana: 20}}
    forces:
      blue-1: {at: "0505", general: [magic_user], groups: [2 heavy_infantry]}
      red-1: {at: "0504", general: [magic_user], groups: [3 heavy_infantry]}
  when:
    - {seat: red, orders: [{type: move, force: red-1, path: ["0505"]}, {type: cast, caster: red-1, spell: battle_fury, mana: 13}]}
    - {seat: blue, orders: [{type: cast, caster: blue-1, spell: battle_fury, mana: 14}]}
  then:
    events: [{type: battle.rolled, shift: -1}]
    views: {umpire: {players: {red: {purse: {mana: 7}}, blue: {purse: {mana: 6}}}}}

- name: equal bids help neither, and both pay
  rules: [MR-107]
  options: *no-events
  given:
    purses: {red: {ap: 3, mana: 20}, blue: {mana: 20}}
    forces:
      blue-1: {at: "0505", general: [magic_user], groups: [2 heavy_infantry]}
      red-1: {at: "0504", general: [magic_user], groups: [3 heavy_infantry]}
  when:
    - {seat: red, orders: [{type: move, force: red-1, path: ["0505"]}, {type: cast, caster: red-1, spell: battle_fury, mana: 15}]}
    - {seat: blue, orders: [{type: cast, caster: blue-1, spell: battle_fury, mana: 15}]}
  then:
    events: [{type: battle.rolled, shift: 0}]
    views: {umpire: {players: {red: {purse: {mana: 5}}, blue: {purse: {mana: 5}}}}}

- name: a bid that cannot be paid is no bid
  rules: [MR-107, MR-99]
  options: *no-events
  given:
    purses: {red: {ap: 3, mana: 20}, blue: {mana: 19}}
    forces:
      blue-1: {at: "0505", general: [magic_user], groups: [2 heavy_infantry]}
      red-1: {at: "0504", general: [magic_user], groups: [3 heavy_infantry]}
  when:
    - {seat: red, orders: [{type: move, force: red-1, path: ["0505"]}, {type: cast, caster: red-1, spell: battle_fury, mana: 13}]}
    - {seat: blue, orders: [{type: cast, caster: blue-1, spell: battle_fury, mana: 20}]}
  then:
    events: [{type: battle.rolled, shift: 1}]
    views: {umpire: {players: {red: {purse: {mana: 7}}, blue: {purse: {mana: 19}}}}}

- name: a caster outside the battle gives nothing and pays nothing
  rules: [MR-107]
  options: *no-events
  given:
    purses: {red: {ap: 3, mana: 20}, blue: {mana: 0}}
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry]}
      red-1: {at: "0504", general: [], groups: [3 heavy_infantry]}
      red-2: {at: "0504", groups: [magician]}
  when:
    - {seat: red, orders: [{type: move, force: red-1, path: ["0505"]}, {type: cast, caster: red-2, spell: battle_fury, mana: 13}]}
    - {seat: blue, orders: []}
  then:
    events: [{type: battle.rolled, shift: 0}]
    views: {umpire: {players: {red: {purse: {mana: 20}}}}}

- name: allies' bids do not add, and all are paid
  rules: [MR-107]
  players: [red, blue, green]
  options: *no-events
  given:
    alliances: [[red, green]]
    purses: {red: {ap: 3, mana: 13}, green: {mana: 13}, blue: {mana: 14}}
    forces:
      blue-1: {at: "0505", general: [magic_user], groups: [2 heavy_infantry]}
      red-1: {at: "0504", general: [magic_user], groups: [3 heavy_infantry]}
      green-1: {at: "0505", general: [magic_user]}
  when:
    - {seat: green, orders: [{type: cast, caster: green-1, spell: battle_fury, mana: 13}]}
    - {seat: red, orders: [{type: move, force: red-1, path: ["0505"]}, {type: cast, caster: red-1, spell: battle_fury, mana: 13}]}
    - {seat: blue, orders: [{type: cast, caster: blue-1, spell: battle_fury, mana: 14}]}
  then:
    events: [{type: battle.rolled, shift: -1}]
    views: {green: {players: {green: {purse: {mana: 0}}}}}

- name: 12 Mana are not a bid
  rules: [MR-107]
  options: *no-events
  given:
    purses: {red: {ap: 3, mana: 20}, blue: {mana: 0}}
    forces:
      blue-1: {at: "0505", general: [magic_user], groups: [2 heavy_infantry]}
      red-1: {at: "0504", general: [magic_user], groups: [3 heavy_infantry]}
  when:
    - {seat: blue, orders: []}
  then: {refuses: {seat: red, orders: [{type: cast, caster: red-1, spell: battle_fury, mana: 12}], rule: MR-107}}

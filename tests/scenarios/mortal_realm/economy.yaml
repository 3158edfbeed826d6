# Income, conversion, the Bank and transfers (MR-29 to MR-32). Each player has a capital unless camps are listed.

- name: a capital yields 10 RP, a city 5, a camp 4 and a town 1
  rules: [MR-29]
  players: [red, blue, green, gold]
  given: {centres: {"0909": blue city, "0903": green town, "0309": gold camp}}
  from: KeepUp
  then:
    views:
      red: {players: {red: {purse: {rp: 10}}}}
      blue: {players: {blue: {purse: {rp: 15}}}}
      green: {players: {green: {purse: {rp: 11}}}}
      gold: {players: {gold: {purse: {rp: 4}}}}

- name: a captured city pays its captor in full, and its owner nothing
  rules: [MR-29]
  given: {prestige: {blue: 99}, centres: {"0505": blue city}, forces: {red-1: {at: "0505", groups: [horde]}}}
  from: KeepUp
  then:
    views:
      red: {players: {red: {purse: {rp: 15}}}}  # 15 x 105%
      blue: {players: {blue: {purse: {rp: 10}}}}  # 10 x (100 - 5 + 10)%

- name: turn 1 starts with the base income of a realm, or of six camps
  rules: [MR-29]
  options: {nomads: [blue]}
  when: [{until: orders}]
  then:
    turn: 1
    views:
      red: {players: {red: {purse: {rp: 24}}}}  # 10 + 2 x 5 + 4 x 1
      blue: {players: {blue: {purse: {rp: 24}}}}  # 6 x 4

- name: an RP buys 1 AP or $10
  rules: [MR-30]
  given: {purses: {red: {rp: 10, cash: 5}}}
  when: [{seat: red, orders: [{type: convert, ap: 3, cash: 7}]}, {until: next turn}]
  then:
    events: [{type: purse.changed, seat: red, change: {ap: 3, cash: 70}, $to: red}]
    views: {red: {players: {red: {purse: {cash: 75}}}}}

- name: no more RP can be converted than are held, and cash buys no AP
  rules: [MR-30]
  given: {purses: {red: {rp: 10, cash: 1000}}}
  then:
    accepts: {seat: red, orders: [{type: convert, ap: 4, gifts: 3, cash: 3}]}
    refuses:
      - {seat: red, orders: [{type: convert, ap: 11}], rule: MR-30}
      - {seat: red, orders: [{type: convert, ap: 4, gifts: 3, cash: 4}], rule: MR-30}
      - {seat: red, orders: [{type: convert, ap: 6, cash: 0}, {type: convert, ap: 5}], rule: MR-30}
      - {seat: red, orders: [{type: convert, ap: -1}]}
      - {seat: red, orders: [{type: convert, cash: -5, ap: 15}]}

- name: unspent RP and AP are lost, and phase 7 pays the next turn's allowance
  rules: [MR-30]
  given: {purses: {red: {rp: 30}}}
  when: [{seat: red, orders: [{type: convert, ap: 5, cash: 5}]}, {until: next turn}]
  then:
    views: {red: {players: {red: {purse: {rp: 10, ap: 0, cash: 50}}}}}
    accepts: {seat: red, orders: [{type: convert, ap: 10}]}
    refuses: {seat: red, orders: [{type: convert, ap: 11}]}

- name: cash is saved from turn to turn
  rules: [MR-30, MR-31]
  given: {purses: {red: {rp: 10, cash: 500}}}
  when: [{until: next turn}, {until: next turn}]
  then: {views: {red: {players: {red: {purse: {cash: 700}}}}}}

- name: whoever captures a capital takes all of its Bank, but no Mana
  rules: [MR-31]
  players: &four [red, blue, green, gold]
  given:
    centres: {"0909": blue city}
    purses: {red: {cash: 50}, blue: {cash: 1234, mana: 3}}
    forces: {red-1: {at: "1212", groups: [horde]}}
  from: KeepUp
  then:
    views:
      red: {players: {red: {purse: {cash: 1284, mana: 0}}}}
      blue: {players: {blue: {purse: {cash: 0, mana: 3}}}}

- name: a city holds no Bank
  rules: [MR-31]
  given: {centres: {"0909": blue city}, purses: {blue: {cash: 500}}, forces: {red-1: {at: "0909", groups: [horde]}}}
  from: KeepUp
  then: {views: {blue: {players: {blue: {purse: {cash: 500}}}}}}

- name: a Bank is taken once, and its owner can save again while the capital is still held
  rules: [MR-31]
  players: *four
  options: &no-events {events: false}
  given:
    centres: {"0909": blue city}
    purses: {blue: {cash: 500}}
    forces: {red-1: {at: "1212", groups: [horde]}}
  from: KeepUp
  when: [{until: next turn}]
  then: {views: {blue: {players: {blue: {purse: {cash: 40}}}}}}  # 5 RP x 90% is 4 RP

- name: a capital captured a second time loses its Bank a second time
  rules: [MR-31]
  players: *four
  options: *no-events
  given:
    centres: {"1212": blue capital held by red, "0909": blue city}
    banks_taken: {blue: red}
    purses: {red: {rp: 1}, blue: {cash: 500}}
    forces: {red-1: {at: "1212", groups: [horde]}}
  when:
    - {seat: red, orders: [{type: convert, ap: 1}, {type: move, force: red-1, path: ["1211"]}]}
    - {until: next turn, then: {views: {blue: {players: {blue: {purse: {cash: 500}}}}}}}
    - {seat: red, orders: [{type: convert, ap: 1, cash: 0}, {type: move, force: red-1, path: ["1212"]}]}
    - {seat: blue, orders: [{type: convert, cash: 0}]}
    - {until: next turn}
  then: {views: {red: {players: {red: {purse: {cash: 500}}}}, blue: {players: {blue: {purse: {cash: 0}}}}}}

- name: a new captor takes what has been saved since the last
  rules: [MR-31]
  players: *four
  given:
    centres: {"1212": blue capital held by red, "0909": blue city}
    banks_taken: {blue: red}
    purses: {red: {cash: 900}, blue: {cash: 60}}
    forces: {green-1: {at: "1212", groups: [horde]}}
  from: KeepUp
  then:
    views:
      green: {players: {green: {purse: {cash: 60}}}}
      red: {players: {red: {purse: {cash: 900}}}}
      blue: {players: {blue: {purse: {cash: 0}}}}

- name: two players who take each other's capitals swap Banks
  rules: [MR-31]
  players: *four
  given:
    purses: {red: {cash: 100}, blue: {cash: 700}}
    forces: {red-1: {at: "1212", groups: [horde]}, blue-1: {at: "0101", groups: [horde]}}
  from: KeepUp
  then: {views: {red: {players: {red: {purse: {cash: 700}}}}, blue: {players: {blue: {purse: {cash: 100}}}}}}

- name: cash and RP can be passed to an enemy
  rules: [MR-32]
  given: {purses: {red: {rp: 10, cash: 500}}}
  when: [{seat: red, orders: [{type: transfer, player: blue, rp: 4, cash: 200}]}, {until: next turn}]
  then:
    events: [{type: transfer.made, $to: [red, blue]}]
    views:
      red: {players: {red: {purse: {cash: 360}}}}  # $300 and 6 RP
      blue: {players: {blue: {purse: {cash: 240}}}}  # $200 and 4 RP

- name: passed cash can be spent in the same turn
  rules: [MR-32]
  options: *no-events
  given: {purses: {red: {cash: 150}}}
  when:
    - {seat: red, orders: [{type: transfer, player: blue, cash: 150}]}
    - {seat: blue, orders: [{type: expect, cash: 150}, {type: buy, kind: horde, hex: "1212"}]}
  then: {views: {blue: {players: {blue: {purse: {cash: 0}, forces: {$count: 1}}}}}}

- name: only what was held before any transfer can be passed
  rules: [MR-32]
  players: [red, blue, green]
  given: {purses: {red: {rp: 10, cash: 100}}}
  then:
    accepts: {seat: red, orders: [{type: transfer, player: blue, cash: 60}, {type: transfer, player: green, cash: 40}]}
    refuses:
      - seat: red
        orders: [{type: transfer, player: blue, cash: 60}, {type: transfer, player: green, cash: 41}]
        rule: MR-32
      - {seat: red, orders: [{type: transfer, player: blue, rp: 11}], rule: MR-32}
      - {seat: red, orders: [{type: convert, cash: 10}, {type: transfer, player: blue, cash: 200}], rule: MR-32}
      - {seat: blue, orders: [{type: expect, cash: 100}, {type: transfer, player: green, cash: 100}], rule: MR-32}

- name: AP and Mana cannot be passed, nor anything to oneself, nor less than nothing
  rules: [MR-32]
  given: {purses: {red: {rp: 10, cash: 100, mana: 5}}}
  then:
    refuses:
      - {seat: red, orders: [{type: convert, ap: 1}, {type: transfer, player: blue, ap: 1}]}
      - {seat: red, orders: [{type: transfer, player: blue, mana: 1}]}
      - {seat: red, orders: [{type: transfer, player: red, cash: 1}], rule: MR-32}
      - {seat: red, orders: [{type: transfer, player: teal, cash: 1}], rule: MR-32}
      - {seat: red, orders: [{type: transfer, player: blue, cash: -1}]}

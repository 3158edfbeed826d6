# Free text and the umpire (MR-11).

- name: with no umpire, free text does nothing and the turn does not wait
  rules: [MR-11]
  options: &no-events {events: false}
  given: &horde {purses: {red: {rp: 1}}, forces: {red-1: {at: "0505", groups: [horde]}}}
  when:
    - &letter {seat: red, orders: [{type: convert, ap: 1}, {type: free_text, text: March the Horde south.}]}
    - {seat: blue, orders: []}
  then:
    turn: 3
    events: [{type: order.skipped, index: 1, $to: red, $rule: MR-11}]
    views: {red: {players: {red: {forces: {red-1: {at: "0505"}}}}}}

- name: the umpire turns free text into orders, and the player is told the ruling and its reason
  rules: [MR-11]
  umpire: true
  options: *no-events
  given: *horde
  when:
    - *letter
    - seat: blue
      orders: []
      then:
        turn: 2
        asked: {umpire: FreeTextQueue}
        choices: {umpire: [{type: interpret, label: "red: March the Horde south."}]}
    - seat: umpire
      orders:
        - {type: interpret, seat: red, index: 1, orders: [{type: move, force: red-1, path: ["0506"]}], reason: One hex.}
  then:
    events: [{type: ruling.made, reason: One hex., $to: red, $rule: MR-11}]
    no_events: [{type: order.skipped}]
    views: {red: {players: {red: {forces: {red-1: {at: "0506"}}}}}}

- name: the umpire can override a typed order
  rules: [MR-11]
  umpire: true
  options: *no-events
  given: *horde
  when:
    - {seat: red, orders: [{type: convert, ap: 1}, {type: move, force: red-1, path: ["0504"]}]}
    - {seat: blue, orders: []}
    - {seat: umpire, orders: [{type: interpret, seat: red, index: 1, override: true, orders: [], reason: Red took it back by phone.}]}
  then:
    events: [{type: ruling.made, reason: Red took it back by phone., $to: red}]
    views: {red: {players: {red: {forces: {red-1: {at: "0505"}}}}}}

- name: the umpire must give a reason, and legal orders, for an order that exists
  rules: [MR-11]
  umpire: true
  given: *horde
  when: [*letter, {seat: blue, orders: []}]
  then:
    refuses:
      - {seat: umpire, orders: [{type: interpret, seat: red, index: 1, orders: []}]}
      - {seat: umpire, orders: [{type: interpret, seat: red, index: 2, orders: [], reason: None such.}], rule: MR-11}
      - {seat: umpire, orders: [{type: interpret, seat: green, index: 0, orders: [], reason: Nobody.}], rule: MR-11}
      - seat: umpire
        orders:
          - {type: interpret, seat: red, index: 1, orders: [{type: move, force: red-1, path: ["0509"]}], reason: Far.}

- name: free text that the umpire lets lie does nothing
  rules: [MR-11]
  umpire: true
  options: *no-events
  given: *horde
  when: [*letter, {seat: blue, orders: []}, {seat: umpire, orders: []}]
  then: {turn: 3, events: [{type: order.skipped, index: 1, $to: red}], no_events: [{type: ruling.made}]}

- name: an absent umpire holds the turn up only until the deadline
  rules: [MR-11]
  umpire: true
  given: *horde
  when: [*letter, {seat: blue, orders: []}, {deadline: true}]
  then: {turn: 3}

- name: with no umpire, dice decide a disputed battle report
  rules: [MR-11, MR-79]
  options: *no-events
  given: &tabletop
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry], battles: table}
      red-1: {at: "0505", groups: [3 heavy_infantry], battles: table, came_from: "0504"}
  from: FightBattles
  when:
    - {seat: blue, orders: [{type: report, result: defender, losses: {}}]}
    - {seat: red, orders: [{type: contest}], dice: {result: [4, 4]}}  # CV 12 against 12, and 8 gives 5/10R
  then: {turn: 3, views: {public: {standings: {red: {prestige: 21}, blue: {prestige: 20}}}}}

- name: a disputed battle report waits for the umpire
  rules: [MR-11, MR-79]
  umpire: true
  options: *no-events
  given: *tabletop
  from: FightBattles
  when: [{seat: blue, orders: [{type: report, result: defender, losses: {}}]}, {seat: red, orders: [{type: contest}]}]
  then: {turn: 2, no_events: [{type: dice.rolled}], asked: {umpire: JudgeReport}}

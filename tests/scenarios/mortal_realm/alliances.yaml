# Alliances and pariahs (MR-19, MR-20).

- name: two players who name each other are allies, and everyone knows
  rules: [MR-20]
  players: &three [red, blue, green]
  given: {}
  when:
    - {seat: red, orders: [{type: ally, players: [green]}]}
    - {seat: green, orders: [{type: ally, players: [red]}]}
    - {until: next turn}
  then: {events: [{type: alliance.formed, $to: public}], views: {blue: {alliances: [[green, red]]}}}

- name: an offer that is not returned comes to nothing, and does not stand next turn
  rules: [MR-20]
  players: *three
  given: {}
  when:
    - {seat: red, orders: [{type: ally, players: [green]}]}
    - {until: next turn, then: {events: [{type: order.skipped, $to: red, $rule: MR-20}]}}
    - {seat: green, orders: [{type: ally, players: [red]}]}
    - {until: next turn}
  then: {views: {public: {alliances: []}}}

- name: a third player joins with the consent of every member
  rules: [MR-20]
  players: &four [red, blue, green, gold]
  given: {alliances: [[red, green]]}
  when:
    - {seat: red, orders: [{type: ally, players: [green, gold]}]}
    - {seat: green, orders: [{type: ally, players: [gold, red]}]}
    - {seat: gold, orders: [{type: ally, players: [red, green]}]}
    - {until: next turn}
  then: {views: {public: {alliances: [[gold, green, red]]}}}

- name: one silent member keeps a newcomer out
  rules: [MR-20]
  players: *four
  given: {alliances: [[red, green]]}
  when:
    - {seat: red, orders: [{type: ally, players: [green, gold]}]}
    - {seat: gold, orders: [{type: ally, players: [red, green]}]}
    - {until: next turn}
  then: {views: {public: {alliances: [[green, red]]}}}

- name: nobody is in two alliances
  rules: [MR-20]
  players: *four
  given: {alliances: [[red, green]]}
  when:
    - {seat: red, orders: [{type: ally, players: [gold]}]}
    - {seat: gold, orders: [{type: ally, players: [red]}]}
    - {until: next turn}
  then: {views: {public: {alliances: [[green, red]]}}}

- name: a player courted by two gets one alliance
  rules: [MR-20]
  players: *four
  given: {}
  when:
    - {seat: red, orders: [{type: ally, players: [gold]}, {type: ally, players: [green]}]}
    - {seat: gold, orders: [{type: ally, players: [red]}]}
    - {seat: green, orders: [{type: ally, players: [red]}]}
    - {until: next turn}
  then: {views: {public: {alliances: [[gold, red]]}}}  # the lowest id

- name: a player can change sides in one turn
  rules: [MR-20]
  players: *four
  given: {alliances: [[red, green]]}
  when:
    - {seat: red, orders: [{type: leave}, {type: ally, players: [gold]}]}
    - {seat: gold, orders: [{type: ally, players: [red]}]}
    - {until: next turn}
  then: {views: {public: {alliances: [[gold, red]]}}}

- name: leaving is free, needs no consent, and the others stay allied
  rules: [MR-20]
  players: *four
  given: {alliances: [[red, green, gold]]}
  when: [{seat: red, orders: [{type: leave}]}, {until: next turn}]
  then: {views: {public: {alliances: [[gold, green]], standings: {red: {prestige: 20}}}}}

- name: an alliance needs another player, and leaving needs an alliance
  rules: [MR-20]
  given: {}
  then:
    refuses:
      - {seat: red, orders: [{type: ally, players: [red]}], rule: MR-20}
      - {seat: red, orders: [{type: ally, players: [teal]}], rule: MR-20}
      - {seat: red, orders: [{type: ally, players: []}]}
      - {seat: red, orders: [{type: leave}], rule: MR-20}

- name: where former allies share a hex the leaver attacks, though it was there first
  rules: [MR-20]
  players: *three
  options: &no-events {events: false}
  # Red attacks with CV 12 against 12, and an 8 drives Green out. Had Green attacked, 8 against 18 would have lost.
  given:
    alliances: [[red, green]]
    forces: {red-1: {at: "0606", groups: [3 heavy_infantry]}, green-1: {at: "0606", groups: [2 heavy_infantry]}}
  when: [{seat: red, orders: [{type: leave}]}, {until: next turn, dice: {result: [4, 4]}}]
  then:
    views:
      red: {players: {red: {forces: {red-1a: {at: "0606", groups: [{steps: 3}]}, red-1b: {groups: [{steps: 4}]}}}}}
      green: {players: {green: {forces: {$count: 2, $lacks: [{at: "0606"}], green-1b: {groups: [{steps: 4}]}}}}}

- name: a player who falls to 0 Prestige drops out of their alliance at once
  rules: [MR-19]
  players: *four
  given:
    alliances: [[red, green, gold]]
    prestige: {red: 5}
    centres: {"0505": red city}
    forces: {blue-1: {at: "0505", groups: [horde]}}
  from: KeepUp
  then:
    events: [{type: alliance.left, seat: red, $rule: MR-19, $to: public}]
    views: {public: {alliances: [[gold, green]], standings: {red: {prestige: 0}}}}

- name: 1 Prestige is enough to keep allies
  rules: [MR-19]
  players: *three
  given:
    alliances: [[red, green]]
    prestige: {red: 6}
    centres: {"0505": red city}
    forces: {blue-1: {at: "0505", groups: [horde]}}
  from: KeepUp
  then: {views: {public: {alliances: [[green, red]]}}}

- name: a pariah can neither offer an alliance nor be offered one, even with gifts on the way
  rules: [MR-19]
  players: *three
  given: {prestige: {red: 0}, purses: {red: {rp: 5}}}
  then:
    refuses:
      - {seat: red, orders: [{type: convert, gifts: 5}, {type: ally, players: [green]}], rule: MR-19}
      - {seat: green, orders: [{type: ally, players: [red]}], rule: MR-19}

- name: a pariah who regains Prestige can ally again
  rules: [MR-19]
  players: *three
  given: {prestige: {red: 0}, purses: {red: {rp: 1}}}
  when:
    - {seat: red, orders: [{type: convert, gifts: 1}]}
    - {until: next turn}
    - {seat: red, orders: [{type: ally, players: [green]}]}
    - {seat: green, orders: [{type: ally, players: [red]}]}
    - {until: next turn}
  then: {views: {public: {alliances: [[green, red]]}}}

- name: a pariah who shares a hex with a former ally attacks it next turn
  rules: [MR-19, MR-20]
  players: *three
  options: *no-events
  # Red attacks with CV 12 against 12, and an 8 drives Green out.
  given:
    alliances: [[red, green]]
    prestige: {red: 1}
    centres: {"0310": red town}
    forces:
      blue-1: {at: "0310", groups: [horde]}
      red-1: {at: "0606", groups: [3 heavy_infantry]}
      green-1: {at: "0606", groups: [2 heavy_infantry]}
  from: KeepUp
  when: [{until: next turn, dice: {result: [4, 4]}}]
  then:
    views:
      red: {players: {red: {forces: {red-1a: {at: "0606"}}}}}
      green: {players: {green: {forces: {$count: 2, $lacks: [{at: "0606"}], green-1b: {groups: [{steps: 4}]}}}}}

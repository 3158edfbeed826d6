# Who knows what. Each twin is the same game with one secret changed, and the seats in `hidden_from` must
# get the same feed, view, board, prompts and choices in both.

- name: nobody else can tell that a pass was placed
  rules: [HA-23]
  players: &three [red, blue, green]
  given: {armies: {red-1: B1, blue-1: C2}}
  when: [{seat: red, orders: [&b1 {type: place_pass, range: M1, own_end: B1, far_end: C2}]}, &year {until: next turn}]
  twin: {hidden_from: [blue, green, public], when: [{seat: red}, *year]}

- name: a player whose passes are all placed is still asked in Winter
  rules: [HA-03, HA-23]
  players: *three
  given: {passes: {red: [[M1, B1, C2], [M3, C1, B3]]}}
  from: PlaySeason#4
  then: {asked: {red: Declarations}}
  twin: {hidden_from: [blue, green, public], given: {passes: null}}

- name: an order that a rival's pass will defeat is offered and accepted like any other
  rules: [HA-24]
  players: *three
  given: {passes: &red-b1 {red: [[M1, B1, C2]]}}
  when: [&try {seat: blue, orders: [{type: place_pass, range: M1, own_end: C2, far_end: D1}]}]
  twin: {hidden_from: [blue], given: {passes: null}}

- name: a denied player does not learn where the rival's pass lies
  rules: [HA-24]
  players: *three
  given: {owners: {red: [D1]}, passes: *red-b1}
  when: [*try, *year]
  then: {events: [{type: pass.denied}]}
  twin: {hidden_from: [blue, green, public], given: {passes: &red-d1 {red: [[M1, D1, C2]]}}}

- name: the owner of a pass does not learn that it denied a rival
  rules: [HA-24]
  players: *three
  given: {passes: *red-b1}
  when: [*try, *year]
  twin: {hidden_from: [red, green, public], when: [{seat: blue}, *year]}

- name: onlookers learn nothing of a roll-off for a pass
  rules: [HA-25]
  players: *three
  given: {}
  when: [{seat: red, orders: [*b1]}, *try, {until: next turn, dice: [5, 2]}]
  twin: {hidden_from: [green, public], when: [{seat: red}, {seat: blue}, *year]}

- name: the winner of a roll-off does not learn where the loser's pass would have led
  rules: [HA-25]
  players: *three
  given: {}
  when: [{seat: red, orders: [*b1]}, *try, {until: next turn, dice: [5, 2]}]
  twin:
    hidden_from: [red]
    when:
      - {seat: red, orders: [*b1]}
      - {seat: blue, orders: [{type: place_pass, range: M1, own_end: C2, far_end: B1}]}
      - {until: next turn, dice: [5, 2]}

- name: a conqueror cannot tell failed searches from a territory with no pass
  rules: [HA-26]
  players: *three
  given: {owners: {red: [D1], green: [F1]}, armies: {green-1: F1}, passes: *red-d1}
  when: [&take {seat: green, orders: [{type: march, army: green-1, target: D1}]}, {until: next turn, dice: [5, 4, 3, 2]}]
  twin: {hidden_from: [green, blue, public], given: {passes: null}, when: [*take, *year]}

- name: not even its owner learns that a pass was found
  rules: [HA-26]
  players: *three
  given: {owners: {red: [D1], green: [F1]}, armies: {green-1: F1}, passes: *red-d1}
  when: [*take, {until: next turn, dice: [6]}]
  twin: {hidden_from: [red, blue, public], when: [*take, {until: next turn, dice: [5, 4, 3, 2]}]}

- name: the finder of a pass does not learn who placed it
  rules: [HA-26]
  players: *three
  given: {owners: {green: [D1]}, passes: *red-d1}
  when: [{until: next turn, dice: [6]}]
  twin: {hidden_from: [green], given: {passes: {red: null, blue: [[M1, D1, C2]]}}}

- name: a defender is asked whether or not a pass would bring an army in time
  rules: [HA-10, HA-23]
  players: *three
  given: {owners: {red: [C2]}, armies: {red-1: B1, blue-1: A2}, passes: *red-b1}
  when: [{seat: blue, orders: [{type: march, army: blue-1, target: C2}]}, {until: Responses}]
  then: {accepts: {seat: red, orders: [{type: defend, army: red-1, path: [C2]}]}}
  twin: {hidden_from: [blue, green, public], given: {passes: null}}

- name: a move does not show the way that it took, so it does not show a pass
  rules: [HA-09, HA-23]
  players: *three
  given: {owners: {red: [D1, E2, C2]}, armies: {red-1: D1}, passes: *red-d1}
  when: [{seat: red, orders: [{type: march, army: red-1, path: [C2]}]}, *year]
  twin:
    hidden_from: [blue, green, public]
    given: {passes: null}
    when: [{seat: red, orders: [{type: march, army: red-1, path: [E2, C2]}]}, *year]

- name: an attack is secret until all have declared
  rules: [HA-08]
  players: *three
  given: &meeting {owners: {red: [D1], blue: [E2]}, armies: {red-1: D1, blue-1: E2}}
  when: [&attack {seat: red, orders: [{type: march, army: red-1, target: E2}]}, {seat: blue}]
  twin: {hidden_from: [blue, green, public], when: [{seat: red}, {seat: blue}]}

- name: a move without an attack is secret until all have responded
  rules: [HA-09, HA-10]
  players: *three
  given: {owners: {red: [D1], blue: [E2]}, armies: {red-1: D1, blue-1: A2}}
  when: [*attack, {seat: blue, orders: [{type: march, army: blue-1, path: [C2, E2]}]}, {seat: green}]
  then: {asked: {blue: Responses}}
  twin: {hidden_from: [red, green, public], when: [*attack, {seat: blue}, {seat: green}]}

- name: a response is secret until all have responded
  rules: [HA-10]
  players: *three
  given: *meeting
  when:
    - *attack
    - &counter {seat: blue, orders: [{type: march, army: blue-1, target: D1}]}
    - {seat: green}
    - {seat: blue, orders: [{type: defend, army: blue-1}]}
  twin: {hidden_from: [red, green, public], when: [*attack, *counter, {seat: green}, {seat: blue}]}

- name: a transfer is secret
  rules: [HA-22]
  players: *three
  given: {owners: {red: [D1, E1, F1]}, armies: {red-1: {at: A1, gifts: [u1]}, red-2: A1}}
  when: [{seat: red, orders: [{type: transfer, unit: red-1-u1, to_army: red-2}]}, *year]
  twin: {hidden_from: [blue, green, public], when: [{seat: red}, *year]}

- name: onlookers see a battle's dice and result, but not the points, the Gifts or the STF
  rules: [HA-19, HA-20, HA-29]
  players: *three
  given: *meeting
  when: [*attack, {until: next turn, dice: [4, 3]}]
  then: {events: [{type: dice.rolled, faces: [4], $to: public}, {type: army.scored, $to: [red, blue]}, {type: battle.won, $to: public}]}
  twin:
    hidden_from: [green, public]
    given: {armies: {red-1: {at: D1, gifts: [c1, c2, c3, u1, u2, u3, u4, u5, u6]}, blue-1: {at: E2, units: 4}}}

- name: the loser does not learn the victor's Gift
  rules: [HA-19, HA-21]
  players: *three
  given: *meeting
  when: [*attack, {until: next turn, dice: [4, 3, 1]}]
  twin: {hidden_from: [blue, green, public], when: [*attack, {until: next turn, dice: [4, 3, 6]}]}

- name: an opponent learns an army's strength when their battle starts, and not before
  rules: [HA-12]
  players: *three
  given: {owners: {red: [D1], blue: [E2]}, armies: {red-1: {at: D1, gifts: [u1], units: 5}, blue-1: E2}}
  when:
    - *attack
    - {until: Responses, then: {boards: {blue: {pieces: {$has: [{id: red-1, label: Primary Conquest Army}]}}}}}
    - {until: next turn, dice: [6, 1]}
  then:
    views: {blue: {secrets: {red: null, blue: {sightings: {red-1: {turn: 2, points: 1250, gifts: [Bold]}}}}}}
    boards: {blue: {pieces: [{label: "Primary Conquest Army (1250 points, 1 Gift in turn 2)"}]}}

- name: the points that rank the players stay secret while the final is fought
  rules: [HA-28]
  players: *three
  options: {battles: table, turn_limit: 2}
  given: *meeting
  from: CallTime
  twin: {hidden_from: [blue, green, public], given: {armies: {red-1: {at: D1, units: 2}}}}

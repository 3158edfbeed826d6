# The final battle, and who reaches it.

- name: when two are left they fight at once, at 3000 points with no Gifts, the lower seat rolling first
  rules: [HA-27, HA-29]
  players: &three [red, blue, green]
  given: &last-two {owners: {neutral: [A2, B2, C2]}, armies: {red-1: {at: A1, gifts: [c1, c2]}}}
  when: [{until: end, dice: [4, 4, 3, 4]}]
  then:
    events:
      - {type: player.eliminated, player: blue}
      - {type: final.called, attacker: red, defender: green, points: 3000}
      - {type: army.scored, player: red, for_points: 12, for_gifts: 0, score: 16}
      - {type: army.scored, player: green, score: 16}
    no_events: [{type: season.began, season: summer}, {type: gift.given}]
    winners: [green]

- name: the final is fought even in Winter, at the club's own size
  rules: [HA-27]
  players: *three
  options: {final_points: 2000}
  given: *last-two
  from: PlaySeason#4
  when: [{until: end, dice: [2, 1]}]
  then: {events: [{type: army.scored, points: 2000, score: 10}], winners: [red], turn: 2}

- name: a sole survivor wins outright
  rules: [HA-27]
  players: *three
  given: {owners: {neutral: [A1, B1, C1, A2, B2, C2]}}
  when: [{until: end}]
  then: {no_events: [{type: dice.rolled}], winners: [green]}

- name: if none is left, those just eliminated roll off
  rules: [HA-27]
  players: *three
  given: {owners: {neutral: [A1, B1, C1, A2, B2, C2, A3, B3, C3]}}
  dice: [2, 5, 5, 3, 1]
  then: {winners: [blue]}

- name: after Winter of the last turn the two with most territories fight the final
  rules: [HA-28]
  players: *three
  given: {owners: {green: [D3, E3], blue: [D2]}, armies: {red-1: A1}}
  turn: 16
  from: PlaySeason#4
  when: [{until: end, dice: [6, 1]}]
  then:
    events: [{type: lands.counted, player: green, lands: 5}, {type: final.called, attacker: blue, defender: green}]
    winners: [blue]

- name: the turn before the last goes on
  rules: [HA-28]
  players: *three
  given: {}
  turn: 15
  from: CallTime
  then: {turn: 16, winners: []}

- name: field army points break a tie on territories, and a Capitol army's do not count
  rules: [HA-28]
  players: *three
  given: {owners: {green: [D3]}, armies: {red-1: {at: A1, penalty: 350}, red-capitol: {}, blue-1: {at: A2, units: 5}}}
  turn: 16
  from: CallTime
  dice: [1, 2]
  then:
    events: [{type: points.counted, player: red, points: 1150}, {type: final.called, attacker: blue, defender: green}]
    winners: [green]

- name: a roll-off breaks a tie on both
  rules: [HA-28]
  players: *three
  given: {}
  turn: 16
  from: CallTime
  dice: [2, 2, 6, 1, 3, 5, 4]
  then: {events: [{type: final.called, attacker: blue, defender: green}], winners: [blue]}

- name: two who are level at the top need no roll-off
  rules: [HA-28]
  players: *three
  given: {owners: {red: [D1], green: [D3]}}
  turn: 16
  from: CallTime
  dice: [2, 1]
  then: {events: [{type: final.called, attacker: red, defender: green}, {type: dice.rolled, faces: [2]}], winners: [red]}

- name: with no turn limit play goes on
  rules: [HA-28]
  players: *three
  options: {turn_limit: null}
  given: {}
  turn: 16
  from: CallTime
  then: {turn: 17, winners: []}

- name: bots alone need a turn limit
  rules: [HA-28]
  players: *three
  bots: *three
  options: {turn_limit: null}
  setup_refused: /options/turn_limit

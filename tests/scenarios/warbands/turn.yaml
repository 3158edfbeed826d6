# The turn, initiative, challenges and the end of the game.

- name: a turn runs through its six phases and the end check
  rules: [WB-03]
  options: {battles: auto}
  given: {}
  when: [{until: next turn}]
  dice: {initiative/red: [6, 6], initiative/blue: [1, 1]}
  then:
    turn: 3
    events:
      - {type: phase.began, phase: initiative}
      - {type: phase.began, phase: challenge}
      - {type: phase.began, phase: battle}
      - {type: phase.began, phase: conquest}
      - {type: phase.began, phase: revenue}
      - {type: phase.began, phase: spending}
      - {type: phase.began, phase: end of turn}

- name: Motivated wins the initiative, and the player left over has a bye
  rules: [WB-04, WB-05, WB-06, WB-16, WB-24]
  example: 1
  players: [a, b, c]
  given: {a: {traits: [motivated]}}
  dice: [[4, 4], [4, 4], [2, 3]]
  when: [{seat: a, orders: [{type: challenge, opponent: c}]}]
  then:
    events:
      - {type: initiative.rolled, player: a, roll: 8, score: 9, $rule: WB-24}
      - {type: initiative.settled, order: [a, b, c], $to: public}
      - {type: challenge.issued, challenger: a, defender: c}
      - {type: points.won, player: b, result: bye, points: 2}
    views: {public: {players: {b: {ep: 2, general: {xp: 2}}}}}
    asked: {a: ReportBattle, b: null, c: ReportBattle}

- name: tied players roll again for their own places only
  rules: [WB-04]
  players: [a, b, c, d]
  given: {}
  dice: [[3, 3], [5, 5], [2, 4], [1, 3], [6, 6], [6, 6], [1, 1], [1, 2]] # 6, 10, 6, 4; 12 all; 2 against 3
  then: {events: [{type: initiative.settled, order: [b, c, a, d]}]}

- name: two ties are settled apart
  rules: [WB-04]
  players: [a, b, c, d]
  given: {}
  dice: [[1, 2], [4, 5], [1, 2], [4, 5], [1, 1], [1, 2], [6, 6], [5, 6]]
  then: {events: [{type: initiative.settled, order: [d, b, a, c]}]}

- name: Motivated counts in a tie-break too, and the I stat never does
  rules: [WB-04, WB-24, WB-19]
  given: {red: {profile: {i: 10}}, blue: {traits: [motivated], injuries: [i, i]}}
  dice: [[4, 4], [3, 4], [3, 3], [3, 3]]
  then: {events: [{type: initiative.settled, order: [blue, red]}]}

- name: Motivated does not change an order already rolled
  rules: [WB-24]
  given: {blue: {xp: 4}}
  from: Conquer
  when:
    - {seat: red, orders: []}
    - seat: blue
      orders: [{type: buy_trait, trait: motivated}]
      then: {views: {public: {initiative: [red, blue]}}}
    - {seat: blue, orders: [], dice: {initiative/red: [3, 3], initiative/blue: [3, 3]}}
  then: {turn: 3, views: {public: {initiative: [blue, red]}}}

- name: players challenge in initiative order, and only those with no battle
  rules: [WB-05]
  players: [a, b, c, d, e]
  given: {initiative: [e, d, c, b, a]}
  from: IssueChallenges
  when: [{seat: e, orders: [{type: challenge, opponent: d}]}]
  then:
    asked: {c: ChooseOpponent, d: null, b: null}
    choices: {c: [{type: challenge, fields: {opponent: [b, a]}}]}
    refuses:
      - {seat: c, orders: [{type: challenge, opponent: d}], rule: WB-05}
      - {seat: c, orders: [{type: challenge, opponent: e}], rule: WB-05}
      - {seat: c, orders: [{type: challenge, opponent: c}], rule: WB-05}
      - {seat: c, orders: [{type: challenge, opponent: nobody}], rule: WB-05}
      - {seat: c, orders: [], rule: WB-05}

- name: the last two players are paired unasked, the higher as challenger
  rules: [WB-05]
  players: [a, b, c, d]
  given: {initiative: [a, d, c, b]}
  from: IssueChallenges
  when: [{seat: a, orders: [{type: challenge, opponent: c}]}]
  then:
    views: {public: {pairings: [{challenger: a, defender: c}, {challenger: d, defender: b}]}}
    no_events: [{type: points.won}]

- name: at the deadline the next player in initiative order is challenged
  rules: [WB-14]
  players: [a, b, c]
  given: {initiative: [b, c, a]}
  from: IssueChallenges
  when: [{deadline: true}]
  then: {events: [{type: challenge.issued, challenger: b, defender: c, $rule: WB-14}]}

- name: the tenth tile ends the game, but only when the turn is over
  rules: [WB-13]
  given: {red: {tiles: &nine [E1, F1, G1, C2, D2, E2, F2, G2], ep: 2}}
  from: Conquer
  when:
    - {seat: red, orders: [{type: claim, tile: D3}, {type: end_go}], then: {winners: [], asked: {blue: Conquest}}}
    - {seat: blue, orders: []}
  then: {winners: [red], turn: 2, events: [{type: revenue.collected}, {type: game.ended, $rule: WB-13}]}

- name: nine tiles do not end it, and nor does turn 11
  rules: [WB-13]
  given: {red: {tiles: *nine}}
  turn: 11
  from: CheckForEnd
  then: {winners: [], turn: 12}

- name: a tenth tile that is seized in the same turn ends nothing
  rules: [WB-13, WB-10]
  given: {red: {tiles: *nine, ep: 2}, blue: {tiles: [D4], ep: 3, beat: red}}
  from: Conquer
  when:
    - {seat: red, orders: [{type: claim, tile: D3}, {type: end_go}]}
    - {seat: blue, orders: [{type: seize, tile: D3}, {type: end_go}]}
  then: {winners: [], turn: 3}

- name: after turn 12 the most tiles win, whatever the gold
  rules: [WB-13]
  given: {red: {gp: 500}, blue: {tiles: [D6]}}
  turn: 12
  from: CheckForEnd
  then: {winners: [blue]}

- name: gold parts the players who are level on tiles, at a target that the club set
  rules: [WB-13]
  players: [a, b, c]
  options: {target_tiles: 2}
  given: {a: {tiles: [D2], gp: 5}, b: {tiles: [G3], gp: 10}, c: {gp: 90}}
  from: CheckForEnd
  then: {winners: [b]}

- name: players level on both share the win
  rules: [WB-13]
  players: [a, b, c]
  options: {turn_limit: 2}
  given: {a: {gp: 10}, b: {gp: 5}, c: {gp: 10}}
  from: CheckForEnd
  then: {winners: [a, c]}

- name: with no turn limit the game goes on
  rules: [WB-13]
  options: {turn_limit: null}
  given: {}
  turn: 12
  from: CheckForEnd
  then: {winners: [], turn: 13}

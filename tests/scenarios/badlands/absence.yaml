# Players who miss the meeting.

- name: an advance move takes a shortest route, lowest direction first, as far as the D3 allows
  rules: [BC-48]
  given:
    armies: {red-1: "0,0", red-2: "-3,0", blue-1: "0,4"}
    absent: [red]
    advance_moves: {red: [[red-2, "-2,0"], [red-1, "3,-1"]]}
  from: Movement
  dice: [3]
  when: [{seat: blue, orders: [{type: move, army: blue-1}], dice: [2]}]
  then:
    events:
      - {type: army.moved, army: red-2, path: ["-2,0"], by: null, $rule: BC-48}
      - {type: army.moved, army: red-1, path: ["1,-1", "2,-1"]}
    no_events: [{type: player.passed_over}, {type: phase.began, phase: late window}]
    views: {red: {advance_moves: {}}}

- name: an advance move stops at an enemy, and that of a pinned army lapses
  rules: [BC-48, BC-14]
  given:
    armies: {red-1: "0,0", blue-1: "1,0", red-2: "0,2", blue-2: "0,2"}
    advance_moves: {red: [[red-2, "0,0"], [red-1, "3,0"]]}
  from: Movement
  dice: [3]
  then:
    events: [{type: army.moved, army: red-1, path: ["1,0"]}, {type: advance_moves.lapsed, armies: [red-2], $to: red}]

- name: moves left during one month's battles are played in the next, and each list replaces the last
  rules: [BC-48]
  given: {armies: {red-1: "0,0", blue-1: "0,0", red-2: "3,0"}}
  when:
    - {until: ReportBattle}
    - {seat: red, asked: Arrangements, orders: [{type: advance_move, army: red-2, destination: "3,1"}]}
    - seat: red
      asked: Arrangements
      orders: [{type: set_absent, flag: true}, {type: advance_move, army: red-2, destination: "3,-1"}]
    - {until: next turn}
    - {until: late window}
  then: {turn: 3, views: {public: {armies: {red-2: {at: "3,-1"}}}}}

- name: arrangements name your own armies, real hexes and another player
  rules: [BC-48]
  then:
    accepts: {seat: red, asked: Arrangements, orders: []}
    refuses:
      - {seat: red, asked: Arrangements, orders: [{type: set_proxy, player: red}], rule: BC-48}
      - {seat: red, asked: Arrangements, orders: [{type: set_proxy, player: umpire}], rule: BC-48}
      - {seat: red, asked: Arrangements, orders: [{type: set_absent, flag: true}, {type: set_absent, flag: false}], rule: BC-48}
      - {seat: red, asked: Arrangements, orders: [{type: advance_move, army: blue-1, destination: "0,0"}], rule: BC-48}
      - {seat: red, asked: Arrangements, orders: [{type: advance_move, army: red-1, destination: "9,9"}], rule: BC-48}
      - seat: red
        asked: Arrangements
        orders: [{type: advance_move, army: red-1, destination: "0,0"}, {type: advance_move, army: red-1, destination: "1,0"}]
        pointer: /orders/1/army

- name: advance moves are seen by their owner and proxy alone
  rules: [BC-48]
  players: [red, blue, green]
  dice: &red_first {event/red: 2, event/blue: 2, event/green: 2, order/red: 1, order/blue: 2, order/green: 3}
  when:
    - seat: green
      asked: Arrangements
      orders: [{type: set_proxy, player: blue}, {type: advance_move, army: green-1, destination: "0,0"}]
  then: {views: {blue: {advance_moves: {green: [[green-1, "0,0"]]}}, red: {advance_moves: {}}}}
  twin:
    hidden_from: [red, public]
    when: [{seat: green, asked: Arrangements, orders: [{type: set_proxy, player: blue}]}]

- name: a new proxy learns nothing of the moves that were left before
  rules: [BC-48]
  players: [red, blue, green]
  dice: *red_first
  when:
    - {seat: green, asked: Arrangements, orders: [{type: advance_move, army: green-1, destination: "0,0"}]}
    - &new_proxy {seat: green, asked: Arrangements, orders: [{type: set_proxy, player: blue}]}
  twin: {hidden_from: [blue, red], when: [*new_proxy]}

- name: a proxy moves and challenges with the absent player's armies, in that player's place
  rules: [BC-48]
  players: [red, blue, green]
  given: {armies: {red-1: "0,0", green-1: "1,0"}, absent: [red], proxies: {red: blue}}
  from: Movement
  when:
    - {seat: blue, orders: [{type: move, army: red-1, path: ["1,0"]}], then: {asked: {blue: IssueChallenge, red: null}}}
    - {seat: blue, orders: [{type: challenge, army: red-1, target: green-1}]}
  then:
    events: [{type: army.moved, army: red-1, by: blue}, {type: challenge.issued, army: red-1}]
    no_events: [{type: phase.began, phase: late window}]

- name: a proxy has no say while the player is present
  rules: [BC-48]
  given: {proxies: {red: blue}}
  from: Movement
  then: {asked: {red: MoveArmy, blue: null}}

- name: a proxy who is absent too is no proxy
  rules: [BC-48, BC-49]
  players: [red, blue, green]
  given: {absent: [red, blue], proxies: {red: blue}}
  from: Movement
  then: {asked: {green: MoveArmy, blue: null}, events: [{type: player.passed_over, player: red}]}

- name: a player who leaves in the middle of a go hands it, with its roll, to the proxy
  rules: [BC-48]
  players: [red, blue, green]
  dice: {<<: *red_first, move/red: 2}
  when:
    - seat: red
      asked: Arrangements
      orders: [{type: set_absent, flag: true}, {type: set_proxy, player: green}]
      then:
        no_events: [{type: dice.rolled}]
        events: [{type: prompt.opened, seat: green, question: {fields: {player: red, roll: 2}}}]
    - {seat: green, asked: Arrangements, orders: [{type: set_absent, flag: true}]}
  then: {asked: {red: null, green: null, blue: MoveArmy}}

- name: a player who comes back takes their go from the proxy, with its roll
  rules: [BC-48]
  players: [red, blue, green]
  dice: {<<: *red_first, move/red: 2}
  when:
    - &to_green {seat: red, asked: Arrangements, orders: [{type: set_absent, flag: true}, {type: set_proxy, player: green}]}
    - &red_is_back {seat: red, asked: Arrangements, orders: [{type: set_proxy, player: green}]}
  then:
    asked: {red: MoveArmy, green: null}
    accepts: {seat: red, orders: [{type: move, army: red-1, path: ["0,-3", "0,-2"]}]}
    refuses: {seat: red, orders: [{type: move, army: red-1, path: ["0,-3", "0,-2", "0,-1"]}], rule: BC-12}

- name: a proxy who is dismissed in the middle of a go cannot challenge, and the new one can
  rules: [BC-48]
  players: [red, blue, green]
  given: {armies: {red-1: "0,0", blue-1: "0,0"}}
  dice: {event/red: 2, event/blue: 2, order/red: 1, order/blue: 2}
  when:
    - seat: red
      asked: Arrangements
      orders: [{type: set_absent, flag: true}, {type: set_proxy, player: blue}]
      then: {choices: {blue: [{fields: {army: [red-1]}}]}}
    - *to_green
  then:
    asked: {red: null, blue: null}
    choices: {green: [{fields: {army: [red-1], target: [blue-1]}}]}

- name: coming and going does not hold up the turn for ever
  rules: [BC-48, BC-49]
  players: [red, blue, green]
  dice: *red_first
  when: [*to_green, *red_is_back, *to_green]
  then:
    events: [{type: player.passed_over, player: red, business: movement}]
    asked: {red: null, green: null, blue: MoveArmy}

- name: leaving after a poor roll does not earn another, and the go after that is rolled for
  rules: [BC-49, BC-12]
  given: {armies: {red-1: "0,0", red-2: "2,0"}}
  dice: {move/red: 1}
  when:
    - {seat: red, asked: Arrangements, orders: [{type: set_absent, flag: true}]}
    - seat: red
      orders: [{type: set_absent, flag: false}]
      then:
        no_events: [{type: dice.rolled}]
        refuses: {seat: red, orders: [{type: move, army: red-1, path: ["0,1", "0,2"]}], rule: BC-12}
    - {seat: red, orders: [{type: move, army: red-1, path: ["0,1"]}], dice: {move/red: 3}}
  then: {accepts: {seat: red, orders: [{type: move, army: red-2, path: ["2,1", "2,2", "2,3"]}]}}

- name: an absent player's event and mines are rolled, and the rest is done in the late window
  rules: [BC-49]
  given: &away
    armies: {red-1: "0,2", blue-1: "2,2"}
    hexes: {"0,-3": red tower}
    absent: [red]
  dice: {event/red: 6, event/blue: 2}
  when:
    - seat: blue
      orders: [{type: move, army: blue-1}]
      then:
        events: [{type: mine.worked, player: red}, {type: phase.began, phase: late window}]
        asked: {red: ComeBack, blue: null}
    - {seat: red, orders: [{type: set_absent, flag: false}], then: {asked: {red: TowerChoice}}}
    - seat: red
      orders: [{type: tower_choice, choice: reroll}]
      then: {accepts: {seat: red, orders: [{type: pass}]}}
    - {seat: red, orders: [{type: move, army: red-1, path: ["0,3"]}]}
    - {seat: red, orders: [{type: challenge, army: red-1, target: blue-1}]}
  then: {events: [{type: challenge.issued, kind: c, primary: true}]}

- name: when the late window closes the event is kept, and the move lapses
  rules: [BC-49, BC-51]
  given: *away
  dice: {event/red: 6, event/blue: 2}
  when:
    - {seat: blue, orders: [{type: move, army: blue-1}], then: {no_events: [{type: event.befell}]}}
    - {deadline: true, then: {events: [{type: event.befell, player: red, roll: 6}]}}
  then: {no_events: [{type: army.moved, army: red-1}], phase: first expeditions}

- name: saying so on the standing prompt is as good as coming back
  rules: [BC-49]
  given: *away
  when: [{until: ComeBack}, {seat: red, asked: Arrangements, orders: []}]
  then: {asked: {red: TowerChoice}}

- name: one who is back before the window still moves last, without being asked if they are back
  rules: [BC-49]
  given: {armies: {red-1: "0,0", blue-1: "2,2", blue-2: "2,2"}, hexes: {"3,0": blue}, absent: [red]}
  when:
    - {seat: red, asked: Arrangements, orders: [{type: set_absent, flag: false}]}
    - {seat: blue, orders: [{type: move, army: blue-1}], then: {asked: {red: null}}}
    - {seat: blue, orders: [{type: pass}]}
  then: {phase: late window, asked: {red: MoveArmy}}

- name: without a proxy even a compulsory challenge is skipped, and made on coming back
  rules: [BC-49]
  given: {armies: {red-1: "0,-4", blue-1: "0,-3"}, absent: [red], moved: [red-1]}
  from: Challenges
  when:
    - {seat: blue, orders: [{type: pass}]}
    - {seat: red, orders: [{type: set_absent, flag: false}]}
  then: {phase: late window, choices: {red: [{fields: {army: [red-1], target: [blue-1]}}]}}

- name: an absent player's primary binds, and a secondary waits with both armies engaged
  rules: [BC-50]
  given: &beset
    armies: {red-1: "0,-2", red-2: "3,-3", red-3: "-3,0", blue-1: "0,-3", blue-2: "1,-4"}
    absent: [red]
    missed: {red: [movement]}
  from: Challenges
  when:
    - &first {seat: blue, orders: [{type: challenge, army: blue-1, target: red-1}]}
    - &second {seat: blue, orders: [{type: challenge, army: blue-2, target: red-2}]}
  then:
    asked: {red: ComeBack}
    views: {public: {tally: {challenges: {blue-1: {status: accepted}, blue-2: {status: waiting}}}}}

- name: an army whose challenge is accepted cannot move late
  rules: [BC-50]
  given: *beset
  from: Challenges
  when: [*first, *second, &back {seat: red, orders: [{type: set_absent, flag: false}]}, {seat: red, orders: [{type: answer, accept: true}]}]
  then:
    choices: {red: [{fields: {army: [red-3]}}, {type: pass}]}
    refuses: [{seat: red, orders: [{type: move, army: red-1}], rule: BC-50}, {seat: red, orders: [{type: move, army: red-2}], rule: BC-50}]

- name: one whose challenge is declined can
  rules: [BC-50]
  given: *beset
  from: Challenges
  when: [*first, *second, *back, {seat: red, orders: [{type: answer, accept: false}]}]
  then: {choices: {red: [{fields: {army: [red-2]}}, {fields: {army: [red-3]}}, {type: pass}]}}

- name: a secondary that still waits when the window closes is declined
  rules: [BC-50, BC-51]
  given: *beset
  from: Challenges
  when: [*first, *second, {deadline: true}]
  then: {views: {public: {tally: {challenges: {blue-2: {status: declined}}}}}}

- name: a proxy does not answer a secondary
  rules: [BC-50, BC-48]
  players: [red, blue, green]
  given:
    armies: {red-1: "0,0", blue-1: "0,0", red-2: "1,0", blue-2: "1,0"}
    challenges: [{id: blue-1, target: red-1}]
    order: [blue, red, green]
    absent: [red]
    proxies: {red: green}
  from: Challenges
  when: [{seat: blue, orders: [{type: challenge, army: blue-2, target: red-2}]}]
  then: {asked: {green: null, red: ComeBack}}

- name: with meetings, the first turn waits for a roll call, and whoever misses it is absent
  rules: [BC-48, BC-49]
  options: {meetings: true}
  when:
    - {seat: red, orders: [{type: set_absent, flag: false}], then: {phase: meeting, no_events: [{type: month.began}]}}
    - {deadline: true}
  then: {asked: {red: MoveArmy}, views: {public: {players: {red: {absent: false}, blue: {absent: true}}}}}

- name: later roll calls come after the results, so that a meeting opens with the second wave
  rules: [BC-48, BC-05]
  options: {meetings: true}
  given: {armies: {red-1: "0,0"}}
  from: FirstWave
  when:
    - {seat: red, orders: [{type: pass}], then: {asked: {red: RollCall, blue: RollCall}}}
    - {seat: red, orders: [{type: set_absent, flag: false}]}
    - {seat: blue, orders: [{type: set_absent, flag: false}], then: {phase: second expeditions}}
    - {seat: red, orders: [{type: claim, army: red-1}]}
  then: {turn: 3, phase: movement}

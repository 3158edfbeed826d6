# Battles fought on a table and reported.
# A brief numbers each side's models from the cheapest: here a1 and a2 are Red's Spearmen and a3 its Captain,
# d1 is Blue's Spearman and d2 its Captain.

- name: a tabletop battle waits for a report from either side, and rolls no dice
  rules: [NM-30, NM-12]
  options: {battles: table}
  given: &meeting
    flags: {A1: red, C3: blue}
    troops: {red-1: {at: B2, models: [captain, 2 spearman]}, blue-1: {at: B2, models: [captain, spearman]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}]}]
  then:
    events: [{type: battle.briefed, battle: turn-2/battle/B2, tabletop: true, $to: [red, blue]}]
    no_events: [{type: dice.rolled}, {type: activation.began, player: blue}]
    asked: {red: ReportBattle, blue: ReportBattle}

- name: a confirmed report kills the models that it names, and the loser retreats
  rules: [NM-31, NM-32]
  options: {battles: table}
  given: *meeting
  from: FirstActions
  when:
    - {seat: red, orders: [{type: end_activation}]}
    - seat: red
      orders: [{type: report, battle: turn-2/battle/B2, result: attacker, attacker_dead: [a3], defender_dead: [d1]}]
      then: {asked: {red: null, blue: ConfirmReport}, no_events: [{type: battle.won}]}
    - {seat: blue, orders: [{type: confirm}]}
  then:
    events: [{type: battle.decided, how: confirmed}, {type: battle.won, winner: red, $to: public}]
    no_events: [{type: dice.rolled}]
    views:
      red: {players: {red: {troops: {red-1: {at: B2, models: [{kind: spearman}, {kind: spearman}]}}}}}
      blue: {players: {blue: {troops: {blue-1: {at: B3, models: [{kind: captain}]}}}}}

- name: a draw, reported by the defender, is the defender's win
  rules: [NM-31]
  options: {battles: table}
  given: *meeting
  from: FirstActions
  when:
    - {seat: red, orders: [{type: end_activation}]}
    - {seat: blue, orders: [{type: report, result: draw}]}
    - {seat: red, orders: [{type: confirm}]}
  then:
    events: [{type: battle.won, winner: blue}]
    views: {red: {players: {red: {troops: {red-1: {at: A2, models: {$count: 3}}}}}, presence: {B2: {ground: [blue]}}}}

- name: a report names only models that fought, each on its own side, and the right battle
  rules: [NM-30]
  options: {battles: table}
  given: *meeting
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}]}]
  then:
    refuses:
      - {seat: red, orders: [{type: report, result: attacker, defender_dead: [d3]}]}
      - {seat: red, orders: [{type: report, result: attacker, defender_dead: [a1]}]}
      - {seat: red, orders: [{type: report, result: attacker, attacker_dead: [d1]}]}
      - {seat: red, orders: [{type: report, result: attacker, attacker_dead: [a1, a1]}]}
      - {seat: red, orders: [{type: report, result: attacker, battle: turn-2/battle/A1}]}
      - {seat: red, orders: [{type: report, result: red}]}

- name: a side with no survivors can neither win nor draw, unless both are wiped out
  rules: [NM-31]
  options: {battles: table}
  given: *meeting
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}]}]
  then:
    refuses:
      - {seat: red, orders: [{type: report, result: attacker, attacker_dead: [a1, a2, a3]}]}
      - {seat: red, orders: [{type: report, result: draw, attacker_dead: [a1, a2, a3]}]}
      - {seat: red, orders: [{type: report, result: defender, defender_dead: [d1, d2]}]}
      - {seat: red, orders: [{type: report, result: draw, defender_dead: [d1, d2]}]}
    accepts:
      - {seat: red, orders: [{type: report, result: attacker, attacker_dead: [a1, a2], defender_dead: [d1, d2]}]}
      - {seat: red, orders: [{type: report, result: defender, attacker_dead: [a1, a2, a3]}]}
      - {seat: red, orders: [{type: report, result: attacker, attacker_dead: [a1, a2, a3], defender_dead: [d1, d2]}]}
      - {seat: red, orders: [{type: report, result: defender, attacker_dead: [a1, a2, a3], defender_dead: [d1, d2]}]}

- name: when both sides are wiped out the territory is left empty
  rules: [NM-31]
  options: {battles: table}
  given: *meeting
  from: FirstActions
  when:
    - {seat: red, orders: [{type: end_activation}]}
    - {seat: red, orders: [{type: report, result: draw, attacker_dead: [a1, a2, a3], defender_dead: [d1, d2]}]}
    - {seat: blue, orders: [{type: confirm}]}
  then: {events: [{type: battle.won, winner: blue}], views: {public: {presence: {}}}}

- name: with no umpire, dice decide a contested report
  rules: [NM-33]
  options: {battles: table}
  given: *meeting
  from: FirstActions
  when:
    - {seat: red, orders: [{type: end_activation}]}
    - {seat: red, orders: [{type: report, result: attacker, defender_dead: [d1, d2]}]}
    - {seat: blue, orders: [{type: contest, reason: I won}], dice: {battle/B2/red: 1, battle/B2/blue: 6}}
  then:
    events: [{type: battle.decided, how: contested}, {type: battle.won, winner: blue}]
    views: {blue: {players: {blue: {troops: {blue-1: {at: B2, models: {$count: 2}}}}}}}

- name: the umpire can uphold a contested report
  rules: [NM-31]
  options: {battles: table}
  umpire: true
  given: *meeting
  from: FirstActions
  when:
    - {seat: red, orders: [{type: end_activation}]}
    - {seat: red, orders: [{type: report, result: attacker}]}
    - {seat: blue, orders: [{type: contest}], then: {asked: {umpire: JudgeReport, red: null, blue: null}}}
    - {seat: umpire, orders: [{type: confirm, reason: I saw it.}]}
  then:
    events: [{type: battle.decided, how: umpire}, {type: battle.won, winner: red}]
    no_events: [{type: dice.rolled}]

- name: the umpire can give another result, but not an impossible one
  rules: [NM-31]
  options: {battles: table}
  umpire: true
  given: *meeting
  from: FirstActions
  when:
    - {seat: red, orders: [{type: end_activation}]}
    - {seat: red, orders: [{type: report, result: attacker, defender_dead: [d1]}]}
    - seat: blue
      orders: [{type: contest}]
      then: {refuses: {seat: umpire, orders: [{type: report, notes: I saw it., result: defender, defender_dead: [d1, d2]}]}}
    - {seat: umpire, orders: [{type: report, notes: I saw it., result: defender, attacker_dead: [a1]}]}
  then:
    events: [{type: battle.won, winner: blue}]
    views:
      umpire:
        players: {red: {troops: {red-1: {at: A2, models: {$count: 2}}}}, blue: {troops: {blue-1: {models: {$count: 2}}}}}

- name: dice decide a battle that a bot is in
  rules: [NM-33]
  options: {battles: table}
  bots: [blue]
  given: *meeting
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: {battle/B2/red: 6, battle/B2/blue: 1}}]
  then: {events: [{type: battle.briefed, tabletop: false}, {type: battle.won, winner: red}]}

- name: a bot elsewhere in the game does not take a battle off the table
  rules: [NM-30]
  options: {battles: table, map: 9}
  players: [red, blue, green]
  bots: [green]
  given: *meeting
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}]}]
  then: {asked: {red: ReportBattle, blue: ReportBattle, green: null}}

- name: dice decide a battle that nobody has fought by the deadline
  rules: [NM-33]
  options: {battles: table, battle_deadline: P7D}
  given: *meeting
  from: FirstActions
  when:
    - {seat: red, orders: [{type: end_activation}]}
    - {deadline: true}
    - {deadline: true, dice: {battle/B2/red: 6, battle/B2/blue: 1}}
  then: {events: [{type: battle.decided, how: unfought}, {type: battle.won, winner: red}]}

- name: dice decide a battle that both players leave unfought
  rules: [NM-33]
  options: {battles: table}
  given: *meeting
  from: FirstActions
  when:
    - {seat: red, orders: [{type: end_activation}]}
    - {seat: red, orders: [{type: unfought}], then: {asked: {blue: ReportBattle}}}
    - {seat: blue, orders: [{type: unfought}], dice: {battle/B2/red: 1, battle/B2/blue: 6}}
  then: {events: [{type: battle.decided, how: unfought}, {type: battle.won, winner: blue}]}

- name: a report that nobody contests by the deadline stands
  rules: [NM-31]
  options: {battles: table, battle_deadline: P7D, order_timeout: P2D}
  given: *meeting
  from: FirstActions
  when:
    - {seat: red, orders: [{type: end_activation}]}
    - {seat: red, orders: [{type: report, result: attacker}]}
    - {deadline: true}
  then: {events: [{type: battle.decided, how: unopposed}, {type: battle.won, winner: red}]}

- name: a second tabletop battle waits until the first is settled
  rules: [NM-30]
  options: {battles: table}
  given:
    troops:
      red-1: {at: C2, models: [scout]}
      red-2: {at: A3, models: [scout]}
      blue-1: {at: C2, models: [scout]}
      blue-2: {at: A3, models: [scout]}
  from: FirstActions
  when:
    - seat: red
      orders: [{type: end_activation}]
      then: {no_events: [{type: battle.briefed, battle: turn-2/battle/C2}]}
    - {seat: red, orders: [{type: report, battle: turn-2/battle/A3, result: attacker}]}
    - {seat: blue, orders: [{type: confirm}]}
  then: {events: [{type: battle.won, territory: A3}, {type: battle.briefed, battle: turn-2/battle/C2}]}

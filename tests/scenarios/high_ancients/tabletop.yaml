# Battles fought on a table and reported.

- name: the brief gives each side's points, shortfall, Gifts and units, and the battle waits for a report
  rules: [HA-07, HA-12, HA-13]
  players: &three [red, blue, green]
  options: &table {battles: table, battle_deadline: P7D, order_timeout: P2D}
  given: &meeting
    owners: {red: [D1], blue: [E2]}
    armies: {red-1: {at: D1, gifts: [c2, u1], units: 2, penalty: 350}, blue-1: E2}
  when: [&attack {seat: red, orders: [{type: march, army: red-1, target: E2}]}, &briefed {until: ReportBattle}]
  then:
    events:
      - type: battle.briefed
        battle: turn-2/battle/spring/E2/red-1
        $to: [red, blue]
        brief:
          title: The Spring battle for E2 (plain)
          sides:
            - points: 150
              lines:
                - Primary Conquest Army, with 3 Commanders
                - "Short of support: field 350 points less than its units' 500"
                - "Commander 2: Bold"
                - "Unit 1 (red-1-u1): 250 points, Bold"
                - "Unit 2 (red-1-u2): 250 points"
            - {role: defender, points: 1500}
    no_events: [{type: dice.rolled}]
    asked: {red: ReportBattle, blue: ReportBattle, green: null}
    refuses:
      - {seat: red, orders: [{type: report, result: attacker, stf: true}], rule: HA-20}
      - {seat: red, orders: [{type: report, result: attacker, stf: true, nearest_unit: blue-1-u1}], rule: HA-20}
      - {seat: red, orders: [{type: report, result: attacker, stf: true, nearest_unit: red-1-c1}], rule: HA-20}
      - {seat: red, orders: [{type: report, result: attacker, nearest_unit: red-1-u1}], rule: HA-20}
      - {seat: red, orders: [{type: report, result: draw, stf: true, nearest_unit: red-1-u1}], rule: HA-20}
      - {seat: red, orders: [{type: report, result: attacker, battle: turn-2/battle/final}]}

- name: a confirmed report stands, and the server rolls the Gift for the unit that it names
  rules: [HA-14, HA-20]
  players: *three
  options: *table
  given: *meeting
  when:
    - *attack
    - *briefed
    - seat: blue
      orders: [{type: report, result: defender, stf: true, nearest_unit: blue-1-u4}]
      then: {asked: {red: ConfirmReport, blue: null}, no_events: [{type: battle.won}]}
    - {seat: red, orders: [{type: confirm}]}
    - {seat: blue, orders: [{type: gift, source: stf, recipient: blue-1-u4}], dice: [2]}
  then:
    events: [{type: battle.decided, how: confirmed}, {type: territory.taken, territory: D1}, {type: gift.given, gift: Swift}]

- name: a nearest unit that has a Gift cannot have a second
  rules: [HA-19, HA-20]
  players: *three
  options: *table
  given: *meeting
  when:
    - *attack
    - *briefed
    - {seat: red, orders: [{type: report, result: attacker, stf: true, nearest_unit: red-1-u1}]}
    - {seat: blue, orders: [{type: confirm}]}
  then: {refuses: {seat: red, orders: [{type: gift, source: stf, recipient: red-1-u1}], rule: HA-20}}

- name: a draw changes nothing, but both armies have fought
  rules: [HA-11, HA-13]
  players: *three
  options: *table
  given: *meeting
  when:
    - *attack
    - {seat: blue, orders: [{type: march, army: blue-1, target: F2}]}
    - {until: ReportBattle, dice: [6, 1]}
    - {seat: red, orders: [{type: report, result: draw}]}
    - {seat: blue, orders: [{type: confirm}]}
  then:
    events: [{type: battle.drawn}, {type: attack.voided, army: blue-1, why: fought}]
    no_events: [{type: territory.taken}, {type: gift.given}]
    views: {public: {armies: {red-1: {at: D1}, blue-1: {at: E2}}}}
    phase: summer declarations

- name: a player forfeits by reporting the opponent's win
  rules: [HA-13]
  players: *three
  options: *table
  given: *meeting
  when:
    - *attack
    - *briefed
    - {seat: blue, orders: [{type: report, result: attacker, notes: I cannot come.}]}
    - {seat: red, orders: [{type: confirm}]}
  then: {events: [{type: army.lost, army: blue-1}], no_events: [{type: dice.rolled}], asked: {red: ChooseGift}}

- name: with no umpire dice decide a contested report
  rules: [HA-29]
  players: *three
  options: *table
  given: *meeting
  when:
    - *attack
    - *briefed
    - &claim {seat: red, orders: [{type: report, result: attacker}]}
    - {seat: blue, orders: [{type: contest}], dice: [6, 3]}
  then: {events: [{type: battle.decided, how: contested}, {type: army.scored, score: 8}, {type: battle.won, winner: blue}]}

- name: an umpire settles a contested report
  rules: [HA-13]
  players: *three
  options: *table
  umpire: true
  given: *meeting
  when:
    - *attack
    - *briefed
    - *claim
    - {seat: blue, orders: [{type: contest, reason: We ran out of time.}]}
    - {seat: umpire, orders: [{type: report, notes: I saw it., result: draw}]}
  then: {events: [{type: battle.decided, how: umpire}, {type: battle.drawn}], no_events: [{type: dice.rolled}]}

- name: a report that nobody contests in time stands, and a Gift that nobody chooses goes to a Commander
  rules: [HA-13, HA-19]
  players: *three
  options: *table
  given: *meeting
  when: [*attack, *briefed, *claim, {deadline: true}, {deadline: true}]
  then: {events: [{type: battle.decided, how: unopposed}, {type: gift.given, recipient: red-1-c1}]}

- name: dice decide a battle that nobody reports in time
  rules: [HA-29]
  players: *three
  options: *table
  given: *meeting
  when: [*attack, *briefed, {deadline: true}, {deadline: true, dice: [6, 1]}]
  then: {events: [{type: battle.decided, how: unfought}, {type: battle.won, winner: red}]}

- name: dice decide when a bot is involved
  rules: [HA-29]
  players: *three
  bots: [blue]
  options: *table
  given: *meeting
  when: [*attack, {until: ChooseGift, dice: [1, 1]}]
  then: {events: [{type: battle.briefed, tabletop: false}, {type: battle.won, winner: blue}]}

- name: battles between other players are open at once and reported in any order, and a player's next waits
  rules: [HA-11]
  players: [red, blue, green, yellow]
  options: *table
  given:
    owners: {red: [D1, E1, F1], blue: [E2, F2], green: [D3, E3, F3], yellow: [E4, F4]}
    armies: {red-1: D1, red-2: F1, blue-1: E2, green-1: D3, green-2: F3, yellow-1: E4}
  when:
    - {seat: red, orders: [{type: march, army: red-1, target: E2}, {type: march, army: red-2, target: F2}]}
    - {seat: green, orders: [{type: march, army: green-1, target: E4}, {type: march, army: green-2, target: F4}]}
    - until: ReportBattle
      dice: [6, 1]
      then:
        asked: {red: ReportBattle, blue: ReportBattle, green: ReportBattle, yellow: ReportBattle}
        no_events: [{type: territory.taken}]
    - {seat: yellow, orders: [{type: report, result: draw}]}
    - seat: green
      orders: [{type: confirm}]
      then: {events: [{type: territory.taken, territory: F4}], no_events: [{type: territory.taken, territory: F2}], phase: spring attacks}
    - *claim
    - {seat: blue, orders: [{type: confirm}], then: {no_events: [{type: territory.taken, territory: F2}]}}
    - {seat: red, orders: [{type: gift, recipient: red-1-c1}]}
  then: {events: [{type: territory.taken, territory: F2}], phase: summer declarations}

- name: an attack cannot overtake a waiting one on the same neutral territory
  rules: [HA-11]
  players: *three
  options: *table
  given: {owners: {red: [D1, E1, F1], blue: [E2]}, armies: {red-1: D1, red-2: E1, blue-1: E2, green-1: B3}}
  when:
    - {seat: red, orders: [{type: march, army: red-1, target: E2}, {type: march, army: red-2, target: D3}]}
    - {seat: green, orders: [{type: march, army: green-1, target: D3}]}
    - {until: ReportBattle, dice: [6, 1], then: {no_events: [{type: territory.taken}]}}
    - {seat: red, orders: [{type: report, result: draw}]}
    - {seat: blue, orders: [{type: confirm}]}
  then:
    events: [{type: territory.taken, territory: D3, player: red}, {type: battle.joined, territory: D3, attacker: green}]

- name: the final is reported like any battle, but cannot be drawn
  rules: [HA-27]
  players: *three
  options: *table
  given: {owners: {neutral: [A2, B2, C2]}}
  when:
    - until: ReportBattle
      then:
        events: [{type: battle.briefed, brief: {sides: [{points: 3000}, {points: 3000}], notes: {$has: [Play on a table of double size.]}}}]
        refuses:
          - {seat: red, orders: [{type: report, result: draw}], rule: HA-27}
          - {seat: red, orders: [{type: report, result: attacker, stf: true}], rule: HA-27}
    - {seat: red, orders: [{type: report, result: defender}]}
    - {seat: green, orders: [{type: confirm}]}
  then: {winners: [green]}

# Briefs, and battles fought on a table.

- name: the brief of a basic warband
  rules: [WB-39, WB-40]
  given: &pair {pairings: [[blue, red]]}
  from: FightBattles
  then:
    asked: {red: ReportBattle, blue: ReportBattle}
    no_events: [{type: dice.rolled}]
    events:
      - type: battle.briefed
        $to: [red, blue]
        battle: turn-2/battle/blue-v-red
        tabletop: true
        brief:
          notes: {$has: ["Report within 14 days, or by the deadline on your prompt if that differs."]}
          sides:
            - {role: challenger, seats: [blue], points: 500}
            - role: defender
              seats: [red]
              points: 500
              lines:
                - "General Aldric: WS 5, BS 4, S 4, T 4, W 2, I 5, A 3, Ld 8"
                - "Core units: at least 2"
                - "Special units: none"
                - "Rare units: none"
                - "Heroes: the general only"
                - "Wizard: none"
                - "Magic items: none"
                - "Magic standard: none"
      - {type: prompt.opened, seat: red, deadline: "2026-01-17T00:00:00.000Z"} # turn 2 is on 3 January

- name: a veteran's brief has the current profile, allowances and battle traits, and no more points
  rules: [WB-39, WB-40, WB-22, WB-25, WB-33, WB-34]
  options: {warband_points: 750}
  given:
    pairings: [[red, blue]]
    red:
      upgrades: [special-barracks, rare-barracks, quarters, tower, armory]
      increases: [ws]
      injuries: [t]
      traits: [accountant, motivated, "jaded:Orcs", scouts]
  from: FightBattles
  then:
    events:
      - type: battle.briefed
        brief:
          sides:
            - points: 750
              lines:
                - "General Aldric: WS 6, BS 4, S 4, T 3, W 2, I 5, A 3, Ld 8"
                - "Core units: at least 2"
                - "Special units: up to 1"
                - "Rare units: up to 1"
                - "Heroes: up to 2, the general included"
                - "Wizard: one of the other heroes, up to level 1"
                - "Magic items: up to 25 points in all"
                - "Magic standard: up to 25 points"
                - "Scouts: one unit may set up 4 inches further forward"
                - "Jaded: the general has Hatred of Orcs"
            - {points: 750}

- name: every battle trait has a line of its own
  rules: [WB-22, WB-25]
  given:
    pairings: [[red, blue]]
    red: {traits: [decisive, strategic, scouts, mobility, presence, luck-of-fate, calm-headed, engineer]}
    blue:
      traits: [hard-as-nails, sure-strike, tough-guy, notoriety, kill-rage, killing-blow, always-strikes-first, stubborn, "jaded:Elves"]
  from: FightBattles
  then: {events: [{type: battle.briefed, brief: {sides: [{lines: {$count: 16}}, {lines: {$count: 17}}]}}]}

- name: a club's own traits and upgrades are plain text in the brief
  rules: [WB-40, WB-32]
  options:
    traits: {dour: {name: Dour, xp: 2, line: never marches}}
    upgrades: {kennel: {name: Kennel, gp: 20, line: five free hounds}}
    basic_warband: {core_units: 3, heroes: 1, special_units: 1}
  given: {pairings: [[red, blue]], red: {traits: [dour], upgrades: [kennel]}}
  from: FightBattles
  then:
    events:
      - type: battle.briefed
        brief:
          sides: [{lines: {$has: ["Core units: at least 3", "Dour: never marches", "Kennel: five free hounds"]}}, {lines: {$count: 8}}]

- name: a confirmed report awards EP and XP, and then the fallen roll, challenger first
  rules: [WB-06, WB-16, WB-17, WB-40]
  given: *pair
  from: FightBattles
  when:
    - seat: red
      orders: [{type: report, result: defender, crushing: true, challenger_fell: true, defender_fell: true, notes: A rout.}]
      then: {asked: {red: null, blue: ConfirmReport}, no_events: [{type: points.won}]}
    - {seat: blue, orders: [{type: confirm}], dice: [[6, 6], [1, 1]]}
  then:
    events:
      - {type: battle.decided, how: confirmed}
      - {type: battle.fought, winner: red, crushing: true, notes: A rout., $to: public}
      - {type: points.won, player: blue, points: 1}
      - {type: points.won, player: red, points: 5}
      - {type: general.survived, player: blue}
      - {type: general.died, player: red}
    views: {public: {players: {red: {ep: 5, beat: blue, general: {xp: 0}}, blue: {ep: 1, general: {xp: 2}}}}}

- name: a draw is not crushing, and a report is of this battle
  rules: [WB-06, WB-40]
  given: *pair
  from: FightBattles
  then:
    accepts: {seat: red, orders: [{type: report, result: draw, battle: turn-2/battle/blue-v-red}]}
    refuses:
      - {seat: red, orders: [{type: report, result: draw, crushing: true}], rule: WB-06, pointer: /orders/0/crushing}
      - {seat: red, orders: [{type: report, result: draw, battle: turn-1/battle/blue-v-red}], rule: WB-40}
      - {seat: red, orders: [{type: report}]}

- name: three battles are open at once and settled in any order, and Conquest waits for the last
  rules: [WB-40, WB-03]
  players: [a, b, c, d, e, f]
  given: {pairings: [[a, b], [c, d], [e, f]]}
  from: FightBattles
  when:
    - {seat: f, orders: [{type: report, result: draw}]}
    - {seat: a, orders: [{type: report, result: challenger}]}
    - {seat: c, orders: [{type: report, result: defender}]}
    - {seat: d, orders: [{type: confirm}]}
    - {seat: e, orders: [{type: confirm}], then: {phase: battle, asked: {a: null, b: ConfirmReport}}}
    - {seat: b, orders: [{type: confirm}]}
  then:
    asked: {a: Conquest}
    views: {public: {players: {a: {ep: 3}, b: {ep: 1}, c: {ep: 1}, d: {ep: 3}, e: {ep: 2}, f: {ep: 2}}}}

- name: with no umpire, dice decide a contested report
  rules: [WB-07, WB-40]
  given: *pair
  from: FightBattles
  when:
    - {seat: red, orders: &red-won [{type: report, result: defender}]}
    - {seat: blue, orders: [{type: contest}], dice: &blue-wins [[4, 4], [3, 3], 6, 6]}
  then: {events: [{type: battle.decided, how: contested}, {type: battle.fought, winner: blue}]}

- name: an umpire replaces a contested report
  rules: [WB-40]
  umpire: true
  given: *pair
  from: FightBattles
  when:
    - {seat: red, orders: *red-won}
    - {seat: blue, orders: [{type: contest, reason: It was even.}], then: {asked: {umpire: JudgeReport}}}
    - {seat: umpire, orders: [{type: report, notes: I saw it., result: draw}]}
  then: {events: [{type: battle.decided, how: umpire}, {type: battle.fought, winner: null}], no_events: [{type: dice.rolled}]}

- name: at the deadline an uncontested report stands
  rules: [WB-40]
  given: *pair
  from: FightBattles
  when: [{seat: red, orders: *red-won}, {deadline: true}]
  then: {events: [{type: battle.decided, how: unopposed}, {type: battle.fought, winner: red}]}

- name: at the deadline dice decide an unreported battle
  rules: [WB-14, WB-07]
  given: *pair
  from: FightBattles
  when: [{deadline: true, then: {phase: battle}}, {deadline: true, dice: *blue-wins}]
  then: {events: [{type: battle.decided, how: unfought}, {type: battle.fought, winner: blue}]}

- name: dice decide at once when both leave it unfought
  rules: [WB-07, WB-40]
  given: *pair
  from: FightBattles
  when:
    - {seat: red, orders: [{type: unfought}], then: {asked: {blue: ReportBattle}}}
    - {seat: blue, orders: [{type: unfought}], dice: *blue-wins}
  then: {events: [{type: battle.decided, how: unfought}, {type: battle.fought, winner: blue}]}

- name: a player forfeits by reporting the opponent's win, and no general is at risk
  rules: [WB-06, WB-40]
  given: *pair
  from: FightBattles
  when: [{seat: blue, orders: *red-won}, {seat: red, orders: [{type: confirm}]}]
  then: {no_events: [{type: dice.rolled}], views: {public: {players: {red: {ep: 3}, blue: {ep: 1}}}}}

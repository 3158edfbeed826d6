# Battles fought on a real table (MR-79). Blue defends 0505, and Red attacks from 0504.

- name: when both sides choose the table, the turn waits for a report
  rules: [MR-79]
  options: &no-events {events: false}
  given:
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry], battles: table}
      red-1: {at: "0505", groups: [3 heavy_infantry], came_from: "0504", battles: table}
  from: FightBattles
  then: {turn: 2, asked: {red: ReportBattle, blue: ReportBattle}, no_events: [{type: dice.rolled}]}

- name: one side's choice is not enough
  rules: [MR-79]
  options: *no-events
  given:
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry]}
      red-1: {at: "0505", groups: [3 heavy_infantry], came_from: "0504", battles: table}
  from: FightBattles
  then: {turn: 3, events: [{type: battle.rolled}]}

- name: nor is both sides', in a game that leaves every battle to dice
  rules: [MR-79]
  options: {events: false, battles: auto}
  given:
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry], battles: table}
      red-1: {at: "0505", groups: [3 heavy_infantry], came_from: "0504", battles: table}
  from: FightBattles
  then: {turn: 3, events: [{type: battle.rolled}]}

- name: a report counts for nothing until the other side confirms it
  rules: [MR-79]
  options: *no-events
  given:
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry], battles: table}
      red-1: {at: "0505", groups: [3 heavy_infantry], came_from: "0504", battles: table}
  from: FightBattles
  when:
    - {seat: red, orders: [{type: report, result: attacker, losses: {blue-1a: 4}}]}
  then: {turn: 2, asked: {red: null, blue: ConfirmReport}, no_events: [{type: steps.changed}]}

- name: a confirmed report replaces First Strike to pursuit, and the retreat, generals and Prestige follow
  rules: [MR-79, MR-76, MR-77, MR-14]
  options: *no-events
  given:
    centres: {"0510": blue town}
    forces:
      blue-1: {at: "0505", general: [], groups: [2 heavy_infantry], battles: table}
      red-1: {at: "0505", groups: [artillery, behemoth, subterrain, light_cavalry], came_from: "0504", battles: table}
  from: FightBattles
  when:
    - {seat: red, orders: [{type: report, result: attacker, losses: {red-1a: 1, blue-1a: 4, blue-1b: 1}}]}
    - {seat: blue, orders: [{type: confirm}], dice: {general: 2}}
  then:
    no_events: [{type: dice.rolled, $rule: MR-47}, {type: dice.rolled, $rule: MR-49}, {type: dice.rolled, $rule: MR-51}, {type: dice.rolled, $rule: MR-71}, {type: dice.rolled, $rule: MR-75}]
    views:
      umpire:
        standings: {red: {prestige: 21}, blue: {prestige: 20}}
        players:
          red: {forces: {red-1a: {at: "0505", groups: [{steps: 1}]}}}
          blue: {forces: {blue-1: {at: "0506", groups: [{steps: 3}]}}}

- name: after a reported draw the attacker falls back
  rules: [MR-79, MR-74]
  options: *no-events
  given:
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry], battles: table}
      red-1: {at: "0505", groups: [3 heavy_infantry], came_from: "0504", battles: table}
  from: FightBattles
  when:
    - {seat: red, orders: [{type: report, result: draw, losses: {}}]}
    - {seat: blue, orders: [{type: confirm}]}
  then:
    views:
      umpire:
        standings: {red: {prestige: 20}, blue: {prestige: 20}}
        players:
          red: {forces: {red-1a: {at: "0504"}}}
          blue: {forces: {blue-1a: {at: "0505"}}}

- name: losses cannot exceed the steps held, or fall on a group that was not there
  rules: [MR-79]
  options: *no-events
  given:
    forces:
      blue-1: {at: "0505", groups: [{kind: heavy_infantry, steps: 3}], battles: table}
      red-1: {at: "0505", groups: [3 heavy_infantry], came_from: "0504", battles: table}
      blue-2: {at: "0909", groups: [horde]}
  from: FightBattles
  then:
    accepts: {seat: red, orders: [{type: report, result: attacker, losses: {blue-1: 3}}]}
    refuses:
      - {seat: red, orders: [{type: report, result: attacker, losses: {blue-1: 4}}]}
      - {seat: red, orders: [{type: report, result: attacker, losses: {blue-1: -1}}]}
      - {seat: red, orders: [{type: report, result: attacker, losses: {blue-2: 1}}]}

- name: with no report by the deadline, dice decide
  rules: [MR-79]
  options: *no-events
  given:
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry], battles: table}
      red-1: {at: "0505", groups: [3 heavy_infantry], came_from: "0504", battles: table}
  from: FightBattles
  when:
    - {deadline: true}  # one player's
    - {deadline: true}  # and the other's
  then: {turn: 3, events: [{type: battle.rolled}]}

- name: and so they do if the report is not confirmed by the deadline
  rules: [MR-79]
  options: *no-events
  given:
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry], battles: table}
      red-1: {at: "0505", groups: [3 heavy_infantry], came_from: "0504", battles: table}
  from: FightBattles
  when:
    - {seat: red, orders: [{type: report, result: attacker, losses: {blue-1a: 4}}]}
    - {deadline: true, dice: {result: [3, 3]}}
  then:
    views:
      umpire:
        standings: {red: {prestige: 20}, blue: {prestige: 21}}
        players:
          blue: {forces: {blue-1a: {groups: [{steps: 3}]}}}

- name: the umpire can confirm a contested report
  rules: [MR-79, MR-11]
  umpire: true
  options: *no-events
  given:
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry], battles: table}
      red-1: {at: "0505", groups: [3 heavy_infantry], came_from: "0504", battles: table}
  from: FightBattles
  when:
    - {seat: red, orders: [{type: report, result: attacker, losses: {blue-1a: 4}}]}
    - {seat: blue, orders: [{type: contest}]}
    - {seat: umpire, orders: [{type: confirm, reason: I saw it.}]}
  then:
    no_events: [{type: battle.rolled}]
    views:
      umpire:
        standings: {red: {prestige: 21}, blue: {prestige: 20}}
        players:
          blue: {forces: {blue-1a: null}}

- name: supply and Battle Fury come before the wait
  rules: [MR-79, MR-67]
  options: *no-events
  given:
    purses: {red: {ap: 3, mana: 13}, blue: {mana: 0}}
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry], battles: table}
      red-1: {at: "0504", general: [magic_user], groups: [3 heavy_infantry], baggage: [2]}
  when:
    - {seat: red, orders: [{type: move, force: red-1, path: ["0505"]}, {type: cast, caster: red-1, spell: battle_fury, mana: 13}, {type: stance, force: red-1, battles: table}]}
    - {seat: blue, orders: []}
  then:
    asked: {red: ReportBattle}
    views: {red: {players: {red: {purse: {mana: 0}, forces: {red-1: {baggage: [{steps: 1}]}}}}}}

- name: a battle at sea can be fought on a table, and its report sinks only Ships
  rules: [MR-79, MR-93]
  options: *no-events
  given:
    seas: {Strait: ["0301-0512"]}
    purses: {red: {ap: 1}, blue: {ap: 1}}
    forces:
      red-1: {at: "0205", groups: [ship], battles: table}
      blue-1: {at: "0605", groups: [ship], battles: table}
      blue-2: {at: "0605", groups: [2 horde]}
  when:
    - {seat: red, orders: [{type: sail, fleet: red-1, to: "0207", intent: intercept}]}
    - seat: blue
      orders: [{type: sail, fleet: blue-1, to: "0607", cargo: [blue-2a, blue-2b]}]
      dice: {voyage/red: [1, 1], voyage/blue: [1, 1], 1/intercept: 6, 1/evade: 1}
      then: {refuses: {seat: red, orders: [{type: report, result: attacker, losses: {blue-2a: 1}}]}}
    - {seat: red, orders: [{type: report, result: attacker, losses: {blue-1: 1}}]}
    - {seat: blue, orders: [{type: confirm}]}
  then: {views: {blue: {players: {blue: {forces: {$count: 2, blue-1: {at: "0605"}, blue-2a: {at: "0605"}}}}}}}

- name: a bot never fights on a table
  rules: [MR-79]
  bots: [blue]
  options: *no-events
  given:
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry], battles: table}
      red-1: {at: "0505", groups: [3 heavy_infantry], came_from: "0504", battles: table}
  from: FightBattles
  then: {turn: 3, events: [{type: battle.rolled}]}

- name: the last turn waits for its battles
  rules: [MR-79, MR-01]
  options: *no-events
  turn: 24
  given:
    turn: 24
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry], battles: table}
      red-1: {at: "0505", groups: [3 heavy_infantry], came_from: "0504", battles: table}
  from: FightBattles
  when:
    - {seat: blue, orders: [{type: report, result: defender, losses: {}}], then: {winners: []}}
    - {seat: red, orders: [{type: confirm}]}
  then: {winners: [blue]}

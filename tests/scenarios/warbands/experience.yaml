# Spending XP.

- name: EP and XP are separate pools, and only XP outlast the turn
  rules: [WB-09, WB-12, WB-16, WB-20]
  example: 4
  given: {pairings: [[red, blue]], red: {xp: 1}}
  from: FightBattles
  when:
    - {seat: red, orders: [{type: report, result: challenger}]}
    - {seat: blue, orders: [{type: confirm}]}
    - seat: red
      orders: [{type: claim, tile: D2}, {type: buy_trait, trait: decisive}, {type: end_go}]
      then: {views: {public: {players: {red: {ep: 1, general: {xp: 0, traits: {$is: {decisive: null}}}}}}}}
    - {seat: blue, orders: []}
  then:
    turn: 3
    events: [{type: points.lost, player: red, ep: 1, $rule: WB-12}]
    views: {public: {players: {red: {ep: 0}, blue: {ep: 0, general: {xp: 1}}}}}

- name: each stat has its price, and can be raised to its limit and no further
  rules: [WB-20, WB-21]
  given: {red: {xp: 99}}
  from: Conquer
  when:
    - seat: red
      orders:
        - {type: buy_stat, stat: ws}
        - {type: buy_stat, stat: ws}
        - {type: buy_stat, stat: bs}
        - {type: buy_stat, stat: bs}
        - {type: buy_stat, stat: s}
        - {type: buy_stat, stat: t}
        - {type: buy_stat, stat: w}
        - {type: buy_stat, stat: i}
        - {type: buy_stat, stat: i}
        - {type: buy_stat, stat: a}
        - {type: buy_stat, stat: ld}
        - {type: buy_stat, stat: ld}
  then:
    events:
      - {type: stat.raised, stat: ws, xp: 4}
      - {type: stat.raised, stat: bs, xp: 4}
      - {type: stat.raised, stat: s, xp: 8}
      - {type: stat.raised, stat: t, xp: 8}
      - {type: stat.raised, stat: w, xp: 10}
      - {type: stat.raised, stat: i, xp: 4}
      - {type: stat.raised, stat: a, xp: 8}
      - {type: stat.raised, stat: ld, xp: 4}
    views:
      public:
        players: {red: {general: {xp: 33}}}
        warbands: {red: {stats: {ws: 7, bs: 6, s: 5, t: 5, w: 3, i: 7, a: 4, ld: 10}}}
    choices: {red: {$lacks: [{type: buy_stat}]}}
    refuses: {seat: red, orders: [{type: buy_stat, stat: s}], rule: WB-21}

- name: Ld stops at 10, but another stat may pass it
  rules: [WB-21]
  given: {red: {xp: 20, profile: {ld: 9, ws: 10}}}
  from: Conquer
  then:
    accepts: {seat: red, orders: [{type: buy_stat, stat: ld}, {type: buy_stat, stat: ws}]}
    refuses: {seat: red, orders: [{type: buy_stat, stat: ld}, {type: buy_stat, stat: ld}], rule: WB-21, pointer: /orders/1/stat}

- name: an injury frees no increase
  rules: [WB-21]
  given: {red: {xp: 20, increases: [t], injuries: [t]}}
  from: Conquer
  then: {refuses: {seat: red, orders: [{type: buy_stat, stat: t}], rule: WB-21}}

- name: a general buys only what XP cover, and each trait once
  rules: [WB-20]
  given: {red: {xp: 7, ep: 5, traits: [engineer]}}
  from: Conquer
  then:
    accepts: {seat: red, orders: [{type: buy_stat, stat: ws}, {type: buy_trait, trait: jaded, race: Orcs}]}
    refuses:
      - {seat: red, orders: [{type: buy_stat, stat: s}], rule: WB-20}
      - {seat: red, orders: [{type: buy_trait, trait: scouts}], rule: WB-20}
      - {seat: red, orders: [{type: buy_stat, stat: ws}, {type: buy_trait, trait: decisive}], pointer: /orders/1/trait}
      - {seat: red, orders: [{type: buy_trait, trait: engineer}], rule: WB-20}
      - {seat: red, orders: [{type: buy_trait, trait: flying}], rule: WB-20}

- name: Jaded names one race for good, and no other trait names any
  rules: [WB-25]
  given: {red: {xp: 20}}
  from: Conquer
  when: [{seat: red, orders: [{type: buy_trait, trait: jaded, race: Tree Spirits}]}, {seat: red, orders: [{type: buy_stat, stat: i}]}]
  then:
    views: {public: {players: {red: {general: {traits: {jaded: Tree Spirits}}}}}}
    refuses:
      - {seat: red, orders: [{type: buy_trait, trait: jaded, race: Orcs}], rule: WB-20}
      - {seat: red, orders: [{type: buy_trait, trait: stubborn, race: Orcs}], rule: WB-25}

- name: Jaded cannot be bought without a race
  rules: [WB-25]
  given: {red: {xp: 3}}
  from: Conquer
  then:
    choices: {red: [{type: buy_trait, fields: {trait: [jaded], race: {$has: [Orcs]}}}, {type: end_go}]}
    refuses: {seat: red, orders: [{type: buy_trait, trait: jaded}], rule: WB-25, pointer: /orders/0/race}

- name: the prices of the warband traits
  rules: [WB-22, WB-23, WB-24]
  given: {red: {xp: 66}}
  from: Conquer
  when:
    - seat: red
      orders:
        - {type: buy_trait, trait: decisive}
        - {type: buy_trait, trait: strategic}
        - {type: buy_trait, trait: scouts}
        - {type: buy_trait, trait: mobility}
        - {type: buy_trait, trait: presence}
        - {type: buy_trait, trait: luck-of-fate}
        - {type: buy_trait, trait: calm-headed}
        - {type: buy_trait, trait: engineer}
        - {type: buy_trait, trait: accountant}
        - {type: buy_trait, trait: motivated}
  then:
    views: {public: {players: {red: {general: {xp: 0}}}}}
    events:
      - {type: trait.learned, trait: decisive, xp: 4, $rule: WB-22}
      - {type: trait.learned, trait: strategic, xp: 4, $rule: WB-22}
      - {type: trait.learned, trait: scouts, xp: 8, $rule: WB-22}
      - {type: trait.learned, trait: mobility, xp: 12, $rule: WB-22}
      - {type: trait.learned, trait: presence, xp: 10, $rule: WB-22}
      - {type: trait.learned, trait: luck-of-fate, xp: 12, $rule: WB-22}
      - {type: trait.learned, trait: calm-headed, xp: 4, $rule: WB-22}
      - {type: trait.learned, trait: engineer, xp: 4, $rule: WB-22}
      - {type: trait.learned, trait: accountant, xp: 4, $rule: WB-23}
      - {type: trait.learned, trait: motivated, xp: 4, $rule: WB-24}

- name: the prices of the general's own traits
  rules: [WB-25]
  given: {red: {xp: 75}}
  from: Conquer
  when:
    - seat: red
      orders:
        - {type: buy_trait, trait: hard-as-nails}
        - {type: buy_trait, trait: sure-strike}
        - {type: buy_trait, trait: tough-guy}
        - {type: buy_trait, trait: notoriety}
        - {type: buy_trait, trait: kill-rage}
        - {type: buy_trait, trait: killing-blow}
        - {type: buy_trait, trait: always-strikes-first}
        - {type: buy_trait, trait: stubborn}
        - {type: buy_trait, trait: jaded, race: Orcs}
  then:
    views: {public: {players: {red: {general: {xp: 0}}}}}
    events:
      - {type: trait.learned, trait: hard-as-nails, xp: 10, $rule: WB-25}
      - {type: trait.learned, trait: sure-strike, xp: 8, $rule: WB-25}
      - {type: trait.learned, trait: tough-guy, xp: 8, $rule: WB-25}
      - {type: trait.learned, trait: notoriety, xp: 6, $rule: WB-25}
      - {type: trait.learned, trait: kill-rage, xp: 8, $rule: WB-25}
      - {type: trait.learned, trait: killing-blow, xp: 10, $rule: WB-25}
      - {type: trait.learned, trait: always-strikes-first, xp: 12, $rule: WB-25}
      - {type: trait.learned, trait: stubborn, xp: 10, $rule: WB-25}
      - {type: trait.learned, trait: jaded, xp: 3, $rule: WB-25}

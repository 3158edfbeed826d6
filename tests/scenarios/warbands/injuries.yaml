# A fallen general's fate. Blue loses 2 against 7, and falls on a 1; the last rolls are the ones that matter.

- name: a 4 and then a 9 cost a point of WS
  rules: [WB-17, WB-19]
  example: 3
  options: &auto {battles: auto}
  given: &pair {pairings: [[red, blue]]}
  from: FightBattles
  dice: [[3, 4], [1, 1], 6, 1, [2, 2], [4, 5]]
  then: {views: {public: {warbands: {blue: {stats: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 5, a: 3, ld: 8}}}}}}

- name: a 2 kills, and the successor starts afresh while the player keeps all else
  rules: [WB-17, WB-18, WB-16]
  options: *auto
  given:
    pairings: [[red, blue]]
    blue: {profile: {ws: 7}, xp: 9, increases: [ws], injuries: [t], traits: [accountant], gp: 40, upgrades: [tower], mines: [D6]}
  from: FightBattles
  dice: [[3, 4], [1, 1], 6, 1, [1, 1]]
  then:
    events: [{type: points.won, player: blue, xp: 10}, {type: general.died, xp_lost: 10, $to: public}]
    views:
      public:
        owners: {D6: blue}
        players:
          blue: {ep: 1, gp: 40, upgrades: [tower], mines: [D6], general: {xp: 0, increases: [], injuries: [], traits: {}}}
        warbands: {blue: {general: Brunhild II, stats: {ws: 7, t: 4}}}

- name: a successor may buy again what the dead general had
  rules: [WB-18, WB-20, WB-21]
  options: *auto
  given: {pairings: [[red, blue]], blue: {increases: [ws, ws]}}
  from: FightBattles
  dice: [[3, 4], [1, 1], 6, 1, [1, 1]]
  when:
    - {seat: red, orders: []}
    - seat: blue
      orders: []
      dice: {initiative/red: [1, 1], initiative/blue: [6, 6], score/blue: [6, 6], score/red: [1, 1], casualty/blue: 6}
  then: {accepts: {seat: blue, orders: [{type: buy_stat, stat: ws}]}}

- name: a 5 is a full recovery
  rules: [WB-17]
  options: *auto
  given: *pair
  from: FightBattles
  dice: [[3, 4], [1, 1], 6, 1, [2, 3]]
  then:
    no_events: [{type: general.injured}, {type: general.died}]
    views: {public: {players: {blue: {ep: 1, general: {xp: 1, injuries: []}}}}}

- name: an 11 is a full recovery
  rules: [WB-17]
  options: *auto
  given: *pair
  from: FightBattles
  dice: [[3, 4], [1, 1], 6, 1, [5, 6]]
  then:
    no_events: [{type: general.injured}, {type: general.died}]
    views: {public: {players: {blue: {ep: 1, general: {xp: 1, injuries: []}}}}}

- name: a 12 is a full recovery with 1 XP and no EP
  rules: [WB-17]
  options: *auto
  given: *pair
  from: FightBattles
  dice: [[3, 4], [1, 1], 6, 1, [6, 6]]
  then:
    no_events: [{type: general.injured}, {type: general.died}]
    views: {public: {players: {blue: {ep: 1, general: {xp: 2, injuries: []}}}}}

- name: after a 3, an injury roll of 2 lowers W
  rules: [WB-17, WB-19]
  options: *auto
  given: *pair
  from: FightBattles
  dice: [[3, 4], [1, 1], 6, 1, [1, 2], [1, 1]]
  then: {views: {public: {warbands: {blue: {stats: {w: 1}}}}}}

- name: after a 3, an injury roll of 3 lowers T
  rules: [WB-17, WB-19]
  options: *auto
  given: *pair
  from: FightBattles
  dice: [[3, 4], [1, 1], 6, 1, [1, 2], [1, 2]]
  then: {views: {public: {warbands: {blue: {stats: {t: 3}}}}}}

- name: after a 3, an injury roll of 4 lowers T
  rules: [WB-17, WB-19]
  options: *auto
  given: *pair
  from: FightBattles
  dice: [[3, 4], [1, 1], 6, 1, [1, 2], [2, 2]]
  then: {views: {public: {warbands: {blue: {stats: {t: 3}}}}}}

- name: after a 3, an injury roll of 5 lowers BS
  rules: [WB-17, WB-19]
  options: *auto
  given: *pair
  from: FightBattles
  dice: [[3, 4], [1, 1], 6, 1, [1, 2], [2, 3]]
  then: {views: {public: {warbands: {blue: {stats: {bs: 3}}}}}}

- name: after a 3, an injury roll of 6 lowers BS
  rules: [WB-17, WB-19]
  options: *auto
  given: *pair
  from: FightBattles
  dice: [[3, 4], [1, 1], 6, 1, [1, 2], [3, 3]]
  then: {views: {public: {warbands: {blue: {stats: {bs: 3}}}}}}

- name: after a 3, an injury roll of 7 lowers I
  rules: [WB-17, WB-19]
  options: *auto
  given: *pair
  from: FightBattles
  dice: [[3, 4], [1, 1], 6, 1, [1, 2], [3, 4]]
  then: {views: {public: {warbands: {blue: {stats: {i: 4}}}}}}

- name: after a 3, an injury roll of 8 lowers WS
  rules: [WB-17, WB-19]
  options: *auto
  given: *pair
  from: FightBattles
  dice: [[3, 4], [1, 1], 6, 1, [1, 2], [4, 4]]
  then: {views: {public: {warbands: {blue: {stats: {ws: 4}}}}}}

- name: after a 3, an injury roll of 10 lowers S
  rules: [WB-17, WB-19]
  options: *auto
  given: *pair
  from: FightBattles
  dice: [[3, 4], [1, 1], 6, 1, [1, 2], [5, 5]]
  then: {views: {public: {warbands: {blue: {stats: {s: 3}}}}}}

- name: after a 3, an injury roll of 11 lowers S
  rules: [WB-17, WB-19]
  options: *auto
  given: *pair
  from: FightBattles
  dice: [[3, 4], [1, 1], 6, 1, [1, 2], [5, 6]]
  then: {views: {public: {warbands: {blue: {stats: {s: 3}}}}}}

- name: after a 3, an injury roll of 12 lowers A
  rules: [WB-17, WB-19]
  options: *auto
  given: *pair
  from: FightBattles
  dice: [[3, 4], [1, 1], 6, 1, [1, 2], [6, 6]]
  then: {views: {public: {warbands: {blue: {stats: {a: 2}}}}}}

- name: injuries add up
  rules: [WB-19]
  options: *auto
  given: {pairings: [[red, blue]], blue: {injuries: [t]}}
  from: FightBattles
  dice: [[3, 4], [1, 1], 6, 1, [1, 2], [1, 2]]
  then: {views: {public: {warbands: {blue: {stats: {t: 2}, edge: {injuries: 2}}}}}}

- name: an injury to a stat of 1 is not recorded
  rules: [WB-19]
  options: *auto
  given: {pairings: [[red, blue]], blue: {injuries: [w]}}
  from: FightBattles
  dice: [[3, 4], [1, 1], 6, 1, [1, 2], [1, 1]]
  then: {views: {public: {players: {blue: {general: {injuries: [w]}}}, warbands: {blue: {stats: {w: 1}}}}}}

- name: a stat of 1 that was raised again can be injured again
  rules: [WB-19]
  options: *auto
  given: {pairings: [[red, blue]], blue: {injuries: [w], increases: [w]}}
  from: FightBattles
  dice: [[3, 4], [1, 1], 6, 1, [1, 2], [1, 1]]
  then: {views: {public: {players: {blue: {general: {injuries: [w, w]}}}}}}

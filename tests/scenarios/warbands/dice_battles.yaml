# Battles decided by dice. The rolls are the two scores, the two generals' D6, and then any recovery.

- name: edge turns a lead of 4 into a crushing win, and a 2 fells only the loser's general
  rules: [WB-07, WB-06]
  example: 2
  options: &auto {battles: auto}
  given: {pairings: [[red, blue]], red: {increases: [ws, bs, i]}}
  from: FightBattles
  dice: [[4, 5], [2, 3], 2, 2, [3, 4]]
  then:
    events:
      - {type: warband.scored, player: red, roll: 9, score: 10, $to: public}
      - {type: warband.scored, player: blue, score: 5}
      - {type: battle.fought, winner: red, crushing: true, fallen: [blue], $to: public}
    views: {public: {players: {red: {ep: 5, general: {xp: 5}, beat: blue}, blue: {ep: 1, general: {xp: 1}, beat: null}}}}

- name: a lead of 4 is a plain win, and a loser's general stands on a 3
  rules: [WB-07, WB-06, WB-16]
  options: *auto
  given: {pairings: [[blue, red]], red: {xp: 7}}
  from: FightBattles
  dice: [[2, 3], [4, 5], 3, 2]
  then:
    events: [{type: battle.fought, winner: red, crushing: false, fallen: []}]
    views: {public: {players: {red: {ep: 3, general: {xp: 10}}, blue: {ep: 1}}}}

- name: a lead of 1 wins, and the winner's general falls on a 1
  rules: [WB-07, WB-17]
  options: *auto
  given: &pair {pairings: [[red, blue]]}
  from: FightBattles
  dice: [[3, 4], [3, 3], 1, 6, [3, 4]]
  then: {events: [{type: battle.fought, winner: red, fallen: [red]}, {type: general.survived, player: red}]}

- name: equal scores draw, and then a general falls only on a 1
  rules: [WB-07, WB-06]
  options: *auto
  given: *pair
  from: FightBattles
  dice: [[3, 4], [1, 6], 2, 1, [3, 4]]
  then:
    events: [{type: battle.fought, winner: null, crushing: false, fallen: [blue]}]
    views: {public: {players: {red: {ep: 2, beat: null}, blue: {ep: 2, beat: null}}}}

- name: edge counts upgrades, increases and battle traits, less injuries, from 0 to 3
  rules: [WB-07]
  players: [a, b, c, d, e, f]
  given:
    a: {upgrades: [special-barracks, special-barracks], traits: [accountant, motivated]}
    b: {upgrades: [special-barracks, special-barracks], traits: ["jaded:Orcs"]}
    c: {increases: [ws, ws, bs], traits: [scouts, stubborn], upgrades: [tower], injuries: [t]}
    d: {increases: [ws, ws, bs], traits: [scouts, stubborn], upgrades: [tower]}
    e: {increases: [ws, ws, bs, bs, s, t, w, i, i, a, ld, ld]}
    f: {injuries: [ws, ws, bs, s]}
  then:
    views:
      public:
        warbands:
          a: {edge: {bonus: 0}}
          b: {edge: {bonus: 1}}
          c: {edge: {bonus: 1}}
          d: {edge: {bonus: 2}}
          e: {edge: {bonus: 3}}
          f: {edge: {bonus: 0}}

- name: a club's tables decide the dice and the awards
  rules: [WB-06, WB-07]
  options:
    battles: auto
    auto_table: {dice: 1, crushing_lead: 2, assets_per_edge: 1, most_edge: 1, loser_falls_on: 0, other_falls_on: 0}
    ep_awards: {crushing_win: 9, win: 4, draw: 2, bye: 1, loss: 0}
  given: {pairings: [[red, blue]], red: {upgrades: [tower, armory]}}
  from: FightBattles
  dice: [4, 3, 1, 1]
  then:
    events: [{type: warband.scored, score: 5}, {type: battle.fought, crushing: true, fallen: []}]
    views: {public: {players: {red: {ep: 9}, blue: {ep: 0}}}}

- name: a bot's battle goes to the dice while people fight theirs on a table
  rules: [WB-07]
  players: [a, b, c, d]
  bots: [d]
  given: {pairings: [[a, b], [c, d]]}
  from: FightBattles
  then:
    events: [{type: battle.decided, battle: turn-2/battle/c-v-d, how: dice}]
    asked: {a: ReportBattle, b: ReportBattle, c: null, d: null}

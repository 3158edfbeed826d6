# Battles by dice, Capitol armies and the fall of Primaries.
# A list of dice runs: the roll-off if several attack, then each battle's attacker, defender and Gift.

- name: a winning defender destroys the attacker, takes its staging territory and gains a Gift
  rules: [HA-13, HA-14, HA-19, HA-21, HA-29]
  example: 4
  players: &three [red, blue, green]
  given: &meeting {owners: {red: [D1], blue: [E2]}, armies: {red-1: D1, blue-1: E2}}
  when:
    - &attack {seat: red, orders: [{type: march, army: red-1, target: E2}]}
    - {until: ChooseGift, dice: [2, 4]}
    - {seat: blue, orders: [{type: gift, recipient: blue-1-c2}], dice: [3]}
  then:
    events: [{type: army.scored, player: red, score: 8}, {type: army.scored, player: blue, score: 10}]
    views:
      blue:
        territories: {D1: {owner: blue}, E2: {owner: blue}}
        armies: {red-1: null, blue-1: {at: D1}}
        strengths: {blue-1: 1500}
        secrets: {blue: {rosters: {blue-1: {commanders: [{gift: null}, {gift: Steady}, {gift: null}]}}}}
      red: {secrets: {red: {rosters: {}}}}

- name: a tie is rolled again, and a winning attacker moves into the target
  rules: [HA-14, HA-29]
  players: *three
  given: *meeting
  when: [*attack, {until: ChooseGift, dice: [3, 3, 5, 4]}]
  then: {views: {public: {territories: {D1: {owner: red}, E2: {owner: red}}, armies: {red-1: {at: E2}, blue-1: null}}}}

- name: points are rounded down, and Gifts add 3 at most
  rules: [HA-07, HA-29]
  players: *three
  given:
    owners: {red: [D1], blue: [E2]}
    armies: {red-1: {at: D1, gifts: [c1, c2, c3, u1]}, blue-1: {at: E2, penalty: 350, gifts: [u2, u3]}}
  when: [*attack, {until: ChooseGift, dice: [1, 5]}]
  then:
    events:
      - {type: army.scored, player: red, for_points: 6, for_gifts: 3, score: 10}
      - {type: army.scored, player: blue, points: 1150, for_points: 4, for_gifts: 2, score: 11}
      - {type: battle.won, winner: blue}

- name: a club's own tables decide the battle and the Gift
  rules: [HA-21, HA-29]
  players: *three
  options:
    auto_table: {die: 10, points_per_bonus: 500, gift_bonus: 2, most_gift_bonus: 4, stf_margin: 9}
    gift_table: ["Lucky: reroll one die <a game>", Dour]
  given: {owners: {red: [D1], blue: [E2]}, armies: {red-1: {at: D1, gifts: [c1]}, blue-1: E2}}
  when: [*attack, {until: summer declarations, dice: [10, 9, 1]}]
  then:
    events:
      - {type: army.scored, score: 15}
      - {type: army.scored, score: 12}
      - {type: dice.rolled, sides: 2}
      - {type: gift.given, recipient: red-1-c2, gift: "Lucky: reroll one die <a game>"}

- name: a winning defender takes even a Primary, with no further battle, and drives out the army there
  rules: [HA-14, HA-15]
  players: *three
  given: {owners: {blue: [D1]}, armies: {red-1: B1, red-2: B1, blue-1: D1}}
  when:
    - {seat: red, orders: [{type: march, army: red-1, target: D1}]}
    - {until: ChooseGift, dice: [1, 2]}
  then:
    no_events: [{type: capitol.raised}]
    views: {public: {territories: {B1: {owner: blue}}, armies: {blue-1: {at: B1}, red-2: {at: A1}}}}

- name: the nearest territory may lie over the sea, and beyond a rival's land
  rules: [HA-02, HA-14]
  players: *three
  given: {owners: {red: [D1], blue: [F1, D3], green: [F3]}, armies: {red-1: D1, blue-1: F1, blue-2: F1}}
  when:
    - {seat: red, orders: [{type: march, army: red-1, target: F1}]}
    - {until: ChooseGift, dice: [2, 1]}
  then: {events: [{type: army.displaced, army: blue-2, territory: D3}]}

- name: an army with nowhere to go disbands
  rules: [HA-14]
  players: *three
  given: {owners: {red: [D1], blue: [E2], neutral: [A2, B2, C2]}, armies: {red-1: D1, blue-1: E2, blue-2: E2}}
  when: [*attack, {until: ChooseGift, dice: [2, 1]}]
  then: {events: [{type: army.lost, army: blue-2, cause: landless}]}

- name: a new Capitol army wins the attacker's territory, and leaves it empty
  rules: [HA-15, HA-16]
  example: 5
  players: *three
  given: {owners: {red: [E2]}, armies: {red-1: E2}}
  when:
    - &storm {seat: red, orders: [{type: march, army: red-1, target: C2}]}
    - {until: summer declarations, dice: [1, 3, 6]}
  then:
    events:
      - {type: capitol.raised, player: blue, $to: public}
      - {type: army.scored, player: blue, points: 1500, score: 9}
      - {type: territory.taken, territory: E2, enters: false, $rule: HA-16}
      - {type: gift.given, recipient: blue-capitol-c1, gift: Inspiring}
    views: {public: {territories: {E2: {owner: blue}}, armies: {$count: 1, blue-capitol: {at: null}}, realms: {blue: {capitol: raised}}}}

- name: a Capitol army fights in place of the field army there, and is raised only once
  rules: [HA-15]
  players: *three
  given: {owners: {red: [E2]}, armies: {red-1: E2, blue-1: C2, blue-capitol: {gifts: [c1]}}}
  when: [*storm, {until: ChooseGift, dice: [1, 1]}]
  then:
    events: [{type: battle.joined, defending_army: blue-capitol}, {type: battle.won, winner: blue}]
    no_events: [{type: capitol.raised}]
    views: {public: {armies: {blue-1: {at: C2, fought: false}}}}

- name: an attack that is called off raises no Capitol army
  rules: [HA-10, HA-15]
  players: *three
  given: {owners: {red: [E2], blue: [D2]}, armies: {red-1: E2, blue-1: D2}}
  when:
    - *storm
    - {seat: blue, orders: [{type: march, army: blue-1, target: E2}]}
    - {seat: green}
    - {seat: red, orders: [{type: defend, army: red-1}]}
    - {until: ChooseGift}
  then: {views: {public: {realms: {blue: {capitol: unraised}, red: {capitol: unraised}}}}}

- name: once the Capitol army is lost an empty Primary falls without a fight
  rules: [HA-15]
  players: *three
  given: {owners: {red: [E2]}, armies: {red-1: E2}, capitols: {blue: lost}}
  when: [*storm, {until: summer declarations}]
  then: {events: [{type: territory.taken, territory: C2}], no_events: [{type: battle.joined}]}

- name: a Primary in a rival's hands has no Capitol army to guard it
  rules: [HA-15]
  players: *three
  given: {owners: {red: [E2], green: [C2]}, armies: {red-1: E2}}
  when: [*storm, {until: summer declarations}]
  then: {events: [{type: territory.taken, territory: C2, loser: green}], no_events: [{type: capitol.raised}]}

- name: a Capitol army takes no orders, and neither gives nor receives a unit
  rules: [HA-16]
  players: *three
  given: {armies: {red-1: {at: A1, gifts: [u1]}, red-capitol: {gifts: [u1]}}}
  then:
    choices: {red: {$lacks: [{type: transfer}, {fields: {army: [red-capitol]}}]}}
    refuses:
      - {seat: red, orders: [{type: march, army: red-capitol, path: [B1], target: D1}], rule: HA-16}
      - {seat: red, orders: [{type: transfer, unit: red-capitol-u1, to_army: red-1}], rule: HA-16}
      - {seat: red, orders: [{type: transfer, unit: red-1-u1, to_army: red-capitol}], rule: HA-16}

- name: when the Capitol army falls the nearest army is recalled, drops its attack, and is free next season
  rules: [HA-11, HA-17]
  players: *three
  given: {owners: {red: [E2], blue: [D2, F2, F3, D3]}, armies: {red-1: E2, blue-1: F2, blue-2: D2}}
  when:
    - *storm
    - {seat: blue, orders: [{type: march, army: blue-2, target: E3}]}
    - {until: summer declarations, dice: [6, 1, 2, 1]}
  then:
    events:
      - {type: army.lost, army: blue-capitol}
      - {type: army.recalled, army: blue-2, territory: B2, steps: 1}
      - {type: attack.voided, army: blue-2, why: recalled}
    views: {public: {realms: {blue: {capitol: lost}}, armies: {blue-1: {at: F2}, blue-2: {at: B2, recalled: false}}}}
    accepts: {seat: blue, orders: [{type: march, army: blue-2, path: [D2], target: E3}]}

- name: the recall follows displacement, goes to the oldest of equals, and guards the other Primary too
  rules: [HA-12, HA-17]
  players: *three
  given: {owners: {red: [E2], green: [D2]}, armies: {red-1: E2, green-1: D2, blue-1: C2, blue-2: A2}}
  when:
    - *storm
    - {seat: green, orders: [{type: march, army: green-1, target: B2}]}
    - {until: summer declarations, dice: [6, 1, 2, 1, 1, 1, 2]}
  then:
    events:
      - {type: army.displaced, army: blue-1, territory: A2}
      - {type: army.recalled, army: blue-1, territory: A2, steps: 0}
      - {type: battle.joined, territory: B2, defending_army: blue-1}
      - {type: territory.taken, player: blue, territory: D2}

- name: next season a recalled army guards only where it stands
  rules: [HA-17]
  players: *three
  given: {owners: {red: [E2], blue: [D2]}, armies: {red-1: E2, blue-1: D2}}
  when:
    - *storm
    - {until: summer declarations, dice: [2, 1], then: {events: [{type: army.recalled, territory: B2}]}}
    - {seat: red, orders: [{type: march, army: red-1, target: A2}]}
    - {until: autumn declarations, then: {events: [{type: territory.taken, territory: A2}], no_events: [{type: battle.joined}]}}

- name: with no Primary left nobody is recalled, and three territories that touch are nominated
  rules: [HA-17, HA-18]
  players: *three
  given: {owners: {red: [E2, A2, B2], blue: [D2, D3, E3, F3]}, armies: {red-1: E2, blue-1: D2}}
  when:
    - *storm
    - until: Nomination
      dice: [2, 1]
      then:
        no_events: [{type: army.recalled}]
        choices: {blue: [{fields: {territories: [[D3, E3, F3]]}}]}
        refuses:
          - {seat: blue, orders: [], rule: HA-18}
          - {seat: blue, orders: [{type: nominate, territories: [D2, E3, F3]}], rule: HA-18}
          - {seat: blue, orders: [{type: nominate, territories: [D3, E3]}], rule: HA-18}
          - {seat: blue, orders: [{type: nominate, territories: [D3, E3, F3, F3]}], rule: HA-18}
          - {seat: blue, orders: [{type: nominate, territories: [D3, E3, C3]}], pointer: /orders/0/territories/2}
    - {seat: blue, orders: [{type: nominate, territories: [F3, D3, E3]}]}
  then: {views: {public: {realms: {blue: {primaries: [D3, E3, F3], capitol: lost}}}}}

- name: a chain will do if no three touch, and an unraised Capitol army is lost
  rules: [HA-18]
  players: *three
  given: {owners: {red: [A2, B2, C2], blue: [E2, F2, F3, D3]}, armies: {red-1: C2}}
  when:
    - until: Nomination
      then: {choices: {blue: [{fields: {territories: [[D3, F2, F3]]}}, {fields: {territories: [[E2, F2, F3]]}}]}}
    - {seat: blue, orders: [{type: nominate, territories: [E2, F2, F3]}]}
    - {seat: red, orders: [{type: march, army: red-1, target: E2}]}
    - {until: autumn declarations}
  then: {events: [{type: territory.taken, territory: E2}], no_events: [{type: capitol.raised}]}

- name: a missing nomination takes the first by name, and a raised Capitol army is lost
  rules: [HA-18]
  players: *three
  given: {owners: {red: [A2, B2, C2], blue: [E2, F2, F3, D3]}, armies: {blue-capitol: {}}}
  when: [{until: summer declarations}]
  then: {views: {public: {armies: {}, realms: {blue: {primaries: [D3, F2, F3], capitol: lost}}}}}

- name: a chain that needs a pass does not count, so the player is out
  rules: [HA-18]
  players: [red, blue, green, yellow]
  given:
    owners: {red: [A3, B3, C3], green: [B1, D1, C2]}
    armies: {green-1: D1, green-capitol: {}}
    passes: {green: [[M1, D1, C2]]}
  when: [{until: summer declarations}]
  then:
    events: [{type: player.eliminated, player: green, lands: [B1, C2, D1]}]
    views: {public: {in_play: [red, blue, yellow], armies: {}, territories: {D1: {owner: null}}}}
    asked: {green: null}
    winners: []

- name: one Primary is enough to stay in, and nominated ones can be replaced in their turn
  rules: [HA-18]
  players: *three
  given: {owners: {neutral: [A1, B1]}, primaries: {blue: [D2, E2, F2]}, capitols: {blue: lost}}
  when: [{until: summer declarations}]
  then:
    events: [{type: primaries.nominated, player: blue, primaries: [A2, B2, C2]}]
    no_events: [{type: player.eliminated}]
    views: {public: {realms: {blue: {capitol: lost}}}}

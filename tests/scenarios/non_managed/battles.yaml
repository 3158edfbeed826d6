# Meeting the enemy, battles by dice, and retreats (NM-30 to NM-33).
# A position that already has both sides in a territory stands for Red having just marched in.

- name: travel stops in the first territory with enemies on the ground
  rules: [NM-30]
  given: {troops: {red-1: {at: A1, models: [griffon]}, blue-1: {at: A3, models: [scout]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3, B3]}]}]
  then:
    no_events: [{type: battle.joined}]
    views: {red: {players: {red: {troops: {red-1: {at: A3}}}}, territories: {B3: {kind: null}}}}
    asked: {red: Activation}

- name: a flag and an outpost stop nobody
  rules: [NM-30]
  given: {flags: {A2: blue}, outposts: {A2: blue}, troops: {red-1: {at: A1, models: [scout]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}, {type: end_activation}]}]
  then:
    no_events: [{type: battle.joined}]
    views: {red: {players: {red: {troops: {red-1: {at: A3}}}}, territories: {A2: {flag: blue, outpost: blue}}}}

- name: a troop that faces a battle can take no action
  rules: [NM-30]
  given: {troops: {red-1: {at: B2, models: [captain, 4 spearman]}, blue-1: {at: B2, models: [scout]}}}
  from: FirstActions
  then:
    refuses:
      - {seat: red, orders: [{type: travel, troop: red-1, path: [A2]}], rule: NM-30}
      - {seat: red, orders: [{type: plunder, troop: red-1}], rule: NM-30}
      - {seat: red, orders: [{type: build, troop: red-1, item: road}], rule: NM-30}
      - {seat: red, orders: [{type: recon, troop: red-1, targets: [A2]}], rule: NM-30}
      - {seat: red, orders: [{type: reorganise, troop: red-1, models: [red-m2]}], rule: NM-30}

- name: several troops gather, and both sides fight with all that they have there
  rules: [NM-30, NM-33]
  given:
    troops:
      red-1: {at: A2, models: [griffon]}
      red-2: {at: B1, models: [scout]}
      red-3: {at: A1, models: [warlord]}
      blue-1: {at: B2, models: [captain]}
      blue-2: {at: B2, models: [wraith]}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: travel, troop: red-1, path: [B2]}]}
    - {seat: red, orders: [{type: travel, troop: red-2, path: [B2]}], then: {no_events: [{type: battle.joined}]}}
    - {seat: red, orders: [{type: end_activation}]}
  then:
    events:
      - type: battle.briefed
        brief: {sides: [{role: attacker, seats: [red], points: 130}, {role: defender, seats: [blue], points: 110}]}
        $to: [red, blue]

- name: battles are fought in name order, not in the order of arrival
  rules: [NM-30]
  given:
    troops:
      red-1: {at: C1, models: [scout]}
      red-2: {at: A2, models: [scout]}
      blue-1: {at: C2, models: [scout]}
      blue-2: {at: A3, models: [scout]}
  from: FirstActions
  when:
    - seat: red
      orders: [{type: travel, troop: red-1, path: [C2]}, {type: travel, troop: red-2, path: [A3]}, {type: end_activation}]
  then: {events: [{type: battle.won, territory: A3}, {type: battle.won, territory: C2}]}

- name: the active player is the attacker, whatever the seat order
  rules: [NM-30, NM-33]
  given: {initiative: [blue, red], troops: {red-1: {at: B2, models: [scout]}, blue-1: {at: C2, models: [scout]}}}
  from: FirstActions
  when: [{seat: blue, orders: [{type: travel, troop: blue-1, path: [B2]}, {type: end_activation}], dice: [3, 2]}]
  then:
    events:
      - {type: battle.joined, territory: B2, attacker: blue, defender: red}
      - {type: army.scored, player: blue, roll: 3}
      - {type: battle.won, winner: blue}

- name: the winner stays, and takes neither flag nor outpost
  rules: [NM-31]
  given:
    flags: {B2: blue}
    outposts: {B2: blue}
    troops: {red-1: {at: B2, models: [captain, 4 spearman]}, blue-1: {at: B2, models: [scout]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: {battle/B2/red: 6, battle/B2/blue: 1}}]
  then:
    events: [{type: battle.won, territory: B2, winner: red, loser: blue, $to: public, $rule: NM-31}]
    views:
      public: {territories: {B2: {flag: blue, outpost: blue}}, presence: {B2: {ground: [red]}}}
      blue: {players: {blue: {troops: {}, reserve: []}}}

- name: survivors keep their actions, so the loser moves on and the winner claims
  rules: [NM-31]
  given:
    flags: {B2: blue, C3: blue}
    troops: {red-1: {at: A2, models: [captain, 5 spearman]}, blue-1: {at: B2, models: [captain, 3 spearman]}}
  from: FirstActions
  when:
    - seat: red
      orders: [{type: travel, troop: red-1, path: [B2]}, {type: end_activation}]
      dice: {battle/B2/red: 6, battle/B2/blue: 1}
    - {seat: blue, orders: [{type: travel, troop: blue-1, path: [C3]}, {type: end_activation}]}
    - {seat: blue, orders: [{type: end_activation}]}
    - {seat: red, orders: [{type: claim, troop: red-1}]}
  then: {views: {public: {territories: {B2: {flag: red}}, presence: {C3: {ground: [blue]}}}}}

- name: 140 points beat 104 by 5 to 4, and the loser falls back to the first of two equal neighbours
  rules: [NM-32, NM-33]
  example: 7
  given:
    flags: {C3: blue}
    troops: {red-1: {at: A2, models: [captain, 5 spearman]}, blue-1: {at: B2, models: [captain, 3 spearman]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [B2]}, {type: end_activation}], dice: [4, 3]}]
  then:
    events:
      - {type: dice.rolled, sides: 6, faces: [4], $to: [red, blue]}
      - {type: army.scored, player: red, score: 5, $to: [red, blue], $rule: NM-33}
      - {type: army.scored, player: blue, score: 4, $to: [red, blue]}
      - {type: battle.won, winner: red}
      - {type: troops.retreated, player: blue, territory: B3, $rule: NM-32}
    views:
      red: {players: {red: {troops: {red-1: {at: B2, models: {$count: 5, $has: [{kind: captain}]}}}}}}
      blue:
        players: {blue: {troops: {blue-1: {at: B3, models: [{kind: captain}, {kind: spearman}]}}}}
        readiness: {blue-1: {status: undermanned}}

- name: all the survivors retreat together and for nothing, to the nearest flag
  rules: [NM-32]
  given:
    flags: {A1: blue, C2: blue}
    tokens: {blue: {supply: 0}}
    troops:
      red-1: {at: B2, models: [scout]}
      blue-1: {at: B2, models: [captain, 2 spearman]}
      blue-2: {at: B2, models: [wurm]}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: {battle/B2/red: 6, battle/B2/blue: 1}}]
  then: {views: {blue: {players: {blue: {tokens: {supply: 0}, troops: {blue-1: {at: C2}, blue-2: {at: C2}}}}}}}

- name: a beaten attacker retreats toward its flag, not the way it came
  rules: [NM-32]
  given:
    flags: {C1: red}
    troops: {red-1: {at: A2, models: [captain, spearman]}, blue-1: {at: B2, models: [scout]}}
  from: FirstActions
  when:
    - seat: red
      orders: [{type: travel, troop: red-1, path: [B2]}, {type: end_activation}]
      dice: {battle/B2/red: 1, battle/B2/blue: 6}
  then: {views: {public: {presence: {$is: {B2: {ground: [blue], aloft: []}, C1: {ground: [red], aloft: []}}}}}}

- name: a retreat avoids any rival on the ground, but not a rival's flag or friendly troops
  rules: [NM-32]
  players: [red, blue, green]
  options: {map: 9}
  given:
    flags: {C3: blue, C2: red}
    troops:
      red-1: {at: B2, models: [scout]}
      blue-1: {at: B2, models: [captain, spearman]}
      blue-2: {at: C2, models: [scout]}
      green-1: {at: B3, models: [scout]}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: {battle/B2/red: 6, battle/B2/blue: 1}}]
  then: {events: [{type: troops.retreated, player: blue, territory: C2}]}

- name: a flag on the battlefield is left out of the reckoning
  rules: [NM-32]
  given:
    flags: {B2: blue, C3: blue}
    troops: {red-1: {at: B2, models: [scout]}, blue-1: {at: B2, models: [captain, spearman]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: {battle/B2/red: 6, battle/B2/blue: 1}}]
  then: {events: [{type: troops.retreated, player: blue, territory: B3}]}

- name: with no flag, the retreat goes to the first free neighbour by name, and an outpost does not draw it
  rules: [NM-32]
  given:
    outposts: {C2: blue}
    troops:
      red-1: {at: B2, models: [scout]}
      red-2: {at: A2, models: [scout]}
      blue-1: {at: B2, models: [captain, spearman]}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: {battle/B2/red: 6, battle/B2/blue: 1}}]
  then: {events: [{type: troops.retreated, player: blue, territory: A3}]}

- name: survivors with nowhere to go are destroyed
  rules: [NM-32]
  given:
    flags: {A2: blue}
    troops:
      red-1: {at: A1, models: [scout]}
      red-2: {at: A2, models: [scout]}
      red-3: {at: B1, models: [scout]}
      blue-1: {at: A1, models: [captain, 3 spearman]}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: {battle/A1/red: 6, battle/A1/blue: 1}}]
  then:
    no_events: [{type: troops.retreated}]
    views: {blue: {players: {blue: {troops: {}}}, presence: {A1: {ground: [red]}}}}

- name: the defender wins a tie
  rules: [NM-33]
  given: {troops: {red-1: {at: B2, models: [captain, 3 spearman]}, blue-1: {at: B2, models: [scout]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: {battle/B2/red: 3, battle/B2/blue: 4}}]
  then: {events: [{type: army.scored, score: 4}, {type: army.scored, score: 4}, {type: battle.won, winner: blue}]}

- name: 100 points add 1, and 98 add nothing
  rules: [NM-33]
  given: {troops: {red-1: {at: B2, models: [marshal, rider]}, blue-1: {at: B2, models: [knight, spearman]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [3, 3]}]
  then: {events: [{type: army.scored, player: red, score: 4}, {type: army.scored, player: blue, score: 3}]}

- name: equipment counts toward the score, and every full 100 points adds 1
  rules: [NM-33]
  given:
    troops:
      red-1: {at: B2, models: [{kind: griffon, equipment: [magic-weapon]}]}
      blue-1: {at: B2, models: [warlord, 5 rider]}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [1, 1]}]
  then: {events: [{type: army.scored, player: red, score: 2}, {type: army.scored, player: blue, score: 4}]}

- name: a loser of 5 models loses 3, and a winner of 7 loses 1
  rules: [NM-33]
  given: {troops: {red-1: {at: B2, models: [captain, 6 spearman]}, blue-1: {at: B2, models: [captain, 4 spearman]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [6, 1]}]
  then:
    events: [{type: losses.taken, player: blue, dead: {$count: 3}, $to: [red, blue]}]
    views:
      red: {players: {red: {troops: {red-1: {models: {$count: 6}}}}}}
      blue: {players: {blue: {troops: {blue-1: {models: {$count: 2}}}}}}

- name: a winner of 3 models loses none, and a loser of 1 loses it
  rules: [NM-33]
  given: {troops: {red-1: {at: B2, models: [knight, 2 rider]}, blue-1: {at: B2, models: [warlord]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [6, 1]}]
  then:
    views: {red: {players: {red: {troops: {red-1: {models: {$count: 3}}}}}}, blue: {players: {blue: {troops: {}}}}}

- name: the cheapest die first, and a Spearman with a magic weapon outlives a Rider
  rules: [NM-33]
  given:
    troops:
      red-1: {at: B2, models: [scout]}
      blue-1: {at: B2, models: [captain, {kind: spearman, equipment: [magic-weapon]}, rider, spearman]}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [6, 1]}]
  then: {views: {blue: {players: {blue: {troops: {blue-1: {models: [{id: blue-m1}, {id: blue-m2}]}}}}}}}

- name: among models of one kind, the lowest id dies, and 9 is lower than 10
  rules: [NM-33]
  given:
    troops:
      red-1: {at: B2, models: [scout]}
      blue-1: {at: C3, models: [captain, 7 spearman]}
      blue-2: {at: B2, models: [2 spearman]}  # blue-m9, blue-m10
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [6, 1]}]
  then: {views: {blue: {players: {blue: {troops: {blue-2: {models: [{id: blue-m10}]}}}}}}}

- name: among models of one price and different kinds, the lowest id dies
  rules: [NM-33]
  given:
    troops:
      red-1: {at: B2, models: [scout]}
      blue-1: {at: B2, models: [wraith]}  # blue-m1, 60 points
      blue-2: {at: B2, models: [mage]}    # blue-m2, 60 points
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [6, 1]}]
  then: {views: {blue: {players: {blue: {troops: {blue-1: null, blue-2: {models: [{kind: mage}]}}}}}}}

- name: an organiser can replace the battle table
  rules: [NM-33]
  options: {auto_table: {die: 10, points_per_bonus: 50, loser_loses_percent: 100, winner_loses_percent: 0}}
  given: {troops: {red-1: {at: B2, models: [captain, 3 spearman]}, blue-1: {at: B2, models: [3 spearman]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [9, 9]}]
  then:
    events: [{type: army.scored, player: red, score: 11}, {type: army.scored, player: blue, score: 10}]
    views: {red: {players: {red: {troops: {red-1: {models: {$count: 4}}}}}}, blue: {players: {blue: {troops: {}}}}}

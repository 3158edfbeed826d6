# The roster, and what makes a troop (NM-06 to NM-09).

- name: each model has the points and the Move of the roster
  rules: [NM-06, NM-17]
  given:
    troops:
      red-1: {at: A1, models: [warlord]}
      red-2: {at: A1, models: [captain]}
      red-3: {at: A1, models: [marshal]}
      red-4: {at: A1, models: [knight]}
      red-5: {at: A1, models: [knight, spearman]}
      red-6: {at: A1, models: [knight, rider]}
      red-7: {at: A1, models: [knight, mage]}
      red-8: {at: A1, models: [scout]}
      red-9: {at: A1, models: [griffon]}
      red-10: {at: A1, models: [wurm]}
      red-11: {at: A1, models: [wraith]}
      red-12: {at: A1, models: [{kind: scout, equipment: [magic-weapon]}]}
  then:
    views:
      red:
        readiness:
          red-1: {points: 150, movement: 1}
          red-2: {points: 50, movement: 1}
          red-3: {points: 70, movement: 1}
          red-4: {points: 80, movement: 2}
          red-5: {points: 98, movement: 1}
          red-6: {points: 110, movement: 2}
          red-7: {points: 140, movement: 1}
          red-8: {points: 40, movement: 2, status: solo}
          red-9: {points: 90, movement: 3, status: solo}
          red-10: {points: 70, movement: 1, status: solo}
          red-11: {points: 60, movement: 2, status: solo}
          red-12: {points: 55}

- name: each leader is legal with its fewest soldiers, and undermanned with one less
  rules: [NM-06, NM-07, NM-08]
  given:
    troops:
      red-1: {at: A1, models: [warlord, 4 spearman]}
      red-2: {at: A1, models: [warlord, 3 spearman]}
      red-3: {at: A1, models: [captain, 3 spearman]}
      red-4: {at: A1, models: [captain, 2 spearman]}
      red-5: {at: A1, models: [marshal, 3 spearman]}
      red-6: {at: A1, models: [marshal, 2 spearman]}
      red-7: {at: A1, models: [knight, rider, spearman]}
      red-8: {at: A1, models: [knight, rider]}
  then:
    views:
      red:
        readiness:
          red-1: {status: legal}
          red-2: {status: undermanned}
          red-3: {status: legal}
          red-4: {status: undermanned}
          red-5: {status: legal}
          red-6: {status: undermanned}
          red-7: {status: legal}
          red-8: {status: undermanned}

- name: each leader can be filled to its maximum, and no further
  rules: [NM-06, NM-24]
  given:
    troops:
      red-1: {at: A1, models: [spearman, rider]}
      red-2: {at: A1, models: [warlord, 9 spearman]}
      red-3: {at: A1, models: [captain, 7 spearman]}
      red-4: {at: A1, models: [marshal, 7 spearman]}
      red-5: {at: A1, models: [knight, 5 rider]}
  from: FirstActions
  then:
    accepts:
      - {seat: red, orders: [{type: add, troop: red-2, models: [red-m1]}]}
      - {seat: red, orders: [{type: add, troop: red-3, models: [red-m2]}]}
      - {seat: red, orders: [{type: add, troop: red-4, models: [red-m1]}]}
      - {seat: red, orders: [{type: add, troop: red-5, models: [red-m1]}]}
    refuses:
      - {seat: red, orders: [{type: add, troop: red-2, models: [red-m1, red-m2]}]}
      - {seat: red, orders: [{type: add, troop: red-3, models: [red-m1, red-m2]}]}
      - {seat: red, orders: [{type: add, troop: red-4, models: [red-m1, red-m2]}]}
      - {seat: red, orders: [{type: add, troop: red-5, models: [red-m1, red-m2]}]}

- name: a full troop still has room for one elite, but not for two
  rules: [NM-06, NM-24]
  given: {troops: {red-1: {at: A1, models: [2 mage]}, red-2: {at: A1, models: [captain, 8 spearman]}}}
  from: FirstActions
  then:
    accepts: {seat: red, orders: [{type: add, troop: red-2, models: [red-m1]}]}
    refuses: {seat: red, orders: [{type: add, troop: red-2, models: [red-m1, red-m2]}]}

- name: a player can buy two Warlords, but not three
  rules: [NM-06]
  then:
    accepts: {seat: red, orders: [{type: purchase, models: [warlord, warlord]}]}
    refuses: {seat: red, orders: [{type: purchase, models: [warlord, warlord, warlord]}], rule: NM-06}

- name: Warlords on the map and in reserve count toward the two, and a rival's do not
  rules: [NM-06]
  given: {troops: {red-1: {at: A1, models: [warlord]}}, reserve: {red: [warlord]}}
  then:
    refuses: {seat: red, orders: [{type: purchase, models: [warlord]}], rule: NM-06}
    accepts: {seat: blue, orders: [{type: purchase, models: [warlord, warlord]}]}

- name: only what the roster lists can be bought
  rules: [NM-06]
  then:
    refuses:
      - {seat: red, orders: [{type: purchase, models: [dragon]}], rule: NM-06}
      - {seat: red, orders: [{type: purchase, models: [magic-weapon]}], rule: NM-06}
      - {seat: red, orders: [{type: purchase, equipment: [captain]}], rule: NM-06}

- name: an organiser can replace the roster
  rules: [NM-06]
  options: {roster: {models: {ogre: {points: 250, move: 6, role: solo}}}}
  then:
    accepts: {seat: red, orders: [{type: purchase, models: [ogre, ogre]}]}
    refuses:
      - {seat: red, orders: [{type: purchase, models: [ogre, ogre, ogre]}], rule: NM-14}
      - {seat: red, orders: [{type: purchase, models: [captain]}], rule: NM-06}

- name: a troop cannot have two leaders, and a solo shares a troop with nobody
  rules: [NM-07]
  given: {outposts: {A1: red}, reserve: {red: [captain, marshal, 2 scout, spearman]}}
  from: PlacePurchases
  then:
    accepts: {seat: red, orders: [{type: place, outpost: A1, models: [red-m1, red-m5]}]}
    refuses:
      - {seat: red, orders: [{type: place, outpost: A1, models: [red-m1, red-m2]}], rule: NM-07}
      - {seat: red, orders: [{type: place, outpost: A1, models: [red-m1, red-m3]}], rule: NM-07}
      - {seat: red, orders: [{type: place, outpost: A1, models: [red-m3, red-m4]}], rule: NM-07}
      - {seat: red, orders: [{type: place, outpost: A1, models: [red-m3, red-m5]}], rule: NM-07}

- name: an elite does not make up for a missing soldier
  rules: [NM-07, NM-08]
  given: {troops: {red-1: {at: A1, models: [captain, 2 spearman, mage]}}}
  from: FirstActions
  then:
    views: {red: {readiness: {red-1: {status: undermanned}}}}
    refuses: {seat: red, orders: [{type: claim, troop: red-1}]}

- name: a leader alone does all that a legal troop does, at the same price, except claim
  rules: [NM-08]
  given: {tokens: {red: {supply: 1, build: 3}}, troops: {red-1: {at: A1, models: [knight]}}}
  from: FirstActions
  then:
    views: {red: {readiness: {red-1: {status: undermanned}}}}
    accepts:
      - {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}
      - {seat: red, orders: [{type: recon, troop: red-1, targets: [A2]}]}
      - {seat: red, orders: [{type: plunder, troop: red-1}]}
      - {seat: red, orders: [{type: build, troop: red-1, item: outpost}]}
    refuses: {seat: red, orders: [{type: claim, troop: red-1}]}

- name: soldiers and elites without a leader are non-legal
  rules: [NM-09]
  given: {troops: {red-1: {at: A1, models: [5 spearman]}, red-2: {at: A1, models: [mage]}}}
  then: {views: {red: {readiness: {red-1: {status: non-legal}, red-2: {status: non-legal}}}}}

- name: a non-legal troop pays double to travel and to build
  rules: [NM-09, NM-16, NM-29]
  given: {troops: {red-1: {at: A1, models: [2 spearman]}, red-2: {at: A1, models: [mage]}}}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: travel, troop: red-1, path: [A2]}, {type: build, troop: red-2, item: road}]}
  then: {views: {red: {players: {red: {tokens: {supply: 3, build: 1}}}}}}

- name: a troop that takes in the soldier it lacked can claim at once
  rules: [NM-09, NM-24]
  given: {troops: {red-1: {at: A1, models: [spearman]}, red-2: {at: A1, models: [captain, 2 spearman]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: add, troop: red-2, models: [red-m1]}, {type: claim, troop: red-2}]}]
  then: {views: {red: {readiness: {red-2: {status: legal}}, territories: {A1: {flag: red}}}}}

- name: a troop that drops below its leader's need is undermanned at once
  rules: [NM-09, NM-25]
  given: {troops: {red-1: {at: A1, models: [captain, 3 spearman]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: reorganise, troop: red-1, models: [red-m2]}]}]
  then: {views: {red: {readiness: {red-1: {status: undermanned}, red-2: {status: non-legal}}}}}

- name: a troop whose leader dies becomes non-legal
  rules: [NM-09, NM-33]
  given:
    troops:
      red-1: {at: A2, models: [captain, mage]}
      blue-1: {at: B2, models: [griffon]}
  from: FirstActions
  when:
    - seat: red
      orders: [{type: travel, troop: red-1, path: [B2]}, {type: end_activation}]
      dice: {battle/B2/red: 1, battle/B2/blue: 6}
  then:
    views: {red: {players: {red: {troops: {red-1: {models: [{kind: mage}]}}}}, readiness: {red-1: {status: non-legal}}}}

# Flyers, burrowers and the grounding spell (NM-41 to NM-46).

- name: without the option nothing goes aloft
  rules: [NM-41]
  given: {troops: {red-1: {at: A1, models: [griffon]}}}
  from: FirstActions
  then: {refuses: {seat: red, orders: [{type: mode, troop: red-1, mode: aloft}], rule: NM-41}}

- name: a Flyer or a burrower can go aloft, and other models cannot
  rules: [NM-41]
  options: {flyers: true}
  given: {troops: {red-1: {at: A1, models: [griffon]}, red-2: {at: A1, models: [wurm]}, red-3: {at: A1, models: [wraith]}}}
  from: FirstActions
  then:
    accepts: {seat: red, orders: [{type: mode, troop: red-1, mode: aloft}, {type: mode, troop: red-2, mode: aloft}]}
    refuses: {seat: red, orders: [{type: mode, troop: red-3, mode: aloft}], rule: NM-41}

- name: flyers and burrowers go aloft together at the usual SUPPLY, but not with a walker among them
  rules: [NM-41]
  options:
    flyers: true
    roster:
      models:
        eagle: {points: 50, move: 8, role: leader, leads: {least: 1, most: 4}, abilities: [flyer]}
        mole: {points: 20, move: 4, role: soldier, abilities: [burrow]}
        walker: {points: 20, move: 4, role: soldier}
  given: {troops: {red-1: {at: A1, models: [eagle, mole]}, red-2: {at: A1, models: [eagle, mole, walker]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: mode, troop: red-1, mode: aloft}, {type: travel, troop: red-1, path: [A2]}]}]
  then:
    views: {red: {players: {red: {tokens: {supply: 4}, troops: {red-1: {at: A2, aloft: true}}}}}}
    refuses: {seat: red, orders: [{type: mode, troop: red-2, mode: aloft}], rule: NM-41}

- name: taking off and landing are free, before or after the troop's action
  rules: [NM-41]
  options: {flyers: true}
  given: {troops: {red-1: {at: A1, models: [griffon]}}}
  from: FirstActions
  when:
    - seat: red
      orders:
        - {type: mode, troop: red-1, mode: aloft}
        - {type: travel, troop: red-1, path: [A2]}
        - {type: mode, troop: red-1, mode: ground}
  then:
    no_events: [{type: tokens.spent}]
    views: {red: {players: {red: {troops: {red-1: {at: A2, aloft: false}}}}}}

- name: a troop stays aloft from turn to turn, and everyone sees that it is
  rules: [NM-41]
  options: {flyers: true}
  given: {flags: {C3: blue}, troops: {red-1: {at: A1, models: [wurm]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: mode, troop: red-1, mode: aloft}]}, {until: next turn}]
  then: {turn: 3, views: {public: {presence: {A1: {aloft: [red], ground: []}}}}}

- name: aloft, roads do not help and marshes do not hinder
  rules: [NM-41, NM-52]
  options: {flyers: true, terrain: true}
  given:
    natives: {red: hills, blue: hills}
    terrain: {B1: marsh, C1: forest, C2: marsh}
    roads: {A2: [red], A3: [red]}
    troops: {red-1: {at: A1, models: [wurm], aloft: true}, red-2: {at: A1, models: [griffon], aloft: true}}
  from: FirstActions
  then:
    refuses: {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}
    accepts:
      - {seat: red, orders: [{type: travel, troop: red-2, path: [B1, C1, C2]}]}
      - {seat: red, orders: [{type: mode, troop: red-1, mode: ground}, {type: travel, troop: red-1, path: [A2, A3]}]}

- name: an aloft troop can recon, but must land to claim, plunder or build
  rules: [NM-42]
  options:
    flyers: true
    roster: {models: {eagle: {points: 50, move: 8, role: leader, leads: {least: 0, most: 4}, abilities: [flyer]}}}
  given: {territories: {B2: supply}, troops: {red-1: {at: B2, models: [eagle], aloft: true}}}
  from: FirstActions
  then:
    refuses:
      - {seat: red, orders: [{type: claim, troop: red-1}], rule: NM-42}
      - {seat: red, orders: [{type: plunder, troop: red-1}], rule: NM-42}
      - {seat: red, orders: [{type: build, troop: red-1, item: road}], rule: NM-42}
    accepts:
      - {seat: red, orders: [{type: recon, troop: red-1, targets: [A1]}]}
      - {seat: red, orders: [{type: mode, troop: red-1, mode: ground}, {type: claim, troop: red-1}]}
      - {seat: red, orders: [{type: mode, troop: red-1, mode: ground}, {type: plunder, troop: red-1}]}

- name: an aloft troop crosses one enemy and stops above another, with no battle
  rules: [NM-43]
  options: {flyers: true}
  given:
    troops:
      red-1: {at: A1, models: [griffon], aloft: true}
      blue-1: {at: A2, models: [captain]}
      blue-2: {at: A3, models: [captain]}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}, {type: end_activation}]}
    - {seat: blue, orders: [{type: decline}]}
    - {seat: blue, orders: [{type: decline}]}
  then:
    no_events: [{type: battle.joined}]
    views: {public: {presence: {A3: {ground: [blue], aloft: [red]}}}}
    asked: {blue: Activation}

- name: an aloft enemy blocks neither travel nor a claim
  rules: [NM-43]
  options: {flyers: true}
  given:
    troops:
      red-1: {at: A1, models: [scout]}
      red-2: {at: A2, models: [captain, 3 spearman]}
      blue-1: {at: A2, models: [griffon], aloft: true}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}, {type: claim, troop: red-2}, {type: end_activation}]}
  then:
    no_events: [{type: battle.joined}]
    views: {red: {territories: {A2: {flag: red}}, players: {red: {troops: {red-1: {at: A3}}}}}}

- name: an aloft enemy does not close an outpost
  rules: [NM-43, NM-34]
  options: {flyers: true}
  given: {outposts: {A1: red}, reserve: {red: [scout]}, troops: {blue-1: {at: A1, models: [griffon], aloft: true}}}
  from: PlacePurchases
  then: {accepts: {seat: red, orders: [{type: place, outpost: A1, models: [red-m1]}]}}

- name: aloft troops do not fight, do not retreat, and do not block a retreat
  rules: [NM-43, NM-32]
  options: {flyers: true}
  given:
    flags: {C3: blue}
    troops:
      red-1: {at: B2, models: [scout]}
      red-2: {at: B2, models: [griffon], aloft: true}
      red-3: {at: B3, models: [griffon], aloft: true}
      blue-1: {at: B2, models: [captain, spearman]}
      blue-2: {at: B2, models: [griffon], aloft: true}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [2, 1]}]
  then:
    events: [{type: army.scored, player: red, score: 2}, {type: army.scored, player: blue, score: 1}]
    views:
      blue: {players: {blue: {troops: {blue-1: {at: B3, models: [{kind: captain}]}, blue-2: {at: B2, aloft: true}}}}}

- name: landing among enemies starts a battle
  rules: [NM-43]
  options: {flyers: true}
  given: {troops: {red-1: {at: B2, models: [griffon], aloft: true}, blue-1: {at: B2, models: [captain]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: mode, troop: red-1, mode: ground}, {type: end_activation}]}]
  then: {events: [{type: battle.joined, territory: B2, attacker: red, defender: blue}]}

- name: a roll of 6 grounds a passing Griffon, which has to stay and fight
  rules: [NM-44, NM-46]
  example: 8
  options: {flyers: true}
  given: {troops: {red-1: {at: A1, models: [griffon], aloft: true}, blue-1: {at: A2, models: [mage]}}}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}], then: {asked: {blue: GroundIntruder, red: null}}}
    - seat: blue
      orders: [{type: ground, casters: [blue-m1], target: red}]
      dice: [6]
      then:
        events: [{type: dice.rolled, sides: 10, $to: [red, blue]}, {type: spell.cast, success: true, $to: [red, blue]}]
        views:
          red: {players: {red: {troops: {red-1: {at: A2, aloft: false}}}}}
          blue: {players: {blue: {troops: {blue-1: {models: [{spell_points: 2}]}}}}}
        refuses: {seat: red, orders: [{type: mode, troop: red-1, mode: aloft}]}
    - {seat: red, orders: [{type: end_activation}]}
  then: {events: [{type: battle.joined, territory: A2, attacker: red, defender: blue}]}

- name: a roll of 5 fails and still costs a spell point, and there is no second try
  rules: [NM-44, NM-46]
  options: {flyers: true}
  given: {troops: {red-1: {at: A1, models: [griffon], aloft: true}, blue-1: {at: A2, models: [2 mage]}}}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}
    - {seat: blue, orders: [{type: ground, casters: [blue-m1], target: red}], dice: [5]}
  then:
    asked: {red: Activation, blue: null}
    views:
      red: {players: {red: {troops: {red-1: {at: A3, aloft: true}}}}}
      blue: {players: {blue: {troops: {blue-1: {models: [{spell_points: 2}, {spell_points: 3}]}}}}}

- name: the occupier casts with one caster, who is on the spot and has a spell point
  rules: [NM-44, NM-46]
  options: {flyers: true}
  given:
    troops:
      red-1: {at: A1, models: [griffon], aloft: true}
      blue-1: {at: A2, models: [mage, {kind: mage, spell_points: 1}, {kind: mage, spell_points: 0}, spearman]}
      blue-2: {at: B2, models: [mage]}  # blue-m5
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2]}]}]
  then:
    accepts: {seat: blue, orders: [{type: ground, casters: [blue-m2], target: red}]}
    refuses:
      - {seat: blue, orders: [{type: ground, casters: [blue-m1, blue-m2], target: red}], rule: NM-44}
      - {seat: blue, orders: [{type: ground, casters: [blue-m3], target: red}]}
      - {seat: blue, orders: [{type: ground, casters: [blue-m4], target: red}]}
      - {seat: blue, orders: [{type: ground, casters: [blue-m5], target: red}]}
      - {seat: blue, orders: [{type: ground, casters: [blue-m1], target: blue}]}

- name: each troop that enters can be tried, and only that troop comes down
  rules: [NM-44]
  options: {flyers: true}
  given:
    troops:
      red-1: {at: A1, models: [griffon], aloft: true}
      red-2: {at: A1, models: [wurm], aloft: true}
      blue-1: {at: A2, models: [mage]}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: travel, troop: red-1, path: [A2]}, {type: travel, troop: red-2, path: [A2]}]}
    - {seat: blue, orders: [{type: ground, casters: [blue-m1], target: red}], dice: [1]}
    - {seat: blue, orders: [{type: ground, casters: [blue-m1], target: red}], dice: [10]}
  then:
    views:
      red: {players: {red: {troops: {red-1: {aloft: true}, red-2: {aloft: false}}}}}
      blue: {players: {blue: {troops: {blue-1: {models: [{spell_points: 1}]}}}}}

- name: a caster cannot reach a troop that flies past next door
  rules: [NM-44]
  options: {flyers: true}
  given: {troops: {red-1: {at: A1, models: [griffon]}, blue-1: {at: A2, models: [mage]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: mode, troop: red-1, mode: aloft}, {type: travel, troop: red-1, path: [B1]}]}]
  then: {asked: {red: Activation, blue: null}}

- name: arriving casters cast in turn until one succeeds, and all the rival's troops come down
  rules: [NM-45, NM-46]
  options: {flyers: true}
  given:
    troops:
      red-1: {at: A1, models: [3 mage]}
      blue-1: {at: A2, models: [griffon], aloft: true}
      blue-2: {at: A2, models: [wurm], aloft: true}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: travel, troop: red-1, path: [A2]}], then: {asked: {red: GroundOnArrival}}}
    - seat: red
      orders: [{type: ground, casters: [red-m1, red-m2, red-m3], target: blue}]
      dice: [5, 6]
      then:
        views:
          red: {players: {red: {troops: {red-1: {models: [{spell_points: 2}, {spell_points: 2}, {spell_points: 3}]}}}}}
          public: {presence: {A2: {ground: [red, blue], aloft: []}}}
    - {seat: red, orders: [{type: end_activation}]}
  then: {events: [{type: battle.joined, territory: A2, attacker: red, defender: blue}]}

- name: each arriving caster casts once, and if all fail there is no battle
  rules: [NM-45]
  options: {flyers: true}
  given: {troops: {red-1: {at: A1, models: [captain, mage]}, blue-1: {at: A2, models: [griffon], aloft: true}}}
  from: FirstActions
  when:
    - seat: red
      orders: [{type: travel, troop: red-1, path: [A2]}, {type: end_activation}]
      then: {refuses: {seat: red, orders: [{type: ground, casters: [red-m2, red-m2], target: blue}]}}
    - {seat: red, orders: [{type: ground, casters: [red-m2], target: blue}], dice: [5]}
  then: {no_events: [{type: battle.joined}], asked: {red: null, blue: Activation}}

- name: casters that only pass through cannot cast
  rules: [NM-45]
  options: {flyers: true}
  given:
    roads: {A2: [red], A3: [red]}
    troops: {red-1: {at: A1, models: [captain, mage]}, blue-1: {at: A2, models: [griffon], aloft: true}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}]
  then: {asked: {red: Activation}, views: {red: {players: {red: {troops: {red-1: {at: A3}}}}}}}

- name: a caster that has not just travelled in cannot cast on arrival
  rules: [NM-45]
  options: {flyers: true}
  given:
    troops:
      red-1: {at: A1, models: [mage]}
      red-2: {at: A2, models: [mage]}
      blue-1: {at: A2, models: [griffon], aloft: true}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2]}]}]
  then:
    accepts: {seat: red, orders: [{type: ground, casters: [red-m1], target: blue}]}
    refuses: {seat: red, orders: [{type: ground, casters: [red-m2], target: blue}]}

- name: of two rivals aloft, only the one named comes down, and then the other cannot be tried
  rules: [NM-45]
  players: [red, blue, green]
  options: {flyers: true, map: 9}
  given:
    troops:
      red-1: {at: A1, models: [mage]}
      red-2: {at: A1, models: [mage]}
      blue-1: {at: A2, models: [griffon], aloft: true}
      green-1: {at: A2, models: [griffon], aloft: true}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: travel, troop: red-1, path: [A2]}]}
    - {seat: red, orders: [{type: ground, casters: [red-m1], target: green}], dice: [10]}
    - {seat: red, orders: [{type: travel, troop: red-2, path: [A2]}]}
  then: {asked: {red: Activation}, views: {public: {presence: {A2: {ground: [red, green], aloft: [blue]}}}}}

- name: a third player can neither be grounded nor land where two are on the ground
  rules: [NM-45, NM-44]
  players: [red, blue, green]
  options: {flyers: true, map: 9}
  given:
    troops:
      red-1: {at: A1, models: [griffon], aloft: true}
      blue-1: {at: A2, models: [mage]}
      green-1: {at: A2, models: [mage]}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2]}]}]
  then:
    asked: {red: Activation, blue: null, green: null}
    refuses: {seat: red, orders: [{type: mode, troop: red-1, mode: ground}], rule: NM-45}

- name: a caster that is aloft cannot cast
  rules: [NM-46, NM-45]
  options:
    flyers: true
    roster: {models: {sylph: {points: 50, move: 8, role: solo, abilities: [flyer, caster], spell_points: 3}}}
  given:
    troops:
      red-1: {at: A1, models: [sylph], aloft: true}
      blue-1: {at: A2, models: [sylph], aloft: true}
      blue-2: {at: A2, models: [sylph]}
  from: FirstActions
  when:
    - seat: red
      orders: [{type: travel, troop: red-1, path: [A2]}]
      then: {refuses: {seat: blue, orders: [{type: ground, casters: [blue-m1], target: red}]}}
    - {seat: blue, orders: [{type: decline}]}
  then: {asked: {red: Activation}}

- name: spell points come back at the end of the turn, and not before
  rules: [NM-46]
  options: {flyers: true}
  given: {flags: {A1: red}, troops: {blue-1: {at: A2, models: [{kind: mage, spell_points: 0}]}}}
  from: FirstActions
  when:
    - {until: placement, then: {views: {blue: {players: {blue: {troops: {blue-1: {models: [{spell_points: 0}]}}}}}}}}
    - {until: next turn}
  then: {views: {blue: {players: {blue: {troops: {blue-1: {models: [{spell_points: 3}]}}}}}}}

- name: an aloft troop takes in no models from the ground, placed or added, and no equipment
  rules: [NM-41]
  options:
    flyers: true
    roster:
      models:
        eagle: {points: 50, move: 8, role: leader, leads: {least: 1, most: 4}, abilities: [flyer]}
        walker: {points: 20, move: 4, role: soldier}
      equipment: {lance: {points: 10}}
  given:
    outposts: {A1: red}
    troops: {red-1: {at: A1, models: [eagle], aloft: true}, red-2: {at: A1, models: [walker]}}
    reserve: {red: [walker]}
    stores: {red: [lance]}
  from: SecondActions
  when:
    - {until: second actions, then: {refuses: {seat: red, orders: [{type: add, troop: red-1, models: [red-m2]}]}}}
    - {until: placement}
  then:
    refuses:
      - {seat: red, orders: [{type: place, outpost: A1, troop: red-1, models: [red-m3]}]}
      - {seat: red, orders: [{type: equip, item: lance, model: red-m1}]}

# Who knows what. Each twin is the same game with one secret changed, and the seats in `hidden_from` must
# get the same feed, view, board, prompts and choices in both.

- name: everyone sees flags, roads, outposts, initiative and who is where, and nobody's troops or tokens
  rules: [NM-04, NM-15, NM-41]
  options: {flyers: true}
  given:
    flags: {A1: red}
    outposts: {A1: red}
    roads: {A2: [blue]}
    initiative: [blue, red]
    troops: {red-1: {at: A1, models: [captain]}, blue-1: {at: A1, models: [wurm], aloft: true}}
  then:
    views:
      public:
        territories: {A1: {flag: red, outpost: red}, A2: {roads: [blue]}}
        initiative: [blue, red]
        presence: {A1: {ground: [red], aloft: [blue]}}
        players: {}
        readiness: {}
      blue: {players: {red: null}, readiness: {red-1: null}}

- name: the umpire sees everything
  rules: [NM-04]
  umpire: true
  given: {territories: {B2: relic}, reserve: {blue: [mage]}, troops: {red-1: {at: A1, models: [scout]}}}
  then:
    views:
      umpire:
        territories: {B2: {kind: relic}}
        players: {red: {troops: {red-1: {models: [{kind: scout}]}}}, blue: {reserve: [{kind: mage}], tokens: {troop: 10}}}

- name: the deal of types and markers is secret
  rules: [NM-03, NM-04, NM-47]
  options: {extra_tokens: [gate]}
  dice: {types/1: 1, marker/gate: 1}
  twin: {hidden_from: [red, blue, public], dice: {types/1: 9, marker/gate: 5}}

- name: a type that a rival has walked through stays secret
  rules: [NM-04, NM-20]
  given: {territories: {A2: supply, A3: relic}, flags: {C3: blue}, troops: {red-1: {at: A1, models: [scout]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}, {until: next turn}]
  twin: {hidden_from: [blue, public], given: {territories: {A2: relic, A3: supply}}}

- name: the orders on offer do not give away the type of a neighbour
  rules: [NM-04, NM-26]
  given: {territories: {A2: supply, C3: relic}, troops: {red-1: {at: A1, models: [knight, 2 rider]}}}
  from: FirstActions
  twin: {hidden_from: [red], given: {territories: {A2: relic, C3: supply}}}

- name: nobody is told which territories others have seen
  rules: [NM-22, NM-38]
  given: {flags: {A1: red, C3: blue}, seen: {red: [A2, A3, B1, B2, B3, C1, C2]}}
  when: [{until: next turn}]
  twin: {hidden_from: [blue, public], given: {seen: {red: []}}}

- name: a recon's targets are secret, even from the player who is looked at
  rules: [NM-22]
  given: {troops: {red-1: {at: A1, models: [scout]}, blue-1: {at: A2, models: [captain]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: recon, troop: red-1, targets: [A2]}, {type: end_activation}]}]
  twin:
    hidden_from: [blue, public]
    when: [{seat: red, orders: [{type: recon, troop: red-1, targets: [B1, C1]}, {type: end_activation}]}]

- name: a recon cannot be told from doing nothing
  rules: [NM-22]
  given: {troops: {red-1: {at: A1, models: [scout]}, blue-1: {at: A2, models: [captain]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: recon, troop: red-1, targets: [A2]}]}, {seat: red, orders: [{type: end_activation}]}]
  twin: {hidden_from: [blue, public], when: [{seat: red, orders: [{type: end_activation}]}]}

- name: a recon sees models, but not their equipment, spell points or troops
  rules: [NM-22]
  given: {troops: {red-1: {at: A1, models: [scout]}, blue-1: {at: A2, models: [captain, mage]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: recon, troop: red-1, targets: [A2]}]}]
  twin:
    hidden_from: [red]
    given:
      troops:
        blue-1: {models: [{kind: mage, spell_points: 1}]}
        blue-2: {at: A2, models: [{kind: captain, equipment: [magic-weapon]}]}

- name: token stocks are secret
  rules: [NM-05, NM-36]
  given: {flags: {A1: red, C3: blue}, troops: {red-1: {at: A1, models: [captain]}}}
  when: [{until: next turn}]
  twin: {hidden_from: [blue, public], given: {tokens: {red: {troop: 0, supply: 0, build: 0}}}}

- name: a purchase is secret, and so is buying nothing
  rules: [NM-14]
  given: {outposts: {A1: red, C3: blue}}
  when:
    - {seat: red, orders: [{type: purchase, models: [warlord, mage], equipment: [magic-weapon]}]}
    - {seat: blue, orders: [{type: purchase, models: [scout]}]}
    - {until: next turn}
  twin:
    hidden_from: [blue, public]
    when: [{seat: red, orders: []}, {seat: blue, orders: [{type: purchase, models: [scout]}]}, {until: next turn}]

- name: the wait for placements does not show who has a reserve
  rules: [NM-14, NM-34]
  given: {outposts: {A1: red, C3: blue}, reserve: {red: [scout], blue: [scout]}}
  from: PlacePurchases
  when: [{seat: blue, orders: []}]
  twin: {hidden_from: [blue, public], given: {reserve: {red: null}}}

- name: what is placed and equipped at an outpost is secret
  rules: [NM-34, NM-35]
  given: {outposts: {A1: red, C3: blue}, reserve: {red: [scout, captain, spearman]}, stores: {red: [magic-weapon]}}
  from: PlacePurchases
  when: [{seat: red, orders: [{type: place, outpost: A1, models: [red-m1]}]}, {until: next turn}]
  twin:
    hidden_from: [blue, public]
    when:
      - seat: red
        orders:
          - {type: place, outpost: A1, models: [red-m1]}
          - {type: place, outpost: A1, models: [red-m2, red-m3]}
          - {type: equip, item: magic-weapon, model: red-m2}
      - {until: next turn}

- name: the number of troops in a territory, their models and their equipment are secret
  rules: [NM-07, NM-35]
  given: {troops: {red-1: {at: A1, models: [scout]}, blue-1: {at: A2, models: [captain]}}}
  from: FirstActions
  when: [{until: second actions}]
  twin:
    hidden_from: [blue, public]
    given:
      troops:
        red-1: {models: [{kind: warlord, equipment: [magic-weapon]}, 10 rider]}
        red-2: {at: A1, models: [mage]}

- name: a journey does not show what made it, or what it cost
  rules: [NM-16]
  given: {troops: {red-1: {at: A1, models: [scout]}, blue-1: {at: C3, models: [captain]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2]}, {type: end_activation}]}]
  twin: {hidden_from: [blue, public], given: {troops: {red-1: {models: [3 spearman]}}}}

- name: a reorganisation is secret
  rules: [NM-25]
  given: {troops: {red-1: {at: A1, models: [captain, 4 spearman]}, blue-1: {at: A2, models: [captain]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: reorganise, troop: red-1, models: [red-m2]}, {type: end_activation}]}]
  twin: {hidden_from: [blue, public], when: [{seat: red, orders: [{type: end_activation}]}]}

- name: the initiative draw does not show who has a Tactician
  rules: [NM-15]
  given: {troops: {red-1: {at: A1, models: [marshal]}, blue-1: {at: C3, models: [captain]}}}
  from: DrawInitiative
  dice: {initiative/1: 1}
  twin: {hidden_from: [blue, public], given: {troops: {red-1: {models: [captain]}}}}

- name: a plunder's roll is secret, even from the territory's owner
  rules: [NM-27]
  given: {flags: {A1: blue}, troops: {red-1: {at: A1, models: [scout]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: plunder, troop: red-1}], dice: [1]}, {until: next turn}]
  twin:
    hidden_from: [blue, public]
    when: [{seat: red, orders: [{type: plunder, troop: red-1}], dice: [10]}, {until: next turn}]

- name: a third player learns who won a battle, and not its armies, dice or losses
  rules: [NM-31, NM-33]
  players: [red, blue, green]
  options: {map: 9}
  given:
    troops:
      red-1: {at: B2, models: [captain, 2 spearman]}
      blue-1: {at: B2, models: [captain, spearman]}
      green-1: {at: A1, models: [scout]}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [6, 1]}]
  then: {events: [{type: battle.won, winner: red, $to: public}]}
  twin:
    hidden_from: [green, public]
    given: {troops: {red-1: {models: [warlord, 10 rider]}, blue-1: {models: [knight, 5 rider]}}}
    when: [{seat: red, orders: [{type: end_activation}], dice: [3, 2]}]

- name: a third player does not see a battle's report
  rules: [NM-31]
  players: [red, blue, green]
  options: {map: 9, battles: table}
  given: {troops: {red-1: {at: B2, models: [captain, spearman]}, blue-1: {at: B2, models: [captain, spearman]}}}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: end_activation}]}
    - {seat: red, orders: [{type: report, result: draw}]}
    - {seat: blue, orders: [{type: confirm}]}
  twin:
    hidden_from: [green, public]
    when:
      - {seat: red, orders: [{type: end_activation}]}
      - {seat: blue, orders: [{type: report, result: defender, attacker_dead: [a1], defender_dead: [d2]}]}
      - {seat: red, orders: [{type: confirm}]}

- name: a battle shows an opponent the models in it, and nothing of those elsewhere
  rules: [NM-30]
  given:
    troops:
      red-1: {at: A1, models: [scout]}
      red-2: {at: B2, models: [captain, 3 spearman]}
      blue-1: {at: B2, models: [captain, spearman]}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [6, 1]}]
  twin: {hidden_from: [blue], given: {troops: {red-1: {models: [warlord, 10 rider]}}, reserve: {red: [mage]}}}

- name: the rest of a path that enemies cut short is secret
  rules: [NM-30]
  given: {troops: {red-1: {at: A1, models: [griffon]}, blue-1: {at: A2, models: [captain]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3, B3]}, {type: end_activation}]}]
  twin:
    hidden_from: [blue, public]
    when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2]}, {type: end_activation}]}]

- name: a player who may cast is told neither what is overhead nor where it is going
  rules: [NM-44]
  options: {flyers: true}
  given: {troops: {red-1: {at: A1, models: [griffon], aloft: true}, blue-1: {at: A2, models: [mage]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3, B3]}]}]
  twin:
    hidden_from: [blue, public]
    given: {troops: {red-1: null, red-7: {at: A1, models: [wurm], aloft: true}}}
    when: [{seat: red, orders: [{type: travel, troop: red-7, path: [A2]}]}]

- name: a traveller does not learn whether the casters below have spell points
  rules: [NM-44, NM-46]
  options: {flyers: true}
  given: {troops: {red-1: {at: A1, models: [griffon], aloft: true}, blue-1: {at: A2, models: [mage]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}]
  twin: {hidden_from: [red, public], given: {troops: {blue-1: {models: [{kind: mage, spell_points: 0}]}}}}

- name: a pause for the spell does not show onlookers who has a caster
  rules: [NM-44]
  options: {flyers: true}
  given: {troops: {red-1: {at: A1, models: [griffon], aloft: true}, blue-1: {at: A2, models: [mage]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}]
  twin: {hidden_from: [public], given: {troops: {blue-1: {models: [spearman]}}}}

- name: a troop aloft does not learn whether arrivals below have a caster
  rules: [NM-45]
  options: {flyers: true}
  given: {troops: {red-1: {at: A1, models: [captain, mage]}, blue-1: {at: A2, models: [griffon], aloft: true}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2]}, {type: end_activation}]}]
  twin: {hidden_from: [blue, public], given: {troops: {red-1: {models: [captain]}}}}

- name: a third player does not see a grounding roll
  rules: [NM-46]
  players: [red, blue, green]
  options: {flyers: true, map: 9}
  given: {troops: {red-1: {at: A1, models: [griffon], aloft: true}, blue-1: {at: A2, models: [mage]}}}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}
    - {seat: blue, orders: [{type: ground, casters: [blue-m1], target: red}], dice: [3]}
  twin:
    hidden_from: [green, public]
    when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}, {seat: blue, orders: [{type: decline}]}]

- name: spell points are secret, and so is their return
  rules: [NM-46]
  options: {flyers: true}
  given: {flags: {C3: blue}, troops: {red-1: {at: A1, models: [mage]}}}
  from: FirstActions
  when: [{until: next turn}]
  twin: {hidden_from: [blue, public], given: {troops: {red-1: {models: [{kind: mage, spell_points: 0}]}}}}

- name: a third player does not see a sabotage roll
  rules: [NM-48]
  players: [red, blue, green]
  options: {extra_tokens: [saboteur], map: 9}
  given: {roads: {A2: [blue]}, tokens: {red: {saboteur: 1}}, troops: {red-1: {at: A1, models: [scout]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: sabotage, troop: red-1, territory: A2, owner: blue, item: road}], dice: [6]}]
  twin:
    hidden_from: [green, public]
    when: [{seat: red, orders: [{type: sabotage, troop: red-1, territory: A2, owner: blue, item: road}], dice: [10]}]

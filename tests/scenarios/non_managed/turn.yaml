# The first turn, later turns, purchases and initiative (NM-10 to NM-15).

- name: the first turn runs purchase, initiative, homes, outposts, placement, tribute
  rules: [NM-10, NM-36]
  example: 4
  dice: {types/1: 1}  # A1 is SUPPLY
  when:
    - seat: red
      orders: [{type: purchase, models: [captain, spearman, spearman, spearman, griffon]}]  # 194 points
      then: {asked: {red: null, blue: Purchases}}
    - {seat: blue, orders: [], dice: {initiative/1: 1}, then: {asked: {red: HomeTerritory, blue: null}}}
    - {seat: red, orders: [{type: home, territory: A1}], then: {asked: {red: null, blue: HomeTerritory}}}
    - {seat: blue, orders: [{type: home, territory: C3}], then: {asked: {red: Placement}}}
    - {seat: red, orders: [{type: place, outpost: A1, models: [red-m1, red-m2, red-m3, red-m4]}]}
    - {until: next turn}
  then:
    events:
      - {type: purchase.made, player: red, tokens: 4}
      - {type: initiative.drawn, order: [red, blue]}
      - {type: territory.claimed, player: red, territory: A1, $to: public}
      - {type: territory.claimed, player: blue, territory: C3, $to: public}
      - {type: outpost.built, player: red, territory: A1, $to: public}
      - {type: outpost.built, player: blue, territory: C3, $to: public}
      - {type: models.placed, player: red, territory: A1}
      - {type: tribute.collected, player: red}
    no_events: [{type: activation.began}]
    views:
      red:
        territories: {A1: {kind: supply, flag: red, outpost: red}}
        players: {red: {tokens: {troop: 8, supply: 8, build: 0}, troops: {red-1: {at: A1}}}}
    turn: 2

- name: homes are chosen in the order of the cards, and a Marshal just bought adds none
  rules: [NM-10, NM-15]
  when:
    - {seat: red, orders: [{type: purchase, models: [marshal]}]}
    - {seat: blue, orders: [], dice: {initiative/1: 2}}
  then:
    events: [{type: cards.drawn, cards: [blue, red]}]
    asked: {blue: HomeTerritory, red: null}

- name: a player who buys nothing still gets a home and an outpost
  rules: [NM-10]
  given: {}
  turn: 1
  from: ClaimHomes
  when:
    - {seat: red, orders: [{type: home, territory: A2}]}
    - {seat: blue, orders: [{type: home, territory: C3}]}
    - {until: next turn}
  then:
    views:
      blue:
        territories: {C3: {flag: blue, outpost: blue}}
        players: {blue: {tokens: {troop: 12, supply: 5, build: 0}, troops: {}}}
    winners: []

- name: in the first turn models are placed at home and nowhere else
  rules: [NM-10, NM-34]
  given: {reserve: {red: [scout]}}
  turn: 1
  from: ClaimHomes
  when:
    - {seat: red, orders: [{type: home, territory: A1}]}
    - {seat: blue, orders: [{type: home, territory: C3}]}
  then:
    accepts: {seat: red, orders: [{type: place, outpost: A1, models: [red-m1]}]}
    refuses: {seat: red, orders: [{type: place, outpost: A2, models: [red-m1]}], rule: NM-34}

- name: a home is neither a rival's home nor next to it
  rules: [NM-11]
  given: {}
  turn: 1
  from: ClaimHomes
  when: [{seat: red, orders: [{type: home, territory: B2}]}]
  then:
    choices: {blue: [{type: home, fields: {territory: [A1, C3]}}]}
    refuses:
      - {seat: blue, orders: [{type: home, territory: B2}], rule: NM-11}
      - {seat: blue, orders: [{type: home, territory: A3}], rule: NM-11}
      - {seat: blue, orders: [{type: home, territory: Z9}]}
      - {seat: blue, orders: []}
      - {seat: blue, orders: [{type: home, territory: A1}, {type: home, territory: C3}]}

- name: with no territory clear of rivals, any without a flag can be a home
  rules: [NM-11]
  players: [red, blue, green, gold]
  options: {map: 9}
  given: {}
  turn: 1
  from: ClaimHomes
  when:
    - {seat: red, orders: [{type: home, territory: B2}]}
    - seat: blue
      orders: [{type: home, territory: A1}]
      then: {refuses: {seat: green, orders: [{type: home, territory: C2}], rule: NM-11}}
    - {seat: green, orders: [{type: home, territory: C3}]}
  then:
    choices: {gold: [{type: home, fields: {territory: [A2, A3, B1, B3, C1, C2]}}]}
    accepts: {seat: gold, orders: [{type: home, territory: A2}]}
    refuses: {seat: gold, orders: [{type: home, territory: A1}], rule: NM-11}

- name: a player choosing a home knows nothing of its type
  rules: [NM-11, NM-04]
  given: {territories: {A1: supply, C3: relic}}
  turn: 1
  from: ClaimHomes
  twin: {hidden_from: [red, blue], given: {territories: {A1: relic, C3: supply}}}

- name: a home's type is learned by everyone once it is chosen
  rules: [NM-11, NM-04]
  given: {territories: {A1: relic}}
  turn: 1
  from: ClaimHomes
  when: [{seat: red, orders: [{type: home, territory: A1}]}]
  then: {views: {red: {territories: {A1: {kind: relic}}}, public: {territories: {A1: {kind: relic, flag: red}}}}}

- name: a later turn runs purchase, initiative, two rounds, placement, tribute, end
  rules: [NM-12]
  given:
    flags: {A1: red, C3: blue}
    troops: {red-1: {at: A1, models: [scout]}, blue-1: {at: C3, models: [scout]}}
  when: [{until: next turn, dice: {turn-2/take-1/initiative/1: 2}}]
  then:
    events:
      - {type: phase.began, phase: purchase}
      - {type: initiative.drawn, order: [blue, red], $to: public}
      - {type: activation.began, player: blue, round: first}
      - {type: activation.began, player: red, round: first}
      - {type: activation.began, player: red, round: second}
      - {type: activation.began, player: blue, round: second}
      - {type: phase.began, phase: placement}
      - {type: tribute.collected}
      - {type: turn.ended, turn: 2}
    turn: 3

- name: purchases are simultaneous, and none is made until all are in
  rules: [NM-12, NM-14]
  given: {}
  when:
    - seat: blue
      orders: [{type: purchase, models: [scout]}]
      then: {asked: {red: Purchases}, no_events: [{type: purchase.made}]}
    - {seat: red, orders: [{type: purchase, models: [wurm]}]}
  then: {events: [{type: purchase.made, player: red}, {type: purchase.made, player: blue}]}

- name: a battle is over before the next player acts
  rules: [NM-12, NM-30]
  given: {troops: {red-1: {at: A2, models: [scout]}, blue-1: {at: B2, models: [captain, 3 spearman]}}}
  from: FirstActions
  when:
    - seat: red
      orders: [{type: travel, troop: red-1, path: [B2]}]
      then: {asked: {red: Activation, blue: null}}
    - {seat: red, orders: [{type: end_activation}]}
  then:
    events: [{type: battle.won}, {type: activation.began, player: blue}]
    asked: {red: null, blue: Activation}

- name: a troop acts once in a round, and other troops still have their actions
  rules: [NM-13]
  given: {troops: {red-1: {at: A1, models: [scout]}, red-2: {at: A1, models: [scout]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2]}]}]
  then:
    refuses:
      - {seat: red, orders: [{type: build, troop: red-1, item: road}], rule: NM-13}
      - seat: red
        orders: [{type: travel, troop: red-2, path: [B1]}, {type: travel, troop: red-2, path: [C1]}]
        rule: NM-13
    accepts: {seat: red, orders: [{type: travel, troop: red-2, path: [B1]}]}

- name: a troop acts again in the second round
  rules: [NM-13]
  given: {troops: {red-1: {at: A1, models: [captain, 3 spearman]}, blue-1: {at: C3, models: [scout]}}}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: travel, troop: red-1, path: [A2]}, {type: end_activation}]}
    - {seat: blue, orders: [{type: end_activation}]}
    - {seat: blue, orders: [{type: end_activation}]}
    - {seat: red, orders: [{type: claim, troop: red-1}]}
  then: {views: {public: {territories: {A2: {flag: red}}}}}

- name: the last player of the first round acts again straight away
  rules: [NM-12, NM-13]
  given: {initiative: [blue, red], troops: {red-1: {at: A1, models: [wurm]}, blue-1: {at: C3, models: [scout]}}}
  from: FirstActions
  when:
    - {seat: blue, orders: [{type: end_activation}]}
    - {seat: red, orders: [{type: travel, troop: red-1, path: [A2]}, {type: end_activation}]}
    - {seat: red, orders: [{type: travel, troop: red-1, path: [A3]}]}
  then: {phase: second actions, views: {red: {players: {red: {troops: {red-1: {at: A3}}}}}}}

- name: an action left unused in the first round is not saved for the second
  rules: [NM-13]
  given: {initiative: [blue, red], troops: {red-1: {at: A1, models: [scout]}, blue-1: {at: C3, models: [scout]}}}
  from: FirstActions
  when:
    - {seat: blue, orders: [{type: end_activation}]}
    - {seat: red, orders: [{type: end_activation}]}
    - {seat: red, orders: [{type: travel, troop: red-1, path: [A2]}]}
  then: {refuses: {seat: red, orders: [{type: travel, troop: red-1, path: [A3]}], rule: NM-13}}

- name: orders apply in the order given, so a road must be built before it is used
  rules: [NM-13, NM-19]
  given:
    roads: {A3: [red]}
    troops: {red-1: {at: A1, models: [captain]}, red-2: {at: A2, models: [scout]}}
  from: FirstActions
  then:
    accepts:
      seat: red
      orders: [{type: build, troop: red-2, item: road}, {type: travel, troop: red-1, path: [A2, A3]}]
    refuses:
      seat: red
      orders: [{type: travel, troop: red-1, path: [A2, A3]}, {type: build, troop: red-2, item: road}]

- name: tokens that one order spends are not there for the next
  rules: [NM-13, NM-16]
  given:
    tokens: {red: {supply: 1}}
    troops: {red-1: {at: A1, models: [captain]}, red-2: {at: A1, models: [captain]}}
  from: FirstActions
  then:
    refuses:
      seat: red
      orders: [{type: travel, troop: red-1, path: [A2]}, {type: travel, troop: red-2, path: [A2]}]
    accepts: {seat: red, orders: [{type: travel, troop: red-2, path: [A2]}]}
    views: {red: {players: {red: {tokens: {supply: 1}}}, readiness: {red-1: {acted: false}}}}

- name: a player cannot order a rival's troop, or one that does not exist
  rules: [NM-13]
  given: {troops: {red-1: {at: A1, models: [scout]}, blue-1: {at: C3, models: [scout]}}}
  from: FirstActions
  then:
    refuses:
      - {seat: red, orders: [{type: travel, troop: blue-1, path: [C2]}], rule: NM-13}
      - {seat: red, orders: [{type: travel, troop: red-2, path: [A2]}], rule: NM-13}

- name: no order follows the end of an activation
  rules: [NM-13]
  given: {troops: {red-1: {at: A1, models: [scout]}}}
  from: FirstActions
  then: {refuses: {seat: red, orders: [{type: end_activation}, {type: travel, troop: red-1, path: [A2]}]}}

- name: 144 points take 3 tokens, and the 6 left over are lost
  rules: [NM-14]
  example: 1
  given: {tokens: {red: {troop: 5}}}
  when:
    - seat: red
      orders:
        - {type: purchase, models: [spearman, spearman, spearman, spearman, spearman, spearman, spearman, spearman]}
    - {seat: blue, orders: []}
  then:
    events: [{type: purchase.made, points: 144, tokens: 3, points_lost: 6, $to: red, $rule: NM-14}]
    views: {red: {players: {red: {tokens: {troop: 2}, reserve: {$count: 8}, troops: {}}}, presence: {}}}

- name: one token buys exactly 50 points, and no more
  rules: [NM-14]
  given: {tokens: {red: {troop: 1}}}
  then:
    accepts: {seat: red, orders: [{type: purchase, models: [captain]}]}
    refuses:  # 51 points
      {seat: red, orders: [{type: purchase, models: [spearman, spearman], equipment: [magic-weapon]}], rule: NM-14}

- name: models and equipment are priced together, even in separate orders
  rules: [NM-14]
  given: {}
  when:
    - {seat: red, orders: [{type: purchase, models: [rider]}, {type: purchase, equipment: [magic-weapon]}]}
    - {seat: blue, orders: []}
  then:
    views: {red: {players: {red: {tokens: {troop: 9}, reserve: [{kind: rider}], stores: [magic-weapon]}}}}

- name: tokens that are not traded are kept for the next turn
  rules: [NM-14]
  given: {flags: {A1: red, C3: blue}, tokens: {red: {troop: 1}}}
  when: [{until: next turn}]
  then: {accepts: {seat: red, orders: [{type: purchase, models: [warlord]}]}}

- name: two Marshals add one card, and a player's second card is passed over
  rules: [NM-12, NM-15]
  example: 5
  players: [red, blue, green]
  options: {map: 9}
  given:
    troops:
      red-1: {at: A1, models: [marshal]}
      red-2: {at: A1, models: [marshal]}
      blue-1: {at: C3, models: [captain]}
      green-1: {at: B2, models: [captain]}
  from: DrawInitiative
  dice: [1, 2, 2]  # each picks from what is left of: red, blue, green, red
  when: [{until: placement}]
  then:
    events:
      - {type: cards.drawn, cards: [red, green, red, blue]}
      - {type: initiative.drawn, order: [red, green, blue], $to: public, $rule: NM-15}
      - {type: activation.began, player: red, round: first}
      - {type: activation.began, player: green, round: first}
      - {type: activation.began, player: blue, round: first}
      - {type: activation.began, player: blue, round: second}
      - {type: activation.began, player: green, round: second}
      - {type: activation.began, player: red, round: second}

- name: the Tactician's card can win the initiative
  rules: [NM-15]
  given: {troops: {blue-1: {at: C3, models: [marshal]}}}
  from: DrawInitiative
  dice: {initiative/1: 3}
  then: {events: [{type: initiative.drawn, order: [blue, red]}]}

- name: each player with a Tactician gets an extra card
  rules: [NM-15]
  given: {troops: {red-1: {at: A1, models: [marshal]}, blue-1: {at: C3, models: [marshal]}}}
  from: DrawInitiative
  then: {events: [{type: cards.drawn, cards: {$count: 4}}, {type: initiative.drawn, order: {$count: 2}}]}

- name: a Marshal in reserve adds no card
  rules: [NM-15]
  given: {reserve: {red: [marshal]}}
  from: DrawInitiative
  then: {events: [{type: cards.drawn, cards: {$count: 2}}]}

- name: a player who is out has no card, and is asked nothing
  rules: [NM-15, NM-39]
  players: [red, blue, green]
  given: {out: [blue]}
  when:
    - {seat: red, orders: [], then: {asked: {blue: null}}}
    - {seat: green, orders: [], dice: {initiative/1: 2}}
  then: {events: [{type: cards.drawn, cards: [green, red]}]}

- name: a player with no troop on the map is passed over
  rules: [NM-12]
  given: {flags: {A1: red}, reserve: {red: [scout]}, troops: {blue-1: {at: C3, models: [scout]}}}
  from: FirstActions
  then: {asked: {red: null, blue: Activation}}

- name: an empty list ends an activation
  rules: [NM-13]
  given: {troops: {red-1: {at: A1, models: [scout]}, blue-1: {at: C3, models: [scout]}}}
  from: FirstActions
  when: [{seat: red, orders: []}]
  then: {asked: {red: null, blue: Activation}}

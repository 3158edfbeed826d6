# Warlords matter (NM-53 to NM-55).

- name: the first purchase must include a Warlord
  rules: [NM-53]
  options: {warlords: true}
  then:
    accepts: {seat: red, orders: [{type: purchase, models: [spearman, warlord]}]}
    refuses:
      - {seat: red, orders: [], rule: NM-53}
      - {seat: red, orders: [{type: purchase, equipment: [magic-weapon]}], rule: NM-53}
      - {seat: red, orders: [{type: purchase, models: [captain]}]}

- name: a Warlord in reserve must be placed
  rules: [NM-53]
  options: {warlords: true}
  given: {outposts: {A1: red}, reserve: {red: [warlord, scout]}}
  from: PlacePurchases
  then:
    accepts: {seat: red, orders: [{type: place, outpost: A1, models: [red-m1]}]}
    refuses:
      - {seat: red, orders: [], rule: NM-53}
      - {seat: red, orders: [{type: place, outpost: A1, models: [red-m2]}], rule: NM-53}

- name: a second Warlord cannot be kept in reserve either
  rules: [NM-53]
  options: {warlords: true}
  given: {outposts: {A1: red}, troops: {red-1: {at: A2, models: [warlord]}}, reserve: {red: [warlord]}}
  from: PlacePurchases
  then: {refuses: {seat: red, orders: [], rule: NM-53}}

- name: a Warlord waits in reserve while no outpost can be used
  rules: [NM-53]
  options: {warlords: true}
  given: {outposts: {A1: red}, reserve: {red: [warlord]}, troops: {blue-1: {at: A1, models: [warlord]}}}
  from: PlacePurchases
  when: [{until: next turn}]
  then: {turn: 3, views: {red: {in_play: [red, blue], players: {red: {reserve: [{kind: warlord}]}}}}}

- name: a Warlord that dies in battle cannot be bought again
  rules: [NM-53]
  options: {warlords: true}
  given:
    troops:
      red-1: {at: B2, models: [warlord]}
      red-2: {at: A1, models: [warlord]}
      blue-1: {at: B2, models: [warlord]}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [1, 6]}, {until: next turn}]
  then: {refuses: {seat: red, orders: [{type: purchase, models: [warlord]}]}, winners: []}

- name: without the option, Warlords are not required, and dead ones can be bought again
  rules: [NM-53]
  given: {fallen: {red: {warlord: 2}}}
  then:
    accepts:
      - {seat: red, orders: [{type: purchase, models: [captain]}]}
      - {seat: red, orders: [{type: purchase, models: [warlord, warlord]}]}

- name: with no Warlord, other models are bought only along with the one that is left
  rules: [NM-54, NM-53]
  options: {warlords: true}
  given: {fallen: {red: {warlord: 1}}}
  then:
    refuses:
      - {seat: red, orders: [{type: purchase, models: [spearman]}], rule: NM-54}
      - {seat: red, orders: [{type: purchase, models: [warlord, warlord]}]}
    accepts:
      - {seat: red, orders: [{type: purchase, models: [spearman, warlord]}]}
      - {seat: red, orders: [{type: purchase, equipment: [magic-weapon]}]}
      - {seat: red, orders: []}

- name: a player who cannot afford the Warlord has to save, and may still buy equipment
  rules: [NM-54]
  options: {warlords: true}
  given: {fallen: {red: {warlord: 1}}, tokens: {red: {troop: 2}}}
  then:
    refuses: {seat: red, orders: [{type: purchase, models: [spearman]}], rule: NM-54}
    accepts: [{seat: red, orders: []}, {seat: red, orders: [{type: purchase, equipment: [magic-weapon]}]}]

- name: a Warlord in reserve or on the map frees a player to buy other models
  rules: [NM-54]
  options: {warlords: true}
  given: {reserve: {red: [warlord]}, troops: {blue-1: {at: C3, models: [warlord]}}}
  then:
    accepts:
      - {seat: red, orders: [{type: purchase, models: [spearman]}]}
      - {seat: blue, orders: [{type: purchase, models: [spearman]}]}

- name: when the last Warlord dies, its player leaves at once with all that it had
  rules: [NM-55]
  players: [red, blue, green]
  umpire: true
  options: {warlords: true, map: 9}
  given:
    fallen: {blue: {warlord: 1}}
    flags: {C3: blue}
    outposts: {C3: blue}
    roads: {C3: [red, blue]}
    reserve: {blue: [scout]}
    troops:
      red-1: {at: B2, models: [warlord]}
      blue-1: {at: B2, models: [warlord]}
      blue-2: {at: C3, models: [captain, 3 spearman]}
      green-1: {at: A1, models: [warlord]}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [6, 1]}]
  then:
    events: [{type: battle.won, winner: red}, {type: player.removed, player: blue, $to: public, $rule: NM-55}]
    views:
      public: {in_play: [red, green], territories: {C3: {flag: null, outpost: null, roads: [red]}}, presence: {C3: null}}
      umpire: {players: {blue: {troops: {}, reserve: [], tokens: {$lacks: [10, 5, 3]}}}}
    asked: {blue: null, green: Activation}

- name: a player with a Warlord left to buy stays in
  rules: [NM-55]
  options: {warlords: true}
  given: {flags: {C3: blue}, troops: {red-1: {at: B2, models: [warlord]}, blue-1: {at: B2, models: [warlord]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [6, 1]}]
  then: {no_events: [{type: player.removed}], views: {public: {territories: {C3: {flag: blue}}}}}

- name: a player with a Warlord in reserve stays in
  rules: [NM-55]
  options: {warlords: true}
  given:
    reserve: {blue: [warlord]}
    troops: {red-1: {at: B2, models: [warlord]}, blue-1: {at: B2, models: [warlord]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [6, 1]}]
  then: {no_events: [{type: player.removed}]}

- name: a last Warlord that cannot retreat takes its player out, and the other wins at once
  rules: [NM-55, NM-32, NM-39]
  options: {warlords: true}
  given:
    fallen: {blue: {warlord: 1}}
    flags: {C3: blue}
    troops:
      red-1: {at: A1, models: [warlord]}
      red-2: {at: A2, models: [scout]}
      red-3: {at: B1, models: [scout]}
      blue-1: {at: A1, models: [warlord, spearman]}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [6, 1]}]
  then: {events: [{type: player.removed, player: blue}], winners: [red], turn: 2}

- name: an attacker who is removed fights none of its other battles
  rules: [NM-55, NM-30]
  players: [red, blue, green]
  options: {warlords: true, map: 9}
  given:
    fallen: {red: {warlord: 1}}
    troops:
      red-1: {at: A1, models: [warlord]}
      red-2: {at: C3, models: [griffon]}
      blue-1: {at: A1, models: [warlord]}
      green-1: {at: C3, models: [warlord]}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [1, 6]}]
  then:
    events: [{type: player.removed, player: red}]
    no_events: [{type: battle.joined, territory: C3}]
    asked: {blue: Activation}

- name: a winner whose last Warlord dies is removed, after the loser has retreated
  rules: [NM-55]
  players: [red, blue, green]
  options: {warlords: true, map: 9, battles: table}
  given:
    fallen: {red: {warlord: 1}}
    troops:
      red-1: {at: B2, models: [warlord, spearman]}  # a2, a1
      red-2: {at: A2, models: [scout]}
      blue-1: {at: B2, models: [warlord]}
      green-1: {at: C3, models: [warlord]}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: end_activation}]}
    - {seat: red, orders: [{type: report, result: attacker, attacker_dead: [a2]}]}
    - {seat: blue, orders: [{type: confirm}]}
  then: {events: [{type: troops.retreated, player: blue, territory: A3}, {type: player.removed, player: red}]}

- name: without the option, losing both Warlords removes nobody
  rules: [NM-55]
  given:
    fallen: {blue: {warlord: 1}}
    troops: {red-1: {at: B2, models: [warlord]}, blue-1: {at: B2, models: [warlord]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [6, 1]}]
  then: {no_events: [{type: player.removed}]}

# Travel, roads and discovery (NM-16 to NM-20).

- name: a legal troop pays 1 SUPPLY, however far it goes
  rules: [NM-16]
  given: {troops: {red-1: {at: A1, models: [knight, 2 rider]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}]
  then:
    events: [{type: tokens.spent, token: supply, amount: 1, $to: red}]
    views: {red: {players: {red: {tokens: {supply: 4}, troops: {red-1: {at: A3}}}}}}

- name: with no SUPPLY, only a solo can travel
  rules: [NM-16]
  given:
    tokens: {red: {supply: 0}}
    troops: {red-1: {at: A1, models: [scout]}, red-2: {at: A1, models: [captain, 3 spearman]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2]}]}]
  then:
    views: {red: {players: {red: {tokens: {supply: 0}, troops: {red-1: {at: A2}}}}}}
    refuses: {seat: red, orders: [{type: travel, troop: red-2, path: [A2]}], rule: NM-16}

- name: 1 SUPPLY moves a legal troop, but not a non-legal one
  rules: [NM-16, NM-09]
  given:
    tokens: {red: {supply: 1}}
    troops: {red-1: {at: A1, models: [captain, 3 spearman]}, red-2: {at: A1, models: [3 spearman]}}
  from: FirstActions
  then:
    accepts: {seat: red, orders: [{type: travel, troop: red-1, path: [A2]}]}
    refuses: {seat: red, orders: [{type: travel, troop: red-2, path: [A2]}], rule: NM-16}

- name: a journey that enemies cut short is not refunded
  rules: [NM-16, NM-30]
  given: {troops: {red-1: {at: A1, models: [knight, 2 rider]}, blue-1: {at: A2, models: [scout]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}]
  then: {views: {red: {players: {red: {tokens: {supply: 4}, troops: {red-1: {at: A2}}}}}}}

- name: a path goes from neighbour to neighbour, on the map
  rules: [NM-17, NM-02]
  given: {troops: {red-1: {at: A1, models: [griffon]}}}
  from: FirstActions
  then:
    refuses:
      - {seat: red, orders: [{type: travel, troop: red-1, path: [B2]}]}
      - {seat: red, orders: [{type: travel, troop: red-1, path: [A2, C1]}]}
      - {seat: red, orders: [{type: travel, troop: red-1, path: [A1]}]}
      - {seat: red, orders: [{type: travel, troop: red-1, path: [A0]}]}
      - {seat: red, orders: [{type: travel, troop: red-1, path: []}]}

- name: the slowest model sets the pace
  rules: [NM-17]
  given: {troops: {red-1: {at: A1, models: [knight, 2 rider, spearman]}}}
  from: FirstActions
  then:
    accepts: {seat: red, orders: [{type: travel, troop: red-1, path: [A2]}]}
    refuses: {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}], rule: NM-17}

- name: Move 8 enters two territories, and Move 12 three
  rules: [NM-17]
  given: {troops: {red-1: {at: A1, models: [scout]}, red-2: {at: A1, models: [griffon]}}}
  from: FirstActions
  then:
    accepts:
      - {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}
      - {seat: red, orders: [{type: travel, troop: red-2, path: [A2, A3, B3]}]}
    refuses:
      - {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3, B3]}], rule: NM-17}
      - {seat: red, orders: [{type: travel, troop: red-2, path: [A2, A3, B3, C3]}], rule: NM-17}

- name: movement is Move over 4, rounded down, and never less than 1
  rules: [NM-17]
  options:
    roster:
      models:
        snail: {points: 10, move: 3, role: solo}
        boar: {points: 10, move: 7, role: solo}
        hare: {points: 10, move: 11, role: solo}
        hawk: {points: 10, move: 16, role: solo}
  given:
    troops:
      red-1: {at: A1, models: [snail]}
      red-2: {at: A1, models: [boar]}
      red-3: {at: A1, models: [hare]}
      red-4: {at: A1, models: [hawk]}
  from: FirstActions
  then:
    views: {red: {readiness: {red-1: {movement: 1}, red-2: {movement: 1}, red-3: {movement: 2}, red-4: {movement: 4}}}}
    accepts: {seat: red, orders: [{type: travel, troop: red-1, path: [A2]}]}

- name: Riders without a leader go one territory, even by road
  rules: [NM-18]
  given: {roads: {A2: [red], A3: [red]}, troops: {red-1: {at: A1, models: [2 rider]}}}
  from: FirstActions
  then:
    accepts: {seat: red, orders: [{type: travel, troop: red-1, path: [A2]}]}
    refuses:
      - {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}], rule: NM-18}
      - {seat: red, orders: [{type: travel, troop: red-1, path: [B1, C1]}], rule: NM-18}

- name: a road takes half a point, the step off it a whole one, and the last half is lost
  rules: [NM-19]
  example: 3
  given: {roads: {A2: [red]}, troops: {red-1: {at: A1, models: [knight, 2 rider]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}]
  then:
    events:
      - {type: troop.moved, territory: A2, half_points_left: 3, $to: red}
      - {type: troop.moved, territory: A3, half_points_left: 1, $to: red}
    views: {red: {players: {red: {tokens: {supply: 4}, troops: {red-1: {at: A3}}}}}}

- name: half a point does not enter a territory without a road
  rules: [NM-19]
  example: 3
  given: {roads: {A2: [red]}, troops: {red-1: {at: A1, models: [knight, 2 rider]}}}
  from: FirstActions
  then: {refuses: {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3, B3]}]}}

- name: one movement point goes two territories by road, and not three
  rules: [NM-19]
  given: {roads: {A2: [red], A3: [red], B3: [red]}, troops: {red-1: {at: A1, models: [captain, 3 spearman]}}}
  from: FirstActions
  then:
    accepts: {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}
    refuses: {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3, B3]}]}

- name: a road in the territory left behind saves nothing
  rules: [NM-19]
  given: {roads: {A1: [red], A3: [red]}, troops: {red-1: {at: A1, models: [captain, 3 spearman]}}}
  from: FirstActions
  then: {refuses: {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}}

- name: a rival's road is no help, even under your own flag
  rules: [NM-19]
  given:
    flags: {A2: red, A3: red}
    roads: {A2: [blue], A3: [blue]}
    troops: {red-1: {at: A1, models: [captain, 3 spearman]}}
  from: FirstActions
  then: {refuses: {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}}

- name: your road helps even under a rival's flag
  rules: [NM-19]
  given:
    flags: {A2: blue, A3: blue}
    roads: {A2: [red], A3: [red, blue]}
    troops: {red-1: {at: A1, models: [captain, 3 spearman]}}
  from: FirstActions
  then: {accepts: {seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}}

- name: movement left over is not carried into the next round
  rules: [NM-19]
  given:
    initiative: [blue, red]
    roads: {A2: [red], A3: [red]}
    troops: {red-1: {at: A1, models: [captain, 3 spearman]}, blue-1: {at: C3, models: [scout]}}
  from: FirstActions
  when:
    - {seat: blue, orders: [{type: end_activation}]}
    - {seat: red, orders: [{type: travel, troop: red-1, path: [A2]}, {type: end_activation}]}
  then: {refuses: {seat: red, orders: [{type: travel, troop: red-1, path: [A3, B3]}]}}

- name: the mover alone learns each territory crossed or entered
  rules: [NM-20]
  given: {territories: {A2: build, A3: relic}, troops: {red-1: {at: A1, models: [scout]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}]
  then:
    events:
      - {type: territory.scouted, territory: A2, kind: build, $to: red, $rule: NM-20}
      - {type: territory.scouted, territory: A3, kind: relic, $to: red, $rule: NM-20}
    views:
      red: {territories: {A2: {kind: build}, A3: {kind: relic}, B2: {kind: null}}}
      blue: {territories: {A2: {kind: null}, A3: {kind: null}}}

- name: with open types, entering a territory still shows the models in it
  rules: [NM-20]
  options: {hidden_types: false}
  given: {troops: {red-1: {at: A1, models: [scout]}, blue-1: {at: A2, models: [captain, spearman]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2]}]}]
  then:
    events:
      - {type: territory.scouted, territory: A2, turn: 2, forces: [{owner: blue, models: [captain, spearman]}], $to: red}

- name: a retreat discovers the territory that it enters
  rules: [NM-20, NM-32]
  given:
    territories: {B3: relic}
    flags: {C3: blue}
    troops: {red-1: {at: A2, models: [scout]}, blue-1: {at: B2, models: [captain, spearman]}}
  from: FirstActions
  when:
    - seat: red
      orders: [{type: travel, troop: red-1, path: [B2]}, {type: end_activation}]
      dice: {battle/B2/red: 6, battle/B2/blue: 1}
  then:
    events: [{type: territory.scouted, territory: B3, kind: relic, $to: blue}]
    views: {blue: {territories: {B3: {kind: relic}}}, red: {territories: {B3: {kind: null}}}}

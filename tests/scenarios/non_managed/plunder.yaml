# Plunder (NM-26 to NM-28).

- name: a Scout that rolls 7 in a SUPPLY territory takes 12 SUPPLY, and bars its player's claim
  rules: [NM-26, NM-27, NM-28]
  example: 6
  given:
    territories: {B2: supply}
    troops: {red-1: {at: B2, models: [scout]}, red-2: {at: B2, models: [captain, 3 spearman]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: plunder, troop: red-1}], dice: [7]}]
  then:
    events:
      - {type: dice.rolled, sides: 10, $to: red}
      - {type: territory.plundered, token: supply, amount: 12, $to: red, $rule: NM-27}
    views:
      red: {players: {red: {tokens: {troop: 10, supply: 17, build: 3}}}, readiness: {red-1: {acted: true}}}
      blue: {territories: {B2: {kind: supply, flag: null}}}
    refuses: {seat: red, orders: [{type: claim, troop: red-2}], rule: NM-28}

- name: a RELIC territory cannot be plundered
  rules: [NM-26]
  given: {territories: {B2: relic}, troops: {red-1: {at: B2, models: [captain, 3 spearman]}}}
  from: FirstActions
  then: {refuses: {seat: red, orders: [{type: plunder, troop: red-1}], rule: NM-26}}

- name: an undermanned troop plunders for no tokens, and a non-legal one cannot
  rules: [NM-26]
  given:
    territories: {B2: build}
    tokens: {red: {troop: 0, supply: 0, build: 0}}
    troops: {red-1: {at: B2, models: [captain]}, red-2: {at: B2, models: [5 spearman]}}
  from: FirstActions
  then:
    accepts: {seat: red, orders: [{type: plunder, troop: red-1}]}
    refuses: {seat: red, orders: [{type: plunder, troop: red-2}], rule: NM-26}

- name: a territory is plundered once in a turn, and can be again in the next
  rules: [NM-26]
  given:
    territories: {B2: supply}
    troops: {red-1: {at: B2, models: [scout]}, red-2: {at: B2, models: [scout]}, blue-1: {at: C3, models: [scout]}}
  from: FirstActions
  when:
    - seat: red
      orders: [{type: plunder, troop: red-1}]
      then: {refuses: {seat: red, orders: [{type: plunder, troop: red-2}], rule: NM-26}}
    - {until: second actions}
    - seat: blue
      orders: [{type: end_activation}]
      then: {refuses: {seat: red, orders: [{type: plunder, troop: red-1}], rule: NM-26}}
    - {until: first actions, dice: {initiative/1: 1}}
  then: {turn: 3, accepts: {seat: red, orders: [{type: plunder, troop: red-1}]}}

- name: one player's plunder uses up the territory for rivals too
  rules: [NM-26]
  given:
    territories: {B2: supply}
    troops: {red-1: {at: B2, models: [scout]}, blue-1: {at: C2, models: [captain, 3 spearman]}}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: plunder, troop: red-1}, {type: end_activation}]}
    - seat: blue
      orders: [{type: travel, troop: blue-1, path: [B2]}, {type: end_activation}]
      dice: {battle/B2/blue: 6, battle/B2/red: 1}
  then: {refuses: {seat: blue, orders: [{type: plunder, troop: blue-1}], rule: NM-26}}

- name: the lowest and highest rolls in SUPPLY territories give 3 and 15
  rules: [NM-27]
  given:
    territories: {A1: supply, B1: supply, C1: supply}
    troops: {red-1: {at: A1, models: [scout]}, red-2: {at: B1, models: [scout]}, red-3: {at: C1, models: [scout]}}
  from: FirstActions
  when:
    - seat: red
      orders: [{type: plunder, troop: red-1}, {type: plunder, troop: red-2}, {type: plunder, troop: red-3}]
      dice: {plunder/A1: 1, plunder/B1: 2, plunder/C1: 10}
  then:
    events:
      - {type: territory.plundered, territory: A1, amount: 3}
      - {type: territory.plundered, territory: B1, amount: 3}
      - {type: territory.plundered, territory: C1, amount: 15}

- name: a BUILD territory gives half the roll, rounded up, in BUILD alone
  rules: [NM-27]
  given:
    territories: {A2: build, B2: build}
    troops: {red-1: {at: A2, models: [scout]}, red-2: {at: B2, models: [scout]}}
  from: FirstActions
  when:
    - seat: red
      orders: [{type: plunder, troop: red-1}, {type: plunder, troop: red-2}]
      dice: {plunder/A2: 3, plunder/B2: 10}
  then:
    events: [{type: territory.plundered, token: build, amount: 2}, {type: territory.plundered, amount: 5}]
    views: {red: {players: {red: {tokens: {troop: 10, supply: 5, build: 10}}}}}

- name: loot can be spent in the same activation
  rules: [NM-27]
  given:
    territories: {B2: build}
    tokens: {red: {build: 0}}
    troops: {red-1: {at: B2, models: [scout]}, red-2: {at: B2, models: [scout]}}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: plunder, troop: red-1}], dice: [5]}
    - {seat: red, orders: [{type: build, troop: red-2, item: outpost}]}
  then: {views: {red: {territories: {B2: {outpost: red}}, players: {red: {tokens: {build: 0}}}}}}

- name: one list of orders can plunder and spend the loot
  rules: [NM-27, NM-13]
  given:
    territories: {B2: build}
    tokens: {red: {build: 0}}
    troops: {red-1: {at: B2, models: [scout]}, red-2: {at: B2, models: [scout]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: plunder, troop: red-1}, {type: build, troop: red-2, item: outpost}], dice: [5]}]
  then: {views: {red: {territories: {B2: {outpost: red}}, players: {red: {tokens: {build: 0}}}}}}

- name: an order that the loot turns out not to cover is skipped, and costs nothing
  rules: [NM-27, NM-13]
  given:
    territories: {B2: build}
    tokens: {red: {build: 0}}
    troops: {red-1: {at: B2, models: [scout]}, red-2: {at: B2, models: [scout]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: plunder, troop: red-1}, {type: build, troop: red-2, item: outpost}], dice: [4]}]
  then:
    events: [{type: order.skipped, index: 1, $to: red}]
    views:
      red: {territories: {B2: {outpost: null}}, players: {red: {tokens: {build: 2}}}, readiness: {red-2: {acted: false}}}

- name: plundering your own territory takes down your flag, and leaves your outpost and road
  rules: [NM-28]
  given:
    territories: {B2: supply}
    flags: {B2: red, C3: blue}
    outposts: {B2: red}
    roads: {B2: [red]}
    troops: {red-1: {at: B2, models: [scout]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: plunder, troop: red-1}], dice: [1]}, {until: next turn}]
  then:
    views:
      public: {territories: {B2: {flag: null, outpost: red, roads: [red]}}}
      red: {players: {red: {tokens: {troop: 10, supply: 8}}}}

- name: the bank pays for plunder, and the rival keeps flag, outpost, road and tribute
  rules: [NM-27, NM-28]
  given:
    territories: {B2: supply}
    flags: {B2: blue}
    outposts: {B2: blue}
    roads: {B2: [blue]}
    troops: {red-1: {at: B2, models: [scout]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: plunder, troop: red-1}], dice: [10]}, {until: next turn}]
  then:
    views:
      blue:
        territories: {B2: {flag: blue, outpost: blue, roads: [blue]}}
        players: {blue: {tokens: {troop: 12, supply: 8, build: 3}}}

- name: the bar on claiming lasts into later turns
  rules: [NM-28]
  given: {troops: {red-1: {at: B2, models: [captain, 3 spearman]}, blue-1: {at: C3, models: [scout]}}}
  from: SecondActions
  when:
    - {seat: blue, orders: [{type: end_activation}]}
    - {seat: red, orders: [{type: plunder, troop: red-1}]}
    - {until: first actions, dice: {initiative/1: 1}}
  then: {turn: 3, refuses: {seat: red, orders: [{type: claim, troop: red-1}], rule: NM-28}}

- name: a rival's plunder does not bar your claim
  rules: [NM-28]
  given: {plundered: {B2: [blue]}, troops: {red-1: {at: B2, models: [captain, 3 spearman]}}}
  from: FirstActions
  then: {accepts: {seat: red, orders: [{type: claim, troop: red-1}]}}

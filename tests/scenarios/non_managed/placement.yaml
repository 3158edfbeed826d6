# Placement, equipment and tribute (NM-34 to NM-36).

- name: models enter at any of their owner's outposts, as a new troop or into one that is there
  rules: [NM-34]
  given:
    flags: {C3: blue}
    outposts: {A1: red, B2: red}
    troops: {red-1: {at: B2, models: [captain, 2 spearman]}}
    reserve: {red: [spearman, scout]}  # red-m4, red-m5
  from: PlacePurchases
  when:
    - seat: red
      orders: [{type: place, outpost: B2, troop: red-1, models: [red-m4]}, {type: place, outpost: A1, models: [red-m5]}]
    - {until: next turn}
  then:
    events: [{type: models.placed, troop: red-1, $to: red, $rule: NM-34}]
    views:
      red:
        players: {red: {reserve: [], troops: {red-2: {at: A1, models: [{kind: scout}]}}}}
        readiness: {red-1: {status: legal}}
      blue: {presence: {A1: {ground: [red]}}}

- name: a flag without an outpost, or a rival's outpost, is no place to enter
  rules: [NM-34]
  given: {flags: {A2: red}, outposts: {A1: red, C3: blue}, reserve: {red: [scout]}}
  from: PlacePurchases
  then:
    refuses:
      - {seat: red, orders: [{type: place, outpost: A2, models: [red-m1]}], rule: NM-34}
      - {seat: red, orders: [{type: place, outpost: C3, models: [red-m1]}], rule: NM-34}

- name: an outpost with enemies on the ground cannot be used
  rules: [NM-34]
  given: {outposts: {A1: red, B2: red}, troops: {blue-1: {at: B2, models: [scout]}}, reserve: {red: [scout]}}
  from: PlacePurchases
  then:
    refuses: {seat: red, orders: [{type: place, outpost: B2, models: [red-m1]}], rule: NM-34}
    accepts: {seat: red, orders: [{type: place, outpost: A1, models: [red-m1]}]}

- name: a model comes from the reserve, once, and joins only a troop at the outpost that has room
  rules: [NM-34]
  given:
    outposts: {A1: red}
    troops: {red-1: {at: A2, models: [captain]}, red-2: {at: A1, models: [knight, 6 rider]}}
    reserve: {red: [rider]}  # red-m9
  from: PlacePurchases
  then:
    refuses:
      - {seat: red, orders: [{type: place, outpost: A1, models: [red-m1]}], rule: NM-34}
      - {seat: red, orders: [{type: place, outpost: A1, models: [red-m9], troop: red-1}], rule: NM-34}
      - {seat: red, orders: [{type: place, outpost: A1, models: [red-m9], troop: red-2}]}
      - {seat: red, orders: [{type: place, outpost: A1, models: [red-m9]}, {type: place, outpost: A1, models: [red-m9]}]}

- name: a leader placed into a non-legal troop makes it legal
  rules: [NM-34, NM-09]
  given:
    flags: {C3: blue}
    outposts: {A1: red}
    troops: {red-1: {at: A1, models: [3 spearman]}}
    reserve: {red: [captain]}
  from: PlacePurchases
  when: [{seat: red, orders: [{type: place, outpost: A1, troop: red-1, models: [red-m4]}]}, {until: next turn}]
  then: {views: {red: {readiness: {red-1: {status: legal}}}}}

- name: what is not placed waits in reserve for a later turn
  rules: [NM-34]
  given: {outposts: {A1: red, C3: blue}, reserve: {red: [scout]}}
  from: PlacePurchases
  when: [{seat: red, orders: []}, {until: next turn}, {until: placement}]
  then: {turn: 3, accepts: {seat: red, orders: [{type: place, outpost: A1, models: [red-m1]}]}}

- name: equipment goes to an old model or a new one at an outpost
  rules: [NM-35]
  given:
    outposts: {A1: red, C3: blue}
    troops: {red-1: {at: A1, models: [captain]}}
    reserve: {red: [scout]}
    stores: {red: [magic-weapon, magic-weapon]}
  from: PlacePurchases
  when:
    - seat: red
      orders:
        - {type: equip, item: magic-weapon, model: red-m1}
        - {type: place, outpost: A1, models: [red-m2]}
        - {type: equip, item: magic-weapon, model: red-m2}
    - {until: next turn}
  then:
    events: [{type: model.equipped, model: red-m1, $to: red, $rule: NM-35}]
    views: {red: {players: {red: {stores: []}}, readiness: {red-1: {points: 65}, red-2: {points: 55}}}}

- name: a model in reserve, in the field or at a rival's outpost gets no equipment
  rules: [NM-35]
  given:
    flags: {A2: red}
    outposts: {A1: red, C3: blue}
    troops: {red-1: {at: A2, models: [scout]}, red-2: {at: C3, models: [scout]}}
    reserve: {red: [scout]}
    stores: {red: [magic-weapon]}
  from: PlacePurchases
  then:
    refuses:
      - {seat: red, orders: [{type: equip, item: magic-weapon, model: red-m1}], rule: NM-35}
      - {seat: red, orders: [{type: equip, item: magic-weapon, model: red-m2}], rule: NM-35}
      - {seat: red, orders: [{type: equip, item: magic-weapon, model: red-m3}], rule: NM-35}

- name: no equipment is handed out at an outpost that enemies stand in
  rules: [NM-35, NM-34]
  options: {flyers: true}
  given:
    outposts: {A1: red, B2: red}
    troops: {red-1: {at: B2, models: [griffon], aloft: true}, blue-1: {at: B2, models: [scout]}}
    stores: {red: [magic-weapon]}
  from: PlacePurchases
  then: {refuses: {seat: red, orders: [{type: equip, item: magic-weapon, model: red-m1}]}}

- name: an item that a model carries cannot be passed to another
  rules: [NM-35]
  given:
    outposts: {A1: red}
    troops: {red-1: {at: A1, models: [captain, {kind: spearman, equipment: [magic-weapon]}]}}
  from: PlacePurchases
  then: {refuses: {seat: red, orders: [{type: equip, item: magic-weapon, model: red-m1}], rule: NM-35}}

- name: equipment dies with its bearer
  rules: [NM-35]
  given:
    troops:
      red-1: {at: B2, models: [captain, {kind: spearman, equipment: [magic-weapon]}]}
      blue-1: {at: B2, models: [scout]}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [1, 6]}]
  then:
    views:
      red: {players: {red: {stores: [], troops: {red-1: {models: [{kind: captain, equipment: []}]}}}}}
      blue: {players: {blue: {stores: [], troops: {blue-1: {models: [{equipment: []}]}}}}}

- name: every flag pays 2 TROOP, SUPPLY adds 3 SUPPLY, BUILD adds 1 BUILD, and RELIC nothing
  rules: [NM-36]
  given:
    territories: {A1: supply, B1: supply, A2: build, C3: relic}
    flags: {A1: red, B1: red, A2: red, C3: blue}
  from: CollectTribute
  then:
    events: [{type: tribute.collected, player: red, $to: red, $rule: NM-36}]
    views:
      red: {players: {red: {tokens: {troop: 16, supply: 11, build: 4}}}}
      blue: {players: {blue: {tokens: {troop: 12, supply: 5, build: 3}}}}

- name: a flag pays with enemies standing under it, and troops or outposts alone earn nothing
  rules: [NM-36]
  given:
    territories: {A1: supply}
    flags: {A1: red}
    outposts: {C1: blue}
    troops: {blue-1: {at: A1, models: [captain, 3 spearman]}}
  from: CollectTribute
  then:
    views:
      red: {players: {red: {tokens: {troop: 12, supply: 8}}}}
      blue: {players: {blue: {tokens: {troop: 10, supply: 5}}}}

- name: a claim pays in the turn that it is made, and the flag that it replaced does not
  rules: [NM-36]
  given:
    territories: {B2: build}
    flags: {B2: blue}
    outposts: {C3: blue}
    troops: {red-1: {at: B2, models: [captain, 3 spearman]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: claim, troop: red-1}]}, {until: next turn}]
  then:
    views:
      red: {players: {red: {tokens: {troop: 12, build: 4}}}}
      blue: {players: {blue: {tokens: {troop: 10, build: 3}}}}

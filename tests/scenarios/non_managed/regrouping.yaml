# Adding models and reorganising (NM-24, NM-25).

- name: adding models is free, and leaves the troop its action
  rules: [NM-24]
  given: {troops: {red-1: {at: B2, models: [spearman, rider]}, red-2: {at: B2, models: [captain]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: add, troop: red-2, models: [red-m1, red-m2]}]}]
  then:
    events: [{type: models.added, troop: red-2, $to: red, $rule: NM-24}]
    no_events: [{type: tokens.spent}]
    views: {red: {players: {red: {troops: {red-1: null, red-2: {models: {$count: 3}}}}}}}
    accepts: {seat: red, orders: [{type: travel, troop: red-2, path: [A2]}]}

- name: a troop that has acted can still add models, and gains no action by it
  rules: [NM-24]
  given: {troops: {red-1: {at: B2, models: [3 spearman]}, red-2: {at: A2, models: [captain]}}}
  from: FirstActions
  when:
    - seat: red
      orders: [{type: travel, troop: red-2, path: [B2]}, {type: add, troop: red-2, models: [red-m1, red-m2, red-m3]}]
  then:
    views: {red: {readiness: {red-2: {status: legal}}}}
    refuses: {seat: red, orders: [{type: claim, troop: red-2}], rule: NM-13}

- name: taking in a model that has acted uses up the troop's action
  rules: [NM-24]
  given: {troops: {red-1: {at: A2, models: [spearman]}, red-2: {at: B2, models: [captain, 3 spearman]}}}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: travel, troop: red-1, path: [B2]}, {type: add, troop: red-2, models: [red-m1]}]}
  then: {refuses: {seat: red, orders: [{type: claim, troop: red-2}], rule: NM-13}}

- name: a model that acted in the first round costs its new troop nothing in the second
  rules: [NM-24]
  given:
    initiative: [blue, red]
    troops:
      red-1: {at: A2, models: [spearman]}
      red-2: {at: B2, models: [captain, 2 spearman]}
      blue-1: {at: C3, models: [scout]}
  from: FirstActions
  when:
    - {seat: blue, orders: [{type: end_activation}]}
    - {seat: red, orders: [{type: travel, troop: red-1, path: [B2]}, {type: end_activation}]}
  then:
    accepts: {seat: red, orders: [{type: add, troop: red-2, models: [red-m1]}, {type: claim, troop: red-2}]}

- name: only leaderless models of your own, in the same territory, can be added
  rules: [NM-24]
  given:
    troops:
      red-1: {at: A2, models: [spearman]}          # red-m1
      red-2: {at: B2, models: [knight, rider]}     # red-m2, red-m3
      red-3: {at: B2, models: [scout]}             # red-m4
      red-4: {at: B2, models: [captain]}
      blue-1: {at: C3, models: [spearman]}
    reserve: {red: [spearman]}                     # red-m6
  from: FirstActions
  then:
    refuses:
      - {seat: red, orders: [{type: add, troop: red-4, models: [red-m1]}], rule: NM-24}
      - {seat: red, orders: [{type: add, troop: red-4, models: [red-m3]}], rule: NM-24}
      - {seat: red, orders: [{type: add, troop: red-4, models: [red-m4]}]}
      - {seat: red, orders: [{type: add, troop: red-4, models: [red-m6]}], rule: NM-24}
      - {seat: red, orders: [{type: add, troop: red-4, models: [blue-m1]}], rule: NM-24}

- name: a solo cannot add models, and no model is added twice
  rules: [NM-24, NM-07]
  given:
    troops:
      red-1: {at: B2, models: [spearman]}
      red-2: {at: B2, models: [scout]}
      red-3: {at: B2, models: [captain]}
  from: FirstActions
  then:
    refuses:
      - {seat: red, orders: [{type: add, troop: red-2, models: [red-m1]}]}
      - {seat: red, orders: [{type: add, troop: red-3, models: [red-m1, red-m1]}]}

- name: dropping models takes the troop's action, and they form a non-legal troop that can still act
  rules: [NM-25]
  given: {troops: {red-1: {at: B2, models: [captain, 6 spearman]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: reorganise, troop: red-1, models: [red-m2, red-m3, red-m4]}]}]
  then:
    events: [{type: troop.reorganised, troop: red-1, $to: red, $rule: NM-25}]
    no_events: [{type: tokens.spent}]
    views:
      red:
        players: {red: {troops: {red-1: {models: {$count: 4}}, red-2: {at: B2, models: {$count: 3}}}}}
        readiness: {red-2: {status: non-legal}}
    refuses: {seat: red, orders: [{type: claim, troop: red-1}], rule: NM-13}
    accepts: {seat: red, orders: [{type: travel, troop: red-2, path: [A2]}]}

- name: of 5 soldiers 2 can be dropped or traded, and not 3
  rules: [NM-25]
  given: {troops: {red-1: {at: B2, models: [captain, 5 spearman]}, red-2: {at: B2, models: [captain]}}}
  from: FirstActions
  then:
    accepts:
      - {seat: red, orders: [{type: reorganise, troop: red-1, models: [red-m2, red-m3]}]}
      - {seat: red, orders: [{type: reorganise, troop: red-1, models: [red-m2, red-m3], to_troop: red-2}]}
    refuses:
      - {seat: red, orders: [{type: reorganise, troop: red-1, models: [red-m2, red-m3, red-m4]}], rule: NM-25}
      - seat: red
        orders: [{type: reorganise, troop: red-1, models: [red-m2, red-m3, red-m4], to_troop: red-2}]
        rule: NM-25

- name: an elite neither counts against the half nor raises it
  rules: [NM-25]
  given: {troops: {red-1: {at: B2, models: [captain, mage, 3 spearman]}}}
  from: FirstActions
  then:
    accepts: {seat: red, orders: [{type: reorganise, troop: red-1, models: [red-m2, red-m3]}]}
    refuses: {seat: red, orders: [{type: reorganise, troop: red-1, models: [red-m3, red-m4]}], rule: NM-25}

- name: a leader's only soldier cannot be dropped, and nor can the leader
  rules: [NM-25]
  given: {troops: {red-1: {at: B2, models: [captain, spearman]}}}
  from: FirstActions
  then:
    refuses:
      - {seat: red, orders: [{type: reorganise, troop: red-1, models: [red-m2]}], rule: NM-25}
      - {seat: red, orders: [{type: reorganise, troop: red-1, models: [red-m1]}], rule: NM-25}

- name: the troop that receives a trade keeps its action
  rules: [NM-25]
  given: {troops: {red-1: {at: B2, models: [captain, 4 spearman]}, red-2: {at: B2, models: [knight, rider]}}}
  from: FirstActions
  when:
    - seat: red
      orders: [{type: reorganise, troop: red-1, models: [red-m2], to_troop: red-2}, {type: claim, troop: red-2}]
  then: {views: {red: {territories: {B2: {flag: red}}, readiness: {red-1: {acted: true}}}}}

- name: a trade needs a friendly troop in the same territory, with room
  rules: [NM-25]
  given:
    troops:
      red-1: {at: B2, models: [captain, 4 spearman]}
      red-2: {at: A2, models: [captain]}
      red-3: {at: B2, models: [knight, 6 rider]}
      red-4: {at: B2, models: [scout]}
      blue-1: {at: C3, models: [captain]}
  from: FirstActions
  then:
    refuses:
      - {seat: red, orders: [{type: reorganise, troop: red-1, models: [red-m2], to_troop: red-2}], rule: NM-25}
      - {seat: red, orders: [{type: reorganise, troop: red-1, models: [red-m2], to_troop: red-3}]}
      - {seat: red, orders: [{type: reorganise, troop: red-1, models: [red-m2], to_troop: red-4}]}
      - {seat: red, orders: [{type: reorganise, troop: red-1, models: [red-m2], to_troop: blue-1}], rule: NM-25}
      - {seat: red, orders: [{type: reorganise, troop: red-1, models: [red-m2], to_troop: red-1}], rule: NM-25}

- name: a troop gives away only its own models, and only with an action to spend
  rules: [NM-25, NM-13]
  given: {troops: {red-1: {at: B2, models: [captain, 4 spearman]}, red-2: {at: B2, models: [spearman]}}}
  from: FirstActions
  then:
    refuses:
      - {seat: red, orders: [{type: reorganise, troop: red-1, models: [red-m6]}], rule: NM-25}
      - {seat: red, orders: [{type: claim, troop: red-1}, {type: reorganise, troop: red-1, models: [red-m2]}], rule: NM-13}

- name: a non-legal troop can give up all its models but one, and cannot add any
  rules: [NM-24, NM-25]
  given: {troops: {red-1: {at: B2, models: [3 spearman]}, red-2: {at: B2, models: [rider]}}}
  from: FirstActions
  then:
    accepts: {seat: red, orders: [{type: reorganise, troop: red-1, models: [red-m1, red-m2], to_troop: red-2}]}
    refuses:
      - {seat: red, orders: [{type: reorganise, troop: red-1, models: [red-m1, red-m2, red-m3]}], rule: NM-25}
      - {seat: red, orders: [{type: add, troop: red-1, models: [red-m4]}], rule: NM-24}

- name: a troop that faces a battle cannot add models
  rules: [NM-24, NM-30]
  given:
    troops: {red-1: {at: B2, models: [spearman]}, red-2: {at: B2, models: [captain]}, blue-1: {at: B2, models: [scout]}}
  from: FirstActions
  then: {refuses: {seat: red, orders: [{type: add, troop: red-2, models: [red-m1]}], rule: NM-30}}

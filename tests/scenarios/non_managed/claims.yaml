# Claiming and building (NM-21, NM-29).

- name: a legal troop claims for no tokens, and everyone learns the type
  rules: [NM-21]
  given:
    territories: {B2: relic}
    tokens: {red: {troop: 0, supply: 0, build: 0}}
    troops: {red-1: {at: B2, models: [captain, 3 spearman]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: claim, troop: red-1}]}]
  then:
    events: [{type: territory.claimed, player: red, territory: B2, $to: public, $rule: NM-21}]
    no_events: [{type: tokens.spent}]
    views:
      blue: {territories: {B2: {flag: red, kind: relic}}}
      red: {readiness: {red-1: {acted: true}}}

- name: solos, undermanned troops and non-legal troops cannot claim
  rules: [NM-21, NM-08]
  given:
    troops:
      red-1: {at: B2, models: [griffon]}
      red-2: {at: B2, models: [captain, 2 spearman]}
      red-3: {at: B2, models: [8 spearman]}
  from: FirstActions
  then:
    refuses:
      - {seat: red, orders: [{type: claim, troop: red-1}], rule: NM-21}
      - {seat: red, orders: [{type: claim, troop: red-2}]}  # NM-08 and NM-21 both say so
      - {seat: red, orders: [{type: claim, troop: red-3}], rule: NM-21}

- name: a claim replaces a rival's flag and takes the outpost, but not the road
  rules: [NM-21, NM-29]
  given:
    flags: {B2: blue}
    outposts: {B2: blue}
    roads: {B2: [blue]}
    troops: {red-1: {at: B2, models: [captain, 3 spearman]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: claim, troop: red-1}]}]
  then:
    events: [{type: outpost.captured, player: red, taken_from: blue, $to: public}]
    views: {public: {territories: {B2: {flag: red, outpost: red, roads: [blue]}}}}

- name: a claim takes a rival's outpost that has no flag over it
  rules: [NM-21]
  given: {outposts: {B2: blue}, troops: {red-1: {at: B2, models: [captain, 3 spearman]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: claim, troop: red-1}]}]
  then: {views: {public: {territories: {B2: {flag: red, outpost: red}}}}}

- name: a territory with enemies on the ground cannot be claimed
  rules: [NM-21, NM-30]
  given: {troops: {red-1: {at: B2, models: [captain, 3 spearman]}, blue-1: {at: B2, models: [scout]}}}
  from: FirstActions
  then: {refuses: {seat: red, orders: [{type: claim, troop: red-1}]}}

- name: a flag stays, and pays, when the troops have left
  rules: [NM-21, NM-36]
  given: {flags: {B2: red, C3: blue}, troops: {red-1: {at: B2, models: [captain, 3 spearman]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2]}]}, {until: next turn}]
  then: {views: {red: {territories: {B2: {flag: red}, A2: {flag: null}}, players: {red: {tokens: {troop: 12}}}}}}

- name: a road costs 1 BUILD and the troop's action
  rules: [NM-29]
  given: {troops: {red-1: {at: B2, models: [captain, 3 spearman]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: build, troop: red-1, item: road}]}]
  then:
    events: [{type: road.built, player: red, territory: B2, $to: public, $rule: NM-29}]
    views: {red: {players: {red: {tokens: {build: 2}}}}, blue: {territories: {B2: {roads: [red]}}}}
    refuses: {seat: red, orders: [{type: claim, troop: red-1}], rule: NM-13}

- name: even a solo builds an outpost for 3 BUILD, with no claim
  rules: [NM-29]
  given: {troops: {red-1: {at: B2, models: [scout]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: build, troop: red-1, item: outpost}]}]
  then:
    events: [{type: outpost.built, player: red, territory: B2, $to: public, $rule: NM-29}]
    views:
      red: {players: {red: {tokens: {build: 0}}}}
      blue: {territories: {B2: {outpost: red, flag: null, kind: null}}}

- name: 2 BUILD are too few for an outpost
  rules: [NM-29]
  given: {tokens: {red: {build: 2}}, troops: {red-1: {at: B2, models: [scout]}}}
  from: FirstActions
  then: {refuses: {seat: red, orders: [{type: build, troop: red-1, item: outpost}], rule: NM-29}}

- name: a non-legal troop pays 6 BUILD for an outpost
  rules: [NM-29, NM-09]
  given: {tokens: {red: {build: 6}}, troops: {red-1: {at: B2, models: [spearman]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: build, troop: red-1, item: outpost}]}]
  then: {views: {red: {players: {red: {tokens: {build: 0}}}, territories: {B2: {outpost: red}}}}}

- name: a non-legal troop cannot build an outpost with 5 BUILD
  rules: [NM-29, NM-09]
  given: {tokens: {red: {build: 5}}, troops: {red-1: {at: B2, models: [spearman]}}}
  from: FirstActions
  then: {refuses: {seat: red, orders: [{type: build, troop: red-1, item: outpost}], rule: NM-29}}

- name: a non-legal troop cannot build a road with 1 BUILD
  rules: [NM-29, NM-09]
  given: {tokens: {red: {build: 1}}, troops: {red-1: {at: B2, models: [spearman]}}}
  from: FirstActions
  then: {refuses: {seat: red, orders: [{type: build, troop: red-1, item: road}], rule: NM-29}}

- name: a territory holds one outpost, whoever owns it
  rules: [NM-29]
  given:
    outposts: {A1: red, B2: blue}
    troops: {red-1: {at: A1, models: [scout]}, red-2: {at: B2, models: [scout]}}
  from: FirstActions
  then:
    refuses:
      - {seat: red, orders: [{type: build, troop: red-1, item: outpost}], rule: NM-29}
      - {seat: red, orders: [{type: build, troop: red-2, item: outpost}], rule: NM-29}

- name: a territory holds one road for each player
  rules: [NM-29]
  given: {roads: {B2: [blue]}, troops: {red-1: {at: B2, models: [scout]}, red-2: {at: B2, models: [scout]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: build, troop: red-1, item: road}]}]
  then:
    views: {public: {territories: {B2: {roads: {$has: [red, blue], $count: 2}}}}}
    refuses: {seat: red, orders: [{type: build, troop: red-2, item: road}], rule: NM-29}

- name: under a rival's flag a road can be built, and an outpost cannot
  rules: [NM-29]
  given: {flags: {B2: blue}, troops: {red-1: {at: B2, models: [scout]}, red-2: {at: B2, models: [knight, 2 rider]}}}
  from: FirstActions
  then:
    refuses: {seat: red, orders: [{type: build, troop: red-1, item: outpost}], rule: NM-29}
    accepts:
      - {seat: red, orders: [{type: build, troop: red-1, item: road}]}
      - {seat: red, orders: [{type: claim, troop: red-2}, {type: build, troop: red-1, item: outpost}]}

- name: a player cannot claim under their own flag
  rules: [NM-21]
  given: {flags: {B2: red}, troops: {red-1: {at: B2, models: [captain, 3 spearman]}}}
  from: FirstActions
  then: {refuses: {seat: red, orders: [{type: claim, troop: red-1}], rule: NM-21}}

# Missing orders pass, unless they are compulsory.

- name: a missing purchase buys nothing, and a draft is bought as it stands
  rules: [NM-14]
  options: {order_timeout: P2D}
  when: [{seat: red, orders: [{type: purchase, models: [scout]}], ready: false}, {deadline: true}]
  then:
    views:
      red: {players: {red: {tokens: {troop: 9}, reserve: [{kind: scout}]}}}
      blue: {players: {blue: {tokens: {troop: 10}, reserve: []}}}

- name: a missing home is the first legal territory by name
  rules: [NM-11]
  options: {order_timeout: P2D}
  given: {}
  turn: 1
  from: ClaimHomes
  when: [{deadline: true}, {deadline: true}]
  then: {views: {public: {territories: {A1: {flag: red}, A3: {flag: blue}}}}}

- name: a missing activation passes
  rules: [NM-13]
  options: {order_timeout: P2D}
  given: {troops: {red-1: {at: A1, models: [captain, 3 spearman]}, blue-1: {at: C3, models: [scout]}}}
  from: FirstActions
  when: [{deadline: true}]
  then: {no_events: [{type: troop.acted}], asked: {red: null, blue: Activation}}

- name: an activation that runs out of time still has its battles fought
  rules: [NM-30]
  options: {order_timeout: P2D}
  given: {troops: {red-1: {at: A2, models: [scout]}, blue-1: {at: B2, models: [scout]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [B2]}]}, {deadline: true, dice: [6, 1]}]
  then: {events: [{type: battle.won, winner: red}]}

- name: a missing grounding order casts nothing, and the journey goes on
  rules: [NM-44]
  options: {order_timeout: P2D, flyers: true}
  given: {troops: {red-1: {at: A1, models: [griffon], aloft: true}, blue-1: {at: A2, models: [mage]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: travel, troop: red-1, path: [A2, A3]}]}, {deadline: true}]
  then: {no_events: [{type: spell.cast}], views: {public: {presence: {A3: {aloft: [red]}}}}}

- name: a missing placement leaves everything in reserve
  rules: [NM-34]
  options: {order_timeout: P2D}
  given: {outposts: {A1: red, C3: blue}, reserve: {red: [warlord]}, stores: {red: [magic-weapon]}}
  from: PlacePurchases
  when: [{deadline: true}]
  then: {turn: 3, views: {red: {players: {red: {troops: {}, reserve: [{kind: warlord}], stores: [magic-weapon]}}}}}

- name: a missing native terrain is forest, the first by name
  rules: [NM-52]
  options: {order_timeout: P2D, terrain: true}
  when: [{deadline: true}]
  then: {views: {red: {natives: {red: forest}}}}

- name: when Warlords matter, a missing first purchase buys one
  rules: [NM-53]
  options: {order_timeout: P2D, warlords: true}
  when: [{deadline: true}]
  then: {views: {red: {players: {red: {tokens: {troop: 7}, reserve: [{kind: warlord}]}}}}}

- name: when Warlords matter, a missing placement puts the Warlord in the first usable outpost
  rules: [NM-53]
  options: {order_timeout: P2D, warlords: true}
  given:
    outposts: {A1: red, B1: red, C1: red}
    reserve: {red: [warlord, scout]}
    troops: {blue-1: {at: A1, models: [warlord]}}
  from: PlacePurchases
  when: [{deadline: true}]
  then: {views: {red: {players: {red: {troops: {red-1: {at: B1, models: [{kind: warlord}]}}, reserve: [{kind: scout}]}}}}}

- name: a missing purchase replaces a dead Warlord, if its player can afford to
  rules: [NM-54]
  options: {order_timeout: P2D, warlords: true}
  given:
    flags: {A1: red, C3: blue}
    fallen: {red: {warlord: 1}, blue: {warlord: 1}}
    tokens: {red: {troop: 3}, blue: {troop: 2}}
  when: [{deadline: true}]
  then: {views: {red: {players: {red: {reserve: [{kind: warlord}]}}}, blue: {players: {blue: {reserve: []}}}}}

# Buying generals, forming armies and moving them (MR-37 to MR-39, MR-43). Traits in battle are in command.yaml.

- name: a general gathers up to 12 battle groups in his hex, for free
  rules: [MR-37]
  options: &no-events {events: false}
  given: &muster
    forces:
      red-1: {at: "0505", general: [], groups: [11 horde]}
      red-2: {at: "0505", groups: [2 horde]}
      red-3: {at: "0506", groups: [horde]}
      red-4: {at: "0505", baggage: [1]}
      red-5: {at: "0505", general: [aide_de_camp], groups: [12 horde]}
  when: [{seat: red, orders: [{type: organise, general: red-1, units: [red-2a, red-4]}]}, &rest {until: next turn}]
  then: {views: {red: {players: {red: {forces: {red-1: {groups: {$count: 12}, baggage: {$count: 1}}, red-2a: null}}}}}}

- name: never 13, even under an Aide de Camp, nor from another hex, nor without a general
  rules: [MR-37, MR-41]
  given: *muster
  then:
    refuses:
      - {seat: red, orders: [{type: organise, general: red-1, units: [red-2a, red-2b]}], rule: MR-37}
      - {seat: red, orders: [{type: organise, general: red-5, units: [red-2a]}], rule: MR-37}
      - {seat: red, orders: [{type: organise, general: red-1, units: [red-3]}], rule: MR-37}
      - {seat: red, orders: [{type: organise, general: red-2a, units: [red-2b]}], rule: MR-37}

- name: any number of generals of one type can be bought
  rules: [MR-37, MR-38]
  options: *no-events
  given: {purses: {red: {cash: 10000}}}
  when: [{seat: red, orders: [{type: buy, kind: general, traits: [great_captain], count: 20, hex: "0101"}]}, *rest]
  then: {views: {red: {players: {red: {purse: {cash: 0}, forces: {$count: 20}}}}}}

- name: a Valorous Horseman costs $157, and his army moves for 2 AP
  rules: [MR-38, MR-39]
  example: 1
  options: *no-events
  given: {purses: {red: {cash: 200, ap: 3}}, forces: {red-1: {at: "0101", groups: [horde]}}}
  when:
    - seat: red
      orders:
        - {type: buy, kind: general, traits: [valorous, horseman], hex: "0101"}
        - {type: organise, general: new-1, units: [red-1]}
        - {type: move, force: new-1, path: ["0102"]}
    - *rest
  then:
    events: [{type: purse.changed, change: {cash: -157}}, {type: purse.changed, change: {ap: -2}}, {type: force.moved}]

- name: a general costs $100 times each trait's factor, rounded up only at the end
  rules: [MR-38]
  options: *no-events
  given: {purses: {red: {cash: 20000}}}
  when:
    - seat: red
      orders:
        - &general {type: buy, kind: general, hex: "0101"}
        - {<<: *general, traits: [charismatic, great_captain]}
        - {<<: *general, traits: [magic_user, strategist, commander]}
        - {<<: *general, traits: [engineer, aide_de_camp, navigator, plodder]}
        - {<<: *general, traits: [maneuver, attritionist, charismatic]}  # 156.25 × 4, and not 157 × 4
        - {<<: *general, traits: [berserker, vainglorious, fop]}  # 14.06
    - *rest
  then:
    events:
      - {type: purse.changed, change: {cash: -100}}
      - {type: purse.changed, change: {cash: -2000}}
      - {type: purse.changed, change: {cash: -1200}}
      - {type: purse.changed, change: {cash: -600}}
      - {type: purse.changed, change: {cash: -625}}
      - {type: purse.changed, change: {cash: -15}}

- name: no trait is taken twice, and only a general has traits
  rules: [MR-38]
  given: {purses: {red: {cash: 20000}}}
  then:
    refuses:
      - {seat: red, orders: [{<<: *general, traits: [fop, fop]}], rule: MR-38}
      - {seat: red, orders: [{<<: *general, traits: [lucky]}]}
      - {seat: red, orders: [{type: buy, kind: hero, hex: "0101", traits: [fop]}]}

- name: an army moves for 5 AP under any Plodder, for 3 with no trait, and otherwise for the lowest of its traits
  rules: [MR-39]
  options: *no-events
  given:
    purses: {red: {ap: 20}}
    forces:
      red-1: {at: "0505", general: [great_captain, plodder], groups: [horde]}
      red-2: {at: "0505", general: [], groups: [horde]}
      red-3: {at: "0505", general: [fop, berserker], groups: [horde]}
      red-4: {at: "0505", general: [strategist, charismatic], groups: [horde]}
      red-5: {at: "0505", general: [great_captain], groups: [12 horde]}
      red-6: {at: "0505", general: [plodder]}  # with no army, he rides for 1
  when:
    - seat: red
      orders:
        - {type: move, force: red-1, to: "0506"}
        - {type: move, force: red-2, to: "0506"}
        - {type: move, force: red-3, to: "0506"}
        - {type: move, force: red-4, to: "0506"}
        - {type: move, force: red-5, to: "0506"}
        - {type: move, force: red-6, to: "0506"}
    - *rest
  then:
    events:
      - {type: purse.changed, change: {ap: -5}}
      - {type: purse.changed, change: {ap: -3}}
      - {type: purse.changed, change: {ap: -2}}
      - {type: purse.changed, change: {ap: -3}}
      - {type: purse.changed, change: {ap: -2}}
      - {type: purse.changed, change: {ap: -1}}
      - {type: initiative.set, movement_ap: {red: 16}}

- name: Maneuver gives 1 more Move to his own army alone
  rules: [MR-38, MR-40]
  options: *no-events
  given:
    purses: {red: {ap: 5}}
    forces: {red-1: {at: "0501", general: [maneuver], groups: [2 horde]}, red-2: {at: "0501", general: [], groups: [horde]}}
  when: [{seat: red, orders: [{type: move, force: red-1, to: "0512"}, {type: move, force: red-2, to: "0512"}]}, *rest]
  then: {views: {red: {players: {red: {forces: {red-1: {at: "0505"}, red-2: {at: "0504"}}}}}}}

- name: a lone general rides 24 hexes for 1 AP, over swamp, peaks, water and rivers, and past the enemy
  rules: [MR-43]
  options: *no-events
  given: &ride
    size: [8, 30]
    terrain: {"0103-0803": swamp, "0105-0805": peaks}
    seas: {Sound: ["0107-0808"]}
    rivers: [["0510", "0511"]]
    purses: {red: {ap: 1}}
    forces: {red-1: {at: "0501", general: []}, blue-1: {at: "0512", groups: [horde]}}
  when: [{seat: red, orders: [{type: move, force: red-1, to: "0530"}]}, *rest]
  then: {views: {red: {players: {red: {forces: {red-1: {at: "0525"}}}}}}}

- name: he must end on land
  rules: [MR-43]
  given: *ride
  then: {refuses: {seat: red, orders: [{type: move, force: red-1, to: "0507"}], rule: MR-43}}

- name: he is captured if he is left among enemy battle groups alone
  rules: [MR-43, MR-14]
  options: *no-events
  given:
    purses: {blue: {ap: 1}}
    forces: {red-1: {at: "0505", general: []}, blue-1: {at: "0506", groups: [horde]}}
  when: [{seat: blue, orders: [{type: move, force: blue-1, path: ["0505"]}]}, *rest]
  then: {views: {red: {players: {red: {forces: {$count: 0}}}, standings: {blue: {prestige: 21}}}}}

- name: an enemy general alone captures nobody
  rules: [MR-43]
  options: *no-events
  given: {forces: {red-1: {at: "0505", general: []}, blue-1: {at: "0505", general: []}}}
  when: [*rest]
  then: {views: {umpire: {players: {red: {forces: {$count: 1}}, blue: {forces: {$count: 1}}}}}}

- name: each trait alone has its price
  rules: [MR-38]
  options: *no-events
  given: {purses: {red: {cash: 20000}}}
  when:
    - seat: red
      orders:
        - {<<: *general, traits: [great_captain]}
        - {<<: *general, traits: [charismatic]}
        - {<<: *general, traits: [magic_user]}
        - {<<: *general, traits: [strategist]}
        - {<<: *general, traits: [engineer]}
        - {<<: *general, traits: [aide_de_camp]}
        - {<<: *general, traits: [navigator]}
        - {<<: *general, traits: [maneuver]}
        - {<<: *general, traits: [valorous]}
        - {<<: *general, traits: [horseman]}
        - {<<: *general, traits: [attritionist]}
        - {<<: *general, traits: [commander]}
        - {<<: *general, traits: [berserker]}
        - {<<: *general, traits: [vainglorious]}
        - {<<: *general, traits: [plodder]}
        - {<<: *general, traits: [fop]}
    - *rest
  then:
    events:
      - {type: purse.changed, change: {cash: -500}}  # great_captain
      - {type: purse.changed, change: {cash: -400}}  # charismatic
      - {type: purse.changed, change: {cash: -400}}  # magic_user
      - {type: purse.changed, change: {cash: -300}}  # strategist
      - {type: purse.changed, change: {cash: -300}}  # engineer
      - {type: purse.changed, change: {cash: -200}}  # aide_de_camp
      - {type: purse.changed, change: {cash: -200}}  # navigator
      - {type: purse.changed, change: {cash: -125}}  # maneuver
      - {type: purse.changed, change: {cash: -125}}  # valorous
      - {type: purse.changed, change: {cash: -125}}  # horseman
      - {type: purse.changed, change: {cash: -125}}  # attritionist
      - {type: purse.changed, change: {cash: -100}}  # commander
      - {type: purse.changed, change: {cash: -75}}  # berserker
      - {type: purse.changed, change: {cash: -75}}  # vainglorious
      - {type: purse.changed, change: {cash: -50}}  # plodder
      - {type: purse.changed, change: {cash: -25}}  # fop

- name: and its AP
  rules: [MR-39]
  options: *no-events
  given:
    purses: {red: {ap: 99}}
    forces:
      red-1: {at: "0505", general: [great_captain], groups: [horde]}
      red-2: {at: "0505", general: [charismatic], groups: [horde]}
      red-3: {at: "0505", general: [magic_user], groups: [horde]}
      red-4: {at: "0505", general: [strategist], groups: [horde]}
      red-5: {at: "0505", general: [engineer], groups: [horde]}
      red-6: {at: "0505", general: [aide_de_camp], groups: [horde]}
      red-7: {at: "0505", general: [navigator], groups: [horde]}
      red-8: {at: "0505", general: [maneuver], groups: [horde]}
      red-9: {at: "0505", general: [valorous], groups: [horde]}
      red-10: {at: "0505", general: [horseman], groups: [horde]}
      red-11: {at: "0505", general: [attritionist], groups: [horde]}
      red-12: {at: "0505", general: [commander], groups: [horde]}
      red-13: {at: "0505", general: [berserker], groups: [horde]}
      red-14: {at: "0505", general: [vainglorious], groups: [horde]}
      red-15: {at: "0505", general: [plodder], groups: [horde]}
      red-16: {at: "0505", general: [fop], groups: [horde]}
  when:
    - seat: red
      orders:
        - {type: move, force: red-1, to: "0506"}
        - {type: move, force: red-2, to: "0506"}
        - {type: move, force: red-3, to: "0506"}
        - {type: move, force: red-4, to: "0506"}
        - {type: move, force: red-5, to: "0506"}
        - {type: move, force: red-6, to: "0506"}
        - {type: move, force: red-7, to: "0506"}
        - {type: move, force: red-8, to: "0506"}
        - {type: move, force: red-9, to: "0506"}
        - {type: move, force: red-10, to: "0506"}
        - {type: move, force: red-11, to: "0506"}
        - {type: move, force: red-12, to: "0506"}
        - {type: move, force: red-13, to: "0506"}
        - {type: move, force: red-14, to: "0506"}
        - {type: move, force: red-15, to: "0506"}
        - {type: move, force: red-16, to: "0506"}
    - *rest
  then:
    events:
      - {type: purse.changed, change: {ap: -2}}  # great_captain
      - {type: purse.changed, change: {ap: -3}}  # charismatic
      - {type: purse.changed, change: {ap: -3}}  # magic_user
      - {type: purse.changed, change: {ap: -3}}  # strategist
      - {type: purse.changed, change: {ap: -3}}  # engineer
      - {type: purse.changed, change: {ap: -3}}  # aide_de_camp
      - {type: purse.changed, change: {ap: -3}}  # navigator
      - {type: purse.changed, change: {ap: -2}}  # maneuver
      - {type: purse.changed, change: {ap: -3}}  # valorous
      - {type: purse.changed, change: {ap: -2}}  # horseman
      - {type: purse.changed, change: {ap: -3}}  # attritionist
      - {type: purse.changed, change: {ap: -3}}  # commander
      - {type: purse.changed, change: {ap: -2}}  # berserker
      - {type: purse.changed, change: {ap: -3}}  # vainglorious
      - {type: purse.changed, change: {ap: -5}}  # plodder
      - {type: purse.changed, change: {ap: -3}}  # fop

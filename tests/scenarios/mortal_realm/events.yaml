# The random events (MR-108). The dice are their 2d6. Seasons and Fimbulvetr are in seasons.yaml.

- name: on a 3 the Kraken takes a step from each Ship of a fleet
  rules: [MR-108]
  given:
    seas: &lake {Lake: ["0505"]}
    forces: {red-1: {at: "0504", general: [], groups: [2 ship, {kind: ship, steps: 1}]}, red-2: {at: "0504", groups: [horde]}}
  from: RollEvent
  dice: [[1, 2]]
  then:
    events: [{type: event.rolled, event: kraken, $to: public}, {type: steps.changed, $to: red}]
    views: {red: {players: {red: {forces: {red-1: {groups: [{steps: 1}, {steps: 1}]}, red-2: {groups: [{steps: 5}]}}}}}}

- name: or it razes a coastal town, which costs no Prestige then or later
  rules: [MR-108, MR-17]
  given: {seas: *lake, centres: {"0504": red town}}
  from: RollEvent
  dice: [[1, 2]]
  when: [{until: next turn, dice: {event: [2, 3]}}]
  then: {views: {public: {centres: {"0504": {razed: true}}, standings: {red: {prestige: 20}}}}}

- name: it touches neither a coastal city nor a town inland
  rules: [MR-108]
  given: {seas: *lake, centres: {"0504": red city, "0808": red town}}
  from: RollEvent
  dice: [[1, 2]]
  then: {turn: 3, no_events: [{type: place.razed}]}

- name: on a 4 plague takes a step from every battle group in one hex, whoever owns it, and spares Baggage
  rules: [MR-108]
  players: [red, blue, green]
  given:
    alliances: [[red, green]]
    forces:
      red-1: {at: "0505", general: [], groups: [horde, artillery, {kind: hero, steps: 1}], baggage: [2]}
      green-1: {at: "0505", groups: [horde]}
      blue-1: {at: "0909", general: [], baggage: [2]}
  from: RollEvent
  dice: [[2, 2]]
  then:
    views:
      red: {players: {red: {forces: {red-1: {groups: [{steps: 4}, {steps: 1}], baggage: [{steps: 2}]}}}}}
      green: {players: {green: {forces: {green-1: {groups: [{steps: 4}]}}}}}

- name: on a 10 a general who is not yet a Fop becomes one
  rules: [MR-108]
  given:
    forces: {red-1: {at: "0505", general: [fop]}, red-2: {at: "0505", general: [fop]}, blue-1: {at: "0909", general: [horseman]}}
  from: RollEvent
  dice: [[5, 5]]
  then:
    events: [{type: trait.changed, $to: blue}]
    views: {blue: {players: {blue: {forces: {blue-1: {general: {traits: {$count: 2, $has: [fop]}}}}}}}}

- name: on an 11 the Beast appears in an empty land hex, and everyone sees it
  rules: [MR-108]
  # Of four hexes in a row, two hold capitals and troops, and one is water.
  given:
    size: [4, 1]
    seas: {Lake: ["0201"]}
    centres: {"0101": red capital, "0401": blue capital}
    forces: {red-1: {at: "0101", groups: [horde]}, blue-1: {at: "0401", groups: [horde]}}
  from: RollEvent
  dice: [[5, 6]]
  then: {views: {public: {beast: "0301"}}}

- name: there is only one Beast, wild
  rules: [MR-108]
  given: {beast: "0505"}
  from: RollEvent
  dice: [[5, 6]]
  then: {no_events: [{type: beast.appeared}], views: {public: {beast: "0505"}}}

- name: or tame
  rules: [MR-108]
  given: {forces: {red-1: {at: "0505", groups: [the_beast]}}}
  from: RollEvent
  dice: [[5, 6]]
  then: {turn: 3, views: {public: {beast: null}}}

- name: the wild Beast stops nobody and fights nobody
  rules: [MR-108]
  options: {events: false}
  given: {beast: "0505", purses: {red: {ap: 1}}, forces: {red-1: {at: "0504", groups: [horde]}}}
  when: [{seat: red, orders: [{type: move, force: red-1, path: ["0505", "0506"]}]}, {until: next turn}]
  then: {views: {red: {beast: "0505", players: {red: {forces: {red-1: {at: "0506", groups: [{steps: 5}]}}}}}}}

- name: 5, 9 and 12 do nothing
  rules: [MR-108]
  given: {seas: *lake, centres: {"0504": red town}, forces: {red-1: {at: "0504", general: [], groups: [horde]}}}
  when:
    - {until: next turn, dice: {event: [2, 3]}}
    - {until: next turn, dice: {event: [4, 5]}}
    - {until: next turn, dice: {event: [6, 6]}}
  then:
    no_events: [{type: steps.changed}, {type: trait.changed}, {type: place.razed}, {type: season.changed}]
    views: {public: {fimbulvetr: false, beast: null}}

- name: an event with no target does nothing
  rules: [MR-108]
  given: {}
  when: [{until: next turn, dice: {event: [2, 2]}}, {until: next turn, dice: {event: [5, 5]}}]
  then:
    turn: 4
    events: [{type: event.rolled, event: plague}, {type: event.rolled, event: curse}]
    no_events: [{type: steps.changed}, {type: trait.changed}]

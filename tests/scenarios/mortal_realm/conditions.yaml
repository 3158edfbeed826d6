# Conditional orders (MR-111). In most, Red's Horde goes south to 0506 if the trigger holds, and north to 0504 if not.

- name: the season picks the first branch, and only that is paid for
  rules: [MR-111]
  options: &no-events {events: false}
  given: &horde {purses: {red: {ap: 1}}, forces: {red-1: {at: "0505", groups: [{kind: horde, steps: 3}]}}}
  when:
    - seat: red
      orders:
        - &fork
          type: conditional
          when: {test: season_is, season: spring}
          then: {type: move, force: red-1, path: ["0506"]}
          otherwise: {type: move, force: red-1, path: ["0504"]}
    - &rest {until: next turn}
  then: &south
    events: [{type: condition.tested, holds: true, $to: red}]
    views: {red: {players: {red: {forces: {red-1: {at: "0506"}}}}}}

- name: another season picks the second
  rules: [MR-111]
  options: *no-events
  given: {<<: *horde, season: fall}
  when: [{seat: red, orders: [*fork]}, *rest]
  then: &north {views: {red: {players: {red: {forces: {red-1: {at: "0504"}}}}}}}

- name: Fimbulvetr counts as Winter
  rules: [MR-111, MR-06]
  options: *no-events
  given: {<<: *horde, fimbulvetr: true}
  when: [{seat: red, orders: [{<<: *fork, when: {test: season_is, season: winter}}]}, *rest]
  then: *south

- name: with no second branch, a failed trigger costs nothing and leaves the AP for the next order
  rules: [MR-111]
  options: *no-events
  given: {<<: *horde, season: fall}
  when:
    - {seat: red, orders: [{<<: *fork, otherwise: null}, {type: move, force: red-1, path: ["0504"]}]}
    - *rest
  then: *north

- name: 3 steps of 5 are below 61%
  rules: [MR-111]
  options: *no-events
  given: *horde
  when: [{seat: red, orders: [{<<: *fork, when: {test: steps_below, force: red-1, percent: 61}}]}, *rest]
  then: *south

- name: but not below 60%
  rules: [MR-111]
  options: *no-events
  given: *horde
  when: [{seat: red, orders: [{<<: *fork, when: {test: steps_below, force: red-1, percent: 60}}]}, *rest]
  then: *north

- name: an enemy sighted 2 hexes off is within 2
  rules: [MR-111]
  options: *no-events
  given: &watchful {<<: *horde, sightings: {red: [{hex: "0705", owner: blue}]}}
  when: [&wary {seat: red, orders: [{<<: *fork, when: {test: enemy_within, force: red-1, hexes: 2}}]}, *rest]
  then: *south

- name: but not within 1
  rules: [MR-111]
  options: *no-events
  given: *watchful
  when: [{seat: red, orders: [{<<: *fork, when: {test: enemy_within, force: red-1, hexes: 1}}]}, *rest]
  then: *north

- name: an enemy that the player has not seen triggers nothing
  rules: [MR-111]
  options: *no-events
  given: {<<: *horde, forces: {red-1: {at: "0505", groups: [horde]}, blue-1: {at: "0705", groups: [horde]}}}
  when: [*wary, *rest]
  then: *north

- name: control is judged as phase 3 starts, before this turn's moves
  rules: [MR-111]
  options: *no-events
  given:
    centres: {"0909": neutral town held by blue}
    purses: {red: {ap: 1}, blue: {ap: 1}}
    forces: {red-1: {at: "0505", groups: [horde]}, blue-1: {at: "0909", groups: [horde]}}
  when:
    - &held {seat: red, orders: [{<<: *fork, when: {test: controls, player: blue, hex: "0909"}}]}
    - {seat: blue, orders: [{type: move, force: blue-1, path: ["0910"]}]}
  then: *south

- name: a town that the player named does not control picks the second branch
  rules: [MR-111]
  options: *no-events
  given: {<<: *horde, centres: {"0909": neutral town}}
  when: [*held, *rest]
  then: *north

- name: both branches must be legal, with one trigger, and the odds choose only between stances
  rules: [MR-111]
  given: *horde
  then:
    refuses:
      - {seat: red, orders: [{<<: *fork, otherwise: {type: move, force: red-1, path: ["0909"]}}]}
      - {seat: red, orders: [{<<: *fork, then: *fork}]}
      - {seat: red, orders: [{<<: *fork, then: {type: buy, kind: horde, hex: "0101"}}]}
      - {seat: red, orders: [{<<: *fork, when: {test: enemy_within, force: red-1, hexes: 4}}]}
      - {seat: red, orders: [{<<: *fork, when: {test: odds_at_least, ratio: "4:1"}}], rule: MR-111}

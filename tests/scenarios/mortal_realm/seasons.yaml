# The seasons and Fimbulvetr (MR-05, MR-06). The dice are the 2d6 of the random event: 6 to 8 is Change of Season,
# 2 is Fimbulvetr, and 5 is nothing.

- name: a campaign opens in Spring
  rules: [MR-05]
  then: {views: {public: {turn: 1, season: spring, fimbulvetr: false}}}

- name: an organiser can open in another season
  rules: [MR-05]
  options: {starting_season: winter}
  then: {views: {public: {season: winter}}}

- name: turns pass and the season stays, without a Change of Season
  rules: [MR-05]
  options: {events: false}
  given: {}
  when: [{until: next turn}, {until: next turn}, {until: next turn}, {until: next turn}]
  then: {turn: 6, views: {public: {season: spring}}}

- name: Summer follows Spring
  rules: [MR-05, MR-108]
  given: {season: spring}
  from: RollEvent
  dice: [[3, 3]]
  then: {turn: 3, views: {public: {season: summer}}}

- name: Fall follows Summer
  rules: [MR-05, MR-108]
  given: {season: summer}
  from: RollEvent
  dice: [[3, 4]]
  then: {views: {public: {season: fall}}}

- name: Winter follows Fall
  rules: [MR-05, MR-108]
  given: {season: fall}
  from: RollEvent
  dice: [[4, 4]]
  then: {views: {public: {season: winter}}}

- name: Spring follows Winter
  rules: [MR-05]
  given: {season: winter}
  from: RollEvent
  dice: [[3, 4]]
  then: {views: {public: {season: spring}}}

- name: a new season holds from the next turn
  rules: [MR-05]
  given: {season: fall}
  when:
    - {until: next turn, dice: {event: [3, 4]}, then: {views: {public: {turn: 3, season: winter}}}}

- name: Fimbulvetr lies over the season without changing it
  rules: [MR-06, MR-108]
  given: {season: summer}
  from: RollEvent
  dice: [[1, 1]]
  then: {views: {public: {season: summer, fimbulvetr: true}}}

- name: Fimbulvetr lasts from turn to turn
  rules: [MR-06]
  given: {season: summer, fimbulvetr: true}
  from: RollEvent
  dice: [[2, 3]]
  then: {views: {public: {season: summer, fimbulvetr: true}}}

- name: a second Fimbulvetr does not undo the first
  rules: [MR-06]
  given: {season: summer, fimbulvetr: true}
  from: RollEvent
  dice: [[1, 1]]
  then: {views: {public: {season: summer, fimbulvetr: true}}}

- name: a Change of Season ends Fimbulvetr, and still moves the season on
  rules: [MR-06]
  given: {season: summer, fimbulvetr: true}
  from: RollEvent
  dice: [[3, 4]]
  then: {views: {public: {season: fall, fimbulvetr: false}}}

- name: Fimbulvetr counts as Winter, so a town two hexes away gives no supply
  rules: [MR-06, MR-66]
  options: {events: false}
  # CV 12 against 12, and a roll of 8 would win. But only Blue's Baggage supplies: Red has -2, and scores -1.
  given:
    season: summer
    fimbulvetr: true
    centres: {"0503": red town}
    forces:
      blue-1: {at: "0505", general: [], groups: [2 heavy_infantry], baggage: [3]}
      red-1: {at: "0505", groups: [3 heavy_infantry], came_from: "0504"}
  from: FightBattles
  dice: {result: [4, 4]}
  then:
    views:
      red: {players: {red: {forces: {red-1a: {at: "0504"}}}}}
      blue: {standings: {blue: {prestige: 21}}, players: {blue: {forces: {blue-1: {at: "0505", baggage: []}}}}}

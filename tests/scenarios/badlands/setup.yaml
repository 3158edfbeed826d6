# The map, the start, the calendar and the end.

- name: the stock map has 91 hexes, and two players start on opposite sites with seven each
  rules: [BC-01, BC-02]
  then:
    boards:
      public:
        spaces:
          $count: 91
          $has:
            - {id: "0,0", owner: null, neighbours: ["0,-1", "1,-1", "1,0", "0,1", "-1,1", "-1,0"]}
            - {id: "5,-5", neighbours: {$count: 3}}
            - {id: "0,-4", owner: red, features: ["capital:red"]}
            - {id: "1,-4", owner: red, features: ["mine:red"]}
            - {id: "-1,-4", owner: red, features: ["fortress:red"]}
            - {id: "0,-3", owner: red, features: []}
            - {id: "0,4", owner: blue, features: ["capital:blue"]}
          $lacks: [{id: "5,1"}]
    views:
      public:
        holdings: {$count: 14}
        armies: {$count: 6, red-1: {at: "0,-4"}, red-3: {at: "0,-4"}, blue-2: {at: "0,4"}}

- name: four players take sites 0, 1, 3 and 4
  rules: [BC-01]
  players: [red, blue, green, yellow]
  then:
    views:
      public:
        players: {red: {capital: "0,-4"}, blue: {capital: "4,-4"}, green: {capital: "0,4"}, yellow: {capital: "-4,4"}}

- name: five players leave site 5 empty
  rules: [BC-01]
  players: [a, b, c, d, e]
  then:
    views: {public: {players: {b: {capital: "4,-4"}, c: {capital: "4,0"}, d: {capital: "0,4"}, e: {capital: "-4,4"}}}}

- name: nobody starts with a relic, and the number of armies is an option
  rules: [BC-02]
  options: {armies: 5}
  dice: {event/red: 2, event/blue: 3}
  then: {views: {public: {armies: {$count: 10}, players: {red: {relics: 0}, blue: {relics: 0}}}}}

- name: a hex that adjoins two capitals is nobody's, and the building meant for it goes to the first free hex
  rules: [BC-02]
  options: {capitals: ["0,0", "2,0"]}
  then:
    views:
      public:
        holdings:
          $count: 12
          "1,0": null
          "0,-1": {owner: red, building: mine}
          "-1,0": {owner: red, building: fortress}
          "3,0": {owner: blue, building: mine}
          "2,-1": {owner: blue, building: fortress}

- {name: a team names only seats of the game, rules: [BC-03], options: {teams: [[red, mauve]]}, setup_refused: /options/teams/0/1}
- {name: one team cannot have everybody, rules: [BC-03], options: {teams: [[red, blue]]}, setup_refused: /options/teams/0}
- {name: a capital is on the map, rules: [BC-01], options: {capitals: ["0,0", "6,0"]}, setup_refused: /options/capitals/1}

- name: allies share a hex in peace, and pass through each other
  rules: [BC-03, BC-14]
  players: [red, blue, green]
  options: {teams: [[red, blue]]}
  given: {armies: {red-1: "0,0", blue-1: "0,0", blue-2: "1,0"}}
  from: Movement
  dice: [2]
  then: {accepts: {seat: red, orders: [{type: move, army: red-1, path: ["1,0", "2,0"]}]}}

- name: turn 1 is December, and begins a season
  rules: [BC-04]
  then: {events: [{type: month.began, month: December, new_season: true}]}

- name: February is not a new season, so a destroyed army stays away and a builder may not build
  rules: [BC-04, BC-07, BC-43]
  turn: 3
  given: &depleted {armies: {red-1: {at: "0,-3", has_built: true}, blue-1: "0,4"}}
  then:
    events: [{type: month.began, month: February, new_season: false}]
    views: {red: {armies: {red-1: {has_built: true}, red-2: {at: null}}}}

- name: in March destroyed armies return to their capitals, and every army may build again
  rules: [BC-04, BC-07, BC-43]
  turn: 4
  given: *depleted
  then:
    events: [{type: month.began, month: March, new_season: true}, {type: army.returned, army: red-2, hex: "0,-4"}]
    views: {red: {armies: {red-1: {at: "0,-3", has_built: false}, blue-3: {at: "0,4", effects: []}}}}

- name: the third season runs on through September
  rules: [BC-04]
  options: {turn_limit: 12}
  turn: 10
  given: {}
  then: {events: [{type: month.began, month: September, new_season: false}]}

- name: the calendar is an option
  rules: [BC-04]
  options: {start_month: October, season_starts: [November]}
  given: {}
  then: {events: [{type: month.began, month: November, new_season: true}]}

- name: the phases come in order
  rules: [BC-05]
  options: {battles: auto}
  given: {armies: {red-1: "0,0", blue-1: "0,0", red-2: "2,0", green-1: "-2,0"}, absent: [green]}
  players: [red, blue, green]
  dice: {event/red: 5}
  when: [{until: next turn}]
  then:
    events:
      - {type: phase.began, phase: flying fortress}
      - {type: phase.began, phase: events}
      - {type: phase.began, phase: movement}
      - {type: phase.began, phase: challenges}
      - {type: phase.began, phase: mines}
      - {type: phase.began, phase: late window}
      - {type: phase.began, phase: allocation}
      - {type: phase.began, phase: briefs}
      - {type: phase.began, phase: first expeditions}
      - {type: player.passed, player: red, business: expeditions}
      - {type: phase.began, phase: results}
      - {type: battle.ended}
      - {type: phase.began, phase: second expeditions}

- name: fewest armies, then fewest relics, with no roll
  rules: [BC-06]
  example: 2
  players: [a, b, c]
  given:
    armies: {a-1: "0,-4", a-2: "0,-4", a-3: "0,-4", b-1: "4,0", b-2: "4,0", b-3: "4,0", c-1: "-4,4", c-2: "-4,4"}
    relics: {b: 1, c: 4}
  from: SetPlayerOrder
  then:
    views: {public: {tally: {order: [c, a, b]}}}
    no_events: [{type: dice.rolled, $rule: BC-06}]
    asked: {c: MoveArmy, a: null}

- name: fewest hexes comes before fewest armies
  rules: [BC-06]
  given: {armies: {red-1: "0,-4", blue-1: "0,4", blue-2: "0,4"}, hexes: {"0,0": red}}
  from: SetPlayerOrder
  then: {views: {public: {tally: {order: [blue, red]}}}}

- name: in a roll-off the lowest goes first, and only those who tie roll again
  rules: [BC-06]
  players: [red, blue, green]
  given: {}
  from: SetPlayerOrder
  dice: {order/red: 2, order/blue: 2, order/green: 3, "order/red#2": 6, "order/blue#2": 5}
  then: {views: {public: {tally: {order: [blue, red, green]}}}}

- name: the order holds for the turn, though an empire grows
  rules: [BC-06, BC-42]
  given: {armies: {red-1: "0,0", red-2: "1,0", blue-1: "2,0", blue-2: "3,0"}, hexes: {"3,1": red}}
  from: FirstWave
  when:
    - {seat: red, orders: [{type: claim, army: red-1}], then: {asked: {blue: MakeExpedition, red: null}}}
    - {seat: blue, orders: [{type: claim, army: blue-1}]}
  then: {asked: {red: MakeExpedition, blue: null}}

- name: most hexes wins after the last turn, whatever the relics
  rules: [BC-08]
  turn: 9
  given: {hexes: {"0,0": blue}, relics: {red: 5}}
  from: EndMonth
  then: {winners: [blue]}

- name: relics break a tie
  rules: [BC-08]
  turn: 9
  given: {relics: {red: 1}}
  from: EndMonth
  then: {winners: [red]}

- name: a full tie is shared
  rules: [BC-08]
  players: [red, blue, green]
  turn: 9
  given: {hexes: {"0,0": red, "1,0": green}}
  from: EndMonth
  then: {winners: [red, green]}

- name: the game goes on after turn 8
  rules: [BC-08]
  turn: 8
  given: {hexes: {"0,0": blue}}
  from: EndMonth
  then: {winners: [], turn: 9}

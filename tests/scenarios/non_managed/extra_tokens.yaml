# Markers, sabotage, gates, sieges and challenges (NM-47 to NM-51).

- name: without extra tokens there are no markers
  rules: [NM-47]
  then: {no_events: [{type: marker.dealt}]}

- name: each extra token marks a different territory, in secret
  rules: [NM-47]
  umpire: true
  options: {extra_tokens: [saboteur, gate, siege, scenario]}
  dice: {marker/saboteur: 1, marker/gate: 1, marker/siege: 1, marker/scenario: 1}
  then:
    events: [{type: marker.dealt, $to: []}]
    views:
      umpire: {territories: {A1: {marker: saboteur}, A2: {marker: gate}, A3: {marker: siege}, B1: {marker: scenario}}}
      red: {territories: {A1: {marker: null}}, players: {red: {tokens: {saboteur: 0, gate: 0, siege: 0, scenario: 0}}}}

- name: with open types the markers are open too
  rules: [NM-47]
  options: {extra_tokens: [gate], hidden_types: false}
  dice: {marker/gate: 5}
  then: {views: {public: {territories: {B2: {marker: gate}}}}}

- name: a marker is learned with the type
  rules: [NM-47, NM-22]
  options: {extra_tokens: [siege]}
  given: {markers: {A2: siege}, troops: {red-1: {at: A1, models: [scout]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: recon, troop: red-1, targets: [A2]}]}]
  then: {views: {red: {territories: {A2: {marker: siege}}}, blue: {territories: {A2: {marker: null}}}}}

- name: a marker adds one of its tokens to the usual tribute
  rules: [NM-47, NM-36]
  options: {extra_tokens: [gate, siege]}
  given: {territories: {A1: supply}, markers: {A1: gate, B2: siege}, flags: {A1: red, C3: blue}}
  from: CollectTribute
  then: {views: {red: {players: {red: {tokens: {troop: 12, supply: 8, gate: 1, siege: 0}}}}}}

- name: plunder takes nothing from a marker
  rules: [NM-47, NM-27]
  options: {extra_tokens: [gate]}
  given: {territories: {A1: supply}, markers: {A1: gate}, troops: {red-1: {at: A1, models: [scout]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: plunder, troop: red-1}], dice: [4]}]
  then: {views: {red: {players: {red: {tokens: {supply: 11, gate: 0}}}}}}

- name: holding every marker wins nothing
  rules: [NM-47, NM-37]
  options: {extra_tokens: [gate]}
  given: {revealed: all, markers: {A1: gate}, flags: {A1: red, C3: blue}}
  from: EndTurn
  then: {winners: [], turn: 3}

- name: a Spy that rolls 6 destroys an outpost next door, for its action and a token
  rules: [NM-48]
  options: {extra_tokens: [saboteur]}
  given:
    flags: {A2: blue}
    outposts: {A2: blue}
    roads: {A2: [blue]}
    tokens: {red: {saboteur: 2}}
    troops: {red-1: {at: A1, models: [scout]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: sabotage, troop: red-1, territory: A2, owner: blue, item: outpost}], dice: [6]}]
  then:
    events: [{type: dice.rolled, sides: 10, $to: [red, blue]}, {type: outpost.destroyed, $to: public, $rule: NM-48}]
    views:
      public: {territories: {A2: {outpost: null, flag: blue, roads: [blue]}}}
      red: {players: {red: {tokens: {saboteur: 1}}}, readiness: {red-1: {acted: true}}}

- name: a sabotage that rolls 5 fails, and still costs its token
  rules: [NM-48]
  options: {extra_tokens: [saboteur]}
  given: {outposts: {A2: blue}, tokens: {red: {saboteur: 1}}, troops: {red-1: {at: A1, models: [scout]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: sabotage, troop: red-1, territory: A2, owner: blue, item: outpost}], dice: [5]}]
  then:
    events: [{type: sabotage.attempted, success: false, $to: [red, blue]}]
    views: {red: {territories: {A2: {outpost: blue}}, players: {red: {tokens: {saboteur: 0}}}}}

- name: sabotage where the Spy stands destroys only the road that it names
  rules: [NM-48]
  options: {extra_tokens: [saboteur]}
  given: {roads: {A1: [red, blue]}, tokens: {red: {saboteur: 1}}, troops: {red-1: {at: A1, models: [scout]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: sabotage, troop: red-1, territory: A1, owner: blue, item: road}], dice: [10]}]
  then: {views: {public: {territories: {A1: {roads: [red]}}}}}

- name: sabotage needs a Spy, and a rival's work no more than one step away
  rules: [NM-48]
  options: {extra_tokens: [saboteur]}
  given:
    roads: {A1: [red], A2: [blue], A3: [blue]}
    tokens: {red: {saboteur: 1}}
    troops: {red-1: {at: A1, models: [scout]}, red-2: {at: A1, models: [griffon]}}
  from: FirstActions
  then:
    refuses:
      - {seat: red, orders: [{type: sabotage, troop: red-2, territory: A2, owner: blue, item: road}], rule: NM-48}
      - {seat: red, orders: [{type: sabotage, troop: red-1, territory: A3, owner: blue, item: road}], rule: NM-48}
      - {seat: red, orders: [{type: sabotage, troop: red-1, territory: A1, owner: red, item: road}], rule: NM-48}
      - {seat: red, orders: [{type: sabotage, troop: red-1, territory: A2, owner: blue, item: outpost}], rule: NM-48}

- name: sabotage and gates each need their token
  rules: [NM-48, NM-49]
  options: {extra_tokens: [saboteur, gate]}
  given:
    flags: {C3: red}
    roads: {A2: [blue]}
    troops: {red-1: {at: A1, models: [scout]}, red-2: {at: A1, models: [wraith]}}
  from: FirstActions
  then:
    refuses:
      - {seat: red, orders: [{type: sabotage, troop: red-1, territory: A2, owner: blue, item: road}], rule: NM-48}
      - {seat: red, orders: [{type: gate, troop: red-2, territory: C3}], rule: NM-49}

- name: a non-legal troop pays two tokens for a sabotage or a gate
  rules: [NM-09, NM-48, NM-49]
  options:
    extra_tokens: [saboteur, gate]
    roster: {models: {shade: {points: 20, move: 6, role: soldier, abilities: [spy, spirit]}}}
  given:
    flags: {C3: red}
    roads: {A2: [blue]}
    tokens: {red: {saboteur: 2, gate: 2}}
    troops: {red-1: {at: A1, models: [shade]}, red-2: {at: A1, models: [shade]}}
  from: FirstActions
  when:
    - seat: red
      orders:
        - {type: sabotage, troop: red-1, territory: A2, owner: blue, item: road}
        - {type: gate, troop: red-2, territory: C3}
  then: {views: {red: {players: {red: {tokens: {saboteur: 0, gate: 0}}}}}}

- name: a Spirit jumps to a far flag for its action and a token, and no SUPPLY
  rules: [NM-49]
  options: {extra_tokens: [gate]}
  given: {flags: {C3: red}, tokens: {red: {gate: 1}}, troops: {red-1: {at: A1, models: [wraith]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: gate, troop: red-1, territory: C3}]}]
  then:
    views:
      red:
        players: {red: {tokens: {gate: 0, supply: 5}, troops: {red-1: {at: C3}}}}
        readiness: {red-1: {acted: true}}
        territories: {B2: {kind: null}}

- name: only Spirits use a gate, and only to their own flag
  rules: [NM-49]
  options: {extra_tokens: [gate]}
  given:
    flags: {C3: red, C2: blue}
    outposts: {C1: red}
    tokens: {red: {gate: 1}}
    troops: {red-1: {at: A1, models: [wraith]}, red-2: {at: A1, models: [scout]}}
  from: FirstActions
  then:
    refuses:
      - {seat: red, orders: [{type: gate, troop: red-2, territory: C3}], rule: NM-49}
      - {seat: red, orders: [{type: gate, troop: red-1, territory: C2}], rule: NM-49}
      - {seat: red, orders: [{type: gate, troop: red-1, territory: C1}], rule: NM-49}

- name: one model that is no Spirit keeps its troop out of a gate
  rules: [NM-49]
  options:
    extra_tokens: [gate]
    roster:
      models:
        lich: {points: 50, move: 6, role: leader, leads: {least: 1, most: 4}, abilities: [spirit]}
        thrall: {points: 20, move: 6, role: soldier}
  given: {flags: {C3: red}, tokens: {red: {gate: 1}}, troops: {red-1: {at: A1, models: [lich, thrall]}}}
  from: FirstActions
  then: {refuses: {seat: red, orders: [{type: gate, troop: red-1, territory: C3}], rule: NM-49}}

- name: a gate into enemies brings on a battle
  rules: [NM-49, NM-30]
  options: {extra_tokens: [gate]}
  given:
    flags: {C3: red}
    tokens: {red: {gate: 1}}
    troops: {red-1: {at: A1, models: [wraith]}, blue-1: {at: C3, models: [scout]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: gate, troop: red-1, territory: C3}, {type: end_activation}]}]
  then: {events: [{type: battle.joined, territory: C3, attacker: red}]}

- name: walls add 2 for a defender at their own outpost, if the attacker keeps the token
  rules: [NM-50]
  options: {extra_tokens: [siege]}
  given: &siege
    outposts: {B2: blue}
    tokens: {red: {siege: 1}}
    troops: {red-1: {at: B2, models: [scout]}, blue-1: {at: B2, models: [scout]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [5, 3]}]
  then:
    events: [{type: army.scored, player: blue, score: 5}, {type: battle.won, winner: blue}]
    views: {red: {players: {red: {tokens: {siege: 1}}}}}

- name: a siege token cancels the walls
  rules: [NM-50]
  options: {extra_tokens: [siege]}
  given: *siege
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation, siege_at: [B2]}], dice: [5, 3]}]
  then:
    events: [{type: army.scored, player: blue, score: 3}, {type: battle.won, winner: red}]
    views: {red: {players: {red: {tokens: {siege: 0}}}, territories: {B2: {outpost: blue}}}}

- name: on the tabletop, the brief tells the defender of the walls
  rules: [NM-50]
  options: {extra_tokens: [siege], battles: table}
  given: *siege
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}]}]
  then:
    events:
      - type: prompt.opened
        seat: blue
        question: {name: ReportBattle, fields: {battle: {fields: {defender: {advantages: [{rule: NM-50}]}}}}}

- name: without siege tokens in play an outpost has no walls
  rules: [NM-50]
  given: {outposts: {B2: blue}, troops: {red-1: {at: B2, models: [scout]}, blue-1: {at: B2, models: [scout]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [5, 3]}]
  then: {events: [{type: army.scored, player: blue, score: 3}]}

- name: the attacker's outpost gives walls to neither side
  rules: [NM-50]
  options: {extra_tokens: [siege]}
  given: {outposts: {B2: red}, troops: {red-1: {at: B2, models: [scout]}, blue-1: {at: B2, models: [scout]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: end_activation}], dice: [5, 3]}]
  then: {events: [{type: army.scored, player: red, score: 5}, {type: army.scored, player: blue, score: 3}]}

- name: each siege takes a token of its own, and a battle to use it in
  rules: [NM-50]
  options: {extra_tokens: [siege]}
  given:
    outposts: {A1: blue, B2: blue, C3: blue}
    tokens: {red: {siege: 1}}
    troops:
      red-1: {at: A1, models: [scout]}
      red-2: {at: B2, models: [scout]}
      blue-1: {at: A1, models: [scout]}
      blue-2: {at: B2, models: [scout]}
  from: FirstActions
  then:
    accepts: {seat: red, orders: [{type: end_activation, siege_at: [A1]}]}
    refuses:
      - {seat: red, orders: [{type: end_activation, siege_at: [A1, B2]}], rule: NM-50}
      - {seat: red, orders: [{type: end_activation, siege_at: [C3]}], rule: NM-50}

- name: a challenge comes before initiative, the bank pays its winner 3 TROOP, and no model is touched
  rules: [NM-51]
  options: {extra_tokens: [scenario]}
  given:
    tokens: {red: {scenario: 1}}
    troops: {red-1: {at: A1, models: [scout]}, blue-1: {at: C3, models: [scout]}}
  when:
    - {seat: red, orders: [{type: purchase, challenge: blue}]}
    - {seat: blue, orders: [], dice: [2, 5]}
  then:
    events: [{type: challenge.won, winner: blue, $rule: NM-51}, {type: initiative.drawn}]
    views:
      red: {players: {red: {tokens: {scenario: 0, troop: 10}, troops: {red-1: {at: A1}}}}}
      blue: {players: {blue: {tokens: {troop: 13}, troops: {blue-1: {at: C3}}}}}

- name: challenges go in seat order, the challenger rolls first, and a tie is rolled again
  rules: [NM-51]
  options: {extra_tokens: [scenario]}
  given:
    tokens: {red: {scenario: 1}, blue: {scenario: 1}}
    initiative: [blue, red]
    troops: {red-1: {at: A1, models: [scout]}}
  when:
    - {seat: blue, orders: [{type: purchase, challenge: red}]}
    - {seat: red, orders: [{type: purchase, challenge: blue}], dice: [4, 4, 6, 1, 6, 1]}
  then: {events: [{type: challenge.won, winner: red}, {type: challenge.won, winner: blue}]}

- name: a challenge needs a token, and a rival who is still in the game
  rules: [NM-51]
  players: [red, blue, green]
  options: {extra_tokens: [scenario]}
  given: {tokens: {red: {scenario: 1}}, out: [green]}
  then:
    refuses:
      - {seat: blue, orders: [{type: purchase, challenge: red}], rule: NM-51}
      - {seat: red, orders: [{type: purchase, challenge: red}], rule: NM-51}
      - {seat: red, orders: [{type: purchase, challenge: green}], rule: NM-51}

- name: a challenge on the tabletop reports only its winner, who is one of the two
  rules: [NM-51]
  players: [red, blue, green]
  options: {extra_tokens: [scenario], battles: table}
  given: {tokens: {red: {scenario: 1}}, troops: {red-1: {at: A1, models: [scout]}}}
  when:
    - {seat: red, orders: [{type: purchase, challenge: blue}]}
    - {seat: blue, orders: []}
    - seat: green
      orders: []
      then:
        asked: {red: ReportBattle, blue: ReportBattle, green: null}
        refuses:
          - {seat: red, orders: [{type: report, winner: green}], rule: NM-51}
          - {seat: red, orders: [{type: report, winner: red, defender_dead: [d1]}]}
    - {seat: red, orders: [{type: report, winner: red}]}
    - {seat: blue, orders: [{type: confirm}]}
  then: {views: {red: {players: {red: {tokens: {troop: 13}}}}}}

- name: a player issues one challenge in a turn, however many tokens they have
  rules: [NM-51]
  options: {extra_tokens: [scenario]}
  given: {tokens: {red: {scenario: 2}}}
  then:
    refuses: {seat: red, orders: [{type: purchase, challenge: blue}, {type: purchase, challenge: blue}], rule: NM-51}

- name: a siege token is kept if its battle never comes about
  rules: [NM-50]
  options: {extra_tokens: [siege], flyers: true}
  given:
    outposts: {A2: blue}
    tokens: {red: {siege: 1}}
    troops: {red-1: {at: A1, models: [griffon], aloft: true}, blue-1: {at: A2, models: [mage]}}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: travel, troop: red-1, path: [A2]}, {type: end_activation, siege_at: [A2]}]}
    - {seat: blue, orders: [{type: decline}]}
  then: {no_events: [{type: battle.joined}], views: {red: {players: {red: {tokens: {siege: 1}}}}}}

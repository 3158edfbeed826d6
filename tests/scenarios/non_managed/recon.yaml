# Recon (NM-22, NM-23).

- name: recon shows two neighbours and their models to its player alone, for no tokens
  rules: [NM-22]
  given:
    territories: {A2: build, B1: relic}
    tokens: {red: {troop: 0, supply: 0, build: 0}}
    troops: {red-1: {at: A1, models: [captain, 3 spearman]}, blue-1: {at: A2, models: [knight, 2 rider]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: recon, troop: red-1, targets: [A2, B1]}]}]
  then:
    events:
      - type: territory.scouted
        territory: A2
        kind: build
        turn: 2
        forces: [{owner: blue, models: [knight, rider, rider]}]
        $to: red
        $rule: NM-22
      - {type: territory.scouted, territory: B1, kind: relic, forces: [], $to: red}
    views:
      red: {territories: {A2: {kind: build}, B1: {kind: relic}}, readiness: {red-1: {acted: true}}}
      blue: {territories: {B1: {kind: null}}}

- name: a recon has one or two targets, each next to the troop
  rules: [NM-22]
  given: {troops: {red-1: {at: B2, models: [captain, 3 spearman]}}}
  from: FirstActions
  then:
    accepts: {seat: red, orders: [{type: recon, troop: red-1, targets: [C1]}]}
    refuses:
      - {seat: red, orders: [{type: recon, troop: red-1, targets: [A2, A3, B1]}], rule: NM-22}
      - {seat: red, orders: [{type: recon, troop: red-1, targets: [A2, A1]}], rule: NM-22}
      - {seat: red, orders: [{type: recon, troop: red-1, targets: [B2]}], rule: NM-22}
      - {seat: red, orders: [{type: recon, troop: red-1, targets: [Z9]}]}

- name: a non-legal troop cannot recon
  rules: [NM-22]
  given: {troops: {red-1: {at: B2, models: [3 spearman]}}}
  from: FirstActions
  then: {refuses: {seat: red, orders: [{type: recon, troop: red-1, targets: [A2]}], rule: NM-22}}

- name: there is no recon when types are open
  rules: [NM-22]
  options: {hidden_types: false}
  given: {troops: {red-1: {at: B2, models: [scout]}}}
  from: FirstActions
  then: {refuses: {seat: red, orders: [{type: recon, troop: red-1, targets: [A2]}], rule: NM-22}}

- name: a recon's list keeps its date, and does not follow later changes
  rules: [NM-22]
  given:
    outposts: {A2: blue}
    troops: {red-1: {at: A1, models: [scout]}, blue-1: {at: A2, models: [captain]}}
    reserve: {blue: [griffon]}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: recon, troop: red-1, targets: [A2]}]}
    - {until: placement}
    - {seat: blue, orders: [{type: place, outpost: A2, models: [blue-m2]}]}
    - {until: next turn}
  then:
    turn: 3
    views: {red: {players: {red: {scouted: {A2: {turn: 2, forces: [{owner: blue, models: [captain]}]}}}}}}
    boards: {red: {pieces: {$has: [{owner: blue, space: A2, seen_turn: 2}]}}}

- name: a Spy recons at distance 1 or 2, but not 3, and two targets in all
  rules: [NM-23]
  given: {territories: {A2: build, B2: relic}, troops: {red-1: {at: A1, models: [scout]}}}
  from: FirstActions
  then:
    accepts:
      - {seat: red, orders: [{type: recon, troop: red-1, targets: [A2, B2]}]}
      - {seat: red, orders: [{type: recon, troop: red-1, targets: [A3, C1]}]}
    refuses:
      - {seat: red, orders: [{type: recon, troop: red-1, targets: [B3]}], rule: NM-23}
      - {seat: red, orders: [{type: recon, troop: red-1, targets: [A2, A3, C1]}]}

- name: a Flyer recons at distance 2 without the flyers option, and sees nothing in between
  rules: [NM-23]
  given: {territories: {A3: relic}, troops: {red-1: {at: A1, models: [griffon]}}}
  from: FirstActions
  when: [{seat: red, orders: [{type: recon, troop: red-1, targets: [A3]}]}]
  then: {views: {red: {territories: {A3: {kind: relic}, A2: {kind: null}}}}}

- name: burrowers and spirits recon only their neighbours
  rules: [NM-23]
  given: {troops: {red-1: {at: A1, models: [wurm]}, red-2: {at: A1, models: [wraith]}}}
  from: FirstActions
  then:
    accepts: {seat: red, orders: [{type: recon, troop: red-1, targets: [A2]}]}
    refuses:
      - {seat: red, orders: [{type: recon, troop: red-1, targets: [A3]}]}
      - {seat: red, orders: [{type: recon, troop: red-2, targets: [A3]}]}

- name: one Spy gives a whole legal troop the longer reach
  rules: [NM-23]
  options:
    roster:
      models:
        chief: {points: 50, move: 6, role: leader, leads: {least: 1, most: 4}}
        tracker: {points: 20, move: 6, role: soldier, abilities: [spy]}
  given: {troops: {red-1: {at: A1, models: [chief, tracker]}, red-2: {at: A1, models: [tracker]}}}
  from: FirstActions
  then:
    accepts: {seat: red, orders: [{type: recon, troop: red-1, targets: [A3]}]}
    refuses: {seat: red, orders: [{type: recon, troop: red-2, targets: [A3]}]}

# The Intel Update (MR-109). Red's capital is in 0101 and Blue's in 1212, far from all of this.

- name: enemies within 3 hexes of a battle group show their hex, owner and band, and those at 4 nothing
  rules: [MR-109]
  given:
    forces:
      red-1: {at: "0705", groups: [horde]}
      blue-1: {at: "0708", general: [great_captain], groups: [4 horde]}
      blue-2: {at: "0709", groups: [horde]}
  from: UpdateIntel
  then:
    events: [{type: intel.updated, side: [red], $to: red}]
    views:
      red: {players: {blue: null, red: {sightings: [{hex: "0708", owner: blue, turn: 2, band: 1-4, kinds: null, forces: null}]}}}
      public: {players: {$count: 0}}

- name: the bands are 1-4, 5-12 and 13 or more, for all of a player's groups in the hex
  rules: [MR-109]
  given:
    forces:
      red-1: {at: "0705", groups: [horde]}
      blue-1: {at: "0706", groups: [5 horde]}
      blue-2: {at: "0707", general: [], groups: [12 horde]}
      blue-3: {at: "0708", general: [], groups: [12 horde]}
      blue-4: {at: "0708", groups: [horde]}
  from: UpdateIntel
  then:
    views:
      red: {players: {red: {sightings: [{hex: "0706", band: 5-12}, {hex: "0707", band: 5-12}, {hex: "0708", band: 13+}]}}}

- name: an empty centre sees 3 hexes too, but a castle, a lone general and Baggage see nothing
  rules: [MR-109]
  given:
    centres: {"0701": red town}
    castles: {"0309": red}
    forces:
      red-1: {at: "0309", general: [], baggage: [1]}
      blue-1: {at: "0704", groups: [horde]}
      blue-2: {at: "0705", groups: [horde]}
      blue-3: {at: "0310", groups: [horde]}
  from: UpdateIntel
  then: {views: {red: {players: {red: {sightings: [{hex: "0704"}]}}}}}

- name: within 2 of a Scout the enemy is counted by type, and at 3 only by band
  rules: [MR-109]
  given: &scouted
    forces:
      red-1: {at: "0705", groups: [light_cavalry]}
      blue-1: {at: "0707", general: [great_captain], groups: [2 horde, dragon]}
      blue-2: {at: "0708", groups: [horde]}
  from: UpdateIntel
  then:
    views:
      red:
        players:
          red:
            sightings:
              - {hex: "0707", kinds: {$is: {horde: 2, dragon: 1}}, forces: null}
              - {hex: "0708", band: 1-4, kinds: null}

- name: a Scout learns nothing of generals, steps or Baggage, and a band nothing of types
  rules: [MR-109]
  given: *scouted
  from: UpdateIntel
  twin:
    hidden_from: [red, public]
    given:
      forces:
        blue-1: {general: [fop], groups: [{kind: horde, steps: 1, count: 2}, dragon], baggage: [3]}
        blue-2: {groups: [4 behemoth]}

- name: allies see each other's forces in full, and share what they sight
  rules: [MR-109]
  players: [red, blue, green]
  given:
    alliances: [[red, green]]
    forces: {green-1: {at: "0705", general: [strategist], groups: [horde]}, blue-1: {at: "0708", groups: [horde]}}
  from: UpdateIntel
  then:
    views:
      red:
        players:
          green: null
          red:
            sightings:
              $has:
                - {hex: "0708", owner: blue, band: 1-4}
                - {hex: "0705", owner: green, forces: [{general: {traits: [strategist]}, groups: [{kind: horde, steps: 5}]}]}

- name: a sighting out of view is kept with its date, and one in view that has gone is dropped
  rules: [MR-109]
  given:
    sightings: {red: [{hex: "0102", owner: blue}, {hex: "0909", owner: blue}]}
  from: UpdateIntel
  then: {views: {red: {players: {red: {sightings: [{hex: "0909", turn: 1}]}}}}}

- name: the update comes after the event, and shows what plague has left
  rules: [MR-109, MR-108]
  given: {forces: {blue-1: {at: "0103", general: [], groups: [4 horde, {kind: horde, steps: 1}]}}}
  from: RollEvent
  dice: [[2, 2]]
  then: {views: {red: {players: {red: {sightings: [{hex: "0103", band: 1-4}]}}}}}

- name: the two sides of a siege see every piece in it
  rules: [MR-109]
  given:
    centres: {"0705": blue town}
    sieges: {"0705": {garrison: [blue], besiegers: [red]}}
    forces:
      blue-1: {at: "0705", general: [fop], groups: [{kind: hero, steps: 2}], baggage: [3]}
      red-1: {at: "0705", general: [], groups: [6 horde]}
  from: UpdateIntel
  then:
    views:
      red: {players: {red: {sightings: [{forces: [{general: {traits: [fop]}, groups: [{kind: hero, steps: 2}], baggage: [{steps: 3}]}]}]}}}
      blue: {players: {blue: {sightings: [{forces: [{groups: {$count: 6}}]}]}}}

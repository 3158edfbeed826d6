- name: an unengaged army acts while the battles are open, once, and an engaged one does not
  rules: [BC-42, BC-44]
  given: &mixed
    armies: {red-1: "0,0", blue-1: "1,0", red-2: "2,0", red-3: "-2,0"}
    challenges: [{id: red-1, target: blue-1}]
  from: LaySieges
  when:
    - {seat: red, asked: MakeExpedition, orders: [{type: claim, army: red-2}], then: {no_events: [{type: dice.rolled}]}}
  then:
    views: {public: {holdings: {"2,0": {owner: red}}}}
    asked: {blue: ReportBattle}
    accepts: {seat: red, asked: MakeExpedition, orders: [{type: claim, army: red-3}]}
    refuses:
      - {seat: red, asked: MakeExpedition, orders: [{type: claim, army: red-1}], rule: BC-42}
      - {seat: red, asked: MakeExpedition, orders: [{type: build, army: red-2, kind: mine}], rule: BC-42}

- name: the second wave is for winners and those who waited, and not for losers
  rules: [BC-42]
  given: *mixed
  from: LaySieges
  when:
    - {seat: red, asked: MakeExpedition, orders: [{type: claim, army: red-2}]}
    - {seat: red, asked: MakeExpedition, orders: [{type: pass}]}
    - {seat: red, orders: [{type: report, result: challenger}]}
    - {seat: blue, orders: [{type: confirm}]}
  then:
    events: [{type: wave.began, wave: 2, armies: [red-1, red-3]}]
    choices: {red: [{type: claim, fields: {army: [red-1]}}, {type: claim, fields: {army: [red-3]}}, {type: pass}]}

- name: the ban on a loser lasts only this turn
  rules: [BC-42]
  given: {armies: {red-1: "0,0"}, beaten: [red-1]}
  from: SecondWave
  when: [{until: MakeExpedition}]
  then: {turn: 3, choices: {red: [{type: claim}, {type: pass}]}}

- name: an empty hex takes any of three buildings, and a fortress becomes a city
  rules: [BC-43, BC-02]
  options: {armies: 5}
  given:
    armies: {red-1: "0,-3", red-2: "-1,-4", red-3: "1,-4", red-4: {at: "0,-5", has_built: true}, red-5: "0,0"}
  from: FirstWave
  when:
    - until: MakeExpedition
      then:
        choices:
          red:
            - {type: build, fields: {army: [red-1], kind: [fortress]}}
            - {type: build, fields: {army: [red-1], kind: [mine]}}
            - {type: build, fields: {army: [red-1], kind: [tower]}}
            - {type: build, fields: {army: [red-2], kind: [city]}}
            - {type: claim, fields: {army: [red-5]}}
            - {type: pass}
        refuses:
          - {seat: red, orders: [{type: build, army: red-1, kind: city}], rule: BC-43}
          - {seat: red, orders: [{type: build, army: red-3, kind: tower}], rule: BC-43}
          - {seat: red, orders: [{type: build, army: red-4, kind: mine}], rule: BC-43}
          - {seat: red, orders: [{type: build, army: red-5, kind: mine}], rule: BC-43}
          - {seat: red, orders: [{type: claim, army: red-1}], rule: BC-44}
          - {seat: red, orders: [{type: capture, army: red-5}], rule: BC-45}
    - {seat: red, orders: [{type: build, army: red-2, kind: city}]}
    - {seat: red, orders: [{type: build, army: red-1, kind: tower}]}
  then:
    views:
      public:
        holdings: {"-1,-4": {building: city}, "0,-3": {building: tower}}
        armies: {red-1: {has_built: true}, red-2: {has_built: true}, red-3: {has_built: false}}

- name: an ally's hex can be neither built on nor taken
  rules: [BC-43, BC-45, BC-03]
  players: [red, blue, green]
  options: {teams: [[red, blue]]}
  given: {armies: {red-1: "3,1", red-2: "0,0"}}
  from: FirstWave
  then: {choices: {red: [{type: claim, fields: {army: [red-2]}}, {type: pass}]}}

- name: a 4 takes a mine beside its owner's city, from next door
  rules: [BC-46]
  example: 7
  options: &last {turn_limit: 2}
  given: &border {armies: {red-1: "0,0"}, hexes: {"0,0": blue mine, "1,0": blue city, "-1,0": red}}
  from: FirstWave
  when: [{seat: red, orders: [{type: capture, army: red-1}], dice: [4]}]
  then:
    events: [{type: capture.rolled, modifiers: {$is: {border: -1, city: 2}}, total: 5, taken: true}]
    views: {public: {holdings: {"0,0": {owner: red, building: mine}}}}

- name: a 5 does not
  rules: [BC-46]
  example: 7
  options: *last
  given: *border
  from: FirstWave
  when: [{seat: red, orders: [{type: capture, army: red-1}], dice: [5]}]
  then: {events: [{type: capture.rolled, total: 6, taken: false}], views: {public: {holdings: {"0,0": {owner: blue}}}}}

- name: fortresses and cities count once each, and add together
  rules: [BC-46]
  given: {armies: {red-1: "0,3"}, hexes: {"0,2": blue fortress, "1,2": blue city}}
  from: FirstWave
  when: [{seat: red, orders: [{type: capture, army: red-1}], dice: [2]}]
  then: {events: [{type: capture.rolled, modifiers: {$is: {fortress: 1, city: 2}}, total: 5, taken: true}]}

- name: other players' walls do not count, and a 6 is no automatic failure
  rules: [BC-46]
  players: [red, blue, green]
  given: {armies: {red-1: "0,0"}, hexes: {"0,0": blue, "1,0": green city, "-1,0": red fortress}}
  from: FirstWave
  when: [{seat: red, orders: [{type: capture, army: red-1}], dice: [6]}]
  then: {events: [{type: capture.rolled, total: 5, taken: true}]}

- name: a bribe is paid before the roll and kept, and a 1 is no automatic success
  rules: [BC-46]
  options: *last
  given: &rich {armies: {red-1: "0,3"}, relics: {blue: 3}}
  from: FirstWave
  when:
    - seat: red
      orders: [{type: capture, army: red-1}]
      then:
        no_events: [{type: dice.rolled}]
        choices: {blue: [{fields: {relics: [0]}}, {fields: {relics: [1]}}, {fields: {relics: [2]}}, {fields: {relics: [3]}}]}
        refuses: {seat: blue, orders: [{type: bribe, relics: 4}], rule: BC-46}
    - {seat: blue, orders: [{type: bribe, relics: 2}], dice: [1]}
  then:
    events: [{type: bribe.paid}, {type: dice.rolled}, {type: capture.rolled, total: 6, taken: false}]
    views: {public: {players: {red: {relics: 2}, blue: {relics: 1}}}}

- name: a bribe is kept when the hex falls too
  rules: [BC-46]
  options: *last
  given: *rich
  from: FirstWave
  when:
    - {seat: red, orders: [{type: capture, army: red-1}]}
    - {seat: blue, orders: [{type: bribe, relics: 1}], dice: [1]}
  then: {views: {public: {players: {red: {relics: 1}, blue: {relics: 2}}, holdings: {"0,3": {owner: red}}}}}

- name: at a timeout there is no bribe
  rules: [BC-51]
  given: *rich
  from: FirstWave
  when: [{seat: red, orders: [{type: capture, army: red-1}]}, {deadline: true}]
  then: {events: [{type: capture.rolled}], no_events: [{type: bribe.paid}]}

- name: a fortress or city needs a siege won, and a capital cannot be taken even then
  rules: [BC-45, BC-02]
  options: {armies: 4}
  given:
    armies: {red-1: "-1,4", red-2: "0,0", red-3: "0,4", red-4: "2,0"}
    hexes: {"0,0": blue city, "2,0": blue city}
    expeditions: [red-1, red-2, red-3, red-4]
    besiegers: [red-3, red-4]
  from: SecondWave
  then:
    choices: {red: [{type: capture, fields: {army: [red-4]}}, {type: pass}]}
    refuses:
      - {seat: red, orders: [{type: capture, army: red-1}], rule: BC-45}
      - {seat: red, orders: [{type: capture, army: red-3}], rule: BC-45}

- name: a siege won by forfeit opens the fortress, which counts itself and changes hands intact
  rules: [BC-45, BC-39, BC-46]
  options: *last
  given: {armies: {red-1: "0,0", blue-1: "0,0"}, hexes: {"0,0": blue fortress}, challenges: [{id: red-1, target: blue-1}]}
  from: LaySieges
  when:
    - {deadline: true}
    - {deadline: true, dice: [1, 4]}
    - {seat: red, orders: [{type: capture, army: red-1}], dice: [4]}
  then:
    events: [{type: capture.rolled, total: 5}]
    views: {public: {holdings: {"0,0": {owner: red, building: fortress}}}}

- name: a skirmish won on a fortress is no siege
  rules: [BC-45, BC-47]
  given: {armies: {red-1: "0,0", blue-1: "0,0", red-2: "2,0"}, hexes: {"0,0": blue fortress}}
  from: FirstWave
  when: [{seat: red, orders: [{type: skirmish, army: red-1, target: blue-1}], dice: [3]}]
  then:
    events: [{type: skirmish.won, winner: red-1}, {type: army.retreated, army: blue-1, hex: "0,1"}]
    refuses: {seat: red, orders: [{type: capture, army: red-1}], rule: BC-45}

- name: a 6 destroys the defender, and the winner may claim the hex
  rules: [BC-41, BC-47]
  example: 8
  given: &met {armies: {red-1: "0,0", blue-1: "0,0"}}
  from: FirstWave
  when:
    - until: MakeExpedition
      then:
        choices: {red: [{type: skirmish, fields: {army: [red-1], target: [blue-1]}}, {type: pass}]}
        refuses: {seat: red, orders: [{type: claim, army: red-1}], rule: BC-47}
    - {seat: red, orders: [{type: skirmish, army: red-1, target: blue-1}], dice: [6]}
  then:
    boards: {public: {pieces: {$lacks: [{id: blue-1}]}}}
    choices: {red: [{type: claim, fields: {army: [red-1]}}, {type: pass}]}

- name: a defender that wins holds one expedition, not two, and the loser none
  rules: [BC-47, BC-41]
  options: *last
  given: *met
  from: FirstWave
  when:
    - {seat: red, orders: [{type: skirmish, army: red-1, target: blue-1}], dice: [4]}
    - {seat: blue, orders: [{type: claim, army: blue-1}]}
  then: {events: [{type: wave.began, wave: 2, armies: []}], winners: [blue]}

- name: a defender that has spent its expedition wins another
  rules: [BC-47]
  given: {armies: {red-1: "0,0", blue-1: "0,0"}, expeditions: [red-1]}
  from: SecondWave
  when: [{seat: red, orders: [{type: skirmish, army: red-1, target: blue-1}], dice: [1]}]
  then: {events: [{type: army.destroyed, army: red-1}], choices: {blue: [{type: claim}, {type: pass}]}}

- name: a winner that has lost this turn earns nothing
  rules: [BC-47, BC-42]
  options: *last
  given: {armies: {red-1: "0,0", blue-1: "0,0"}, expeditions: [red-1], beaten: [blue-1]}
  from: SecondWave
  when: [{seat: red, orders: [{type: skirmish, army: red-1, target: blue-1}], dice: [4]}]
  then: {events: [{type: skirmish.won, winner: blue-1, earns_expedition: false}], winners: [red, blue]}

- name: a pair skirmishes once a turn, even if the loser is on its capital and stays
  rules: [BC-47]
  given: {armies: {red-1: "0,4", blue-1: "0,4", red-2: "0,0"}}
  from: FirstWave
  when: [{seat: red, orders: [{type: skirmish, army: red-1, target: blue-1}], dice: [2]}]
  then:
    choices: {red: [{type: claim, fields: {army: [red-2]}}, {type: pass}]}
    refuses: {seat: red, orders: [{type: skirmish, army: red-1, target: blue-1}], rule: BC-47}

- name: an enemy in an unresolved challenge cannot be skirmished with, and still blocks a claim
  rules: [BC-47]
  given:
    armies: {red-1: "0,0", red-2: "0,0", blue-1: "0,0", red-3: "2,0"}
    challenges: [{id: red-1, target: blue-1}]
  from: FirstWave
  then:
    refuses:
      - {seat: red, asked: MakeExpedition, orders: [{type: skirmish, army: red-2, target: blue-1}], rule: BC-47}
      - {seat: red, asked: MakeExpedition, orders: [{type: claim, army: red-2}], rule: BC-47}
      - {seat: red, asked: MakeExpedition, orders: [{type: skirmish, army: red-3, target: blue-1}], rule: BC-47}

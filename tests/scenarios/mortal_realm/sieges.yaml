# Walls, sieges, relief and assault (MR-23, MR-80 to MR-85, MR-98, MR-111). Blue holds 0505, and Red comes from 0504.
# Heavy infantry have CV 4 in attack and 6 in defence, and morale 3. A garrison is supplied, and Red has -2 unless it
# brings Baggage. `shift` is the attacker's modifiers less the defender's.

- name: an empty walled place is simply occupied
  rules: [MR-80]
  options: &no-events {events: false}
  given:
    centres: {"0505": blue city}
    forces:
      red-1: {at: "0505", groups: [horde], came_from: "0504"}
  from: FightBattles
  then:
    no_events: [{type: dice.rolled, $rule: MR-82}]
    views:
      umpire:
        centres: {"0505": {controller: red}}

- name: a garrison is not attacked but besieged, and its town stays its owner's and pays
  rules: [MR-80, MR-81]
  options: *no-events
  given:
    centres: {"0505": blue town}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [6 horde], came_from: "0504"}
  from: FightBattles
  then:
    no_events: [{type: battle.rolled}]
    views:
      blue: {centres: {"0505": {controller: blue}}, warfare: {sieges: {"0505": {besiegers: [red]}}}, players: {blue: {purse: {rp: 11}}}}

- name: 5 are too few for a town, and fall back
  rules: [MR-81]
  options: *no-events
  given:
    centres: {"0505": blue town}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [5 horde], came_from: "0504"}
  from: FightBattles
  then:
    no_events: [{type: dice.rolled, $rule: MR-82}]
    views:
      umpire:
        standings: {red: {prestige: 20}, blue: {prestige: 20}}
        warfare: {sieges: {$count: 0}}
        players:
          red: {forces: {red-1a: {at: "0504"}}}

- name: 12 battle groups can besiege a city
  rules: [MR-81]
  options: *no-events
  given:
    centres: {"0505": blue city}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [12 horde], came_from: "0504"}
  from: FightBattles
  then:
    views:
      umpire:
        warfare: {sieges: {"0505": {besiegers: [red]}}}
        players:
          red: {forces: {red-1a: {at: "0505"}}}

- name: 11 are too few for a city, and fall back
  rules: [MR-81]
  options: *no-events
  given:
    centres: {"0505": blue city}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [11 horde], came_from: "0504"}
  from: FightBattles
  then:
    no_events: [{type: dice.rolled, $rule: MR-82}]
    views:
      umpire:
        standings: {red: {prestige: 20}, blue: {prestige: 20}}
        warfare: {sieges: {$count: 0}}
        players:
          red: {forces: {red-1a: {at: "0504"}}}

- name: 24 battle groups can besiege a capital
  rules: [MR-81]
  options: *no-events
  given:
    centres: {"0505": blue capital}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [24 horde], came_from: "0504"}
  from: FightBattles
  then:
    views:
      umpire:
        warfare: {sieges: {"0505": {besiegers: [red]}}}
        players:
          red: {forces: {red-1a: {at: "0505"}}}

- name: 23 are too few for a capital, and fall back
  rules: [MR-81]
  options: *no-events
  given:
    centres: {"0505": blue capital}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [23 horde], came_from: "0504"}
  from: FightBattles
  then:
    no_events: [{type: dice.rolled, $rule: MR-82}]
    views:
      umpire:
        standings: {red: {prestige: 20}, blue: {prestige: 20}}
        warfare: {sieges: {$count: 0}}
        players:
          red: {forces: {red-1a: {at: "0504"}}}

- name: 6 battle groups can besiege a castle
  rules: [MR-81]
  options: *no-events
  given:
    castles: {"0505": blue}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [6 horde], came_from: "0504"}
  from: FightBattles
  then:
    views:
      umpire:
        warfare: {sieges: {"0505": {besiegers: [red]}}}
        players:
          red: {forces: {red-1a: {at: "0505"}}}

- name: 5 are too few for a castle, and fall back
  rules: [MR-81]
  options: *no-events
  given:
    castles: {"0505": blue}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [5 horde], came_from: "0504"}
  from: FightBattles
  then:
    no_events: [{type: dice.rolled, $rule: MR-82}]
    views:
      umpire:
        standings: {red: {prestige: 20}, blue: {prestige: 20}}
        warfare: {sieges: {$count: 0}}
        players:
          red: {forces: {red-1a: {at: "0504"}}}

- name: a Partial siege counts half its groups, so 12 hold a town
  rules: [MR-81]
  options: *no-events
  given:
    centres: {"0505": blue town}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [12 horde], came_from: "0504", conduct: partial}
  from: FightBattles
  then:
    views:
      umpire:
        warfare: {sieges: {"0505": {besiegers: [red]}}}

- name: and 11 do not
  rules: [MR-81]
  options: *no-events
  given:
    centres: {"0505": blue town}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [11 horde], came_from: "0504", conduct: partial}
  from: FightBattles
  then:
    views:
      umpire:
        warfare: {sieges: {$count: 0}}
        players:
          red: {forces: {red-1a: {at: "0504"}}}

- name: allies add their groups together
  rules: [MR-81]
  players: [red, blue, green]
  options: *no-events
  given:
    alliances: [[red, green]]
    centres: {"0505": blue town}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [3 horde], came_from: "0504"}
      green-1: {at: "0505", groups: [3 horde], came_from: "0504"}
  from: FightBattles
  then:
    views:
      umpire:
        players:
          red: {forces: {red-1a: {at: "0505"}}}
          green: {forces: {green-1a: {at: "0505"}}}

- name: the count is made again every turn
  rules: [MR-81]
  options: *no-events
  given:
    centres: {"0505": blue town, "0501": red town}
    sieges: {"0505": {garrison: [blue], besiegers: [red]}}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [5 horde]}
  from: FightBattles
  then:
    views:
      umpire:
        warfare: {sieges: {$count: 0}}
        players:
          red: {forces: {red-1a: {at: "0504"}}}

- name: besiegers told to withdraw fall back from the walls
  rules: [MR-81]
  options: *no-events
  given:
    centres: {"0505": blue town}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [6 horde], came_from: "0504", conduct: withdraw}
  from: FightBattles
  then:
    views:
      umpire:
        warfare: {sieges: {$count: 0}}
        players:
          red: {forces: {red-1a: {at: "0504"}}}

- name: from the turn of arrival, a besieger loses a step on a 1 and the garrison on 1-2
  rules: [MR-82]
  options: *no-events
  given:
    season: fall
    centres: {"0505": blue town}
    forces:
      blue-1: {at: "0505", general: [], groups: [4 horde]}
      red-1: {at: "0505", general: [], groups: [6 horde], came_from: "0504"}
  from: FightBattles
  dice: {besiegers: [1, 2, 3, 4, 5, 6], garrison: [1, 2, 3, 4]}
  then:
    views:
      umpire:
        players:
          red: {forces: {red-1: {groups: [{steps: 4}, {steps: 5}, {steps: 5}, {steps: 5}, {steps: 5}, {steps: 5}]}}}
          blue: {forces: {blue-1: {groups: [{steps: 4}, {steps: 4}, {steps: 5}, {steps: 5}]}}}

- name: in Winter they lose on 1-2 and 1-3
  rules: [MR-82]
  options: *no-events
  given:
    season: winter
    centres: {"0505": blue town}
    forces:
      blue-1: {at: "0505", general: [], groups: [4 horde]}
      red-1: {at: "0505", general: [], groups: [6 horde], came_from: "0504"}
  from: FightBattles
  dice: {besiegers: [1, 2, 3, 4, 5, 6], garrison: [1, 2, 3, 4]}
  then:
    views:
      umpire:
        players:
          red: {forces: {red-1: {groups: [{steps: 4}, {steps: 4}, {steps: 5}, {steps: 5}, {steps: 5}, {steps: 5}]}}}
          blue: {forces: {blue-1: {groups: [{steps: 4}, {steps: 4}, {steps: 4}, {steps: 5}]}}}

- name: and in Fimbulvetr
  rules: [MR-82, MR-06]
  options: *no-events
  given:
    fimbulvetr: true
    centres: {"0505": blue town}
    forces:
      blue-1: {at: "0505", general: [], groups: [4 horde]}
      red-1: {at: "0505", general: [], groups: [6 horde], came_from: "0504"}
  from: FightBattles
  dice: {besiegers: [1, 2, 3, 4, 5, 6], garrison: [1, 2, 3, 4]}
  then:
    views:
      umpire:
        players:
          red: {forces: {red-1: {groups: [{steps: 4}, {steps: 4}, {steps: 5}, {steps: 5}, {steps: 5}, {steps: 5}]}}}
          blue: {forces: {blue-1: {groups: [{steps: 4}, {steps: 4}, {steps: 4}, {steps: 5}]}}}

- name: a starved garrison gives up the town and its general, and is no battle won
  rules: [MR-82, MR-80, MR-14]
  options: *no-events
  # Red gains 1 for the general and 1 for the town, which costs Blue 1.
  given:
    centres: {"0505": blue town}
    forces:
      blue-1: {at: "0505", general: [], groups: [{kind: horde, steps: 1}]}
      red-1: {at: "0505", groups: [6 horde], came_from: "0504"}
  from: FightBattles
  dice: {garrison: 2}
  then:
    no_events: [{type: dice.rolled, $rule: MR-77}]
    views:
      umpire:
        standings: {red: {prestige: 22}, blue: {prestige: 19}}
        centres: {"0505": {controller: red}}
        players:
          blue: {forces: {$count: 0}}

- name: in Summer, with an Engineer outside and artillery inside, rolls of 2, 3 and 4 cost 1 step and 2
  rules: [MR-83]
  example: 7
  options: *no-events
  # A town takes six besiegers, so three more roll 6s.
  given:
    season: summer
    centres: {"0505": blue town}
    forces:
      blue-1: {at: "0505", general: [], groups: [2 horde, artillery]}
      red-1: {at: "0505", general: [], groups: [5 horde, engineers], came_from: "0504"}
  from: FightBattles
  dice: {besiegers: [2, 3, 4, 6, 6, 6], garrison: [2, 3, 4]}
  then:
    views:
      umpire:
        players:
          red: {forces: {red-1: {groups: [{steps: 4}, {steps: 5}, {steps: 5}, {steps: 5}, {steps: 5}, {steps: 2}]}}}
          blue: {forces: {blue-1: {groups: [{steps: 4}, {steps: 4}, {steps: 2}]}}}

- name: the two advantages add up
  rules: [MR-83]
  options: *no-events
  given:
    centres: {"0505": blue town}
    forces:
      blue-1: {at: "0505", general: [], groups: [4 horde]}
      red-1: {at: "0505", general: [], groups: [4 horde, engineers, artillery], came_from: "0504"}
  from: FightBattles
  dice: {besiegers: [2, 2, 2, 2, 2, 2], garrison: [3, 4, 5, 6]}
  then:
    views:
      umpire:
        players:
          red: {forces: {red-1: {groups: [{steps: 5}, {steps: 5}, {steps: 5}, {steps: 5}, {steps: 2}, {steps: 2}]}}}
          blue: {forces: {blue-1: {groups: [{steps: 4}, {steps: 4}, {steps: 5}, {steps: 5}]}}}

- name: equal Engineers and artillery give no advantage, nor does an Engineer general
  rules: [MR-83]
  options: *no-events
  given:
    centres: {"0505": blue town}
    forces:
      blue-1: {at: "0505", general: [], groups: [2 horde, engineers, artillery]}
      red-1: {at: "0505", general: [engineer], groups: [4 horde, engineers, artillery], came_from: "0504"}
  from: FightBattles
  dice: {besiegers: [2, 2, 2, 2, 2, 2], garrison: [3, 3, 3, 3]}
  then:
    views:
      umpire:
        players:
          red: {forces: {red-1: {groups: [{steps: 5}, {steps: 5}, {steps: 5}, {steps: 5}, {steps: 2}, {steps: 2}]}}}
          blue: {forces: {blue-1: {groups: [{steps: 5}, {steps: 5}, {steps: 2}, {steps: 2}]}}}

- name: a Dragon's First Strike is not artillery
  rules: [MR-83]
  options: *no-events
  given:
    centres: {"0505": blue town}
    forces:
      blue-1: {at: "0505", general: [], groups: [horde]}
      red-1: {at: "0505", general: [], groups: [5 horde, dragon], came_from: "0504"}
  from: FightBattles
  dice: {garrison: 3}
  then:
    views:
      umpire:
        players:
          blue: {forces: {blue-1: {groups: [{steps: 5}]}}}

- name: a relief meets the half of a Full siege with the best Defence, rounded up, and without the garrison
  rules: [MR-84]
  options: *no-events
  # Four of the seven fight, with no walls. A besieged town supplies nobody outside.
  given:
    centres: {"0505": blue town}
    sieges: {"0505": {garrison: [blue], besiegers: [red]}}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [3 light_infantry, 4 heavy_infantry]}
      blue-2: {at: "0505", groups: [6 heavy_infantry], came_from: "0506"}
  from: FightBattles
  then:
    events: [{type: battle.rolled, attacker: {seats: [blue], combat_value: 24}, defender: {combat_value: 24}, shift: 0}]

- name: it meets all of a Partial siege
  rules: [MR-84]
  options: *no-events
  given:
    centres: {"0505": blue town}
    sieges: {"0505": {garrison: [blue], besiegers: [red]}}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [12 heavy_infantry], conduct: partial}
      blue-2: {at: "0505", groups: [6 heavy_infantry], came_from: "0506"}
  from: FightBattles
  then: {events: [{type: battle.rolled, defender: {combat_value: 72}}]}

- name: if that half loses, all the besiegers retreat, and there is no attrition
  rules: [MR-84, MR-82]
  options: *no-events
  given:
    centres: {"0505": blue town}
    sieges: {"0505": {garrison: [blue], besiegers: [red]}}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [3 light_infantry, 4 heavy_infantry]}
      blue-2: {at: "0505", groups: [6 heavy_infantry], came_from: "0506"}
  from: FightBattles
  dice: {result: [4, 4]}
  then:
    no_events: [{type: dice.rolled, $rule: MR-82}]
    views:
      umpire:
        standings: {red: {prestige: 20}, blue: {prestige: 21}}
        warfare: {sieges: {$count: 0}}
        players:
          red: {forces: {$lacks: [{at: "0505"}], red-1a: {groups: [{steps: 2}]}}}

- name: a beaten relief retreats, and attrition follows
  rules: [MR-84, MR-82]
  options: *no-events
  given:
    centres: {"0505": blue town}
    sieges: {"0505": {garrison: [blue], besiegers: [red]}}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [3 light_infantry, 4 heavy_infantry]}
      blue-2: {at: "0505", groups: [6 heavy_infantry], came_from: "0506"}
  from: FightBattles
  dice: {result: [3, 3]}
  then:
    events:
      - {type: battle.rolled}
      - {type: dice.rolled, $rule: MR-82}
    views:
      umpire:
        warfare: {sieges: {"0505": {besiegers: [red]}}}
        players:
          blue: {forces: {blue-1: {at: "0505"}, blue-2a: {at: "0506"}}}

- name: a garrison can sortie together with the relief
  rules: [MR-84]
  options: *no-events
  given:
    centres: {"0505": blue town}
    sieges: {"0505": {garrison: [blue], besiegers: [red]}}
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry], conduct: sortie}
      red-1: {at: "0505", groups: [3 light_infantry, 4 heavy_infantry]}
      blue-2: {at: "0505", groups: [6 heavy_infantry], came_from: "0506"}
  from: FightBattles
  then: {events: [{type: battle.rolled, attacker: {seats: [blue], combat_value: 32}}]}

- name: a sortie that wins lifts the siege
  rules: [MR-84]
  options: *no-events
  given:
    centres: {"0505": blue town}
    sieges: {"0505": {garrison: [blue], besiegers: [red]}}
    forces:
      blue-1: {at: "0505", groups: [9 heavy_infantry], conduct: sortie}
      red-1: {at: "0505", groups: [12 heavy_infantry]}
  from: FightBattles
  dice: {result: [6, 6]}
  then:
    events: [{type: battle.rolled, attacker: {seats: [blue]}}]
    views:
      umpire:
        warfare: {sieges: {$count: 0}}
        players:
          red: {forces: {$lacks: [{at: "0505"}]}}

- name: a sortie that loses goes back inside
  rules: [MR-84]
  options: *no-events
  given:
    centres: {"0505": blue town}
    sieges: {"0505": {garrison: [blue], besiegers: [red]}}
    forces:
      blue-1: {at: "0505", groups: [9 heavy_infantry], conduct: sortie}
      red-1: {at: "0505", groups: [12 heavy_infantry]}
  from: FightBattles
  dice: {result: [1, 1]}
  then:
    events: [{type: battle.rolled, retreats: attacker}]
    views:
      umpire:
        warfare: {sieges: {"0505": {besiegers: [red]}}}
        players:
          blue: {forces: {blue-1a: {at: "0505"}}}

- name: a garrison cannot march away, and besiegers can
  rules: [MR-84]
  options: *no-events
  given:
    centres: {"0505": blue town}
    sieges: {"0505": {garrison: [blue], besiegers: [red]}}
    purses: {red: {ap: 3}, blue: {ap: 1}}
    forces: {blue-1: {at: "0505", groups: [horde]}, red-1: {at: "0505", general: [], groups: [6 horde]}}
  when:
    - seat: red
      orders: [{type: move, force: red-1, path: ["0504"]}]
      then: {refuses: {seat: blue, orders: [{type: move, force: blue-1, path: ["0506"]}], rule: MR-84}}
    - {until: next turn}
  then: {views: {red: {warfare: {sieges: {$count: 0}}, players: {red: {forces: {red-1: {at: "0504"}}}}}}}

- name: any number can assault, and a town's walls give +1
  rules: [MR-85, MR-23]
  options: *no-events
  given:
    centres: {"0505": blue town}
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry]}
      red-1: {at: "0505", general: [], groups: [3 heavy_infantry], came_from: "0504", conduct: assault, baggage: [1]}
  from: FightBattles
  then: {events: [{type: battle.rolled, shift: -1}]}

- name: any number can assault, and a city's walls give +1
  rules: [MR-85, MR-23]
  options: *no-events
  given:
    centres: {"0505": blue city}
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry]}
      red-1: {at: "0505", general: [], groups: [3 heavy_infantry], came_from: "0504", conduct: assault, baggage: [1]}
  from: FightBattles
  then: {events: [{type: battle.rolled, shift: -1}]}

- name: any number can assault, and a capital's walls give +1
  rules: [MR-85, MR-23]
  options: *no-events
  given:
    centres: {"0505": blue capital}
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry]}
      red-1: {at: "0505", general: [], groups: [3 heavy_infantry], came_from: "0504", conduct: assault, baggage: [1]}
  from: FightBattles
  then: {events: [{type: battle.rolled, shift: -1}]}

- name: a garrison is supplied even while besieged in Winter
  rules: [MR-64, MR-66, MR-85]
  options: *no-events
  given:
    season: winter
    centres: {"0505": blue town}
    sieges: {"0505": {garrison: [blue], besiegers: [red]}}
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry]}
      red-1: {at: "0505", general: [], groups: [3 heavy_infantry], conduct: assault}
  from: FightBattles
  then: {events: [{type: battle.rolled, shift: -3}]}

- name: in an assault an Engineer general helps the attacker, and a Strategist does not help the defender
  rules: [MR-85, MR-38]
  options: *no-events
  given:
    centres: {"0505": blue town}
    forces:
      blue-1: {at: "0505", general: [strategist], groups: [2 heavy_infantry]}
      red-1: {at: "0505", general: [engineer], groups: [3 heavy_infantry], came_from: "0504", conduct: assault, baggage: [1]}
  from: FightBattles
  then: {events: [{type: battle.rolled, shift: 0}]}

- name: an Engineer general helps the defender too, and a Great Captain helps here as anywhere
  rules: [MR-85, MR-40]
  options: *no-events
  given:
    centres: {"0505": blue town}
    forces:
      blue-1: {at: "0505", general: [engineer], groups: [2 heavy_infantry]}
      red-1: {at: "0505", general: [strategist, great_captain], groups: [3 heavy_infantry], came_from: "0504", conduct: assault, baggage: [1]}
  from: FightBattles
  then: {events: [{type: battle.rolled, shift: -1}]}

- name: an assault that wins takes the town, with no pursuit
  rules: [MR-85, MR-75, MR-80]
  options: *no-events
  given:
    centres: {"0505": blue town}
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry]}
      red-1: {at: "0505", general: [], groups: [4 heavy_infantry, light_cavalry], came_from: "0504", conduct: assault, baggage: [1]}
  from: FightBattles
  dice: {result: [4, 4]}
  then:
    no_events: [{type: dice.rolled, $rule: MR-75}]
    views:
      umpire:
        standings: {red: {prestige: 22}, blue: {prestige: 19}}
        centres: {"0505": {controller: red}}

- name: an assault that draws falls back
  rules: [MR-85, MR-74]
  options: *no-events
  given:
    centres: {"0505": blue town}
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry]}
      red-1: {at: "0505", general: [], groups: [3 heavy_infantry], came_from: "0504", conduct: assault, baggage: [1]}
  from: FightBattles
  dice: {result: [4, 4]}
  then:
    views:
      umpire:
        centres: {"0505": {controller: blue}}
        players:
          red: {forces: {red-1: {at: "0504"}}}

- name: a defended structure is besieged like a castle
  rules: [MR-98]
  options: *no-events
  given:
    structures: {A1: 7}
    powers: {A1: blue}
    forces:
      blue-1: {at: A1, groups: [horde]}
      red-1: {at: A1, groups: [6 horde], came_from: B1}
  from: FightBattles
  then:
    no_events: [{type: battle.rolled}]
    views: {blue: {warfare: {sieges: {A1: {besiegers: [red]}}}, players: {blue: {purse: {mana: 7}}}}}

- name: or assaulted at a castle's +2, with no supply for its garrison
  rules: [MR-98]
  options: *no-events
  given:
    structures: {A1: 7}
    powers: {A1: blue}
    forces:
      blue-1: {at: A1, groups: [2 heavy_infantry]}
      red-1: {at: A1, groups: [3 heavy_infantry], came_from: B1, conduct: assault}
  from: FightBattles
  then: {events: [{type: battle.rolled, shift: -2}]}

- name: a structure cannot be razed
  rules: [MR-98]
  given: {structures: {A1: 7}, powers: {A1: red}, purses: {red: {ap: 1}}, forces: {red-1: {at: A1, groups: [horde]}}}
  then: {refuses: {seat: red, orders: [{type: raze, force: red-1}]}}

- name: an army told to assault at 4:1 does so at exactly 4:1, whatever the modifiers
  rules: [MR-111]
  options: *no-events
  given:
    centres: {"0505": blue town}
    purses: {red: {ap: 3}}
    forces:
      blue-1: {at: "0505", general: [great_captain], groups: [heavy_infantry]}
      red-1: {at: "0504", general: [], groups: [6 heavy_infantry]}
  when:
    - &storm-at-four
      seat: red
      orders:
        - {type: move, force: red-1, path: ["0505"]}
        - type: conditional
          when: {test: odds_at_least, ratio: "4:1"}
          then: {type: stance, force: red-1, conduct: assault}
          otherwise: {type: stance, force: red-1, conduct: full}
    - {until: next turn}
  then: {events: [{type: battle.rolled, odds: "4:1", shift: -4}]}

- name: at 23 against 6 it besieges
  rules: [MR-111]
  options: *no-events
  given:
    centres: {"0505": blue town}
    purses: {red: {ap: 3}}
    forces:
      blue-1: {at: "0505", groups: [heavy_infantry]}
      red-1: {at: "0504", general: [], groups: [5 heavy_infantry, light_infantry]}
  when:
    - *storm-at-four
    - {until: next turn}
  then:
    no_events: [{type: battle.rolled}]
    views:
      umpire:
        warfare: {sieges: {"0505": {besiegers: [red]}}}

- name: a relief that marches in is met in the same turn
  rules: [MR-84, MR-54]
  players: [red, blue, green]
  options: *no-events
  given:
    alliances: [[blue, green]]
    centres: &town {"0505": blue town}
    sieges: &siege {"0505": {garrison: [blue], besiegers: [red]}}
    purses: {green: {ap: 3}}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [6 heavy_infantry]}
      green-1: {at: "0507", general: [], groups: [6 heavy_infantry]}
  when: [{seat: green, orders: [{type: move, force: green-1, to: "0505"}]}, {until: next turn, dice: {result: [4, 4]}}]
  then:
    events: [{type: battle.rolled, attacker: {seats: [green], combat_value: 24}, defender: {combat_value: 18}}]
    views: {blue: {warfare: {sieges: {$count: 0}}, centres: {"0505": {controller: blue}}, standings: {green: {prestige: 21}}}}

- name: a relief of the garrison's own player stays outside it, and goes back if it is beaten
  rules: [MR-84, MR-76]
  options: *no-events
  given:
    centres: *town
    sieges: *siege
    purses: {blue: {ap: 1}}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [6 heavy_infantry]}
      blue-2: {at: "0506", groups: [heavy_infantry]}
  when: [{seat: blue, orders: [{type: move, force: blue-2, to: "0505"}]}, {until: next turn, dice: {result: [4, 4], garrison: 6}}]
  then: {views: {blue: {players: {blue: {forces: {blue-1: {at: "0505", groups: [{steps: 5}]}, blue-2: {at: "0506"}}}}}}}

- name: a defender who reaches its town just ahead of the enemy is the garrison
  rules: [MR-80, MR-54]
  options: *no-events
  given:
    centres: *town
    purses: {red: {ap: 3}, blue: {ap: 1}}
    forces: {red-1: {at: "0503", general: [], groups: [6 horde]}, blue-1: {at: "0506", groups: [horde]}}
  when:
    - {seat: red, orders: [{type: move, force: red-1, to: "0505"}]}
    - {seat: blue, orders: [{type: move, force: blue-1, to: "0505"}]}
  then: {no_events: [{type: battle.rolled}], views: {blue: {warfare: {sieges: *siege}}}}

- name: more besiegers can march up and join the count
  rules: [MR-81]
  options: *no-events
  given:
    centres: *town
    sieges: *siege
    purses: {red: {ap: 1}}
    forces:
      blue-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [5 horde]}
      red-2: {at: "0504", groups: [horde]}
  when: [{seat: red, orders: [{type: move, force: red-2, to: "0505"}]}, {until: next turn}]
  then: {no_events: [{type: battle.rolled}], views: {blue: {warfare: {sieges: *siege}}}}

- name: an alliance between the two sides ends a siege
  rules: [MR-80, MR-20]
  players: [red, blue, green]
  options: *no-events
  given:
    centres: *town
    sieges: *siege
    forces: {blue-1: {at: "0505", groups: [horde]}, red-1: {at: "0505", groups: [6 horde]}}
  when:
    - {seat: red, orders: [{type: ally, players: [blue]}]}
    - {seat: blue, orders: [{type: ally, players: [red]}]}
    - {until: next turn}
  then:
    no_events: [{type: steps.changed}]
    views: {blue: {warfare: {sieges: {$count: 0}}, centres: {"0505": {controller: blue}}}}

- name: a garrison that disbands leaves the town to the besiegers
  rules: [MR-80]
  options: *no-events
  given:
    centres: *town
    sieges: *siege
    forces: {blue-1: {at: "0505", groups: [horde]}, red-1: {at: "0505", groups: [6 horde]}}
  when: [{seat: blue, orders: [{type: dismiss, unit: blue-1}]}, {until: next turn}]
  then:
    no_events: [{type: steps.changed}]
    views: {red: {warfare: {sieges: {$count: 0}}, centres: {"0505": {controller: red}}, standings: {red: {prestige: 21}}}}

- name: a besieged garrison cannot leave by sea or by a gate
  rules: [MR-84, MR-87, MR-97]
  given:
    centres: *town
    sieges: *siege
    seas: {Lake: ["0605"]}
    gates: {"0505": F1}
    purses: {blue: {ap: 3, mana: 1}}
    forces:
      blue-1: {at: "0505", groups: [magician]}
      blue-2: {at: "0505", groups: [ship]}
      red-1: {at: "0505", groups: [6 horde]}
  then:
    refuses:
      - {seat: blue, orders: [{type: sail, fleet: blue-2, to: "0705", cargo: [blue-1]}], rule: MR-84}
      - {seat: blue, orders: [{type: cross, force: blue-1, caster: blue-1}], rule: MR-84}

- name: an ally of the town's owner is part of the garrison
  rules: [MR-80, MR-82]
  players: [red, blue, green]
  options: *no-events
  given:
    alliances: [[blue, green]]
    centres: *town
    forces:
      blue-1: {at: "0505", groups: [{kind: horde, steps: 1}]}
      green-1: {at: "0505", groups: [horde]}
      red-1: {at: "0505", groups: [6 horde], came_from: "0504"}
  from: FightBattles
  dice: {garrison: [1, 6]}
  then: {views: {green: {warfare: {sieges: {"0505": {besiegers: [red]}}}, centres: {"0505": {controller: blue}}}}}

- name: if both sides starve, the town stays its owner's
  rules: [MR-82, MR-80]
  options: *no-events
  given:
    centres: *town
    sieges: *siege
    forces:
      blue-1: {at: "0505", groups: [{kind: horde, steps: 1}]}
      red-1: {at: "0505", groups: [{kind: horde, steps: 1, count: 6}]}
  from: FightBattles
  dice: {besiegers: [1, 1, 1, 1, 1, 1], garrison: 1}
  then:
    views: {blue: {warfare: {sieges: {$count: 0}}, centres: {"0505": {controller: blue}}, standings: {red: {prestige: 20}}}}

- name: more Engineers are an advantage, and so is more artillery
  rules: [MR-83]
  options: *no-events
  given:
    centres: *town
    forces:
      blue-1: {at: "0505", general: [], groups: [2 engineers, 2 artillery]}
      red-1: {at: "0505", general: [], groups: [4 horde, engineers, artillery], came_from: "0504"}
  from: FightBattles
  dice: {besiegers: [3, 4, 5, 6, 6, 6], garrison: [3, 3, 3, 3]}
  then:
    events: [{type: steps.changed, seat: red, changes: {$is: {red-1a: -1}}}]
    no_events: [{type: steps.changed, seat: blue}]

- name: a stance stands from turn to turn
  rules: [MR-85]
  options: *no-events
  given:
    centres: *town
    forces: {blue-1: {at: "0505", groups: [horde]}, red-1: {at: "0504", groups: [behemoth]}}
  when:
    - {seat: red, orders: [{type: stance, force: red-1, conduct: assault}]}
    - {until: next turn}
    - {seat: red, orders: [{type: convert, ap: 1}, {type: move, force: red-1, to: "0505"}]}
    - {until: next turn}
  then: {events: [{type: battle.joined, kind: assault}]}

# Twin games: each is played twice with one secret changed, and the seats named must not be able to tell which they
# are in, from anything that they are told, shown, offered or refused (MR-109 and "Who knows what").

- name: an army out of sight could be anywhere, or nowhere
  rules: [MR-109]
  given: &apart
    purses: {red: {rp: 10, cash: 1000}, blue: {rp: 10}}
    forces: {red-1: {at: "0404", general: [], groups: [6 horde]}, blue-1: {at: "0909", groups: [light_cavalry]}}
  when: [&rest {until: next turn, dice: {event: [2, 3]}}, *rest]
  twin:
    hidden_from: &rivals [blue, public, organiser]
    given: {forces: {red-1: {at: "0905"}, red-2: {at: "0210", groups: [dragon]}}}

- name: a march that stays out of sight cannot be told from standing still
  rules: [MR-109, MR-53, MR-09]
  given: *apart
  when: [{seat: red, orders: [{type: convert, ap: 3}, {type: move, force: red-1, to: "0604"}]}, *rest]
  twin: {hidden_from: *rivals, when: &idle [{seat: red, orders: []}, *rest]}

- name: nor can a march that passes through sight between two updates
  rules: [MR-109]
  given: {purses: {red: {ap: 1}}, forces: {red-1: {at: "0602", groups: [flyer]}, blue-1: {at: "0706", groups: [flyer]}}}
  when: [{seat: red, orders: [{type: move, force: red-1, path: ["0603", "0604", "0605", "0505", "0405", "0305"]}]}, *rest]
  twin: {hidden_from: *rivals, when: *idle}

- name: an enemy who has not been sighted changes no order on offer, and no check
  rules: [MR-109, MR-10]
  given: *apart
  when: [{seat: blue, orders: [{type: convert, ap: 1}, {type: move, force: blue-1, to: "0904"}], ready: false}]
  twin: {hidden_from: [blue], given: {forces: {red-1: {at: "0908"}}}}

- name: a purchase is secret, and does not show in the ids of a rival's own recruits
  rules: [MR-34, MR-35, MR-109]
  given: *apart
  when:
    - {seat: red, orders: [{type: buy, kind: horde, count: 3, hex: "0101"}, {type: hire, kind: behemoth, hex: "0101"}]}
    - &blue-buys {seat: blue, orders: [{type: buy, kind: general, hex: "1212"}], dice: {event: [2, 3]}}
  twin: {hidden_from: *rivals, when: [{seat: red, orders: []}, *blue-buys]}

- name: cash, RP, AP and Mana are secret, even from an ally
  rules: [MR-30, MR-31, MR-96]
  players: &three [red, blue, green]
  given: {<<: *apart, alliances: [[red, green]]}
  when: [*rest]
  twin: {hidden_from: [blue, green, public], given: {purses: {red: {cash: 99999, rp: 3, ap: 7, mana: 40}}}}

- name: a transfer is known to its two parties alone
  rules: [MR-32]
  players: *three
  given: *apart
  when: [{seat: red, orders: [{type: transfer, player: green, cash: 500, rp: 4}]}, *rest]
  twin: {hidden_from: *rivals, when: *idle}

- name: only the two players know how much a captured Bank held
  rules: [MR-31]
  players: [red, blue, green, gold]
  given: {centres: {"0909": blue town}, purses: {blue: {cash: 700}}, forces: {red-1: {at: "1212", groups: [horde]}}}
  when: [*rest]
  twin: {hidden_from: [green, public], given: {purses: {blue: {cash: 0}}}}

- name: a voyage is secret
  rules: [MR-88, MR-90]
  given: &port
    seas: {Lake: ["0403-0506"]}
    purses: {red: {ap: 1}, blue: {ap: 1}}
    forces: {red-1: {at: "0303", groups: [ship]}, red-2: {at: "0303", groups: [horde]}}
  when:
    - &sail {seat: red, orders: [{type: sail, fleet: red-1, to: "0306", cargo: [red-2]}]}
    - &success {until: next turn, dice: {voyage/red: [1, 1], event: [2, 3]}}
  twin: {hidden_from: *rivals, when: *idle}

- name: and so is its roll, though it be a Disaster
  rules: [MR-90, MR-91]
  given: *port
  when: [*sail, *success]
  twin: {hidden_from: *rivals, when: [*sail, {until: next turn, dice: {voyage/red: [6, 6], event: [2, 3]}}]}

- name: two fleets that both evade never learn of each other
  rules: [MR-92]
  given:
    seas: {Lake: ["0403-1006"]}
    purses: {red: {ap: 1}, blue: {ap: 1}}
    forces: {red-1: {at: "0303", groups: [ship]}, blue-1: {at: "1105", groups: [ship]}}
  when:
    - {seat: red, orders: [{type: sail, fleet: red-1, patrol: true}]}
    - seat: blue
      orders: &blue-patrols [{type: sail, fleet: blue-1, patrol: true}]
      dice: {voyage/red: [1, 1], voyage/blue: [1, 1]}
  twin: {hidden_from: *rivals, when: [{seat: red, orders: []}, {seat: blue, orders: *blue-patrols, dice: {voyage/blue: [1, 1]}}]}

- name: a Fury bid is sealed while the opponent still gives orders
  rules: [MR-107]
  players: *three
  given: &duel
    purses: {red: {ap: 3, mana: 40}}
    forces:
      red-1: {at: "0504", general: [magic_user], groups: [3 heavy_infantry]}
      blue-1: {at: "0505", groups: [2 heavy_infantry]}
  when: [&bid {seat: red, orders: [&charge {type: move, force: red-1, path: ["0505"]}, &fury {type: cast, caster: red-1, spell: battle_fury, mana: 13}]}]
  twin: {hidden_from: [blue, green, public], when: [&high-bid {seat: red, orders: [*charge, {<<: *fury, mana: 40}]}]}

- name: afterward, only those in the battle learn it
  rules: [MR-107]
  players: *three
  given: *duel
  when: [*bid, *rest]
  then: {events: [{type: fury.contested, attacker_bids: [{mana: 13}], $to: [blue, red]}]}
  twin: {hidden_from: [green, public], when: [*high-bid, *rest]}

- name: a bid that meets no battle is never known
  rules: [MR-107]
  players: *three
  given: *duel
  when: [{seat: red, orders: [*fury]}, *rest]
  twin: {hidden_from: [blue, green, public], when: *idle}

- name: others learn where a battle was and who won it, but no roster, die or loss
  rules: [MR-109, MR-71]
  players: *three
  given:
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry]}
      red-1: {at: "0505", groups: [3 heavy_infantry], came_from: "0504"}
  from: FightBattles
  dice: {result: [4, 4]}
  then: {views: {public: {standings: {red: {prestige: 21}}}}}
  twin:
    hidden_from: [green, public, organiser]
    dice: {result: [5, 5]}
    given: {forces: {blue-1: {groups: [8 heavy_infantry]}, red-1: {general: [strategist], groups: [6 heavy_cavalry, 2 artillery], baggage: [2]}}}

- name: nor how a siege is going
  rules: [MR-82, MR-109]
  players: *three
  given:
    centres: {"0505": blue town}
    sieges: {"0505": {garrison: [blue], besiegers: [red]}}
    forces: {blue-1: {at: "0505", groups: [horde]}, red-1: {at: "0505", groups: [6 horde]}}
  when: [*rest]
  twin: {hidden_from: [green, public], given: {forces: {blue-1: {groups: [4 heavy_infantry]}, red-1: {groups: [9 horde]}}}}

- name: the enemy who stops a march does not learn where it was going
  rules: [MR-54, MR-109]
  given: &ambush
    purses: {red: {ap: 1}}
    forces: {red-1: {at: "0503", groups: [heavy_cavalry]}, blue-1: {at: "0505", groups: [heavy_infantry]}}
  when: [{seat: red, orders: [{type: move, force: red-1, path: ["0504", "0505", "0506", "0507", "0508"]}]}, *rest]
  twin:
    hidden_from: *rivals
    when: [{seat: red, orders: [{type: move, force: red-1, path: ["0504", "0505"]}]}, *rest]

- name: nor does the enemy who pins a force learn that it meant to leave
  rules: [MR-54, MR-109]
  given:
    purses: {red: {ap: 1}, blue: {ap: 3}}
    forces: {red-1: {at: "0505", groups: [heavy_infantry]}, blue-1: {at: "0506", general: [], groups: [heavy_infantry]}}
  when:
    - {seat: red, orders: [{type: move, force: red-1, path: ["0504"]}]}
    - &pin {seat: blue, orders: [{type: move, force: blue-1, path: ["0505"]}]}
  twin: {hidden_from: *rivals, when: [{seat: red, orders: []}, *pin]}

- name: everyone hears of plague, but not whether it struck, or what it cost
  rules: [MR-108]
  given: {forces: {red-1: {at: "0404", groups: [3 horde]}}}
  from: RollEvent
  dice: [[2, 2]]
  twin: {hidden_from: *rivals, given: {forces: {red-1: null}}}

- name: nor whether it was deflected
  rules: [MR-108, MR-103]
  given: {purses: {red: {mana: 5}}, forces: {red-1: {at: "0404", groups: [magician]}}}
  when:
    - {seat: red, orders: [{type: cast, caster: red-1, spell: deflect_plague}]}
    - &plague {until: next turn, dice: {event: [2, 2]}}
  twin: {hidden_from: *rivals, when: [{seat: red, orders: []}, *plague]}

- name: nor whether the Kraken found a fleet
  rules: [MR-108]
  given: *port
  from: RollEvent
  dice: [[1, 2]]
  twin: {hidden_from: *rivals, given: {forces: {red-1: null}}}

- name: nor whether a curse found a general
  rules: [MR-108]
  given: *apart
  from: RollEvent
  dice: [[5, 5]]
  twin: {hidden_from: *rivals, given: {forces: {red-1: {general: [fop]}}}}

- name: a spell that fails is known to its caster alone
  rules: [MR-105]
  given: {fimbulvetr: true, purses: {red: {mana: 5}}, forces: {red-1: {at: "0404", groups: [magician]}}}
  when:
    - {seat: red, orders: [{type: cast, caster: red-1, spell: end_fimbulvetr}]}
    - {until: next turn, dice: {end_fimbulvetr: 6, event: [2, 3]}}
  twin: {hidden_from: *rivals, when: *idle}

- name: nobody can tell that a rival wrote to the umpire, even while the turn waits
  rules: [MR-11]
  umpire: true
  given: *apart
  when:
    - &letter {seat: red, orders: [{type: convert, ap: 3}, {type: free_text, text: Creep one hex east.}]}
    - &blue-waits {seat: blue, orders: []}
  twin: {hidden_from: *rivals, when: [{seat: red, orders: []}, *blue-waits]}

- name: nor what the umpire made of it
  rules: [MR-11]
  umpire: true
  given: *apart
  when:
    - *letter
    - *blue-waits
    - seat: umpire
      orders: [{type: interpret, seat: red, index: 1, orders: [{type: move, force: red-1, to: "0504"}], reason: East.}]
  twin: {hidden_from: *rivals, when: [{seat: red, orders: []}, *blue-waits, {seat: umpire, orders: []}]}

- name: an offer of alliance that is not returned stays secret
  rules: [MR-20]
  players: *three
  given: *apart
  when: [{seat: red, orders: [{type: ally, players: [green]}]}, *rest]
  twin: {hidden_from: *rivals, when: *idle}

- name: a spell aimed at a guessed id does not tell whether that piece exists
  rules: [MR-99, MR-102, MR-104]
  given:
    seas: {Lake: ["0910"]}
    purses: {red: {mana: 10}}
    forces:
      red-1: {at: "0404", groups: [magician]}
      blue-1: {at: "0909", groups: [ship]}
      blue-2: {at: "0909", groups: [harbringer]}
  when:
    - seat: red
      orders:
        - {type: cast, caster: red-1, spell: turn_kraken, target: blue-1}
        - {type: cast, caster: red-1, spell: banish, target: blue-2}
    - *rest
  twin: {hidden_from: [red], given: {forces: {blue-1: null, blue-2: null}}}

- name: a town's garrison is unknown to those who cannot see it, even as they order a march there
  rules: [MR-80, MR-10]
  given:
    centres: {"0509": blue town}
    purses: {red: {ap: 2}}
    forces: {red-1: {at: "0504", groups: [light_cavalry]}, blue-1: {at: "0509", groups: [horde]}}
  when: [{seat: red, orders: [{type: move, force: red-1, to: "0509"}, {type: raze, force: red-1}]}]
  twin: {hidden_from: [red, public], given: {forces: {blue-1: null}}}

- name: a stance is secret, though its owner wanted a table and the opponent did not
  rules: [MR-79]
  given:
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry]}
      red-1: {at: "0505", groups: [3 heavy_infantry], came_from: "0504", battles: table}
  from: FightBattles
  twin: {hidden_from: *rivals, given: {forces: {red-1: {battles: auto}}}}

- name: a garrison does not learn at what odds it would have been stormed
  rules: [MR-111]
  given:
    centres: {"0505": blue town}
    sieges: {"0505": {garrison: [blue], besiegers: [red]}}
    forces: {blue-1: {at: "0505", groups: [heavy_infantry]}, red-1: {at: "0505", general: [], groups: [6 horde]}}
  when:
    - seat: red
      orders: [{type: conditional, when: {test: odds_at_least, ratio: "4:1"}, then: {type: stance, force: red-1, conduct: assault}}]
    - *rest
  twin: {hidden_from: *rivals, when: *idle}

- name: a battle shows nothing of the enemy's purse, nor of its forces elsewhere
  rules: [MR-109]
  given: &clash
    forces:
      blue-1: {at: "0505", groups: [2 heavy_infantry]}
      red-1: {at: "0505", groups: [3 heavy_infantry], came_from: "0504"}
  from: FightBattles
  dice: {result: [3, 4]}
  then:
    events:
      - type: forces.revealed
        $to: [blue, red]
        sightings: {$has: [{owner: red, forces: {$count: 3, $has: [{groups: [{kind: heavy_infantry, steps: 4}]}]}}]}
  twin: {hidden_from: *rivals, given: {purses: {red: {cash: 900, mana: 30}}, forces: {red-2: {at: "1002", groups: [dragon]}}}}

- name: a third player does not hear of Ships that sink when their port falls
  rules: [MR-88, MR-109]
  players: *three
  given: {<<: *clash, seas: {Lake: ["0605"]}}
  from: FightBattles
  dice: {result: [4, 4]}
  twin: {hidden_from: [green, public], given: {forces: {blue-2: {at: "0505", groups: [2 ship]}}}}

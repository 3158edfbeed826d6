# Winning and going out (NM-37 to NM-40).
# Unless a position says otherwise, column 1 is SUPPLY, column 2 BUILD and column 3 RELIC.

- name: the owner of every outpost wins, even if there is only one
  rules: [NM-37]
  given: {revealed: all, flags: {C3: blue}, outposts: {A1: red}}
  from: EndTurn
  then: {winners: [red], events: [{type: game.ended, $to: public, $rule: NM-37}]}

- name: the owner of every RELIC territory wins
  rules: [NM-37]
  given: {revealed: all, flags: {A1: red, A3: blue, B3: blue, C3: blue}}
  from: EndTurn
  then: {winners: [blue]}

- name: the owner of every SUPPLY territory wins
  rules: [NM-37]
  given: {revealed: all, flags: {A1: red, B1: red, C1: red, C3: blue}}
  from: EndTurn
  then: {winners: [red]}

- name: all but one of each is not enough, and troops are not flags
  rules: [NM-37]
  given:
    revealed: all
    flags: {A1: red, B1: red, A3: red, B3: red}
    outposts: {A1: red, B1: red, B2: blue}
    troops: {red-1: {at: C1, models: [scout]}, red-2: {at: C3, models: [scout]}}
  from: EndTurn
  then: {winners: [], turn: 3}

- name: owning every BUILD territory wins nothing
  rules: [NM-37]
  given: {revealed: all, flags: {A2: red, B2: red, C2: red, C3: blue}}
  from: EndTurn
  then: {winners: [], turn: 3}

- name: nobody owns every outpost or relic of a map that has none
  rules: [NM-37]
  given: {revealed: all, territories: {A3: build, B3: build, C3: build}, flags: {A1: red, C3: blue}}
  from: EndTurn
  then: {winners: [], turn: 3}

- name: outposts beat relics
  rules: [NM-37]
  given: {revealed: all, flags: {A3: red, B3: red, C3: red}, outposts: {A1: blue}}
  from: EndTurn
  then: {winners: [blue]}

- name: relics beat supplies
  rules: [NM-37]
  given: {revealed: all, flags: {A1: red, B1: red, C1: red, A3: blue, B3: blue, C3: blue}}
  from: EndTurn
  then: {winners: [blue]}

- name: victory waits for the end of the turn
  rules: [NM-37]
  given:
    revealed: all
    flags: {A3: red, B3: red, A1: blue}
    troops: {red-1: {at: C3, models: [captain, 3 spearman]}}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: claim, troop: red-1}], then: {winners: []}}
    - {until: next turn}
  then: {winners: [red], turn: 2}

- name: with open types nothing has to be discovered first
  rules: [NM-37, NM-38]
  options: {hidden_types: false}
  given: {flags: {A3: red, B3: red, C3: red, A1: blue}}
  from: EndTurn
  then: {winners: [red]}

- name: one territory that nobody has seen holds up all three victories
  rules: [NM-38]
  given:
    revealed: [A2, B2]
    flags: {A1: red, B1: red, C1: red, A3: red, B3: red, C3: red, B2: blue}
    outposts: {A1: red}
  from: EndTurn
  then: {winners: [], turn: 3}

- name: a type that only the loser has seen counts as revealed
  rules: [NM-38]
  given:
    revealed: [A1, B1, C1, A2]
    seen: {blue: [C2]}
    flags: {A3: red, B3: red, C3: red, B2: blue}
  from: EndTurn
  then: {winners: [red]}

- name: a recon of the last unseen territory lets the game be won that turn
  rules: [NM-38, NM-22]
  given:
    revealed: [A1, B1, C1, A2, B2]
    flags: {A3: red, B3: red, C3: red, A1: blue}
    troops: {red-1: {at: C3, models: [captain]}}
  from: FirstActions
  when: [{seat: red, orders: [{type: recon, troop: red-1, targets: [C2]}]}, {until: next turn}]
  then: {winners: [red]}

- name: a type stays revealed when the player who saw it is out
  rules: [NM-38, NM-39]
  players: [red, blue, green]
  options: {map: 9}
  given:
    revealed: [A1, B1, C1, A2]
    seen: {green: [C2]}
    flags: {A3: red, B3: red, C3: red, B2: blue}
  from: EndTurn
  then: {events: [{type: player.eliminated, player: green}], winners: [red]}

- name: a model, a flag or an outpost keeps a player in, and a reserve, a road or tokens do not
  rules: [NM-39]
  players: [red, blue, green, gold]
  given:
    troops: {red-1: {at: A1, models: [spearman]}}
    flags: {B2: blue}
    outposts: {C3: green}
    reserve: {gold: [warlord]}
    roads: {C5: [gold]}
  from: EndTurn
  then:
    events: [{type: player.eliminated, player: gold, $to: public, $rule: NM-39}]
    views: {public: {in_play: [red, blue, green]}}
    asked: {red: Purchases, gold: null}
    winners: []

- name: the last player left wins, with types still hidden
  rules: [NM-39, NM-38]
  given: {troops: {blue-1: {at: C3, models: [spearman]}}}
  from: EndTurn
  then: {winners: [blue], events: [{type: game.ended, $rule: NM-39}]}

- name: a player who loses everything goes out only when the turn ends
  rules: [NM-39]
  given: {troops: {red-1: {at: B2, models: [scout]}, blue-1: {at: B2, models: [scout]}}}
  from: FirstActions
  when:
    - {seat: red, orders: [{type: end_activation}], dice: [6, 1], then: {winners: []}}
    - {until: next turn}
  then: {winners: [red]}

- name: the last players to go out together roll for the win, without those who left before
  rules: [NM-39]
  players: [red, blue, green]
  given: {out: [red]}
  from: EndTurn
  dice: [3, 3, 2, 5]
  then: {winners: [green]}

- name: the game goes on until the turn limit
  rules: [NM-40]
  given: {flags: {A1: red, A2: red, C3: blue}}
  turn: 19
  from: EndTurn
  then: {winners: [], turn: 20}

- name: when turn 20 ends the most flags win, whatever else the others have
  rules: [NM-40]
  given:
    flags: {A1: red, A2: red, C3: blue}
    outposts: {C3: blue}
    troops: {blue-1: {at: C3, models: [warlord]}}
  turn: 20
  from: EndTurn
  then: {winners: [red], events: [{type: game.ended, $rule: NM-40}]}

- name: level on flags, the most outposts win
  rules: [NM-40]
  options: {turn_limit: 2}
  given: {flags: {A3: red, C1: blue}, outposts: {A3: red, C1: blue, C2: blue}}
  from: EndTurn
  then: {winners: [blue]}

- name: level on flags and outposts, the most relics win
  rules: [NM-40]
  options: {turn_limit: 2}
  given: {flags: {A1: red, C3: blue}, troops: {red-1: {at: A1, models: [warlord]}}}
  from: EndTurn
  then: {winners: [blue]}

- name: level on relics too, the most points on the map win, with equipment and without the reserve
  rules: [NM-40]
  options: {turn_limit: 2}
  given:
    flags: {A1: red, C1: blue}
    troops: {red-1: {at: A1, models: [captain]}, blue-1: {at: C1, models: [{kind: scout, equipment: [magic-weapon]}]}}
    reserve: {red: [warlord]}
  from: EndTurn
  then: {winners: [blue]}

- name: players level on everything roll in seat order, and roll a tie again
  rules: [NM-40]
  players: [red, blue, green]
  options: {turn_limit: 2, map: 9}
  given: {flags: {A1: red, C1: green}, outposts: {B2: blue}, initiative: [green, blue, red]}
  from: EndTurn
  dice: [4, 4, 6, 1]
  then: {winners: [red], events: [{type: dice.rolled, sides: 6, $to: public}]}

- name: a victory in the last turn comes before the count of flags
  rules: [NM-40, NM-37]
  options: {turn_limit: 2}
  given: {revealed: all, flags: {A1: red, A2: red}, outposts: {C3: blue}}
  from: EndTurn
  then: {winners: [blue]}

- name: with no turn limit the game goes past turn 20
  rules: [NM-40]
  options: {turn_limit: null}
  bots: [blue]
  given: {flags: {A1: red, A2: red, C3: blue}}
  turn: 20
  from: EndTurn
  then: {winners: [], turn: 21}

- name: a game of bots alone must have a turn limit
  rules: [NM-40]
  options: {turn_limit: null}
  bots: [red, blue]
  setup_refused: /options/turn_limit

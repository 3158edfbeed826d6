# Each twin is the same game with one secret changed, and the seats in `hidden_from` cannot tell the two apart.

- name: gold, EP, XP, generals, upgrades and mines are public
  rules: [WB-02, WB-16, WB-31]
  given: {red: {gp: 30, ep: 2, xp: 6, upgrades: [tower], mines: [D2], injuries: [t]}}
  from: Conquer
  then:
    views:
      public: &open {players: {red: {gp: 30, ep: 2, upgrades: [tower], mines: [D2], general: {xp: 6, injuries: [t]}}}}
      blue: *open

- name: a muster is secret until all have mustered
  rules: [WB-02, WB-15]
  when: [{seat: red, orders: [{type: setup, general: Grimgor, favoured: hills}]}]
  twin:
    hidden_from: [blue, public]
    when: [{seat: red, orders: [{type: setup, general: Ysolde, favoured: plain}]}]

- name: an Accountant's choice is secret until all have chosen
  rules: [WB-23]
  given: {red: {traits: [accountant]}, blue: {traits: [accountant]}}
  from: RollRevenue
  when: [{seat: red, orders: [{type: reroll, tile: D1}]}]
  twin: {hidden_from: [blue, public], when: [{seat: red, orders: [{type: keep}]}]}

- name: a list of purchases is secret until all have bought
  rules: [WB-32]
  given: {red: {gp: 50}, blue: {gp: 50}}
  from: SpendGold
  when: [{seat: red, orders: [{type: buy, upgrades: [tower]}]}]
  twin: {hidden_from: [blue, public], when: [{seat: red, orders: []}]}

- name: a report is known only to the battle's players until it stands
  rules: [WB-40]
  players: [red, blue, green]
  given: {pairings: [[red, blue]]}
  from: FightBattles
  when: [{seat: red, orders: [{type: report, result: challenger, notes: Easy.}]}]
  twin: {hidden_from: [green, public], when: [{seat: blue, orders: [{type: report, result: draw}]}]}

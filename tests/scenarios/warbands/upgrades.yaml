# Spending gold, and what each upgrade allows.

- name: an earlier purchase meets a later one's need, but not the other way round
  rules: [WB-32, WB-33, WB-34]
  example: 8
  given: {red: {gp: 125}, blue: {gp: 125}}
  from: SpendGold
  when:
    - seat: blue
      orders: [{type: buy, upgrades: []}]
      then:
        refuses: {seat: red, orders: [{type: buy, upgrades: [rare-barracks, special-barracks]}], rule: WB-34, pointer: /orders/0/upgrades/0}
    - {seat: red, orders: [{type: buy, upgrades: [special-barracks, rare-barracks]}]}
  then:
    events: [{type: upgrade.bought, gp: 50, $rule: WB-33, $to: public}, {type: upgrade.bought, gp: 75, $rule: WB-34}]
    views:
      public:
        players: {red: {gp: 0, upgrades: [special-barracks, rare-barracks]}, blue: {gp: 125}}
        warbands: {red: {allowances: {special_units: 1, rare_units: 1}}}

- name: a list with one item too dear or unknown is refused whole
  rules: [WB-32]
  given: {red: {gp: 99}}
  from: SpendGold
  then:
    refuses:
      - {seat: red, orders: [{type: buy, upgrades: [tower, armory]}], rule: WB-32, pointer: /orders/0/upgrades/1}
      - {seat: red, orders: [{type: buy, upgrades: [tower]}, {type: buy, upgrades: [armory]}], pointer: /orders/1/upgrades/0}
      - {seat: red, orders: [{type: buy, upgrades: [tower, moat]}], rule: WB-32}

- name: the choices are what can be bought now, and a player who can buy nothing is not asked
  rules: [WB-32]
  given: {red: {gp: 75, upgrades: [special-barracks, tower]}, blue: {gp: 49}}
  from: SpendGold
  then:
    asked: {red: Spending, blue: null}
    choices:
      red:
        - {fields: {upgrades: [[armory]]}}
        - {fields: {upgrades: [[quarters]]}}
        - {fields: {upgrades: [[rare-barracks]]}}
        - {fields: {upgrades: [[special-barracks]]}}
        - {fields: {upgrades: [[]]}}

- name: each is bought once, special barracks twice, and a second level needs the first
  rules: [WB-32, WB-33, WB-34, WB-36, WB-37, WB-38]
  given: {red: {gp: 999, upgrades: [special-barracks]}}
  from: SpendGold
  then:
    accepts: {seat: red, orders: [{type: buy, upgrades: [special-barracks]}]}
    refuses:
      - {seat: red, orders: [{type: buy, upgrades: [special-barracks, special-barracks]}], rule: WB-33}
      - {seat: red, orders: [{type: buy, upgrades: [rare-barracks, rare-barracks]}], rule: WB-34}
      - {seat: red, orders: [{type: buy, upgrades: [quarters, quarters]}], rule: WB-36}
      - {seat: red, orders: [{type: buy, upgrades: [quarters-2]}], rule: WB-36}
      - {seat: red, orders: [{type: buy, upgrades: [tower-2]}], rule: WB-37}
      - {seat: red, orders: [{type: buy, upgrades: [armory-2]}], rule: WB-38}

- name: elite training needs all five of its requirements, of which level 1 quarters are one
  rules: [WB-35]
  players: [a, b, c, d, e]
  given:
    a: {gp: 100, upgrades: [special-barracks, special-barracks, rare-barracks, quarters, armory, armory-2]}
    b: {gp: 100, upgrades: [special-barracks, rare-barracks, quarters, armory, armory-2]}
    c: {gp: 100, upgrades: [special-barracks, special-barracks, quarters, armory, armory-2]}
    d: {gp: 100, upgrades: [special-barracks, special-barracks, rare-barracks, armory, armory-2]}
    e: {gp: 100, upgrades: [special-barracks, special-barracks, rare-barracks, quarters, armory]}
  from: SpendGold
  then:
    accepts: {seat: a, orders: &elite [{type: buy, upgrades: [elite-training]}]}
    refuses:
      - {seat: b, orders: *elite, rule: WB-35}
      - {seat: c, orders: *elite, rule: WB-35}
      - {seat: d, orders: *elite, rule: WB-35}
      - {seat: e, orders: *elite, rule: WB-35}

- name: everything together costs 725 gp
  rules: [WB-32, WB-33, WB-34, WB-35, WB-36, WB-37, WB-38]
  given: {red: {gp: 725}}
  from: SpendGold
  when:
    - seat: red
      orders:
        - {type: buy, upgrades: [special-barracks, special-barracks, rare-barracks, quarters, quarters-2]}
        - {type: buy, upgrades: [tower, tower-2, armory, armory-2, elite-training]}
  then:
    events:
      - {upgrade: quarters, gp: 50}
      - {upgrade: quarters-2, gp: 100}
      - {upgrade: tower, gp: 50}
      - {upgrade: tower-2, gp: 100}
      - {upgrade: armory, gp: 50}
      - {upgrade: armory-2, gp: 100}
      - {upgrade: elite-training, gp: 100, treasury: 0}
    views:
      public:
        warbands:
          red:
            allowances:
              {core_units: 1, special_units: 2, rare_units: 1, heroes: 3, wizard_level: 2, item_points: 50, standard_points: 50}

- name: a tower allows no wizard until there is a second hero
  rules: [WB-36, WB-37, WB-38]
  given: {red: {upgrades: [tower, tower-2, armory]}, blue: {upgrades: [tower, quarters]}}
  then:
    views:
      public:
        warbands:
          red: {allowances: {heroes: 1, wizard_level: 0, item_points: 25, standard_points: 25}}
          blue: {allowances: {heroes: 2, wizard_level: 1, item_points: 0}}

- name: at the deadline nothing is bought
  rules: [WB-14]
  given: {red: {gp: 500}}
  from: SpendGold
  when: [{deadline: true}]
  then: {turn: 3, views: {public: {players: {red: {gp: 500, upgrades: []}}}}}

# MR-38: the traits of generals. `cost` multiplies the price, in percent; `ap` is what moving the army costs.
great_captain: {ap: 2, cost: 500, any_battle: 1}
charismatic: {ap: 3, cost: 400, morale: 1}
magic_user: {ap: 3, cost: 400, casts: true}
strategist: {ap: 3, cost: 300, field_battle: 1}
engineer: {ap: 3, cost: 300, siege_battle: 1}
aide_de_camp: {ap: 3, cost: 200, halves_stacking: true, alone: -1}
navigator: {ap: 3, cost: 200, sea_battle: 1, interception: 1}
maneuver: {ap: 2, cost: 125, move: 1}
valorous: {ap: 3, cost: 125, army_cv: 10}
horseman: {ap: 2, cost: 125, cv_per_cavalry: 1}
attritionist: {ap: 3, cost: 125, defending: 1, doubles_losses: true}
commander: {ap: 3, cost: 100}
berserker: {ap: 2, cost: 75, berserk: true}
vainglorious: {ap: 3, cost: 75, morale_alone: 1, morale_in_company: -1}
plodder: {ap: 5, cost: 50, sets_ap: true}
fop: {ap: 3, cost: 25, morale: -1}

# WB-33 to WB-38. Each purchase adds its `grants` to the basic warband.
special-barracks: {name: Special unit barracks, gp: 50, most: 2, grants: {special_units: 1}}
rare-barracks: {name: Rare unit barracks, gp: 75, needs: {special-barracks: 1}, grants: {rare_units: 1}}
elite-training:
  name: Elite training
  gp: 100
  needs: {special-barracks: 2, rare-barracks: 1, quarters: 1, armory-2: 1}
  grants: {core_units: -1}
quarters: {name: Hero's quarters, gp: 50, grants: {heroes: 1}}
quarters-2: {name: Hero's quarters level 2, gp: 100, needs: {quarters: 1}, grants: {heroes: 1}}
tower: {name: Wizard's tower, gp: 50, grants: {wizard_level: 1}}
tower-2: {name: Wizard's tower level 2, gp: 100, needs: {tower: 1}, grants: {wizard_level: 1}}
armory: {name: Arcane armory, gp: 50, grants: {item_points: 25, standard_points: 25}}
armory-2: {name: Arcane armory level 2, gp: 100, needs: {armory: 1}, grants: {item_points: 25, standard_points: 25}}

# NM-06: what every player may buy.
models:
  warlord: {points: 150, move: 6, role: leader, leads: {least: 4, most: 10}, abilities: [warlord], limit: 2}
  captain: {points: 50, move: 6, role: leader, leads: {least: 3, most: 8}}
  marshal: {points: 70, move: 6, role: leader, leads: {least: 3, most: 8}, abilities: [tactician]}
  knight: {points: 80, move: 10, role: leader, leads: {least: 2, most: 6}}
  spearman: {points: 18, move: 6, role: soldier}
  rider: {points: 30, move: 10, role: soldier}
  mage: {points: 60, move: 6, role: elite, abilities: [caster], spell_points: 3}
  scout: {points: 40, move: 8, role: solo, abilities: [spy]}
  griffon: {points: 90, move: 12, role: solo, abilities: [flyer]}
  wurm: {points: 70, move: 4, role: solo, abilities: [burrow]}
  wraith: {points: 60, move: 8, role: solo, abilities: [spirit]}
equipment:
  magic-weapon: {points: 15}
elites_per_leader: 1

# MR-44: the types of battle group. One with no cost cannot be bought.
light_infantry: {attack: 3, defence: 3, move: 4, strength: 2, morale: 2, cost: 150}
heavy_infantry: {attack: 4, defence: 5, move: 3, strength: 4, morale: 3, cost: 300, specials: [shieldwall]}
light_cavalry: {attack: 3, defence: 2, move: 6, strength: 2, morale: 3, cost: 250, specials: [cavalry, scout]}
heavy_cavalry: {attack: 6, defence: 4, move: 5, strength: 3, morale: 4, cost: 450, specials: [cavalry, shock]}
artillery: {attack: 5, defence: 5, move: 3, strength: 2, morale: 2, cost: 400, specials: [artillery, support, first_strike]}
beasts: {attack: 5, defence: 2, move: 5, strength: 2, morale: 3, cost: 250, specials: [fanatic]}
behemoth: {attack: 9, defence: 7, move: 3, strength: 5, morale: 3, cost: 800, specials: [terrifying]}
dragon: {attack: 14, defence: 10, move: 8, strength: 5, morale: 5, cost: 2000, cap: 1, specials: [flies, first_strike, terrifying]}
flyer: {attack: 3, defence: 2, move: 8, strength: 2, morale: 3, cost: 400, specials: [flies, scout]}
horde: {attack: 2, defence: 2, move: 3, strength: 5, morale: 1, cost: 150}
subterrain: {attack: 5, defence: 4, move: 2, strength: 3, morale: 3, cost: 500, specials: [poison_gas]}
ship: {attack: 5, defence: 5, move: 0, strength: 2, morale: 3, cost: 300, specials: [transport]}
hero: {attack: 8, defence: 8, move: 5, strength: 3, morale: 6, cost: 800, cap: 2, specials: [steadfast]}
magician: {attack: 4, defence: 4, move: 4, strength: 2, morale: 4, cost: 600, cap: 3, specials: [casts]}
harbringer: {attack: 16, defence: 16, move: 5, strength: 6, morale: 6, cost: 2500, cap: 1, specials: [terrifying, harbringer]}
engineers: {attack: 1, defence: 2, move: 3, strength: 2, morale: 2, cost: 250, specials: [engineer]}
the_beast: {attack: 12, defence: 12, move: 4, strength: 6, morale: 6, specials: [terrifying, beast]}

# NM-52: terrain. `faces` is the die that each territory rolls.
faces: [plain, plain, plain, forest, hills, marsh]
kinds:
  plain: {cost: 1, can_be_native: false}
  forest: {cost: 2}
  hills: {cost: 1, defence: 1}
  marsh: {cost: 2}
native_cost: 1
native_bonus: 1

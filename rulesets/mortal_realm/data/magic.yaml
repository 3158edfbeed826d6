# A d6 of up to `works` succeeds, and one from `backfires` up goes wrong.
ensorcel_beast: {mana: 5, works: 3, backfires: 4}  # MR-101
banish: {mana: 5, works: 3, backfires: 4}  # MR-102
end_fimbulvetr: {mana: 5, works: 3, backfires: 5}  # MR-105
lift_curse: {mana: 5, works: 3, backfires: 4}  # MR-106

deflect_plague_mana: 1  # MR-103, a step
turn_kraken_mana: 5  # MR-104
least_fury_bid: 13  # MR-107
fury_bonus: 1

curse: fop  # MR-106, MR-108
botched_cure: plodder

# MR-108: the rolls of 2d6 that bring each event. On any other, nothing happens.
events:
  fimbulvetr: [2]
  kraken: [3]
  plague: [4]
  change_of_season: [6, 7, 8]
  curse: [10]
  beast: [11]
kraken_steps: 1
plague_steps: 1

# HA-29: a battle decided by dice.
die: 6
points_per_bonus: 250
gift_bonus: 1
most_gift_bonus: 3
stf_margin: 3

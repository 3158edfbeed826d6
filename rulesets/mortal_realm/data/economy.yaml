yields: {town: 1, camp: 4, city: 5, capital: 10}  # MR-29, in RP a turn

power_prestige: 1  # MR-15
percent_per_prestige: 1  # MR-18
leader_percent: 10

castle_rp: 20  # MR-24
raze_ap: 1  # MR-27
rebuild_ap: 1  # MR-28
steps_per_ap: 1  # MR-36

victory:
  lone_percent: 50  # MR-02
  allied_percent: 75
  most_allies: 3
  cities: 9  # MR-03

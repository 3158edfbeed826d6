# The figures of land movement. Side limits and levels are in terrain.yaml.
climb: 1 # MR-59
most_extra_hexes: 2 # MR-62
steps_per_extra_hex: 1
general_move: 24 # MR-43
camp_move: 3 # MR-25
camp_ap: 1
portal_mana: 1 # MR-100
portal_capacity: 12

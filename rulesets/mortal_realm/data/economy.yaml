castle_rp: 20  # MR-24

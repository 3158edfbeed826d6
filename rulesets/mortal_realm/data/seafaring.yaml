# MR-86
groups_per_ship: 2

# MR-89: what each water hex adds to a voyage's distance, the distance of a patrol, and the weather.
coastal_hex: 1
sea_hex: 5
patrol: 19
winter_multiplier: 2
fimbulvetr_multiplier: 3

# MR-90: from each distance up, the highest roll of 2d6 for each fate. A higher roll is a Disaster.
passages:
  - {distance: 0, success: 9, off_course: 10, lost: 11}
  - {distance: 31, success: 8, off_course: 10, lost: 11}
  - {distance: 61, success: 7, off_course: 9, lost: 11}
  - {distance: 81, success: 6, off_course: 8, lost: 10}
  - {distance: 101, success: 5, off_course: 7, lost: 9}

# MR-91
landfall_reach: 6

# MR-93
cargo_cv_percent: 50

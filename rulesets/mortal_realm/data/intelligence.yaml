# MR-109
reach: 3
scout_reach: 2
bands: [4, 12]

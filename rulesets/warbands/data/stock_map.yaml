# WB-01, WB-02: the stock map, in axial coordinates (q, r).
radius: 3
river_within: 1
bands: [plain, forest, hills] # by (q - r) mod 3
sites: [[0, -3], [3, -3], [3, 0], [0, 3], [-3, 3], [-3, 0]]

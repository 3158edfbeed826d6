# MR-55 to MR-59. `limit` is how many battle groups of a side may enter by one hexside in a turn, and
# `printed_limit` the figure that the option `side_limits: printed` puts in its place.
clear: {level: 1, limit: 24, printed_limit: 4}
farmland: {level: 1, limit: 24, printed_limit: 4}
forest: {level: 1, limit: 12, printed_limit: 1}
swamp: {level: 1, limit: 12, printed_limit: 1, ends_move: true}
desert: {level: 1, limit: 12}
wasteland: {level: 1, limit: 12}
highlands: {level: 2, limit: 12}
mountains: {level: 3, limit: 3}
high_mountains: {level: 4, open_to: flyers}
peaks: {level: 5, open_to: nobody}
water: {level: 0, open_to: ships}

# WB-21: the price of each +1, and how many one general may buy.
ws: {xp: 4, most: 2}
bs: {xp: 4, most: 2}
s: {xp: 8, most: 1}
t: {xp: 8, most: 1}
w: {xp: 10, most: 1}
i: {xp: 4, most: 2}
a: {xp: 8, most: 1}
ld: {xp: 4, most: 2, ceiling: 10}

# WB-17, WB-19: two 2D6 tables. A row covers the totals above the row before, up to its own.
fates:
  - {up_to: 2, fate: dead}
  - {up_to: 4, fate: injured}
  - {up_to: 11, fate: recovered}
  - {up_to: 12, fate: recovered, xp: 1}
lasting:
  - {up_to: 2, stat: w}
  - {up_to: 4, stat: t}
  - {up_to: 6, stat: bs}
  - {up_to: 7, stat: i}
  - {up_to: 9, stat: ws}
  - {up_to: 11, stat: s}
  - {up_to: 12, stat: a}

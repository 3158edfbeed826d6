# WB-07: a battle decided by dice.
dice: 2
crushing_lead: 5
assets_per_edge: 3
most_edge: 3
loser_falls_on: 2
other_falls_on: 1

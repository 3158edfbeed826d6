# NM-33: a battle decided by dice.
die: 6
points_per_bonus: 100
loser_loses_percent: 50
winner_loses_percent: 25

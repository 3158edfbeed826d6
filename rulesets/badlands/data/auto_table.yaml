# BC-33
dice: 2
points_per_bonus: 200
siege_bonus: 1
general_falls_on: 2

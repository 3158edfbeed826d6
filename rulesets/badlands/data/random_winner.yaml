# BC-41. One row for each face of the die.
[attacker_destroyed, attacker_wins, attacker_wins, defender_wins, defender_wins, defender_destroyed]

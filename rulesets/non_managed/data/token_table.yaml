# NM-47 to NM-51: what the extra tokens do.
marker_tribute: 1
sabotage: {die: 10, needs: 6}
sabotage_range: 1
walls_bonus: 2
challenge_prize: 3

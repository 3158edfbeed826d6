# For the generals of bots, and of players who name none in time: one for each seat.
[Aldric, Brunhild, Corvus, Drusilla, Eskil, Fenna]

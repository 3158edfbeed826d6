# WB-25: the races offered for Jaded.
[Beastmen, Daemons, Dwarfs, Elves, Goblins, Humans, Lizardfolk, Ogres, Orcs, Ratfolk, Undead]

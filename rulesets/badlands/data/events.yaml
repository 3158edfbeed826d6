# BC-10. One row for each face of the die.
- {text: thieves raid the reliquary, relics: -1}
- {text: a quiet month}
- {text: a quiet month}
- {text: scouts spy out the ground, brief: chooses who deploys first}
- {text: sellswords come to the banner, points: 100}
- {text: the sands give up a relic, relics: 1}

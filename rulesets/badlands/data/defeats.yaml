# BC-35. One row for each face of the die.
- {text: the reliquary is left behind, relics: -1}
- {text: desertion, points: -100}
- {text: desertion, points: -100}
- {text: an orderly withdrawal}
- {text: an orderly withdrawal}
- {text: an orderly withdrawal}

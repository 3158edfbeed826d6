# BC-34. One row for each face of the die.
- {text: nothing worth the taking}
- {text: nothing worth the taking}
- {text: captured baggage, points: 100}
- {text: captured baggage, points: 100}
- {text: captured baggage, points: 100}
- {text: a prize among the fallen, relics: 1}

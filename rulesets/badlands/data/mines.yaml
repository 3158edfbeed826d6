# BC-26. One row for each face of the die.
- {text: the roof falls in, collapses: true}
- {text: a thin seam, points: 50}
- {text: a fair seam, points: 100}
- {text: a rich seam, points: 150}
- {text: the mother lode, points: 200}
- {text: a buried shrine, relics: 1}

# BC-36. One row for each face of the die.
- {text: the general is replaced, points: -200}
- {text: a lingering wound, wounds: -1}
- {text: a lingering wound, wounds: -1}
- {text: a full recovery}
- {text: a full recovery}
- {text: a full recovery}

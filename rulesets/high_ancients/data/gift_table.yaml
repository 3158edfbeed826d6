# HA-21: a row for each face of the die. A row is plain text, which briefs print as it stands.
- Bold
- Swift
- Steady
- Fierce
- Cunning
- Inspiring

# A Warbands campaign for four, with a skirmish each on club night.
# Start it with: warledger new warbands.yaml
ruleset: warbands
name: Gold of the Shires

# An id has small letters, digits and hyphens. A name may be any text.
seats:
  - {id: crows, name: The Crows}
  - {id: hounds, name: The Hounds}
  - {id: rats, name: The Rats}
  - {id: wolves, name: The Wolves}

# The organiser's own seat. Organising shows them no secrets.
organiser_plays: crows

timetable:
  - {applies_to: orders, within: 36 hours}
  - {applies_to: battles, every: "Wednesday, 22:30 Australia/Sydney"}

# A file in this folder. Leave out `map`, `legend` and `sites` for the stock map.
map: shires.csv

# On the left, terrain as the file names it. On the right: plain, forest, hills or river.
legend:
  Farmland: plain
  Woods: forest
  Moor: hills
  Fen: river

options:
  sites: [Ashford, Highgate, Ironside, Blackmoor]  # the capitals; left out, they lie far apart
  target_tiles: 5  # holding so many ends the game
  warband_points: 500
  turn_limit: 10

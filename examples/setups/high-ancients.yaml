# A High Ancients campaign for three, with orders twice a week and battles on club night.
# Start it with: warledger new high-ancients.yaml
ruleset: high-ancients
name: Heirs of the Sun Throne

# An id has small letters, digits and hyphens. A name may be any text.
seats:
  - {id: akkad, name: Akkad}
  - {id: elam, name: Elam}
  - {id: hatti, name: Hatti}

# The organiser's own seat. Organising shows them no secrets.
organiser_plays: akkad

timetable:
  - {applies_to: orders, every: "Monday and Thursday, 21:00 America/New_York"}
  - {applies_to: battles, every: "every other Friday, 23:00 America/New_York"}

# A file in this folder. Leave out `map` and `legend` for the house map.
map: marches.csv

# On the left, terrain as the file names it. On the right: plain, forest, hills, marsh, desert, mountains
# or sea. Hills needs no line, and null takes those hexes off the map.
legend:
  Grass: plain
  Woods: forest
  Crags: mountains
  Bog: marsh
  Sea: null

options:
  battles: table  # or auto, to let dice decide
  turn_limit: 8
  army_points: 1200
  # Any table can be replaced. This one is plain text for the brief, a line for each face of the die.
  gift_table:
    - Re-roll one failed morale test
    - Add 2 inches to the first move
    - Ignore the first hit of the battle
    - Deploy after all other units

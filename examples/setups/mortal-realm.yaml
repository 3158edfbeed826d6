# A Mortal Realm campaign: secret orders once a week, and an umpire.
# Start it with: warledger new mortal-realm.yaml
ruleset: mortal-realm
name: The Sundered Crown

# An id has small letters, digits and hyphens. A name may be any text.
seats:
  - {id: ash, name: Duchy of Ash}
  - {id: brine, name: League of Brine}
  - {id: cinder, name: Cinder Throne}
  - {id: dusk, name: Riders of the Dusk}

# The umpire sees everything and makes rulings, so should not play.
umpire: true

timetable:
  - {applies_to: orders, every: "Sunday, 20:00 Europe/London"}
  - {applies_to: battles, within: 2 weeks}

# With no map, one is generated. For your own, name a file in this folder and say what its words mean:
#
# map: realm.wxx
# legend:
#   Flat Farmland: farmland
#   Water Sea: water
#   Settlement Capital: {features: [capital]}

options:
  turn_limit: 24
  starting_season: spring
  nomads: [dusk]  # the seats that have camps in place of cities
  # battle_groups: battle-groups.xlsx  # a spreadsheet in place of the stock table

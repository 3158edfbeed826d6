# A row with `least` holds from that figure up to the next row's. The first row also holds below it.

# MR-71: the score is the value of the column plus the value of the roll.
columns:
  - {attacker: 1, defender: 3, value: -3}
  - {attacker: 1, defender: 2, value: -2}
  - {attacker: 2, defender: 3, value: -1}
  - {attacker: 1, defender: 1, value: 0}
  - {attacker: 3, defender: 2, value: 1}
  - {attacker: 2, defender: 1, value: 2}
  - {attacker: 3, defender: 1, value: 3}
  - {attacker: 4, defender: 1, value: 4}
rolls:
  - {least: 2, value: -3}
  - {least: 3, value: -2}
  - {least: 5, value: -1}
  - {least: 7, value: 0}
  - {least: 8, value: 1}
  - {least: 10, value: 2}
  - {least: 12, value: 3}
# MR-72: what each side loses, in percent of the other's combat value.
results:
  - {least: -4, attacker: 30, defender: 5, retreats: attacker}
  - {least: -3, attacker: 20, defender: 5, retreats: attacker}
  - {least: -2, attacker: 15, defender: 5, retreats: attacker}
  - {least: -1, attacker: 10, defender: 5, retreats: attacker}
  - {least: 0, attacker: 10, defender: 10}
  - {least: 1, attacker: 5, defender: 10, retreats: defender}
  - {least: 2, attacker: 5, defender: 15, retreats: defender}
  - {least: 3, attacker: 5, defender: 20, retreats: defender}
  - {least: 4, attacker: 5, defender: 30, retreats: defender}

least_morale: 1 # MR-69
most_morale: 5
shock: 1 # MR-52
shieldwall: 1
modifiers:
  walls: 1 # MR-23
  castle: 2 # MR-24
  scouts: 1 # MR-45
  terror: -1 # MR-49
  road: -2 # MR-60
  unsupplied: -2 # MR-64
stacking: # MR-63
  - {least: 1, value: 0}
  - {least: 13, value: -1}
  - {least: 25, value: -2}
  - {least: 49, value: -3}
first_strike: # MR-47
  - {least: 2, percent: 0}
  - {least: 6, percent: 5}
  - {least: 10, percent: 10}
  - {least: 12, percent: 15}
gas: # MR-51
  - {least: 1, enemy: -1}
  - {least: 5}
  - {least: 6, own: -1}

supply_reach: 3 # MR-64
pursuit: {hit: 6, half_hit: 5} # MR-75
general_dies_on: 1 # MR-77
spoils: {victory: 1, annihilation: 2, general: 1, baggage: 1} # MR-14

sieges:
  needs: {capital: 24, city: 12, town: 6, castle: 6} # MR-81
  attrition: {besiegers: 1, garrison: 2} # MR-82
  winter_attrition: {besiegers: 2, garrison: 3}
  engineer_advantage: 1 # MR-83
  artillery_advantage: 1

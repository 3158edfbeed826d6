# WB-39: a warband with no upgrades. What is left out is 0.
core_units: 2
heroes: 1

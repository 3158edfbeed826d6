# BC-46
under: 6
border: -1
fortress: 1
city: 2
relic: 1

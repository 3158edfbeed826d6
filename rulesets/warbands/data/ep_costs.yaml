# WB-09 to WB-11: the EP that each action costs.
claim: 2
seize: 3
build_mine: 1

# WB-06: the EP that each result wins.
crushing_win: 5
win: 3
draw: 2
bye: 2
loss: 1

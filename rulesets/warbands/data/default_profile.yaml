# WB-15: the general of a player who gives no profile.
{ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 5, a: 3, ld: 8}

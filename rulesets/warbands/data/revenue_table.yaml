# WB-27 to WB-30: the D6 that each source rolls, and the total that exhausts it.
capital: {dice: 1, gp_per_pip: 5}
river: {dice: 2, gp_per_pip: 5}
favoured: {dice: 2, gp_per_pip: 5, depletes_on: 12}
other: {dice: 1, gp_per_pip: 5, depletes_on: 1}

# BC-01. The terrain that a map may name. Only `passable` matters on the map.
plains: {}
desert: {}
hills: {}
mountains: {}
forest: {}
marsh: {}
water: {passable: false}

# HA-05: what a new army is made of. Its units share `army_points` equally.
commanders: 3
units: 6

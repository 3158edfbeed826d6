"""The setups that the Badlands tests play."""

from rulesets.badlands import Badlands

RULES = Badlands()
TEAMS = [["red", "blue"], ["green", "yellow"]]


def strip_map(length, **terrains):
    """Areas T1, T2 ... in a row, with no outlines. Keywords give some of them a terrain."""
    spaces = [
        {
            "id": f"T{n}",
            "terrain": terrains.get(f"T{n}"),
            "neighbours": [f"T{other}" for other in (n - 1, n + 1) if 1 <= other <= length],
        }
        for n in range(1, length + 1)
    ]
    return {"spaces": spaces}


def flat_topped_map(radius, water=()):
    """Hexes with a flat top, such as `x1y-2`, named such as `Hex 1/-2`."""
    span = range(-radius, radius + 1)
    cells = [(q, r) for q in span for r in span if abs(q + r) <= radius]
    corners = [(20, 0), (10, 17), (-10, 17), (-20, 0), (-10, -17), (10, -17)]
    steps = [(0, 1), (1, 0), (-1, 0), (1, -1), (0, -1), (-1, 1)]
    spaces = [
        {
            "id": f"x{q}y{r}",
            "name": f"Hex {q}/{r}",
            "terrain": "water" if (q, r) in water else "plains",
            "neighbours": [f"x{q + dq}y{r + dr}" for dq, dr in steps if (q + dq, r + dr) in cells],
            "polygon": [[30 * q + x, 17 * (2 * r + q) + y] for x, y in corners],
        }
        for q, r in cells
    ]
    return {"spaces": spaces}

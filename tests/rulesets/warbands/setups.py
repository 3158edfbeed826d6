"""The setups that the Warbands tests play."""

from rulesets.warbands import Warbands

RULES = Warbands()

HOUSE_TABLES = {
    "starting_gp": 90,
    "mine_limit": 1,
    "depleting_roll_pays": False,
    "ep_awards": {"crushing_win": 9, "win": 7, "draw": 4, "bye": 4, "loss": 0},
    "stat_table": {"w": {"xp": 5, "most": 3, "ceiling": 4}},
    "traits": {
        "Old Grudge": {"name": "Old Grudge", "xp": 2, "line": "hates {race}", "initiative": 2},
        "miser": {"name": "Miser", "xp": 1, "revenue_reroll": True},
    },
    "upgrades": {
        "kennel": {"name": "Kennel", "gp": 20, "most": 3, "line": "five free hounds"},
        "pit": {"name": "Pit", "gp": 30, "needs": {"kennel": 2}, "grants": {"rare_units": 1}},
    },
}


def strip_map(length):
    """Tiles T1, T2 ... in a row, with no outlines. Every third is a river."""
    spaces = [
        {
            "id": f"T{n}",
            "terrain": [None, "hills", "river"][n % 3],
            "neighbours": [f"T{other}" for other in (n - 1, n + 1) if 1 <= other <= length],
        }
        for n in range(1, length + 1)
    ]
    return {"spaces": spaces}

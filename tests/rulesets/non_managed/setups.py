"""The setups that the Non-Managed tests play."""

from rulesets.non_managed import NonManaged

RULES = NonManaged()
EXTRA_TOKENS = ["saboteur", "gate", "siege", "scenario"]
EVERY_OPTION = {"flyers": True, "terrain": True, "warlords": True, "extra_tokens": EXTRA_TOKENS}

HOUSE_ROSTER = {
    "models": {
        "Dragon Lord": {
            "points": 120,
            "move": 12,
            "role": "leader",
            "leads": {"least": 1, "most": 4},
            "abilities": ["warlord", "flyer", "caster", "spirit"],
            "spell_points": 1,
            "limit": 2,
        },
        "Harpy": {"points": 25, "move": 12, "role": "soldier", "abilities": ["flyer", "spirit"]},
        "Mole": {"points": 10, "move": 3, "role": "soldier", "abilities": ["burrow", "spy"]},
        "Witch": {"points": 30, "move": 8, "role": "elite", "abilities": ["caster"], "spell_points": 2},
    },
    "elites_per_leader": 2,
}


def strip_map(length, **first):
    """Territories T1, T2 ... in a row. Keywords are further fields of the first."""
    spaces = [
        {"id": f"T{n}", "neighbours": [f"T{other}" for other in (n - 1, n + 1) if 1 <= other <= length]}
        for n in range(1, length + 1)
    ]
    return {"spaces": [spaces[0] | first, *spaces[1:]]}

"""What the bot makes of a battle. Chances are in percent."""

from rulesets.high_ancients.defenders import capitol_guards, garrison
from rulesets.high_ancients.state import capitol_of
from rulesets.high_ancients.view import View

LAND = 100
"""What a territory is worth, and the measure of all else."""


def bonus(view: View, army: str) -> int:
    """What an army adds to its die: a rival's as last seen, or as raised. It may be an unraised Capitol."""
    auto, known = view.options.auto_table, view.armies.get(army)
    if known and known.owner == view.seat:
        points, gifts = view.points(army), view.roster(army).gifts
    elif seen := view.mine.sightings.get(army):
        points, gifts = seen.points, len(seen.gifts) + 1  # it outlived that battle, so it probably won
    else:
        points, gifts = view.options.army_points - (known.penalty if known else 0), 0
    return auto.for_points(points) + auto.for_gifts(gifts)


def chance_to_beat(view: View, army: str, rival: str) -> int:
    sides, lead = view.options.auto_table.die, bonus(view, army) - bonus(view, rival)
    throws = {gap: sides - abs(gap) for gap in range(1 - sides, sides) if gap + lead}
    return 100 * sum(ways for gap, ways in throws.items() if gap + lead > 0) // sum(throws.values())


def likely_defender(view: View, territory: str) -> str | None:
    if (owner := view.owner(territory)) and capitol_guards(view, territory):
        return capitol_of(owner)
    return max(garrison(view, territory), key=lambda army: bonus(view, army), default=None)


def battle_worth(view: View, army: str, rival: str) -> int:
    """A territory and an army are at stake on each side, and its own is dearer if no muster is near."""
    turn, every = (view.seasons + 3) // 4, view.options.raise_every
    army_worth = LAND * min(every - turn % every, 4)
    chance = chance_to_beat(view, army, rival)
    return (chance * (2 * LAND + LAND // 2) - (100 - chance) * (LAND + army_worth)) // 100

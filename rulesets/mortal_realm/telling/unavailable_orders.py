"""Why an order is not among the choices, and what would change that."""

from rulesets.mortal_realm.armies.recruiting import BuyProcedure, HireProcedure, has_sea
from rulesets.mortal_realm.magic.casters import casters_in
from rulesets.mortal_realm.planning.check_order import PROCEDURES
from rulesets.mortal_realm.planning.draft import Draft
from rulesets.mortal_realm.scoring.alliances import is_pariah
from rulesets.mortal_realm.state.orders import Convert
from rulesets.mortal_realm.state.players import Purse
from rulesets.mortal_realm.state.view import View

PLENTY = 1_000_000

_PAID_IN_AP = {
    "move": "Marching",
    "move_camp": "Moving a camp",
    "cross": "Crossing a gate",
    "sail": "Sailing",
    "raze": "Razing",
    "rebuild": "Rebuilding",
    "recover": "Resting",
}
_NEEDS = {
    "leave": "You are in no alliance.",
    "transfer": "You have no RP to pass, and less than $100.",
    "dismiss": "You have no piece on land to dismiss.",
    "organise": "It needs a general with battle groups or Baggage in his hex. Buy them there first.",
    "move": "No force is free to march. One that has its orders, is besieged or is at sea cannot.",
    "move_camp": "No camp is free to move. One that has its orders, is besieged or is hemmed in cannot.",
    "cross": "It needs a force on a gate that has not been told to move, and a caster there with Mana.",
    "sail": "You have no fleet in port that is still without orders. Ships are bought on a coast.",
    "stance": "No battle group on land is still without a stance for this turn.",
    "raze": "It needs troops that end their move in a town, city or castle. Give the march first.",
    "rebuild": "It needs Engineers who end their move in a ruin. Give the march first.",
    "castle": "It needs Engineers who stay all turn in a hex that has no castle.",
    "recover": "It needs a battle group that has lost steps, and stays at an unrazed centre of your side.",
    "conditional": "You have no force or camp to give it to.",
}


def applies(view: View, type: str, *, has_umpire: bool) -> bool:
    """Whether the seat could ever have a use for such an order in this game."""
    match type:
        case "free_text":
            return has_umpire
        case "sail":
            return has_sea(view) or any(map(view.is_fleet, view.forces()))
        case "cross":
            return bool(view.world.gates)
        case "move_camp":
            return view.standings[view.seat].nomad
    return True


def with_plenty(view: View) -> View:
    """As if AP and RP were no object."""
    return view.with_player(view.seat, purse=view.me.purse + Purse(ap=PLENTY, rp=PLENTY))


def why_unavailable(draft: Draft, type: str, *, at_the_start: bool) -> str:
    view, procedure = draft.finished().view, PROCEDURES[type]
    if type == "convert":
        return _no_conversion(draft)
    if draft.is_too_late_for(procedure):
        return (
            "It is played before orders that you have already given, and could spoil them. "
            "You may still write it, and they are then checked again."
        )
    if type in (*_PAID_IN_AP, "castle") and procedure.has_choices(with_plenty(view)):
        if type == "castle":
            return f"A castle costs {view.options.economy.castle_rp} RP, and you have too few to spare."
        return f"{_PAID_IN_AP[type]} costs AP, and {_too_few_ap(draft, view)}"
    if isinstance(procedure, BuyProcedure | HireProcedure):
        return _no_recruits(view, procedure, at_the_start)
    if type == "ally":
        if is_pariah(view, view.seat):
            return "You have no Prestige, and a pariah cannot ally."
        return "Every other player is your ally already, or is a pariah."
    if type == "cast":
        if any(casters_in(view, force) for force in view.forces() if not force.at_sea):
            return "You have too little Mana for any spell that is left to cast. Places of Power yield Mana."
        return "It needs a Magician, or a general who is a Magic User."
    return _NEEDS[type]


def _conversion(draft: Draft) -> int | None:
    """The number of the draft's first Convert order."""
    return next((number for number, it in enumerate(draft.orders, 1) if isinstance(it, Convert)), None)


def _no_conversion(draft: Draft) -> str:
    if number := _conversion(draft):
        return f"Order {number} converts your RP already. Change it to have more AP, gifts or cash."
    if draft.finished().spent.rp:
        return "Your other orders and your wages need all your RP. Spend less to have some to convert."
    return "You have no RP to convert."


def _too_few_ap(draft: Draft, view: View) -> str:
    left = view.me.purse.ap or "none"
    if number := _conversion(draft):
        return f"you have {left} left. Change order {number} to turn more RP into AP."
    if draft.can_convert():
        return f"you have {left} yet. First add a Convert order, to turn some RP into AP."
    return f"you have {left}, and no RP to spare for a Convert order."


def _no_recruits(view: View, procedure: BuyProcedure | HireProcedure, at_the_start: bool) -> str:
    hiring, most = isinstance(procedure, HireProcedure), view.options.muster.most_mercenaries
    if not (at_the_start or procedure.sites(view)):
        return f"You hold no {'' if hiring else 'home '}city or camp that is neither razed nor besieged."
    if hiring and sum(group.mercenary for force in view.forces() for group in force.groups) >= most:
        return f"A player may have {most} mercenaries at most."
    return f"You have ${view.me.purse.cash:,} left, which pays for nothing more that you may have."

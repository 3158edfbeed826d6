"""Sets out the position that a Badlands scenario gives.

With two players the capitals are red (0,-4) and blue (0,4). With three they are red (0,-4), blue (4,0) and
green (-4,4). Each has its six neighbours, with a mine to the east and a fortress to the west.

    armies: {red-1: "0,0", red-2: {at: "1,0", has_built: true}}   # if given, the rest are destroyed
    hexes: {"1,0": blue mine, "2,0": blue, "0,3": null}
    relics: {red: 2}
    absent: [red]
    proxies: {red: blue}
    advance_moves: {red: [[red-1, "0,0"]]}
    flying_fortress: "2,2"
    challenges: [{id: red-1, target: blue-1}]    # an accepted primary of type (a), unless it says otherwise
    bonuses: [{id: "mine:1,-4", owner: red, points: 150, army: red-1}]

Any other key is a field of the turn's tally. Its `order` is seat order unless given.
"""

from rulesets.badlands.setup import Row
from rulesets.badlands.state import Army, Bonus, Challenge, Holding, Tally, owner_of


def stage(state, given):
    given = dict(given)
    if (armies := given.pop("armies", None)) is not None:
        assert armies.keys() <= state.armies.keys()
        state = state.but(armies={id: _army(id, armies.get(id)) for id in state.armies})
    holdings = {**state.holdings, **{hex: _holding(text) for hex, text in given.pop("hexes", {}).items()}}
    assert holdings.keys() <= state.land.keys()
    for player, relics in given.pop("relics", {}).items():
        state = state.with_player(player, relics=relics)
    for player in given.pop("absent", []):
        state = state.with_player(player, absent=True)
    for player, proxy in given.pop("proxies", {}).items():
        state = state.with_player(player, proxy=proxy)
    moves = {player: tuple(map(tuple, each)) for player, each in given.pop("advance_moves", {}).items()}
    challenges = {each["id"]: _challenge(each) for each in given.pop("challenges", [])}
    bonuses = [_bonus(**each) for each in given.pop("bonuses", [])]
    return state.but(
        holdings={hex: holding for hex, holding in holdings.items() if holding},
        advance_moves=moves,
        flying_fortress=given.pop("flying_fortress", state.flying_fortress),
        tally=Tally(**{"order": tuple(state.players), "challenges": challenges, "bonuses": bonuses} | given),
    )


def _army(id, fields):
    return Army(id=id, owner=owner_of(id), **(fields if isinstance(fields, dict) else {"at": fields}))


def _holding(text):
    return Holding(**dict(zip(("owner", "building"), text.split(), strict=False))) if text else None


def _challenge(fields):
    target = fields.get("target")
    usual = {"kind": "a", "target": None, "primary": bool(target), "status": "accepted"}
    return Challenge(**usual | {"defender": target and owner_of(target)} | fields)


def _bonus(id, owner, army=None, **row):
    return Bonus(id=id, owner=owner, army=army, row=Row(text="a gift", **row))

"""What makes a setup unplayable."""

from collections.abc import Iterator

from domain.maps import Map
from domain.refusals import LIMITS, Objection
from rulesets.non_managed.layouts import chosen_map
from rulesets.non_managed.setup import POINTS_PER_TOKEN, STARTING_TOKENS, Ability, NonManagedOptions, Token

MAX_TERRITORIES = 500


def setup_faults(options: NonManagedOptions, players: int) -> Iterator[Objection]:
    chart = chosen_map(options, players)
    yield from _map_faults(chart, players)
    yield from _marker_faults(options, chart)
    if options.terrain:
        yield from _terrain_faults(options, chart)
    if options.warlords:
        yield from _warlord_faults(options)


def _map_faults(chart: Map, players: int) -> Iterator[Objection]:
    if len(chart.spaces) > MAX_TERRITORIES:
        yield Objection(f"A map has at most {MAX_TERRITORIES} territories.", LIMITS, ("map", "spaces"))
    if len(chart.spaces) < players:
        detail = f"{players} players need a home each, and the map has room for {len(chart.spaces)}."
        yield Objection(detail, "NM-11", ("map",))
    first = chart.spaces[0].id
    reached = chart.distances([first])
    if cut_off := next((space.id for space in chart.spaces if space.id not in reached), None):
        detail = f"No path leads from {first} to {cut_off}."
        yield Objection(detail, "NM-02", ("map", "spaces", chart.rank[cut_off]))


def _marker_faults(options: NonManagedOptions, chart: Map) -> Iterator[Objection]:
    for index, token in enumerate(options.extra_tokens):
        if token in options.extra_tokens[:index]:
            yield Objection(f"The {token} token is listed twice.", "NM-47", ("extra_tokens", index))
    if len(options.markers) > len(chart.spaces):
        detail = f"{len(options.markers)} markers need a territory each, and the map has {len(chart.spaces)}."
        yield Objection(detail, "NM-47", ("extra_tokens",))


def _terrain_faults(options: NonManagedOptions, chart: Map) -> Iterator[Objection]:
    for index, space in enumerate(chart.spaces):
        if space.terrain is not None and space.terrain not in options.terrain_table.kinds:
            detail = f"{space.id} is {space.terrain}, which the terrain table does not have."
            yield Objection(detail, "NM-52", ("map", "spaces", index, "terrain"))


def _warlord_faults(options: NonManagedOptions) -> Iterator[Objection]:
    prices = [options.roster.models[kind].points for kind in options.roster.having(Ability.WARLORD)]
    purse = STARTING_TOKENS[Token.TROOP] * POINTS_PER_TOKEN
    if not prices:
        yield Objection("Every player needs a Warlord, and the roster has none.", "NM-53", ("roster",))
    elif min(prices) > purse:
        detail = f"Every player needs a Warlord in turn 1, and none costs {purse} points or fewer."
        yield Objection(detail, "NM-53", ("roster",))

"""The player order, and going round in it (BC-06)."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import ClassVar, NamedTuple

from domain.dice import D6
from domain.event import Fact
from domain.model import Model
from domain.seats import PUBLIC, Names
from domain.steps import Step
from domain.table import Table
from rulesets.badlands.state import Business, Crusade
from rulesets.badlands.wording import several


class Go(NamedTuple):
    player: str
    round: int


def next_go(state: Crusade, after: Go | None, can_go: Callable[[str], bool]) -> Go | None:
    """The first that its player can use. A phase is over when a whole round has none."""
    order = state.tally.order
    first = (after.round - 1) * len(order) + order.index(after.player) + 1 if after else 0
    goes = (Go(order[go % len(order)], go // len(order) + 1) for go in range(first, first + len(order)))
    return next((go for go in goes if can_go(go.player)), None)


def round_name(round: int, late: bool) -> str:
    return f"{'late-' if late else ''}round-{round}"


class Size(Model):
    player: str
    hexes: int
    armies: int
    relics: int


class SetPlayerOrder(Step[Crusade]):
    def run(self, table: Table[Crusade]) -> None:
        table.phase("movement")
        state = table.state
        measures = {
            id: (len(state.empire(id)), len(state.fielded(id)), player.relics)
            for id, player in state.players.items()
        }
        ranks = groupby(sorted(measures, key=measures.__getitem__), measures.__getitem__)
        sizes = tuple(
            Size(player=id, hexes=hexes, armies=armies, relics=relics)
            for (hexes, armies, relics), tied in ranks
            for id in _rolled_off(table, list(tied))
        )
        table.emit(OrderSet(order=sizes), to=PUBLIC, rule="BC-06")


def _rolled_off(table: Table[Crusade], tied: Sequence[str]) -> Iterator[str]:
    """Lowest first. Those who tie again roll again among themselves."""
    if len(tied) == 1:
        yield from tied
        return
    rolls = {id: table.roll(f"order/{id}", D6, to=PUBLIC, rule="BC-06").total for id in tied}
    for _, still_tied in groupby(sorted(rolls, key=rolls.__getitem__), rolls.__getitem__):
        yield from _rolled_off(table, list(still_tied))


class OrderSet(Fact[Crusade]):
    type: ClassVar[str] = "order.set"
    order: tuple[Size, ...]

    def apply(self, state: Crusade) -> Crusade:
        return state.with_tally(order=tuple(size.player for size in self.order))

    def tell(self, names: Names) -> str:
        sizes = (
            f"{names[it.player]} ({several(it.hexes, 'hex', 'hexes')}, "
            f"{several(it.armies, 'army', 'armies')}, {several(it.relics, 'relic')})"
            for it in self.order
        )
        return f"The smallest empire goes first: {', then '.join(sizes)}."


class PlayerPassed(Fact[Crusade]):
    type: ClassVar[str] = "player.passed"
    player: str
    business: Business

    def apply(self, state: Crusade) -> Crusade:
        passed = state.tally.passed
        return state.with_tally(passed={**passed, self.player: (*passed.get(self.player, ()), self.business)})

    def tell(self, names: Names) -> str:
        no_more = {
            "movement": "moves no more armies this turn",
            "challenges": "issues no more challenges this turn",
            "expeditions": "makes no more expeditions in this wave",
        }
        return f"{names[self.player]} passes, and {no_more[self.business]}."

"""A ruling: a decision by a person, with a reason, which the seats that it touches are always told."""

from typing import ClassVar

from domain.event import Event, Happening
from domain.game import Game
from domain.seats import Names


def next_ruling_id(game: Game, audience: tuple[str, ...]) -> str:
    """Numbered among the rulings with the same audience, so that it counts none that a seat cannot see."""
    series = ".".join(("ruling", *audience))
    return f"{series}.{1 + sum(id.rpartition('.')[0] == series for id in game.ledger.rulings)}"


class RulingMade(Happening):
    type: ClassVar[str] = "ruling.made"
    id: str
    kind: str
    reason: str
    effect: str

    def evolve(self, game: Game, event: Event) -> Game:
        return game.with_ledger(rulings=(*game.ledger.rulings, self.id))

    def tell(self, names: Names) -> str:
        return f"Ruling ({self.id}): {self.effect} Reason: {self.reason}"

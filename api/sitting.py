"""The inputs that go into one transaction: a seat's, and the server's own around it."""

from domain.automatic import bot_orders, bot_prompt, default_orders, next_deadline
from domain.game import Game, Prompt
from domain.inputs import GamePaused, Input, RulesUpgraded
from domain.seats import SERVER
from events.records import Head, Record
from events.scribe import Scribe

BOT_TURNS, BOT_INPUTS = 2, 500
"""Where no person holds play up, bots stop after this much, and the alarm clock takes over."""


def due_at(game: Game, head: Head) -> str | None:
    """When a game next needs the server to act unasked."""
    if bot_prompt(game):
        return head.at
    deadline = next_deadline(game)
    return deadline.due if deadline else None


class Sitting:
    """Decides and chains inputs on a private copy of a game. It stores nothing."""

    def __init__(self, scribe: Scribe, game: Game, head: Head, now: str) -> None:
        self.scribe = scribe
        self.game = game
        self.head = head
        self.now = max(now, head.at)
        self.records: list[Record] = []
        self.failures: list[Exception] = []

    def give(self, given: Input, by: str) -> Record:
        """Enter an input, or raise a `Refusal`. Returns the input's own record."""
        entry = self.scribe.enter(self.game, self.head, given, by, self.now)
        self.game, self.head = entry.game, entry.records[-1].head
        self.records += entry.records
        self.failures += filter(None, [entry.failure])
        return entry.records[0]

    def adopt_rules(self) -> None:
        """Say so in the log, before this server's rules decide anything in a game begun under others."""
        rules = self.game.rules
        if self.game.status != "ended" and self.game.ledger.rules_version != rules.version:
            self.give(RulesUpgraded(rules_version=rules.version), SERVER)

    def pass_deadlines(self) -> None:
        while (deadline := next_deadline(self.game)) and deadline.due <= self.now:
            self.give(deadline, SERVER)

    def play_bots(self) -> None:
        last_turn = self.game.play.turn + BOT_TURNS
        for _ in range(BOT_INPUTS):
            prompt = bot_prompt(self.game)
            if prompt is None or prompt.turn > last_turn:
                return
            self._play_bot(prompt)

    def _play_bot(self, prompt: Prompt) -> None:
        """A broken bot plays the default, so that it never costs a person their orders."""
        for orders in (bot_orders, default_orders):
            try:
                self.give(orders(self.game, prompt), prompt.seat)
                return
            except Exception as failure:
                self.failures.append(failure)
        self.give(GamePaused(reason=f"The bot in seat {prompt.seat} cannot find legal orders."), SERVER)

"""The inputs that no person gives: bots' orders and deadlines."""

from domain.game import Game, Prompt
from domain.inputs import DeadlinePassed, OrdersSubmitted
from domain.prompts import Desk


def bot_prompt(game: Game) -> Prompt | None:
    """The oldest prompt that waits for a bot."""
    prompts = game.play.prompts.values() if game.status == "running" else ()
    return next((prompt for prompt in prompts if prompt.awaited and game.is_bot(prompt.seat)), None)


def bot_orders(game: Game, prompt: Prompt) -> OrdersSubmitted:
    return OrdersSubmitted(prompt=prompt.id, orders=tuple(Desk(game, prompt).suggestion()), ready=True)


def default_orders(game: Game, prompt: Prompt) -> OrdersSubmitted:
    return OrdersSubmitted(prompt=prompt.id, orders=tuple(Desk(game, prompt).default()), ready=True)


def next_deadline(game: Game) -> DeadlinePassed | None:
    """The input that is due soonest, whether or not its time has come."""
    prompts = game.play.prompts.values() if game.status == "running" else ()
    deadlines = [DeadlinePassed(prompt=p.id, due=p.deadline) for p in prompts if p.awaited and p.deadline]
    return min(deadlines, key=lambda deadline: deadline.due, default=None)

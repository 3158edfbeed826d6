"""Plays one seat of any ruleset: python examples/bot.py http://127.0.0.1:8000 INVITE"""

import sys
from collections.abc import Sequence

from warledger.client import Client, Order, Prompt

with Client(sys.argv[1]) as client:
    seat = client.redeem(sys.argv[2])
    seat.keep_receipts(f"{seat.game_id}.{seat.id}.receipts.jsonl")

    def decide(prompt: Prompt) -> Sequence[Order]:
        """Your strategy goes here: see prompt.choices, seat.board(), seat.view() and seat.check()."""
        return seat.suggest(prompt)

    for item in seat.follow(answer=decide):
        print(item.text)
    print("Won by:", ", ".join(seat.game().winners) or "nobody")

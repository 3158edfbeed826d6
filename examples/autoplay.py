"""Plays seats of any game by the server's suggestions.

    python examples/autoplay.py http://127.0.0.1:8000 INVITE [INVITE ...]

In the current folder each seat saves SEAT.receipts.jsonl and SEAT.feed.jsonl, and the game's log is saved as
campaign.jsonl when it ends. Tokens are kept in seats.json, so if it is stopped, run it again with the same
invites.
"""

import json
import sys
from pathlib import Path
from queue import Queue
from threading import Thread
from uuid import uuid4

from warledger.client import Client, ClientError, Seat


def take_seat(client: Client, invite: str) -> Seat:
    """An invite works once, so its token is saved at once."""
    saved = Path("seats.json")
    seats = json.loads(saved.read_text()) if saved.exists() else {}
    if invite not in seats:
        seat = client.redeem(invite)
        seats[invite] = {"game": seat.game_id, "token": seat.token}
        saved.touch(0o600)
        saved.write_text(json.dumps(seats))
        if (earlier := Path(f"{seat.id}.receipts.jsonl")).exists():
            earlier.rename(f"{earlier.stem}.{uuid4().hex[:8]}.jsonl")  # those of another game
    return client.seat(seats[invite]["game"], seats[invite]["token"])


def play(seat: Seat, narrate: bool, outcomes: Queue[Exception | None]) -> None:
    try:
        seat.keep_receipts(f"{seat.id}.receipts.jsonl")
        with Path(f"{seat.id}.feed.jsonl").open("w", encoding="utf-8") as feed:
            for item in seat.follow(answer=seat.suggest):
                print(item.model_dump_json(), file=feed)
                if narrate:
                    print(item.text)
        outcomes.put(None)
    except Exception as error:
        outcomes.put(error)


def main(client: Client, invites: list[str]) -> None:
    seats, outcomes = [take_seat(client, invite) for invite in invites], Queue[Exception | None]()
    for seat in seats:  # as daemons, so that one seat's failure or Ctrl-C stops them all
        Thread(target=play, args=(seat, seat is seats[0], outcomes), daemon=True).start()
    for _ in seats:
        if error := outcomes.get():
            raise error
    Path("campaign.jsonl").write_bytes(seats[0].log())
    print("The log is saved as campaign.jsonl.")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    try:
        main(Client(sys.argv[1]), sys.argv[2:])
    except (ClientError, ValueError) as error:
        sys.exit(str(error))

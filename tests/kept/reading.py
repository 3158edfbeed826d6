"""What is compared between the release that stored a game and the one that opens it."""

import json
from hashlib import sha256
from pathlib import Path

HERE = Path(__file__).parent


def digest(value):
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def outline(seats):
    """The facts of a game through its seats' tokens, without the wording or any field added since."""
    summary = seats["umpire"].get()
    board = seats["umpire"].get("/board")
    return {
        "summary": {name: summary[name] for name in ("ruleset", "status", "turn")},
        "log": sha256(seats["umpire"].log()).hexdigest(),
        "owners": digest({space["id"]: space.get("owner") for space in board["spaces"]}),
        "pieces": digest(sorted([piece["id"], piece["space"]] for piece in board["pieces"])),
        "feeds": {
            seat: digest([[item["cursor"], item["type"]] for item in client.feed()])
            for seat, client in seats.items()
        },
        "prompts": {
            seat: [[each["id"], each["deadline"]] for each in client.get("/prompts")["items"]]
            for seat, client in seats.items()
        },
    }

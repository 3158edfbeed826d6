"""An umpire misreads an order in Mortal Realm, and puts it right in the open.

    python examples/disputed_turn.py http://127.0.0.1:8000 ADMIN_TOKEN

It plays every seat itself, with real dice, and saves the finished game as disputed.jsonl.
"""

import sys
from pathlib import Path

from warledger.client import Client, ClientError, Order, Seat, check_roll

GATE = "1205"


def order(seat: Seat, *orders: Order) -> str:
    """Answer the open prompt, with its default if no orders are given."""
    (prompt,) = seat.prompts()
    seat.submit(prompt, orders or prompt.default)
    return prompt.id


def general_at(seat: Seat, hex: str) -> str:
    forces = seat.view().view["players"][seat.id]["forces"].values()
    return str(next(force["id"] for force in forces if force["at"] == hex and force["general"]))


def set_the_scene(red: Seat, blue: Seat, umpire: Seat) -> tuple[str, str]:
    """Two quiet turns, after which Red's pickets hold the gate, with an army of each side a hex away."""
    for seat in (red, blue, red, blue, umpire, red, blue):
        order(seat)
    spaces = {space.id: space for space in umpire.board().spaces}
    dry = [
        id for id in spaces[GATE].neighbours if spaces[id].terrain not in ("water", "high_mountains", "peaks")
    ]
    reds, blues = [id for id in dry if id.isdigit()][:2]
    captain = ["great_captain", "strategist", "charismatic"]
    forces: list[Order] = [
        {"seat": "red", "hex": GATE, "groups": {"light_infantry": 1}},
        {"seat": "red", "hex": reds, "general": captain, "groups": {"heavy_infantry": 11}, "baggage": 2},
        {"seat": "blue", "hex": blues, "general": [], "groups": {"heavy_cavalry": 3}, "baggage": 2},
    ]
    scene = [{"type": "raise", **force} for force in forces]
    umpire.rule("adjust", "The scenario of the gate.", adjustments=scene)
    order(umpire)
    return general_at(red, reds), general_at(blue, blues)


def main(client: Client, admin_token: str) -> dict[str, object]:
    invites = client.create_game(
        "mortal-realm",
        "The affair of the gate",
        [{"id": "red", "name": "Red"}, {"id": "blue", "name": "Blue"}],
        admin_token=admin_token,
        umpire=True,
        auditor=True,
        options={"turn_limit": 4},
    ).invites
    red, blue, umpire, auditor = (client.redeem(invites[id]) for id in ("red", "blue", "umpire", "auditor"))
    army, cavalry = set_the_scene(red, blue, umpire)

    print("1. Red writes an order, and the umpire reads it wrongly.")
    order(
        red, {"type": "convert", "ap": 5}, {"type": "free_text", "text": "The Captain is to hold the gate."}
    )
    order(blue, {"type": "convert", "ap": 5}, {"type": "move", "force": cavalry, "path": [GATE]})
    reading = {"type": "interpret", "seat": "red", "index": 1}
    misread = order(umpire, reading | {"orders": [], "reason": "To hold is to stay still."})
    battle = [item for item in red.feed() if item.turn == 3 and GATE in str(item.data)]
    print(*(f"   {item.text}" for item in battle if item.type.startswith("battle.")), sep="\n")

    print("2. Red disputes it, and checks the dice.")
    dispute = red.dispute(3, "He was to go to the gate and hold it.", [item.cursor for item in battle])
    for roll in (item.data for item in battle if item.type == "dice.rolled"):
        check_roll(red.game(), roll)
        print(f"   {roll['label']} was honestly {roll['faces']}.")

    print("3. The umpire replays the turn with the order amended. Nothing is written.")
    march = {"type": "move", "force": army, "path": [GATE]}
    amended = reading | {"orders": [march], "reason": "He marches to the gate."}
    changes = [{"kind": "amend", "prompt": misread, "orders": [amended]}]
    said = [each.text for each in umpire.replay(3, changes).differences if each.kind == "outcome"]
    print(*(f"   {sentence}" for sentence in said), sep="\n")

    print("4. The umpire rewinds, and reruns the turn.")
    reason = "I misread one of Red's orders."
    rewind = {"turn": 3, "mode": "rerun", "changes": changes, "disputes": [dispute.id]}
    tried = umpire.rule("rewind", reason, dry_run=True, **rewind)
    umpire.rule("rewind", reason, dry_run=False, as_of=tried.as_of, **rewind)
    (rewound,) = (item for item in blue.feed() if item.type == "game.rewound")
    print(f"   Blue reads: {rewound.text} It voids {len(rewound.voids)} of Blue's items.")
    (dispute,) = red.disputes()
    print(f"   The dispute is {dispute.status}, by {dispute.ruling}.")

    print("5. The auditor looks.")
    for ruling in auditor.audit().rulings:
        favoured = f" It favoured {', '.join(ruling.favoured)}." if ruling.favoured else ""
        print(f"   {ruling.id} ({ruling.kind}): {ruling.reason}{favoured}")

    print("6. The game ends. Try: warledger verify disputed.jsonl; warledger audit disputed.jsonl")
    for seat in (red, blue, umpire):
        order(seat)
    Path("disputed.jsonl").write_bytes(blue.log())
    return {"red": red, "blue": blue, "umpire": umpire, "auditor": auditor, "said": said}


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        with Client(sys.argv[1]) as client:
            main(client, sys.argv[2])
    except (ClientError, ValueError) as error:
        sys.exit(str(error))

"""An umpire misreads an order in Mortal Realm, and puts it right in the open.

    python examples/disputed_turn.py http://127.0.0.1:8000 ADMIN_TOKEN

It plays every seat itself, with real dice, and saves the finished game as disputed.jsonl.
"""

import hashlib
import sys
from base64 import b64decode
from pathlib import Path
from typing import Any

import httpx
from cryptography.hazmat.primitives.asymmetric import padding, rsa
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import load_der_public_key

GATE = "1205"
Json = dict[str, Any]


class Seat:
    def __init__(self, http: httpx.Client, code: str) -> None:
        redeemed = http.post("/v1/invites/redeem", json={"code": code}).raise_for_status().json()
        self.http, self.game = http, f"/v1/games/{redeemed['game']}"
        self.headers = {"Authorization": f"Bearer {redeemed['token']}"}

    def send(self, method: str, path: str, **options: Any) -> httpx.Response:
        response = self.http.request(method, self.game + path, headers=self.headers, **options)
        if response.is_error:
            sys.exit(f"{method} {path}: {response.text}")
        return response

    def get(self, path: str, **params: int) -> Any:
        return self.send("GET", path, params=params).json()

    def post(self, path: str, **body: object) -> Any:
        return self.send("POST", path, json=body).json()

    def order(self, *orders: Json) -> str:
        """Answer the open prompt, with its default if no orders are given."""
        (prompt,) = self.get("/prompts")["items"]
        self.send("PUT", f"/prompts/{prompt['id']}/orders", json={"orders": orders or prompt["default"]})
        return str(prompt["id"])

    def feed(self) -> list[Json]:
        items: list[Json] = []
        while page := self.get("/feed", after=len(items), limit=1000)["items"]:
            items += page
        return items

    def force_at(self, hex: str) -> str:
        view = self.get("/view")
        forces = view["view"]["players"][view["seat"]]["forces"].values()
        return str(next(force["id"] for force in forces if force["at"] == hex and force["general"]))


def check_roll(dice_key: str, roll: Json) -> None:
    """All that it takes is the game's public key. It raises if the server chose these faces."""
    key, proof = load_der_public_key(b64decode(dice_key)), b64decode(roll["proof"])
    assert isinstance(key, rsa.RSAPublicKey)
    key.verify(proof, f"warledger-roll-1:{roll['label']}".encode(), padding.PKCS1v15(), SHA256())
    digests = (hashlib.sha256(proof + index.to_bytes(4)).digest() for index in range(len(roll["faces"])))
    assert roll["faces"] == [1 + int.from_bytes(digest) % roll["sides"] for digest in digests]


def set_the_scene(red: Seat, blue: Seat, umpire: Seat) -> tuple[str, str]:
    """Two quiet turns, after which Red's pickets hold the gate, with an army of each side a hex away."""
    for seat in (red, blue, red, blue, umpire, red, blue):
        seat.order()
    spaces = {space["id"]: space for space in umpire.get("/board")["spaces"]}
    dry = [
        id
        for id in spaces[GATE]["neighbours"]
        if spaces[id]["terrain"] not in ("water", "high_mountains", "peaks")
    ]
    reds, blues = [id for id in dry if id.isdigit()][:2]
    captain = ["great_captain", "strategist", "charismatic"]
    forces = [
        {"seat": "red", "hex": GATE, "groups": {"light_infantry": 1}},
        {"seat": "red", "hex": reds, "general": captain, "groups": {"heavy_infantry": 11}, "baggage": 2},
        {"seat": "blue", "hex": blues, "general": [], "groups": {"heavy_cavalry": 3}, "baggage": 2},
    ]
    scene = [{"type": "raise"} | force for force in forces]
    umpire.post("/rulings", kind="adjust", reason="The scenario of the gate.", adjustments=scene)
    umpire.order()
    return red.force_at(reds), blue.force_at(blues)


def main(http: httpx.Client, admin_token: str) -> Json:
    seats = [{"id": "red", "name": "Red"}, {"id": "blue", "name": "Blue"}]
    setup: Json = {"ruleset": "mortal-realm", "name": "The affair of the gate", "seats": seats}
    setup |= {"umpire": True, "auditor": True, "options": {"turn_limit": 4}}
    created = http.post("/v1/games", json=setup, headers={"Authorization": f"Bearer {admin_token}"})
    invites = created.raise_for_status().json()["invites"]
    red, blue, umpire, auditor = (Seat(http, invites[seat]) for seat in ("red", "blue", "umpire", "auditor"))
    army, cavalry = set_the_scene(red, blue, umpire)

    print("1. Red writes an order, and the umpire reads it wrongly.")
    red.order({"type": "convert", "ap": 5}, {"type": "free_text", "text": "The Captain is to hold the gate."})
    blue.order({"type": "convert", "ap": 5}, {"type": "move", "force": cavalry, "path": [GATE]})
    reading = {"type": "interpret", "seat": "red", "index": 1}
    misread = umpire.order(reading | {"orders": [], "reason": "To hold is to stay still."})
    battle = [item for item in red.feed() if item["turn"] == 3 and GATE in str(item["data"])]
    print(*(f"   {item['text']}" for item in battle if item["type"].startswith("battle.")), sep="\n")

    print("2. Red disputes it, and checks the dice.")
    cursors = [item["cursor"] for item in battle]
    dispute = red.post("/disputes", turn=3, text="He was to go to the gate and hold it.", cursors=cursors)
    for roll in (item["data"] for item in battle if item["type"] == "dice.rolled"):
        check_roll(red.get("")["dice"]["key"], roll)
        print(f"   {roll['label']} was honestly {roll['faces']}.")

    print("3. The umpire replays the turn with the order amended. Nothing is written.")
    march = {"type": "move", "force": army, "path": [GATE]}
    amended = reading | {"orders": [march], "reason": "He marches to the gate."}
    changes = [{"kind": "amend", "prompt": misread, "orders": [amended]}]
    differences = umpire.post("/replays", turn=3, changes=changes)["differences"]
    said = [each["text"] for each in differences if each["kind"] == "outcome"]
    print(*(f"   {sentence}" for sentence in said), sep="\n")

    print("4. The umpire rewinds, and reruns the turn.")
    reason = "I misread one of Red's orders."
    rewind = {"kind": "rewind", "turn": 3, "mode": "rerun", "changes": changes, "disputes": [dispute["id"]]}
    tried = umpire.post("/rulings", **rewind, reason=reason, dry_run=True)
    umpire.post("/rulings", **rewind, reason=reason, as_of=tried["as_of"])
    (rewound,) = (item for item in blue.feed() if item["type"] == "game.rewound")
    print(f"   Blue reads: {rewound['text']} It voids {len(rewound['voids'])} of Blue's items.")
    print("   The dispute is {status}, by {ruling}.".format_map(red.get("/disputes")["items"][0]))

    print("5. The auditor looks.")
    for ruling in auditor.get("/audit")["rulings"]:
        favoured = f" It favoured {', '.join(ruling['favoured'])}." if ruling["favoured"] else ""
        print(f"   {ruling['id']} ({ruling['kind']}): {ruling['reason']}{favoured}")

    print("6. The game ends. Try: warledger verify disputed.jsonl; warledger audit disputed.jsonl")
    for seat in (red, blue, umpire):
        seat.order()
    Path("disputed.jsonl").write_bytes(blue.send("GET", "/log").content)
    return {"red": red, "blue": blue, "umpire": umpire, "auditor": auditor, "said": said}


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    with httpx.Client(base_url=sys.argv[1], timeout=60) as client:
        main(client, sys.argv[2])

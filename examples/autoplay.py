"""Plays seats of any game by the server's suggestions, with nothing but HTTP and the WebSocket.

    python examples/autoplay.py http://127.0.0.1:8000 INVITE [INVITE ...]

Each invite gets its own client. In the current folder each saves SEAT.receipts.jsonl and SEAT.feed.jsonl,
and the game's log is saved as campaign.jsonl when it ends. Tokens are kept in seats.json, so if it is
stopped, run it again with the same invites.
"""

import asyncio
import json
import sys
from pathlib import Path
from typing import Any
from uuid import uuid4

import httpx
from websockets.asyncio.client import ClientConnection, connect


def keep(file: str, value: object) -> None:
    with Path(file).open("a", encoding="utf-8") as kept:
        kept.write(json.dumps(value) + "\n")


class Player:
    def __init__(self, http: httpx.AsyncClient, seat: dict[str, str]) -> None:
        self.http, self.seat, self.token = http, seat["seat"], seat["token"]
        self.path = f"/v1/games/{seat['game']}"
        self.answered: set[str] = set()
        self.unacknowledged = 0

    async def get(self, path: str) -> httpx.Response:
        return await self.http.get(self.path + path, headers={"Authorization": f"Bearer {self.token}"})

    async def play(self, *, narrate: bool) -> None:
        Path(f"{self.seat}.feed.jsonl").write_text("")  # the whole feed comes again from cursor 0
        url = str(self.http.base_url.join(f"{self.path}/ws")).replace("http", "ws", 1)
        async with connect(url, max_size=None) as socket:
            await socket.send(json.dumps({"type": "hello", "token": self.token, "after": 0}))
            ended = finished = False
            while not finished or self.unacknowledged:
                frame = json.loads(await socket.recv())
                if frame["type"] == "event":
                    keep(f"{self.seat}.feed.jsonl", frame["event"])
                    finished = ended  # one last checkpoint follows the end
                    ended = ended or frame["event"]["type"] == "game.ended"
                    if narrate:
                        print(frame["event"]["text"])
                elif frame["type"] == "prompts":
                    await self.answer(socket, frame["items"])
                else:
                    self.acknowledge(frame)

    async def answer(self, socket: ClientConnection, prompts: list[dict[str, Any]]) -> None:
        for prompt in prompts:
            if prompt["mode"] == "standing" or prompt["id"] in self.answered:
                continue
            self.answered.add(prompt["id"])
            suggestion = await self.get(f"/prompts/{prompt['id']}/suggestion")
            if suggestion.status_code != httpx.codes.CONFLICT:  # else it closed while we were thinking
                orders = suggestion.raise_for_status().json()["orders"]
                frame = {"type": "orders", "id": str(uuid4()), "prompt": prompt["id"], "orders": orders}
                await socket.send(json.dumps(frame | {"ready": True}))
                self.unacknowledged += 1

    def acknowledge(self, frame: dict[str, Any]) -> None:
        self.unacknowledged -= 1
        if frame["type"] == "receipt":
            keep(f"{self.seat}.receipts.jsonl", frame["receipt"])
        elif frame["problem"]["code"] != "prompt_closed":
            sys.exit(f"{self.seat}: {frame['problem']['detail']}")


async def take_seat(http: httpx.AsyncClient, code: str) -> Player:
    """An invite works once, so its token is saved at once."""
    saved = Path("seats.json")
    seats = json.loads(saved.read_text()) if saved.exists() else {}
    if code not in seats:
        redeemed = await http.post("/v1/invites/redeem", json={"code": code})
        if redeemed.is_error:
            sys.exit(f"{code}: {redeemed.json()['detail']}")
        seats[code] = redeemed.json()
        saved.write_text(json.dumps(seats))
        if (earlier := Path(f"{seats[code]['seat']}.receipts.jsonl")).exists():
            earlier.rename(f"{earlier.stem}.{uuid4().hex[:8]}.jsonl")  # those of another game
    return Player(http, seats[code])


async def main(server: str, invites: list[str]) -> None:
    async with httpx.AsyncClient(base_url=server, timeout=60) as http:
        players = [await take_seat(http, code) for code in invites]
        await asyncio.gather(*(player.play(narrate=player is players[0]) for player in players))
        Path("campaign.jsonl").write_bytes((await players[0].get("/log")).raise_for_status().content)
        print("The log is saved as campaign.jsonl.")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    asyncio.run(main(sys.argv[1], sys.argv[2:]))

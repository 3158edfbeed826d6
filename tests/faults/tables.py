"""One game under faults: its players, its subscribers, and all that they were promised."""

import asyncio
import json
from contextlib import suppress

from tests.faults.network import BROKEN, Complaint, until
from tests.support.server import ADMIN

SEATS = ("red", "blue", "green")


class Subscriber:
    def __init__(self, table, seat):
        self.table, self.seat, self.items, self.line = table, seat, [], None

    async def follow(self):
        network = self.table.network
        while True:
            with suppress(*BROKEN):
                token = self.table.tokens[self.seat]
                async with network.socket(self.table.path, token, len(self.items)) as self.line:
                    network.seen["subscriptions"] += 1
                    async for text in self.line:
                        self._hear(json.loads(text))
            await asyncio.sleep(0.1)

    def _hear(self, frame):
        if frame["type"] == "problem" and frame["problem"]["status"] != 503:
            raise Complaint(f"The subscriber of {self.seat} was told {frame['problem']}.")
        if frame["type"] == "event":
            if (cursor := frame["event"]["cursor"]) != len(self.items) + 1:
                raise Complaint(f"A gap or a repeat: {self.seat} got item {cursor} after {len(self.items)}.")
            self.items.append(frame["event"])


class Table:
    def __init__(self, network, chance):
        self.network, self.chance = network, chance
        self.id, self.tokens, self.subscribers = None, {}, []
        self.receipts, self.messages = [], []
        self.timed = chance.random() < 0.3
        self.open, self.finished = False, False
        self.in_use = asyncio.Lock()
        """Held by a fault that needs the subscribers to stay."""

    @property
    def path(self):
        return f"/v1/games/{self.id}"

    async def play(self, closing_time):
        await self._found()
        self.subscribers = [Subscriber(self, seat) for seat in ("red", "blue", "umpire")]
        async with asyncio.TaskGroup() as tasks:
            following = [tasks.create_task(each.follow()) for each in self.subscribers]
            self.open = True
            players = [tasks.create_task(self._sit(seat, closing_time)) for seat in ("red", "blue")]
            await asyncio.wait(players)
            self.open = False
            ending = {"kind": "end", "reason": "Closing time."}
            if (await self._read(""))["status"] != "ended":
                await self.network.write("POST", f"{self.path}/rulings", self.tokens["umpire"], ending)
            async with self.in_use:
                await self.all_hear()
                for task in following:
                    task.cancel()
        self.finished = True

    async def _found(self):
        ruleset = self.chance.choice(["raid", *self.network.fleet.rulesets])
        options = {"turn_limit": 3} | ({"order_timeout": "PT2S", "patience": None} if self.timed else {})
        seats = [{"id": seat, "name": seat, "bot": seat == "green"} for seat in SEATS]
        setup = {"ruleset": ruleset, "name": "Faults", "seats": seats, "umpire": True, "options": options}
        created = await self.network.write("POST", "/v1/games", ADMIN, setup)
        self.id = created["id"]
        for seat in ("red", "blue", "umpire"):
            code = {"code": created["invites"][seat]}
            redeemed = await self.network.write("POST", "/v1/invites/redeem", None, code)
            if "token" not in redeemed:
                raise Complaint(f"An invite was spent, and gave no token: {redeemed}.")
            self.tokens[seat] = redeemed["token"]

    async def _read(self, path, seat="umpire", **params):
        return await self.network.read(self.path + path, self.tokens[seat], **params)

    async def _sit(self, seat, closing_time):
        while not closing_time.is_set():
            prompts = (await self._read("/prompts", seat))["items"]
            awaited = [each for each in prompts if each["mode"] != "standing" and not each["ready"]]
            if awaited and self.timed and self.chance.random() < 0.2:
                await asyncio.sleep(self.chance.uniform(1.8, 2.3))  # just in time, or just too late
            if awaited:
                await self._answer(seat, self.chance.choice([awaited[0], self.chance.choice(prompts)]))
            elif (status := (await self._read(""))["status"]) == "ended":
                return
            elif status != "running":
                raise Complaint(f"The game is {status}.")
            await asyncio.sleep(self.chance.uniform(0, 0.1 if awaited else 0.4))

    async def _answer(self, seat, prompt):
        path = f"/prompts/{prompt['id']}"
        orders = (await self._read(f"{path}/suggestion", seat)).get("orders")
        drafts = self.chance.randrange(3) if prompt["mode"] == "sealed" else 0
        for ready in [] if orders is None else [False] * drafts + [True]:
            body, frame = {"orders": orders, "ready": ready}, {"type": "orders", "prompt": prompt["id"]}
            heard = next(len(each.items) for each in self.subscribers if each.seat == seat)
            answer = await self.network.write(
                "PUT", f"{self.path}{path}/orders", self.tokens[seat], body, frame, heard
            )
            self.receipts += [answer["receipt"]] if "receipt" in answer else []

    async def announce(self, text):
        body = {"to": "all", "text": text}
        sent = await self.network.write("POST", f"{self.path}/messages", self.tokens["umpire"], body)
        self.messages.append(sent["id"])

    async def all_hear(self):
        """Wait until each subscriber has all that its seat has been told."""
        for each in self.subscribers:
            last = (await self._read("/view", each.seat))["cursor"]
            await until(lambda each=each, last=last: len(each.items) >= last, f"{each.seat}'s subscriber")

"""Reaching the fleet as a careful client does: at any server, and again with the same key until answered."""

import asyncio
import json
import socket
from collections import Counter
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

PATIENCE = 180
BROKEN = (httpx.TransportError, WebSocketException, OSError)


class Complaint(Exception):
    """The servers broke a promise."""


async def until(condition, what):
    try:
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await asyncio.sleep(0.02)
    except TimeoutError:
        raise Complaint(f"Waited in vain for {what}.") from None


class Network:
    def __init__(self, fleet, chance):
        self.fleet, self.chance, self.seen = fleet, chance, Counter()
        self.http = httpx.AsyncClient(timeout=PATIENCE, trust_env=False)
        self.replies_to_lose = 0
        self._ambush = None

    async def next_orders(self):
        """Wait until orders are being sent to a server, and give its URL."""
        self._ambush = asyncio.get_running_loop().create_future()
        return await asyncio.wait_for(self._ambush, PATIENCE)

    def _anywhere(self):
        """As a load balancer would choose. A dead server's port is no longer ours."""
        if not (up := [server.url for server in self.fleet.servers if server.url]):
            raise ConnectionRefusedError
        return self.chance.choice(up)

    async def read(self, path, token, **params):
        return await self._insist(lambda: self._request("GET", path, token, params=params), path)

    async def write(self, method, path, token, body, frame=None, after=0):
        """The answer or the refusal. Orders that come with a `frame` may take either road, at each try."""
        key = f"{self.chance.getrandbits(128):x}"

        def attempt():
            if frame and self.chance.random() < 0.2:
                game = path.partition("/prompts")[0]
                return self._by_socket(game, token, after, frame | body | {"id": key})
            return self._request(method, path, token, {"Idempotency-Key": key}, json=body)

        if not self.replies_to_lose:
            return await self._insist(attempt, path)
        self.replies_to_lose -= 1
        self.seen["replies lost"] += 1
        # The client gives up after the answer has come, or while the server is still at work.
        unheard = asyncio.create_task(attempt())
        await asyncio.wait([unheard], timeout=self.chance.choice([0, 0.005, 0.02, None, None]))
        try:
            return await self._insist(attempt, path)
        finally:
            await asyncio.gather(unheard, return_exceptions=True)

    async def _insist(self, attempt, path):
        give_up = asyncio.get_running_loop().time() + PATIENCE
        while asyncio.get_running_loop().time() < give_up:
            try:
                status, answer = await attempt()
            except BROKEN:
                self.seen["broken connections"] += 1
            else:
                if status < 300 or status == 409:
                    return answer
                if status != 503:
                    raise Complaint(f"{path} answered {answer}.")
                self.seen["answers of 503"] += 1
            await asyncio.sleep(0.1)
        raise Complaint(f"{path} was never answered.")

    async def _request(self, method, path, token, headers=(), **options):
        headers = dict(headers) | ({"Authorization": f"Bearer {token}"} if token else {})
        url = self._anywhere()
        if method == "PUT" and self._ambush and not self._ambush.done():
            self._ambush.set_result(url)
        response = await self.http.request(method, url + path, headers=headers, **options)
        return response.status_code, response.json()

    async def _by_socket(self, game, token, after, frame):
        async with self.socket(game, token, after) as line:
            await line.send(json.dumps(frame))
            while (answer := json.loads(await line.recv()))["type"] not in ("receipt", "problem"):
                pass
        return (200, answer) if "receipt" in answer else (answer["problem"]["status"], answer["problem"])

    @asynccontextmanager
    async def socket(self, game, token, after):
        url = urlsplit(self._anywhere())
        with socket.socket() as plain:
            plain.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16384)  # so that a stall is soon felt
            plain.setblocking(False)
            await asyncio.get_running_loop().sock_connect(plain, (url.hostname, url.port))
            options = {"proxy": None, "max_size": None, "max_queue": None, "ping_interval": None}
            line = await connect(f"ws://{url.netloc}{game}/ws", sock=plain.dup(), **options)
        try:
            await line.send(json.dumps({"type": "hello", "token": token, "after": after}))
            yield line
        finally:
            line.transport.abort()

"""Seats at a game, using nothing but HTTP and the WebSocket."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect


def ok(response):
    assert response.is_success, response.text
    return response.json()


def refused(response, status, code, pointer=None, rule=None):
    """Assert that a response is this problem document."""
    assert (response.status_code, response.headers["content-type"]) == (status, "application/problem+json"), (
        response.text
    )
    problem = response.json()
    assert (problem["status"], problem["code"]) == (status, code), problem
    if pointer is not None:
        assert problem["errors"][0]["pointer"] == pointer, problem
    if rule is not None:
        assert problem["errors"][0]["rule"] == rule, problem
    return problem


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.events = []

    def send(self, **frame):
        self.connection.send(json.dumps(frame))

    def next(self):
        frame = json.loads(self.connection.recv(timeout=30))
        if frame["type"] == "event":
            self.events.append(frame["event"])
        return frame

    def until(self, *types):
        while (frame := self.next())["type"] not in types:
            pass
        return frame

    def until_event(self, type):
        while (event := self.until("event")["event"])["type"] != type:
            pass
        return event


class Client:
    def __init__(self, server, game, seat, token):
        self.server, self.game, self.seat, self.token = server, game, seat, token

    def at(self, server):
        """The same seat, through another server."""
        return Client(server, self.game, self.seat, self.token)

    def request(self, method, path="", headers=None, **options):
        headers = {"Authorization": f"Bearer {self.token}"} | (headers or {})
        return self.server.http.request(method, f"/v1/games/{self.game}{path}", headers=headers, **options)

    def get(self, path="", **params):
        return ok(self.request("GET", path, params=params))

    def post(self, path, body=None, **options):
        return self.request("POST", path, json=body, **options)

    def prompts(self):
        """Those that play waits for."""
        return [
            each for each in self.get("/prompts")["items"] if each["mode"] != "standing" and not each["ready"]
        ]

    def put(self, orders, prompt=None, ready=True, headers=None):
        path = f"/prompts/{prompt or self.prompts()[0]['id']}/orders"
        return self.request("PUT", path, headers, json={"orders": orders, "ready": ready})

    def order(self, *orders, **options):
        return ok(self.put(list(orders), **options))["receipt"]

    def suggestion(self, prompt):
        return self.get(f"/prompts/{prompt}/suggestion")["orders"]

    def feed(self, type=None):
        items, after = [], 0
        while (page := self.get("/feed", after=after, limit=1000))["items"]:
            items, after = items + page["items"], page["next"]
        return [item for item in items if type in (None, item["type"])]

    def log(self):
        response = self.request("GET", "/log")
        assert response.is_success, response.text
        return response.content

    @contextmanager
    def socket(self, after=0, hello=True):
        url = f"{self.server.url.replace('http', 'ws')}/v1/games/{self.game}/ws"
        with connect(url, proxy=None, max_size=None, max_queue=None) as connection:
            socket = Socket(connection)
            if hello:
                socket.send(type="hello", token=self.token, after=after)
            yield socket


class Campaign:
    """A game's seats, as attributes: `game.red`, `game.organiser`."""

    def __init__(self, server, created):
        self.id, self.invites, self.seats = created["id"], created["invites"], {}
        for seat, code in self.invites.items():
            token = ok(server.http.post("/v1/invites/redeem", json={"code": code}))["token"]
            self.seats[seat] = Client(server, self.id, seat, token)

    def __getattr__(self, seat):
        return self.seats[seat]

    def play(self, until_turn=None, by="suggestion"):
        """Follow suggestions (or defaults) to the end, or until a turn begins. Returns the receipts."""
        receipts = []
        while (game := self.organiser.get())["status"] == "running" and game["turn"] != until_turn:
            client, prompt = next((client, p) for client in self.seats.values() for p in client.prompts())
            orders = prompt["default"] if by == "default" else client.suggestion(prompt["id"])
            receipts.append(client.order(*orders, prompt=prompt["id"]))
        return receipts


def rule(client, kind, reason="Because.", **fields):
    return client.post("/rulings", {"kind": kind, "reason": reason} | fields)

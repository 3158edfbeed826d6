"""A webhook receiver on a loopback port, which keeps what it is sent and answers as it is told."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from tests.support.clients import ok
from tests.support.server import PATIENCE

LOOPBACK = {"webhook_networks": ["127.0.0.1/32"], "poll_seconds": 0.02}
"""The settings of a server that may reach a receiver."""


class Delivery(NamedTuple):
    path: str
    headers: dict
    body: bytes
    answered: int

    @property
    def json(self):
        return json.loads(self.body)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        receiver, body = self.server.receiver, self.rfile.read(int(self.headers["Content-Length"]))
        if len(body) < int(self.headers["Content-Length"]):  # its sender was killed half way
            return
        status, headers, reply = receiver.script.pop(0) if receiver.script else (receiver.status, {}, [])
        if receiver.answer_to and (its := receiver.answer_to(body)):
            status, headers, reply = its
        receiver.got.append(
            Delivery(self.path, {k.lower(): v for k, v in self.headers.items()}, body, status)
        )
        receiver.awake.wait(PATIENCE)
        try:
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            for chunk in reply:
                self.wfile.write(chunk)
        except OSError:
            pass  # the sender has heard enough

    def log_message(self, *_):
        pass


class Receiver:
    def __init__(self, tls=None):
        self.got, self.status = [], 204
        self.script = []
        """The next answers: a status, headers, and the chunks of a body."""
        self.answer_to = None
        """A function that gives such an answer to the bodies that it cares about."""
        self.awake = threading.Event()
        self.awake.set()
        self.http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self.http.receiver, self.port = self, self.http.server_port
        if tls:
            self.http.socket = tls.wrap_socket(self.http.socket, server_side=True)
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        threading.Thread(target=self.http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.awake.set()
        self.http.shutdown()
        self.http.server_close()

    def hook(self, client, path=None, **fields):
        """A new webhook of a seat, to a path that is by default the seat's id."""
        return ok(client.post("/webhooks", {"url": f"{self.url}/{path or client.seat}"} | fields))

    def at(self, path):
        return [each for each in self.got if each.path.partition("?")[0] == f"/{path}"]

    def items(self, path):
        return [each.json["data"] for each in self.at(path)]

    def said(self, path):
        return "\n".join(each.json["content"] for each in self.at(path))

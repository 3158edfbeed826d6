"""What an operator sees of a server process: its log, its metrics, its readiness and its shutdown."""

import json
import socket
from urllib.parse import urlsplit

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from api.routes import health
from api.support.logs import JsonLines
from tests.support.clients import ok, refused
from tests.support.fleet import Process
from tests.support.server import ADMIN, Server, eventually
from tests.support.sql import locked
from tests.toys import flawed

SECRET = "the-hidden-ford"
NOTE = {"type": "note", "text": SECRET}


@pytest.fixture
def process(tmp_path):
    with Process(tmp_path, f"sqlite:///{tmp_path}/club.db", log_level="info") as running:
        yield running


def connected(server):
    url = urlsplit(server.url)
    return socket.create_connection((url.hostname, url.port), timeout=30)


def figures(server):
    families = text_string_to_metric_families(server.http.get("/metrics", headers=server.admin).text)
    return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}


@pytest.mark.slow
def test_the_log_is_json_that_names_each_request_and_no_secret(process):
    game = process.create(seed=SECRET)
    token, ordered = game.red.token, game.red.put([NOTE], headers={"Idempotency-Key": SECRET})
    ok(game.red.post("/messages", {"to": ["blue"], "text": SECRET}))
    game.blue.put([{"type": SECRET}])
    process.http.get(f"/v1/games/{token}", params={"token": token}, headers={"Authorization": SECRET})
    with connect(f"{process.url.replace('http', 'ws')}/v1/games/{game.id}/ws?token={token}", proxy=None):
        pass
    with connected(process) as garbled:
        garbled.sendall(f"{token}\r\n\r\n".encode())
        garbled.recv(1)
    eventually(lambda: "uvicorn" in process.log.read_text())
    (line,) = (each for each in process.logged() if each.get("request_id") == ordered.headers["x-request-id"])
    assert line.items() >= {"level": "info", "game": game.id, "seat": "red", "status": 200}.items()
    secrets = [SECRET, ADMIN, *game.invites.values(), *(client.token for client in game.seats.values())]
    assert [secret for secret in secrets if secret in process.log.read_text()] == []


def test_a_failure_is_logged_with_its_place_and_without_its_text(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(caplog.handler, "formatter", JsonLines())  # every test shares that handler
    with Server(f"sqlite:///{tmp_path}/club.db", flawed.Crashing()) as server:
        game = server.create()
        game.red.order(NOTE)
        game.blue.order()
        assert figures(server)["warledger_rule_failures_total",] == 1
    (line,) = map(json.loads, caplog.text.splitlines())
    assert (line["level"], line["game"]) == ("error", game.id)
    assert "flawed.py" in line["errors"][0]["traceback"][-1]
    assert "a secret in a traceback" not in caplog.text


def test_metrics_count_requests_records_sockets_and_games(tmp_path):
    with Server(f"sqlite:///{tmp_path}/club.db") as server:
        refused(server.http.get("/metrics"), 401, "unauthorised")
        game = server.create(umpire=True)
        with game.red.socket() as line:
            line.until("prompts")
            counted = figures(server)
        assert counted["warledger_request_seconds_count", "create_game", "201"] == 1
        assert counted["warledger_events_total",] == len(game.umpire.log().splitlines())
        assert (counted["warledger_sockets",], counted["warledger_cached_games",]) == (1, 1)
        assert game.id not in str(counted)
        eventually(lambda: figures(server)["warledger_sockets",] == 0)


def test_a_server_is_not_ready_while_its_database_is_silent(postgres, monkeypatch):
    with Server(postgres.new_database()) as server:
        with locked(server.database, "game_keys"), monkeypatch.context() as patch:
            patch.setattr(health, "READY_SECONDS", 0.1)
            refused(server.http.get("/readyz"), 503, "database_unavailable")
            ok(server.http.get("/healthz"))
        ok(server.http.get("/readyz"))


@pytest.mark.slow
def test_a_shutdown_finishes_the_requests_under_way_and_tells_sockets_to_come_back(process):
    game, body = process.create(), json.dumps({"orders": [NOTE]}).encode()
    head = [
        f"PUT /v1/games/{game.id}/prompts/red.1/orders HTTP/1.1",
        *("Host: club", f"Authorization: Bearer {game.red.token}", "Content-Type: application/json"),
        *(f"Content-Length: {len(body)}", "Expect: 100-continue", "", ""),
    ]
    with game.blue.socket() as line, connected(process) as slow, slow.makefile("rb") as answer:
        line.until("prompts")
        slow.sendall("\r\n".join(head).encode())
        assert b" 100 " in answer.readline()
        process.process.terminate()
        with pytest.raises(ConnectionClosed) as closed:
            line.next()
        assert closed.value.rcvd.code == 1012
        with pytest.raises(httpx.ConnectError):
            httpx.get(f"{process.url}/readyz", trust_env=False)
        slow.sendall(body)
        receipt = json.loads(answer.read().rpartition(b"\r\n\r\n")[2])["receipt"]
    process.process.wait(30)
    assert {each["level"] for each in process.logged()} == {"info"}
    with Server(process.database) as again:
        assert game.red.at(again).get("/prompts/red.1")["receipts"] == [receipt]

"""A person's deadlines, read back as a calendar program would."""

import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from icalendar import Calendar

from api.http import compression
from api.support.logs import JsonLines
from tests.support.backups import restored, saved
from tests.support.clients import ok, refused, rule
from tests.support.people import bearer, make_person
from tests.support.server import Clock, Server, eventually
from tests.support.sql import on_sqlite, sql
from tests.toys.raid import Raid

pytestmark = pytest.mark.slow_on_postgresql

START, HOUR, DAY = Clock().now, timedelta(hours=1), timedelta(days=1)
TIMED = {"options": {"order_timeout": "P2D"}}


def address(person):
    return person.get("/calendar")["url"]


def fetch(server, url, **headers):
    """From this server, wherever the address says that it is."""
    return server.http.get(url[url.index("/v1/") :], headers=headers)


def events(person):
    answer = fetch(person.server, address(person)).raise_for_status()
    assert answer.headers["content-type"] == "text/calendar; charset=utf-8"
    calendar = Calendar.from_ical(answer.content)
    assert [error for part in calendar.walk() for error in part.errors] == []
    return sorted(calendar.walk("VEVENT"), key=lambda event: event.start)


def state(event):
    return event.start, event["sequence"], event["last-modified"].dt, event["status"]


def test_an_event_keeps_its_uid_through_an_extension_a_pause_and_an_outage(database):
    with Server(database, Raid()) as server:
        game = server.create(**TIMED)
        person, seen = make_person(game.red), []

        def look_and_wait():
            seen.extend(events(person))
            server.clock.advance(hours=1)

        look_and_wait()
        ok(game.organiser.post("/deadlines/extend", {"reason": "Snow.", "by": "PT24H"}))
        look_and_wait()
        ok(game.organiser.post("/pause", {"reason": "Flu."}))
        look_and_wait()
        ok(game.organiser.post("/resume"))
        look_and_wait()
    server.clock.now = START + 5 * DAY
    with Server(database, Raid(), clock=server.clock) as again:
        eventually(lambda: game.red.at(again).feed("grace.given"))
        seen.extend(events(person.at(again)))
    assert [state(event) for event in seen] == [
        (START + 2 * DAY, 0, START, "CONFIRMED"),
        (START + 3 * DAY, 1, START + HOUR, "CONFIRMED"),
        (START + 3 * DAY, 2, START + 2 * HOUR, "TENTATIVE"),
        (START + 3 * DAY + HOUR, 3, START + 3 * HOUR, "CONFIRMED"),
        (START + 6 * DAY, 4, START + 5 * DAY, "CONFIRMED"),
    ]
    assert len({event["uid"] for event in seen}) == 1


def test_a_vote_is_in_its_voters_calendar_and_moves_after_an_outage(database):
    with Server(database, Raid()) as server:
        game = server.create()
        voter, proposer = make_person(game.red), make_person(game.blue)
        ok(rule(game.blue, "end"))
        (vote,) = events(voter)
        assert (vote["summary"], vote.start) == ("Test: a vote closes", START + 7 * DAY)
        assert events(proposer) == []
    server.clock.advance(days=8)
    with Server(database, Raid(), clock=server.clock) as again:
        eventually(lambda: game.red.at(again).feed("vote.prolonged"))
        (moved,) = events(voter.at(again))
    assert (moved["uid"], *state(moved)) == (vote["uid"], START + 9 * DAY, 1, START + 8 * DAY, "CONFIRMED")


def test_it_has_each_held_seats_open_prompts_and_no_others(server):
    first, second = server.create(name="First", **TIMED), server.create(name="Second", **TIMED)
    person = make_person(first.red, second.blue)
    before = {event["summary"]: event for event in events(person)}
    assert {name: event["description"] for name, event in before.items()} == {
        "First: your move is due": "Your seat: Red.",
        "Second: your move is due": "Your seat: Blue.",
    }
    first.play(until_turn=2)
    ok(second.organiser.post("/seats/blue/handover", {"to": "substitute"}))
    (event,) = events(person)
    assert event["summary"] == "First: your move is due"
    assert event["uid"] not in [each["uid"] for each in before.values()]


@on_sqlite
def test_the_timetables_coming_times_follow_the_open_prompt(server):
    game = server.create(timetable=[{"every": "Thursday, 18:00 UTC"}])
    person, thursdays = make_person(game.red), [START + (4 + 7 * week) * DAY for week in range(6)]
    assert [event.start for event in events(person)] == thursdays[:5]
    assert [event["status"] for event in events(person)] == ["CONFIRMED", *["TENTATIVE"] * 4]
    ok(game.organiser.post("/deadlines/extend", {"reason": "Snow.", "by": "P8D"}))
    assert [event.start for event in events(person)] == [thursdays[1] + DAY, *thursdays[2:]]
    assert events(make_person(game.organiser)) == []


@on_sqlite
def test_it_tells_nothing_of_play_and_orders_do_not_change_it(server):
    game = server.create(seats=["red", "blue", "green"], **TIMED)
    first = fetch(server, url := address(make_person(game.red)))
    assert game.red.prompts()[0]["title"] not in first.text.replace("\r\n ", "")
    for seat in (game.red, game.blue):
        seat.order({"type": "raid", "target": "green"})
    assert fetch(server, url, **{"If-None-Match": first.headers["etag"]}).status_code == 304


@on_sqlite
@pytest.mark.parametrize("name", ['A, b; c: "d" \\n \\N \\', "x\r\nEND:VEVENT\nATTENDEE:y", "戦" * 100])
def test_a_games_name_stays_text(server, name):
    person = make_person(server.create(name=name, **TIMED).red)
    (event,) = events(person)
    assert event["summary"].replace("\u2060", "") == " ".join(f"{name}: your move is due".split())
    assert max(map(len, fetch(server, address(person)).content.split(b"\r\n"))) <= 75


@on_sqlite
def test_a_calendar_with_no_deadline_is_still_valid(server, game):
    calendar = Calendar.from_ical(fetch(server, address(make_person(game.red))).content)
    assert (calendar["version"], bool(calendar["prodid"])) == ("2.0", True)
    assert [part.name for part in calendar.subcomponents] == ["VTIMEZONE"]


def test_devices_share_one_address_until_it_is_revoked(server, game):
    phone = make_person(game.red)
    devices = [phone, phone.link(), phone.link()]
    with ThreadPoolExecutor() as pool:
        (old,) = set(pool.map(address, devices))
    assert old.startswith(f"{server.url}/v1/")
    assert old != address(make_person(game.blue))
    assert ok(devices[1].request("DELETE", "/calendar", {"Idempotency-Key": "k"})) == {"revoked": True}
    refused(fetch(server, old), 404, "not_found")
    new = address(phone)
    ok(devices[1].request("DELETE", "/calendar", {"Idempotency-Key": "k"}))
    assert fetch(server, new).status_code == 200
    refused(fetch(server, old), 404, "not_found")


def test_the_address_ends_with_a_device_that_knew_it_and_with_its_person(server, game):
    laptop = make_person(game.red)
    knew, did_not = laptop.link(), laptop.link()
    url = address(laptop)
    address(knew)
    laptop.request("DELETE", f"/devices/{did_not.device}").raise_for_status()
    assert fetch(server, url).status_code == 200
    laptop.request("DELETE", f"/devices/{knew.device}").raise_for_status()
    refused(fetch(server, url), 404, "not_found")
    url = address(laptop)
    laptop.request("DELETE").raise_for_status()
    refused(fetch(server, url), 404, "not_found")
    assert sql(server.database, f"SELECT * FROM calendars WHERE person = '{laptop.id}'") == []


def test_only_a_person_gets_an_address_and_its_code_is_no_token(server, game):
    code = address(make_person(game.red)).rpartition("/")[2].removesuffix(".ics")
    refused(server.http.get("/v1/me/calendar", headers=bearer(game.red.token)), 403, "forbidden")
    refused(server.http.get("/v1/me/calendar", headers=bearer(code)), 401, "unauthorised")
    for wrong in (code[:-1], "%00", "%E6%88%A6", "'"):
        refused(server.http.get(f"/v1/calendars/{wrong}.ics"), 404, "not_found")


@on_sqlite
def test_the_address_uses_the_public_url_and_is_neither_compressed_nor_logged(
    server, game, monkeypatch, caplog
):
    monkeypatch.setattr(server.services.settings, "public_url", "https://wars.example.org/club")
    monkeypatch.setattr(compression, "SMALL_REPLY", 1)
    caplog.set_level(logging.INFO, "warledger")
    monkeypatch.setattr(caplog.handler, "formatter", JsonLines())  # every test shares that handler
    answer = make_person(game.red).request("GET", "/calendar")
    assert "content-encoding" not in answer.headers
    assert ok(answer)["url"].startswith("https://wars.example.org/club/v1/calendars/wlc_")
    assert fetch(server, ok(answer)["url"]).headers["content-encoding"] == "gzip"
    eventually(lambda: '"get_calendar"' in caplog.text)
    assert "wlc_" not in caplog.text


def test_a_backup_keeps_the_address_and_its_events(database, new_database, tmp_path):
    with Server(database, Raid()) as server:
        person = make_person(server.create(**TIMED).red)
        url, (before,) = address(person), events(person)
        restored(saved(server, tmp_path / "backup"), moved := new_database(), server.clock)
    with Server(moved, Raid()) as again:
        assert before["uid"] in fetch(again, url).text
        assert address(person.at(again)) == url.replace(server.url, again.url)

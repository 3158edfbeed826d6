"""Checking a campaign file, and playing one whose orders and reports are its own."""

import pytest
from jsonschema import Draft202012Validator

from domain.sdk import RuleFile
from projections.catalogue import file_ruleset
from projections.review.bot_trial import bot_trial
from rulesets.campaign.setup import templates
from tests.rulesets.campaign.played import small
from tests.support.campaign_files import NEVER_FIRED, NO_ZONE, TOLLS
from tests.support.clients import Client as SeatClient
from tests.support.clients import ok
from tests.support.clients import refused as is_problem
from tests.support.server import ADMIN, Server
from warledger.client import Client, Problem
from warledger.installed import installed_rulesets


@pytest.fixture(scope="module")
def server(sqlite_server):
    return sqlite_server


def check(server, rules=TOLLS, headers=None, **fields):
    headers = server.admin if headers is None else headers
    return server.http.post("/v1/campaigns/check", json={"rules": rules} | fields, headers=headers)


def test_only_whoever_may_create_games_may_check(server):
    player = server.create().red
    assert check(server, headers={}).status_code == 401
    assert check(server, headers={"Authorization": f"Bearer {player.token}"}).status_code == 403


def test_a_trial_gives_lengths_winners_and_just_the_rules_that_cannot_fire(server):
    checked = check(server, players=3).json()
    trial = checked["trial"]
    assert (checked["faults"], checked["name"], checked["max_players"], trial["players"]) == (
        [],
        "Tolls",
        6,
        3,
    )
    assert [(it["finished"], it["rounds"]) for it in trial["games"]] == [(True, 2)] * 3
    assert all(it["winners"] and set(it["winners"]) <= {"Bot 1", "Bot 2", "Bot 3"} for it in trial["games"])
    assert [(it["line"], it["rule"]) for it in trial["never_fired"]] == NEVER_FIRED


def test_without_a_trial_it_gives_the_rulebook_alone(server):
    checked = check(server, trial=False).json()
    assert checked["trial"] is None
    assert "**ACTION-4**" in checked["rulebook"]


def test_a_trial_stops_when_its_time_is_spent():
    trial = bot_trial(*file_ruleset(installed_rulesets()), RuleFile(TOLLS), 2, seconds=0)
    assert [(it.finished, it.rounds, it.winners) for it in trial.games] == [(False, 1, [])]


def test_a_fault_has_its_place_cause_and_suggestion(server):
    checked = check(server, TOLLS.replace("[work, duel", "[wrok, duel")).json()
    cause, suggestion = "There is no action `wrok`.", "Did you mean `work`?"
    assert checked["faults"] == [{"line": 12, "column": 14, "cause": cause, "suggestion": suggestion}]
    assert checked["rulebook"] is checked["trial"] is None


def test_a_bad_schedule_is_the_same_fault_in_a_check_and_in_a_new_game(server):
    (fault,) = check(server, NO_ZONE).json()["faults"]
    (error,) = server.post_game("campaign", options={"rules": NO_ZONE}).json()["errors"]
    assert error["pointer"] == "/options/rules"
    assert error["detail"] == f"Line 43, column 11: {fault['cause']} {fault['suggestion']}"


def test_a_map_that_is_sent_takes_the_place_of_the_files_own(server):
    rules = TOLLS.replace("gold > 900", "Tower.owner = me")
    tower = {"spaces": [{"id": "t", "name": "Tower", "neighbours": [], "marks": ["flag"]}]}
    assert [it["line"] for it in check(server, rules, trial=False).json()["faults"]] == [26]
    assert check(server, rules, map=tower, trial=False).json()["faults"] == []


def test_what_is_past_a_limit_is_refused(server):
    assert "256 KiB" in (large := check(server, "#" * (256 * 1024 + 1))).text
    assert large.status_code == 413
    assert check(server, players=7).json()["detail"] == "This campaign takes 2 to 6 players, not 7."


@pytest.mark.slow
def test_checks_and_trials_are_rationed_apart(tmp_path):
    with Server(f"sqlite:///{tmp_path / 'db'}", rate_limit=True, open=True) as server:
        assert [check(server, headers={}, players=2).status_code for _ in range(61)] == [200] * 60 + [429]
        assert check(server, headers={}, trial=False).status_code == 200
        assert 429 in (check(server, headers={}, trial=False).status_code for _ in range(250))
        assert check(server).status_code == 200


def test_templates_and_the_schema_need_no_token(server):
    first = server.http.get("/v1/campaigns/templates").json()["items"][0]
    assert (first["name"], first["title"]) == ("a-first-campaign", "A First Campaign")
    assert first["text"].startswith(f"# {first['summary']}\n")
    assert "victory" in server.http.get("/v1/campaigns/schema").json()["required"]


def test_the_rulesets_schemas_take_a_files_own_orders_and_keep_the_fixed_ones_strict(server):
    catalogue = server.http.get("/v1/rulesets/campaign").json()["schemas"]["orders"]
    document = server.http.get("/v1/rulesets/campaign/openapi.json").json()
    for schema in (catalogue, document | {"$ref": "#/components/schemas/Order"}):
        takes = Draft202012Validator(schema).is_valid
        assert takes({"type": "duel", "rival": "blue"})
        assert takes({"type": "report", "result": "win", "winner": "red", "slain": 3})
        assert not takes({"type": "accept", "rival": "blue"})


@pytest.fixture
def client(server):
    with Client(server.url) as client:
        yield client


def created(client, **setup):
    seats = [{"id": id, "name": id.capitalize()} for id in ("red", "blue")]
    return client.create_game(
        "campaign", "Tolls", seats, admin_token=ADMIN, options={"rules": TOLLS}, **setup
    )


def test_the_client_previews_a_link_joins_by_it_and_leaves(server, client):
    link = f"{server.url}/#invite={created(client, join_link=True).join_code}"
    assert [it.id for it in client.preview_invite(link).open_seats] == ["red", "blue"]
    ann, bo, cy = client.join(link, "Ann", seat="blue"), client.join(link, "Bo"), client.join(link, "Cy")
    assert (ann.id, bo.id) == ("blue", "red")
    assert client.preview_invite(link).adds_seats
    cy.leave()
    assert ann.view().view["players"][cy.id]["status"] == "left"


def answer(seat, kind, *orders):
    prompt = next(it for it in seat.prompts() if it.kind == kind)
    seat.submit(prompt, orders)
    return prompt.id


def refused(propose, *arguments, **fields):
    with pytest.raises(Problem) as caught:
        propose(*arguments, **fields)
    return caught.value.errors[0].pointer


def test_with_no_umpire_a_files_own_orders_are_amended_and_its_reports_corrected(client):
    game = created(client)
    red, blue, organiser = (client.redeem(game.invites[it]) for it in ("red", "blue", "organiser"))
    prompt = answer(red, "SecretOrders", {"type": "duel", "rival": "blue"})
    answer(blue, "SecretOrders")
    answer(red, "ReportBattle", {"type": "report", "result": "win", "winner": "red", "slain": 7})
    told = next(it for it in blue.feed() if it.type == "battle.reported")
    assert "7" in told.text
    answer(blue, "ConfirmReport", {"type": "confirm"})

    def amend(**order):
        changes = [{"kind": "amend", "prompt": prompt, "orders": [order]}]
        return organiser.rule("rewind", "A slip.", turn=1, mode="rerun", changes=changes)

    assert refused(amend, type="dual") == "/changes/0/orders/0/type"
    assert refused(amend, type="duel", rival="green") == "/changes/0/orders/0/rival"
    amend(type="duel", rival="blue")
    battle, report = told.data["battle"], {"result": "win", "winner": "blue"}
    assert refused(organiser.correct, battle, report | {"slain": 10}, "A slip.") == "/report/slain"
    assert refused(organiser.correct, battle, report | {"fled": 1}, "A slip.") == "/report/fled"
    organiser.correct(battle, report | {"slain": 2}, "A slip.")
    for seat in (red, blue):
        seat.vote(seat.proposals()[-1].id, assent=True)
    gold = red.view().view["counters"]["player.gold"]
    assert (gold.get("red", 0), gold["blue"]) == (0, 2)


def test_a_proposed_correction_has_the_names_that_people_joined_by_for_every_reader(client):
    game = created(client, join_link=True)
    red, blue = (client.join(game.join_code, name) for name in ("Marta", "Osei"))
    organiser = client.redeem(game.invites["organiser"])
    answer(red, "SecretOrders", {"type": "duel", "rival": "blue"})
    answer(blue, "SecretOrders")
    answer(red, "ReportBattle", {"type": "report", "result": "win", "winner": "red", "slain": 7})
    answer(blue, "ConfirmReport", {"type": "confirm"})
    battle = next(it for it in blue.feed() if it.type == "battle.reported").data["battle"]
    blue.correct(battle, {"result": "win", "winner": "blue", "slain": 2}, "A slip.")
    for reader in (red, organiser):
        (listed,), (audited,) = reader.proposals(), reader.audit().proposals
        assert "win for Osei" in listed.text
        assert audited.text == listed.text


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("picture: e1", "picture: 00", "no such picture"), ("400, 70,", "4000, 70,", "off the picture")],
)
def test_a_picture_that_a_new_game_would_refuse_is_a_fault_at_its_line(server, old, new, cause):
    text = templates()["tessel-salient"]
    assert check(server, text, trial=False).json()["faults"] == []
    (fault,) = check(server, text.replace(old, new), trial=False).json()["faults"]
    assert (fault["line"], cause in fault["cause"]) == (text[: text.index(old)].count("\n") + 1, True)


def test_no_seat_always_comes_first_in_a_trial():
    race = small(
        rounds="1",
        round="[{play: grab}]",
        actions="{grab: {if: not elm.owner, do: [{give: elm, to: me}, {add: 1, to: gold}]}}",
    )
    trial = bot_trial(*file_ruleset(installed_rulesets()), RuleFile(race), 2, seconds=60, games=10)
    assert {tuple(it.winners) for it in trial.games} == {("Bot 1",), ("Bot 2",)}


def test_a_seat_checks_new_rules_for_its_game_and_a_spectator_does_not(server):
    kell = templates()["war-for-kell"]
    game = server.create("campaign", ("red", "blue", "green"), options={"rules": kell})
    names = game.red.get("/setup")["file"]["names"]
    assert (names["teams"], names["tables"]) == (
        ["The Crown", "The Ash Cult", "The Raiders"],
        ["weather", "wounds"],
    )
    assert {"name": "captain", "of": "team", "holds": "player"} in names["counters"]
    wanted = {"rules": kell.replace("rounds: 6", "rounds: six"), "trial": False}
    assert [it["line"] for it in ok(game.red.post("/setup/check", wanted))["faults"]] == [4]
    code = ok(game.organiser.post("/invites", {"role": "spectator"}))["code"]
    spectator = SeatClient(server, **ok(server.http.post("/v1/invites/redeem", json={"code": code})))
    is_problem(spectator.post("/setup/check", wanted), 403, "forbidden")
    other = server.create()
    is_problem(other.red.post("/setup/check", wanted), 404, "ruleset_not_found")
    assert "file" not in other.red.get("/setup")

"""What is kept of a seat's last draft changes no answer."""

import gc
from random import Random

import pytest

from domain.club.server_inputs import bot_orders
from domain.contract.orders import read_orders
from rulesets.mortal_realm.planning import draft, played_orders
from rulesets.mortal_realm.planning.draft import Draft
from rulesets.mortal_realm.state.orders import TURN_ORDERS
from tests.rulesets.mortal_realm.drafting import RULES, drafting, order, staged
from warledger.simulation import begin

HARBOUR = {
    "seas": {"Strait": ["0301-0512"]},
    "gates": {"0207": "F1"},
    "purses": {"red": {"rp": 40, "ap": 9, "mana": 2, "cash": 400}},
    "forces": {
        "red-1": {"at": "0205", "groups": ["4 ship"]},
        "red-2": {"at": "0205", "general": [], "groups": ["7 horde"]},
        "red-3": {"at": "0207", "groups": ["magician"]},
        "red-4": {"at": "0207", "groups": ["horde"]},
        "red-5": {"at": "0105", "groups": ["engineers"]},
    },
}
NOTE, CASTLE = order("free_text", text="Greetings."), order("castle", force="red-5")
OPENING = order("cross", force="red-3", caster="red-3")
LOOKING_AHEAD = {
    "convert": ([order("move", force="red-4", to="0107")], order("convert", ap=1)),
    "expect": ([order("convert", ap=45)], order("expect", rp=5)),
    "castle": ([order("convert", ap=1)], CASTLE),
    "cross": ([order("cross", force="red-4")], OPENING),
    "conditional": (
        [order("cross", force="red-4")],
        order("conditional", when={"test": "season_is", "season": "spring"}, then=OPENING),
    ),
    "sail": (
        [order("sail", fleet="red-1a", to="0605", cargo=["red-2"])],
        order("sail", fleet="red-1b", to="0209"),
    ),
}


def typed(raw):
    orders, malformed = read_orders(TURN_ORDERS, raw)
    assert not malformed
    return orders


def outcome(view, raw):
    played = Draft(view, typed(raw))
    done = played.finished()
    return [(it, it.advice) for it in played.objections], played.view, done.view, done.spent, done._cashed_rp


def afresh(view, raw):
    """Drafts are kept by the identity of the player's state, so a copy of it has none."""
    return outcome(view.with_player(view.seat), raw)


def edited(chance, orders, pool):
    place, new = chance.randint(0, len(orders)), chance.choice(pool)
    before, after = orders[:place], orders[place:]
    return chance.choice(
        [
            [*orders, new],
            [*orders, new],
            orders[:-1],
            [*before, new, *after],
            [*before, new, *after[1:]],
            [*before, *after[1:]],
            [*before, *after[1:], *after[:1]],
        ]
    )


def assert_alike_under_edits(chance, view, orders, pool, edits):
    for _ in range(edits):
        orders = edited(chance, orders, pool)
        assert outcome(view, orders) == afresh(view, orders), orders


@pytest.fixture(scope="module")
def harbour():
    return staged(options={"battles": "auto"}, **HARBOUR)


@pytest.fixture
def view(harbour):
    return harbour.game.view("red").with_player("red")


@pytest.mark.parametrize("turns", [1, pytest.param(8, marks=pytest.mark.slow)])
def test_bots_lists_are_judged_as_if_afresh_under_random_edits(turns):
    chance, played = Random(turns), begin(RULES, 3, "edits", {"nomads": ["blue"]})
    while played.awaited and played.game.play.turn <= turns:
        prompt = played.awaited[0]
        given = bot_orders(played.game, prompt)
        if prompt.question.name == "TurnOrders":
            pool = [*given.orders, NOTE, order("expect", rp=3), order("convert", ap=2)]
            assert_alike_under_edits(chance, played.game.view(prompt.seat), list(given.orders), pool, 25)
        played.give(given, prompt.seat)


def test_orders_that_look_ahead_are_judged_as_if_afresh_under_random_edits(view):
    pool = [NOTE, *(each for first, later in LOOKING_AHEAD.values() for each in (*first, later))]
    for seed in range(40):
        assert_alike_under_edits(Random(seed), view, [], pool, 8)


@pytest.mark.parametrize("type", sorted(played_orders.READ_AHEAD))
def test_each_type_that_is_read_ahead_changes_the_play_of_an_earlier_order(view, type, monkeypatch):
    first, later = LOOKING_AHEAD[type]
    first = [NOTE, *first]
    outcome(view, first)
    assert outcome(view, [*first, later]) == afresh(view, [*first, later])
    monkeypatch.setattr(played_orders, "READ_AHEAD", played_orders.READ_AHEAD - {type})
    outcome(view := view.with_player("red"), first)
    assert outcome(view, [*first, later]) != afresh(view, [*first, later])


def test_a_draft_that_is_one_order_longer_plays_only_that_order(view, monkeypatch):
    orders = [order("convert", ap=1), *(order("stance", force=f"red-{number}") for number in (2, 3, 4))]
    Draft(view, typed(orders[:-1]))
    checked, check = [], draft.check_order
    monkeypatch.setattr(draft, "check_order", lambda *given: checked.append(given[1]) or check(*given))
    Draft(view, typed(orders))
    assert [each.origin.index for each in checked] == [3]


def test_a_change_outside_the_players_own_state_is_noticed(view):
    orders = [order("ally", players=["blue"])]
    assert not Draft(view, typed(orders)).objections
    assert Draft(view.with_standing("blue", prestige=0), typed(orders)).objections


def test_what_is_kept_is_bounded_and_goes_with_the_players_state(harbour):
    view = harbour.game.view("red").with_player("red")
    for castles in range(5):
        Draft(view, typed([*[CASTLE] * castles, *[NOTE] * 100]))
    key = id(view.me)
    assert [len(it.played) for it in played_orders._kept[key]] == [40, 40]
    del view
    gc.collect()
    assert key not in played_orders._kept


def test_only_the_latest_seats_are_kept_though_their_states_live_on(view, monkeypatch):
    monkeypatch.setattr(played_orders, "SEATS_KEPT", 3)
    views = [view.with_player("red") for _ in range(5)]
    for each in views:
        Draft(each, typed([NOTE]))
    assert list(played_orders._kept) == [id(each.me) for each in views[2:]]


def test_a_check_for_some_types_of_order_says_all_else_alike(harbour):
    first, later = next(iter(LOOKING_AHEAD.values()))
    whole = drafting(harbour, *first, later).check()
    assert drafting(harbour, *first, later).check([]) == whole.but(choices=[], unavailable=[])
    offered, (barred, _, *_) = whole.choices[0].type, whole.unavailable
    assert drafting(harbour, *first, later).check([offered, barred.type]) == whole.but(
        choices=[it for it in whole.choices if it.type == offered], unavailable=[barred]
    )

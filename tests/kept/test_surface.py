"""A program written against any release still finds every name that it used."""

from tests.kept.surface import listed, offered, withdrawn


def test_nothing_that_was_offered_is_withdrawn():
    assert withdrawn(listed(), offered()) == []


def test_all_that_is_offered_is_listed():
    assert withdrawn(offered(), listed()) == [], "run: python -m tests.kept.surface"


def test_a_lost_name_and_a_lost_argument_are_both_noticed():
    before = {"roll": ["label", "dice"], "draw": []}
    assert withdrawn(before, {"roll": ["label", "more"]}) == ["draw", "roll: dice"]

"""What a campaign's players read: feeds, digests, standings and help with orders."""

import pytest

from domain.values.seats import PUBLIC, UMPIRE
from projections.seat.drafts import Drafting
from projections.seat.why import why
from projections.story.digest import digest
from projections.story.overview import overview
from projections.story.reader import Reader
from projections.story.slips import slips_noted
from rulesets.campaign.setup import templates
from tests.rulesets.campaign.played import RULES, Club, act, giving, setting, small

ARMIES = {
    "armies": "{most: 3, seen: within 1}",
    "start": "[{raise: army, at: 'first(spaces where owner = me and kind = town)'}]",
    "round": "[{orders: [march]}]",
    "actions": "{march: {by: army, pick: {goal: spaces next to army}, do: [{move: army, to: goal}]}}",
    "victory": "{winner: {most: [gold, count(armies where owner = me)]}}",
}


@pytest.fixture(autouse=True)
def no_wording_fails():
    with slips_noted() as slips:
        yield
    assert not slips


def reader(club, seat, turn=None):
    return Reader(club.played.log_index, seat, turn)


def feed(club, seat, turn=None):
    return [item.text for item in reader(club, seat, turn).items()]


def drafting(club, seat, *orders):
    return Drafting(reader(club, seat), club.prompt(seat).id, orders)


def refusals(club, seat, *orders):
    return [it.detail for it in drafting(club, seat, *orders).objections()]


def standings(club, seat):
    return {row.name: list(row.values.values()) for row in overview(reader(club, seat)).standings.rows}


def march(club, seat, goal):
    return act("march", army=club.army(seat), goal=goal)


def test_a_battle_is_told_from_its_challenge_to_the_land_that_it_wins():
    club = Club("war-for-kell", 3, dice={"TABLE-1": 1})
    club.by_hand(giving("port-kell", team="cult"), setting("bastion", 1, space="port-kell"))
    club.order("red", act("attack", target="port-kell", opponent="blue"))
    club.order("blue", act("accept"), kind="Consent")
    (battle,) = (it.what.battle for it in reader(club, "red").items() if it.what.type == "battle.briefed")
    assert reader(club, "red").teller.brief(battle).sides[1].lines[:2] == (
        "1,000 points to begin with",
        "+100 points: Bastions.",
    )
    club.report("red", "blue", "crushing_win", dice={"TABLE-2": 4}, defender_warlord_fell=True)

    assert {
        "Ashvale beats Brindle at Port Kell, in a crushing win. Reported: warlord fell (Brindle).",
        "Port Kell passes from The Ash Cult to The Crown.",
        "Rolled 1d6 for the table “wounds” (Brindle): 4.",
    } <= set(feed(club, "green"))
    summed = digest(reader(club, "red"))
    won = "You beat Brindle at Port Kell, in a crushing win. Your team took Port Kell from The Ash Cult."
    assert won in [it.text for it in summed.headlines]
    assert summed.orders[0].text == "Attack: at Port Kell, against Brindle."
    (card,) = summed.battles
    assert (card.winners, [it.value for it in card.sides[1].modifiers]) == (["red"], [100])
    taken = why(club.played.log_index, "red", summed.land[-1].cursors[0], {})
    assert "Attack: at Port Kell, against Brindle" in taken.orders
    assert taken.rules[0].id == "BATTLE-2"


def test_a_march_that_a_storm_turns_back_is_reported_as_coming_to_nothing():
    club = Club("five-crowns")
    club.all_order(red=[march(club, "red", "a1")])
    club.all_order({"ACTION-1": 1}, red=[march(club, "red", "isle")])
    spring, summer = (digest(reader(club, "red", turn)) for turn in (1, 2))
    assert summer.lead.startswith("Round 2, summer.")
    assert [(it.outcome, it.text) for it in (*spring.orders, *summer.orders)] == [
        ("done", "March: Ashvale's army, to A1."),
        ("skipped", "March: Ashvale's army, to Isle. A storm turns the fleet back."),
    ]
    assert [it.telling.route for it in reader(club, "blue", 1).items() if it.telling.route] == [["a", "a1"]]


def test_an_opponents_secret_order_is_not_put_down_to_ones_own():
    club = Club("tessel-salient")
    club.all_order(red=[act("place_a_reserve", area="mill")], blue=[act("place_a_reserve", area="town")])
    caused = {it.text: bool(it.telling.origin) for it in reader(club, "red").items() if " rise " in it.text}
    assert caused == {"Mill's reserves rise by 1, to 1.": True, "Town's reserves rise by 1, to 1.": False}


def test_under_fog_an_enemy_is_named_by_where_it_is_seen_and_its_armies_are_not_counted():
    club = Club(small(**ARMIES))
    club.all_order(blue=[march(club, "blue", "cold-fell")])
    names = {
        seat: {it.owner: it.name for it in reader(club, seat).board().pieces} for seat in ("red", "blue")
    }
    assert (names["red"]["blue"], names["blue"]["blue"]) == (
        "Brindle's army at Cold Fell",
        "1st Army of Brindle",
    )
    assert standings(club, "red") == {"Ashvale": [5, 1], "Brindle": [5, None]}
    assert standings(club, UMPIRE) == {"Ashvale": [5, 1], "Brindle": [5, 1]}


def test_a_secret_score_is_shown_to_its_own_side_and_no_tie_break_ranks_without_it():
    club = Club(
        small(counters="{player: {gold: {secret: yes}, fame: 0}}", victory="{winner: {most: [gold, fame]}}")
    )
    club.by_hand(setting("gold", 7, player="blue"))
    assert standings(club, "blue") == {"Ashvale": [None, 0], "Brindle": [7, 0]}
    assert standings(club, PUBLIC) == {"Ashvale": [None, 0], "Brindle": [None, 0]}
    assert overview(reader(club, "blue")).standings.ranked_by == []


def test_teams_stand_under_their_names_as_players_come_and_go():
    club = Club("tessel-salient", 3)
    club.by_hand(setting("score", 4, team="north"))
    newcomer = club.join("Farrow")
    club.leave("red")
    assert standings(club, newcomer) == {"North": [4], "South": [0]}
    assert overview(reader(club, PUBLIC)).lead == "Round 1. North leads on Score, 4 (+4)."
    assert {
        "Farrow joins the campaign, on the side of South.",
        "Ashvale takes no further part.",
        "Corvath is the captain of North.",
    } <= set(feed(club, "blue"))


def test_a_refusal_quotes_the_part_of_the_rule_that_fails():
    club = Club("war-for-kell", 3)
    assert refusals(club, "red", act("attack", target="west-camp", opponent="blue")) == [
        "West Camp cannot be the target, which must be a space that is not a base."
    ]
    club = Club("five-crowns")
    assert refusals(club, "red", act("besiege", army=club.army("red"))) == [
        "“Besiege” is allowed only if you do not hold the army's city."
    ]


def test_a_draft_says_what_is_left_and_why_an_action_is_not_on_offer():
    club = Club("lantern-quay")
    club.defaults(until="play")
    check = drafting(club, "red", act("build_a_barricade", racket=club.land("red")[0])).check()
    assert {it.key: it.value for it in check.left}["player_coin"] == 5
    assert {it.label: it.reason for it in check.unavailable} == {
        "Hire a veteran": "That costs 40 coin, and there is only 5.",
        "Build a barricade": "There is nothing to pick as the racket, which must be a racket that you hold "
        "and that is not marked “barricade”.",
    }


def test_reach_replaces_the_order_that_an_army_already_has():
    club = Club("five-crowns")
    reach = drafting(club, "red", march(club, "red", "a1")).reach(club.army("red"))
    assert {it.id: it.orders for it in reach.spaces} == {it: [march(club, "red", it)] for it in ("a1", "a2")}
    assert not drafting(club, "red").reach(club.army("blue")).spaces


def test_a_clubs_text_reaches_the_brief_as_it_was_typed():
    line = "Paint it red, and see house_rules."
    club = Club(
        small(
            round="[{play: [fight]}]",
            actions="{fight: {pick: {rival: players where this != me}, battle: {against: rival}}}",
            battle=f'{{both: ["{line}", "Beware of {{foe}} in blue."]}}',
        )
    )
    club.order("red", act("fight", rival="blue"))
    (battle,) = (it.what.battle for it in reader(club, "red").items() if it.what.type == "battle.briefed")
    assert reader(club, "red").teller.brief(battle).sides[0].lines == (line, "Beware of Brindle in blue.")


def test_adjustments_are_sentences():
    names = reader(Club("war-for-kell", 3), "red").names
    given = [{"type": "add", "counter": "scrap", "team": "raiders", "amount": -2}, giving("the-sump")]
    assert names.adjustments(given) == "“Take 2 from The Raiders' scrap” and “Give The Sump to nobody”"


def test_a_new_file_is_announced_by_what_differs_and_each_round_cites_its_own():
    club, text = Club("five-crowns"), templates()["five-crowns"]
    club.rule("configure", options={"rules": text.replace("costs 2 strength", "costs dearly")})
    told = " ".join(feed(club, "red"))
    assert "The rules change from round 2. “March” (ACTION-1) now says: The Isle is reached" in told
    assert "format: 1" not in told
    club.all_order(red=[march(club, "red", "a1")])
    club.all_order(red=[march(club, "red", "a")])
    for turn, words in ((1, "costs 2 strength"), (2, "costs dearly")):
        (moved,) = (it for it in reader(club, "red", turn).items() if it.telling.route)
        assert words in why(club.played.log_index, "red", moved.cursor, {}).rules[0].text


def test_a_newcomer_under_fog_gives_no_wrong_number_to_a_team_mates_army():
    club = Club(
        small(
            **ARMIES | {"start": None},
            teams="{north: , south: }",
            land_belongs_to="player",
            players="{join: any time}",
        )
    )
    club.by_hand({"type": "raise", "player": "red", "at": "ash"})
    newcomer = club.join("Farrow", "north")
    club.by_hand({"type": "raise", "player": "red", "at": "birch"})
    own, late = ({it.name for it in reader(club, seat).board().pieces} for seat in ("red", newcomer))
    assert own == {"1st Army of Ashvale", "2nd Army of Ashvale"}
    assert late == {"Ashvale's army at Ash", "Ashvale's army at Birch"}


def test_a_counter_that_decides_the_winner_is_one_measure_and_not_two():
    club = Club(small(victory="{winner: {most: [gold, count(spaces where owner = me)]}}"))
    assert RULES.fortunes(club.state, "red") == {"Gold": 5, "Spaces": 2}

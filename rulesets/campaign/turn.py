"""A club's campaign as the referee sees it. Its turn is the file's `round`."""

from collections.abc import Iterable, Mapping, Sequence

from domain.sdk import (
    Board,
    BoardSpace,
    JsonObject,
    Objection,
    Order,
    Ruleset,
    Seat,
    Step,
    Table,
    Team,
    TurnOutline,
)
from rulesets.campaign import timetable
from rulesets.campaign.adjustments import ADJUSTMENTS
from rulesets.campaign.authoring.files import CampaignFiles
from rulesets.campaign.board import draw_board
from rulesets.campaign.check_setup import change_faults, setup_faults
from rulesets.campaign.play import seats as seating
from rulesets.campaign.play.order_types import order_types
from rulesets.campaign.play.standings import scores
from rulesets.campaign.play.steps import BeginRound, EndRound, FinishBattles, PlayStep
from rulesets.campaign.program import limits
from rulesets.campaign.program.expressions import Type
from rulesets.campaign.reading.document import Faulty
from rulesets.campaign.setup import CampaignOptions, template_pictures
from rulesets.campaign.state.campaign import Campaign, new_campaign, under_new_rules
from rulesets.campaign.state.view import observe
from rulesets.campaign.telling import rulebook
from rulesets.campaign.telling.narrator import ClubNarrator
from rulesets.campaign.telling.order_guide import ClubGuide
from rulesets.campaign.telling.scoreboard import ClubScoreboard


class ClubCampaign(Ruleset[CampaignOptions, Campaign, Campaign]):
    name = "campaign"
    title = "Your club's own campaign"
    summary = (
        "Territories, teams, challenges or army markers, by rules that the organiser writes in one file."
    )
    version = 1
    oldest_version = 1
    players = range(2, limits.PLAYERS + 1)
    paces = timetable.PACES
    options_type = CampaignOptions
    view_type = Campaign
    topics = ("rulesets.campaign.state", "rulesets.campaign.play")
    adjustments = ADJUSTMENTS
    fixed_options = ("map", "teams")
    lets_players_leave = True
    files = CampaignFiles()
    narrator_type = ClubNarrator
    scoreboard_type = ClubScoreboard
    order_guide_type = ClubGuide

    def turn(self, state: Campaign, number: int) -> Sequence[Step[Campaign]]:
        return [
            BeginRound(),
            *(PlayStep(place=it) for it in range(len(state.program.steps))),
            FinishBattles(),
            EndRound(),
        ]

    def turn_outline(self, options: CampaignOptions, players: int) -> TurnOutline:
        return timetable.outline(options, players)

    def timetable(self, options: CampaignOptions) -> Sequence[JsonObject]:
        return list(timetable.slots(options.program))

    def order_types(self, options: CampaignOptions) -> tuple[type[Order], ...]:
        return tuple(order_types(options.program))

    def vet(self, options: CampaignOptions, seats: Sequence[Seat]) -> Iterable[Objection]:
        return setup_faults(options, seats)

    def vet_change(self, standing: CampaignOptions, wanted: CampaignOptions) -> Iterable[Objection]:
        return change_faults(standing, wanted)

    def picture_named(self, options: CampaignOptions) -> str | None:
        try:
            return options.program.land.picture
        except Faulty:
            return None

    def shipped_pictures(self) -> Sequence[bytes]:
        return template_pictures()

    def own_rulebook(self, options: CampaignOptions) -> str:
        return rulebook.rulebook(options)

    def needs_vote(self, standing: CampaignOptions, wanted: CampaignOptions, turn: int) -> bool:
        could_disclose = standing.program.has_secrets and wanted.rules != standing.rules
        return could_disclose or wanted.last_round <= min(turn, standing.last_round - 1)

    def tell_change(self, standing: CampaignOptions, wanted: CampaignOptions) -> str:
        return rulebook.changes(standing, wanted)

    def complete(self, options: CampaignOptions, seats: Sequence[Seat]) -> CampaignOptions:
        return options.but(teams=seating.teams_of(options.program, [it.id for it in seats], options.teams))

    def initial(self, options: CampaignOptions, players: Sequence[str]) -> Campaign:
        return new_campaign(options, players)

    def configured(self, state: Campaign, options: CampaignOptions) -> Campaign:
        return under_new_rules(state, options)

    def observe(self, state: Campaign, seat: str) -> Campaign:
        return observe(state, seat)

    def board(self, view: Campaign) -> Board:
        return draw_board(view)

    def fixed_fields(self, view: Campaign, space: BoardSpace) -> Sequence[str]:
        return ("name", "terrain", "polygon", "neighbours")

    def teams(self, state: Campaign) -> Sequence[Team]:
        return [
            Team(id=id, name=name, seats=tuple(state.members(id))) for id, name in state.program.teams.items()
        ]

    def team_names(self, options: CampaignOptions) -> Mapping[str, str]:
        return options.program.teams

    def allies(self, state: Campaign, seat: str) -> Sequence[str]:
        members = state.members(state.side(seat)) if seat in state.players else []
        return [other for other in members if other != seat] if seat in members else []

    def vet_newcomer(self, state: Campaign, players: int, team: str | None) -> Iterable[Objection]:
        return seating.objections_to_joining(state, players, team)

    def team_for(self, state: Campaign, wanted: str | None, coming: Sequence[str] = ()) -> str | None:
        present = [it.team for it in state.players.values() if it.status != "left"]
        return (
            seating.team_named(state.program, wanted)
            if wanted
            else seating.smallest_team(state.program, [*present, *coming])
        )

    def seat_joined(self, table: Table[Campaign], seat: str, team: str | None) -> None:
        seating.join(table, seat, team)

    def seat_left(self, table: Table[Campaign], seat: str) -> None:
        seating.leave(table, seat)

    def fortunes(self, state: Campaign, seat: str) -> Mapping[str, int]:
        winner, program = state.program.victory.winner, state.program
        ranked = scores(state, winner, state.side(seat) if winner.among is Type.TEAM else seat)
        own = {
            it.label: int(state.counter(it.key, seat) or 0)
            for it in program.counters.values()
            if it.of is Type.PLAYER and it.type is Type.NUMBER
        }
        held = sum(owner == state.landholder(seat) for owner in state.owners.values())
        scored = {label: value for (label, _), value in zip(winner.columns, ranked, strict=True)}
        said = () if winner.among is Type.TEAM else [label.casefold() for label in scored]
        return scored | {
            name: it for name, it in ({"spaces": held} | own).items() if name.casefold() not in said
        }

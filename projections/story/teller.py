"""Telling a feed item by item: the engine's own events here, and a ruleset's through its narrator."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import Any

from domain.battles.events import BattleBriefed, BattleContested, BattleDecided, BattleReported, named
from domain.club.joining import SeatJoined
from domain.club.newcomers import SeatAdded
from domain.club.seating import SeatHanded
from domain.contract.briefs import Brief
from domain.contract.facts import Event, Fact, Happening
from domain.contract.narrator import Narrator
from domain.contract.orders import read_orders
from domain.contract.ruleset import AnyRuleset
from domain.contract.setups import Options
from domain.contract.stories import Telling, Told
from domain.events.consequences import DiceRolled, GameRewound, PhaseBegan, PromptClosed, TurnBegan, TurnEnded
from domain.events.rulings import RulingMade
from domain.referee.inputs import GameCreated
from domain.umpiring.configure import OptionsConfigured
from domain.umpiring.disclose import EventDisclosed
from domain.umpiring.free_rolls import FREE
from domain.values.distinct_names import name_among, told_apart
from domain.values.model import JsonObject
from domain.values.seats import Names, listed
from domain.values.wording import is_document, sentence
from projections.story.battle_memory import TableBattle, report_sentence
from projections.story.club_text import club_text
from projections.story.engine_news import news
from projections.story.guesses import DecidedBattle
from projections.story.prompt_memory import PromptMemory
from projections.story.slips import forgiven, sentences_for

UNTOLD = "Something happened that the rules failed to put into words."


class Teller:
    """It is given the events that a seat hears, in order, and uses nothing else but the public setup."""

    def __init__(self, rules: AnyRuleset, created: GameCreated, seat: str) -> None:
        self._rules, self._editions = rules, {0: created.setup.options}
        players = Names(told_apart(created.setup.seats).items())
        options = self._public_options(0)
        self.narrator: Narrator[Any] = forgiven(
            lambda: rules.narrator_type(seat, players, options), lambda: Narrator(seat, players, options)
        )
        self._keep_club_text()
        self.phase, self.dateline = "setup", forgiven(self.narrator.dateline, lambda: None)
        self._decided: DecidedBattle | None = None
        self._prompts = PromptMemory(rules.vocabulary, self.narrator)
        self._battles: dict[str, tuple[Brief, Telling]] = {}
        self._openings: dict[int, Narrator[Any]] = {}
        self._table_battles: dict[str, TableBattle] = {}
        """Of every turn. It is replaced and never changed, so copies share it."""
        self._correction = ""
        """The effect of a `correct` ruling, until its battle has been decided again."""
        self._lend_names()

    @property
    def names(self) -> Names:
        return self.narrator.names

    @property
    def cursor(self) -> int:
        return self.narrator.cursor

    @property
    def has_narrator(self) -> bool:
        """Whether the ruleset says how its facts read. If not, readers are given guesses."""
        return type(self.narrator).tell is not Narrator.tell

    def copy(self) -> "Teller":
        """It goes on by itself, and may be told events that no log holds."""
        twin = copy(self)
        twin._openings, twin._battles = dict(self._openings), dict(self._battles)
        twin._use(self.narrator.copy())
        return twin

    def tell(self, event: Event) -> Told:
        what = self._rules.read(event)
        self.narrator.cursor += 1
        if not self.has_narrator:
            self._guess_battle(what, event.rules)
        telling = forgiven(lambda: self._telling(what), Telling)
        if telling.headline:
            telling = replace(telling, importance="headline")
        text = telling.text or forgiven(lambda: what.tell(self.names), lambda: UNTOLD)
        if isinstance(what, SeatHanded | SeatJoined | SeatAdded) and what.name:
            self.names[what.seat] = name_among(self.names, what.seat, what.name)
        return Told(
            self.cursor, self.narrator.turn, self.phase, event.rules, what, self.names.opening(text), telling
        )

    def brief(self, battle: str) -> Brief | None:
        """Of a battle of this turn, for people."""
        return self._battles[battle][0] if battle in self._battles else None

    def _use(self, narrator: Narrator[Any]) -> None:
        self.narrator, self._prompts = narrator, self._prompts.copy_for(narrator)
        self._lend_names()

    def _lend_names(self) -> None:
        names = self.names
        names.teams = lambda: self._rules.team_names(self.narrator.options)
        names.battle, names.adjustments, names.report = self._battle_title, self._adjustments, self._report
        names.rewriting = self._rewriting

    def _guess_battle(self, what: Happening, rules: tuple[str, ...]) -> None:
        if isinstance(what, BattleDecided) and (brief := self.brief(what.battle)):
            self._decided = DecidedBattle(_place_of(what.battle), brief.seats, frozenset(rules))
        elif self._decided and self.narrator.battle and not isinstance(what, BattleBriefed):
            self._decided = self._decided.after(what, rules, self.names)
        else:
            self._decided = None
        if not self._decided:
            self.narrator.battle = None

    def _telling(self, what: Happening) -> Telling:
        if isinstance(what, Fact):
            return self.narrator.tell(what)
        if isinstance(what, DiceRolled):
            return self._roll(what)
        if isinstance(what, BattleBriefed | BattleReported | BattleContested | BattleDecided):
            return self._battle(what)
        if isinstance(what, EventDisclosed):
            return self._disclosure(what)
        if isinstance(what, TurnBegan | GameRewound):
            self._begin_turn(what)
        elif isinstance(what, PhaseBegan):
            self.phase = what.phase
        elif isinstance(what, RulingMade) and what.kind == "correct":
            self._correction = what.effect
        elif isinstance(what, OptionsConfigured):
            return self._configured(what)
        if isinstance(what, PhaseBegan | PromptClosed | TurnEnded):
            self.narrator.battle = None
        return self._prompts.hear(what) or news(what, self.narrator)

    def _configured(self, what: OptionsConfigured) -> Telling:
        documents = {name: it for name, it in what.options.items() if is_document(it)}
        changes = self._rewriting(documents, what.turn) if documents else None
        self._editions = {**self._editions, what.turn: self._editions.get(what.turn, {}) | what.options}
        return Telling(f"The rules change from {self.names.turn} {what.turn}. {changes}" if changes else None)

    def _rewriting(self, documents: JsonObject, turn: int | None = None) -> str | None:
        """Against the options of that turn, or of the next."""

        def changes() -> str | None:
            standing = self._public_options(self.narrator.turn + 1 if turn is None else turn)
            return self._rules.tell_change(standing, standing.model_validate(standing.as_json() | documents))

        return forgiven(changes, lambda: None)

    def _begin_turn(self, what: TurnBegan | GameRewound) -> None:
        narrator = self.narrator
        if isinstance(what, GameRewound):
            narrator = self._openings[what.turn].copy()
            narrator.names.update(self.names)
        else:
            self._openings[what.turn] = narrator.copy()
            if what.turn in self._editions:
                narrator.options = self._public_options(what.turn)
        narrator.turn, narrator.cursor, narrator.battle, narrator.played = what.turn, self.cursor, None, []
        self._use(narrator)
        if what.turn in self._editions:
            self._keep_club_text()
        self._prompts.begin_turn()
        self.phase, self._battles, self.dateline = what.phase, {}, forgiven(narrator.dateline, lambda: None)

    def _keep_club_text(self) -> None:
        public = forgiven(lambda: self._rules.public_options(self.narrator.options), dict)
        self.narrator.keep_verbatim(*club_text(public))

    def _public_options(self, turn: int) -> Options:
        editions = (changes for first, changes in sorted(self._editions.items()) if first <= turn)
        kind = self._rules.options_type
        options: Options = kind.model_validate({name: it for each in editions for name, it in each.items()})
        if self._rules.narrator_type is Narrator:  # which reads only the names on the map
            return options
        public = self._rules.public_options(options)
        return options if public == options.as_json() else kind.model_validate(public)

    def _roll(self, roll: DiceRolled) -> Telling:
        if roll.occasion.startswith(f"{FREE}/"):
            return Telling(roll.rolled_for(roll.occasion.split("/")[2].replace("-", " ")))
        telling = self.narrator.tell_roll(roll.occasion)
        return replace(telling, text=roll.rolled_for(telling.text or "the rules"))

    def _disclosure(self, what: EventDisclosed) -> Telling:
        """It only informs, so the narrator that hears it is thrown away."""
        event, aside = what.event, self.copy()
        hearable = isinstance(event, Fact | DiceRolled | BattleBriefed)
        text = (aside._telling(event).text if hearable else None) or event.tell(aside.names)
        return Telling(f"Disclosed, from {self.names.turn} {what.turn}: {self.names.opening(text)}")

    def _battle(self, what: BattleBriefed | BattleReported | BattleContested | BattleDecided) -> Telling:
        narrator = self.narrator
        if isinstance(what, BattleBriefed):
            id, stored = what.battle, what.brief
            telling = forgiven(
                lambda: narrator.tell_battle(id, _place_of(id), stored), lambda: Telling(story=id)
            )
            lists = forgiven(lambda: narrator.brief(id, stored), lambda: Narrator.brief(narrator, id, stored))
            self._battles[id] = lists, telling
            if what.tabletop:
                self._table_battles = self._table_battles | {id: TableBattle(lists.title, narrator.copy())}
        brief, telling = self._battles.get(what.battle, (None, Telling(story=what.battle)))
        narrator.battle = telling.story
        if brief and isinstance(what, BattleBriefed):
            text = what.listed(brief, self.names)
            return replace(telling, text=text, importance="normal" if what.tabletop else "detail")
        corrected, title = named(what.battle) in self._correction, self.names.battle(what.battle)
        if isinstance(what, BattleReported):
            said = report_sentence(self._rules.vocabulary, narrator, what.report)
            given = f"A ruling gives {title} another result." if corrected else what.tell(self.names)
            return replace(telling, text=f"{given} {sentence(said) if said else ''}".strip())
        if corrected and isinstance(what, BattleDecided):
            self._correction = ""
            return replace(telling, text=f"The corrected result of {title} stands.")
        routine = isinstance(what, BattleDecided) and what.how == "dice"
        return replace(telling, importance="detail" if routine else "normal")

    def _report(self, battle: str, report: JsonObject) -> str | None:
        """For a battle that the seat never heard of, the narrator is one that knows of none."""
        known = self._table_battles.get(battle)
        narrator = (known.narrator if known else self._openings.get(1, self.narrator)).copy()
        narrator.names.update(self.names)  # a seat may have changed hands since
        named = report | {"battle": battle} if known and self.has_narrator else report
        return report_sentence(self._rules.vocabulary, narrator, named)

    def _adjustments(self, given: Sequence[JsonObject]) -> str | None:
        adjustments, malformed = read_orders(self._rules.adjustments, given)
        if malformed or type(self.narrator).sentences is Narrator.sentences:
            return None
        return listed(f"“{text}”" for text in sentences_for(self.narrator, adjustments))

    def _battle_title(self, battle: str) -> str:
        """By its id, or by the place at the end of that."""
        titles = {id: brief.title for id, (brief, _) in self._battles.items()}
        ids = (battle, f"turn-{self.narrator.turn}/battle/{battle}")
        earlier = {id: self._table_battles[id].title for id in ids if id in self._table_battles}
        return next((f"“{it[id]}”" for it in (titles, earlier) for id in ids if id in it), "a battle")


def _place_of(battle: str) -> str:
    """From a battle's id, what its `Battle.place` gave."""
    return battle.split("/", 2)[-1].partition("#")[0]

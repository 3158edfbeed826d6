"""Who sits at a game, and who is told what."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Annotated

from pydantic import Field

from domain.values.model import JsonObject, Model, Name
from domain.values.pacing import give_way

ORGANISER = "organiser"
UMPIRE = "umpire"
AUDITOR = "auditor"
PUBLIC = "public"
SERVER = "server"
RESERVED = (ORGANISER, UMPIRE, AUDITOR, PUBLIC, SERVER)

NOBODY: tuple[str, ...] = ()
"""The audience of an event that no player sees. The umpire and the auditor still do."""

Audience = str | Iterable[str]
Slug = Annotated[str, Field(max_length=32, pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]


_IDS = (
    r"the battle \((?P<place>\S+)\)|(?:the battle )?(?P<battle>turn-\d+/battle/\S*\w)"
    r"|You have no (?P<kind>(?:(?!(?:at|for|from|in|of|on|to|with) )[A-Za-z]+ ){1,4})(?P<lost>\w+(?:-\w+)+)"
    r"|(?P<id>(?:prompt (?=[a-z0-9-]+\.\d))?\w+(?:[.@-]\w+)*)"
)
"""A battle by its place or its id, a piece that the reader lacks, or any word that may be an id."""
_SMALL_WORD = re.compile(r"(a|an|the|one|two|three|four|first|second|no|in|on|to|you) [\w“]")
"""A seat may have one of these as its id. Before another word, it is taken to be English."""
_AMOUNT = re.compile(r"(?<![\w.-])(\d[\d,]*(?<!,)|much|more|less|enough|no|any|your|their) $", re.IGNORECASE)
"""After one of these, so is any plain word: "3 gold" is not about the seat `gold`."""


class Seat(Model):
    """A player's place in a game."""

    id: Slug
    name: Name
    bot: bool = False


class Team(Model):
    """Players who own land, score and see together."""

    id: str
    """It is no seat's id. A space's `owner` may be it."""
    name: str
    seats: tuple[str, ...]


class Names(dict[str, str]):
    """What a sentence calls things: `names[seat]`, and the members below for everything else with an id."""

    def __init__(self, seats: Iterable[tuple[str, str]] = (), place: Callable[[str], str] = str) -> None:
        super().__init__(seats)
        self.place = place
        self.piece: Callable[[str], str] = str
        """A piece's name, as it stands inside a sentence. An id that the reader has not met comes back."""
        self.prompt: Callable[[str], str] = lambda id: "a prompt"
        """A prompt's title, in quotes."""
        self.order: Callable[[str, int], str] = lambda prompt, index: f"order {index + 1}"
        """From a prompt's id and an index, that order's sentence, in quotes."""
        self.battle: Callable[[str], str] = lambda id: "the battle"
        """A battle's title, in quotes."""
        self.adjustments: Callable[[Sequence[JsonObject]], str | None] = lambda given: None
        """The sentences of a ruling's adjustments, in quotes, if the ruleset has its own for them."""
        self.report: Callable[[str, JsonObject], str | None] = lambda battle, given: None
        """From a battle's id and a report, that report's sentence, if the rules can read it."""
        self.rewriting: Callable[[JsonObject], str | None] = lambda options: None
        """For options of many lines, such as a file of rules: what giving them would change."""
        self.turn = "turn"
        """What the game calls one."""
        self.with_place_names: Callable[[str], str] = str
        """Text that the rules wrote, with names for the spaces in it."""
        self.kinds: Mapping[str, str] = {}
        """By key, the rows of a house table that have a name of their own."""
        self.teams: Callable[[], Mapping[str, str]] = dict
        """Their names by id, which `names[team]` gives too."""
        self.verbatim: Collection[str] = ()
        """What users or a club wrote. `words` leaves these as they are, wherever the rules quote them."""

    def pieces(self, ids: Iterable[str]) -> str:
        return listed(map(self.piece, ids), "nothing")

    def words(self, text: str) -> str:
        """Text that the rules wrote, with names for its ids and no underscores. Never pass it a user's."""
        give_way()
        written = (*self.values(), *self.verbatim)
        own = sorted((name for name in written if name in text and name not in self), key=len)
        kept = "".join(rf"(?<!\w){re.escape(name)}(?![.@-]?\w)|" for name in reversed(own) if name.strip())
        return self.with_place_names(re.sub(kept + _IDS, self._replacement, text))

    def opening(self, text: str) -> str:
        """With a capital first, unless it starts with a name, which stays as its owner spells it."""
        return text if text.startswith(tuple(self.values())) else text[:1].upper() + text[1:]

    def _replacement(self, found: re.Match[str]) -> str:
        if battle := found["place"] or found["battle"]:
            return self.battle(battle)
        if found["lost"]:
            return self._lacking(found["kind"].strip(), found["lost"])
        return self._named(found["id"]) if found["id"] and not self._is_english(found) else found[0]

    def _lacking(self, kind: str, id: str) -> str:
        """A name cannot stand where the id does in "You have no troop red-4"."""
        if (name := self.piece(id)) == id:
            return f"You have no {self.words(f'{kind} {id}')}"
        return f"{self.opening(name)} is not {'an' if kind[0] in 'aeio' else 'a'} {self.words(kind)} of yours"

    def _is_english(self, found: re.Match[str]) -> bool:
        """Whether a word that is a seat's id is here only a word, or a number."""
        word, text, start = found[0], found.string, found.start()
        if word == text or word.partition(".")[0] not in self:
            return False
        if word.replace(".", "").isdigit():
            return True
        return word.isalpha() and bool(_SMALL_WORD.match(text, start) or _AMOUNT.search(text, 0, start))

    def _named(self, id: str) -> str:
        if id in self:
            return self[id]
        if (name := self.piece(id)) != id or id.isalnum():
            return name
        *words, number = id.removeprefix("prompt ").split(".")
        match words if number.isdigit() else None:
            case ["ruling", "public"]:
                return f"public ruling {number}"
            case ["ruling", *seats]:
                return f"ruling {number} for {listed(map(self.inside, seats), 'the umpire')}"
            case ["dispute", seat]:
                return f"{self[seat]}'s dispute {number}"
            case ["proposal"]:
                return f"proposal {number}"
            case [seat] if seat in self or seat in RESERVED:
                return self.prompt(f"{seat}.{number}")
            case ["public", "join"]:
                return f"join link {number}"
            case [seat, "holder" | "device" | "stand-in" | "spectator" as role]:
                return f"{role} {number}" if seat == PUBLIC else f"{self.inside(seat)}'s {role} {number}"
        return re.sub(r"(?<=[A-Za-z0-9])_(?=[A-Za-z0-9])", " ", id)

    def inside(self, seat: str) -> str:
        """A seat's name as it stands inside a sentence: "the umpire"."""
        return f"the {seat}" if seat in RESERVED else self[seat]

    def places(self, spaces: Iterable[str]) -> str:
        return listed(map(self.place, spaces), "nowhere")

    def __missing__(self, seat: str) -> str:
        return f"The {seat}" if seat in RESERVED else self.teams().get(seat, seat)

    def list(self, seats: Iterable[str]) -> str:
        return listed(self[seat] for seat in seats)


def listed(words: Iterable[str], empty: str = "nobody") -> str:
    """Words as a sentence has them: "A, B and C"."""
    *others, last = [*words] or [empty]
    return f"{', '.join(others)} and {last}" if others else last


def sees_all(seat: str) -> bool:
    """Whether a seat is shown the truth, as the umpire and the auditor are."""
    return seat in (UMPIRE, AUDITOR)


def hears(seat: str, audience: tuple[str, ...]) -> bool:
    return seat in audience or PUBLIC in audience or sees_all(seat)


def audience_of(to: Audience) -> tuple[str, ...]:
    """An audience as the log has it: sorted seat ids, or `public` alone."""
    seats = (to,) if isinstance(to, str) else tuple(sorted(set(to)))
    return (PUBLIC,) if PUBLIC in seats else seats

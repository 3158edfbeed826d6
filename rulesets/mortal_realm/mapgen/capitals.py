"""Where the realms start: capitals at like distances from their rivals, the gates and the sea (MR-22)."""

from collections.abc import Sequence
from itertools import combinations
from math import isqrt

from domain.sdk import Chance, give_way
from rulesets.mortal_realm.mapgen.graph_search import scattered, steps_between, steps_from
from rulesets.mortal_realm.mapgen.models import Ground, NoRoom

SHORTLIST = 48
"""How many well-placed sites are weighed against one another."""
SEARCHES = 4
_FORBIDDING = 1_000_000
_UNFAIR = 30
"""For each hex by which the starts differ beyond what the table allows."""
_EXPOSED = 500
"""For each hex that a site is too near the shore. It outweighs all but crowding."""


def spread(figures: Sequence[int]) -> int:
    return max(figures) - min(figures)


class CapitalSites:
    """The sites that could hold a capital, and the walks between them."""

    def __init__(self, chance: Chance, ground: Ground) -> None:
        self._ground = ground
        self._realms = ground.map_options.figures.realms
        self._players = ground.map_options.players
        self._from_gate = steps_from(ground.mainland, ground.world.gates)
        self._from_sea = steps_from(ground.mainland, ground.harbours)
        self._port_at = next((ground.map_options.walk_to(it) for it in self._realms.centres if it.port), None)
        self._inland = bool(ground.map_options.inland)
        """Sites inland are few, so the search must try harder to keep them fair."""
        self._gate_weight = 5 if self._inland else 1
        roomy = max(isqrt(len(ground.mainland) // self._players), self._realms.capitals_apart)
        self._spacing = min(roomy, self._realms.rivals_within)

        marked = chance.shuffled(hex for hex, kind in ground.marks.items() if kind == "capital")
        self.fixed = marked if len(marked) <= self._players else []
        self.sites = (
            marked[:SHORTLIST] if len(marked) >= self._players else [*marked, *self._shortlist(chance)]
        )
        self._flaws = {site: self._flaw(site) for site in self.sites}
        self._walks = steps_between(ground.mainland, self.sites)
        self._too_near = {
            site: steps_from(ground.world.neighbours, [site], self._realms.capitals_apart - 1)
            for site in self.sites
        }

    def _flaw(self, hex: str) -> int:
        """How far a site is from the ideal, whatever the others."""
        gate = abs(self._from_gate[hex] - self._realms.gate_at) if self._from_gate else 0
        sea = self._from_sea[hex] - self._port_at if self._from_sea and self._port_at else 0
        ground = 2 * self._ground.roughness[hex] + _EXPOSED * self._ground.exposure.get(hex, 0)
        return self._gate_weight * max(gate - 1, 0) + (4 * sea if sea > 0 else -sea) + ground

    def _shortlist(self, chance: Chance) -> list[str]:
        """The best site of each district, and some far-flung ones in case the best lie too close together."""
        ground = self._ground
        free = chance.shuffled(
            h for h in ground.mainland if h not in ground.marks and h not in ground.world.gates
        )
        best: list[str] = []
        passed_over: set[str] = set()
        for hex in sorted(free, key=self._flaw):
            if hex not in passed_over and len(best) < SHORTLIST:
                best.append(hex)
                passed_over.update(steps_from(ground.mainland, [hex], 2))
        return list(dict.fromkeys([*best, *scattered(ground.mainland, free, self._players, free[:1])]))

    def crowded(self, capitals: Sequence[str]) -> list[tuple[str, str]]:
        """The pairs that lie too close. Two capitals that a club marked may lie as it likes."""
        marks = self._ground.marks
        return [
            (one, other)
            for one, other in combinations(capitals, 2)
            if other in self._too_near[one] and not (one in marks and other in marks)
        ]

    def unfairness(self, capitals: Sequence[str]) -> int:
        give_way()
        walks = [sorted(map(self._walks[capital].__getitem__, capitals)) for capital in capitals]
        nearest, next_nearest = [walk[1] for walk in walks], [walk[min(2, len(walk) - 1)] for walk in walks]
        gates = spread([self._from_gate.get(capital, 0) for capital in capitals])
        allowed = self._ground.map_options.figures.fairness
        ports = spread([self._from_sea.get(capital, 0) for capital in capitals])
        beyond = gates - allowed.gate, spread(nearest) - allowed.rival, ports - allowed.centre
        excess = sum(max(each, 0) for each in beyond)
        return (
            _FORBIDDING * len(self.crowded(capitals))
            + sum(abs(walk - self._spacing) for walk in nearest)
            + sum(map(self._flaws.__getitem__, capitals))
            + 4 * spread(nearest)
            + spread(next_nearest)
            + 3 * gates
            + (_UNFAIR * excess if self._inland else 0)
        )

    def improved(self, capitals: list[str]) -> list[str]:
        """Move one capital at a time to the site that makes the whole fairest, until none would move."""
        score, settled = self.unfairness(capitals), False
        while not settled:
            settled = True
            for place in range(len(self.fixed), len(capitals)):
                for site in self.sites:
                    if site in capitals:
                        continue
                    moved = [*capitals[:place], site, *capitals[place + 1 :]]
                    if score < _FORBIDDING and self._crowds(site, moved):
                        continue
                    if (tried := self.unfairness(moved)) < score:
                        capitals, score, settled = moved, tried, False
        return capitals

    def _crowds(self, site: str, capitals: Sequence[str]) -> bool:
        near = self._too_near[site]
        return site not in self._ground.marks and sum(map(near.__contains__, capitals)) > 1


def place_capitals(chance: Chance, ground: Ground) -> list[str]:
    players, apart = ground.map_options.players, ground.map_options.figures.realms.capitals_apart
    survey = CapitalSites(chance, ground)
    others = [site for site in survey.sites if site not in survey.fixed]
    if len(survey.sites) < players:
        raise NoRoom(f"The land is too small for {players} capitals.")
    starts = ([*survey.fixed, *chance.shuffled(others)][:players] for _ in range(SEARCHES))
    capitals = min(map(survey.improved, starts), key=survey.unfairness)
    for one, other in survey.crowded(capitals):
        raise NoRoom(
            f"The land is too small for {players} capitals {apart} hexes apart: at best, {one} and {other} "
            "are closer. Mark the capitals on a map of your own, or lower generation.realms.capitals_apart."
        )
    return capitals

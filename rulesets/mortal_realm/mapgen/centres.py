"""The cities and towns of each realm, and the neutrals near it, at like distances for all (MR-22)."""

from collections.abc import Iterator, Sequence

from domain.sdk import Chance
from rulesets.mortal_realm.mapgen.capitals import spread
from rulesets.mortal_realm.mapgen.graph_search import steps_from
from rulesets.mortal_realm.mapgen.models import Ground, Kind, NoRoom, Settlement
from rulesets.mortal_realm.mapgen.names import Namer
from rulesets.mortal_realm.tables.generation import Site

ELBOW_ROOM = 5
"""Beyond this distance, one centre does not crowd another."""


class CentrePlacement:
    """The realms take one site each in turn, so that none has first pick of them all."""

    def __init__(self, chance: Chance, ground: Ground, capitals: Sequence[str]) -> None:
        self._ground = ground
        self._capitals = capitals
        self._figures = ground.map_options.figures
        self._harbours = set(ground.harbours)
        self._walks = [steps_from(ground.mainland, [capital]) for capital in capitals]
        self._hexes = chance.shuffled(ground.mainland)
        self._territories: list[list[str]] = [[] for _ in capitals]
        for hex, *steps in zip(
            self._hexes, *(map(it.__getitem__, self._hexes) for it in self._walks), strict=True
        ):
            if steps.count(least := min(steps)) == 1:
                self._territories[steps.index(least)].append(hex)
        self._clearance = dict.fromkeys(ground.mainland, ELBOW_ROOM)
        self._keep_clear([*capitals, *ground.world.gates, *(h for h in ground.marks if h in ground.mainland)])
        self._taken = set(capitals)
        self._wanted = (*self._figures.realms.centres, *self._figures.realms.neutrals)
        self._rounds = [[self._take(realm, site) for realm in range(len(capitals))] for site in self._wanted]

    def _keep_clear(self, hexes: Sequence[str]) -> None:
        for hex, steps in steps_from(self._ground.mainland, hexes, ELBOW_ROOM).items():
            self._clearance[hex] = min(self._clearance[hex], steps)

    def _take(self, realm: int, site: Site) -> str:
        ground, walk, clearance = self._ground, self._walks[realm], self._clearance
        ideal = ground.map_options.walk_to(site)

        def drawbacks(hex: str) -> tuple[int, ...]:
            """The weightiest first."""
            return (
                site.port and hex not in self._harbours,
                clearance[hex] == 1,
                abs(walk[hex] - ideal),
                2 * ground.roughness[hex] - clearance[hex],
            )

        own = self._territories[realm]
        choices = (
            [hex for hex in own if ground.marks.get(hex) == site.kind and hex not in self._taken]
            or [hex for hex in own if clearance[hex]]
            or [hex for hex in self._hexes if clearance[hex]]
        )
        if not choices:
            raise NoRoom(
                f"The land is too small for {len(self._capitals)} realms: "
                f"the one at {self._capitals[realm]} has no room for a {site.kind}."
            )
        hex = min(choices, key=drawbacks)
        self._taken.add(hex)
        self._keep_clear([hex])
        return hex

    def excess(self) -> int:
        """By how much the starts differ beyond what the table allows. A realm with no port counts heavily.

        A capital near the shore counts most of all, unless a club has put it there.
        """
        allowed, walks = self._figures.fairness, self._walks
        rivals = [sorted(walk[capital] for capital in self._capitals)[1] for walk in walks]
        gates = [min((walk[gate] for gate in self._ground.world.gates), default=0) for walk in walks]
        excesses = [spread(rivals) - allowed.rival, spread(gates) - allowed.gate]
        placed = (hex for hex in self._capitals if hex not in self._ground.marks)
        excesses += (10_000 * self._ground.exposure.get(hex, 0) for hex in placed)
        for site, hexes in zip(self._wanted, self._rounds, strict=True):
            excesses.append(spread([w[hex] for w, hex in zip(walks, hexes, strict=True)]) - allowed.centre)
            if site.port and self._harbours:
                excesses += (100 for hex in hexes if hex not in self._harbours)
        return sum(max(each, 0) for each in excesses)

    def settlements(self, chance: Chance, nomads: Sequence[int]) -> dict[str, Settlement]:
        ground = self._ground
        namer = Namer(chance, self._figures.names, ground.names.values())
        return {
            hex: Settlement(
                name=ground.names.get(hex) or namer.centre(kind, on_shore=ground.world.is_shore(hex)),
                kind=kind,
                realm=realm,
                seat_of_power=hex in self._capitals,
            )
            for hex, (kind, realm) in sorted(self._holdings(nomads).items())
        }

    def _holdings(self, nomads: Sequence[int]) -> dict[str, tuple[Kind, int | None]]:
        """A marked place that no realm takes is neutral, and a spare capital is a city."""
        held: dict[str, tuple[Kind, int | None]] = {
            hex: ("city" if kind == "capital" else kind, None) for hex, kind in self._ground.marks.items()
        }
        own = len(self._figures.realms.centres)
        for realm in range(len(self._capitals)):
            sites = list(self._sites(realm))
            home, neutral = sites[: 1 + own], sites[1 + own :]
            if realm in nomads:
                home = [(hex, "camp") for hex, _ in home[: self._figures.realms.camps]]
            held |= {hex: (kind, realm) for hex, kind in home} | {hex: (kind, None) for hex, kind in neutral}
        return held

    def _sites(self, realm: int) -> Iterator[tuple[str, Kind]]:
        yield self._capitals[realm], "capital"
        yield from ((hexes[realm], site.kind) for site, hexes in zip(self._wanted, self._rounds, strict=True))

"""From a seed to a finished map: the ground, the fairest starts found on it, roads and the Otherworld."""

from functools import lru_cache

from domain.sdk import Chance
from rulesets.mortal_realm.mapgen.capitals import place_capitals
from rulesets.mortal_realm.mapgen.centres import CentrePlacement
from rulesets.mortal_realm.mapgen.club_ground import club_ground
from rulesets.mortal_realm.mapgen.landscape import generate_ground
from rulesets.mortal_realm.mapgen.models import GeneratedMap, Ground, MapOptions, NoRoom
from rulesets.mortal_realm.mapgen.otherworld import with_otherworld
from rulesets.mortal_realm.mapgen.roads import roads

_TRIAL = b"trial"
MOST_SPACES_KEPT = 400
"""Of a club's own map. What is kept here outlives its game, and takes over 2 KB a space."""
FURTHER_ATTEMPTS = 4
"""For a new land whose capitals must lie inland, where fair sites are fewer."""


def _is_large(map_options: MapOptions) -> bool:
    return map_options.map is not None and len(map_options.map.spaces) > MOST_SPACES_KEPT


def map_for(map_options: MapOptions, seed: bytes, nomads: tuple[int, ...]) -> GeneratedMap:
    """A large map of a club's own is not kept, since a few would take more memory than many games."""
    return (generate_map.__wrapped__ if _is_large(map_options) else generate_map)(map_options, seed, nomads)


@lru_cache(maxsize=32)
def generate_map(map_options: MapOptions, seed: bytes, nomads: tuple[int, ...]) -> GeneratedMap:
    """The map for a seed. `nomads` are the numbers of the starts that have camps."""
    chance = Chance(seed)
    try:
        ground, settling = _fairest(map_options, chance)
    except NoRoom:
        ground, settling = trial_map(map_options)
    settlements = settling.settlements(chance, nomads)
    fixed = [hex for hex, settlement in settlements.items() if settlement.kind != "camp"]
    world = ground.world.but(roads=roads(ground, fixed))
    if not map_options.otherworld:
        return GeneratedMap(world, settlements, {})
    world, places_of_power = with_otherworld(world, map_options.figures.otherworld)
    return GeneratedMap(world, settlements, places_of_power)


def trial_map(map_options: MapOptions) -> tuple[Ground, CentrePlacement]:
    """A map from fixed dice. No setup passes without one, so it is there if a game's dice find no room."""
    return (_last_large_trial if _is_large(map_options) else _small_trials)(map_options)


def _trial(map_options: MapOptions) -> tuple[Ground, CentrePlacement]:
    try:
        return _fairest(map_options, Chance(_TRIAL))
    except NoRoom:
        if not map_options.inland:
            raise
    return trial_map(map_options.but(inland=0))  # A cramped map needs its shores too.


_small_trials, _last_large_trial = lru_cache(maxsize=4)(_trial), lru_cache(maxsize=1)(_trial)


def _roomier(map_options: MapOptions, attempt: int) -> MapOptions:
    """Gulfs leave little land that is far from the shore, so each further attempt has one fewer."""
    figures = map_options.figures
    gulfs = max(figures.coast.gulfs - attempt, 0) if map_options.inland else figures.coast.gulfs
    return map_options.but(figures=figures.but(coast=figures.coast.but(gulfs=gulfs)))


def _fairest(map_options: MapOptions, chance: Chance) -> tuple[Ground, CentrePlacement]:
    found: list[tuple[int, Ground, CentrePlacement]] = []
    failures: list[NoRoom] = []
    further = FURTHER_ATTEMPTS if map_options.inland and not map_options.map else 0
    for attempt in range(map_options.figures.fairness.attempts + further):
        try:
            own = map_options.map
            ground = (
                club_ground(chance, map_options, own)
                if own
                else generate_ground(chance, _roomier(map_options, attempt))
            )
            settling = CentrePlacement(chance, ground, place_capitals(chance, ground))
        except NoRoom as failure:
            failures.append(failure)
            continue
        if not (excess := settling.excess()):
            return ground, settling
        found.append((excess, ground, settling))
    if not found:
        raise failures[0]
    return min(found, key=lambda each: each[0])[1:]

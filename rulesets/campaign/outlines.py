"""Where a club's spaces lie: at their pins, or over its picture."""

from collections.abc import Mapping, Sequence
from math import dist

from domain.sdk import Picture, Point, cached_in_first
from rulesets.campaign.program.blocks import Land

_MARKER = ((-6, -7), (6, -7), (9, 0), (6, 7), (-6, 7), (-9, 0))
"""At any whole scale, maps draw this outline as a place with routes."""
_ROOM, _ACROSS = 20, 120
"""In the marker's units: what each needs, and the width of a picture on which a phone can read them."""


@cached_in_first
def outlines_of(land: Land, picture: Picture | None) -> Mapping[str, tuple[Point, ...]]:
    """For the spaces that the map's own outlines will not do for. Any with no pin wait below the rest."""
    spaces = land.map.spaces if land.map else ()
    if spaces and all(it.polygon for it in spaces):
        return _stretched({it.id: it.polygon for it in spaces}, picture) if picture else {}
    if not (land.pins or picture):
        return {}
    pins = sorted(set(land.pins.values()))
    width = picture.width if picture else pins[-1][0] - pins[0][0]
    height = picture.height if picture else max(y for _, y in pins)
    wanted = max(width, 0.7 * height) / _ACROSS
    scale = max(1, round(min(wanted, _usual_gap(pins) / _ROOM)))
    step = _ROOM * scale
    columns, spots = max(4, width // step), dict(land.pins)
    for place, id in enumerate(it for it in land.spaces if it not in land.pins):
        spots[id] = place % columns * step + step // 2, height + (place // columns + 1) * step
    return {id: tuple((x + scale * a, y + scale * b) for a, b in _MARKER) for id, (x, y) in spots.items()}


def _usual_gap(pins: Sequence[Point]) -> float:
    """Nine pins in ten are this far from the next. They come sorted, so the next follows soon."""
    gaps = sorted(min(dist(pin, it) for it in pins[at + 1 : at + 100]) for at, pin in enumerate(pins[:-1]))
    return gaps[len(gaps) // 10] if gaps else float("inf")


def _stretched(outlines: Mapping[str, tuple[Point, ...]], picture: Picture) -> dict[str, tuple[Point, ...]]:
    xs, ys = zip(*(corner for outline in outlines.values() for corner in outline), strict=True)
    left, top = min(xs), min(ys)
    across, down = picture.width / (max(xs) - left or 1), picture.height / (max(ys) - top or 1)
    return {
        id: tuple((round((x - left) * across), round((y - top) * down)) for x, y in outline)
        for id, outline in outlines.items()
    }

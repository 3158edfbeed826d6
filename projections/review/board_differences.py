"""How two boards differ, in the players' words."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from domain.contract.board import Board, BoardSpace, Piece
from domain.values.seats import Names
from domain.values.wording import sentence, spaced


class BoardChange(NamedTuple):
    text: str
    spaces: tuple[str, ...]


def board_differences(names: Names, was: Board, now: Board) -> tuple[list[BoardChange], list[BoardChange]]:
    """Those of the spaces, and those of the pieces."""
    shared = Counter(space.name for space in now.spaces)
    places = {it.id: it.name if shared[it.name] == 1 else f"{it.name} ({it.id})" for it in now.spaces}
    earlier = {space.id: space for space in was.spaces}
    land = [
        BoardChange(text, (space.id,))
        for space in now.spaces
        for text in _space(names, places, earlier.get(space.id, space), space)
    ]
    return land, list(_pieces(names, places, was, now))


def _space(names: Names, places: Mapping[str, str], old: BoardSpace, new: BoardSpace) -> Iterator[str]:
    where = places[new.id]
    if new.owner != old.owner:
        instead = f", not {names[old.owner]}" if old.owner else ""
        yield f"{names[new.owner] if new.owner else 'Nobody'} holds {where}{instead}."
    if new.terrain != old.terrain:
        yield f"{where} is {spaced(new.terrain or 'bare')}, not {spaced(old.terrain or 'bare')}."
    for present, has, lacks in ((True, new, old), (False, old, new)):
        for tag in (tag for tag in has.features if tag not in lacks.features):
            yield f"{where} {_feature(names, places, tag, present=present)}."


def _feature(names: Names, places: Mapping[str, str], tag: str, *, present: bool) -> str:
    """Such as "has no mine of the Dwarfs", or "is plundered by Red"."""
    kind, _, detail = tag.partition(":")
    kind, done = spaced(kind), kind.endswith("ed")
    if detail in names:
        kind += f" {'by' if done else 'that belongs to'} {names[detail]}"
    elif detail:
        kind += f" to {places[detail]}" if detail in places else f" ({names.words(detail)})"
    if done:
        return f"is {kind}" if present else f"is not {kind}"
    return f"has {'an' if kind.startswith(tuple('aeiou')) else 'a'} {kind}" if present else f"has no {kind}"


def _pieces(names: Names, places: Mapping[str, str], was: Board, now: Board) -> Iterator[BoardChange]:
    earlier, later = ({piece.id: piece for piece in board.pieces} for board in (was, now))
    for id, piece in (earlier | later).items():
        name, old = _named(names, piece), earlier.get(id, piece)
        label = names.words(piece.label)
        described = name if label in name else f"{name} ({label})"
        if id not in later:
            yield BoardChange(f"{described} is not in play.", (piece.space,))
        elif id not in earlier:
            yield BoardChange(f"{described} is in {places[piece.space]}.", (piece.space,))
        elif piece.space != old.space:
            text = f"{name} is in {places[piece.space]}, not {places[old.space]}."
            yield BoardChange(text, (old.space, piece.space))
        if piece != old:
            yield from (BoardChange(text, (piece.space,)) for text in _make_up(names, name, old, piece))


def _named(names: Names, piece: Piece) -> str:
    """One that only the other version of the game has, the narrator has never met."""
    if not piece.name and (known := names.piece(piece.id)) != piece.id:
        return names.opening(known)
    what = names.words(piece.name or piece.kind)
    return f"{names[piece.owner]}'s {what}" if piece.owner else names.opening(what)


def _make_up(names: Names, name: str, old: Piece, new: Piece) -> Iterator[str]:
    """A label sums a piece up, so it is told only if nothing else differs."""
    said = []
    if new.owner != old.owner:
        said.append(f"{name} belongs to {names[new.owner] if new.owner else 'nobody'}.")
    if new.strength != old.strength and None not in (new.strength, old.strength):
        said.append(f"{name} has a strength of {new.strength:,}, not {old.strength:,}.")
    before, after = (Counter(_units(names, piece)) for piece in (old, new))
    for unit in (unit for unit in {**before, **after} if before[unit] != after[unit]):
        said.append(f"{name} has {after[unit]} × {unit}, not {before[unit]}.")  # noqa: RUF001
    for verb, has, lacks in (("now", new, old), ("no longer", old, new)):
        notes = (note for note in has.notes if note not in lacks.notes)
        said += (f"{name}, {verb}: {sentence(names.words(note))}" for note in notes)
    if not said and new.label != old.label:
        said.append(f"{name} is “{names.words(new.label)}”, not “{names.words(old.label)}”.")
    yield from said


def _units(names: Names, piece: Piece) -> Iterator[str]:
    for unit in piece.units:
        notes = f" ({'; '.join(unit.notes)})" if unit.notes else ""
        yield from [names.words(unit.name + notes)] * unit.count

"""Checking dice and checkpoints, which needs no rules."""

from base64 import b64decode
from collections.abc import Mapping, Sequence
from typing import TypeVar

from domain.consequences import CHECKPOINTED, CheckpointSigned, DiceRolled, GameEnded, GameRewound, TurnBegan
from domain.dice import Cup, Dice, SeededCup, SignedScheme, faces_of
from domain.event import Happening
from domain.inputs import GameCreated
from domain.refusals import parse
from domain.seats import PUBLIC
from events.records import Record
from events.signed_dice import DiceKey
from events.statements import is_signed
from projections.verify.verdict import Fault

H = TypeVar("H", bound=Happening)


class LoggedCup(Cup):
    """The proofs that a log holds. A roll that it lacks gets an empty one, and so matches no record."""

    def __init__(self, proofs: Mapping[str, bytes], secret: str | None) -> None:
        self._proofs, self._secret = proofs, secret

    def prove(self, label: str) -> bytes:
        return self._proofs.get(label, b"")

    def secret(self) -> str | None:
        return self._secret


class Proofs:
    def __init__(self, created: GameCreated) -> None:
        self._signing_key = created.signing_key
        self._labels: dict[str, int] = {}
        """With the turn of each, for as long as no rewind has voided it."""
        self._turn = 0
        self.rolls = 0
        try:
            dice = created.dice
            self._dice = DiceKey(dice) if isinstance(dice, SignedScheme) else SeededCup(dice.seed)
        except ValueError as error:
            raise Fault(1, f"In game.created, {error}.") from None

    def check(self, entry: Sequence[Record]) -> None:
        for before, record in zip([None, *entry], [*entry, None], strict=True):
            if record and record.type == GameRewound.type:
                self._turn = _read(GameRewound, record).turn
                self._labels = {label: turn for label, turn in self._labels.items() if turn < self._turn}
            if before and before.type in CHECKPOINTED:
                self._check_checkpoint(before, record)
            elif record and record.type == CheckpointSigned.type:
                raise Fault(record.seq, "No checkpoint is due here.")
            elif record and record.type == DiceRolled.type:
                self._check_roll(record.seq, _read(DiceRolled, record))
            elif record and record.type == TurnBegan.type:
                self._turn = _read(TurnBegan, record).turn
            elif record and record.type == GameEnded.type:
                self._check_revealed_key(record.seq, _read(GameEnded, record).dice_key)

    def cup(self, entry: Sequence[Record]) -> Cup:
        """Dice to decide a checked entry again with."""
        if isinstance(self._dice, SeededCup):
            return self._dice
        rolls = (record.data for record in entry if record.type == DiceRolled.type)
        secrets = (record.data.get("dice_key") for record in entry if record.type == GameEnded.type)
        return LoggedCup({roll["label"]: b64decode(roll["proof"]) for roll in rolls}, next(secrets, None))

    def _check_roll(self, seq: int, roll: DiceRolled) -> None:
        try:
            proof, dice = b64decode(roll.proof, validate=True), Dice(roll.sides, len(roll.faces))
        except ValueError:
            raise Fault(seq, f"The roll {roll.label} is malformed.") from None
        key = self._dice
        if not (
            key.proves(roll.label, proof) if isinstance(key, DiceKey) else key.prove(roll.label) == proof
        ):
            raise Fault(seq, f"The proof of the roll {roll.label} is not the game's.")
        if (faces := faces_of(proof, dice)) != roll.faces:
            raise Fault(
                seq, f"The proof of the roll {roll.label} gives {list(faces)}, not {list(roll.faces)}."
            )
        if roll.label in self._labels:
            raise Fault(seq, f"The label {roll.label} is rolled twice.")
        self._labels[roll.label] = self._turn
        self.rolls += 1

    def _check_checkpoint(self, before: Record, record: Record | None) -> None:
        if record is None or record.type != CheckpointSigned.type:
            raise Fault(before.seq + 1, f"The checkpoint after {before.type} is missing.")
        signed = _read(CheckpointSigned, record)
        said = (
            signed.statement.game,
            signed.statement.turn,
            signed.statement.head,
            record.audience,
            record.rules,
        )
        if said != (record.game, self._turn, record.prev, (PUBLIC,), ()):
            raise Fault(record.seq, "The checkpoint is not a public statement of this game, turn and head.")
        if not is_signed(self._signing_key, signed.statement, signed.signature):
            raise Fault(record.seq, "The checkpoint's signature is not the game's.")

    def _check_revealed_key(self, seq: int, secret: str | None) -> None:
        if isinstance(self._dice, DiceKey) and not self._dice.is_revealed_by(secret or ""):
            raise Fault(seq, "The published dice key is missing, malformed or not the game's.")


def _read(kind: type[H], record: Record) -> H:
    what = parse(kind, record.data)
    if isinstance(what, list):
        raise Fault(record.seq, f"In {record.type}, {what[0].pointer} is malformed: {what[0].detail}")
    return what

"""Checking dice and signed statements by the published formats, with none of the server's code."""

import hashlib
import hmac
import json
from base64 import b64decode
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric import ed25519, padding, rsa
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import load_der_public_key
from pydantic import ValidationError

from warledger.client.errors import ProofFailed
from warledger.client.shapes import Dice, FeedItem, Game, Roll


def check_roll(game: Game, roll: Mapping[str, Any]) -> None:
    """Raise `ProofFailed` unless the game's dice, or its `earlier_dice`, give a `dice.rolled` item's data."""
    _ensure_proved(_as_roll(roll), [game.dice, *game.earlier_dice])


def check_signed(game: Game, signed: Mapping[str, Any]) -> None:
    """Raise `ProofFailed` unless this game signed it: a receipt, or a `checkpoint.signed` item's data."""
    statement, signature = signed.get("statement"), signed.get("signature")
    if not (isinstance(statement, dict) and isinstance(signature, str)):
        raise ProofFailed("A signed statement has a `statement` and a `signature`.")
    kind = statement.get("kind")
    if statement.get("game") != game.id:
        raise ProofFailed(f"The {kind} is for the game {statement.get('game')}, not {game.id}.")
    try:
        key = ed25519.Ed25519PublicKey.from_public_bytes(b64decode(game.signing_key, validate=True))
        key.verify(b64decode(signature, validate=True), canonical(statement).encode())
    except (InvalidSignature, ValueError):
        raise ProofFailed(f"The {kind} is not signed by the game's key: {canonical(statement)}") from None


def canonical(value: object) -> str:
    """RFC 8785, for the JSON that a log may hold."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


class DiceWatch:
    """Checks the rolls of one reading of a feed.

    It is stricter than `check_roll`: a server cannot bring in other dice without telling everyone of a
    restore first, nor give one label two proofs.
    """

    def __init__(self, game: Game, skipped: Callable[[], Iterable[FeedItem]]) -> None:
        self._dice = [[*game.earlier_dice, game.dice][0]]
        self._skipped: Callable[[], Iterable[FeedItem]] = skipped
        """The items before this reading. They are fetched only if a roll needs a restore among them."""
        self._proofs: dict[str, str] = {}

    def check(self, item: FeedItem) -> None:
        self._note_restore(item)
        if item.type != "dice.rolled":
            return
        roll = _as_roll(item.data)
        try:
            _ensure_proved(roll, self._dice)
        except ProofFailed:
            for earlier in self._skipped():
                self._note_restore(earlier)
            self._skipped = tuple
            _ensure_proved(roll, self._dice)
        if self._proofs.setdefault(roll.label, roll.proof) != roll.proof:
            raise ProofFailed(f"The roll {roll.label} was made again with other dice.")

    def _note_restore(self, item: FeedItem) -> None:
        if item.type == "game.restored":
            try:
                dice = Dice.model_validate(item.data.get("dice"))
            except ValidationError:
                raise ProofFailed("The game was restored, and names no new dice.") from None
            if dice.scheme != self._dice[0].scheme:
                raise ProofFailed(
                    f"The game had {self._dice[0].scheme} dice, and now has {dice.scheme} ones."
                )
            self._dice.append(dice)


def _as_roll(data: Mapping[str, Any]) -> Roll:
    try:
        return Roll.model_validate(data)
    except ValidationError:
        raise ProofFailed("A roll has a `label`, `sides`, `faces` and a `proof`.") from None


def _ensure_proved(roll: Roll, candidates: Iterable[Dice]) -> None:
    try:
        proof = b64decode(roll.proof, validate=True)
        message = f"warledger-roll-1:{roll.label}".encode()
    except ValueError:
        raise ProofFailed(f"The proof of {roll.label!r} cannot be read.") from None
    if not any(_proves(dice, message, proof) for dice in candidates):
        raise ProofFailed(f"The roll {roll.label} is not proved by the game's dice.")
    digests = (hashlib.sha256(proof + index.to_bytes(4)).digest() for index in range(len(roll.faces)))
    if (faces := [1 + int.from_bytes(digest) % roll.sides for digest in digests]) != roll.faces:
        raise ProofFailed(f"The roll {roll.label} shows {roll.faces}, but its proof gives {faces}.")


def _proves(dice: Dice, message: bytes, proof: bytes) -> bool:
    if dice.scheme == "seeded" and dice.seed is not None:
        return proof == hmac.digest(dice.seed.encode(), message, "sha256")
    try:
        key = load_der_public_key(b64decode(dice.key or "", validate=True))
        if not isinstance(key, rsa.RSAPublicKey) or (key.key_size, key.public_numbers().e) != (2048, 65537):
            return False
        key.verify(proof, message, padding.PKCS1v15(), SHA256())
    except (InvalidSignature, UnsupportedAlgorithm, ValueError):
        return False
    return len(proof) == 256  # without its leading zeros, a signature would be a second proof

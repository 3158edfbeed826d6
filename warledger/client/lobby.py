"""A server, as someone with no seat yet has it."""

import ssl
from collections.abc import Mapping, Sequence
from typing import Any, Self

from warledger.client.connection import Connection, clean_token, read
from warledger.client.seat import Seat
from warledger.client.shapes import CreatedGame, Shape


class _Redeemed(Shape):
    game: str
    seat: str
    token: str


class Client:
    """One server. Its seats share its connections, and may be used from several threads.

    A failure that may pass is retried for `patience` seconds, and one try may take `timeout`.
    """

    def __init__(
        self, url: str, *, patience: float = 120, timeout: float = 60, tls: ssl.SSLContext | None = None
    ) -> None:
        self._connection = Connection(url, patience, timeout, tls)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._connection.close()

    def create_game(
        self,
        ruleset: str,
        name: str,
        seats: Sequence[Mapping[str, Any]],
        *,
        admin_token: str | None = None,
        **setup: object,
    ) -> CreatedGame:
        """Each seat is `{id, name, bot?}`. `setup` is the rest of `POST /games`, such as `umpire=True`."""
        body = {"ruleset": ruleset, "name": name, "seats": seats} | setup
        response = self._connection.send("POST", "/v1/games", clean_token(admin_token or ""), body)
        return read(CreatedGame, response.content)

    def redeem(self, invite: str) -> Seat:
        """An invite works once, so save the seat's `game_id` and `token` to come back with `seat`."""
        response = self._connection.send("POST", "/v1/invites/redeem", None, {"code": invite})
        redeemed = read(_Redeemed, response.content)
        return Seat(self._connection, redeemed.game, redeemed.token, redeemed.seat)

    def seat(self, game_id: str, token: str = "") -> Seat:
        """The seat of a saved token. With none, a spectator of an open game."""
        return Seat(self._connection, game_id, clean_token(token))

"""What the client raises."""

from collections.abc import Sequence

from warledger.client.shapes import FieldError


class ClientError(Exception):
    """Any failure in dealing with a server."""


class Problem(ClientError):
    """The server refused, and wrote nothing. `code` is stable, and `errors` name the fields and rules."""

    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        errors: Sequence[FieldError] = (),
        retry_after: int | None = None,
    ) -> None:
        super().__init__(status, code, detail, errors, retry_after)
        self.status, self.code, self.detail, self.errors = status, code, detail, list(errors)
        self.retry_after = retry_after
        """In seconds, if the server said how long to wait."""

    def __str__(self) -> str:
        causes = (f"\n  {each.pointer}: {each.detail} ({each.rule})" for each in self.errors)
        return f"{self.code}: {self.detail}{''.join(causes)}"


class Unreachable(ClientError):
    """No usable answer came. A write may or may not have been made."""


class ProofFailed(ClientError):
    """A roll, a receipt or a checkpoint is not what the game's keys prove."""


class FeedRewritten(ClientError):
    """The feed no longer holds an item that it gave, as after a restore. Read it again from the start."""

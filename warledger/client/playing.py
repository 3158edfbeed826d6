"""The part of a seat that reads the game and answers its prompts."""

import json
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing
from itertools import takewhile
from os import PathLike
from pathlib import Path
from typing import Any, Generic, Literal
from urllib.parse import quote

import httpx

from warledger.client.connection import Connection, M, as_json, read
from warledger.client.errors import Problem, ProofFailed
from warledger.client.live import Line
from warledger.client.proofs import DiceWatch, canonical, check_signed
from warledger.client.receipts import ReceiptFile
from warledger.client.shapes import (
    Accepted,
    Board,
    Check,
    Destination,
    FeedItem,
    Game,
    Json,
    Order,
    Prompt,
    PromptSummary,
    Receipt,
    Shape,
    View,
)

PAGE = 1000
_OVERTAKEN = ("game_ended", "prompt_closed", "stale_revision")


class _Page(Shape, Generic[M]):
    items: list[M]
    next: int | None


class _Me(Shape):
    seat: str


class _Suggestion(Shape):
    orders: list[Json]


class _Reach(Shape):
    spaces: list[Destination]


def segment(id: str | PromptSummary) -> str:
    if id in (".", ".."):  # in a path, these would lead to another route
        raise ValueError(f"{id!r} is not an id.")
    return quote(id.id if isinstance(id, PromptSummary) else id, safe="")


class Playing:
    def __init__(self, connection: Connection, game_id: str, token: str, id: str | None = None) -> None:
        self.game_id, self.token = game_id, token
        self._connection, self._id, self._path = connection, id, f"/v1/games/{segment(game_id)}"
        self._receipts: ReceiptFile | None = None
        self._first_seen: Game | None = None

    @property
    def id(self) -> str:
        """Such as `red` or `umpire`."""
        self._id = self._id or self._get(_Me, "/me").seat
        return self._id

    def keep_receipts(self, file: str | PathLike[str]) -> None:
        """From now on, add each receipt and each checkpoint that is read to this file."""
        self._receipts = ReceiptFile(Path(file), self.game_id)

    def request(
        self,
        method: str,
        path: str,
        body: object = None,
        *,
        params: Mapping[str, Any] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> httpx.Response:
        """Any route under this game, such as `/webhooks`, with the same retries and errors."""
        return self._connection.send(method, self._path + path, self.token, body, params, headers)

    def game(self) -> Game:
        """Where play stands, and who is awaited."""
        return self._get(Game, "")

    def view(self, *, turn: int | None = None, as_seat: str | None = None) -> View:
        """What the seat knows, in its ruleset's shape: now, or as a turn ended."""
        return self._get(View, "/view", {"turn": turn, "as": as_seat})

    def board(self, *, turn: int | None = None, as_seat: str | None = None) -> Board:
        """What the seat knows of the map, in one shape for all rulesets."""
        return self._get(Board, "/board", {"turn": turn, "as": as_seat})

    def map(self, format: Literal["svg", "png"] = "svg", *, turn: int | None = None) -> bytes:
        return self.request("GET", f"/map.{format}", params={"turn": turn}).content

    def report(self, turn: int) -> str:
        """A turn as the seat saw it, in Markdown."""
        return self.request("GET", f"/turns/{turn}/report", headers={"Accept": "text/markdown"}).text

    def log(self) -> bytes:
        """The whole log as JSON Lines: for umpire and auditor, and for all once the game has ended."""
        return self.request("GET", "/log").content

    def prompts(self) -> list[Prompt]:
        """The open ones, oldest first."""
        return list(self._list(Prompt, "/prompts"))

    def prompt(self, prompt: PromptSummary | str) -> Prompt:
        """One prompt, with its schema and choices."""
        return self._get(Prompt, f"/prompts/{segment(prompt)}")

    def check(
        self,
        prompt: PromptSummary | str,
        orders: Sequence[Order],
        *,
        choices_for: Sequence[str] | None = None,
    ) -> Check:
        """A draft's errors, sentences and cost, and the choices for a next order. It writes nothing.

        `choices_for` lists the types of order for `choices` and `unavailable`, if not all.
        """
        wanted = {} if choices_for is None else {"choices_for": choices_for}
        return self._post(Check, f"/prompts/{segment(prompt)}/check", {"orders": orders} | wanted)

    def reach(
        self, prompt: PromptSummary | str, piece: str, orders: Sequence[Order] = ()
    ) -> list[Destination]:
        """Where a piece can be sent after these orders, each with the whole draft that would do it."""
        body = {"orders": orders, "piece": piece}
        return self._post(_Reach, f"/prompts/{segment(prompt)}/reach", body).spaces

    def suggest(self, prompt: PromptSummary | str) -> list[Json]:
        """What the server's bot would order."""
        return self._get(_Suggestion, f"/prompts/{segment(prompt)}/suggestion").orders

    def submit(
        self,
        prompt: PromptSummary | str,
        orders: Sequence[Order],
        *,
        ready: bool = True,
        revision: int | None = None,
    ) -> Receipt:
        """Replace the seat's orders. A `revision` guards against an answer from another device."""
        return self.send_orders(prompt, orders, ready=ready, revision=revision).receipt

    def send_orders(
        self,
        prompt: PromptSummary | str,
        orders: Sequence[Order],
        *,
        ready: bool = True,
        revision: int | None = None,
        keep_errors: bool = False,
    ) -> Accepted:
        """As `submit`, with the whole reply. `keep_errors` saves faulty orders as an unsealed draft."""
        keys, id = self._keys, prompt.id if isinstance(prompt, PromptSummary) else prompt
        body = json.loads(as_json({"orders": orders, "ready": ready}))
        meant = body | {"seat": self.id, "prompt": id}
        body |= {"keep_errors": True} if keep_errors else {}
        guard = {} if revision is None else {"If-Match": str(revision)}
        response = self.request("PUT", f"/prompts/{segment(id)}/orders", body, headers=guard)
        accepted, signed = read(Accepted, response.content), response.json()["receipt"]
        check_signed(keys, signed)
        self._keep(signed)  # even if it is false, since it is then the evidence
        if keep_errors and accepted.errors:
            meant["ready"] = False
        if false := [
            name for name in meant if canonical(signed["statement"][name]) != canonical(meant[name])
        ]:
            raise ProofFailed(f"The receipt for {id} differs from what was sent, in `{false[0]}`.")
        return accepted

    def feed(self, after: int = 0) -> list[FeedItem]:
        """What the seat was told after a cursor, with every roll and checkpoint checked."""
        watch = self._watch(after)
        return [self._checked(item, watch) for item in self._list(FeedItem, "/feed", after)]

    def follow(
        self, after: int = 0, *, answer: Callable[[Prompt], Sequence[Order]] | None = None
    ) -> Generator[FeedItem]:
        """The checked feed, live until the game ends, with no gap or repeat if the connection drops.

        `answer` is called for each prompt that play waits for, and its orders are submitted.
        """
        line, watch = Line(self._connection, f"{self._path}/ws", self.token, after), self._watch(after)
        held_up = False
        with closing(line.news()) as all_news:
            for news in all_news:
                if isinstance(news, FeedItem):
                    kind, asked = news.type, held_up and news.type == "game.resumed"
                    yield self._checked(news, watch)
                else:
                    kind, asked = "", isinstance(news, list) and any(prompt.awaited for prompt in news)
                if (news == "caught up" or kind == "game.ended") and self.game().status == "ended":
                    break
                if answer and asked:
                    held_up = self._answer_next(answer) == "paused"
        yield from (self._checked(item, watch) for item in line.backlog())

    def _answer_next(self, answer: Callable[[Prompt], Sequence[Order]]) -> Literal["done", "paused"]:
        """A frame may be stale, so the prompts are read afresh. Each answer brings another frame."""
        if prompt := next((each for each in self.prompts() if each.awaited), None):
            try:
                self.submit(prompt, answer(prompt), revision=prompt.revision)
            except Problem as problem:
                if problem.code == "game_paused":
                    return "paused"
                if problem.code not in _OVERTAKEN:
                    raise
        return "done"

    @property
    def _keys(self) -> Game:
        """The game as it was first seen, so that a server cannot change its keys unnoticed."""
        self._first_seen = self._first_seen or self.game()
        return self._first_seen

    def _watch(self, after: int) -> DiceWatch:
        def skipped() -> Iterator[FeedItem]:
            return takewhile(lambda item: item.cursor <= after, self._list(FeedItem, "/feed"))

        return DiceWatch(self._keys, skipped)

    def _checked(self, item: FeedItem, watch: DiceWatch) -> FeedItem:
        watch.check(item)
        if item.type == "checkpoint.signed":
            check_signed(self._keys, item.data)
            self._keep(item.data)
        return item

    def _keep(self, signed: Json) -> None:
        if self._receipts:
            self._receipts.keep(signed)

    def _get(self, shape: type[M], path: str, params: Mapping[str, Any] | None = None) -> M:
        return read(shape, self.request("GET", path, params=params).content)

    def _post(self, shape: type[M], path: str, body: object) -> M:
        return read(shape, self.request("POST", path, body).content)

    def _list(self, shape: type[M], path: str, after: int | None = 0) -> Iterator[M]:
        while after is not None:
            page = self._get(_Page[shape], path, {"after": after, "limit": PAGE})  # type: ignore[valid-type]
            yield from page.items
            after = page.next if len(page.items) == PAGE else None

"""`warledger replay`."""

from pathlib import Path
from typing import Annotated

from typer import Option, echo

from domain.refusals import Refusal
from domain.seats import PUBLIC, UMPIRE, listed
from events.files import Unreadable, read_log
from projections.chronicle import Chronicle
from projections.report import render, turn_report
from projections.verify import verify
from projections.views import seat_view
from warledger.cli.exits import FAULT, stop
from warledger.cli.verify import AsJson, LogFile
from warledger.installed import installed_rulesets


def replay(
    log: LogFile,
    turn: Annotated[int, Option(help="The turn; 0 is the setup.")],
    seat: Annotated[
        str, Option("--as", metavar="SEAT", help="Whose eyes; the umpire's see the truth.")
    ] = UMPIRE,
    as_json: AsJson = False,
) -> None:
    """Tell a turn step by step, with its rules and dice. With --json, print the view as that turn ended."""
    chronicle = open_log(log)
    seats = dict.fromkeys((*chronicle.game.seats, UMPIRE, PUBLIC))
    if seat not in seats:
        stop(f"The game has no seat {seat}. It has: {', '.join(seats)}.")
    try:
        if as_json:
            echo(seat_view(chronicle, seat, turn).model_dump_json())
        else:
            echo(render(turn_report(chronicle, seat, turn), "txt"), nl=False)
    except Refusal as refusal:
        stop(str(refusal))


def open_log(log: Path) -> Chronicle:
    """A log that the verifier finds no fault in, with a warning for any turn that it could not check."""
    try:
        records = list(read_log(log))
    except Unreadable as error:
        stop(f"Unreadable: {error}")
    verdict = verify(records, installed_rulesets())
    if verdict.fault:
        stop(f"FAULT at seq {verdict.fault.seq}: {verdict.fault.detail}", FAULT)
    if turns := verdict.other_version_turns:
        echo(
            f"Unchecked, since another rules version decided them: turns {listed(map(str, turns))}.", err=True
        )
    return Chronicle.of(records, installed_rulesets())

"""What people did to a game, beyond playing it, and what an auditor would ask about."""

from domain.values.model import Model
from domain.values.seats import AUDITOR, Seat, sees_all
from projections.log_index import LogIndex
from projections.rendering import templates
from projections.review.audit.flags import Flag, flags
from projections.review.audit.rulings import AuditedRuling, audited_rulings
from projections.review.disputes import Dispute, Proposal, disputes, proposals


class Audit(Model):
    game: str
    name: str
    ruleset: str
    seats: tuple[Seat, ...]
    shown_names: dict[str, str]
    """By seat, what sentences call each player."""
    status: str
    turn: int
    complete: bool
    """False if it holds only what one seat may know. Once the game has ended, everyone's is complete."""
    flags: list[Flag]
    rulings: list[AuditedRuling]
    disputes: list[Dispute]
    proposals: list[Proposal]


def audit(log_index: LogIndex, seat: str, now: str | None = None) -> Audit:
    """Cursors are the seat's own, or in a complete audit the log's seqs. `now` dates a pause that goes on."""
    game = log_index.game
    seat = AUDITOR if game.status == "ended" or sees_all(seat) else seat
    rulings, raised = audited_rulings(log_index, seat), disputes(log_index, seat)
    return Audit(
        game=log_index.id,
        name=game.ledger.name,
        ruleset=log_index.created.ruleset,
        seats=game.ledger.seats,
        shown_names=game.names,
        status=game.status,
        turn=game.play.turn,
        complete=seat == AUDITOR,
        flags=flags(log_index, seat, raised, now),
        rulings=rulings,
        disputes=raised,
        proposals=proposals(log_index, seat),
    )


def audit_page(report: Audit) -> str:
    """One HTML page that needs nothing else."""
    return templates.get_template("audit.html").render(audit=report, names=report.shown_names)

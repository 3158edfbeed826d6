"""An auditor's books: what the logged causes add up to, held against the state at the end of every turn."""

from collections import Counter, defaultdict


def audit(played):
    game = played.game
    purses = {seat: Counter(cash=game.ledger.options.starting_cash) for seat in game.players}
    pieces = defaultdict(dict)
    for record in played.records():
        data = record.data
        if record.type == "purse.changed":
            purses[data["seat"]].update(data["change"])
            assert min(purses[data["seat"]].values()) >= 0, f"a debt at seq {record.seq}"
        elif record.type == "forces.raised":
            for force in data["forces"]:
                for piece in filter(None, [force["general"], *force["groups"], *force["baggage"]]):
                    assert piece["id"] not in pieces[data["seat"]]
                    pieces[data["seat"]][piece["id"]] = piece.get("steps")
        elif record.type == "steps.changed":
            _change_steps(pieces[data["seat"]], data["changes"])
        elif record.type == "pieces.removed":
            for id in data["pieces"]:
                del pieces[data["seat"]][id]
        elif record.type == "checkpoint.signed":
            _balance(game.past[data["statement"]["turn"]].state, purses, pieces)


def _change_steps(pieces, changes):
    for id, change in changes.items():
        pieces[id] += change
        assert pieces[id] >= 0, f"{id} lost more steps than it had"
        if not pieces[id]:
            del pieces[id]


def _balance(state, purses, pieces):
    for seat, player in state.players.items():
        assert +Counter(dict(player.purse)) == +purses[seat]
        held = [
            (piece.id, getattr(piece, "steps", None)) for f in player.forces.values() for piece in f.pieces()
        ]
        assert sorted(held) == sorted(pieces[seat].items())
        assert player.postings == {piece.id: f.id for f in player.forces.values() for piece in f.pieces()}
    troops = defaultdict(set)
    for force in state.forces():
        assert all(group.steps <= state.profile(group).strength for group in force.groups)
        assert len(force.groups) <= (state.options.muster.army_size if force.general else 1)
        assert not state.world.is_water(force.at)
        if state.is_troops(force) and not force.at_sea:
            troops[force.at].add(force.owner)
    assert {hex: set(seats) for hex, seats in state.arrivals.items()} == troops

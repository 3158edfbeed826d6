"""Books kept from the log alone, and the invariants that the rules promise, to hold a game against."""

from collections import Counter, defaultdict

from rulesets.non_managed.troops import misfit


class Books:
    def __init__(self, players):
        self.tokens = {seat: Counter(troop=10, supply=5, build=3) for seat in players}  # NM-05
        self.models = {seat: set() for seat in players}
        self.stores = {seat: Counter() for seat in players}
        self.places = defaultdict(set)

    def enter(self, record):
        data, seat = record.data, record.data.get("player")
        match record.type:
            case "purchase.made":
                assert data["tokens"] * 50 - 50 < data["points"] <= data["tokens"] * 50  # NM-14
                self.tokens[seat]["troop"] -= data["tokens"]
                self.models[seat] |= {model["id"] for model in data["models"]}
                self.stores[seat].update(data["equipment"])
            case "model.equipped":
                self.stores[seat][data["item"]] -= 1
            case "models.killed" | "troops.trapped":
                assert set(data["models"]) <= self.models[seat]
                self.models[seat] -= set(data["models"])
            case "player.removed":
                self.tokens[seat], self.models[seat], self.stores[seat] = Counter(), set(), Counter()
            case "troops.appeared" | "troops.left":
                self.places[seat] ^= {(data["territory"], data["aloft"])}
            case _:
                self._enter_tokens(record.type, seat, data)

    def _enter_tokens(self, type, seat, data):
        match type:
            case "tokens.spent":
                self.tokens[seat][data["token"]] -= data["amount"]
            case "territory.plundered":
                self.tokens[seat][data["token"]] += data["amount"]
            case "tribute.collected":
                self.tokens[seat].update(data["tokens"])
            case "challenge.won":
                self.tokens[data["winner"]]["troop"] += data["prize"]

    def balance(self, state):
        for seat, player in state.players.items():
            assert Counter(player.tokens) == self.tokens[seat]
            assert min(player.tokens.values()) >= 0
            assert sorted(model.id for model in (*player.fielded, *player.reserve)) == sorted(
                self.models[seat]
            )
            assert Counter(player.stores) == self.stores[seat]
            assert {(troop.at, troop.aloft) for troop in player.troops.values()} == self.places[seat]


def audit(playthrough):
    """Every turn ends with the books balanced, troops well formed, and no battle left unfought."""
    books, ends = Books(playthrough.game.players), iter(playthrough.game.past)
    for record in playthrough.records():
        books.enter(record)
        if record.type in ("turn.ended", "game.ended"):
            state = next(ends).state
            books.balance(state)
            assert all(troop.models and not misfit(state.roster, troop.models) for troop in state.troops)
            assert record.type == "game.ended" or not any(map(state.engaged, state.troops))
            assert all(land.flag not in land.plunderers for land in state.territories.values())  # NM-28

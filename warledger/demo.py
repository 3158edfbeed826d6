"""The campaign that `serve --demo` creates."""

from api.admission import CreatedGame, NewGame, NewSeat, create_game
from api.hall import Hall
from api.idempotency import Repeatable
from warledger.simulation import coloured_seats


async def create_demo(hall: Hall) -> CreatedGame:
    seats = [NewSeat(id=seat.id, name=seat.name) for seat in coloured_seats(3)]
    demo = NewGame(ruleset="non-managed", name="Demo campaign", seats=seats)
    return await create_game(hall, demo, Repeatable("admin", None, None))


def introduction(demo: CreatedGame, url: str) -> str:
    invites = "\n".join(f"  {seat:<10} {code}" for seat, code in demo.invites.items())
    return f"""
A demo campaign has begun: game {demo.id}, Non-Managed, with hidden territories. Each invite works once:

{invites}

To take the red seat:

  curl {url}/v1/invites/redeem -H 'Content-Type: application/json' -d '{{"code": "{demo.invites["red"]}"}}'
"""

"""`warledger serve`."""

from typing import Annotated

from typer import Option

from warledger.cli.exits import FAULT, stop


def serve(
    host: Annotated[str | None, Option(help="The address to listen on.  [default: 127.0.0.1]")] = None,
    port: Annotated[int | None, Option(help="The port; 0 takes a free one.  [default: 8000]")] = None,
    database: Annotated[
        str | None,
        Option(metavar="URL", help="sqlite:///file or postgresql://...  [default: sqlite:///warledger.db]"),
    ] = None,
    workers: Annotated[
        int | None, Option(help="Processes; more than one needs PostgreSQL.  [default: 1]")
    ] = None,
    demo: Annotated[bool, Option("--demo", help="Create demo campaigns, and print their invites.")] = False,
    open: Annotated[bool, Option("--open", help="Let anyone create games, within rate limits.")] = False,
) -> None:
    """Migrate the database, then serve the API. Each setting is also read from WARLEDGER_<NAME>."""
    from warledger import server  # here, so that the offline commands never load it

    flags = {"host": host, "port": port, "database_url": database, "workers": workers, "open": open or None}
    try:
        server.run({name: value for name, value in flags.items() if value is not None}, demo=demo)
    except server.CannotServe as cause:
        stop(str(cause), FAULT)

"""Writing a backup so that its file is whole, private and on disk, or else left as it was."""

import os
from contextlib import aclosing
from pathlib import Path
from tempfile import mkstemp
from typing import IO

from events.backups import is_backup, write_backup
from events.store.database import Database
from events.store.snapshot import everything


async def back_up_to(stream: IO[bytes], database: Database, now: str) -> int:
    """Returns the number of games."""
    async with aclosing(everything(database)) as contents:
        games = await write_backup(contents, stream, now)
    stream.flush()
    return games


async def back_up(file: Path, database: Database, now: str) -> int:
    """It replaces an earlier backup, and nothing else: a slip must not cost the database itself."""
    if file.exists() and not (file.is_file() and (file.stat().st_size == 0 or is_backup(file))):
        raise FileExistsError("it exists, and is not a backup")
    file = Path(os.path.realpath(file))
    handle, partial = mkstemp(prefix=".warledger-", suffix=".partial", dir=file.parent)  # with mode 0600
    try:
        with os.fdopen(handle, "wb") as stream:
            games = await back_up_to(stream, database, now)
            os.fsync(handle)
        Path(partial).replace(file)
    finally:
        Path(partial).unlink(missing_ok=True)
    _sync(file.parent)
    return games


def _sync(folder: Path) -> None:
    """Or a power cut could undo the renaming."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)

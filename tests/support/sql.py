"""Reaching into a database behind the server's back, as its operator could."""

import asyncio
import sqlite3
from contextlib import closing

import asyncpg

TABLES = ("events", "game_keys", "invites", "tokens", "replies", "letters", "hooks", "alarms")
DatabaseError = (sqlite3.DatabaseError, asyncpg.PostgresError)


def sql(url, statement):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"), isolation_level=None)) as connection:
            return connection.execute(statement).fetchall()

    async def fetch():
        connection = await asyncpg.connect(url)
        try:
            return [tuple(row) for row in await connection.fetch(statement)]
        finally:
            await connection.close()

    return asyncio.run(fetch())


def dump(url):
    return {table: sql(url, f"SELECT * FROM {table} ORDER BY 1, 2") for table in TABLES}

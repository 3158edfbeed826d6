"""The faults. Each returns once it has been felt and is over."""

import asyncio
from contextlib import asynccontextmanager, suppress

import asyncpg

from tests.faults.flaws import SEND_SECONDS
from tests.faults.network import PATIENCE, until

# The servers find this `pg_notify` before PostgreSQL's own. Commits are lazy unless a server insists.
SWITCHES = """
CREATE TABLE switches (name text PRIMARY KEY);
CREATE SEQUENCE refusals;
CREATE FUNCTION public.pg_notify(channel text, payload text) RETURNS void LANGUAGE plpgsql AS $$ BEGIN
    IF NOT EXISTS (SELECT FROM switches WHERE name = 'notices') THEN
        PERFORM pg_catalog.pg_notify(channel, payload);
    END IF;
END $$;
CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF EXISTS (SELECT FROM switches WHERE name = TG_NAME) THEN
        PERFORM nextval('refusals');
        RAISE disk_full USING MESSAGE = 'could not extend file: No space left on device';
    END IF;
    RETURN NEW;
END $$;
DO $$ BEGIN
    EXECUTE format('ALTER DATABASE %I SET search_path = public, pg_catalog', current_database());
    EXECUTE format('ALTER DATABASE %I SET synchronous_commit = off', current_database());
END $$;
"""
TRIGGERS = """
CREATE TRIGGER full_at_record BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION refuse();
CREATE TRIGGER full_at_key BEFORE INSERT ON replies FOR EACH ROW EXECUTE FUNCTION refuse();
CREATE CONSTRAINT TRIGGER full_at_commit AFTER INSERT ON replies INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION refuse();
"""
_CUT_LISTENERS = """SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
    WHERE datname = current_database() AND query ~ '^(LISTEN|SELECT pg_notify)'"""


async def execute(database, script):
    connection = await asyncpg.connect(database)
    try:
        await connection.execute(script)
    finally:
        await connection.close()


async def _ask(run, query):
    """Another fault may have the database down."""
    async with asyncio.timeout(PATIENCE):
        while True:
            with suppress(OSError, asyncpg.PostgresError, asyncpg.InterfaceError):
                connection = await asyncpg.connect(
                    run.fleet.database, server_settings={"synchronous_commit": "on"}
                )
                try:
                    return await connection.fetchval(query)
                finally:
                    connection.terminate()
            await asyncio.sleep(0.1)


@asynccontextmanager
async def _switched(run, name):
    await _ask(run, f"INSERT INTO switches VALUES ('{name}') ON CONFLICT DO NOTHING")
    try:
        yield
    finally:
        await _ask(run, f"DELETE FROM switches WHERE name = '{name}'")


@asynccontextmanager
async def _a_table(run, chance):
    def free():
        return [table for table in run.tables if table.open and not table.in_use.locked()]

    await until(free, "a game in play")
    async with (table := chance.choice(free())).in_use:
        yield table


async def kill_a_server(run, chance):
    """One that is taking orders, or now and then all three."""
    url, all_three = await run.network.next_orders(), chance.random() < 0.1
    await asyncio.sleep(chance.uniform(0, 0.02))
    down = [server for server in run.fleet.servers if all_three or server.url == url]
    for server in down:
        server.kill()
    while down:  # one that starts while the database is down gives up
        for server in down:
            server.launch()
        down = [server for server in down if not await asyncio.to_thread(server.came_up)]


async def restart_postgresql(run, chance):
    """With no checkpoint, so that it recovers as from a crash."""
    await asyncio.to_thread(run.cluster.stop)
    try:
        await asyncio.sleep(chance.uniform(0, 2))
    finally:
        await asyncio.to_thread(run.cluster.start)


async def drop_notices(run, chance):
    async with _switched(run, "notices"), _a_table(run, chance) as table:
        if chance.random() < 0.5:
            await _ask(run, _CUT_LISTENERS)
        await table.announce("No server hears of this.")
        await table.all_hear()


async def lose_replies(run, chance):
    run.network.replies_to_lose = chance.randint(8, 16)
    await until(lambda: not run.network.replies_to_lose, "writes whose replies to lose")


async def stall_subscribers(run, chance):
    """While more is said than their buffers hold. The server waits, or after a time hangs up."""
    async with _a_table(run, chance) as table:
        stalled = [each.line.transport for each in table.subscribers if each.line]
        for transport in stalled:
            transport.pause_reading()
        for _ in range(8):
            await table.announce("\N{CROSSED SWORDS}" * 4000)
        await asyncio.sleep(chance.choice([0, 1.5 * SEND_SECONDS]))
        for transport in stalled:
            transport.resume_reading()
        await table.all_hear()


async def fill_the_database(run, chance):
    """It raises PostgreSQL's own error for a full disk: early in a transaction, late, or at its commit."""
    count = "SELECT last_value FROM refusals"
    async with _switched(run, chance.choice(["full_at_record", "full_at_key", "full_at_commit"])):
        enough = await _ask(run, count) + chance.randint(5, 20)
        async with asyncio.timeout(PATIENCE):
            while await _ask(run, count) < enough:
                await asyncio.sleep(0.2)


FAULTS = kill_a_server, restart_postgresql, drop_notices, lose_replies, stall_subscribers, fill_the_database

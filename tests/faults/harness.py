"""Playing games through three servers while faults strike, two at a time."""

import asyncio
import sys
from collections import Counter, defaultdict
from contextlib import ExitStack, contextmanager
from random import Random

from tests.faults.mishaps import FAULTS, SWITCHES, TRIGGERS, execute
from tests.faults.network import PATIENCE, Network, until
from tests.faults.reckoning import broken_promises, lost_orders, stored_log, tally
from tests.faults.tables import Table
from tests.support.fleet import Fleet
from tests.support.postgres import Cluster
from tests.support.process import rulesets
from tests.support.sql import sql

TABLES = 5


@contextmanager
def rigged(binaries, folder, names):
    """A PostgreSQL of our own, and three servers on it that have Raid and the rulesets named."""
    with ExitStack() as stack:
        cluster = Cluster(binaries)
        cluster.start()
        stack.callback(cluster.remove)
        asyncio.run(execute(database := cluster.new_database(), SWITCHES))
        fleet = stack.enter_context(
            Fleet(folder, database, names, module="tests.faults.flaws", poll_seconds=0.5)
        )
        asyncio.run(execute(database, TRIGGERS))
        yield cluster, fleet


class Run:
    """The seed fixes the faults and their order. What each interrupts depends on the machine's timing."""

    def __init__(self, cluster, fleet, seed):
        self.cluster, self.fleet, self.seed = cluster, fleet, seed
        self.tables, self.complaints = [], []
        self.struck, self.figures = Counter(), Counter()

    def suffer(self, count, kinds=FAULTS):
        """Returns the broken promises."""
        chance, games = Random(self.seed), "SELECT count(*) FROM game_keys"
        rounds = (chance.sample(kinds, len(kinds)) for _ in range(count))
        schedule = [fault for each in rounds for fault in each][:count]
        ((before,),) = sql(self.fleet.database, games)
        asyncio.run(self._play(schedule))
        if not self.complaints and sql(self.fleet.database, games) != [(before + len(self.tables),)]:
            self.complaints.append("A game was created twice.")
        self._reckon()
        return self.complaints

    async def _play(self, schedule):
        self.network, closing_time = Network(self.fleet, Random(self.seed)), asyncio.Event()
        faults, busy = enumerate(schedule), defaultdict(asyncio.Lock)
        async with self.network.http:
            hosts = [asyncio.create_task(self._host(closing_time)) for _ in range(TABLES)]
            await asyncio.gather(*(self._strike(faults, busy) for _ in range(2)))
            closing_time.set()
            await asyncio.to_thread(self._look_for_losses)
            _, late = await asyncio.wait(hosts, timeout=0 if self.complaints else PATIENCE)
            for host in late:
                host.cancel()
            await asyncio.wait(hosts)
        if late and not self.complaints:
            self.complaints.append("A game did not finish.")
        self.figures.update(self.network.seen)

    async def _host(self, closing_time):
        while not closing_time.is_set():
            self.tables.append(table := Table(self.network, Random(f"{self.seed}/game/{len(self.tables)}")))
            try:
                await table.play(closing_time)
            except* Exception as errors:
                self.complaints += [f"Game {table.id}: {error!r}" for error in errors.exceptions]
                table.open = False

    async def _strike(self, faults, busy):
        for number, fault in faults:
            try:
                async with busy[fault]:
                    await self._progress()
                    await fault(self, Random(f"{self.seed}/fault/{number}"))
            except Exception as error:
                self.complaints.append(f"Fault {number}, {fault.__name__}: {error!r}")
            self.struck[fault.__name__.replace("_", " ")] += 1
            sys.stderr.write(f"{self.struck.total()} {fault.__name__}\n")
            if self.complaints:
                return

    async def _progress(self):
        """So that a fault strikes play, and not the wreck of the one before."""

        def acknowledged():
            return sum(len(table.receipts) for table in self.tables)

        enough = acknowledged() + 5
        await until(lambda: self.complaints or acknowledged() >= enough, "play to go on")

    def _look_for_losses(self):
        """Games that have lost an order may never finish, so they are not waited for."""
        for table in [table for table in self.tables if not table.finished]:
            kept = table.receipts[:]  # play goes on while the log is read
            self.complaints += lost_orders(kept, stored_log(self.fleet.database, table))

    def _reckon(self):
        for table in self.tables:
            log = stored_log(self.fleet.database, table)
            found = [*lost_orders(table.receipts, log)]
            if table.finished:
                found += broken_promises(table, log, rulesets(*self.fleet.rulesets))
            self.complaints += [f"Game {table.id}: {each}" for each in found]
            self.figures.update(tally(table, log))
        for server in self.fleet.servers:
            if server.process.poll() is not None:
                self.complaints.append(f"A server stopped by itself: see {server.log}.")
            lines = server.log.read_text().splitlines()
            failures = [line for line in lines if '"level":"error"' in line and '"traceback"' in line]
            self.complaints += [f"A server logged {line}" for line in failures[:5]]

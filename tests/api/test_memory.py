"""What the cache's setting rests on: weighing a game, and freeing what a dropped one leaves."""

import gc
import subprocess
import sys
import tracemalloc
from itertools import product
from weakref import ref

import pytest

from api.support.garbage import LEAST_ALLOWANCE, Collector
from api.support.weighing import weight_of
from domain.sdk import cached_in_first, hex_map
from rulesets.campaign.outlines import outlines_of
from rulesets.campaign.program.walking import secrets_changed
from rulesets.campaign.reading.file import read_file
from rulesets.campaign.telling.file_index import index_of
from rulesets.mortal_realm.state.world import World
from tests.rulesets.campaign.played import small

MIB = 2**20


def test_a_weight_is_what_was_allocated_with_each_shared_part_once():
    tracemalloc.start()
    try:
        shared = [{"id": f"hex-{number}", "at": (number + 0.5,)} for number in range(5000)]
        whole = [shared, *(row for row in shared), bytes(MIB)]
        allocated, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert weight_of(whole) == pytest.approx(allocated, rel=0.1)


def test_what_is_reached_only_through_something_left_out_weighs_nothing():
    rules = [bytes(MIB)]
    assert weight_of([rules], rules) < 1000 < MIB < weight_of([rules])


def test_what_is_worked_out_for_a_world_counts_towards_its_weight():
    survey, world = cached_in_first(lambda _, size: bytes(size)), World()
    assert survey(world, MIB) is survey(world, MIB)
    assert weight_of(world.but(grid=())) < MIB < weight_of(world)


class Ring:
    def __init__(self):
        self.itself = self


@pytest.mark.parametrize(("in_use", "is_freed"), [(0, True), (4 * LEAST_ALLOWANCE, False)])
def test_the_collector_runs_only_for_growth_that_the_games_do_not_explain(in_use, is_freed):
    gc.collect()
    gc.disable()
    try:
        collector, ring = Collector(0), ref(Ring())
        collector.run_if_due(0)
        assert ring() is not None
        grown = [object() for _ in range(LEAST_ALLOWANCE // 50)]
        collector.run_if_due(in_use)
        assert (ring() is None) == is_freed
        del grown
    finally:
        gc.enable()


@pytest.mark.slow
def test_a_server_loads_no_spreadsheet_library_until_a_file_comes():
    probe = "import sys, warledger.cli, warledger.server; print({'openpyxl', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"


def test_a_large_campaign_file_is_shared_while_a_game_holds_it_and_then_let_go():
    def program(number):
        cells = product(range(65), repeat=2)  # so two fit in `SIZE_KEPT`, and three do not
        return read_file(small(map=None), hex_map({(x, y): f"{number}-{x}-{y}" for x, y in cells}))

    held, dropped = program(1), program(2)
    assert index_of(dropped) is index_of(dropped)
    outlines_of(dropped.land, None), secrets_changed(dropped, ())
    dropped = ref(dropped)
    program(3), program(4)
    gc.collect()
    assert dropped() is None
    assert program(1) is held

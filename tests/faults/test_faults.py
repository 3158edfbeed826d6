"""One round of every fault, and the harness against servers that are broken on purpose."""

import os

import pytest

from tests.faults.flaws import FLAW
from tests.faults.harness import Run, rigged
from tests.faults.mishaps import FAULTS, fill_the_database, lose_replies

COUNT = int(os.environ.get("WARLEDGER_TEST_FAULTS", len(FAULTS)))


@pytest.fixture(scope="module")
def rig(postgres, tmp_path_factory):
    with rigged(postgres.binaries, tmp_path_factory.mktemp("faults"), ["non-managed"]) as both:
        yield both


def test_no_promise_is_broken_under_faults(rig):
    run = Run(*rig, seed="ci")
    assert run.suffer(COUNT) == []
    assert (run.struck.total(), len(run.struck)) == (COUNT, min(COUNT, len(FAULTS)))


@pytest.mark.parametrize(
    ("flaw", "fault", "complaint"),
    [
        ("repeats frames", lose_replies, "A gap or a repeat"),
        ("forgets keys", lose_replies, "applied twice"),
        ("answers early", fill_the_database, "acknowledged orders are lost"),
    ],
)
def test_the_harness_catches_a_broken_server(rig, flaw, fault, complaint):
    cluster, fleet = rig
    (fleet.folder / FLAW).write_text(flaw)
    try:
        # Whether a fault meets an order, and not some other write, is a matter of timing.
        runs = (Run(cluster, fleet, f"{flaw}/{attempt}").suffer(1, [fault]) for attempt in range(5))
        assert any(complaint in each for complaints in runs for each in complaints)
    finally:
        (fleet.folder / FLAW).unlink()

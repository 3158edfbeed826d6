import os

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

from tests.support.postgres import Cluster, find_binaries  # noqa: E402
from tests.support.server import Server  # noqa: E402
from warledger.tuning import collect_rarely  # noqa: E402

collect_rarely()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

for name in [name for name in os.environ if name.startswith("WARLEDGER_") and "_TEST_" not in name]:
    del os.environ[name]  # a developer's own settings must not point a test at their database


def unavailable(what):
    """Skip for want of a program, except in CI, where that would hide a whole suite."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


@pytest.fixture(scope="session")
def postgres():
    cluster = Cluster(find_binaries() or unavailable("PostgreSQL (initdb)"))
    cluster.start()
    yield cluster
    cluster.remove()


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    if request.param == "sqlite":
        return lambda: f"sqlite:///{tmp_path_factory.mktemp('sqlite') / 'warledger.db'}"
    return request.getfixturevalue("postgres").new_database


@pytest.fixture
def database(new_database):
    """The URL of an empty database, of each kind in turn."""
    return new_database()


@pytest.fixture(scope="session")
def server(new_database):
    """One server for the tests that only play their own games on it, and leave its clock alone."""
    with Server(new_database()) as running:
        yield running


@pytest.fixture
def game(server):
    """A practice game of Raid, just begun: red.1 and blue.1 are sealed, red.2 and blue.2 standing."""
    return server.create(seed="test", umpire=True)

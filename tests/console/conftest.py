import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.conftest import unavailable
from tests.support.browsers import PHONE, Visitor
from tests.support.server import Server

expect.set_options(timeout=10_000)


@pytest.fixture(scope="package")
def chromium():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    path = found or unavailable("Chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--no-proxy-server"])
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def club(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('console') / 'warledger.db'}") as running:
        yield running


@pytest.fixture
def visit(chromium):
    """Opens a URL in a browser of its own. Any script error or breach of the policy fails the test."""
    visitors = []

    def open_at(url, device=PHONE):
        visitors.append(visitor := Visitor(chromium.new_context(**device, reduced_motion="reduce")))
        visitor.page.goto(url)
        return visitor

    yield open_at
    for visitor in visitors:
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []

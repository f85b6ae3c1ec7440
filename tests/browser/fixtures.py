"""The `site` fixture: a real server and Chromium. It fails a test in which any page reported an error."""

import os
import shutil
from contextlib import contextmanager

import pytest

from tests.browser.site import Site
from tests.server.harness import NO_RATE_LIMITS, Server

_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


@contextmanager
def launched():
    playwright = pytest.importorskip("playwright.sync_api")
    # The headless shell opens a page at a fraction of the full browser's cost.
    names = (os.environ.get("CHROMIUM", "chromium-headless-shell"), "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        pytest.skip("needs Chromium on the PATH, or named by $CHROMIUM")
    with playwright.sync_playwright() as driver:
        playwright.expect.set_options(timeout=30_000)
        browser = driver.chromium.launch(executable_path=program, args=_QUIET)
        yield browser
        browser.close()


# For a module, not the session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="module")
def chromium():
    with launched() as browser:
        yield browser


@pytest.fixture(scope="module")
def site_server(chromium, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site") / "tables.db", *NO_RATE_LIMITS) as server:
        yield server


@pytest.fixture
def site(chromium, site_server):
    with Site(chromium, site_server.url) as site:
        yield site

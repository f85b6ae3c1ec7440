import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

import houserule
from tests.browser.fixtures import chromium, site, site_server  # noqa: F401

settings.register_profile("houserule", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("houserule")

IN_CI = os.environ.get("CI", "").lower() in ("1", "true")


def pytest_configure():
    gc.set_threshold(50_000)  # at the usual 700, the collector takes up to a fifth of the time


def pytest_collection_finish():
    gc.freeze()


def pytest_report_header():
    return f"houserule runs {'compiled' if houserule.COMPILED else 'interpreted'}"


def _fail_skips_in_ci(report):
    """A test that a user may skip for want of a program or an extra must really run in CI."""
    if (
        IN_CI
        and report.skipped
        and not hasattr(report, "wasxfail")
        and "may_skip" not in getattr(report, "keywords", ())
    ):
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI: {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_skips_in_ci((yield))


@pytest.fixture
def registered():
    """Registers games and modules for one test."""
    items = []

    def register(item):
        if isinstance(item, Path):
            item = houserule.load_rule_file(item)
        else:
            houserule.register(item)
        items.append(item)
        return item

    yield register
    for item in reversed(items):
        houserule.unregister(item)

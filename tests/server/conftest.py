from itertools import count

import pytest

from tests.server import mocks
from tests.server.harness import NO_RATE_LIMITS, PARLOUR, TROUBLE, Server

_databases = count()


@pytest.fixture(scope="session")
def mailbox():
    with mocks.serving(mocks.Mailbox) as mock:
        yield mock


@pytest.fixture(scope="session")
def webhook():
    with mocks.serving(mocks.Webhook) as mock:
        yield mock


@pytest.fixture(scope="session")
def push_service():
    with mocks.serving(mocks.PushService) as mock:
        yield mock


@pytest.fixture(scope="session")
def server(tmp_path_factory, mailbox, webhook, push_service):
    """The server that most tests share. No test may leave a traceback of the server's own in its log."""
    notices = [f"--smtp=smtp://{mailbox.address}", "--mail-from=games@example.org", f"--webhook-host={webhook.address}"]
    notices.append(f"--push-host={push_service.address}")
    rules = [f"--rule-file={PARLOUR}", f"--rule-file={TROUBLE}"]
    options = [*NO_RATE_LIMITS, *notices, *rules, "--notice-after=0", "--limit=lab-seconds=1", "--limit=lab-jobs=1"]
    with Server(tmp_path_factory.mktemp("server") / "tables.db", *options) as running:
        yield running
        assert "Exception in ASGI application" not in running.log
        assert "Background work failed" not in running.log


@pytest.fixture(scope="session")
def cluster():
    pytest.importorskip("psycopg")
    if not mocks.postgres_programs():
        pytest.skip("PostgreSQL is not installed")
    with mocks.postgres_cluster() as url:
        yield url


@pytest.fixture
def postgres(cluster):
    """The URL of an empty database."""
    import psycopg

    name = f"tables_{next(_databases)}"
    with psycopg.connect(f"{cluster}/postgres", autocommit=True) as link:
        link.execute(f"CREATE DATABASE {name}")
    return f"{cluster}/{name}"

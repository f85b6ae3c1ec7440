"""Says how to get a library that an adapter needs."""

from collections.abc import Iterator
from contextlib import contextmanager

from houserule._installing import install_command


@contextmanager
def needs_rl() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"This adapter needs {error.name}. Run: {install_command('rl')}", name=error.name
        ) from error

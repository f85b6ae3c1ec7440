"""Every game and module set, open to learning agents.

This package itself needs no extra. Its modules `pettingzoo`, `gymnasium`, `openspiel` and
`batched` need `houserule[rl]`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from houserule.adapters._encoding import VERSION, Encoding, encoding

if TYPE_CHECKING:
    from houserule.adapters._dataset import dataset

__all__ = ["VERSION", "Encoding", "dataset", "encoding"]


def __getattr__(name: str) -> object:
    """`dataset` needs NumPy, which is slow to load."""
    if name != "dataset":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module("houserule.adapters._dataset").dataset

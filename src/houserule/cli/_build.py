"""`houserule build`."""

from houserule import _building, _groups


def build() -> None:
    """Compile the engine and the games now, as far as they changed. In a clone, `serve` does so in the background."""
    _building.build()
    print(f"Compiled: {', '.join(_groups.wanted()) or 'nothing, since HOUSERULE_PURE is set'}.")

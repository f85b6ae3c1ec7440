"""The engine's random generator."""

from hashlib import blake2b
from typing import Final, final

from mypy_extensions import i64

# SplitMix cut to 63 bits: masking makes wrapping i64 and unbounded int agree.
_MASK: Final = 0x7FFFFFFFFFFFFFFF
_GAMMA: Final = 0x1E3779B97F4A7C15


def mix(value: i64) -> i64:
    """Scramble 63 bits, one to one."""
    value &= _MASK
    value = ((value ^ (value >> 30)) * 0x3F58476D1CE4E5B9) & _MASK
    value = ((value ^ (value >> 27)) * 0x14D049BB133111EB) & _MASK
    return value ^ (value >> 31)


def key_of(seed: int) -> i64:
    """A generator's key for any integer, however large or negative."""
    digest = blake2b(hex(seed).encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big") >> 1


@final
class Rng:
    """A quick generator that gives the same numbers compiled or not."""

    def __init__(self, key: i64) -> None:
        self.key: i64 = key

    def next(self) -> i64:
        """63 random bits."""
        self.key = (self.key + _GAMMA) & _MASK
        return mix(self.key)

    def below(self, bound: i64) -> i64:
        """A uniform integer from 0 to `bound` - 1, for a bound below 2**24."""
        return ((self.next() >> 24) * bound) >> 39

    def between(self, low: i64, high: i64) -> i64:
        """A uniform integer from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def fraction(self) -> float:
        """A uniform number from 0 up to 1."""
        return float(self.next() >> 10) / 9007199254740992.0

"""What the bots make of an unused marker."""

from mypy_extensions import i64


def unused_marker(round_number: i64, being_asked: bool) -> float:
    """It is worth the best tile that is likely to come. Most games end with the fifth tiling."""
    next_tiling = round_number + i64(being_asked)
    if being_asked and next_tiling > 5:
        return 3.5
    return 7.2 if next_tiling < 5 else 6.2

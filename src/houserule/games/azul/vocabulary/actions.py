"""What a rule can do in a game of Azul. No tile is ever made or lost."""

from mypy_extensions import i64

from houserule.games.azul.rules.state import AzulState


def gain_points(state: AzulState, seat: i64, count: i64) -> None:
    """{player} gains {count} point(s)."""
    state.add_points(seat, count)


def lose_points(state: AzulState, seat: i64, count: i64) -> None:
    """{player} loses {count} point(s).

    A score stops at 0.
    """
    state.add_points(seat, -count)


def clear_floor(state: AzulState, seat: i64) -> None:
    """{player} empties the floor into the lid."""
    state.clear_floor(seat)

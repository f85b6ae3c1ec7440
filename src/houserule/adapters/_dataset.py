"""Records as arrays to learn from."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from houserule.adapters._encoding import VERSION, Encoding, encoding, payoffs
from houserule.bots import analyse
from houserule.bots._bots import WeightsOrPath, as_weights
from houserule.engine import HouseruleError, RecordError
from houserule.engine._match import Match
from houserule.engine._record_text import write_record
from houserule.engine._replay import RecordSource, positions_of

_MAX_BYTES = 2**32
_KINDS = {"observations": "f4", "moves": "i8", "outcomes": "f4", "seats": "i8", "games": "i8"}


def dataset(
    records: Iterable[RecordSource], iterations: int = 100, seed: int = 0, weights: WeightsOrPath = None
) -> dict[str, NDArray[Any]]:
    """A row for each decision in the finished games among these records, which are of one rule set.

    `shares` is how a search of so many `iterations` divides its work among the moves; with 0, all goes to the one played.
    """
    columns: dict[str, list[Any]] = defaultdict(list)
    layout, weights = None, as_weights(weights)
    for number, record in enumerate(records):
        try:
            matches = list(positions_of(record))
            layout = layout or encoding(matches[0].setup)
            if matches[0].setup != layout.setup:
                raise RecordError("It has other rules than the first record, and so other arrays.")
        except RecordError as error:
            raise RecordError(
                f"{f'Record {number + 1}' if isinstance(record, str | bytes) else record}: {error}"
            ) from None
        for before, after in pairwise(matches if matches[-1].over else ()):
            (seat, move), moves = after.history(before.length)[0], {}
            if seat >= 0:
                moves = {text: action for action, text in layout.moves(before, seat).items()}
            if move in moves:  # not chance, an interjection, or free values off the grid
                shares = _shares(before, seat, iterations, seed + len(columns["moves"]), weights) or {move: 1.0}
                row = layout.observe(before, seat), moves[move], payoffs(matches[-1], "win")[seat], seat, number
                for (name, kind), value in zip(_KINDS.items(), row, strict=True):
                    columns[name].append(np.array(value, kind))
                columns["shares"].append({action: shares.get(text, 0.0) for text, action in moves.items()})
        if len(columns["moves"]) * (4 * layout.size + 5 * layout.actions) > _MAX_BYTES:
            raise HouseruleError(f"The arrays would take over 4 GB. Give at most {number} of these records at a time.")
    if layout is None or not columns["moves"]:
        raise RecordError("None of the records is of a finished game.")
    return _arrays(layout, columns)


def _shares(match: Match, seat: int, iterations: int, seed: int, weights: WeightsOrPath) -> dict[str, float]:
    found = analyse(match, seat, iterations, seed=seed, weights=weights) if iterations else []
    return {each.move: each.share for each in found}


def _arrays(layout: Encoding, columns: dict[str, list[Any]]) -> dict[str, NDArray[Any]]:
    shape = len(columns["moves"]), layout.actions
    masks, shares = np.zeros(shape, np.bool_), np.zeros(shape, np.float32)
    for row, by_action in enumerate(columns["shares"]):
        masks[row, list(by_action)], shares[row, list(by_action)] = True, list(by_action.values())
    about = {"version": np.array(VERSION), "rules": np.array(write_record(layout.setup, []))}
    return {name: np.stack(columns[name]) for name in _KINDS} | {"masks": masks, "shares": shares} | about

"""What is printed on the rat tokens."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.games.rattus.components import Face
from houserule.games.rattus.rules.words import ALL, MAJORITY

CROWD: Final = 10  # more cubes than this make no rat more dangerous
_ROW: Final = 8  # the most symbols on a token


@final
class Faces:
    def __init__(self, faces: list[Face]) -> None:
        self.listed = faces
        self._limits = vec[i64]([i64(face.limit) for face in faces])
        self._counts = vec[i64]([i64(len(face.symbols)) for face in faces])
        self._sets = vec[i64]([i64(sum([1 << symbol for symbol in set(face.symbols)])) for face in faces])
        rows = [list(face.symbols) + [0] * (_ROW - len(face.symbols)) for face in faces]
        self._symbols = vec[i64]([i64(symbol) for row in rows for symbol in row])

    def limit(self, rat: i64) -> i64:
        return self._limits[rat]

    def symbol_count(self, rat: i64) -> i64:
        return self._counts[rat]

    def symbol(self, rat: i64, index: i64) -> i64:
        return self._symbols[rat * _ROW + index]

    def symbol_set(self, rat: i64) -> i64:
        return self._sets[rat]


@final
class Odds:
    """By the number of cubes in a region: how often an unknown rat strikes the majority, everyone, and one class."""

    def __init__(self, faces: Faces) -> None:
        self.majority = _strikes(faces, [MAJORITY])
        self.everyone = _strikes(faces, [ALL])
        self.one_class = _strikes(faces, list(range(MAJORITY + 1, ALL)))


def _strikes(faces: Faces, symbols: list[int]) -> vec[float]:
    strikes = vec[float]([0.0] * (CROWD + 1))
    for face in faces.listed:
        for crowd in range(face.limit, CROWD + 1):
            strikes[crowd] += sum([face.symbols.count(symbol) for symbol in symbols]) / len(symbols) / len(faces.listed)
    return strikes

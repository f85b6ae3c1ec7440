"""Perfect recall: for each seat, a digest of everything that it has seen and done, in order."""

from __future__ import annotations

from dataclasses import dataclass
from hashlib import blake2b

from houserule.adapters._encoding import encoding
from houserule.engine._match import Match


@dataclass(frozen=True)
class Recall:
    """The digests as of `match`, which is never changed. Copies of a state share one."""

    match: Match
    digests: tuple[str, ...]

    @classmethod
    def begin(cls, match: Match, known: dict[int, str] | None = None) -> Recall:
        """Start from a match, keeping the digests that are `known`."""
        digests = ((known or {}).get(seat) or _digest("", match, seat, "", 0) for seat in range(match.players))
        return cls(match.copy(), tuple(digests))

    def up_to(self, later: Match) -> Recall:
        """Catch up by replaying. Done only when asked, since most states in a search never are."""
        match, digests = self.match.copy(), self.digests
        for mover, move in later.history(match.length):
            heard = [match.log_length(seat) for seat in range(match.players)]
            match.play(mover, move)
            digests = tuple(
                _digest(digest, match, seat, move if seat == mover else "", heard[seat])
                for seat, digest in enumerate(digests)
            )
        return Recall(match, digests)

    def __deepcopy__(self, memo: dict[int, object]) -> Recall:
        return self


def _digest(before: str, match: Match, seat: int, own_move: str, heard: int) -> str:
    news = (before, own_move, match.log(seat, heard), encoding(match.setup).observe(match, seat))
    return blake2b(repr(news).encode(), digest_size=16).hexdigest()

"""How a check reports what it found."""

from houserule.engine import Runner
from houserule.engine._core.state import snapshot
from houserule.engine._match import Match


class BrokenError(Exception):
    """`match` is the position at which it can be seen, if that is not the one under trial."""

    def __init__(self, check: str, message: str, match: Match | None = None) -> None:
        super().__init__(message)
        self.check = check
        self.match = match


def expect(holds: object, check: str, message: str, match: Match | None = None) -> None:
    if not holds:
        raise BrokenError(check, message, match)


def viewers(match: Match) -> list[int | None]:
    return [*range(match.players), None]


def who(seat: int | None) -> str:
    return "a spectator" if seat is None else f"p{seat + 1}"


def fingerprint(match: Match) -> object:
    return snapshot(match.state), [match.log_length(seat) for seat in viewers(match)]


def expect_conserved(match: Match, when: str = "", shown: Match | None = None) -> None:
    faults = [fault for part in match.setup.rules.parts for fault in part.audit(match.state)]
    expect(not faults, "conservation", when + "; ".join(faults), shown or match)


def runner_for(match: Match) -> Runner:
    return Runner(match.setup.rules)

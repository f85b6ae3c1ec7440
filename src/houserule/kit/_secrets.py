"""Checks that no seat learns more than the rules show it."""

import json
from xml.etree import ElementTree

from houserule.adapters import encoding
from houserule.bots import bot
from houserule.engine import SPECTATOR, Pieces
from houserule.engine._core.state import snapshot
from houserule.engine._match import Match
from houserule.kit import _differences
from houserule.kit._expect import BrokenError, expect, expect_conserved, runner_for, viewers, who

_TWINS = 3
_KEEPS = "resample keeps a secret, or the view and the log omit a public fact"


def _shown(match: Match, seat: int | None) -> dict[str, object]:
    """All that a seat is given, by name. Its picture and its description are made from the view alone."""
    shown: dict[str, object] = {
        "view": match.view(seat),
        "log": match.log(seat, match.log_length(seat) - 50),
        "table talk": match.talk,
    }
    if seat is not None:
        shown |= {"legal moves": match.legal(seat), "buttons": match.options(seat), "prompt": match.asked(seat)}
        shown |= {"interjections": match.interjections(seat), "observation": encoding(match.setup).observe(match, seat)}
        if seat in match.to_act:
            shown["bot's choice"] = bot("greedy", seed=1).choose(match, seat)
    return shown


def _leak(message: str, first: Match, second: str, differences: list[str]) -> BrokenError:
    lines = [message, f"The first match is the record below. The second is {second}. They differ in:"]
    return BrokenError("secrets", "\n".join([*lines, *(f"  {line}" for line in differences)]), first)


def check_resample(match: Match, seat: int | None, seed: int) -> None:
    real = _shown(match, seat)
    expect(json.loads(json.dumps(real["view"])) == real["view"], "views", "the view is not plain JSON data")
    ElementTree.fromstring(match.svg(seat))
    match.describe(seat)
    for each in (seed, seed + 1):
        other, second = match.resample(seat, each), f"its resample({seat}, seed={each})"
        expect_conserved(other, f"after resampling for {who(seat)}: ", match)
        for name, given in _shown(other, seat).items():
            if given != real[name]:
                differences = _differences.in_values(name, real[name], given) + _differences.in_states(match, other)
                raise _leak(
                    f"the {name} of {who(seat)} depends on something hidden from it", match, second, differences
                )
        _expect_alike(match, other, second, seat, seed + 2)


def _expect_alike(one: Match, other: Match, second: str, seat: int | None, seed: int) -> None:
    samples = [each.resample(seat, seed, log=False) for each in (one, other)]
    if snapshot(samples[0].state) != snapshot(samples[1].state):
        message = f"{who(seat)} cannot tell two matches apart, yet they resample differently: {_KEEPS}"
        raise _leak(message, one, second, _differences.in_states(*samples))


def check_twins(before: Match, outcomes: dict[str, Match], seed: int, watched: list[int | None]) -> bool:
    """Outcomes that look the same to a seat must resample alike. Returns whether any was kept from spectators."""
    kept_from_spectators = False
    for seat in watched:
        looks: dict[str, list[str]] = {}
        for move, after in outcomes.items():
            looks.setdefault(repr((after.view(seat), after.log(seat, before.log_length(seat)))), []).append(move)
        for move, *others in looks.values():
            first, start = outcomes[move], _without_drafts(outcomes[move], seat)
            twins = [other for other in others if _without_drafts(outcomes[other], seat) != start][:_TWINS]
            kept_from_spectators |= seat is None and bool(twins) and not first.over
            for twin in twins:
                try:
                    _expect_alike(first, outcomes[twin], f"the same with {twin!r} in place of {move!r}", seat, seed)
                    if twin == twins[0] and not first.over:
                        _expect_variety(first, seat, seed)
                except BrokenError:
                    if not _differ_by_copies(first, outcomes[twin], before):
                        raise
    return kept_from_spectators


def _without_drafts(match: Match, seat: int | None) -> object:
    """A rival's half-made move is dropped, not drawn anew."""
    return snapshot(runner_for(match).seen_by(match.state, SPECTATOR if seat is None else seat))


def _expect_variety(match: Match, seat: int | None, seed: int) -> None:
    samples = (snapshot(match.resample(seat, seed + more, log=False).state) for more in range(40))
    sample = next(samples)
    message = f"what is hidden from {who(seat)} is the same under every seed"
    expect(any(each != sample for each in samples), "secrets", message, match)


def _differ_by_copies(one: Match, other: Match, before: Match) -> bool:
    """Whether two outcomes only use different copies of one card: even face up, on show, they look alike."""
    moved = [
        (pieces, piece)
        for pieces in one.setup.rules.piece_sets
        for piece in range(pieces.total)
        if pieces.place_of(one.state, piece) != pieces.place_of(other.state, piece)
    ]
    told = [[each.log(seat, before.log_length(seat)) for seat in viewers(each)] for each in (one, other)]
    return (
        told[0] == told[1]
        and _face_up(one) == _face_up(other)
        and any(_is_on_show(one, pieces, piece) for pieces, piece in moved)
    )


def _face_up(match: Match) -> list[object]:
    opened = match.copy()
    for pieces in match.setup.rules.piece_sets:
        for piece in range(pieces.total):
            pieces.show(opened.state, piece)
    return [opened.view(seat) for seat in viewers(match)]


def _is_on_show(match: Match, pieces: Pieces, piece: int) -> bool:
    """Whether anyone would see it if some other piece lay in its place."""
    looks = _face_up(match)
    for other in range(pieces.total):
        swapped = match.copy()
        pieces.move(swapped.state, piece, pieces.place_of(match.state, other))
        pieces.move(swapped.state, other, pieces.place_of(match.state, piece))
        if _face_up(swapped) != looks:
            return True
    return False


def check_pauses(match: Match) -> None:
    for seat in viewers(match)[-2:]:
        for moment in match.pauses(seat):
            ElementTree.fromstring(moment.svg(seat))

"""Checks that no seat learns more than the rules show it."""

import json
from xml.etree import ElementTree

from houserule.adapters import encoding
from houserule.bots import bot
from houserule.engine._core.state import snapshot
from houserule.engine._match import Match
from houserule.kit._expect import expect, expect_conserved, viewers, who

_TWINS = 3


def _shown(match: Match, seat: int | None) -> dict[str, object]:
    """All that a seat is given, by name."""
    shown: dict[str, object] = {
        "view": match.view(seat),
        "log": match.log(seat, match.log_length(seat) - 50),
        "picture": match.svg(seat),
        "description": match.describe(seat),
        "table talk": match.talk,
    }
    if seat is not None:
        shown |= {"legal moves": match.legal(seat), "buttons": match.options(seat), "prompt": match.asked(seat)}
        shown |= {"interjections": match.interjections(seat), "observation": encoding(match.setup).observe(match, seat)}
        if seat in match.to_act:
            shown["bot's choice"] = bot("greedy", seed=1).choose(match, seat)
    return shown


def check_resample(match: Match, seat: int | None, seed: int) -> None:
    real = _shown(match, seat)
    expect(json.loads(json.dumps(real["view"])) == real["view"], "views", "the view is not plain JSON data")
    ElementTree.fromstring(str(real["picture"]))
    for other in (match.resample(seat, seed), match.resample(seat, seed + 1)):
        expect_conserved(other, f"after resampling for {who(seat)}: ", match)
        for name, given in _shown(other, seat).items():
            expect(given == real[name], "secrets", f"the {name} of {who(seat)} depends on something hidden from it")
        _expect_alike(match, other, seat, seed + 2)


def _expect_alike(one: Match, other: Match, seat: int | None, seed: int) -> None:
    alike = snapshot(one.resample(seat, seed, log=False).state) == snapshot(other.resample(seat, seed, log=False).state)
    message = f"{who(seat)} cannot tell two matches apart, yet they resample differently: resample keeps a secret, or the view and the log omit a public fact"
    expect(alike, "secrets", message, one)


def check_twins(before: Match, outcomes: dict[str, Match], seed: int, watched: list[int | None]) -> bool:
    """Outcomes that look the same to a seat must resample alike. Returns whether any was kept from spectators."""
    kept_from_spectators = False
    for seat in watched:
        looks: dict[str, list[Match]] = {}
        for after in outcomes.values():
            looks.setdefault(repr((after.view(seat), after.log(seat, before.log_length(seat)))), []).append(after)
        for first, *twins in looks.values():
            twins = [twin for twin in twins if snapshot(twin.state) != snapshot(first.state)][:_TWINS]
            for twin in twins:
                _expect_alike(first, twin, seat, seed)
            if twins and not first.over:
                kept_from_spectators |= seat is None
                samples = (snapshot(first.resample(seat, seed + more, log=False).state) for more in range(40))
                sample = next(samples)
                expect(
                    any(each != sample for each in samples),
                    "secrets",
                    f"what is hidden from {who(seat)} is the same under every seed",
                    first,
                )
    return kept_from_spectators


def check_pauses(match: Match) -> None:
    for seat in viewers(match)[-2:]:
        for moment in match.pauses(seat):
            ElementTree.fromstring(moment.svg(seat))

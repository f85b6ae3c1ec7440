"""A review in a language, for the terminal and the page alike."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from houserule.engine import Pen, Setup
from houserule.engine._core.notation import readings
from houserule.engine._views import option_for
from houserule.lab._review import Mistake, Review, TurningPoint
from houserule.lab._wording import Wording

_BLOCKS = "▁▂▃▄▅▆▇█"
_WIDTH = 60


def told(review: Review, setup: Setup, lang: str, names: Sequence[str]) -> dict[str, Any]:
    """The review's data, with `side_names`, and a `text` for each turning point and mistake."""
    words, pen = Wording(lang), Pen(setup, lang, names)
    sides = [words.join([pen.name(seat) for seat in side]) for side in review.sides]

    def turning(point: TurningPoint) -> str:
        before, after = (words.percent(review.chances[at][point.side]) for at in (point.at, point.until))
        swing = words.say(
            "The chance of {side} rises from {before} to {after}.", side=sides[point.side], before=before, after=after
        )
        if point.seat is not None:
            return f"{words.say('A mistake by {seat}.', seat=pen.name(point.seat))} {swing}"
        return f"{words.say('Luck.') if point.cause == 'luck' else words.say('No clear mistake.')} {swing}"

    def mistake(each: Mistake) -> dict[str, Any]:
        played, better = (shown(move) for move in (each.move, each.better))
        points = words.number(100 * each.loss)
        text = words.say(
            "{seat} played “{move}”. “{better}” was better by {points} percentage points of the chance to win.",
            seat=pen.name(each.seat), move=played["label"], better=better["label"], points=points,
        )  # fmt: skip
        return asdict(each) | {"text": text, "shown": [played, better]}

    def shown(move: str) -> dict[str, Any]:
        """As the table's buttons have it."""
        option = option_for(setup.rules, readings(setup.rules, move, [])[0], pen)
        verb, *rest = option.labels
        return {"label": f"{verb}: {', '.join(rest)}" if rest else verb, "words": option.words}

    return review.as_data() | {
        "side_names": sides,
        "turning_points": [asdict(each) | {"text": turning(each)} for each in review.turning_points],
        "mistakes": [mistake(each) for each in review.mistakes],
    }


def in_lines(review: dict[str, Any], lang: str) -> str:
    """What `told` returns, for a terminal."""
    say, rows = Wording(lang).say, [point["chances"] for point in review["chances"]]
    columns = [rows[round(at * (len(rows) - 1) / (_WIDTH - 1))] for at in range(_WIDTH)]
    lines = [say("Chances to win")]
    for side, name in enumerate(review["side_names"]):
        lines.append(f"  {''.join(_BLOCKS[round(row[side] * (len(_BLOCKS) - 1))] for row in columns)} {name}")
    for title, items, otherwise in (
        (say("Turning points"), review["turning_points"], say("The game had no sudden turn.")),
        (say("Costliest moves"), review["mistakes"], say("No move was clearly a mistake.")),
    ):
        found = [say("After entry {at}: {text}", at=each["at"], text=each["text"]) for each in items]
        lines += ["", title, *(f"  {line}" for line in found or [otherwise])]
    return "\n".join(lines)

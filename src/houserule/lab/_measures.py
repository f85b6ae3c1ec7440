"""What the measures are called, and how their figures are written."""

from dataclasses import dataclass, replace
from math import ceil, floor, log10

from houserule.engine import Voice
from houserule.lab._study import Study

GROUPS = FLOW, SCORES, SEATS, ENDINGS, GAME, MODULES = (
    "The course of a game", "Scores", "Seats", "How games end", "The game's own figures", "Modules",
)  # fmt: skip
USAGE = {
    "offered": "times offered in a game",
    "used": "times used in a game",
    "games_used": "games with a use",
    "used_by_winner": "games with a use by the winner",
    "winner_uses": "uses by a winning seat",
    "loser_uses": "uses by a losing seat",
}
_SHARES = ("wins", "draws", "ending", "comebacks", "skill", "games_used", "used_by_winner")


def is_share(name: str) -> bool:
    return name.partition(".")[0] in _SHARES or name.endswith(("_won", "_wins", "_share", "_rate"))


@dataclass(frozen=True)
class Measure:
    """`more` and `less` are the headlines for a change, if it has any; `subject` names the measure inside a sentence."""

    label: str
    group: str
    subject: str
    unit: str = ""
    more: str = ""
    less: str = ""
    meaning: str = ""
    name: str = ""

    @property
    def scale(self) -> int:
        return 100 if is_share(self.name) else 1

    def digits(self, reach: float) -> int:
        """Enough decimals to show an interval of this half-width, and no more."""
        return min(max(-floor(log10(reach * self.scale / 2)), 0), 4) if reach > 0 else 1

    def level(self, value: float, reach: float) -> str:
        return _written(value * self.scale, self.digits(reach)) + ("%" if is_share(self.name) else "")

    def change(self, value: float, reach: float) -> str:
        text = _written(value * self.scale, self.digits(reach))
        return f"+{text}" if value > 0 and text.strip("0.") else text

    def limit(self, bound: float) -> str:
        """An upper bound with its unit, rounded up."""
        digits = self.digits(bound)
        return self.with_unit(f"±{ceil(bound * self.scale * 10**digits) / 10**digits:,.{digits}f}")

    def with_unit(self, change: str) -> str:
        return f"{change} {'percentage points' if is_share(self.name) else self.unit}".strip()


def _written(value: float, digits: int) -> str:
    return f"{round(value, digits) + 0.0:,.{digits}f}".replace("-", "−")


_COMMON = {
    "moves": Measure(
        "Game length", FLOW, "the length of a game", "moves", "Games take more moves.", "Games take fewer moves.",
        "The moves of all players together.",
    ),
    "choices": Measure(
        "Choices a turn", FLOW, "the number of choices a turn", "", "Players have more to choose from.",
        "Players have less to choose from.", "The legal moves at a decision, averaged over a game.",
    ),
    "lead_changes": Measure(
        "Lead changes", FLOW, "the number of lead changes", "", "The lead changes hands more often.",
        "The lead changes hands less often.", "From one eighth of a game to the next, and at its end.",
    ),
    "comebacks": Measure(
        "Comebacks", FLOW, "the share of comebacks", "", "Comebacks are more common.", "Comebacks are rarer.",
        "Games that were lost by the side that led their middle.",
    ),
    "skill": Measure(
        "Skill against luck", FLOW, "the stronger bot's share of wins", "", "Skill counts for more.",
        "Luck counts for more.", "The wins of the stronger bot against weaker ones, from each seat in turn.",
    ),
    "mean_score": Measure(
        "Mean score", SCORES, "the mean score", "points", "Scores are higher.", "Scores are lower.",
        "The mean over all seats.",
    ),
    "winning_score": Measure(
        "Top score", SCORES, "the top score", "points", "The top score is higher.", "The top score is lower."
    ),
    "margin": Measure(
        "Winning margin", SCORES, "the winning margin", "points", "Wins are more lopsided.", "Games are closer.",
        "The gap between the best side's score and the next.",
    ),
    "draws": Measure("Draws", ENDINGS, "the share of draws", "", "Draws are more common.", "Draws are rarer."),
}  # fmt: skip


def describe(study: Study, name: str) -> Measure:
    return replace(_COMMON.get(name) or _particular(study, name), name=name)


def position(study: Study, name: str) -> tuple[int, int, str, int, str]:
    """Sorts measures as the report lists them."""
    kind, _, rest = name.partition(".")
    module = name.partition(":")[0] if ":" in name else rest if kind in USAGE else ""
    common = list(_COMMON).index(name) if name in _COMMON else len(_COMMON) + (kind == "score")
    return GROUPS.index(describe(study, name).group), common, module, [*USAGE, kind].index(kind), name


def side_title(study: Study, side: str) -> str:
    """A side such as `p1+p3`, with its role if all its seats have the same."""
    roles = study.base.rules.roles
    own = {Voice(folder=study.info.game.folder).line(roles[int(seat[1:]) - 1]) for seat in side.split("+") if roles}
    return f"{side} ({own.pop()})" if len(own) == 1 else side


def _particular(study: Study, name: str) -> Measure:
    kind, _, rest = name.partition(".")
    if ":" in name or not rest:
        return _own_metric(study, name)
    if kind in USAGE:
        title = study.info.modules[rest].title
        return Measure(f"{title}: {USAGE[kind]}", MODULES, f"“{USAGE[kind]}” for {title}")
    if kind == "ending":
        text = next(each.text for arm in study.arms for each in arm.setup.rules.endings if each.id == rest)
        subject = f"the share of games with the ending “{rest}”"
        return Measure(
            f"Ending: {rest}", ENDINGS, subject, "", "Games end differently.", "Games end differently.", text
        )
    side = side_title(study, rest)
    if kind == "wins":
        more, less = f"Side {side} wins more often.", f"Side {side} wins less often."
        if "+" not in rest:
            more, less = more.replace("Side", "Seat", 1), less.replace("Side", "Seat", 1)
        return Measure(f"Wins of {side}", SEATS, f"the share of wins of {rest}", "", more, less)
    return Measure(f"Score of {side}", SEATS, f"the score of {rest}", "points")


def _own_metric(study: Study, name: str) -> Measure:
    owner, _, key = name.partition(":") if ":" in name else ("", "", name)
    words = key.replace("_", " ")
    if owner in study.info.modules:
        title = study.info.modules[owner].title
        return Measure(f"{title}: {words}", MODULES, f"“{words}” for {title}")
    return Measure(capital(words), GAME, f"“{words}”")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]

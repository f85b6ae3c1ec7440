"""What the measures are called, and how their figures are written."""

from dataclasses import dataclass
from math import ceil, floor, log10
from typing import NamedTuple

from houserule.engine import N_
from houserule.lab._titles import Titles
from houserule.lab._tuning import is_share
from houserule.lab._wording import Wording

GROUPS = FLOW, DECISIONS, SCORES, SEATS, ENDINGS, GAME, MODULES = (
    N_("The course of a game"), N_("Decisions"), N_("Scores"), N_("Seats"), N_("How games end"), N_("The game's own figures"),
    N_("Modules"),
)  # fmt: skip
# The label and the sentence.
USAGE = {
    "offered": (N_("Times offered in a game"), N_("“{module}” is offered {value} times a game.")),
    "used": (N_("Times used in a game"), N_("“{module}” is used {value} times a game.")),
    "games_used": (N_("Games in which it is used"), N_("“{module}” is used in {value} of the games.")),
    "used_by_winner": (
        N_("Games in which the winner uses it"), N_("The winner uses “{module}” in {value} of the games."),
    ),
    "winner_uses": (N_("Uses by a winning seat"), N_("A winning seat uses “{module}” {value} times.")),
    "loser_uses": (N_("Uses by a losing seat"), N_("A losing seat uses “{module}” {value} times.")),
}  # fmt: skip
_BLANK = "{value}"
FOR_PROGRAMS = ("moves", "choices")  # they measure how a game is encoded, so only the files have them


class Unit(NamedTuple):
    """`name` stands on an axis."""

    name: str
    one: str
    many: str


POINTS = Unit(N_("points"), N_("{amount} point"), N_("{amount} points"))
TURNS = Unit(N_("turns"), N_("{amount} turn"), N_("{amount} turns"))
_MINUTES = Unit(N_("minutes"), N_("{amount} minute"), N_("{amount} minutes"))
_PERCENTAGE = Unit(N_("percentage points"), N_("{amount} percentage point"), N_("{amount} percentage points"))
_PLAIN = Unit("", "{amount}", "{amount}")


@dataclass(frozen=True)
class Measure:
    """`sentence` states a mean in its blank. `more` and `less` head a change, if given. `module` is the owner's title."""

    name: str
    words: Wording
    group: str
    own_label: str
    sentence: str
    more: str = ""
    less: str = ""
    meaning: str = ""
    module: str = ""

    @property
    def label(self) -> str:
        return f"{self.own_label} ({self.module})" if self.module else self.own_label

    @property
    def scale(self) -> int:
        return 100 if is_share(self.name) else 1

    @property
    def unit(self) -> Unit:
        if is_share(self.name):
            return _PERCENTAGE
        if self.group == SCORES or self.name.startswith("score."):
            return POINTS
        return {"turns": TURNS, "minutes": _MINUTES}.get(self.name, _PLAIN)

    def digits(self, reach: float) -> int:
        """Enough decimals to show an interval of this half-width, and no more."""
        return min(max(-floor(log10(reach * self.scale / 2)), 0), 4) if reach > 0 else 1

    def level(self, value: float, reach: float) -> str:
        if is_share(self.name):
            return self.words.percent(value, self.digits(reach))
        # A sentence has one form, and "1.0 turns" fits it where "1 turns" would not.
        return self.words.number(value, max(self.digits(reach), int(abs(value) < 2)))

    def stated(self, value: float, reach: float) -> str:
        return self.sentence.replace(_BLANK, self.level(value, reach))

    def change(self, value: float, reach: float) -> str:
        return self.words.signed(value * self.scale, self.digits(reach))

    def change_with_unit(self, value: float, reach: float) -> str:
        return self._with_unit(self.change(value, reach), value * self.scale, self.digits(reach))

    def amount(self, value: float, reach: float) -> str:
        digits = self.digits(reach)
        return self._with_unit(self.words.number(value * self.scale, digits), value * self.scale, digits)

    def margin(self, reach: float) -> str:
        return f"±{self.words.number(reach * self.scale, self.digits(reach))}"

    def limit(self, bound: float) -> str:
        """An upper bound with its unit, rounded up. No share can change by more than the whole."""
        bound = min(bound, 1) if is_share(self.name) else bound
        digits = self.digits(bound)
        rounded = ceil(bound * self.scale * 10**digits) / 10**digits
        return self._with_unit(f"±{self.words.number(rounded, digits)}", rounded, digits)

    def _with_unit(self, amount: str, value: float, digits: int) -> str:
        return self.words.say(self.unit.one if self.words.is_singular(value, digits) else self.unit.many, amount=amount)


# The group, the label, the sentence, the headlines for more and for less, and the meaning.
_COMMON = {
    "turns": (
        FLOW, N_("Game length"), N_("A game lasts {value} turns."), N_("Games are longer."), N_("Games are shorter."),
        N_("In turns, of all players together."),
    ),
    "minutes": (
        FLOW, N_("Playing time"), N_("A game takes about {value} minutes."), "", "",
        N_("In minutes, estimated from the turns and the decisions."),
    ),
    "decisions": (
        DECISIONS, N_("Decisions with a choice"), N_("A game has {value} decisions with a choice."),
        N_("There is more to decide."), N_("There is less to decide."),
        N_("All that a seat chooses in a row, while it learns nothing new, is one decision."),
    ),
    "decisions.forced": (
        DECISIONS, N_("Forced decisions"), N_("A game has {value} forced decisions."), "", "",
        N_("There is only one thing to do."),
    ),
    "decisions.obvious": (
        DECISIONS, N_("Obvious decisions"), N_("A game has {value} obvious decisions."), "", "",
        N_("What looks best at first sight is clearly best."),
    ),
    "decisions.close": (
        DECISIONS, N_("Close decisions"), N_("A game has {value} close decisions."), "", "",
        N_("Another choice is about as good."),
    ),
    "decisions.crucial": (
        DECISIONS, N_("Decisions that matter a lot"), N_("A game has {value} decisions that matter a lot."), "", "",
        N_("What looks best at first sight throws away much of the chance to win."),
    ),
    "lead_changes": (
        FLOW, N_("Lead changes"), N_("The lead changes {value} times a game."), "", "",
        N_("From one eighth of a game to the next, and at its end."),
    ),
    "comebacks": (
        FLOW, N_("Comebacks"), N_("The leader at halfway loses {value} of the games."),
        N_("Comebacks are more common."), N_("Comebacks are rarer."),
        N_("Games that were lost by the side that led their middle."),
    ),
    "skill": (
        FLOW, N_("Wins of the stronger bot"), N_("The stronger bot wins {value} of its games."),
        N_("Skill counts for more."), N_("Luck counts for more."),
        N_("Skill against luck: it meets weaker bots, from each seat in turn."),
    ),
    "mean_score": (
        SCORES, N_("Mean score"), N_("A player scores {value} points."), N_("Scores are higher."),
        N_("Scores are lower."), N_("The mean over all seats."),
    ),
    "winning_score": (SCORES, N_("Top score"), N_("The top score is {value} points.")),
    "margin": (
        SCORES, N_("Winning margin"), N_("The winning margin is {value} points."), N_("Wins are more lopsided."),
        N_("Games are closer."), N_("The gap between the best side's score and the next."),
    ),
    "draws": (
        ENDINGS, N_("Drawn games"), N_("Nobody wins in {value} of the games."), N_("Draws are more common."),
        N_("Draws are rarer."),
    ),
}  # fmt: skip


def position(measure: Measure) -> tuple[int, int, str, int, str]:
    """Sorts measures as the report lists them, alike in every language."""
    name = measure.name
    kind, _, rest = name.partition(".")
    module = name.partition(":")[0] if ":" in name else rest if kind in USAGE else ""
    common = list(_COMMON).index(name) if name in _COMMON else len(_COMMON) + (kind == "score")
    return GROUPS.index(measure.group), common, module, [*USAGE, kind].index(kind), name


def describe(titles: Titles, name: str) -> Measure:
    words, say = titles.words, titles.words.say
    if name in FOR_PROGRAMS:
        return Measure(name, words, FLOW, name, _BLANK)
    if name in _COMMON:
        group, *texts = _COMMON[name]
        return Measure(name, words, group, *map(say, texts))
    kind, _, rest = name.partition(".")
    if ":" in name or not rest:
        return _own_metric(titles, name)
    if kind in USAGE:
        module = titles.module(rest)
        label, sentence = (say(text, module=module, value=_BLANK) for text in USAGE[kind])
        return Measure(name, words, MODULES, label, sentence, module=module)
    if kind == "ending":
        ending = ending_text(titles, rest)
        label = say("Ending “{ending}”", ending=ending)
        sentence = say("The ending “{ending}” closes {value} of the games.", ending=ending, value=_BLANK)
        return Measure(name, words, ENDINGS, label, sentence, *[say("Games end differently.")] * 2)
    blanks = {"side": titles.side(rest), "value": _BLANK}
    if kind == "score":
        label, sentence = say("Score of {side}", **blanks), say("Seat {side} scores {value} points.", **blanks)
        return Measure(name, words, SEATS, label, sentence)
    sentence = say(
        "Team {side} wins {value} of the games." if "+" in rest else "Seat {side} wins {value} of the games.", **blanks
    )
    return Measure(name, words, SEATS, say("Wins of {side}", **blanks), sentence)


def ending_text(titles: Titles, ending: str) -> str:
    text = next(each.text for arm in titles.study.arms for each in arm.setup.rules.endings if each.id == ending)
    return titles.of_game(text).rstrip(".")


def _own_metric(titles: Titles, name: str) -> Measure:
    owner, _, key = name.partition(":") if ":" in name else ("", "", name)
    info, words = titles.study.info, titles.words
    if declared := next((each for each in info.modules.get(owner, info.game).metrics if each.id == key), None):
        label, sentence = titles.of_game(declared.title), titles.of_game(declared.sentence)
    else:
        label = key[:1].upper() + key[1:].replace("_", " ")
        sentence = words.say("The figure “{measure}” is {value}.", measure=label, value=_BLANK)
    if owner in info.modules:
        return Measure(name, words, MODULES, label, sentence, module=titles.module(owner))
    return Measure(name, words, GAME, label, sentence)

"""The vocabulary of one rule set: the game's, its modules', and the values that their kinds have."""

from __future__ import annotations

from functools import cached_property, partial
from string import Formatter
from typing import Any

from houserule.engine._core.bits import EVERYONE, bit
from houserule.engine._core.rules import Rules
from houserule.engine._core.runner import Runner
from houserule.engine._core.state import State, snapshot
from houserule.engine._core.words import NUMBER, SEATS, Line, Phrase, Words, plain
from houserule.engine._errors import nearest, shown
from houserule.engine._kinds import Codec, Kind, Player, Position, Thing, is_a, make_codec, word_for
from houserule.engine._manifest import Game, Manifest
from houserule.engine._vocabulary import Argument, Moment, Term, Vocabulary, forms

_MOST_BLANKS = 5


class Lexicon:
    """`Lexicon.of(rules)` is made once for each composed rule set."""

    def __init__(self, rules: Rules[Any]) -> None:
        self.rules = rules
        parts: list[Game | Manifest] = [rules.setup.game, *rules.setup.manifests]
        self.vocabularies: list[Vocabulary] = [part.vocabulary for part in parts if part.vocabulary]
        self.moments = {id: each for words in self.vocabularies for id, each in words.named_moments.items()}
        self.terms = {name: each for words in self.vocabularies for name, each in words.terms.items()}
        self.points = {name: each for words in self.vocabularies for name, each in words.rule_points.items()}
        self.changeable = {name: each for words in self.vocabularies for name, each in words.changeable.items()}
        self.periods = {name: each for words in self.vocabularies for name, each in words.periods.items()}
        self._codecs: dict[Kind, Codec] = {}

    @staticmethod
    def of(rules: Rules[Any]) -> Lexicon:
        if "lexicon" not in rules.memo:
            rules.memo["lexicon"] = Lexicon(rules)
        return rules.memo["lexicon"]  # type: ignore[no-any-return]

    def codec(self, kind: Kind) -> Codec:
        if kind not in self._codecs:
            self._codecs[kind] = make_codec(kind, self.rules)
        return self._codecs[kind]

    def argument(self, name: str) -> Argument | None:
        """What a value of this name is, if the name says so."""
        found = (vocabulary.argument(name) for vocabulary in self.vocabularies or [Vocabulary()])
        return next(filter(None, found), None)

    def moment(self, name: str) -> Moment:
        """A moment of the vocabulary, or any other step, of which only the player is known."""
        if name in self.moments:
            return self.moments[name]
        if name in self.rules.steps:
            return Vocabulary(moments=(Moment(name, name, "player"),)).named_moments[name]
        known = [*self.moments] or [*self.rules.steps]
        raise ValueError(f"there is no moment {shown(name)}; the nearest is {nearest(name, known)}")

    @property
    def facts(self) -> dict[str, Term]:
        return {term.id: term for term in self.terms.values() if term.gives}

    @property
    def actions(self) -> dict[str, Term]:
        return {term.id: term for term in self.terms.values() if not term.gives}

    @cached_property
    def edits(self) -> dict[str, Term]:
        """The actions with which a position can be edited."""
        return {
            id: term
            for id, term in self.actions.items()
            if term.safe and all(each.kind is int or self.codec(each.kind).members for each in term.arguments.values())
        }

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        """The kinds of thing and of position, by name."""
        labelled: list[Moment | Term] = [*self.moments.values(), *self.terms.values(), *self.points.values()]
        found = [kind for vocabulary in self.vocabularies for kind in vocabulary.kinds]
        found += [argument.kind for each in labelled for argument in each.arguments.values()]
        return {self.codec(kind).name: kind for kind in (Player, *found) if is_a(kind, Thing) or is_a(kind, Position)}

    def act(self, term: Term, state: State, numbers: list[int], text: str, **blanks: Any) -> bool:
        """Carry out an action, logged as the blank `change` of a text if it does anything. Returns whether it did."""
        listener = state.listener
        if listener is None:
            term.function(state, *numbers)
            return True
        trial = Runner(self.rules).copy(state)
        term.function(trial, *numbers)
        if snapshot(trial) == snapshot(state):
            return False
        given = zip(term.arguments.items(), numbers, strict=True)
        values = {name: self.codec(argument.kind).decode(number) for (name, argument), number in given}
        knowing = (
            EVERYONE if term.known_to == "everyone" else bit(values["player"]._number) if "player" in values else 0
        )
        for seats, change in ((knowing, self.line(term.label, values)), (~knowing, plain("something secret changes"))):
            if seats & EVERYONE:
                line = self.line(text, {**blanks, "change": change})
                state.whisper(seats, line.phrase, *line.values())
        term.function(state, *numbers)
        return True

    def line(self, text: str, values: dict[str, Any], plural: str = "", pause: bool = False) -> Line:
        """A sentence whose blanks are filled with authors' values."""
        one, many = (text, plural) if plural else forms(text)
        blanks = {name: _blank(name, values[name]) for name in blanks_in(text + plural)}
        if many and "count" not in blanks:
            counted = blanks_in(text.partition("s)")[0])[::-1]
            blanks["count"] = next((blanks[name] for name in counted if blanks[name][0] is NUMBER), (NUMBER, 2))
        if len(blanks) > _MOST_BLANKS:
            raise ValueError(f"a sentence has at most {_MOST_BLANKS} blanks")
        key = word_for("".join(letter for letter in one if letter.isalnum() or letter == " "))[:40]
        phrase = Phrase(key, one, many, pause=pause, **{name: words for name, (words, _) in blanks.items()})
        return phrase.of(*(number for _, number in blanks.values()))


def blanks_in(text: str) -> list[str]:
    return list(dict.fromkeys(name for _, name, _, _ in Formatter().parse(text) if name is not None))


def _speak(line: Line, voice: Any, number: int) -> str:
    return voice.line(line)  # type: ignore[no-any-return]


def _blank(name: str, value: Any) -> tuple[Words, int]:
    if isinstance(value, Thing):
        return value._codec.words, value._number
    if isinstance(value, Line):
        return Words([], kind="spoken", speak=partial(_speak, value)), 0
    if isinstance(value, int):
        return NUMBER, int(value)
    if isinstance(value, str):
        return Words([word_for(value)], [value]), 0
    if not hasattr(value, "__iter__"):
        raise TypeError(f"the blank {{{name}}} takes a number, a text, a thing or a list of them, not {shown(value)}")
    items = list(value)
    if items and all(isinstance(item, Player) for item in items):
        return SEATS, sum(bit(item._number) for item in set(items))
    labels = [item.name if isinstance(item, Thing) else str(item) for item in items]
    return Words([word_for(item) for item in items], labels, kind="list"), 0

"""The values in a clause. Each knows how to find itself in a match, and how to say itself."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from houserule.engine import N_, Argument, Player, Position, SetupError, Term, Thing, Voice
from houserule.engine._errors import nearest, shown
from houserule.engine._kinds import Kind, dashed, is_a, word_for
from houserule.engine._lexicon import Lexicon
from houserule.engine._vocabulary import forms
from houserule.rules._scope import Values
from houserule.rules._sheet import Sheet
from houserule.workshop._format import Amount, RuleFile
from houserule.workshop._grammar import filled

Say = Callable[[Voice], str]
_MOST_OF_ANYTHING = 99
_OWN_COUNTER = N_("“{name}” of {player}")
_TOLD_APART = {
    "_1": N_("{thing} (first choice)"),
    "_2": N_("{thing} (second choice)"),
    "chosen": N_("{thing} (as chosen)"),
    "each": N_("{thing} (each in turn)"),
}


@dataclass(frozen=True)
class Operand:
    kind: Kind
    get: Callable[[Sheet, Values], Any]
    say: Say
    uses: frozenset[str] = frozenset()
    literal: Any = None
    asks_the_game: bool = False


def is_number(kind: Kind) -> bool:
    return kind is int or isinstance(kind, range) or is_a(kind, Position)


def is_plain(kind: Kind) -> bool:
    return is_number(kind) or kind is bool or is_a(kind, Thing)


def is_offered(term: Term) -> bool:
    """Whether a rule that is data may use it: never a secret, and nothing that could break the game."""
    kinds = [*(argument.kind for argument in term.arguments.values()), term.gives or int]
    return term.safe and term.known_to == "everyone" and not term.many and all(map(is_plain, kinds))


def fits(given: Kind, wanted: Kind) -> bool:
    return given is wanted or (is_number(given) and is_number(wanted))


def unknown(template: str, name: object, known: Any) -> SetupError:
    return SetupError(template, value=shown(name), nearest=nearest(str(name), known) or "-")


def identifier(name: str) -> str:
    return word_for(name).replace("-", "_")


def spoken(term: Term, operands: Mapping[str, Operand]) -> Say:
    one, many = forms(term.label)
    counts = [each.literal for each in operands.values() if each.kind is int]
    text = one if not many or counts[:1] == [1] else many
    # A number that is a whole phrase would break the sentence, so it gets a letter.
    worked_out = [name for name, each in operands.items() if each.kind is int and each.literal is None]
    letters = dict(zip([name for name in worked_out if term.arguments[name].kind is int], "NMKLJ", strict=False))

    def say(voice: Voice) -> str:
        blanks = {name: letters.get(name) or each.say(voice) for name, each in operands.items()}
        said = filled(voice, text, blanks, moving=not term.gives)
        for name, letter in letters.items():
            said = voice.say(
                "{action} ({letter} is {amount})", action=said, letter=letter, amount=operands[name].say(voice)
            )
        return said

    return say


def settled(lexicon: Lexicon, term: Term, given: list[Any]) -> list[int] | None:
    """The engine's numbers for a term's arguments; None if one names something that is not in this game."""
    numbers = []
    for argument, value in zip(term.arguments.values(), given, strict=True):
        codec = lexicon.codec(argument.kind)
        if argument.kind is int and value is not None:
            numbers.append(min(max(value, 0), _MOST_OF_ANYTHING))
        elif (number := codec.numbers_in_use.get(value)) is not None:
            numbers.append(number)
        else:
            return None
    return numbers


@dataclass
class AtHand:
    """What a clause can speak of: the game's facts, the rule's own numbers, and the values of its moment."""

    lexicon: Lexicon
    rule: RuleFile
    values: dict[str, Argument] = field(default_factory=dict)

    @property
    def facts(self) -> dict[str, Term]:
        return {id: term for id, term in self.lexicon.facts.items() if is_offered(term)}

    def named(self, name: str) -> Operand | None:
        key = identifier(name)
        if key in ("left", "right") and "player" in self.values:
            return Operand(
                Player,
                lambda sheet, values: values["player"] and getattr(values["player"], key),
                lambda voice: voice.say("the player on the left" if key == "left" else "the player on the right"),
                frozenset(["player"]),
            )
        if key not in self.values:
            return None
        argument = self.values[key]
        return Operand(argument.kind, lambda sheet, values: values[key], _saying(self.values, key), frozenset([key]))

    def fact(self, name: str, given: Mapping[str, Any]) -> Operand:
        if not given and (value := self.named(name)):
            return value
        if name in self.rule.counters:
            return self.counter(name, given)
        term = self.facts.get(word_for(name))
        if term is None:
            known = [*self.facts, *map(dashed, self.values), *self.rule.counters]
            raise unknown("There is no fact {value}; the nearest is {nearest}.", name, known)
        operands = self.arguments(term, given)
        getters = [operand.get for operand in operands.values()]

        def in_general(sheet: Sheet, values: Values) -> Any:
            lexicon = sheet._scope.lexicon
            known = lexicon.terms[term.name]
            numbers = settled(lexicon, known, [each(sheet, values) for each in getters])
            return (
                None if numbers is None else lexicon.codec(known.gives).decode(known.function(sheet._state, *numbers))
            )

        # The commonest facts need no translating, and a clause may ask them on every move.
        function, is_fixed = term.function, bool(self.lexicon.vocabularies) and term.gives in (int, bool)
        get: Callable[[Sheet, Values], Any] = in_general
        if is_fixed and not operands:
            get = lambda sheet, values: function(sheet._state)  # noqa: E731
        elif is_fixed and list(operands) == ["player"] and not given and "player" in self.values:
            get = lambda sheet, values: values["player"] and function(sheet._state, values["player"]._number)  # noqa: E731
        return Operand(term.gives, get, spoken(term, operands), uses_of(operands.values()), asks_the_game=True)

    def counter(self, name: str, given: Mapping[str, Any]) -> Operand:
        attribute = f"counter_{identifier(name)}"
        if self.rule.counters[name].shared:
            return Operand(
                int,
                lambda sheet, values: getattr(sheet, attribute),
                lambda v: v.say("“{name}”", name=name),
                asks_the_game=True,
            )
        whose = self.operand(given.get("player", "player"), Player, "player")

        def get(sheet: Sheet, values: Values) -> Any:
            return getattr(sheet, attribute).get(sheet._scope.codec(Player).in_use(whose.get(sheet, values)))

        return Operand(
            int,
            get,
            lambda v: filled(v, _OWN_COUNTER, {"name": name, "player": whose.say(v)}),
            whose.uses,
            asks_the_game=True,
        )

    def arguments(self, term: Term, given: Mapping[str, Any]) -> dict[str, Operand]:
        named = {identifier(key): value for key, value in given.items()}
        for key in named.keys() - term.arguments.keys():
            raise SetupError(
                "{name} has no argument {value}; it has {choices}.",
                name=term.id, value=shown(dashed(key)), choices=", ".join(map(dashed, term.arguments)) or "-",
            )  # fmt: skip
        return {
            name: self.operand(named[name] if name in named else self.usual(term, name), argument.kind, name)
            for name, argument in term.arguments.items()
        }

    def usual(self, term: Term, name: str) -> str | int:
        """What an argument is when the clause does not say: the value of that kind that came last."""
        kind = term.arguments[name].kind
        alike = [key for key, argument in self.values.items() if argument.kind is kind and kind not in (int, bool)]
        added = [key for key in alike if key.startswith(("chosen_", "each_"))]
        if name == "player" and name in alike:
            return name
        if added or name in alike or alike:
            return dashed(added[-1] if added else name if name in alike else alike[0])
        if kind is int and not term.gives:
            return 1
        raise SetupError("{name} needs a value for {key}.", name=term.id, key=dashed(name))

    def operand(self, value: Any, kind: Kind, key: str) -> Operand:
        found = self._amount(value) if isinstance(value, Amount) else self._plain(value, kind)
        if found is None or not fits(found.kind, kind):
            written = value.fact or value.setting if isinstance(value, Amount) else value
            raise SetupError("{key} cannot be {value}.", key=dashed(key), value=shown(written))
        return found

    def _plain(self, value: Any, kind: Kind) -> Operand | None:
        if isinstance(value, str) and (named := self.named(value)) and fits(named.kind, kind):
            return named
        if isinstance(value, bool):
            return Operand(bool, lambda sheet, values: value, lambda v: v.say("yes" if value else "no"), literal=value)
        if is_a(kind, Thing):
            return self._thing(word_for(value), kind)
        if isinstance(value, int) and (not is_a(kind, Position) or value in self.lexicon.codec(kind).members):
            return Operand(int, lambda sheet, values: value, lambda voice: str(value), literal=value)
        return None

    def _thing(self, word: str, kind: Kind) -> Operand:
        words = self.lexicon.codec(kind).words
        if word == "none" and word not in words.index:
            return Operand(kind, lambda sheet, values: None, lambda voice: voice.say("none"))
        if word not in words.index:
            known = [*words.ids, *(dashed(key) for key, each in self.values.items() if each.kind is kind)]
            raise unknown("There is no {value} here; the nearest is {nearest}.", word, known)
        number = words.index[word]
        word = words.ids[number]
        return Operand(kind, lambda sheet, values: word, lambda voice: voice.label(words, number), literal=word)

    def _amount(self, amount: Amount) -> Operand:
        if (amount.setting is None) == (amount.fact is None):
            raise SetupError("An amount is a number, a setting or a fact.")
        base = self.fact(amount.fact, amount.model_extra or {}) if amount.fact else self._setting(str(amount.setting))
        if amount.times == 1:
            return base
        if not is_number(base.kind):
            raise SetupError("{key} cannot be {value}.", key="times", value=amount.times)

        def get(sheet: Sheet, values: Values) -> Any:
            number = base.get(sheet, values)
            return None if number is None else number * amount.times

        def say(voice: Voice) -> str:
            return voice.say("{times} times {amount}", times=amount.times, amount=base.say(voice))

        return Operand(int, get, say, base.uses, asks_the_game=base.asks_the_game)

    def _setting(self, name: str) -> Operand:
        if name not in self.rule.settings:
            raise unknown("There is no setting {value}; the nearest is {nearest}.", name, self.rule.settings)
        attribute, usual = f"setting_{identifier(name)}", self.rule.settings[name].default

        def say(voice: Voice) -> str:
            return voice.say("the setting “{name}” (by default {value})", name=name, value=usual)

        return Operand(int, lambda sheet, values: getattr(sheet, attribute), say)


def _saying(values: dict[str, Argument], key: str) -> Say:
    label = values[key].label
    if not key.startswith(("chosen_", "each_")) or [each.label for each in values.values()].count(label) == 1:
        return lambda voice: voice.say(label)
    text = _TOLD_APART.get(key[-2:]) or _TOLD_APART[key.partition("_")[0]]
    return lambda voice: voice.say(text, thing=voice.say(label))


def uses_of(operands: Any) -> frozenset[str]:
    return frozenset().union(*(operand.uses for operand in operands))

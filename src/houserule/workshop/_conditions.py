"""A clause's conditions: a fact, a comparison and a value."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

from houserule.engine import N_, SetupError, Thing, Voice
from houserule.rules._scope import Values
from houserule.rules._sheet import Sheet
from houserule.workshop._format import Condition
from houserule.workshop._values import AtHand, Operand, is_number

COMPARISONS = {
    "is": N_("{fact} is {value}"),
    "is-not": N_("{fact} is not {value}"),
    "at-least": N_("{fact} is at least {value}"),
    "at-most": N_("{fact} is at most {value}"),
}
RANKS = {
    "most": N_("the highest"),
    "fewest": N_("the lowest"),
    "sole-most": N_("the highest, with no tie"),
    "sole-fewest": N_("the lowest, with no tie"),
    "first-most": N_("the highest (in a tie, the first seat)"),
    "first-fewest": N_("the lowest (in a tie, the first seat)"),
}
_OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "is": operator.eq,
    "is-not": operator.ne,
    "at-least": operator.ge,
    "at-most": operator.le,
}


def _plain(value: Any) -> Any:
    return value.id if isinstance(value, Thing) else value


def conditions(condition: Condition, at_hand: AtHand) -> list[Operand]:
    """One test for each comparison that is given; a yes-or-no fact needs none."""
    fact = at_hand.fact(condition.fact, condition.model_extra or {})
    values = (condition.is_, condition.is_not, condition.at_least, condition.at_most)
    given = {key: value for key, value in zip(COMPARISONS, values, strict=True) if value is not None}
    if not given and fact.kind is not bool:
        raise SetupError("{name} needs one of {choices}.", name=condition.fact, choices=", ".join(COMPARISONS))
    return [_test(fact, key, value, at_hand) for key, value in (given or {"is": True}).items()]


def _test(fact: Operand, key: str, value: Any, at_hand: AtHand) -> Operand:
    if isinstance(value, str) and value in RANKS and key in ("is", "is-not"):
        return ranked(fact, value, key)
    is_ordering = key.startswith("at")
    if is_ordering and not is_number(fact.kind):
        raise SetupError("Only numbers are compared with {key}.", key=key)
    other, compare, get = at_hand.operand(value, fact.kind, key), _OPERATORS[key], fact.get

    def say(voice: Voice) -> str:
        if isinstance(other.literal, bool) and fact.asks_the_game:
            holds = other.literal == (key == "is")
            return fact.say(voice) if holds else voice.say("it is not so that {fact}", fact=fact.say(voice))
        return voice.say(COMPARISONS[key], fact=fact.say(voice), value=other.say(voice))

    def holds(sheet: Sheet, values: Values) -> bool:
        pair = _plain(get(sheet, values)), _plain(other.get(sheet, values))
        return not (is_ordering and None in pair) and compare(*pair)

    def against_a_number(sheet: Sheet, values: Values) -> bool:
        found = get(sheet, values)
        return key == "is-not" if found is None else compare(found, value)

    quick = isinstance(other.literal, int)
    asks = fact.asks_the_game or other.asks_the_game
    return Operand(bool, against_a_number if quick else holds, say, fact.uses | other.uses, asks_the_game=asks)


def ranked(fact: Operand, rank: str, key: str = "is") -> Operand:
    """Whether the player's number is the highest or the lowest at the table."""
    if not is_number(fact.kind) or "player" not in fact.uses:
        raise SetupError("Only a player's number can be the highest or the lowest.")
    ties, _, end = rank.rpartition("-")
    beats = operator.gt if end == "most" else operator.lt

    def holds(sheet: Sheet, values: Values) -> bool:
        me = values["player"]
        if me is None:
            return False
        mine = fact.get(sheet, values) or 0
        for other in me.rivals:
            theirs = fact.get(sheet, values | {"player": other}) or 0
            if beats(theirs, mine) or (theirs == mine and (ties == "sole" or (ties == "first" and other < me))):
                return key != "is"
        return key == "is"

    def say(voice: Voice) -> str:
        return voice.say(COMPARISONS[key], fact=fact.say(voice), value=voice.say(RANKS[rank]))

    return Operand(bool, holds, say, fact.uses, asks_the_game=fact.asks_the_game)

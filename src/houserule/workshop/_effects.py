"""What a clause does: the game's actions, the workshop's own, and changes to a rule point."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from houserule.engine import N_, Moment, Player, SetupError, Term, Voice
from houserule.engine._errors import shown
from houserule.engine._kinds import word_for
from houserule.rules._scope import Values
from houserule.rules._sheet import Sheet
from houserule.workshop._format import LARGEST, Action
from houserule.workshop._values import AtHand, Operand, identifier, is_offered, settled, spoken, unknown, uses_of

OWN_ACTIONS = {
    "skip": N_("it is skipped"),
    "win": N_("{player} wins the game"),
    "count": N_("{counter} goes up by {amount}"),
    "reset": N_("{counter} goes back to its start"),
}
CHANGES = {"add": N_("add {amount}"), "multiply": N_("multiply it by {amount}"), "set": N_("make it {amount}")}
FORBID = N_("that is forbidden")
_ARGUMENTS = {"skip": (), "win": ("player",), "count": ("counter", "player", "amount"), "reset": ("counter", "player")}


def _only(action: Action, keys: tuple[str, ...]) -> dict[str, Any]:
    given = action.model_extra or {}
    for key in given.keys() - set(keys):
        raise SetupError(
            "{name} has no argument {value}; it has {choices}.",
            name=action.do, value=shown(key), choices=", ".join(keys) or "-",
        )  # fmt: skip
    return given


def effect(action: Action, at_hand: AtHand, before: Moment | None) -> Operand:
    """An action at a step of the game. Getting its value carries it out."""
    if action.do in OWN_ACTIONS:
        given = _only(action, _ARGUMENTS[action.do])
        if action.do == "skip":
            return _skip(before, at_hand.rule.title)
        return _win(given, at_hand) if action.do == "win" else _count(action.do, given, at_hand)
    offered = {id: term for id, term in at_hand.lexicon.actions.items() if is_offered(term)}
    term = offered.get(word_for(action.do))
    if term is None:
        raise unknown("There is no action {value}; the nearest is {nearest}.", action.do, [*offered, *OWN_ACTIONS])
    operands = at_hand.arguments(term, action.model_extra or {})

    def act(sheet: Sheet, values: Values) -> None:
        lexicon, state = sheet._scope.lexicon, sheet._state
        known = lexicon.terms[term.name]
        numbers = settled(lexicon, known, [operand.get(sheet, values) for operand in operands.values()])
        if numbers is not None:
            lexicon.act(known, state, numbers, N_("{title}: {change}."), title=at_hand.rule.title)

    return Operand(None, act, spoken(term, operands), uses_of(operands.values()))


def _skip(moment: Moment | None, title: str) -> Operand:
    if moment is None or not moment.skippable:
        raise SetupError("This moment cannot be skipped.")

    def act(sheet: Any, values: Values) -> None:
        if not sheet._skipped:  # or a second skip would take the step's next run as well
            sheet._skipped = True
            sheet.skip(moment.id)
            sheet.say("{title}: this step is skipped.", title=title)

    return Operand(None, act, lambda voice: voice.say(OWN_ACTIONS["skip"]))


def _win(given: dict[str, Any], at_hand: AtHand) -> Operand:
    who = at_hand.operand(given.get("player", "player"), Player, "player")

    def act(sheet: Any, values: Values) -> None:
        if player := sheet._scope.codec(Player).in_use(who.get(sheet, values)):
            sheet.end(sheet.won, player)

    return Operand(None, act, lambda voice: voice.say(OWN_ACTIONS["win"], player=who.say(voice)), who.uses)


def _count(verb: str, given: dict[str, Any], at_hand: AtHand) -> Operand:
    name = given.get("counter")
    if not isinstance(name, str) or name not in at_hand.rule.counters:
        raise SetupError("{name} needs a value for {key}.", name=verb, key="counter")
    declared, attribute, now = at_hand.rule.counters[name], f"counter_{identifier(name)}", at_hand.counter(name, given)
    whose = None if declared.shared else at_hand.operand(given.get("player", "player"), Player, "player")
    amount = at_hand.operand(given.get("amount", 1), int, "amount")

    def act(sheet: Sheet, values: Values) -> None:
        if (count := now.get(sheet, values)) is None:
            return
        count = declared.start if verb == "reset" else count + (amount.get(sheet, values) or 0)
        count = min(max(count, -LARGEST), LARGEST)
        if whose:
            getattr(sheet, attribute)[whose.get(sheet, values)] = count
        else:
            setattr(sheet, attribute, count)

    def say(voice: Voice) -> str:
        return voice.say(OWN_ACTIONS[verb], counter=now.say(voice), amount=amount.say(voice))

    return Operand(None, act, say, now.uses | amount.uses)


def change(action: Action, at_hand: AtHand, point: Term) -> Operand:
    """A change to a rule point's answer, which is at hand as its last argument. Its value is the new answer."""
    verbs = list(CHANGES) if point.gives is int else ["set"]
    if action.do not in verbs:
        raise unknown("There is no action {value}; the nearest is {nearest}.", action.do, verbs)
    given = _only(action, ("amount",))
    if "amount" not in given:
        raise SetupError("{name} needs a value for {key}.", name=action.do, key="amount")
    amount, answer = at_hand.operand(given["amount"], point.gives, "amount"), [*point.arguments][-1]
    low, high = at_hand.lexicon.changeable[point.name]
    if point.gives is bool and (not isinstance(amount.literal, bool) or not low <= amount.literal <= high):
        raise SetupError("{key} cannot be {value}.", key="amount", value=shown(given["amount"]))
    work: Callable[[Any, Any], Any] = {"add": int.__add__, "multiply": int.__mul__, "set": lambda _, new: new}[
        action.do
    ]

    def get(sheet: Sheet, values: Values) -> Any:
        old, number = values[answer], amount.get(sheet, values)
        if point.gives is int:
            return old if number is None else min(max(work(old, number), min(low, old)), max(high, old))
        found = sheet._scope.codec(point.gives).in_use(number)
        return old if found is None else found

    def say(voice: Voice) -> str:
        if action.do == "add" and isinstance(amount.literal, int) and amount.literal < 0:
            return voice.say("take away {amount}", amount=-amount.literal)
        return amount.say(voice) if point.gives is bool else voice.say(CHANGES[action.do], amount=amount.say(voice))

    return replace(amount, get=get, say=say, uses=amount.uses | {answer})

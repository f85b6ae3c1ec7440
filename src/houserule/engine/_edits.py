"""Edits of a position. Each is one of the vocabulary's actions, so what comes of it is a legal state."""

from __future__ import annotations

import random
from collections.abc import Iterator
from typing import Any

from houserule.engine._core.bits import CHANCE, listed
from houserule.engine._core.journal import Journal, Played
from houserule.engine._core.moves import NO_MOVE, Moves, Verb, slot_value
from houserule.engine._core.rules import Rules
from houserule.engine._core.state import put_in_order
from houserule.engine._core.words import N_, Words, numbers
from houserule.engine._errors import IllegalMove, nearest, shown
from houserule.engine._lexicon import Lexicon
from houserule.engine._vocabulary import Term

EDIT = -4  # in the history, as chance's; its details are the action's number and its arguments
_NUMBERS = numbers(99)
_TRIES, _EACH = 12, 3


def _slots(lexicon: Lexicon, term: Term) -> list[Words]:
    return [_NUMBERS if each.kind is int else lexicon.codec(each.kind).words for each in term.arguments.values()]


def text_of_edit(rules: Rules[Any], details: list[int]) -> str:
    lexicon = Lexicon.of(rules)
    term = list(lexicon.edits.values())[details[0]]
    words = (slot.ids[number] for slot, number in zip(_slots(lexicon, term), details[1:], strict=True))
    return " ".join(filter(None, [term.id, *words]))


def read_edit(rules: Rules[Any], text: str) -> list[int]:
    lexicon = Lexicon.of(rules)
    head, *words = text.lower().replace("_", "-").removeprefix("edit ").split() or [""]
    if head not in lexicon.edits:
        raise IllegalMove(
            "There is no edit {value}; the nearest is {nearest}.",
            value=shown(head), nearest=nearest(head, lexicon.edits) or "-",
        )  # fmt: skip
    term = lexicon.edits[head]
    verb = Verb(head, *_slots(lexicon, term))
    verb.code = 0
    move = verb.parse(words, [])
    given = [slot_value(move, slot) for slot in range(len(term.arguments))]
    if move == NO_MOVE or any(
        number not in among for number, among in zip(given, _options(lexicon, term), strict=True)
    ):
        usage = " ".join([head, *(name.upper() for name in term.arguments)])
        raise IllegalMove("{move} is not an edit of this game. Write: {example}.", move=shown(text), example=usage)
    return [list(lexicon.edits).index(head), *given]


def _options(lexicon: Lexicon, term: Term, most: int = len(_NUMBERS)) -> list[list[int]]:
    kinds = (each.kind for each in term.arguments.values())
    return [[*range(most)] if kind is int else [*lexicon.codec(kind).numbers_in_use.values()] for kind in kinds]


def edited(journal: Journal, details: list[int]) -> Journal:
    """The journal after an edit, with the open question put anew; or an IllegalMove."""
    runner, lexicon = journal.runner, Lexicon.of(journal.runner.rules)
    if journal.state.over:
        raise IllegalMove("The game is over.")
    if runner.draft(journal.state) is not None:
        raise IllegalMove("A move is half made. Edit the position once it is finished or cancelled.")
    other = journal._with(runner.copy(journal.state))
    state, term = other.state, list(lexicon.edits.values())[details[0]]
    other.anchor, other.played = None, Played(journal.played, CHANCE, EDIT, details)
    other.pauses = None if journal.pauses is None else []
    other.turn += 1
    state.listener = other
    if not lexicon.act(term, state, details[1:], N_("The position is edited: {change}.")):
        raise IllegalMove("That edit would change nothing.")
    put_in_order(state, journal.state.depth)
    for field in runner.rules.layout.fields:
        if field.start == runner.rules.sealed and field.length:  # moves that were sealed are chosen anew
            field.clear(state)
    runner.settle(state)
    state.listener = None
    if state.over:
        other._announce_end()
    elif not _can_go_on(other) or any(part.audit(state) for part in runner.rules.parts):
        raise IllegalMove("The game could not go on after that edit.")
    return other


def _can_go_on(journal: Journal) -> bool:
    runner, state, moves = journal.runner, journal.state, Moves()
    if runner.question(state).sampled:
        return True
    for mover in [CHANCE] if state.mover == CHANCE else listed(state.waiting):
        runner.moves(state, mover, moves)
        if moves.count == 0:
            return False
    return True


def sample_edits(journal: Journal, seed: int) -> Iterator[str]:
    """For each action, a few edits that are possible now."""
    rules, dice = journal.runner.rules, random.Random(seed)
    lexicon = Lexicon.of(rules)
    for number, term in enumerate(lexicon.edits.values()):
        options, found = _options(lexicon, term, 4), 0
        tries = (tuple(dice.choice(each) for each in options) for _ in range(_TRIES if all(options) else 0))
        for given in dict.fromkeys(tries):
            try:
                edited(journal, [number, *given])
            except IllegalMove:
                continue
            yield text_of_edit(rules, [number, *given])
            if (found := found + 1) == _EACH:
                break

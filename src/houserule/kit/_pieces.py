"""Checks that a piece in the picture spells only moves that it stands for."""

from collections.abc import Iterator
from xml.etree import ElementTree

from houserule.engine import Moves, Verb, Words, verb_code
from houserule.engine._core.moves import slot_value
from houserule.engine._core.notation import text_of
from houserule.engine._match import Match
from houserule.kit._expect import expect, runner_for

# For the words of each `data-pick`: what they were first seen to mean, and in which move.
Meanings = dict[str, tuple[object, str]]


def check_picks(match: Match, seat: int, meanings: Meanings) -> None:
    """A page lets words without a verb fill any slot that takes them, so they must mean the same in each."""
    runner, moves = runner_for(match), Moves()
    runner.moves(match.state, seat, moves)
    picks = {
        " ".join(words.split())
        for element in ElementTree.fromstring(match.svg(seat)).iter()
        for words in element.get("data-pick", "").split("|")
    }
    for move in moves.listed():
        for words, meaning in _runs(runner.rules.verbs[verb_code(move)], move):
            if words in picks:
                text = text_of(runner.rules, move, [])
                meant, earlier = meanings.setdefault(words, (meaning, text))
                expect(
                    meant == meaning,
                    "pieces",
                    f'a piece with data-pick="{words}" spells a part of both {earlier!r} and {text!r}, where its words mean different things; begin its data-pick with the verb that it stands for',
                )


def _runs(verb: Verb, move: int) -> Iterator[tuple[str, object]]:
    """Each run of a move's slots, with its meaning."""
    filled = [(slot, slot_value(move, number)) for number, slot in enumerate(verb.slots)]
    parts = [(slot.ids[value], _meaning(slot, value)) for slot, value in filled if slot.ids[value]]
    for start in range(len(parts)):
        for end in range(start + 1, len(parts) + 1):
            yield " ".join(word for word, _ in parts[start:end]), [meaning for _, meaning in parts[start:end]]


def _meaning(slot: Words, value: int) -> object:
    """A name is the same thing in every list. A number is what its label says, or else what its list counts."""
    if not slot.ids[value].isdigit():
        return slot.ids[value]
    return slot.labels[value] if slot.labels[value] != slot.ids[value] else id(slot)

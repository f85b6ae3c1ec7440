"""Moves to text and back, for one set of rules."""

from typing import Any, Final

from mypy_extensions import i64

from houserule.engine._core.moves import NO_MOVE, Moves, verb_code
from houserule.engine._core.rules import Rules

_MAX_CACHED: Final = 50_000


def text_of(rules: Rules[Any], move: int, details: list[int]) -> str:
    text = None if details else rules.move_texts.get(move)
    if text is None:
        verb = rules.verbs[verb_code(move)]
        text = " ".join([verb.head] + [word for word in verb.words(move, details) if word])
        if not details and len(rules.move_texts) < _MAX_CACHED:
            rules.move_texts[move] = text
    return text


def texts_of(rules: Rules[Any], moves: Moves) -> list[str]:
    none: list[int] = []
    return [text_of(rules, moves.at(index), none) for index in range(moves.count)]


def readings(rules: Rules[Any], text: str, details: list[int]) -> list[int]:
    """Every move that the text could mean, legal or not. A long move adds to `details`."""
    found = rules.parsed_moves.get(text)
    if found is not None:
        return found
    words = text.lower().split()
    found = []
    for verb in rules.verbs:
        head = verb.head.split()
        if words[: len(head)] == head:
            move: i64 = verb.parse(words[len(head) :], details)
            if move != NO_MOVE:
                found.append(move)
    if found and not details and len(text) < 80 and len(rules.parsed_moves) < _MAX_CACHED:
        rules.parsed_moves[text] = found
    return found

"""Builds what one seat knows, and what it is asked, from a journal."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from houserule.engine._core.bits import CHANCE, NOBODY, SPECTATOR, listed
from houserule.engine._core.journal import Journal
from houserule.engine._core.log import Told, heard
from houserule.engine._core.moves import NO_MOVE, Moves, slot_value, verb_code
from houserule.engine._core.notation import text_of
from houserule.engine._core.rules import Rules
from houserule.engine._core.steps import AT_ONCE
from houserule.engine._core.words import Line, Words
from houserule.engine._dialogs import open_dialog
from houserule.engine._manifest import View
from houserule.engine._picture import Pen
from houserule.engine._voice import Voice

_MOST_OPTIONS = 2_000


@dataclass(frozen=True)
class Option:
    """A legal move, with a label for each of its words, so that a page can offer it piece by piece."""

    move: str
    words: tuple[str, ...]
    labels: tuple[str, ...]
    hint: str = ""


@dataclass(frozen=True)
class Asked:
    """The question put to a mover. `decline` is the move that passes, if one does."""

    step: str
    text: str
    simultaneous: bool
    secret: bool
    window: str
    seconds: int
    decline: str | None


def view_of(journal: Journal, seat: int) -> View:
    rules, state = journal.runner.rules, journal.runner.seen_by(journal.state, seat)
    setup = rules.setup
    view: View = {
        "game": setup.game.id,
        "players": setup.players,
        "seat": None if seat == SPECTATOR else seat,
        "to_act": [CHANCE] if state.mover == CHANCE else listed(state.waiting),
        "step": None if state.mover == NOBODY else journal.runner.question(state).name,
        "over": state.over,
        "scores": [rules.score(state, each) for each in range(setup.players)],
        "winners": listed(state.winners),
        **setup.game.view(state, seat),
    }
    if state.mover >= 0 and (dialog := open_dialog(journal.runner.question(state), state, seat)):
        view["offer"] = dialog
    if rules.sealed >= 0:
        mine = journal.runner.sealed_move(state, seat)
        view["sealed"] = {
            "seats": listed(state.asked & ~state.waiting),
            "mine": None if mine == NO_MOVE else text_of(rules, mine, []),
        }
    for module in rules.modules:
        if (own := module.view(state, seat)) is not None:
            view[module.id] = own
    view["recent"] = [_event(told) for told in heard(journal.told, seat, journal.turn)]
    return view


def _event(told: Told) -> dict[str, Any]:
    phrase = told.line.phrase
    return {"event": phrase.key} | dict(
        zip(phrase.blanks, map(_plain, phrase.blanks.values(), told.line.values()), strict=True)
    )


def _plain(words: Words, value: int) -> object:
    if words.kind == "list":
        return list(words.ids)
    if words.many:
        return [words.ids[each] for each in listed(value)] if words.kind == "word" else listed(value)
    return words.ids[value] if words.kind == "word" else value


def sentence(journal: Journal, told: Told, voice: Voice) -> str:
    if told.move:
        return voice.line(told.line, move=voice.move(journal.runner.rules, told.move))
    return voice.line(told.line)


def _listed_moves(journal: Journal, mover: int) -> list[int]:
    moves = Moves()
    if not journal.runner.question(journal.state).sampled:
        journal.runner.moves(journal.state, mover, moves)
    return moves.listed()


def asked_of(journal: Journal, mover: int, voice: Voice) -> Asked:
    rules, state = journal.runner.rules, journal.state
    question = journal.runner.question(state)
    draft = journal.runner.draft(state)
    moves = [draft.cancel.of()] if draft else _listed_moves(journal, mover)
    declines = (move for move in moves if rules.verbs[verb_code(move)].declines)
    return Asked(
        step=question.name,
        text=voice.line(question.prompt(state, state.seat if mover == CHANCE else mover)),
        simultaneous=question.kind == AT_ONCE,
        secret=question.secret,
        window=question.window,
        seconds=question.seconds,
        decline=next((text_of(rules, move, []) for move in declines), None),
    )


def options_of(journal: Journal, mover: int, voice: Pen) -> list[Option]:
    rules, state = journal.runner.rules, journal.state
    question = journal.runner.question(state)
    seat = state.seat if mover == CHANCE else mover
    options, known = [], _known_options(rules, voice.lang)
    hints: dict[tuple[object, ...], str] = {}  # many moves have the same
    for move in _listed_moves(journal, mover):
        line, hint = question.hint(state, seat, move), ""
        for amendment in question.amendments:
            line = amendment.hint(state, seat, move) or line
        if line:
            key = (line.phrase, *line.values())
            hint = hints.get(key) or hints.setdefault(key, voice.line(line))
        slots = rules.verbs[verb_code(move)].slots
        named = [question.slot_label(state, seat, move, slot) for slot in range(len(slots))]
        option = None if any(named) else known.get((move, hint))
        if option is None:
            option = option_for(rules, move, voice, hint, named)
            if len(known) < _MOST_OPTIONS and not any(named) and not any(map(_may_name_a_player, slots)):
                known[move, hint] = option
        options.append(option)
    return options


@lru_cache(maxsize=16)
def _known_options(rules: Rules[Any], lang: str) -> dict[tuple[int, str], Option]:
    """By move and hint: those that read the same at every table."""
    return {}


def _may_name_a_player(slot: Words) -> bool:
    return slot.kind == "seat" or bool(slot.seats) or slot.speak is not None


def option_for(rules: Rules[Any], move: int, voice: Voice, hint: str = "", named: Sequence[Line | None] = ()) -> Option:
    verb = rules.verbs[verb_code(move)]
    words, labels = [verb.head], [voice.say(verb.label)]
    for number, slot in enumerate(verb.slots):
        if word := slot.ids[slot_value(move, number)]:
            words.append(word)
            line = named[number] if named else None
            labels.append(voice.line(line) if line else voice.label(slot, slot_value(move, number)))
    return Option(text_of(rules, move, []), tuple(words), tuple(labels), hint)

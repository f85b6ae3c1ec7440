"""What a page needs to build a rule by picking from lists, as plain data in one language."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from houserule.engine import Argument, Term, Voice, read_data
from houserule.engine._boxes import data_files
from houserule.engine._kinds import Kind, dashed
from houserule.engine._lexicon import Lexicon
from houserule.engine._registry import game_info
from houserule.engine._vocabulary import forms
from houserule.workshop import _clauses, _format
from houserule.workshop._conditions import COMPARISONS, RANKS
from houserule.workshop._effects import CHANGES, FORBID, OWN_ACTIONS
from houserule.workshop._module import card_kind, has_ability, lexicon_for, needed_modules, with_counters
from houserule.workshop._values import is_offered, is_plain

Data = dict[str, Any]


def _kind(lexicon: Lexicon, kind: Kind) -> str:
    return lexicon.codec(kind).name


def _arguments(lexicon: Lexicon, arguments: Mapping[str, Argument], voice: Voice) -> list[Data]:
    return [
        {"id": dashed(name), "blank": name, "kind": _kind(lexicon, each.kind), "label": voice.say(each.label)}
        for name, each in arguments.items()
        if is_plain(each.kind)
    ]


def _term(lexicon: Lexicon, term: Term, voice: Voice) -> Data:
    one, many = forms(term.label)
    return {
        "id": term.id,
        "label": voice.say(many or one),
        "singular": voice.say(one),
        "arguments": _arguments(lexicon, term.arguments, voice),
        "gives": term.gives and _kind(lexicon, term.gives),
    }


def _said(texts: Mapping[str, str], voice: Voice, keys: Iterable[str] | None = None) -> list[Data]:
    return [{"id": key, "label": voice.say(texts[key])} for key in (texts if keys is None else keys)]


def vocabulary(
    game: str, lang: str = "en", modules: Iterable[str] = (), lexicon: Lexicon | None = None, voice: Voice | None = None
) -> Data:
    """A game's moments, facts, actions and kinds of thing. A label's blanks are its arguments' `blank`s.

    `edits` are the actions of the position editor. Give a match's `lexicon` to get just its own things, and its
    pen as the `voice` to get its players' names.
    """
    info = game_info(game)
    lexicon, voice = lexicon or lexicon_for(info, list(modules)), voice or info.voice(lang)
    card = card_kind(lexicon)
    ability = card is not None and hasattr(card, "move")
    return {
        "moments": [
            {
                "id": id,
                "sort": sort,
                "label": _clauses.opening(sort, subject, voice),
                "arguments": _arguments(lexicon, subject.arguments if subject else {}, voice),
            }
            for id, (sort, subject) in _clauses.timings(lexicon, ability).items()
        ],
        "facts": [_term(lexicon, term, voice) for term in lexicon.facts.values() if is_offered(term)],
        "actions": [_term(lexicon, term, voice) for term in lexicon.actions.values() if is_offered(term)],
        "edits": [_term(lexicon, term, voice) for term in lexicon.edits.values()],
        "kinds": {name: _things(lexicon, kind, voice) for name, kind in lexicon.kinds.items()},
        "comparisons": _said(COMPARISONS, voice),
        "ranks": _said(RANKS, voice),
        "card": card and {"label": voice.say(card.label), "fields": [_field(each, voice) for each in card.fields]},
        "modules": [{"id": m.id, "label": voice.say(m.title)} for m in info.modules.values() if m.vocabulary],
    }


def _things(lexicon: Lexicon, kind: Kind, voice: Voice) -> Data:
    codec = lexicon.codec(kind)
    things = [
        {"id": getattr(each, "id", each), "label": voice.label(codec.words, codec.encode(each))}
        for each in codec.members
    ]
    return {"label": voice.say(kind.noun), "things": things}


def _field(field: Any, voice: Voice) -> Data:
    options = {key: voice.say(label) for key, label in getattr(field, "choices", {}).items()}
    bounds = {key: getattr(field, key) for key in ("low", "high") if hasattr(field, key)}
    return {
        "id": field.id,
        "label": voice.say(field.title),
        "default": field.default_value,
        "choices": options,
        **bounds,
    }


def choices(rule: Mapping[str, Any], number: int, lang: str = "en") -> Data:
    """What fits the clause of that number, from 1, as far as it is written: only its `when` is needed."""
    written = _format.checked({**rule, "clause": []})
    clause = {key: value for key, value in rule["clause"][number - 1].items() if key not in ("if", "then")}
    written.clause = [_format.shaped(_format.Clause, clause | {"then": [{"do": "forbid"}]})]
    info = game_info(written.game)
    lexicon, voice = lexicon_for(info, needed_modules(written, info)), info.voice(lang)
    written.clause[0].then = []
    checked = _clauses.Checked(written.clause[0], with_counters(written), lexicon, has_ability(written, lexicon))
    if checked.acts:
        skips = checked.sort == "before" and checked.subject.skippable
        own = _said(OWN_ACTIONS, voice, [key for key in OWN_ACTIONS if skips or key != "skip"])
    elif checked.sort == "point":
        own = _said(CHANGES, voice, CHANGES if checked.subject.gives is int else ["set"])
    else:
        own = _said({"forbid": FORBID}, voice)
    values = _arguments(lexicon, checked.at_hand.values, voice)
    small = [name for name, kind in lexicon.kinds.items() if len(lexicon.codec(kind).members) <= _clauses.MOST_REPEATS]
    return {
        "sort": checked.sort,
        "values": [each | {"label": checked.at_hand.fact(each["id"], {}).say(voice)} for each in values],
        "who": _said(_clauses.WHO, voice, checked.possible_who),
        "limits": _said(_clauses.LIMITS, voice, _clauses.limits(lexicon) if checked.acts else []),
        "each": small if checked.acts and checked.sort != "use" else [],
        "own_actions": own,
        "takes_actions": checked.acts,
        "gives": _kind(lexicon, checked.subject.gives) if checked.sort == "point" else None,
        "bounds": lexicon.changeable[checked.subject.name] if checked.sort == "point" else None,
    }


def examples(game: str) -> dict[str, str]:
    """The texts of the house rules that ship with a game, by name."""
    paths = sorted((game_info(game).game.folder / "house_rules").glob("*.toml"))
    return {path.stem: path.read_text(encoding="utf-8") for path in paths}


def box(game: str) -> dict[str, Data]:
    """A game's component values as shipped, by the name under which a rule file corrects them."""
    return {name: read_data(path) for name, path in data_files(game_info(game).game).items()}

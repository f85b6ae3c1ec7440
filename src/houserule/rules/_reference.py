"""A game's vocabulary as a page of Markdown, which also reads well in a terminal."""

from __future__ import annotations

from collections.abc import Iterator

from houserule.engine import Chance, GameInfo, Moment, Position, Step, Term, Thing, Vocabulary
from houserule.engine._kinds import Kind, is_a
from houserule.engine._lexicon import Lexicon
from houserule.engine._setup import make_setup
from houserule.engine._signatures import meaning_of, methods_of, parameters_of

_MOST_SHOWN = 14
_KNOWN = {"everyone": "", "player": " Only that player knows it.", "nobody": " It is a secret."}


def reference(info: GameInfo) -> str:
    lexicon = Lexicon.of(make_setup(info.id, info.players[-1]).rules)
    parts = [f"# {info.title}: what a rule can use", *_sections(lexicon, lexicon, info.game.vocabulary or Vocabulary())]
    for module in info.modules.values():
        if module.vocabulary:
            parts += [
                f"## With the module `{module.id}`",
                *_sections(lexicon, module.vocabulary, module.vocabulary, "###"),
            ]
    return "\n\n".join([*parts, *_fast_path(lexicon)]) + "\n"


def _type(kind: Kind) -> str:
    return "int" if isinstance(kind, range) else getattr(kind, "__name__", "None")


def _signature(item: Term | Moment) -> str:
    return ", ".join(
        name if name == "player" else f"{name}: {_type(each.kind)}" for name, each in item.arguments.items()
    )


def _sections(lexicon: Lexicon, words: Lexicon | Vocabulary, declared: Vocabulary, level: str = "##") -> Iterator[str]:
    whole = isinstance(words, Lexicon)
    moments = list((lexicon.moments if whole else declared.named_moments).values())
    points = (lexicon.points if whole else declared.rule_points).values()
    terms = list(words.terms.values())
    kinds = lexicon.kinds.values() if whole else ()
    sections = {
        "Kinds of thing: types for parameters, from the game's package": [_kind(lexicon, kind) for kind in kinds],
        "Moments: for `@before`, `@after`, `@instead`, `@adds`, and `Ask(before=…)`": [
            _moment(each) for each in moments if not each.verb
        ],
        "Moves: for `@after` and `@forbids`": [_moment(each) for each in moments if each.verb],
        "Rule points: for `@changes`. The last argument is the answer so far": [
            f"`{each.name}({_signature(each)})`: {each.meaning}" for each in points
        ],
        "Facts: on `self.table`": [_fact(each) for each in terms if each.gives],
        "Actions: on `self.table`": [
            f"`{each.name}({_signature(each)})`: {each.meaning or each.label}" for each in terms if not each.gives
        ],
        "Components that a rule can add": [_component(each) for each in declared.components],
        "Art layers: for a manifest's `art`": [f"`{name}`: {meaning}" for name, meaning in declared.layers.items()],
    }
    for heading, items in sections.items():
        if items:
            yield f"{level} {heading}"
            yield "\n".join(f"- {item}" for item in items)


def _kind(lexicon: Lexicon, kind: Kind) -> str:
    members = [str(each) for each in lexicon.codec(kind).members]
    if is_a(kind, Position):
        return f"`{kind.__name__}`: a number from 1 to {len(members)}"
    if is_a(kind, Thing) and not any(members):
        return f"`{kind.__name__}`: {meaning_of(kind)}"
    more = f", … ({len(members)} in all)" if len(members) > _MOST_SHOWN else ""
    return f"`{kind.__name__}`: {', '.join(members[:_MOST_SHOWN])}{more}" if is_a(kind, Thing) else kind.__name__


def _moment(moment: Moment) -> str:
    given = f" ({_signature(moment)})" if moment.arguments else ""
    return f'`"{moment.id}"`{given}: {moment.label}{"; it can be skipped" if moment.skippable else ""}'


def _fact(term: Term) -> str:
    gives = f"list[{_type(term.gives)}]" if term.many else _type(term.gives)
    name = f"{term.name}({_signature(term)}) -> {gives}" if term.arguments else f"{term.name}: {gives}"
    return f"`{name}`: {term.meaning or term.label}{_KNOWN[term.known_to]}"


def _component(kind: type) -> str:
    return f"`{kind.__name__}({parameters_of(kind)})`: {meaning_of(kind)}"


def _fast_path(lexicon: Lexicon) -> Iterator[str]:
    """For modules that are written with `houserule.engine`."""
    rules = lexicon.rules
    if rules.setup.game.vocabulary is None and lexicon.moments:
        return
    sorts = {name: "" if isinstance(step, Step) else " (chance)" if isinstance(step, Chance) else " (decision)" for name, step in rules.steps.items()}  # fmt: skip
    yield "## All steps"
    yield "A rule can act around any of these, but is given only the `player`."
    yield ", ".join(f"`{name}`{sort}" for name, sort in sorts.items())
    if not lexicon.points:
        yield f"## Rule points: methods of `{rules.setup.game.module_class.__name__}` to override"
        points = methods_of(rules.setup.game.module_class).values()
        yield "\n".join(f"- `{each.name}({each.arguments}) -> {each.returns}`: {each.meaning}" for each in points)

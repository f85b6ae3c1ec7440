"""Makes a rule file's module."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import replace
from typing import Any
from zlib import crc32

from houserule.engine import LANGUAGES, N_, GameInfo, Manifest, Rule, RuleError, SetupError, Voice
from houserule.engine._boxes import check_corrections
from houserule.engine._errors import shown
from houserule.engine._kinds import word_for
from houserule.engine._lexicon import Lexicon
from houserule.engine._registry import game_info
from houserule.engine._setup import make_setup
from houserule.rules import Counter, Ending, HouseRule, PerPlayer, Setting
from houserule.rules.components import HasMoves
from houserule.workshop import _format
from houserule.workshop._clauses import Checked
from houserule.workshop._format import Amount, RuleFile, in_clause
from houserule.workshop._sheets import declare
from houserule.workshop._values import identifier, unknown

_ORDER = 200  # after the published modules, so that a house rule has the last word
_CORRECTED = N_("Component values as an owner of the box has corrected them.")


def lexicon_for(info: GameInfo, modules: list[str]) -> Lexicon:
    """The vocabulary at the largest table that these modules allow."""
    for module in modules:
        if module not in info.modules and module not in info.bundles:
            raise unknown(
                "There is no module {value}; the nearest is {nearest}.", module, [*info.modules, *info.bundles]
            )
    counts = [info.modules[id].players for id in modules if id in info.modules and info.modules[id].players]
    players = max(set(info.players).intersection(*counts), default=info.players[-1])
    return Lexicon.of(make_setup(info.id, players, modules).rules)


def card_kind(lexicon: Lexicon) -> Any:
    """The component that a rule's `[card]` is in this game, if it has one."""
    kinds = (kind for vocabulary in lexicon.vocabularies for kind in vocabulary.components)
    return next((kind for kind in kinds if hasattr(kind, "from_values")), None)


def has_ability(rule: RuleFile, lexicon: Lexicon) -> bool:
    kind = card_kind(lexicon)
    return rule.card is not None and kind is not None and issubclass(kind, HasMoves)


def needed_modules(rule: RuleFile, info: GameInfo) -> list[str]:
    """Those that the rule lists, and those whose words it uses."""
    used = {word_for(re.sub("^(before|after)[ -]", "", clause.when)) for clause in rule.clause}
    for clause in rule.clause:
        used |= {each.fact for each in clause.if_} | {each.do for each in clause.then}
        used |= {
            v.fact
            for each in clause.then
            for v in (each.model_extra or {}).values()
            if isinstance(v, Amount) and v.fact
        }
    found = list(rule.modules)
    for module in info.modules.values():
        if words := module.vocabulary:
            own = {*words.named_moments, *(term.id for term in (*words.terms.values(), *words.rule_points.values()))}
            found += [module.id] * bool(own & used)
    return list(dict.fromkeys(found))


def with_counters(rule: RuleFile) -> RuleFile:
    """A counter that an action names needs no declaration."""
    named = ((action.model_extra or {}).get("counter") for clause in rule.clause for action in clause.then)
    counters: dict[str, Any] = {name: {} for name in named if isinstance(name, str)}
    counters |= {name: counter.model_dump() for name, counter in rule.counters.items()}
    shaped = _format.shaped(RuleFile, {"game": rule.game, "title": rule.title, "counters": counters})
    return rule.model_copy(update={"counters": shaped.counters})


def manifest(text: str | bytes, id: str = "") -> Manifest:
    """The module that a rule file describes, or a SetupError that names the clause and the cause.

    Its id is the file's own, or else `id`, or else made from the title.
    """
    data = _format.from_text(text)
    rule = with_counters(_format.checked(data))
    info = game_info(rule.game)
    id = _free_id(info, rule.id or id or rule.title)
    needs = needed_modules(rule, info)
    lexicon = lexicon_for(info, needs)
    if not rule.clause and not rule.model_extra:
        raise SetupError("A house rule needs at least one [[clause]].")
    clauses = []
    for number, clause in enumerate(rule.clause, 1):
        try:
            clauses.append(Checked(clause, rule, lexicon, has_ability(rule, lexicon)))
        except SetupError as error:
            raise in_clause(number, error) from None
    said = {lang: _sentences(clauses, rule, info.voice(lang)) for lang in LANGUAGES}
    *sentences, summary = said["en"]
    members = _members(rule, lexicon, summary)
    declare(clauses, members, lexicon, id, rule.title, sentences[: len(clauses)])
    made = type("WorkshopRule", (HouseRule,), members, game=info.id).manifest(  # type: ignore[attr-defined]
        id=id,
        title=rule.title,
        summary=summary,
        rules=tuple(Rule(f"{id}-{number}", "house", each) for number, each in enumerate(sentences, 1)),
        translations={lang: dict(zip(said["en"], said[lang], strict=True)) for lang in LANGUAGES if lang != "en"},
        needs=dict.fromkeys(_modules_in(info, needs), N_("The house rule speaks of it.")),
        order=_ORDER,
        data=rule.model_extra or {},
        text=_format.to_text({"game": info.id, "id": id, "title": rule.title} | _without_names(data)),
    )
    _try_out(made, info, lexicon.rules.players, needs)
    return made  # type: ignore[no-any-return]


def wording(text: str | bytes, lang: str = "en") -> list[str]:
    """A rule file in sentences, one for each clause."""
    module = manifest(text)
    voice = game_info(module.game).voice(lang)
    voice.learn(module.translations)
    return [voice.say(rule.text) for rule in module.rules]


def _without_names(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key not in ("game", "id", "title")}


def _modules_in(info: GameInfo, names: list[str]) -> list[str]:
    return [id for name in names for id in (info.bundles[name].modules if name in info.bundles else [name])]


def _free_id(info: GameInfo, name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower().replace("'", "")
    id = "-".join(re.findall("[a-z0-9]+", letters[:32])) or f"house-rule-{crc32(ascii(name).encode()) % 10_000}"
    taken = id in info.bundles or id == info.id or (id in info.modules and not info.modules[id].text)
    return f"house-{id}" if taken or id[0].isdigit() or id in _VIEW_KEYS else id


_VIEW_KEYS = ("game", "players", "seat", "step", "over", "scores", "winners", "recent", "sealed", "table", "offer")


def _sentences(clauses: list[Checked], rule: RuleFile, voice: Voice) -> list[str]:
    """One for each clause and one for any corrections, and last all of them together."""
    found = [clause.sentence(voice) for clause in clauses] + [voice.say(_CORRECTED)] * bool(rule.model_extra)
    return [*found, " ".join(found)]


def _members(rule: RuleFile, lexicon: Lexicon, summary: str) -> dict[str, Any]:
    members: dict[str, Any] = {"won": Ending(N_("A house rule ends the game."))}
    for name, each in rule.settings.items():
        if not each.low <= each.default <= each.high:
            raise SetupError("{key} cannot be {value}.", key=name, value=each.default)
        label = each.title or name.capitalize()
        setting = Setting(each.default, label, low=each.low, high=each.high, label=label)
        members[f"setting_{identifier(name)}"] = setting.named(_ascii_id(name, len(members)))
    for name, counter in rule.counters.items():
        kind = Counter if counter.shared else PerPlayer
        members[f"counter_{identifier(name)}"] = kind(counter.start, label=name.capitalize())
    if rule.card is not None:
        members["card"] = _card(rule, lexicon, summary)
    return members


def _ascii_id(name: str, number: int) -> str:
    """Records spell a setting's name in plain letters."""
    return word_for(name) if re.fullmatch("[a-z][a-z0-9 -]*", name) else f"setting-{number}"


def _card(rule: RuleFile, lexicon: Lexicon, summary: str) -> Any:
    kind, given = card_kind(lexicon), rule.card or {}
    if kind is None:
        raise SetupError("This game has no deck to which a rule could add a card.")
    fields = {field.id: field for field in kind.fields}
    for key in given.keys() - fields.keys():
        raise unknown("There is no key {value}; the nearest is {nearest}.", key, fields)
    values = {identifier(id): f.read(given[id]) if id in given else f.default_value for id, f in fields.items()}
    return kind.from_values(rule.title, summary, **values)


def _try_out(module: Manifest, info: GameInfo, players: int, needs: list[str]) -> None:
    """Compose it once, so that whatever the game cannot take is refused now, and not at a table."""
    with_it = replace(info, modules=info.modules | {module.id: module})
    try:
        if module.data:
            check_corrections(module, with_it)
        make_setup(with_it, players, [*needs, module.id])
    except SetupError:
        raise
    except (RuleError, ValueError, KeyError, IndexError, TypeError, OverflowError) as error:
        cause = error.values.get("cause", error) if isinstance(error, RuleError) else shown(str(error))
        raise SetupError("The game cannot take this rule: {cause}.", cause=cause) from None

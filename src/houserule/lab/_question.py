"""A question as the command line and the browser's form put it, in text."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from houserule.engine import SetupError
from houserule.engine._errors import shown
from houserule.engine._house_rules import with_house_rules
from houserule.engine._match import Match
from houserule.engine._setup import make_setup
from houserule.lab._opening import from_position
from houserule.lab._study import Study, ablation, compare, profile, sweep
from houserule.lab._tuning import EVEN_SEATS, tuning

_RANGE = re.compile(r"(-?\d{1,9})\.\.(-?\d{1,9})(?::([1-9]\d{0,8}))?")


def ask(
    rules: Mapping[str, Any],
    *,
    swept: str | None = None,
    ablate: bool = False,
    instead_of: Sequence[str] = (),
    tune: Sequence[str] = (),
    target: str | None = None,
    position: Match | None = None,
    house_rules: Sequence[str] = (),
    base_house_rules: Sequence[str] = (),
) -> Study:
    """`rules` has the arguments that all studies share: game, players, modules, settings, base and base_settings.

    The rules of a `position` are part of the base.
    """
    if position:
        rules, base_house_rules = _in_position(rules, position), [*position.setup.house_rules, *base_house_rules]
    study = _study(_with_texts(rules, house_rules, base_house_rules), swept, ablate, instead_of, tune, target)
    return from_position(study, position) if position else study


def _in_position(rules: Mapping[str, Any], position: Match) -> dict[str, Any]:
    setup = position.setup
    game, *modules = (f"{name}@{revision}" for name, revision in setup.revisions)
    base = {"base": [*modules, *rules["base"]], "base_settings": {**dict(setup.given), **rules["base_settings"]}}
    return {**rules, **base, "game": game, "players": setup.players}


def _with_texts(rules: Mapping[str, Any], changing: Sequence[str], shared: Sequence[str]) -> dict[str, Any]:
    """Add house rules that are data, to the change and to the base. What they need, both sides have."""
    if not (changing or shared):
        return dict(rules)
    plain = make_setup(rules["game"])
    info, ids = with_house_rules(plain.info, [*shared, *changing])
    own = [each for each in with_house_rules(plain.info, changing)[1] if info.modules[each].text]
    base = [*rules["base"], *(each for each in ids if each not in (*own, *rules["modules"]))]
    return {**rules, "game": info, "base": base, "modules": [*rules["modules"], *own]}


def _study(
    rules: Mapping[str, Any],
    swept: str | None,
    ablate: bool,
    instead_of: Sequence[str],
    tune: Sequence[str],
    target: str | None,
) -> Study:
    setting, _, values = (swept or "").partition("=")
    by_players = setting.strip().lower() == "players"
    if sum(map(bool, (swept, ablate, instead_of and not by_players, tune))) > 1:
        raise SetupError("Give only one of --sweep, --ablate, --tune and --instead-of.")
    if bool(tune) != bool(target):
        raise SetupError("Tuning needs both a setting's range, as in --tune NAME=0..20, and a --target.")
    if target:
        return tuning(**rules, ranges=_ranges(tune), target=_target(target))
    if swept:
        return sweep(**rules, setting=setting, values=_values(values), instead_of=instead_of)
    if ablate:
        return ablation(**rules)
    if rules["modules"] or rules["settings"] or instead_of:
        return compare(**rules, instead_of=instead_of)
    return profile(rules["game"], rules["players"], rules["base"], rules["base_settings"])


def _range(text: str) -> range:
    found = _RANGE.fullmatch(text.replace(" ", ""))
    if not found:
        raise SetupError("A range is written like 0..20, or 0..20:5 with a step, not {value}.", value=shown(text))
    low, high = sorted((int(found[1]), int(found[2])))
    return range(low, high + 1, int(found[3] or 1))


def _values(text: str) -> range | list[str] | None:
    """Slashes part the values where these are lists themselves."""
    if ".." in text:
        return _range(text)
    return (text.split("/") if "/" in text else text.split(",")) if text.strip() else None


def _ranges(given: Sequence[str]) -> dict[str, tuple[int, int] | None]:
    parts = [each.partition("=") for item in given for each in item.split(",")]
    ranges = {name.strip().lower(): _range(text) if text.strip() else None for name, _, text in parts}
    if len(ranges) < len(parts):
        raise SetupError("Tuning takes one setting, or two different ones.")
    return {name: (each.start, each.stop - 1) if each else None for name, each in ranges.items()}


def _target(text: str) -> str | tuple[str, float]:
    if text.strip().lower() == EVEN_SEATS:
        return EVEN_SEATS
    found = re.fullmatch(r"([^=]+)=(-?\d{0,9}[.,]?\d{1,9})(%?)", "".join(text.split()))
    if not found:
        raise SetupError(
            "A target is even-seats, or written like turns=40 or wins.p1=50%, not {value}.", value=shown(text)
        )
    return found[1].lower(), float(found[2].replace(",", ".")) / (100 if found[3] else 1)

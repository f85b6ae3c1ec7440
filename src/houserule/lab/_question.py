"""A question as the command line and the browser's form put it, in text."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from houserule.engine import SetupError
from houserule.engine._errors import shown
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
) -> Study:
    """`rules` has the arguments that all studies share: game, players, modules, settings, base and base_settings."""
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

"""The shape of a rule file, and its limits."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal

import tomli_w
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictBool, StrictInt, ValidationError

from houserule.engine import SetupError
from houserule.engine._errors import nearest, shown
from houserule.engine._user_files import parse_toml

MAX_SIZE = 50_000
MAX_CLAUSES = 100
LARGEST = 999
_MOST_PARTS = 12
_DEEPEST = 5  # the clauses, a clause, its actions, an action, an amount
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def _word(value: Any) -> Any:
    return " ".join(value.lower().replace("_", "-").split()) if isinstance(value, str) else value


def _text(value: Any) -> Any:
    return " ".join(_UNSEEN.sub(" ", value).split()) if isinstance(value, str) else value


def _number(value: Any) -> Any:
    return int(value) if isinstance(value, str) and re.fullmatch(r"\s*[-+]?[0-9]{1,9}\s*", value) else value


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Word = Annotated[str, BeforeValidator(_word), Field(max_length=60)]
Name = Annotated[str, BeforeValidator(_word), Field(pattern=r"^[^\W\d][\w -]{0,29}$")]
Text = Annotated[str, BeforeValidator(_text), Field(min_length=1, max_length=80)]
Number = Annotated[StrictInt, BeforeValidator(_number), Field(ge=-LARGEST, le=LARGEST)]
Plain = Annotated[StrictBool | Number | Word, Field(union_mode="left_to_right")]


class _Closed(BaseModel):
    model_config = ConfigDict(extra="forbid", alias_generator=lambda name: name.rstrip("_").replace("_", "-"))


class _Open(_Closed):
    """Its other keys are the arguments of a fact or an action."""

    model_config = ConfigDict(extra="allow")


class Amount(_Open):
    __pydantic_extra__: dict[str, Plain]
    setting: Name | None = None
    fact: Word | None = None
    times: Number = 1


Value = Plain | Amount


class Condition(_Open):
    __pydantic_extra__: dict[str, Plain]
    fact: Word
    is_: Value | None = None
    is_not: Value | None = None
    at_least: Value | None = None
    at_most: Value | None = None


class Action(_Open):
    __pydantic_extra__: dict[str, Value]
    do: Word


class Ranked(_Open):
    __pydantic_extra__: dict[str, Plain]
    most: Word | None = None
    fewest: Word | None = None
    ties: Literal["all", "none", "first"] = "all"


class Clause(_Closed):
    when: Word
    who: Word | Ranked | None = None
    each: Word | None = None
    limit: Word | None = None
    shared: StrictBool = False
    may: StrictBool = False
    choose: Annotated[list[Word], BeforeValidator(_listed), Field(max_length=2)] = []
    roll: Annotated[StrictInt, BeforeValidator(_number), Field(ge=2, le=100)] | None = None
    if_: Annotated[list[Condition], BeforeValidator(_listed), Field(max_length=_MOST_PARTS)] = []
    then: Annotated[list[Action], BeforeValidator(_listed), Field(min_length=1, max_length=_MOST_PARTS)]


class Setting(_Closed):
    default: Number
    low: Number = 0
    high: Number = 99
    title: Text | None = None


class Counter(_Closed):
    shared: StrictBool = False
    start: Number = 0


class RuleFile(_Open):
    """Its other keys are tables of corrected component values."""

    game: Word
    title: Text
    id: Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=40)] | None = None
    modules: Annotated[list[Word], BeforeValidator(_listed), Field(max_length=_MOST_PARTS)] = []
    settings: Annotated[dict[Name, Setting], Field(max_length=_MOST_PARTS)] = {}
    counters: Annotated[dict[Name, Counter], Field(max_length=_MOST_PARTS)] = {}
    card: dict[Word, Plain | list[Number]] | None = None
    clause: Annotated[list[Clause], BeforeValidator(_listed)] = []


def in_clause(number: int, error: SetupError) -> SetupError:
    return SetupError("Clause {number}: {cause}", number=number, cause=error)


def from_text(text: str | bytes) -> dict[str, Any]:
    """A rule file as plain data, not yet checked."""
    if not isinstance(text, str | bytes):
        raise SetupError("A house rule is the text of a TOML file, not {value}.", value=shown(text))
    if len(text) > MAX_SIZE:
        raise SetupError("A house rule may be at most {limit} characters long.", limit=MAX_SIZE)
    found = parse_toml(text, "The house rule")
    own = {key: _spelt(value) if _top_key(key) in RuleFile.model_fields else value for key, value in found.items()}
    return _renamed(own, _top_key)


def _top_key(key: str) -> str:
    return "clause" if key.lower() == "clauses" else key.lower()


def _spelt(value: Any, depth: int = _DEEPEST) -> Any:
    """With its keys as words are spelt. The tables of corrections are not for this: they keep their files' keys."""
    if depth and isinstance(value, dict):
        return _renamed({key: _spelt(item, depth - 1) for key, item in value.items()}, _word)
    return [_spelt(item, depth - 1) for item in value] if depth and isinstance(value, list) else value


def _renamed(table: dict[str, Any], spelling: Callable[[str], str]) -> dict[str, Any]:
    """Keys that would fall together stay as they are, so that neither is lost unnoticed."""
    renamed = {spelling(key): value for key, value in table.items()}
    return renamed if len(renamed) == len(table) else table


def to_text(rule: Mapping[str, Any]) -> str:
    """Plain data as a rule file."""
    try:
        text = tomli_w.dumps(rule)
    except (TypeError, ValueError, RecursionError):
        raise SetupError("A house rule holds only texts, numbers, lists and tables.") from None
    return re.sub("[\x85\u2028\u2029\ud800-\udfff]", lambda found: f"\\u{ord(found[0]):04x}", text)


def checked(data: Mapping[str, Any]) -> RuleFile:
    clauses = data.get("clause")
    if isinstance(clauses, list) and len(clauses) > MAX_CLAUSES:
        raise SetupError("A house rule has at most {limit} clauses.", limit=MAX_CLAUSES)
    return shaped(RuleFile, data)  # type: ignore[no-any-return]


def shaped(model: type[BaseModel], data: Any) -> Any:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        found = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    place = found["loc"]
    # A union's branches stand among the keys.
    keys = [
        key for key in place if isinstance(key, str) and re.fullmatch(r"[a-z][a-z -]*", key) and key not in _BRANCHES
    ]
    key = str(place[-1]) if found["type"] == "extra_forbidden" else keys[-1] if keys else "clause"
    if found["type"] == "missing":
        cause = SetupError("The key {key} is missing.", key=key)
    elif found["type"] == "extra_forbidden":
        known = [
            field.alias or name for each in (Clause, Setting, Counter) for name, field in each.model_fields.items()
        ]
        cause = SetupError(
            "There is no key {key}; the nearest is {nearest}.", key=shown(key), nearest=nearest(key, known)
        )
    elif found["type"] in ("too_long", "string_too_long"):
        cause = SetupError("The value of {key} is longer than {limit}.", key=key, limit=found["ctx"]["max_length"])
    else:
        cause = SetupError("{key} cannot be {value}.", key=key, value=shown(found["input"]))
    if place[:1] == ("clause",) and len(place) > 1 and isinstance(place[1], int):
        raise in_clause(place[1] + 1, cause)
    raise cause


_BRANCHES = ("bool", "int", "str", "constrained-int", "constrained-str")

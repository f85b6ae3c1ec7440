"""Watches the methods of a house rule from outside the package, so that its faults name it.

Compiled code would refuse a wrong return type without saying whose it was, and interpreted code would let it pass.
"""

from collections.abc import Callable
from functools import wraps
from pathlib import PurePath
from traceback import walk_tb
from types import FunctionType
from typing import Any

from houserule.engine._core.rules import Rules
from houserule.engine._errors import HouseruleError, RuleError, nearest, shown
from houserule.engine._signatures import Signature, methods_of

_RETURNS: dict[str, tuple[type | tuple[type, ...], str]] = {
    "int": (int, "a whole number"),
    "bool": (bool, "True or False"),
    "float": ((int, float), "a number"),
}
_LARGEST = 2**40


def rule_failed(name: str, error: Exception) -> RuleError:
    """It names the deepest line of the author's own, if the error passed through one."""
    frames = [(frame.f_globals.get("__name__", ""), frame, line) for frame, line in walk_tb(error.__traceback__)]
    own = [(frame, line) for module, frame, line in frames if module.startswith("houserule_")]
    where = f" ({PurePath(own[-1][0].f_code.co_filename).name}, line {own[-1][1]})" if own else ""
    return RuleError("The rules of {name} failed: {cause}", name=name, cause=f"{type(error).__name__}: {error}{where}")


def guard(name: str, rules: Rules[Any]) -> None:
    """Guard the classes of the modules, steps and amendments that `name` has just declared."""
    amendments = [amendment for step in rules.steps.values() for amendment in getattr(step, "amendments", ())]
    for part in (*rules.modules, *rules.steps.values(), *amendments):
        for cls in type(part).__mro__:
            if not _is_ours(cls) and cls.__module__ not in ("builtins", "typing") and "_guarded" not in vars(cls):
                _guard_class(name, cls, type(part))


def _is_ours(cls: type) -> bool:
    return cls.__module__.startswith("houserule.")


def _guard_class(name: str, cls: type, leaf: type) -> None:
    ours = [each for each in reversed(leaf.__mro__) if _is_ours(each)]
    known = {method: signature for each in ours for method, signature in methods_of(each).items()}
    written = {method: value for method, value in vars(cls).items() if isinstance(value, FunctionType)}
    for method in written.keys() - known.keys():
        if not method.startswith("_") and (meant := nearest(method, known, 0.9)):
            raise RuleError(f"The rules of {name} define {method}, which nothing calls. Did you mean {meant}?")
    for method in written.keys() & known.keys():
        setattr(cls, method, _checked(name, written[method], known[method]))
    cls._guarded = True  # type: ignore[attr-defined]


def _checked(name: str, method: Callable[..., Any], signature: Signature) -> Callable[..., Any]:
    expected, in_words = _RETURNS.get(signature.returns, (object, ""))

    @wraps(method)
    def call(*arguments: object, **keywords: object) -> Any:
        try:
            result = method(*arguments, **keywords)
        except HouseruleError:
            raise
        except Exception as error:
            raise rule_failed(name, error) from error
        if not isinstance(result, expected):
            raise rule_failed(name, TypeError(f"{signature.name} must return {in_words}, not {shown(result)}"))
        if signature.returns == "int" and signature.name != "random_move" and abs(result) > _LARGEST:  # type: ignore[arg-type]
            raise rule_failed(name, OverflowError(f"{signature.name} returned a number that is too large"))
        return None if signature.returns == "None" else result

    return call

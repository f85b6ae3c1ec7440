"""Watches the methods of a house rule from outside the package, so that its faults name it.

Compiled code would refuse a wrong return type without saying whose it was, and interpreted code would let it pass.
"""

from collections.abc import Callable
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
    return RuleError("The rules of {name} failed: {cause}", name=name, cause=f"{type(error).__name__}: {error}")


def guard(name: str, rules: Rules[Any], steps_before: int) -> None:
    """Guard the module that was made last, with the steps and amendments that it declared."""
    steps = list(rules.steps.values())
    amendments = [amendment for step in steps for amendment in getattr(step, "amendments", ())]
    for part in (rules.modules[-1], *steps[steps_before:], *amendments):
        if not _is_ours(type(part)) and "_guarded" not in vars(part):
            vars(part)["_guarded"] = True
            _guard_part(name, part)


def _is_ours(cls: type) -> bool:
    return cls.__module__.startswith("houserule.")


def _guard_part(name: str, part: object) -> None:
    family = type(part).__mro__
    known = {
        method: signature for cls in family[::-1] if _is_ours(cls) for method, signature in methods_of(cls).items()
    }
    written = {
        method
        for cls in family
        if not _is_ours(cls)
        for method, value in vars(cls).items()
        if isinstance(value, FunctionType)
    }
    for method in sorted(written):
        if method in known:
            vars(part)[method] = _checked(name, getattr(part, method), known[method])
        elif not method.startswith("_") and (meant := nearest(method, known, 0.9)):
            raise RuleError(f"The rules of {name} define {method}, which nothing calls. Did you mean {meant}?")


def _checked(name: str, method: Callable[..., Any], signature: Signature) -> Callable[..., Any]:
    expected, in_words = _RETURNS.get(signature.returns, (object, ""))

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

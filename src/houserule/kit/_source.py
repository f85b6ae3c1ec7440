"""Slips that can be seen in an author's file, without playing."""

import ast
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from houserule.engine._errors import nearest
from houserule.engine._rule_files import source_of
from houserule.engine._signatures import methods_of


@dataclass(frozen=True)
class Slip:
    line: int
    message: str
    certain: bool = False


def slips(path: Path, module_class: type) -> list[Slip]:
    """In a Python file that has been loaded, for a game whose rule points `module_class` declares."""
    tree = ast.parse(source_of(path))
    loaded = [each for each in list(sys.modules.values()) if getattr(each, "__file__", None) == str(path.resolve())]
    found = [*_seats_for_sets(tree), *(_uncalled(tree, loaded[-1], module_class) if loaded else ())]
    return sorted(found, key=lambda slip: slip.line)


def _uncalled(tree: ast.Module, module: ModuleType, module_class: type) -> Iterator[Slip]:
    """A method is called if it overrides one, is decorated, or is named elsewhere in the file, if only by a blank."""
    named = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    named |= {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    texts = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    named |= {*texts, *re.findall(r"\{(\w+)\}", " ".join(texts)), "score"}  # a game's class may count its points
    for definition in (node for node in tree.body if isinstance(node, ast.ClassDef)):
        bases = getattr(vars(module).get(definition.name), "__mro__", ())[1:]
        ours = [base for base in bases if base.__module__.startswith("houserule.")]
        known = [name for base in ours for name in dir(base) if name[0] != "_" and callable(getattr(base, name))]
        for method in definition.body if ours else ():
            if not isinstance(method, ast.FunctionDef) or method.decorator_list or method.name.startswith("_"):
                continue
            if method.name not in named and not any(hasattr(base, method.name) for base in bases):
                meant = _likeliest(method, module_class) if module_class in ours else nearest(method.name, known)
                hint = f" The nearest name that is called is {meant}." if meant else ""
                yield Slip(method.lineno, f"Nothing calls {definition.name}.{method.name}, so it does nothing.{hint}")


def _likeliest(method: ast.FunctionDef, module_class: type) -> str:
    """The rule point that is nearest by its name and its arguments."""
    points = {
        f"{name} {re.sub(': [^,]*', '', signature.arguments)}": name
        for name, signature in methods_of(module_class).items()
    }
    return points.get(nearest(f"{method.name} {', '.join(each.arg for each in method.args.args[1:])}", points), "")


def _seats_for_sets(tree: ast.Module) -> Iterator[Slip]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "state.finish":
            for given in (*node.args[1:], *(each.value for each in node.keywords if each.arg == "winners")):
                text = ast.unparse(given)
                if text in ("seat", "state.seat") or text.startswith("state.next_seat("):
                    yield Slip(node.lineno, f"state.finish takes a set of winners: write bit({text}).", certain=True)

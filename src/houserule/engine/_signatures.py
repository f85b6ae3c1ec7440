"""Reads signatures and docstrings from source files, since compiled classes do not keep them."""

import ast
import sys
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from pathlib import Path


@dataclass(frozen=True)
class Signature:
    name: str
    arguments: str
    returns: str
    meaning: str


@cache
def _parsed(module: str) -> ast.Module:
    # A compiled module's own __file__ is unreliable, but its package's path is not.
    package, _, name = module.rpartition(".")
    beside = [Path(folder, f"{name}.py") for folder in getattr(sys.modules.get(package), "__path__", ())]
    own = Path(getattr(sys.modules.get(module), "__file__", None) or "")
    return ast.parse(
        next((path.read_bytes() for path in (*beside, own) if path.suffix == ".py" and path.exists()), b"")
    )


def _definition(cls: type) -> ast.ClassDef | None:
    found = (node for node in _parsed(cls.__module__).body if isinstance(node, ast.ClassDef))
    return next((node for node in found if node.name == cls.__name__), None)


def functions_in(module: str, cls: str = "") -> list[ast.FunctionDef]:
    """The public functions of a module, or of one of its classes."""
    body = _parsed(module).body
    if cls:
        body = next((node.body for node in body if isinstance(node, ast.ClassDef) and node.name == cls), [])
    return [node for node in body if isinstance(node, ast.FunctionDef) and not node.name.startswith("_")]


def meaning_of(cls: type) -> str:
    definition = _definition(cls)
    return " ".join((ast.get_docstring(definition) or "").split()) if definition else ""


def parameters_of(cls: type) -> str:
    """Those of a class's `__init__`, with their defaults and without their types."""
    definition = _definition(cls)
    for node in definition.body if definition else ():
        if isinstance(node, ast.FunctionDef) and node.name == "__init__":
            arguments = deepcopy(node.args)
            for argument in (*arguments.args, *arguments.kwonlyargs):
                argument.annotation = None
            return ast.unparse(arguments).removeprefix("self").removeprefix(", ")
    return ""


@cache
def methods_of(cls: type) -> dict[str, Signature]:
    """The public methods that a class itself defines, with `i64` written as `int`."""
    found = {}
    for node in functions_in(cls.__module__, cls.__name__):
        arguments = ", ".join(ast.unparse(argument) for argument in node.args.args[1:])
        returns = ast.unparse(node.returns) if node.returns else ""
        meaning = " ".join((ast.get_docstring(node) or "").split())
        found[node.name] = Signature(node.name, arguments.replace("i64", "int"), returns.replace("i64", "int"), meaning)
    return found

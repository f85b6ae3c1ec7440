"""Lists what houserule offers: public names with their arguments, flags, settings, steps and verbs.

At a release, write the list to tests/examples/released/names.txt: a test holds later versions to it.
With --undocumented, it lists the public functions, classes and methods that have no docstring.
"""

import ast
import inspect
import os
import sys
from collections.abc import Iterator
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any


def public_modules() -> Iterator[Any]:
    """The files and packages whose path has no underscore at the start of a name, but not those inside a game."""
    package = Path(import_module("houserule").__file__).parent
    for path in sorted(package.rglob("*.py")):
        parts = [part for part in path.relative_to(package).with_suffix("").parts if part != "__init__"]
        if not any(part.startswith("_") for part in parts) and not (parts[:1] == ["games"] and len(parts) > 2):
            yield import_module(".".join(["houserule", *parts]))


def exports(module: Any) -> list[str]:
    if hasattr(module, "__all__"):
        return module.__all__
    own = (name for name, value in vars(module).items() if getattr(value, "__module__", None) == module.__name__)
    constants = (name for name, value in vars(module).items() if name.isupper() and isinstance(value, int | str))
    return [name for name in (*own, *constants) if not name.startswith("_")]


def members(cls: type) -> list[str]:
    """Its methods and attributes, with those that it inherits from our classes and those that it sets on `self`."""
    names: set[str] = set()
    for base in cls.__mro__:
        if base.__module__.startswith("houserule"):
            names.update(vars(base), inspect.get_annotations(base))
            if "__init__" in vars(base):
                names.update(set_on_self(base))
    return sorted(name for name in names if not name.startswith("_"))


def set_on_self(cls: type) -> Iterator[str]:
    for node in ast.walk(ast.parse(inspect.getsource(cls))):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) and ast.unparse(node.value) == "self":
            yield node.attr


def named(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    yield name, value
    if inspect.ismodule(value):
        for each in exports(value):
            yield from named(f"{name}.{each}", getattr(value, each))
    elif inspect.isclass(value):
        yield from ((f"{name}.{each}", getattr(value, each, None)) for each in members(value))


def python_names() -> dict[str, Any]:
    return {name: value for module in public_modules() for name, value in named(module.__name__, module)}


def is_a_function(value: Any) -> bool:
    return inspect.isroutine(value) and callable(value)


def arguments(value: Any) -> str:
    """A signature without types, in which `...` stands for a default that is no plain value."""
    if not (is_a_function(value) or inspect.isclass(value)):
        return ""
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:  # it is a built-in class's
        return ""
    plain = [
        each.replace(
            annotation=each.empty,
            default=each.default
            if isinstance(each.default, int | float | str | type(None)) or each.default is each.empty
            else ...,
        )
        for each in parameters
    ]
    return str(inspect.Signature(plain)).replace("=Ellipsis", "=...")


def flags() -> Iterator[str]:
    import typer.main

    for name, command in typer.main.get_command(import_module("houserule.cli").app).commands.items():
        yield from (f"command {name} {flag}" for each in command.params for flag in each.opts + each.secondary_opts)


def switches() -> Iterator[str]:
    for game, info in import_module("houserule").games().items():
        yield from (f"{game} setting {id}" for id in info.settings)
        yield from (f"{game} bundle {id}" for id in info.bundles)
        yield from (f"{game} tool {id}" for id in info.tools)
        for id, manifest in info.modules.items():
            yield f"{game} module {id}"
            yield from (f"{game} setting {setting.id}" for setting in manifest.settings)
        for setup in import_module("houserule.kit._rule_sets").cover(game):
            yield from (f"{game} step {name}" for name in setup.rules.steps)
            yield from (f"{game} verb {verb.head}" for verb in setup.rules.verbs)


def offered() -> list[str]:
    return sorted({*(name + arguments(value) for name, value in python_names().items()), *flags(), *switches()})


def has_docstring(value: Any) -> bool:
    if inspect.isclass(value):  # its own, and not the signature that a dataclass is given in place of one
        return bool(value.__doc__) and not value.__doc__.startswith(f"{value.__name__}(")
    return bool(inspect.getdoc(value))


def undocumented() -> list[str]:
    """Named by where they are defined. A method may rely on the one that it overrides, or on the rule point that it asks."""
    names, found = python_names(), set()
    for name, value in names.items():
        asks_a_rule_point = "Rules." in name and name.replace("Rules.", "Module.") in names
        defined = getattr(value, "fget", None) or (value.func if isinstance(value, cached_property) else value)
        if (is_a_function(defined) or inspect.isclass(defined)) and not (has_docstring(value) or asks_a_rule_point):
            found.add(f"{defined.__module__}.{defined.__qualname__}")
    return sorted(found)


if __name__ == "__main__":
    os.environ["HOUSERULE_PURE"] = "1"  # compiled code keeps neither docstrings nor all signatures
    print(*(undocumented() if "--undocumented" in sys.argv else offered()), sep="\n")

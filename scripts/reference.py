"""Writes docs/reference/ from the code: the public names, the commands, and each game's vocabulary."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import typer.main

import houserule
from houserule.cli import app
from houserule.rules._reference import reference

PACKAGE = Path(houserule.__file__).parent
FOLDER = Path(__file__).parents[1] / "docs" / "reference"
_ADAPTERS = ("adapters", "adapters.pettingzoo", "adapters.gymnasium", "adapters.openspiel", "adapters.batched")
_PARTS = ("rules", "rules.components", "workshop", "bots", "lab", "kit", *_ADAPTERS, "engine", "engine.svg")
PUBLIC = ("houserule", *(f"houserule.{part}" for part in _PARTS))
NOTE = "<!-- Written by scripts/reference.py. -->\n"
Definition = ast.FunctionDef | ast.ClassDef


@cache
def source_of(module: str) -> ast.Module:
    """Read from the sources, since compiled code keeps no docstrings."""
    path = PACKAGE.joinpath(*module.split(".")[1:])
    return ast.parse((path / "__init__.py" if path.is_dir() else path.with_suffix(".py")).read_bytes())


def definition(module: str, name: str) -> Definition | None:
    """A function or a class, followed through imports; None for a constant."""
    for node in ast.walk(source_of(module)):
        if isinstance(node, Definition) and node.name == name and node.col_offset == 0:
            return node
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("houserule"):
            for alias in node.names:
                if (alias.asname or alias.name) == name and not is_a_file(f"{node.module}.{alias.name}"):
                    return definition(str(node.module), alias.name)
    return None


def is_a_file(module: str) -> bool:
    path = PACKAGE.joinpath(*module.split(".")[1:])
    return any(each.stem == path.name for each in path.parent.glob("*")) if path.parent.is_dir() else False


def exports(module: str) -> list[str]:
    body = source_of(module).body
    for node in body:
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__":
            return ast.literal_eval(node.value)
    return [node.name for node in body if isinstance(node, Definition) and not node.name.startswith("_")]


def methods(node: Definition) -> list[ast.FunctionDef]:
    body = node.body if isinstance(node, ast.ClassDef) else []
    return [each for each in body if isinstance(each, ast.FunctionDef) and not each.name.startswith("_")]


def signature(node: Definition) -> str:
    inits = [each for each in node.body if isinstance(each, ast.FunctionDef) and each.name == "__init__"]
    function = node if isinstance(node, ast.FunctionDef) else next(iter(inits), None)
    if function is None or any("property" in ast.unparse(each) for each in function.decorator_list):
        return node.name
    arguments = ast.parse(f"def f({ast.unparse(function.args)}): ...").body[0].args  # type: ignore[attr-defined]
    for argument in ast.walk(arguments):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    written = [each for each in ast.unparse(arguments).split(", ") if each not in ("self", "cls")]
    return f"{node.name}({', '.join(written[written[:1] == ['/'] :])})"


def entry(node: Definition, indent: str = "") -> str:
    return f"{indent}- `{signature(node)}`: {' '.join((ast.get_docstring(node) or '').split())}"


def python_page() -> Iterator[str]:
    yield "# Public names"
    listed: set[ast.AST] = set()
    for module in PUBLIC:
        names = [(name, node) for name in exports(module) if (node := definition(module, name)) not in listed]
        yield f"\n## `{module}`\n"
        for _, node in names:
            if node is not None:
                listed.add(node)
                yield entry(node)
                yield from (entry(each, "  ") for each in methods(node) if ast.get_docstring(each))
        if others := [f"`{name}`" for name, node in names if node is None]:
            yield f"- Also {', '.join(others)}."


def commands_page() -> Iterator[str]:
    yield "# Commands"
    for name, command in typer.main.get_command(app).commands.items():  # type: ignore[attr-defined]
        yield f"\n## `houserule {name}`\n\n{' '.join((command.help or '').split())}\n"
        for option in command.params:
            spelt = option.opts[0] if option.opts[0].startswith("-") else option.opts[0].upper()
            yield f"- `{spelt}`: {' '.join((option.help or '').split())}"


def pages() -> dict[str, str]:
    found = {id: reference(info) for id, info in houserule.games().items() if PACKAGE in info.game.folder.parents}
    found |= {"python": "\n".join(python_page()) + "\n", "commands": "\n".join(commands_page()) + "\n"}
    return {f"{name}.md": NOTE + text for name, text in found.items()}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, text in pages().items():
        (FOLDER / name).write_text(text, encoding="utf-8")

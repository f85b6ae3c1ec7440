"""Writes each game's rules/answers.py from its rules/points.py, where a rule point is declared.

    python scripts/answers.py [GAME...]

mypyc makes a call fast only where it is spelt out, so each point needs a list and a loop of its own.
"""

import ast
import subprocess
import sys
from pathlib import Path

GAMES = Path(__file__).resolve().parent.parent / "src" / "houserule" / "games"
HEAD = '''"""Asks the modules at each rule point. Written by scripts/answers.py from points.py: change that, not this."""

from typing import Any, final

{imports}
from houserule.engine import Rules
from houserule.games.{game}.rules.points import {module}


@final
class Answers:
    """Each method passes the base game's answer through the modules in `at_POINT`, which override that point."""

    def __init__(self, rules: Rules[Any]) -> None:
'''


def _asking(point: ast.FunctionDef) -> str:
    names = [argument.arg for argument in point.args.args[1:]]
    returns, call = ast.unparse(point.returns), f"module.{point.name}({', '.join(names)})"
    body = call if returns == "None" else f"{names[-1]} = {call}\n        return {names[-1]}"
    return f"""
    def {point.name}({ast.unparse(point.args)}) -> {returns}:
        for module in self.at_{point.name}:
            {body}
"""


def answers(game: str) -> str:
    """The file's text, as ruff would leave it."""
    tree = ast.parse((GAMES / game / "rules" / "points.py").read_bytes())
    module = next(node for node in tree.body if isinstance(node, ast.ClassDef))
    points = [node for node in module.body if isinstance(node, ast.FunctionDef) and not node.name.startswith("_")]
    imports = "\n".join(ast.unparse(node) for node in tree.body if isinstance(node, ast.ImportFrom | ast.If))
    text = HEAD.format(imports=imports, game=game, module=module.name)
    text += "".join(
        f'        self.at_{each.name}: list[{module.name}] = rules.point("{each.name}")\n' for each in points
    )
    text += "".join(map(_asking, points))
    for command in (["check", "--quiet", "--fix-only", "--select=F401,I"], ["format"]):
        ruff = [sys.executable, "-m", "ruff", *command, "--stdin-filename", GAMES / game / "rules" / "answers.py"]
        text = subprocess.run(ruff, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    return text


if __name__ == "__main__":
    for game in sys.argv[1:] or [path.parents[1].name for path in GAMES.glob("*/rules/answers.py")]:
        (GAMES / game / "rules" / "answers.py").write_text(answers(game), encoding="utf-8")

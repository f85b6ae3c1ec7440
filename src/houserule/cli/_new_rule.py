"""`houserule new-rule`."""

import re
from pathlib import Path
from string import Template
from typing import Annotated

import typer

from houserule.engine import SetupError
from houserule.engine._errors import shown
from houserule.engine._registry import game_info


def new_rule(
    game: Annotated[str, typer.Argument(help="A game's id, such as azul.")],
    name: Annotated[str, typer.Argument(help="The new module's id, such as my-rule.")],
) -> None:
    """Write a small house rule that works, to make your own."""
    info = game_info(game)
    words = re.split(r"[-_ ]+", name.strip().lower().removesuffix(".py"))
    module_id, path = "-".join(words), Path("_".join(words) + ".py")
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", module_id) or len(module_id) > 40:
        raise SetupError(f"A rule's name is up to 40 letters, digits and hyphens, such as my-rule, not {shown(name)}.")
    if module_id in info.modules or module_id in info.bundles:
        raise SetupError(f"{info.title} already has a module named {module_id}; choose another name.")
    starter = info.game.folder / "starter.txt"
    if not starter.exists():
        raise SetupError(
            f"{info.title} ships no starter rule. 'houserule rules {info.id} --points' lists what one can change."
        )
    class_name = "".join(word.capitalize() for word in words).removesuffix("Rule") + "HouseRule"
    source = Template(starter.read_text(encoding="utf-8")).substitute(
        id=module_id, title=" ".join(words).capitalize(), class_name=class_name
    )
    if path.exists():
        raise SetupError(f"{path} exists already, and was left as it is.")
    path.write_text(source, encoding="utf-8")
    print(f"Wrote {path}. Edit it, then:")
    print(f"  houserule check {path}")
    print(f"  houserule lab {info.id} --rule-file {path} --with {module_id}")
    print(f"  houserule serve --rule-file {path}")

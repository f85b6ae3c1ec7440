"""What `new-rule` and `new-game` share: a name, and a file written from a starter."""

import re
from pathlib import Path
from string import Template

import houserule
from houserule._installing import command
from houserule.cli._options import rule_file_options
from houserule.engine import SetupError
from houserule.engine._errors import shown

STARTERS = Path(houserule.__file__).parent / "rules" / "starters"


def id_for(name: str) -> str:
    id = "-".join(re.split(r"[-_ ]+", name.strip().lower().removesuffix(".py")))
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", id) or len(id) > 40:
        raise SetupError(f"A name is up to 40 letters, digits and hyphens, such as my-rule, not {shown(name)}.")
    return id


def write_starter(starter: Path, id: str, **blanks: str) -> Path:
    path, words = Path(id.replace("-", "_") + ".py"), id.split("-")
    text, class_name = starter.read_text(encoding="utf-8"), "".join(word.capitalize() for word in words)
    if re.search(rf"import .*\b{class_name}\b", text) or class_name in ("None", "True", "False"):
        class_name = f"My{class_name}"  # the starter imports that name
    source = Template(text).substitute(id=id, title=" ".join(words).capitalize(), class_name=class_name, **blanks)
    if path.exists():
        raise SetupError(f"{path} exists already, and was left as it is.")
    path.write_text(source, encoding="utf-8")
    return path


def print_next_steps(path: Path, game: str, loaded: list[Path] | None = None) -> None:
    files = rule_file_options([*(loaded or ()), path])
    print(f"Wrote {path}. Edit it, then:")
    for arguments in (["check", path, *rule_file_options(loaded)], ["lab", game, *files], ["serve", *files]):
        print(" ", command(*arguments))

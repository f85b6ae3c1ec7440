"""Keeps the gettext catalogues in step with the texts in the code.

    python scripts/catalogues.py check [PART...]   fail on a missing, stale or broken message
    python scripts/catalogues.py todo PART         print the texts that lack a translation, each with a key
    python scripts/catalogues.py fill PART FILE    take translations from FILE, and drop stale messages

A PART is engine, server, web, lab or a game's folder. FILE has a line for each text, in any order:

    KEY | German | French | Dutch

Write a line break as \\n and a bar as \\|. `fill` also replaces a translation that exists.
"""

import ast
import gc
import hashlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

import houserule
from houserule import kit, workshop
from houserule.engine import LANGUAGES, Bundle, Game, GameInfo, Manifest, Phrase, Setting, Verb, Words
from houserule.engine._vocabulary import forms
from houserule.rules._scope import Scope
from houserule.web._headings import headings

PACKAGE = Path(houserule.__file__).parent
OTHER_LANGUAGES = [lang for lang in LANGUAGES if lang != "en"]
SHARED = {
    "engine": ("engine", "bots", "rules", "workshop"),
    "server": ("server",),
    "web": ("web",),
    "lab": ("lab", "cli/_lab.py"),
}
# Which arguments of which calls are texts.
CALLS = {"N_": (0,), "_": (0,), "say": (0,), "plain": (0,), "unknown": (0,), "count": (0, 1), "Phrase": (1, 2)}
ERRORS = re.compile(
    r"(?!Attribute|Rule|Value|Type|Runtime|Overflow|Index|Key|NotImplemented|Assertion|OS|Timeout|Lookup)\w*(Error|IllegalMove|Refus\w+)"
)
RUN_TOGETHER = re.compile(r"\{(seat|target)\} \{(count|points)\}")  # reads "Player 1 2 points"
HEADER = "# The texts of houserule, model-translated from English.\n"


def games() -> dict[str, GameInfo]:
    return {info.game.folder.name: info for info in houserule.games().values() if PACKAGE in info.game.folder.parents}


def folder_of(part: str) -> Path:
    return PACKAGE / part if part in SHARED else PACKAGE / "games" / part


def literals(node: ast.expr) -> Iterator[str]:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.IfExp):
        yield from (*literals(node.body), *literals(node.orelse))


def texts_in_python(path: Path) -> Iterator[str]:
    for call in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(call, ast.Call):
            name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
            places = range(2) if ERRORS.fullmatch(name) else CALLS.get(name, ())
            if name != "count" or len(call.args) > 1:
                yield from (text for place in places if place < len(call.args) for text in literals(call.args[place]))
            yield from (text for word in call.keywords if word.arg == "plural" for text in literals(word.value))


def texts_in_pages(path: Path) -> Iterator[str]:
    method = "javascript" if path.suffix == ".js" else "jinja2.ext:babel_extract"
    keywords = {"_": None, "N_": None, "say": None, "count": (1, 2)}
    with path.open("rb") as file:
        for _, message, _, _ in extract(
            method, file, keywords, options={"silent": "false", "parse_template_string": True}
        ):
            yield from [message] if isinstance(message, str) else message


def texts_of_words(words: Words) -> list[str]:
    return words.labels if words.kind == "word" and not words.proper else []


def texts_of_setting(setting: Setting) -> list[str]:
    return [setting.title, setting.help, *getattr(setting, "choices", {}).values()]


def texts_of_part(part: Game | Bundle | Manifest) -> Iterator[str]:
    yield from (part.title, part.summary, *getattr(part, "how_to_play", ()))
    yield from (getattr(part, name, "") for name in ("credit", "trust", "source"))
    yield from (text for name in ("needs", "conflicts") for text in getattr(part, name, {}).values())
    yield from (text for metric in getattr(part, "metrics", ()) for text in (metric.title, metric.sentence))
    yield from (text for steps in getattr(part, "how_to_play_at", {}).values() for text in steps)
    yield getattr(part, "box", "")
    if vocabulary := getattr(part, "vocabulary", None):
        yield from vocabulary.texts()
    yield from (text for rule in part.rules for text in (rule.section, rule.text))
    yield from (text for setting in getattr(part, "settings", ()) for text in texts_of_setting(setting))
    for tool in getattr(part, "tools", ()):
        yield from (tool.title, tool.summary, *(text for field in tool.fields for text in texts_of_setting(field)))


def texts_in_objects(roots: list[object]) -> Iterator[str]:
    """The texts of every Words, Verb and Phrase that can be reached from a game's files and composed rules."""
    seen: set[int] = set()
    while roots:
        item = roots.pop()
        if id(item) in seen or isinstance(item, type | GameInfo) or callable(item):
            continue
        seen.add(id(item))
        if isinstance(item, Words):
            yield from texts_of_words(item)
        elif isinstance(item, Verb):
            yield item.label
        elif isinstance(item, Phrase):
            yield from (item.text, item.plural)
        if isinstance(item, list | tuple | dict) or type(item).__module__.startswith("houserule."):
            roots += gc.get_referents(item)


def texts_of_game(info: GameInfo) -> Iterator[str]:
    for part in (info.game, *info.bundles.values(), *info.modules.values()):
        yield from texts_of_part(part)
    for example in map(workshop.from_text, workshop.examples(info.id).values()):
        yield from (example["title"], *(each.get("title", "") for each in example.get("settings", {}).values()))
    yield from headings(info.id).values()
    for tour in houserule.tours(info.id):
        yield from (tour.title, *(stop.caption for stop in tour.stops))
    composed = [setup.rules for setup in kit.rule_sets(info.id, pairs=False)]
    for rules in composed:
        yield from (text for scope in rules.memo.values() if isinstance(scope, Scope) for text in scope.texts)
        yield from (ending.text for ending in rules.endings)
        yield from (text for question in rules.questions for text in (question.prompt_text, question.window))
    prefix = f"houserule.games.{info.game.folder.name}"
    files = [vars(module) for name, module in sys.modules.items() if name.startswith(prefix)]
    yield from texts_in_objects(
        [*composed, *(value for file in files for name, value in file.items() if not name.startswith("__"))]
    )


def texts_of(part: str) -> list[str]:
    found: list[str] = []
    for folder in [PACKAGE / name for name in SHARED[part]] if part in SHARED else [folder_of(part)]:
        for path in [folder] if folder.is_file() else sorted(folder.rglob("*.*")):
            if path.suffix == ".py":
                found += texts_in_python(path)
            elif path.suffix in (".js", ".html"):
                found += texts_in_pages(path)
    if part not in SHARED:
        found += sorted(set(texts_of_game(games()[part])) - set(found))
    found = [form for text in found for form in forms(text)]
    inherited = set() if part == "engine" else set(texts_of("engine"))
    # The lab's reports are running text, in which quotation marks and the space before a colon show.
    translatable = r"[^\W\d_]|[“:]" if part == "lab" else r"[^\W\d_]"
    return [
        text
        for text in dict.fromkeys(found)
        if re.search(translatable, re.sub(r"\{\w*\}", "", text)) and text not in inherited
    ]


def translations(part: str, lang: str) -> dict[str, str]:
    path = folder_of(part) / "texts" / f"{lang}.po"
    if not path.exists():
        return {}
    with path.open("rb") as file:
        return {str(message.id): str(message.string) for message in read_po(file) if message.id and message.string}


def key_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:5]


def blanks(text: str) -> set[str] | None:
    try:
        return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
    except ValueError:
        return None


def faults(part: str) -> list[str]:
    texts = texts_of(part)
    found = [f"{part}/en: a number follows a name in {text!r}" for text in texts if RUN_TOGETHER.search(text)]
    for lang in OTHER_LANGUAGES:
        said = translations(part, lang)
        found += [f"{part}/{lang}: missing {text!r}" for text in texts if text not in said]
        found += [f"{part}/{lang}: stale {text!r}" for text in said.keys() - set(texts)]
        found += [
            f"{part}/{lang}: other blanks in {key_of(text)} {said[text]!r}"
            for text in said
            if blanks(text) != blanks(said[text])
        ]
        found += [
            f"{part}/{lang}: a number follows a name in {each!r}" for each in said.values() if RUN_TOGETHER.search(each)
        ]
    return found


def todo(part: str) -> None:
    known = [translations(part, lang) for lang in OTHER_LANGUAGES]
    for text in texts_of(part):
        if not all(text in said for said in known):
            print(key_of(text), "|", text.replace("\n", "\\n").replace("|", "\\|"))


def fill(part: str, file: str) -> None:
    texts = {key_of(text): text for text in texts_of(part)}
    known = {lang: translations(part, lang) for lang in OTHER_LANGUAGES}
    for line in filter(str.strip, Path(file).read_text(encoding="utf-8").splitlines()):
        key, *cells = (cell.strip().replace("\\n", "\n").replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", line))
        if key not in texts or len(cells) != len(known):
            print(f"Left out, for an unknown key or not {len(known)} translations: {line[:70]}")
            continue
        for said, cell in zip(known.values(), cells, strict=True):
            said[texts[key]] = cell
    for lang, said in known.items():
        write(part, lang, {text: said[text] for text in texts.values() if text in said})
    print(*faults(part)[:20] or ["Complete."], sep="\n")


def write(part: str, lang: str, said: dict[str, str]) -> None:
    catalogue = Catalog(lang)
    for text, translation in said.items():
        catalogue.add(text, translation).flags.clear()
    path = folder_of(part) / "texts" / f"{lang}.po"
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        file.write(
            f'{HEADER}msgid ""\nmsgstr "Language: {lang}\\nContent-Type: text/plain; charset=utf-8\\n"\n\n'.encode()
        )
        write_po(file, catalogue, width=0, omit_header=True)


def check(*parts: str) -> None:
    found = [fault for part in parts or (*SHARED, *games()) for fault in faults(part)]
    print(*found or ["The catalogues are complete."], sep="\n")
    sys.exit(1 if found else 0)


if __name__ == "__main__":
    commands = {"check": check, "todo": todo, "fill": fill}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    commands[sys.argv[1]](*sys.argv[2:])

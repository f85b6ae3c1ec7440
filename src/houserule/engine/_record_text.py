"""The text of a record: writing it cleanly, and reading it as people type, save and mail it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from houserule.engine._core.bits import CHANCE
from houserule.engine._core.journal import ENTRY_TEXTS
from houserule.engine._errors import HouseruleError, RecordError, SetupError, nearest, shown
from houserule.engine._registry import game_info
from houserule.engine._settings import setting_text
from houserule.engine._setup import Setup, make_setup
from houserule.engine._user_files import TYPOGRAPHY, decode, plainly, unwrapped

FORMAT = 2  # the newest; a record is written in the oldest that can hold it
MAX_SIZE = 4_000_000
MAX_LINE = 2_000

_HEADERS = ("game", "players", "modules", "settings")
_LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x85\u2028\u2029]")
_NEWER_ENTRY = re.compile(rf"^p\d+ (?:{'|'.join(ENTRY_TEXTS.values())})$|^edit ", re.MULTILINE)


@dataclass(frozen=True)
class Entry:
    """A move, with its line number and the comments that follow it."""

    number: int
    mover: int
    move: str
    comments: list[str] = field(default_factory=list)


def write_record(setup: Setup, lines: list[str], names: Sequence[str] = ()) -> str:
    embedded = [manifest.id for manifest in setup.manifests if manifest.text]
    game, *modules = (f"{name}@{revision}" for name, revision in setup.revisions if name not in embedded)
    header = [f"houserule {2 if embedded else 1}", f"game: {game}", f"players: {setup.players}"]
    if modules:
        header.append(f"modules: {', '.join(modules)}")
    if setup.given:
        header.append("settings: " + " ".join(f"{name}={setting_text(value)}" for name, value in setup.given))
    for text in setup.house_rules:
        header += ["house-rule:", *(f"| {line}".rstrip() for line in text.rstrip("\n").split("\n"))]
    return join_record("\n".join(header) + "\n\n", "".join(f"{line}\n" for line in lines), names)


def join_record(header: str, entries: str, names: Sequence[str] = ()) -> str:
    """A record from one with no entries, the lines of its entries, and the players' names."""
    entries = re.sub("^chance edit ", "edit ", entries, flags=re.MULTILINE)
    if _NEWER_ENTRY.search(entries):
        header = header.replace("houserule 1\n", "houserule 2\n", 1)
    comments = "".join(f"# p{seat}: {' '.join(name.split())}\n" for seat, name in enumerate(names, 1) if name.strip())
    return header.removesuffix("\n") + comments + "\n" + entries


def _lines(record: str | bytes) -> list[str]:
    return _LINE_END.split(unwrapped(record if isinstance(record, str) else decode(record)))


def read_names(record: str | bytes) -> dict[int, str]:
    """The players' names by seat, from comments such as `# p1: Ann` before the first entry."""
    names = {}
    for line in _lines(record):
        if re.match(r"\s*(chance|edit|p[0-9])", line, re.IGNORECASE):
            break
        if found := re.match(r"\s*#\s*p([1-8])\s*:(.+)", line, re.IGNORECASE):
            names[int(found[1]) - 1] = found[2].strip()
    return names


def at_line(number: int, error: HouseruleError) -> RecordError:
    return RecordError("Record line {line}: {cause}", line=number, cause=error)


def read_record(record: str | bytes) -> tuple[Setup, list[Entry]]:
    """The rule set and the moves, which are not yet checked against the rules."""
    if len(record) > MAX_SIZE:
        raise RecordError("A record may be at most {limit} characters long.", limit=MAX_SIZE)
    headers: dict[str, tuple[int, str]] = {}
    entries: list[Entry] = []
    house_rules: dict[int, list[str]] = {}
    for number, raw in enumerate(_lines(record), 1):
        content, mark, comment = raw.partition("#")
        if headers and not entries and _read_house_rule(number, raw.strip(), house_rules):
            continue
        try:
            _read_line(number, content, headers, entries)
        except HouseruleError as error:
            raise at_line(number, error) from None
        if mark and entries:
            entries[-1].comments.append(comment.strip())
    if not headers:
        raise at_line(1, RecordError("The record is empty; it must begin with 'houserule 1'."))
    return _read_setup(headers, house_rules), entries


def _read_house_rule(number: int, line: str, house_rules: dict[int, list[str]]) -> bool:
    """A rule's own lines begin with a bar, and are kept as they are written."""
    if re.fullmatch(r"house[- ]rule\s*:\s*(#.*)?", line.translate(TYPOGRAPHY), re.IGNORECASE):
        house_rules[number] = []
    elif house_rules and line.startswith("|"):
        house_rules[next(reversed(house_rules))].append(line[1:])
    else:
        return False
    return True


def _read_line(number: int, content: str, headers: dict[str, tuple[int, str]], entries: list[Entry]) -> None:
    if len(content.strip()) > MAX_LINE:
        raise RecordError("A line may be at most {limit} characters long.", limit=MAX_LINE)
    line = " ".join(plainly(content).split())
    if not line:
        return
    if not headers:
        _check_format(line)
        headers["houserule"] = (number, line)
    elif move := re.fullmatch(r"(chance|p([1-9][0-9]?)) ?[: ] ?(.+)", line):
        entries.append(Entry(number, int(move[2]) - 1 if move[2] else CHANCE, move[3]))
    elif line.startswith("edit "):
        entries.append(Entry(number, CHANCE, line))
    elif (header := re.fullmatch(r"([a-z]+) ?: ?(.*)", line)) and not entries:
        if header[1] not in _HEADERS:
            raise RecordError(
                "There is no header {name}; the nearest is {nearest}.",
                name=shown(header[1]), nearest=nearest(header[1], _HEADERS),
            )  # fmt: skip
        if header[1] in headers:
            raise RecordError("The header {name} is given twice.", name=header[1])
        headers[header[1]] = (number, header[2])
    else:
        raise RecordError("A move is a seat, such as p1 or chance, and what it plays, not {value}.", value=shown(line))


def _check_format(line: str) -> None:
    found = re.fullmatch(r"houserule ?([0-9]{1,9})", line)
    if not found:
        raise RecordError("A record begins with 'houserule 1', not with {value}.", value=shown(line))
    if not 1 <= int(found[1]) <= FORMAT:
        raise RecordError("This release reads records of formats 1 and 2, not of format {value}.", value=found[1])


def _read_setup(headers: dict[str, tuple[int, str]], house_rules: dict[int, list[str]]) -> Setup:
    for name in ("game", "players"):
        if name not in headers:
            last = max(number for number, _ in headers.values())
            raise at_line(last, RecordError("The header {name} is missing.", name=name))
    revisions: dict[str, int] = {}
    choice: dict[str, object] = {}
    # Checked one header at a time, so that an error names the line that caused it.
    if house_rules:
        headers["house_rules"] = (min(house_rules), "")
    for name in (name for name in ("game", "players", "house_rules", "modules", "settings") if name in headers):
        number, value = headers[name]
        try:
            if name == "game":
                game = game_info(" ".join(_read_ids(value, revisions))).id
            elif name == "players":
                choice[name] = int(value) if re.fullmatch("[0-9]{1,9}", value) else value
            elif name == "house_rules":
                choice[name] = ["\n".join(lines) for lines in house_rules.values()]
                choice["modules"] = _read_ids(headers.get("modules", (0, ""))[1], revisions)
            else:
                choice[name] = _read_ids(value, revisions) if name == "modules" else read_settings(value)
            setup = make_setup(game, revisions=revisions, **choice)  # type: ignore[arg-type]
        except SetupError as error:
            raise at_line(number, error) from None
    return setup


def _read_ids(value: str, revisions: dict[str, int]) -> list[str]:
    ids = []
    for item in re.findall(r"[^,; ]+", re.sub(" ?@ ?", "@", value)):
        name, mark, revision = item.partition("@")
        if mark and not re.fullmatch("[0-9]{1,9}", revision):
            raise SetupError("A revision is a number, as in azul@1, not {value}.", value=shown(item))
        if mark:
            revisions[name] = int(revision)
        ids.append(name)
    return ids


def read_settings(value: str) -> dict[str, str]:
    """Settings as a record writes them: `name=value`, with spaces between."""
    before, *parts = re.split(r"[,;]?\s*([A-Za-z][A-Za-z0-9._-]*)\s*=\s*", value)
    if before.strip():
        raise SetupError("A setting is written name=value, not {value}.", value=shown(before.strip()))
    names = parts[::2]
    for name in names:
        if names.count(name) > 1:
            raise SetupError("The setting {setting} is given twice.", setting=name)
    return dict(zip(names, (part.strip(" ,;") for part in parts[1::2]), strict=True))

"""Rebuilds a match from its stored moves, and notices when its rules are no longer the same."""

import inspect
import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from hashlib import sha256
from pathlib import Path

import houserule
from houserule import CHANCE, HouseruleError, Match
from houserule.engine import Game, Manifest, Setup, SetupError, read_data
from houserule.engine._record_text import read_record
from houserule.server._tables.model import Move, Table
from houserule.server._watchdog import Stages, Watchdog, is_foreign

_PACKAGE = Path(houserule.__file__).parent


def entries_of(moves: Iterable[Move]) -> Iterator[tuple[int, str]]:
    for move in moves:
        for line in move.lines.splitlines():
            mover, _, text = line.partition("  #")[0].partition(" ")
            yield CHANCE if mover == "chance" else int(mover[1:]) - 1, text


def setup_of(table: Table) -> Setup:
    try:
        return read_record(table.header)[0]
    except HouseruleError as error:
        cause = error.values.get("cause", error)
        raise SetupError("This table's rules are no longer installed: {cause}", cause=cause) from None


async def rebuild(table: Table, moves: Sequence[Move], watchdog: Watchdog) -> Match:
    """The match after these moves."""
    match = await watchdog.start(partial(setup_of, table))
    try:
        await watchdog.pace(match.setup, _entering(match, moves))
    except HouseruleError:
        # The engine's reason would quote the move, which may be a secret.
        raise SetupError("The rules have changed, and this table's moves no longer fit them.") from None
    match.keep_pauses()
    return match


def _entering(match: Match, moves: Sequence[Move]) -> Stages[None]:
    for entry in entries_of(moves):
        match.enter(*entry)
        yield


def check_unchanged(table: Table, match: Match) -> None:
    """A part may change only along with its revision, by which its author vouches for the older games."""
    # The library's data files have been laid out anew since the first release.
    vouched = match.setup.game.id if table.edition == 0 and not is_foreign(match.setup.game) else None
    for name, (revision, digest) in fingerprints(match.setup).items():
        then = table.fingerprints.get(name, (revision, digest))
        if digest and revision == then[0] and digest != then[1] and name != vouched:
            raise SetupError("The rule file or the data of {name} has changed since this game began.", name=name)
    if list(match.to_act) != table.to_act or list(match.scores) != table.scores:
        raise SetupError("The rules have changed, and this table's moves now lead to another position.")


def fingerprints(setup: Setup) -> dict[str, tuple[int, str]]:
    """For the game and each module: its newest revision, and a digest of its data and its rule file."""
    parts: list[Game | Manifest] = [setup.game, *setup.manifests]
    own = _travelling(setup)
    return {part.id: (part.revision, "" if part.id in own else digest_of(part)) for part in parts}


def _travelling(setup: Setup) -> set[str]:
    """The rules that are data. A table's header holds them, so they cannot change under it."""
    return {manifest.id for manifest in setup.manifests if manifest.text}


@cache
def digest_of(part: Game | Manifest) -> str:
    """Cached, and first asked for at start-up, so that it describes the code that is running."""
    digest = sha256()
    source = Path(getattr(inspect.getmodule(part.make), "__file__", None) or _PACKAGE)
    if source.suffix == ".py" and source.is_file() and not source.is_relative_to(_PACKAGE):
        digest.update(source.read_bytes().replace(b"\r\n", b"\n"))
    if isinstance(part, Game):
        for path in sorted(part.folder.rglob("data/*.toml")):
            digest.update(json.dumps(read_data(path), sort_keys=True, default=str).encode())
    return digest.hexdigest()[:16]

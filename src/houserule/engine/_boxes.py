"""A game's files of component values, and the check of an owner's corrections to them."""

from pathlib import Path

from houserule.engine._corrections import corrected
from houserule.engine._errors import SetupError, nearest, shown
from houserule.engine._manifest import Game, GameInfo, Manifest
from houserule.engine._setup import make_setup, read_data


def data_files(game: Game) -> dict[str, Path]:
    found = [*game.folder.glob("data/**/*.toml"), *game.folder.glob("modules/*/data/*.toml")]
    return {path.stem: path for path in sorted(found) if "@" not in path.stem}


def check_corrections(manifest: Manifest, info: GameInfo) -> None:
    """Check their shape, then let the game and each module that reads them check their sense. `info` holds them."""
    files = data_files(info.game)
    for name, values in manifest.data.items():
        if name not in files:
            raise SetupError(
                "{game} has no data file {value}; the nearest is {nearest}.",
                game=info.title, value=shown(name), nearest=nearest(name, [*files, "clause"]),
            )  # fmt: skip
        corrected(read_data(files[name]), values, name)
    modules = (id for id, module in info.modules.items() if not module.data)
    for others in ([], *([name] for name in (*info.bundles, *modules))):
        try:
            make_setup(info.id, info.players[-1], others)
        except SetupError:
            continue
        make_setup(info, info.players[-1], [*others, *manifest.needs, manifest.id])

"""The Master Chocolatier edition's own set-up."""

from pathlib import Path

from houserule.engine import N_, read_rules
from houserule.games.azul.modules._displays import BOX, SOURCE, drawing
from houserule.games.azul.modules.master_chocolatier.rules import MasterChocolatier

_LOOK = drawing.Specials(
    lambda view, pen: {at: kind for at, kind in enumerate(view["master-chocolatier"]["kinds"].values()) if kind}
)
_OWN_DISPLAYS = N_("Master Chocolatier places the special displays itself.")

MODULE = MasterChocolatier.manifest(
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    title="Master Chocolatier",
    summary="Every round, as many displays as there are players become special, drawn from nine kinds.",
    order=60,
    conflicts={f"{kind}-display": _OWN_DISPLAYS for kind in ("walled", "splitting", "magnet", "fifth-tile", "rescue")},
    how_to_play=(
        "Look at the displays anew each round. Point at a special one, or tap its rim, to read what it does.",
    ),
    source=SOURCE,
    box=BOX,
    art={"display": _LOOK.draw, "board": drawing.kept_display("master-chocolatier")},
    describe=_LOOK.describe,
    picture=drawing.picture("magnet-red"),
)

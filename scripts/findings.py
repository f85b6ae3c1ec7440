"""Asks the lab about each of the five sheets, and writes docs/findings.md with its plots.

The full reports are kept in --out. A study whose report is already there is not played again.
"""

import argparse
import base64
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).parent.parent / "docs"

# For each sheet: its heading, the question, and the title of a plot of its report to show.
STUDIES = {
    "azul": ("Azul: Special Factories", "--with special-factories --players 2 --ablate --games 680", "Mean score, module by module"),
    "rattus": ("Rattus: the Jester", "--with jester --players 4 --quick --games 292", "Who wins"),
    "goths": ("Goths Save the Queen: Oh My Goth!", "--with oh-my-goth --players 4 --games 5682", "What the options are worth"),
    "kings-will": ("The King's Will: the Magyars", "--with magyars --players 4 --quick --games 825", "Final scores"),
    "kingmaker": ("Kingmaker: the ishkibibble addendum", "--with ishkibibble --players 4 --quick --games 374", "Game length"),
}  # fmt: skip

# What a player would take from the figures. Read these again whenever the figures change.
IN_SHORT = {
    "azul": "The promo takes away the first player's edge, and the splitting display does that alone. The walled display "
    "makes the game longer. A double score marker is a real decision: a player who must do without wins clearly less often.",
    "rattus": "The Jester turns Rattus into a race. It is used on nearly every turn, games are a little shorter, and nearly "
    "all end because somebody has run out of cubes. The first seat wins more than its share, with or without it.",
    "goths": "Games are shorter, less bloody and more confused: warchiefs misread their kings more often. "
    "No single token decides much, and the bots do better without the TNT.",
    "kings-will": "The raids make everyone poorer, most of all in gifts to the king, and leave the game's length and "
    "the first seat's edge as they were. It goes with winning to hold Liudolf last, though he is exposed half the time.",
    "kingmaker": "The war is over sooner, with a fifth fewer decisions. "
    "Loyalty, the dice for deaths and commissions come up in nearly every game, and the clause on Chancery hardly ever.",
}

NOTES = {
    "rattus": "The Jester's strength comes from the sheet: two cubes for one card. How many stay on the board rests on our "
    "[simulation of the drop](games/rattus.md), which was never checked on a real board; `jester.scatter` changes it.",
}

OPENING = """\
# What the five sheets do to their games

Each list is the [lab](lab.md)'s answer in its own words; every change in it is more than chance. They hold for `greedy` bots with their shipped weights, and for
the rules as we have them, parts of which are our reconstruction; `houserule rules GAME` shows which. People play
differently, so take them as a guide to what to watch for at the table.

Each command writes the full report, with every measure's interval, and positions to play on from.
`python scripts/findings.py` runs them all and rewrites this page.
"""

# The full report has the bounds and intervals, and the opening says which bots these hold for.
LEFT_OUT = re.compile(r"No detectable change in these|These findings hold")
DIFFERENCE = re.compile(r" The difference is .*?\)\.")


def arguments(game, times):
    *question, games = STUDIES[game][1].split()
    return ["lab", game, *question, str(int(games) * times), "--second-bot", "none", "--seed", "1"]


def save_plot(game, page, title):
    found = re.search(rf'<h3>{re.escape(title)}</h3>\s*<img src="data:image/svg\+xml;base64,([^"]+)"', page)
    if not found:
        sys.exit(f"The report on {game} has no plot {title!r}.")
    path = Path("images", f"findings-{game}.svg")
    (DOCS / path).write_bytes(base64.b64decode(found[1]) + b"\n")
    return f"![{title}]({path.as_posix()})"


def section(game, folder, times):
    heading, _, plot = STUDIES[game]
    summary = json.loads((folder / "summary.json").read_text(encoding="utf-8"))
    findings = [DIFFERENCE.sub("", each) for each in summary["findings"][1:] if not LEFT_OUT.match(each)]
    parts = [
        f"## {heading}",
        *(f"> {rule['wording']}" for rule in summary["rules"]),
        f"**In short.** {IN_SHORT[game]}",
        "\n".join("- " + finding.replace("\n", "\n  ") for finding in findings),
        *([NOTES[game]] if game in NOTES else []),
        save_plot(game, (folder / "report.html").read_text(encoding="utf-8"), plot),
        f"```sh\n{shlex.join(['./houserule', *arguments(game, times)])}\n```",
    ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("build/findings"))
    parser.add_argument("--times", type=int, default=1, help="play this many times the usual games")
    options = parser.parse_args()
    out, times = options.out / str(options.times), options.times
    for game in STUDIES:
        if not (out / game / "summary.json").exists():
            subprocess.run(
                [sys.executable, "-m", "houserule", *arguments(game, times), "--out", out / game], check=True
            )
    sections = [section(game, out / game, times) for game in STUDIES]
    (DOCS / "findings.md").write_text("\n".join([OPENING, *sections]), encoding="utf-8")

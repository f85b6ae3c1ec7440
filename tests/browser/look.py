"""Takes a screenshot of each kind of decision in a game, or of each stop of its tours, and measures it.

python -m tests.browser.look azul /tmp/shots [--desktop] [--tours] [--only WORD] [--modules a,b] [--players N]
"""

import argparse
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import houserule
from tests.browser.fixtures import launched
from tests.browser.positions import kinds_in_tours, kinds_of_decision, rule_sets
from tests.browser.site import Site
from tests.server.harness import NO_RATE_LIMITS, Server

PHONE, DESKTOP = {"phone": True, "size": (390, 720)}, {"size": (1280, 800)}


def decisions(site, window, game, sets=(), only="", moves=1500):
    """Shows each kind of decision in the window, and yields its name. Without `sets`, of all modules and tours."""
    seen = set()
    played = [kinds_of_decision(game, players, modules, seen, moves) for players, modules in sets or rule_sets(game)]
    for kind, record, seat in chain(*played, () if sets else kinds_in_tours(game, seen)):
        if only in kind:
            site.table(record=record).show_in(window, seat)
            yield kind


def stops(window, game, only=""):
    """Shows each stop of a game's tours in the window, and yields its name."""
    for tour in (tour for tour in houserule.tours(game) if only in tour.id):
        window.page.goto(f"/tours/{game}/{tour.id}")
        for number in range(1, len(tour.stops) + 1):
            window.idle()
            yield f"{tour.id}-{number}"
            window.page.keyboard.press("ArrowRight")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--desktop", action="store_true", help="1280 by 800, in place of 390 by 720")
    parser.add_argument("--tours", action="store_true")
    parser.add_argument("--only", default="", help="a part of the question's or the tour's name")
    parser.add_argument("--modules", help="with commas; all of them if left out")
    parser.add_argument("--players", type=int)
    parser.add_argument("--lang", default="en")
    given = parser.parse_args()
    chosen = given.players or given.modules is not None
    sets = [(given.players, (given.modules or "").replace(",", " ").split())] if chosen else ()
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder) / "tables.db", *NO_RATE_LIMITS) as server,
        launched() as browser,
        Site(browser, server.url) as site,
    ):
        window = site.window("about:blank", lang=given.lang, **(DESKTOP if given.desktop else PHONE))
        shown = decisions(site, window, given.game, sets, given.only)
        for name in stops(window, given.game, given.only) if given.tours else shown:
            measured = window.measure()
            window.screenshot(given.folder / f"{given.game}-{name}.png")
            print(name, f"fills {measured['filled']:.0%}" if given.desktop else "")
            for fault in ("small", "overlapping", "hidden", "beyond"):
                if measured[fault]:
                    print(f"    {len(measured[fault])} {fault}:", "; ".join(measured[fault][:4]))


if __name__ == "__main__":
    main()

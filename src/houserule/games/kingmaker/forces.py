"""A view's pieces, grouped as players think of them: in armies and fleets."""

from collections import defaultdict
from typing import NamedTuple

from houserule.engine import View


class Army(NamedTuple):
    """A seat's nobles at one position, the strongest first."""

    seat: int
    at: str
    nobles: list[str]
    heirs: list[str]
    troops: int


class Fleet(NamedTuple):
    seat: int
    at: str
    ships: list[str]


def _together(pieces: View) -> list[tuple[tuple[int, str], list[str]]]:
    groups = defaultdict(list)
    for name, piece in pieces.items():
        groups[piece["seat"], piece["at"]].append(name)
    return list(groups.items())


def armies(view: View) -> list[Army]:
    """The strongest first."""
    found = []
    seen = {name: noble for name, noble in view["nobles"].items() if noble["at"]}
    for (seat, at), names in _together(seen):
        strengths = {name: view["nobles"][name]["strength"] for name in names}
        heirs = [name for name, heir in view["heirs"].items() if heir["escort"] in names]
        found.append(Army(seat, at, sorted(names, key=lambda name: -strengths[name]), heirs, sum(strengths.values())))
    return sorted(found, key=lambda army: -army.troops)


def fleets(view: View) -> list[Fleet]:
    return [Fleet(seat, at, names) for (seat, at), names in _together(view["ships"])]


def friends(view: View) -> list[int]:
    """The viewer's seat and its allies. A spectator has none."""
    return [] if view["hand"] is None else [view["seat"], *view["factions"][view["seat"]]["allies"]]


def free_heirs(view: View) -> list[str]:
    return [name for name, heir in view["heirs"].items() if heir["at"] and not heir["escort"]]

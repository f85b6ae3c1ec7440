"""A seat's view in sentences, for a terminal, a screen reader or a mail."""

from functools import lru_cache
from itertools import count, repeat

from houserule.engine import Pen, View
from houserule.games.azul.drawing.parts import voice
from houserule.games.azul.wording import tile_list


def describe(view: View, pen: Pen) -> list[str]:
    lines = [pen.say("Round {round}.", round=view["round"])]
    for number, tiles in enumerate(view["displays"], 1):
        if tiles:
            lines.append(_display(number, tuple(tiles), pen.lang))
    marker = ["marker"] if view["marker"] is None else []
    lines.append(_centre((*view["centre"], *marker), pen.lang))
    for seat, board in enumerate(view["boards"]):
        lines.append(
            pen.count(
                "{seat} has {count} point.", "{seat} has {count} points.", view["scores"][seat], seat=pen.name(seat)
            )
        )
        lines += map(_line, count(1), map(tuple, board["lines"]), map(tuple, board["wall"]), repeat(pen.lang))
        lines.append(_floor(tuple(board["floor"]), pen.lang))
        if board["spared"]:
            lines.append(
                "  " + pen.say("Beside the floor, at no cost: {tiles}.", tiles=tile_list(board["spared"], pen))
            )
    return lines


@lru_cache(maxsize=4096)
def _display(number: int, tiles: tuple[str, ...], lang: str) -> str:
    pen = voice(lang)
    return pen.say("Display f{number}: {tiles}.", number=number, tiles=tile_list(list(tiles), pen))


@lru_cache(maxsize=4096)
def _centre(tiles: tuple[str, ...], lang: str) -> str:
    pen = voice(lang)
    return pen.say("Centre: {tiles}.", tiles=tile_list(list(tiles), pen))


@lru_cache(maxsize=4096)
def _floor(tiles: tuple[str, ...], lang: str) -> str:
    pen = voice(lang)
    return "  " + pen.say("Floor: {tiles}.", tiles=tile_list(list(tiles), pen))


@lru_cache(maxsize=8192)
def _line(number: int, tiles: tuple[str, ...], row: tuple[str | None, ...], lang: str) -> str:
    pen = voice(lang)
    wall = ", ".join(pen.say(colour) if colour else "-" for colour in row)
    return "  " + pen.say(
        "Line {number}: {tiles}. Wall: {wall}.", number=number, tiles=tile_list(list(tiles), pen), wall=wall
    )

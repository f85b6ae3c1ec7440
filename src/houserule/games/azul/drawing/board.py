"""A player's board: the lines, the wall and the floor."""

from functools import cache, lru_cache

from houserule.engine import Panel, Pen, View, svg
from houserule.games.azul.art import INK, PITCH, TILE, panel_ground, tile
from houserule.games.azul.drawing.parts import WIDTH, News, rules_of, voice, wall_print
from houserule.games.azul.rules.game import AzulRules
from houserule.games.azul.rules.state import FLOOR_SPACES
from houserule.games.azul.rules.wall import SIDE
from houserule.games.azul.wording import tile_list

_HEIGHT = 214
_LINES_RIGHT, _WALL_LEFT, _TOP = 181, 209, 9
_FLOOR_LEFT, _FLOOR_TOP = 19, 177
_SPARE_LEFT = 303
_BESIDE_FLOOR = _FLOOR_LEFT + FLOOR_SPACES * PITCH + 16, _FLOOR_TOP + 15


def panel(view: View, pen: Pen, news: News, seat: int) -> Panel:
    mine, name, rules = seat == view["seat"], pen.name(seat), rules_of(pen)
    parts = [
        _board_ground(svg.SEAT_COLOURS[seat] if seat in view["to_act"] else "#cdbb97"),
        _heading(name, seat, view["scores"][seat], pen.lang),
        *_destinations(view, news, rules.floor_penalties, pen.lang, seat),
        _wall(_printed_wall(rules), pen.layer("wall", view, seat), _wall_tiles(view, news, seat), pen.lang),
        _placed(_WALL_LEFT, _TOP, _spaces_to_choose(view, pen, seat)),
        _highlight(view, news, seat),
        _placed(*_BESIDE_FLOOR, _badge(-news.paid[seat])) if seat in news.paid else "",
        _placed(356, _FLOOR_TOP + 15, pen.layer("board", view, seat)),
    ]
    for at, spared in enumerate(view["boards"][seat]["spared"]):
        parts.append(tile(spared, _SPARE_LEFT + 6 * at, _FLOOR_TOP + 4, 22))
    focus = news.scored == seat and view["seat"] not in view["to_act"]
    body = svg.el("g", *parts, data_focus="" if focus else None)
    return Panel(f"board-{seat}", name, WIDTH, _HEIGHT, body, "mine" if mine else "side")


def wall_panel(pen: Pen) -> Panel:
    """An empty wall, for the rules page."""
    side = SIDE * PITCH + 21
    body = panel_ground(side, side) + svg.at(12, 12, _printed_wall(rules_of(pen), faint=False))
    return Panel("wall", pen.say("The wall"), side, side, body)


@lru_cache(maxsize=1024)
def _placed(x: float, y: float, markup: str) -> str:
    return svg.at(x, y, markup) if markup else ""


def _destinations(view: View, news: News, penalties: tuple[int, ...], lang: str, seat: int) -> list[str]:
    """A board's lines and its floor, each followed by what a move to it would cost."""
    board, mine, took = view["boards"][seat], seat == view["seat"], news.took
    takes = _takes(view) if mine and seat in view["to_act"] else None
    ahead, arrival = penalties[len(board["floor"]) :], took["destination"] if took and took["seat"] == seat else ""
    parts = []
    for line, tiles in enumerate(board["lines"]):
        origin, arrived = "", 0
        if took and arrival == str(line + 1):
            origin, arrived = f"{took['source']}-{took['colour']}", took["count"] - news.fell
        parts.append(_line_target(seat, line, tuple(tiles), origin, arrived, lang, mine))
        if takes and (costs := _costs(takes, line + 1 - len(tiles), board["spare_room"], ahead)):
            parts.append(svg.at(_LINES_RIGHT + 12, _TOP + line * PITCH + 15, costs, class_="azul-costs"))
    parts.append(_floor_target(tuple(board["floor"]), penalties, lang, mine))
    if takes and (costs := _costs(takes, 0, board["spare_room"], ahead)):
        parts.append(svg.at(*_BESIDE_FLOOR, costs, class_="azul-costs"))
    return parts


@lru_cache(maxsize=4096)
def _line_target(seat: int, line: int, tiles: tuple[str, ...], origin: str, arrived: int, lang: str, mine: bool) -> str:
    pen = voice(lang)
    tip = pen.say(
        "Line {number}: {tiles}. If it is full when the round ends, one tile moves to the wall.",
        number=line + 1,
        tiles=tile_list(list(tiles), pen),
    )
    return _target(_line(seat, line, tiles, origin, arrived), str(line + 1), tip, mine)


@lru_cache(maxsize=4096)
def _floor_target(items: tuple[str, ...], penalties: tuple[int, ...], lang: str, mine: bool) -> str:
    tip = voice(lang).say("The floor. Each tile here costs the points shown on its space when the round ends.")
    return _target(_floor(items, penalties), "floor", tip, mine)


def _takes(view: View) -> dict[tuple[int, bool], list[str]]:
    """The beginnings of moves, by how many tiles they take and whether the marker comes along."""
    heaps = {f"f{number}": tiles for number, tiles in enumerate(view["displays"], 1)} | {"centre": view["centre"]}
    takes: dict[tuple[int, bool], list[str]] = {}
    for source, tiles in heaps.items():
        marker = source == "centre" and view["marker"] is None
        for colour in dict.fromkeys(tiles):
            takes.setdefault((tiles.count(colour), marker), []).append(f"take {source} {colour}")
    return takes


def _costs(takes: dict[tuple[int, bool], list[str]], room: int, spare_room: int, penalties: tuple[int, ...]) -> str:
    """A badge for each penalty that taking some tiles to a place with this much room would add."""
    moves: dict[int, list[str]] = {}
    for (count, marker), picks in takes.items():
        falling = (count - room if count > room else 0) + marker - spare_room
        if falling > 0 and (cost := sum(penalties[:falling])):
            moves.setdefault(cost, []).extend(picks)
    return "".join([f'<g data-when="{"|".join(picks)}">{_badge(-cost)}</g>' for cost, picks in moves.items()])


@cache
def _badge(points: int) -> str:
    fill = "#14633f" if points >= 0 else "#a3271a"
    ground = svg.el("rect", x=-14, y=-9, width=28, height=18, rx=9, fill=fill, stroke="#fff")
    return ground + svg.text(0, 4.5, svg.signed(points), 13, "middle", fill="#fff", font_weight="bold")


@cache
def _board_ground(edge: str) -> str:
    """The log names a line by its number, so that stands in the arrow to the wall."""
    arrows = (f"M{_LINES_RIGHT + 5} {_TOP + line * PITCH + 6}h11l7 9-7 9h-11z" for line in range(SIDE))
    numbers = (
        svg.text(_LINES_RIGHT + 12, _TOP + line * PITCH + 19.5, line + 1, 12, "middle", fill="#5b4a26")
        for line in range(SIDE)
    )
    return panel_ground(WIDTH, _HEIGHT, edge) + svg.el("path", d="".join(arrows), fill="#e3d2a8") + "".join(numbers)


@lru_cache(maxsize=4096)
def _heading(name: str, seat: int, score: int, lang: str) -> str:
    return (
        svg.seat_badge(21, 23, seat, 10)
        + svg.fitted(36, 29, svg.shorten(name, 14), 15, 110, fill=INK, font_weight="bold")
        + svg.el(
            "g",
            svg.el("rect", x=11, y=42, width=55, height=28, rx=14, fill=svg.SEAT_COLOURS[seat]),
            svg.text(38.5, 63, score, 19, "middle", fill="#fff", font_weight="bold"),
            data_tip=voice(lang).count("{count} point", "{count} points", score),
        )
    )


def _target(markup: str, word: str, label: str, mine: bool) -> str:
    pick = f' data-pick="take * * {word}"' if mine else ""
    return f'<g{pick} data-tip="{svg.safe(label)}">{markup}</g>'


def _socket(x: float, y: float) -> str:
    return svg.el("rect", x=x, y=y, width=TILE, height=TILE, rx=4, fill="#e6d8b8", stroke="#bda878")


def _line(seat: int, line: int, tiles: tuple[str, ...], origin: str, arrived: int) -> str:
    """The last `arrived` tiles have just come from `origin`."""
    y = _TOP + line * PITCH
    lefts = [_LINES_RIGHT - TILE - index * PITCH for index in range(line + 1)]
    backing = svg.el(
        "rect", x=lefts[-1] - 1, y=y - 1, width=(line + 1) * PITCH - 1, height=TILE + 2, rx=5, fill="#f4ead5"
    )
    sockets = [_socket(x, y) for x in lefts]
    drawn, settled = [tile(name, x, y) for name, x in zip(tiles, lefts, strict=False)], len(tiles) - arrived
    return (
        backing
        + svg.el("g", sockets[0], data_id=f"line-{seat}-{line}")
        + "".join(sockets[1:] + drawn[:settled])
        + (svg.el("g", *drawn[settled:], data_from=origin) if arrived else "")
    )


@lru_cache(maxsize=4096)
def _floor(items: tuple[str, ...], penalties: tuple[int, ...]) -> str:
    size = {"width": FLOOR_SPACES * PITCH + 1, "height": TILE + 4}
    parts = [svg.el("rect", x=_FLOOR_LEFT - 2, y=_FLOOR_TOP - 2, **size, rx=6, fill="#e0b9a3")]
    for index, penalty in enumerate(penalties):
        x, cost = _FLOOR_LEFT + index * PITCH, svg.signed(-penalty) if penalty else "0"
        if index < len(items):
            parts.append(tile(items[index], x, _FLOOR_TOP))
            parts.append(svg.el("rect", x=x + 10, y=_FLOOR_TOP + 18, width=21, height=13, rx=6, fill="#a3271a"))
            parts.append(svg.text(x + 20.5, _FLOOR_TOP + 28.5, cost, 11, "middle", fill="#fff"))
        else:
            parts += [_socket(x, _FLOOR_TOP), svg.text(x + 15, _FLOOR_TOP + 20, cost, 13, "middle", fill="#8a2a1c")]
    return "".join(parts)


@lru_cache(maxsize=16)
def _printed_wall(rules: AzulRules, faint: bool = True) -> str:
    side, colours = SIDE * PITCH + 1, wall_print(rules)
    spaces = [svg.el("rect", x=-2, y=-2, width=side, height=side, rx=5, fill="#b9b4aa") if None in colours else ""]
    for at, colour in enumerate(colours):
        x, y = at % SIDE * PITCH, at // SIDE * PITCH
        if None in colours:
            spaces.append(
                svg.el("rect", x=x, y=y, width=TILE, height=TILE, rx=4, fill="#f4ead5" if colour else "#d9d5cc")
            )
        if colour:
            spaces.append(tile(colour, x, y, faint=faint))
    return "".join(spaces)


def _spaces_to_choose(view: View, pen: Pen, seat: int) -> str:
    """Frames, since the page outlines only what a piece paints."""
    if not view["choosing"] or not seat == view["seat"] == view["choosing"]["seat"]:
        return ""
    frame = {"y": view["choosing"]["row"] * PITCH, "width": TILE, "height": TILE, "rx": 4, "class_": "azul-target"}
    moves = [f"column {column + 1}" for column in range(SIDE)]
    return "".join(
        svg.el(
            "rect",
            x=at * PITCH,
            **frame,
            fill="#fff",
            fill_opacity=0,
            data_pick=move,
            data_tip=pen.move(pen.setup.rules, move),
        )
        for at, move in enumerate(moves)
    )


def _wall(printed: str, art: str, tiles: str, lang: str) -> str:
    tip = voice(lang).say(
        "The wall. After each round, every full line sets one tile here, which scores more beside others."
    )
    return svg.at(_WALL_LEFT, _TOP, printed, art, tiles, data_tip=tip)


def _wall_tiles(view: View, news: News, seat: int) -> str:
    wall, badges, arriving = view["boards"][seat]["wall"], [], ""
    for event in news.placed:
        if event["seat"] == seat:
            row, column = event["row"], event["column"]
            badges.append(_placed(column * PITCH + 24, row * PITCH + 4, _badge(event["count"])))
            if event is view["recent"][-1] and (colour := wall[row][column]):
                arriving = svg.el("g", tile(colour, column * PITCH, row * PITCH), data_from=f"line-{seat}-{row}")
                wall = [*wall[:row], [*wall[row][:column], None, *wall[row][column + 1 :]], *wall[row + 1 :]]
    return "".join([*map(_wall_row, range(SIDE), map(tuple, wall)), arriving, *badges])


@lru_cache(maxsize=4096)
def _wall_row(row: int, colours: tuple[str | None, ...]) -> str:
    return "".join(tile(colour, column * PITCH, row * PITCH) for column, colour in enumerate(colours) if colour)


def _highlight(view: View, news: News, seat: int) -> str:
    """Frames the full line that the seat is asked about while it tiles, or else where the last move put tiles."""
    if seat in view["to_act"] and not view["centre"] and not any(view["displays"]):
        lines = enumerate(view["boards"][seat]["lines"], 1)
        full = next((str(number) for number, tiles in lines if len(tiles) == number), None)
        return svg.el("g", _frame(seat, full), data_focus="") if full else ""
    took = news.took
    return _frame(seat, took["destination"]) if took and took["seat"] == seat else ""


@cache
def _frame(seat: int, destination: str) -> str:
    if destination == "floor":
        left, top, spaces = _FLOOR_LEFT, _FLOOR_TOP, FLOOR_SPACES
    else:
        spaces = int(destination)
        left, top = _LINES_RIGHT - spaces * PITCH + 3, _TOP + (spaces - 1) * PITCH
    return svg.el(
        "rect",
        x=left - 2,
        y=top - 2,
        width=spaces * PITCH + 1,
        height=TILE + 4,
        rx=6,
        fill="none",
        stroke=svg.SEAT_COLOURS[seat],
        stroke_width=2.5,
        class_="azul-arrival",
    )

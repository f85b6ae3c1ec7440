"""Ways to set up an Azul position for a test."""

import houserule as hr
from houserule.games.azul import CENTRE

BLUE, YELLOW, RED, BLACK, WHITE = range(5)


def deal(match, tiles):
    for colour in tiles.split():
        match.play(hr.CHANCE, f"draw {colour}")


def table(*displays, centre="", players=2, modules=(), settings=None, setup=()):
    """A first round in which p1 is to move and just these tiles are left; the others are back in the bag."""
    match = hr.new("azul", players, modules, settings, chance="manual")
    for outcome in setup:
        match.play(hr.CHANCE, outcome)
    while match.to_act == (hr.CHANCE,):
        match.play(hr.CHANCE, match.chances()[0][0])
    state = match.state
    for source, tiles in [*enumerate([*displays, *[""] * 9][:9]), (CENTRE, centre)]:
        for colour, name in enumerate(match.setup.rules.tiles.ids):
            state.add_to_bag(colour, state.take_from(source, colour) - tiles.split().count(name))
            if name in tiles:
                state.put_on(source, colour, tiles.split().count(name))
    return match


def build_wall(match, seat, *rows):
    """Rows such as 'xx.x.', top row first, in the printed colours."""
    for row, spaces in enumerate(rows):
        for column, mark in enumerate(spaces):
            if mark == "x":
                match.state.put_on_wall(seat, row, column, (column - row) % 5)
                match.state.add_to_bag((column - row) % 5, -1)


def fill_line(match, seat, line, colour, count=None):
    """Lines count from 1 here, as in the moves."""
    match.state.set_line(seat, line - 1, colour, count or line)
    match.state.add_to_bag(colour, -(count or line))


def play(match, *moves):
    for move in moves:
        match.play(match.to_act[0], move)
    return match


def board(match, seat):
    return match.view()["boards"][seat]


def empty_bag(match, into_lid=True, keep=()):
    """Take all tiles but `keep` out of the bag."""
    for colour, name in enumerate(match.setup.rules.tiles.ids):
        surplus = match.view()["bag"][name] - keep.count(name)
        match.state.add_to_bag(colour, -surplus)
        if into_lid:
            match.state.add_to_lid(colour, surplus)

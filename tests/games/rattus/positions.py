"""Ways to set up a Rattus position for a test. Seats count from 0, and spots from 1 as in the moves."""

import houserule as hr
from houserule.engine import listed
from houserule.games.rattus import REGIONS, SUPPLY
from houserule.games.rattus.rules.state import OUT_OF_THE_GAME, RAT_SUPPLY, SET_ASIDE
from houserule.games.rattus.rules.words import AREAS, CUBE_NAMES, RATS, SPOTS

EVERY_MODULE = ("jester", "wizard", "nun", "bishop", "sultan")


def set_up(match):
    """Play the first outcome or move, up to the first turn."""
    while match.asked(match.to_act[0]).step != "act":
        play(match, match.legal(match.to_act[0])[0])
    return match


def table(*, cubes=None, rats=None, hands=None, plague="italia", supply=None, players=4, modules=(), settings=None):
    """The first turn, with just these things on the board. `supply` names the rats of the rat supply."""
    match = set_up(hr.new("rattus", players, modules, settings, chance="manual"))
    state = match.state
    pieces = state.rules.rats
    for cube in match.view()["cubes"]:
        state.return_cube(CUBE_NAMES.index[cube["id"]])
    for region in listed(state.rules.board.regions):
        state.lift_rat(region * SPOTS, SET_ASIDE)
    for rat in pieces.listed(state, OUT_OF_THE_GAME):
        pieces.move(state, rat, SET_ASIDE)
    state.shuffle_in(SET_ASIDE)
    for region, names in (rats or {}).items():
        for name in names.split():
            state.put_rat(RATS.index[name], state.free_spot(REGIONS.index[region]))
    if supply is not None:
        for rat in pieces.listed(state, RAT_SUPPLY):
            if RATS.ids[rat] not in supply.split():
                pieces.move(state, rat, OUT_OF_THE_GAME)
        state.count_rats_left()
    for area, counts in (cubes or {}).items():
        for seat, count in enumerate(counts):
            state.add_cubes(seat, AREAS.index[area], count)
    for seat, names in (hands or {}).items():
        for name in names.split():
            state.give_card(seat, state.rules.card_words.index[name])
    state.move_plague(REGIONS.index[plague])
    return match


def give_token(match, name, cube):
    next(token for token in match.state.rules.tokens if token.id == name).put_under(match.state, CUBE_NAMES.index[cube])


def add_figure(match, name, region):
    next(figure for figure in match.state.rules.figures if figure.id == name).add(match.state, REGIONS.index[region], 1)


def play(match, *moves):
    """Each move by whoever is asked, chance included."""
    for move in moves:
        match.play(match.to_act[0], move)
    return match


def spread(match, *regions):
    for region in regions:
        play(match, f"spread {region}")
        play(match, match.legal(hr.CHANCE)[-1])
    return match


def ravage(match, region):
    """Move the plague, spread to the first neighbours with room, and turn the rats over by rising spot."""
    play(match, f"plague {region}")
    while not match.over and step(match) != "act":
        play(match, "knight no" if step(match) == "knight" else match.legal(match.to_act[0])[0])
    return match


def finish(match):
    """Nobody does anything more in the final round."""
    while not match.over:
        play(match, "done" if step(match) == "act" else match.legal(match.to_act[0])[0])
    return match


def step(match):
    return match.view()["step"]


def legal(match, verb):
    """The words after a verb, for each of its legal moves."""
    return [move.removeprefix(verb).strip() for move in match.legal(match.to_act[0]) if move.split()[0] == verb]


def cubes_in(match, area):
    view = match.view()
    return view["palace"] if area == "palace" else view["regions"][area]["cubes"]


def rats_in(match, region):
    """The true tokens, by spot."""
    state, number = match.state, REGIONS.index[region]
    return [
        RATS.ids[state.rat_on(number * SPOTS + spot)] if state.has_rat(number, spot) else None for spot in range(SPOTS)
    ]


def rat_supply(match):
    return [RATS.ids[rat] for rat in match.state.rules.rats.listed(match.state, RAT_SUPPLY)]


def cube(match, name):
    """A cube as everyone sees it, or None if it is in a supply."""
    return next((each for each in match.view()["cubes"] if each["id"] == name), None)


def supply_of(match, seat):
    return match.state.cubes(SUPPLY, seat)


def refusal(match, move):
    """Why a move is refused; the match must stay as it was."""
    before = match.view(0)
    try:
        play(match, move)
    except hr.IllegalMove as error:
        assert match.view(0) == before
        return str(error)
    raise AssertionError(f"{move!r} was accepted")

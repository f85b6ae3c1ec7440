"""Ways to set up a position of The King's Will for a test. Positions and slots count from 1, as in the moves."""

import houserule as hr
from houserule.games.kings_will import ASSETS, BUILDINGS, LANDSCAPES, NONE, SETTLEMENTS, TILES
from houserule.games.kings_will.rules.state import FOR_START

WILL = "buildings mood sets hamlet worked coins castle wilds"
TOWNS = "aachen frankfurt tilleda magdeburg"
DISPLAY = "sawmill mint fair market church"
STACK = "meadow forest mountain cornfield"


def play(match, *moves):
    for move in moves:
        match.play(match.to_act[0], move)
    return match


def step(match):
    return match.view()["step"]


def legal(match, verb=""):
    return [move for move in match.legal(match.to_act[0]) if move.startswith(verb)]


def roll(match):
    while match.to_act == (hr.CHANCE,):
        match.play(hr.CHANCE, match.chances()[0][0])


def table(players=2, modules=(), settings=None, will=WILL, towns=TOWNS, display=DISPLAY, stack=STACK, rules=()):
    """The first turn, with each seat's peasants on its forest and its meadow. The hamlet and points are gone."""
    match, cards = (
        hr.new("kings-will", players, modules, settings, chance="manual", house_rules=list(rules)),
        will.split(),
    )
    others = [card for card in (text.split()[-1] for text, _ in match.chances()) if card not in cards]
    for seat in range(players):
        play(match, f"deal p{seat + 1} {cards[seat]}", f"deal p{seat + 1} {others[seat]}")
    play(match, *(f"keep {card}" for card in cards[:players]))
    play(match, *(f"will {slot} {card}" for slot, card in enumerate(cards, 1) if slot > players))
    play(match, *(f"travel {number} {town}" for number, town in enumerate(towns.split(), 1)))
    play(match, "land forest", "land hill", "land lake", *(f"building {name}" for name in display.split()))
    if "magyars" in modules:
        play(match, *(f"magyar {number} {land}" for number, land in enumerate(stack.split(), 1)))
    play(match, *["lay rest", "found hamlet 1", "place 1", "place 2"] * players)
    for seat in range(players):
        match.state.remove_settlement(seat, 0)
        match.state.add_points(seat, -5, FOR_START)
    return match


def duchy(match, seat=0):
    return match.view()["duchies"][seat]


def has(match, seat=0, **assets):
    return {name: duchy(match, seat)[name] for name in assets} == assets


def give(match, seat=0, **assets):
    """Set goods and tracks; tracks first, since development makes room."""
    for name in sorted(assets, key=ASSETS.index.get, reverse=True):
        match.state.lose(seat, ASSETS.index[name], 99)
        match.state.gain(seat, ASSETS.index[name], assets[name])
    return match


def settle(match, seat, *lands):
    """Furnish the lands from the left, such as 'forest 2 hamlet mint'; those past the fourth are added."""
    state = match.state
    for position, land in enumerate(lands):
        landscape, *pieces = land.split()
        if position == state.lands(seat):
            state.add_land(seat, LANDSCAPES.index[landscape])
            state.stack_lands(LANDSCAPES.index[landscape], -1)
        assert state.landscape(seat, position) == LANDSCAPES.index[landscape]
        assert state.settlement_on(seat, position) == state.building_below(seat, position) == NONE
        state.add_peasants(seat, position, -state.peasants_on(seat, position))
        for piece in pieces:
            if piece.isdigit():
                state.add_peasants(seat, position, int(piece))
            elif piece in SETTLEMENTS.index:
                state.add_settlement(seat, position, SETTLEMENTS.index[piece])
            else:
                state.add_building(seat, position, BUILDINGS.index[piece])
    return match


def slide_to(match, tile, space):
    """Swap a tile with the one on a space."""
    state, tile = match.state, TILES.index[tile]
    state.lay_tile(state.space_of(tile), state.tile_on(space - 1))
    state.lay_tile(space - 1, tile)


def pick(match, tile, space=7):
    slide_to(match, tile, space)
    return play(match, f"pick {tile}")


def pass_turn(match):
    while step(match) in ("act", "bribed", "liudolf"):
        play(match, "liudolf decline" if step(match) == "liudolf" else "pass")
    return match


def to_journey(match):
    """One idle turn that brings the king to the crown."""
    slide_to(match, "king", 8)
    return pass_turn(pick(match, "movement", 9))


def finish_journey(match):
    """No gifts; everyone pledges to the lowest free slot, and takes the first loss."""
    while not match.over and step(match) != "pick":
        roll(match)
        if not match.over and step(match) != "pick":
            play(match, "done" if step(match) == "gift" else legal(match)[0])
    return match


def to_round(match, number, raids=()):
    for raid in [*raids, None, None, None][: number - match.state.round]:
        to_journey(match)
        finish_journey(play(match, f"raid {raid}") if raid else match)
    return match


def to_last_pledge(match, raids=()):
    """The game ends with the next move. Everyone will have pledged to slots 1 to 4."""
    to_journey(to_round(match, 4, raids))
    if raids:
        play(match, f"raid {raids[3]}")
    while step(match) != "pledge" or len(match.view()["will"][3]["pledged"]) < match.players - 1:
        play(match, "done" if step(match) == "gift" else legal(match)[0])
    return match


def card_points(match, card):
    return next(slot["points"] for slot in match.view()["will"] if slot["card"] == card)

"""Checks that no cube, rat, card, token or figure has gone missing."""

from houserule.engine import has, size
from houserule.games.rattus.rules.state import FIRST_SPOT, ON_A_CARD, RAT_SUPPLY, SUPPLY, RattusState
from houserule.games.rattus.rules.words import CARDS_IN_A_GAME, CUBE_NAMES, MAX_CUBES, PALACE, REGION_COUNT, SPOTS


def audit(state: RattusState) -> list[str]:
    return _cube_faults(state) + _rat_faults(state) + _card_faults(state)


def _cube_faults(state: RattusState) -> list[str]:
    rules, places = state.rules, list(range(ON_A_CARD + 1))
    found: list[str] = []
    for seat in range(state.players):
        if sum([state.cubes(place, seat) for place in places]) != rules.cubes_per_seat:
            found.append(f"p{seat + 1} does not have {rules.cubes_per_seat} cubes")
        if state.cubes(ON_A_CARD, seat) != sum([card.cubes_on(state, seat) for card in rules.cards]):
            found.append(f"the cubes of p{seat + 1} on the cards are miscounted")
        for number in range(rules.cubes_per_seat):
            cube = seat * MAX_CUBES + number
            place = state.place_of(cube)
            tokens = [token for token in rules.tokens if token.is_under(state, cube)]
            if not has(state.cube_set(place, seat), number) or len(tokens) > (0 if place == SUPPLY else 1):
                found.append(f"cube {CUBE_NAMES.ids[cube]} is in two places, or has a token too many")
            if place <= PALACE and not has(rules.board.areas, place):
                found.append(f"cube {CUBE_NAMES.ids[cube]} is in a region that is not in use")
    return found + [f"too many of {token.id} are out" for token in rules.tokens if token.stock(state) < 0]


def _rat_faults(state: RattusState) -> list[str]:
    rats = state.rules.rats
    found = [] if state.rats_left == rats.count(state, RAT_SUPPLY) else ["the rat supply is miscounted"]
    for spot in range(REGION_COUNT * SPOTS):
        if rats.count(state, FIRST_SPOT + spot) != int(state.has_rat(spot // SPOTS, spot % SPOTS)):
            found.append(f"the rats on spot {spot} are miscounted")
    return found


def _card_faults(state: RattusState) -> list[str]:
    found = [f"too many of {figure.id} are out" for figure in state.rules.figures if figure.stock(state) < 0]
    free = state.cards_in_play
    if free != 0 and size(free) != CARDS_IN_A_GAME:
        found.append(f"{size(free)} cards are in the game")
    for seat in range(state.players):
        if state.hand(seat) & ~free != 0:
            found.append(f"p{seat + 1} holds a card that is not theirs to hold")
        free &= ~state.hand(seat)
    return found

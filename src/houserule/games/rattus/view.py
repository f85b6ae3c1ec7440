"""What a seat sees of Rattus. A rat's face is there only if the seat has seen it."""

from houserule.engine import EVERYONE, NOBODY, View, has, listed
from houserule.games.rattus.rules.game import RattusRules
from houserule.games.rattus.rules.state import FIRST_SPOT, NOWHERE, ON_A_CARD, OUT_OF_THE_GAME, SUPPLY, RattusState
from houserule.games.rattus.rules.words import AREAS, CUBE_NAMES, MAX_CUBES, PALACE, RATS, REGIONS, SPOTS, SYMBOLS


def view(state: RattusState, seat: int) -> View:
    rules, seats = state.rules, range(state.players)
    return {
        "turn": state.turn,
        "active": None if state.active == NOWHERE else state.active,
        "took_card": state.took_card,
        "placed_cubes": state.placed_cubes,
        "final_round": state.final_round,
        "coming_ending": rules.endings[state.coming_ending].id if state.final_round else None,
        "last_seat": state.last_seat if state.final_round else None,
        "plague": None if state.plague == NOWHERE else REGIONS.ids[state.plague],
        "neutral_cubes": state.neutral_cubes(state.plague),
        "regions": {REGIONS.ids[region]: _region(state, region, seat) for region in listed(rules.board.regions)},
        "palace": [state.cubes(PALACE, each) for each in seats],
        "supply": [state.cubes(SUPPLY, each) for each in seats],
        "cubes": [cube for each in seats for cube in _cubes(state, each)],
        "cards": [_card(state, card) for card in listed(state.cards_in_play)],
        "stock": {
            **{token.id: token.stock(state) for token in rules.tokens},
            **{figure.id: figure.stock(state) for figure in rules.figures},
        },
        "rats_left": state.rats_left,
        "revealed": [
            RATS.ids[rat] for rat in sorted({*listed(state.discards), *rules.rats.known(state, OUT_OF_THE_GAME, seat)})
        ],
        "looking": [[REGIONS.ids[spot // SPOTS], spot % SPOTS] for spot in rules.witch.spots_in_sight(state)],
    }


def _region(state: RattusState, region: int, seat: int) -> View:
    return {
        "cubes": [state.cubes(region, each) for each in range(state.players)],
        "rats": [
            _rat(state, region * SPOTS + number, seat) if state.has_rat(region, number) else None
            for number in range(SPOTS)
        ],
        "figures": {figure.id: figure.count(state, region) for figure in state.rules.figures},
    }


def _rat(state: RattusState, spot: int, seat: int) -> View:
    rats = state.rules.rats
    known = rats.known(state, FIRST_SPOT + spot, seat)
    viewers = rats.seen_by(state, state.rat_on(spot)) & EVERYONE
    return {
        "face": face(state.rules, known[0]) if known else None,
        "seen_by": [each for each in range(state.players) if has(viewers, each)],
    }


def face(rules: RattusRules, rat: int) -> View:
    printed = rules.faces.listed[rat]
    return {"id": RATS.ids[rat], "limit": printed.limit, "symbols": [SYMBOLS.ids[each] for each in printed.symbols]}


def _cubes(state: RattusState, seat: int) -> list[View]:
    """A seat's cubes on the board. One that waits on a border has no area."""
    cubes = range(seat * MAX_CUBES, seat * MAX_CUBES + state.rules.cubes_per_seat)
    return [
        {
            "id": CUBE_NAMES.ids[cube],
            "seat": seat,
            "area": AREAS.ids[place] if place <= PALACE else None,
            "x": state.x(cube),
            "y": state.y(cube),
            "token": next((token.id for token in state.rules.tokens if token.is_under(state, cube)), None),
        }
        for cube in cubes
        if (place := state.place_of(cube)) not in (SUPPLY, ON_A_CARD)
    ]


def _card(state: RattusState, number: int) -> View:
    card, holder = state.rules.cards[number], state.holder(number)
    return {
        "id": card.id,
        "class": SYMBOLS.ids[card.social_class],
        "holder": None if holder == NOBODY else holder,
        "used": state.is_used(number) and not state.over,
        "cubes": [card.cubes_on(state, seat) for seat in range(state.players)],
    }


def paused_at(view: View) -> str | None:
    """The event at which the page has stopped within a move, if it has."""
    return view["recent"][-1]["event"] if view["recent"] and not view["to_act"] and not view["over"] else None

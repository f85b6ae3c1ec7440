"""The public state as plain counts and flags, for learning agents. Seats go clockwise from the observer."""

from mypy_extensions import i64

from houserule.engine import Features
from houserule.games.rattus.rules.state import SUPPLY, RattusState
from houserule.games.rattus.rules.words import PALACE, REGION_COUNT, SPOTS


def observe(state: RattusState, observer: i64, out: Features) -> None:
    for flag in (state.took_card, state.placed_cubes, state.final_round):
        out.add(i64(flag))
    out.add(state.turn)
    out.add(state.rats_left)
    for card in range(i64(len(state.rules.cards))):
        out.add((state.cards_in_play >> card) & 1)
        out.add(i64(state.is_used(card)))
    for region in range(i64(REGION_COUNT)):
        out.add(i64(state.plague == region))
        out.add(state.neutral_cubes(region))
        for spot in range(i64(SPOTS)):
            out.add(i64(state.has_rat(region, spot)))
    for offset in range(state.players):
        _add_seat(state, (observer + offset) % state.players, out)


def _add_seat(state: RattusState, seat: i64, out: Features) -> None:
    out.add(i64(state.active == seat))
    out.add(i64(state.last_seat == seat))
    out.add(state.bonus(seat))
    out.add(state.cubes(SUPPLY, seat))
    for card in range(i64(len(state.rules.cards))):
        out.add(i64(state.holds(seat, card)))
    for area in range(i64(PALACE + 1)):
        out.add(state.cubes(area, seat))
        for token in state.rules.tokens:
            out.add(token.count(state, area, seat))

"""What a rule can do in a game of Goths Save the Queen. An army that is out stays out (G-40)."""

from typing import Annotated

from mypy_extensions import i64

from houserule.engine import SECRET, UNSAFE, bit
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import FIRST_OBJECTIVE, NONE, OBJECTIVE_COUNT, PLAINS2, card_of
from houserule.games.goths.vocabulary.kinds import Character, Find


def reinforce(state: GothsState, seat: i64, count: i64) -> None:
    """The army that {player} leads gains {count} unit(s).

    For a king with two warchiefs, it is the first one's.
    """
    gain_units(state, state.rules.seating.clan_of(seat), count)


def gain_units(state: GothsState, clan: i64, count: i64) -> None:
    """{clan} gains {count} unit(s).

    As many as its reserve has.
    """
    if state.in_play(clan):
        state.add_units(clan, count)


def lose_units(state: GothsState, clan: i64, count: i64) -> None:
    """{clan} loses {count} unit(s)."""
    state.remove_units(clan, count)


def advance_army(state: GothsState, clan: i64) -> None:
    """{clan} moves one card along its lane.

    It goes no further than the second plains.
    """
    if state.place(clan) < PLAINS2:
        state.march(clan, state.place(clan) + 1)


def drive_back(state: GothsState, clan: i64, count: i64) -> None:
    """{clan} falls back {count} card(s)."""
    state.fall_back(clan, count)


def move_army(state: GothsState, clan: i64, place: i64) -> None:
    """{clan} marches to {place}.

    It meets whatever lies there. Nobody enters an objective before the first turn.
    """
    if place != state.place(clan) and (place < FIRST_OBJECTIVE or state.turn > 0):
        state.march(clan, place)


def build_barricade(state: GothsState, clan: i64) -> None:
    """{clan} puts up a barricade, if one may stand there."""
    if state.in_play(clan) and state.rules.may_build(state, clan, state.place(clan)):
        state.set_barricade(clan, state.place(clan), True)


def remove_barricade(state: GothsState, clan: i64) -> None:
    """{clan} loses its barricade."""
    state.set_barricade(clan, state.place(clan), False)


def load_engine(state: GothsState, clan: i64) -> None:
    """{clan} loads its siege engine."""
    state.set_loaded(clan, state.rules.engine(state, clan) is not None)


def unload_engine(state: GothsState, clan: i64) -> None:
    """{clan} has its siege engine unloaded."""
    state.set_loaded(clan, False)


def scout_objective(state: GothsState, clan: i64, objective: i64) -> None:
    """{clan} scouts {objective}."""
    if state.face_up(objective) == NONE and state.turn > 0:
        state.scout(clan, objective)


def turn_up(state: GothsState, objective: i64) -> None:
    """{objective} is turned face up."""
    if state.turn > 0:
        state.turn_up(objective)


def shuffle_objectives(state: GothsState) -> None:
    """The objectives on which no army stands are shuffled."""
    state.then(state.rules.lay_objectives)


def hide_under(state: GothsState, objective: i64, find: Annotated[i64, Find, SECRET]) -> None:
    """{find} is laid face down as {objective}.

    The other free objectives are laid face down in their usual order, and all scouting of them is void.
    """
    free: list[int] = [each for each in range(OBJECTIVE_COUNT) if not state.is_occupied(each)]
    finds: list[int] = sorted([state.find(each) for each in free])
    if objective in free and find in finds:
        finds.remove(find)
        for each in free:
            state.hide(each, find if each == objective else finds.pop(0))
        state.revealed = True


def give_initiative(state: GothsState, clan: i64) -> None:
    """{clan} gets the initiative."""
    state.give_initiative(state.rules.seating.king_of(clan))


def take_cards_back(state: GothsState, clan: i64) -> None:
    """The king who commands {clan} takes all his cards back."""
    if not state.rules.seating.is_solo(clan):
        state.set_king_hand(state.rules.seating.king_of(clan), state.rules.king_cards)


def leave_on_table(state: GothsState, clan: i64, character: i64, decoy: Annotated[i64, Character]) -> None:
    """The king who commands {clan} leaves his card with {character} and {decoy} on the table.

    The first is its face. He keeps his last card, and loses none while one lies face down.
    """
    king = state.rules.seating.king_of(clan)
    rest = state.king_hand(king) & ~bit(card_of(character, decoy))
    if rest != 0 and state.back(king) == 0:
        state.set_king_hand(king, rest)


def let_turns_pass(state: GothsState, count: i64) -> None:
    """The turn's number goes up by {count}."""
    if state.turn > 0:
        state.skip_turns(min(count, max(state.rules.turn_limit - state.turn, i64(0))))


def carry_out(state: GothsState, clan: i64, order: i64) -> Annotated[None, UNSAFE]:
    """{clan} carries out {order}, as if it had just succeeded."""
    if state.in_play(clan):
        state.rules.carry_out.plan(state, clan, state.rules.orders[order])

"""What a rule can ask about the Event, the combat or the Parliament that is under way."""

from typing import Annotated

from mypy_extensions import i64

from houserule.engine import NOBODY, SECRET, listed
from houserule.games.kingmaker.rules import (
    aftermath,
    attacks,
    calls,
    cells,
    combat,
    heirs,
    ships,
)
from houserule.games.kingmaker.rules.numbers import (
    ALL_NOBLES,
    DRAWN,
    INSIDE,
    NONE,
    SIEGE,
    TOWN_FIGHT,
    among,
    lowest,
    only,
)
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.vocabulary.kinds import (
    Card,
    CombatKind,
    Event,
    Noble,
    Outcome,
    Piece,
    Place,
    Spoil,
)


def event_card(state: KingmakerState) -> Annotated[i64, Event]:
    """The Event card of this turn.

    There is none if it was kept.
    """
    return state[cells.EVENT]


def called_card(state: KingmakerState) -> Annotated[i64, Card]:
    """The card that the Event now calls (K-19)."""
    event, call = state[cells.EVENT], state[cells.CALL]
    calling = event != NONE and 0 <= call < len(state.board.called_cards[event])
    return calls.called_card(state) if calling else NONE


def responders(state: KingmakerState) -> Annotated[list[int], Noble]:
    """The nobles who answer the call."""
    return listed(state[cells.RESPONDERS])


def is_commissioned(state: KingmakerState) -> bool:
    """A Writ has answered the call (K-24)."""
    return state[cells.COMMISSIONED] != 0


def can_obey_writ(state: KingmakerState, noble: i64) -> bool:
    """A Writ could fetch {noble} (K-63, K-64)."""
    return state.position(noble) != NONE and ships.can_come(state, noble, 0)


def keepers_of(state: KingmakerState, heir: i64) -> Annotated[list[int], Noble]:
    """The nobles who stay with {heir} when those called leave (K-54)."""
    return [] if state.owner(heir) == NOBODY else listed(heirs.staying_with(state, heir, state[cells.RESPONDERS]))


def may_stay_behind(state: KingmakerState, heir: i64) -> bool:
    """{heir} may stay behind when those called leave (K-54)."""
    return among(heirs.partable(state, state[cells.RESPONDERS]), heir)


def party(state: KingmakerState) -> Annotated[list[int], Noble]:
    """The nobles who are landing, or being sent."""
    return listed(state[cells.PARTY] & ALL_NOBLES)


def might_at(state: KingmakerState, noble: i64, place: i64) -> i64:
    """The troops of {noble} in a combat at {place} (K-15)."""
    return state.might(only(noble), state.board.square[INSIDE + place])


def outnumbered_nobles(state: KingmakerState, seat: i64) -> Annotated[list[int], Noble]:
    """The nobles of {player} who face a force four times their own (K-47)."""
    found: list[int] = []
    rest, strangers = state.led_by(seat), ALL_NOBLES & ~state.nobles(seat)
    while rest != 0:
        noble = lowest(rest)
        if state.nobles_at(state.square(noble)) & strangers != 0 and attacks.faces_hopeless_odds(state, seat, noble):
            found.append(noble)
        rest &= rest - 1
    return found


def places_to_fight_inside(state: KingmakerState, seat: i64) -> Annotated[list[int], Place]:
    """The places inside which {player} could give battle now."""
    places = sorted({int(state.position(noble) - INSIDE) for noble in listed(state[cells.SHELTERED] & ALL_NOBLES)})
    return [place for place in places if attacks.may_fight_inside(state, seat, place)]


def combat_kind(state: KingmakerState) -> Annotated[i64, CombatKind]:
    """The kind of the combat."""
    return state[cells.COMBAT_KIND] if state[cells.OUTCOME] != 0 else i64(0)


def combat_outcome(state: KingmakerState) -> Annotated[i64, Outcome]:
    """How the combat stands."""
    return state[cells.OUTCOME]


def combat_place(state: KingmakerState) -> Annotated[i64, Place]:
    """The place that the combat is for."""
    return state[cells.TARGET] if combat_kind(state) in (SIEGE, TOWN_FIGHT) else NONE


def can_fight(state: KingmakerState) -> bool:
    """The declared attack is still possible (E-10)."""
    return state.in_combat() and combat.is_still_legal(state)


def attackers(state: KingmakerState) -> Annotated[list[int], Piece]:
    """The nobles and heirs who attack.

    Those who fall stay among them.
    """
    return listed(state[cells.ATTACKERS])


def defenders(state: KingmakerState) -> Annotated[list[int], Piece]:
    """The nobles and heirs who defend.

    Those who fall stay among them.
    """
    return listed(state[cells.DEFENDERS])


def attacking_troops(state: KingmakerState) -> i64:
    """The number of attacking troops."""
    return state[cells.ATTACK_STRENGTH]


def defending_troops(state: KingmakerState) -> i64:
    """The number of defending troops."""
    return state[cells.DEFENCE_STRENGTH]


def garrison_attacks(state: KingmakerState) -> bool:
    """The garrison is among the attackers."""
    return state[cells.SALLY] != 0


def is_fighting(state: KingmakerState, seat: i64) -> bool:
    """{player} has a noble in the combat."""
    return (state[cells.ATTACKERS] | state[cells.DEFENDERS]) & state.nobles(seat) != 0


def could_join(state: KingmakerState, seat: i64) -> Annotated[list[int], Noble]:
    """The nobles with whom {player} could join an ally's side."""
    return listed(combat.could_join(state, seat)) if state.in_combat() else []


def victorious_troops(state: KingmakerState, seat: i64) -> i64:
    """The number of troops of {player} among the surviving victors."""
    return state.strength(state[cells.VICTORS] & state.nobles(seat))


def is_victor(state: KingmakerState, seat: i64) -> bool:
    """{player} has a surviving victor."""
    return state[cells.VICTORS] & state.nobles(seat) != 0


def spoils(state: KingmakerState) -> Annotated[list[int], Spoil]:
    """The spoils and captives of the combat (K-49)."""
    return aftermath.booty(state)


def attends(state: KingmakerState, piece: i64) -> bool:
    """{piece} is at the Parliament."""
    venue = state[cells.VENUE]
    return venue != NONE and among(state.in_square(state.board.square[INSIDE + venue]), piece)


def drawn_count(state: KingmakerState) -> i64:
    """The number of cards from Chancery that are still to be awarded."""
    return state.rules.crown.count(state, DRAWN)


def drawn_cards(state: KingmakerState) -> Annotated[list[int], Card, SECRET]:
    """The cards from Chancery that are still to be awarded.

    Only the player who holds them sees them.
    """
    return state.rules.crown.listed(state, DRAWN)

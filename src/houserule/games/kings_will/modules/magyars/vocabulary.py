"""What a rule can ask and do about the Magyars."""

from typing import Annotated

from mypy_extensions import i64

from houserule.engine import N_, NO_PIECE, NOBODY, Thing, bit
from houserule.games.kings_will import NONE, ROUND_COUNT, KingsWillState, Land, Landscape
from houserule.games.kings_will.modules.magyars.names import RAIDS
from houserule.games.kings_will.modules.magyars.rules import Magyars
from houserule.games.kings_will.modules.magyars.rules_horde import Horde


class Raid(Thing, words=RAIDS, noun=N_("the raid")):
    """A raid tile."""


def _horde(state: KingsWillState) -> Horde:
    return next(module.horde for module in state.rules.modules if isinstance(module, Magyars))


def holds_liudolf(state: KingsWillState, seat: i64) -> bool:
    """{player} has Liudolf."""
    return _horde(state).holder.get(state) == seat


def last_raid(state: KingsWillState) -> Annotated[i64, Raid]:
    """The last raid tile."""
    past = _horde(state).raids_past.get(state)
    return NONE if past == 0 else _horde(state).revealed.get(state, past - 1)


def last_raided(state: KingsWillState) -> Annotated[i64, Landscape]:
    """The landscape that the last raid struck."""
    past = _horde(state).raids_past.get(state)
    return NONE if past == 0 else _horde(state).landscape_of(state, past)


def raids_suffered(state: KingsWillState, seat: i64) -> i64:
    """The number of raids that have harmed {player}."""
    return _horde(state).damage.hits.get(state, seat)


def devastated_land(state: KingsWillState, seat: i64) -> Annotated[i64, Land]:
    """The devastated land of {player}."""
    return _horde(state).damage.devastated.get(state, seat)


def give_liudolf(state: KingsWillState, seat: i64) -> None:
    """{player} takes Liudolf."""
    _horde(state).holder.set(state, seat)


def dismiss_liudolf(state: KingsWillState) -> None:
    """Whoever has Liudolf loses him."""
    _horde(state).holder.set(state, NOBODY)


def devastate(state: KingsWillState, seat: i64, land: i64) -> None:
    """Land {land} of {player} is devastated.

    A land that was devastated before recovers.
    """
    if land < state.lands(seat):
        _horde(state).damage.devastated.set(state, land, seat)


def lift_devastation(state: KingsWillState, seat: i64) -> None:
    """The devastated land of {player} recovers."""
    _horde(state).damage.devastated.set(state, NONE, seat)


def foresee_raid(state: KingsWillState, seat: i64) -> None:
    """{player} sees where the next raid will strike."""
    horde = _horde(state)
    coming = max(horde.raids_past.get(state) + 1, state.round)
    if state.round > 0 and coming <= ROUND_COUNT and horde.tile_of(state, coming) != NO_PIECE:
        horde.tiles.show(state, horde.tile_of(state, coming), bit(seat))

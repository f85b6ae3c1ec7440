"""What the bots think of the base game's cards."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import first, second, third
from houserule.games.rattus.bot.outlook import Outlook
from houserule.games.rattus.rules.cards import NEUTRAL_CUBES, peasant_cubes
from houserule.games.rattus.rules.state import SUPPLY, RattusState
from houserule.games.rattus.rules.units import Advice
from houserule.games.rattus.rules.words import REGION_COUNT


@final
class _Peasant(Advice):
    def worth(self, state: RattusState, seat: i64) -> float:
        return 0.0 if state.cubes(SUPPLY, seat) < 2 or (state.placed_cubes and seat == state.active) else 0.75

    def gain(self, outlook: Outlook, move: i64) -> float:
        return outlook.cubes(first(move), peasant_cubes(outlook.state, outlook.seat, first(move)))


@final
class _Merchant(Advice):
    def gain(self, outlook: Outlook, move: i64) -> float:
        count = third(move) + 1
        return outlook.cubes(first(move), -count) + outlook.cubes(second(move), count)


@final
class _Monk(Advice):
    def gain(self, outlook: Outlook, move: i64) -> float:
        return outlook.rat_less(first(move)) + outlook.rat_more(third(move))


@final
class _Knight(Advice):
    def gain(self, outlook: Outlook, move: i64) -> float:
        return counting_gain(outlook, first(move))


@final
class _Witch(Advice):
    def gain(self, outlook: Outlook, move: i64) -> float:
        return outlook.look(first(move), True)


@final
class _King(Advice):
    def worth(self, state: RattusState, seat: i64) -> float:
        for region in range(i64(REGION_COUNT)):
            if state.rats(region) == 0 and state.cubes(region, seat) > 0:
                return 0.4
        return 0.05

    def gain(self, outlook: Outlook, move: i64) -> float:
        return 1.1 + outlook.cubes(first(move), -1)


def counting_gain(outlook: Outlook, region: i64) -> float:
    """What the Knight's two neutral cubes would bring in a ravage."""
    return outlook.ravage(region, NEUTRAL_CUBES) - outlook.ravage(region, 0)


ADVICE: Final[dict[str, Advice]] = {
    "peasant": _Peasant(),
    "merchant": _Merchant(0.8),
    "monk": _Monk(0.6),
    "knight": _Knight(0.45),
    "witch": _Witch(0.35),
    "king": _King(),
}

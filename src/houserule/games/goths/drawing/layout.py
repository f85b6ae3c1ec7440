"""Where things are on the field. The Ostrogoths come from the left, and the Visigoths from the right."""

from houserule.engine import View
from houserule.games.goths.rules.words import FIRST_OBJECTIVE, PLACES

Point = tuple[float, float]

WIDTH = 400
CARD_WIDTH, CARD_HEIGHT = 52, 52
OBJECTIVE_SIZE = 49
PLATE_WIDTH, PLATE_HEIGHT = 160, 36
GOAL_HEIGHT = 16
_TOP, _BLOCK, _MARGIN, _PITCH = 25, 151, 6, 54


def height(view: View) -> int:
    """Down to the line that states the goal."""
    return _TOP + _BLOCK * (len(view["clans"]) // 2)


def _column(clan: int, column: int) -> float:
    x = _MARGIN + CARD_WIDTH / 2 + column * _PITCH
    return WIDTH - x if clan % 2 else x


def plate(clan: int) -> Point:
    """The top left corner of a clan's names."""
    return WIDTH - _MARGIN - PLATE_WIDTH if clan % 2 else _MARGIN, _TOP + _BLOCK * (clan // 2)


def terrain(view: View, clan: int, place: str) -> Point:
    """The middle of a card of a clan's lane, or of an objective."""
    index = PLACES.index[place]
    if index < FIRST_OBJECTIVE:
        return _column(clan, index), plate(clan)[1] + 65
    pitch = 51 if len(view["clans"]) == 2 else 76
    return WIDTH / 2, (_TOP + height(view) - 3) / 2 + (index - FIRST_OBJECTIVE - 1) * pitch


def army(view: View, clan: int) -> tuple[float, float, float]:
    """An army's middle and its scale. Those that share an objective move apart."""
    place = view["clans"][clan]["place"]
    x, y = terrain(view, clan, place)
    if PLACES.index[place] < FIRST_OBJECTIVE:
        return x, y + 3, 0.95
    sharing = [each for each, other in enumerate(view["clans"]) if other["place"] == place and other["units"]]
    if len(sharing) < 2 or clan not in sharing:
        return x, y + 9, 0.72
    return x + (15 if clan % 2 else -15), y + 14 - 28 * (clan - 2 in sharing), 0.55


def engine(clan: int) -> Point:
    return _column(clan, 0), plate(clan)[1] + 120


def command(clan: int) -> Point:
    return _column(clan, 1), plate(clan)[1] + 120


def order(clan: int) -> Point:
    return _column(clan, 2), plate(clan)[1] + 120


def clan_at(view: View, seat: int) -> int:
    """The clan of a warchief's seat."""
    return next(number for number, clan in enumerate(view["clans"]) if clan["chief"] == seat)

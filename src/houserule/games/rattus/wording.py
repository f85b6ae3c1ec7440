"""The names and sentences that the picture and the description share."""

from typing import cast

from houserule.engine import Pen, View
from houserule.games.rattus.rules.ending import why_play_ends
from houserule.games.rattus.rules.game import RattusRules
from houserule.games.rattus.rules.words import CUBE_NAMES, REGIONS, SYMBOLS


def rules_of(pen: Pen) -> RattusRules:
    """For what is printed on the board, the cards and the tokens."""
    return cast(RattusRules, pen.setup.rules)


def area_name(area: str, pen: Pen) -> str:
    return pen.say("Palace") if area == "palace" else REGIONS.labels[REGIONS.index[area]]


def cube_name(cube: str, pen: Pen) -> str:
    return pen.label(CUBE_NAMES, CUBE_NAMES.index[cube])


def final_round_text(view: View, pen: Pen) -> str:
    """Why regular play has ended."""
    ending = next(each for each in rules_of(pen).endings if each.id == view["coming_ending"])
    return pen.line(why_play_ends(ending, view["last_seat"]))


def symbol_name(symbol: str, pen: Pen) -> str:
    return pen.label(SYMBOLS, SYMBOLS.index[symbol])


def face_text(shown: View, pen: Pen) -> str:
    symbols = pen.join([symbol_name(symbol, pen) for symbol in shown["symbols"]])
    return pen.say("Limit {limit}, showing {symbols}.", limit=shown["limit"], symbols=symbols)


def cubes_text(counts: list[int], pen: Pen) -> str:
    held = [f"{pen.name(seat)} ×{count}" for seat, count in enumerate(counts) if count]
    return pen.say("Cubes: {cubes}.", cubes=", ".join(held)) if held else pen.say("No cubes.")


def region_text(name: str, region: View, pen: Pen) -> str:
    rats = sum(rat is not None for rat in region["rats"])
    return (
        f"{area_name(name, pen)}. {pen.count('{count} rat.', '{count} rats.', rats)} {cubes_text(region['cubes'], pen)}"
    )


def holder_text(card: View, pen: Pen) -> str:
    if card["holder"] is None:
        return pen.say("Nobody holds it.")
    held = pen.say("{seat} holds it.", seat=pen.name(card["holder"]))
    return f"{held} {cubes_text(card['cubes'], pen)}" if any(card["cubes"]) else held


def supply_text(view: View, seat: int, pen: Pen) -> str:
    return pen.count(
        "{seat} has {count} cube in the supply.",
        "{seat} has {count} cubes in the supply.",
        view["supply"][seat],
        seat=pen.name(seat),
    )

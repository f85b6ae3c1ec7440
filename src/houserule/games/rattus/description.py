"""A seat's view in sentences, for a terminal, a screen reader or a mail."""

from houserule.engine import Pen, View
from houserule.games.rattus.rules.words import REGIONS
from houserule.games.rattus.wording import (
    area_name,
    cubes_text,
    face_text,
    final_round_text,
    holder_text,
    region_text,
    rules_of,
    supply_text,
    symbol_name,
)


def describe(view: View, pen: Pen) -> list[str]:
    rules = rules_of(pen)
    lines = [pen.count("{count} rat is left in the supply.", "{count} rats are left in the supply.", view["rats_left"])]
    if view["final_round"] and not view["over"]:
        lines.append(f"{pen.say('Final round')}. {final_round_text(view, pen)}")
    if view["plague"]:
        lines.append(pen.say("The plague is in {region}.", region=area_name(view["plague"], pen)))
    for name, region in view["regions"].items():
        lines += [region_text(name, region, pen), *(f"  {line}" for line in _region_details(view, name, pen))]
    lines += [f"{pen.say('Palace')}. {cubes_text(view['palace'], pen)}", *_token_lines(view, "palace", pen)]
    for card in view["cards"]:
        printed = rules.cards[rules.card_words.index[card["id"]]]
        lines.append(
            f"{pen.say(printed.title)} ({symbol_name(card['class'], pen)}). {pen.say(printed.text)} {holder_text(card, pen)}"
        )
    return lines + [supply_text(view, seat, pen) for seat in range(view["players"])]


def _region_details(view: View, name: str, pen: Pen) -> list[str]:
    rules, region = rules_of(pen), view["regions"][name]
    neighbours = pen.label(REGIONS.several(), rules.board.neighbours(REGIONS.index[name]))
    lines = [pen.say("Neighbours: {regions}.", regions=neighbours)]
    for number, rat in enumerate(region["rats"], 1):
        if rat:
            known = face_text(rat["face"], pen) if rat["face"] else pen.say("Face down.")
            lines.append(f"{pen.say('Rat {number}.', number=number)} {known}")
    lines += [
        f"{pen.say(figure.label)}: {count}" for figure in rules.figures if (count := region["figures"][figure.id])
    ]
    return lines + _token_lines(view, name, pen)


def _token_lines(view: View, area: str, pen: Pen) -> list[str]:
    labels = {token.id: token.label for token in rules_of(pen).tokens}
    carriers = [cube for cube in view["cubes"] if cube["area"] == area and cube["token"]]
    return [f"{pen.say(labels[cube['token']])}: {pen.name(cube['seat'])}" for cube in carriers]

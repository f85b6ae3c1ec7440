"""A seat's view in sentences, for a terminal, a screen reader or a mail."""

from houserule.engine import Pen, View
from houserule.games.goths.rules.words import (
    CAMPS,
    OBJECTIVE_COUNT,
    PLACES,
)
from houserule.games.goths.wording import (
    army_line,
    back_line,
    crowned,
    engine_line,
    label,
    objective_line,
    order_label,
    table_line,
)


def describe(view: View, pen: Pen) -> list[str]:
    lines = [pen.say("Turn {turn} of {limit}.", turn=view["turn"], limit=view["turn_limit"])]
    if view["initiative"] is not None:
        lines.append(pen.say("{seat} has the initiative.", seat=pen.name(crowned(view, view["initiative"]))))
    lines += [objective_line(view, number, pen) for number in range(OBJECTIVE_COUNT)]
    for camp in (0, 1):
        lines.append(pen.label(CAMPS, camp))
        for king in view["kings"][camp::2]:
            lines += ["  " + line for line in _king_lines(king, pen)]
        for number in range(camp, len(view["clans"]), 2):
            lines += ["  " + line for line in _clan_lines(view, number, pen)]
    return lines


def _king_lines(king: View, pen: Pen) -> list[str]:
    if king["seat"] is None:
        return []
    lines = [pen.say("{seat} is a king.", seat=pen.name(king["seat"]))]
    return lines + ([back_line(king, pen)] if king["back"] else []) + ([table_line(king, pen)] if king["table"] else [])


def _clan_lines(view: View, number: int, pen: Pen) -> list[str]:
    clan = view["clans"][number]
    if clan["units"] == 0:
        return [army_line(view, number, pen)]
    lines = [f"{army_line(view, number, pen)} {engine_line(clan, pen)}"]
    if others := [label(PLACES, place, pen) for place in clan["barricades"] if place != clan["place"]]:
        lines.append(pen.say("Barricades left standing: {places}.", places=pen.join(others)))
    if clan["laid"]:
        lines.append(pen.say("Your face-down order: {order}.", order=order_label(clan["laid"], pen)))
    return lines

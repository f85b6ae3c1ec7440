"""A seat's view in sentences, for a terminal, a screen reader or a mail."""

from houserule.engine import Pen, View
from houserule.games.kingmaker import wording
from houserule.games.kingmaker.counsel import counsel
from houserule.games.kingmaker.wording import label, labels


def describe(view: View, pen: Pen) -> list[str]:
    lines = [pen.say("Round {round} of {limit}", round=view["round"], limit=pen.setup.number("max-rounds"))]
    lines.append(wording.standing(view, pen))
    if not view["over"]:
        lines.append(counsel(view, pen))
    lines += [wording.heir_tip(name, heir, pen) for name, heir in view["heirs"].items()]
    for seat in range(view["players"]):
        lines += _faction(view, pen, seat)
    lines += [
        pen.say("{place} is besieged by {seat}.", place=wording.place_name(name), seat=pen.name(place["besieger"]))
        for name, place in view["places"].items()
        if place["besieger"] is not None
    ]
    if view["event"]:
        lines.append(f"{label(view['event'], pen)}. {wording.event_text(view['event'], pen)}")
    if combat := view["combat"]:
        strengths = pen.say("{attack} against {defence}", attack=combat["attack"], defence=combat["defence"])
        lines.append(f"{wording.combat_title(combat, pen)}: {strengths}. {wording.combat_result(combat, pen)}")
    if view["hand"] and (cards := view["hand"]["crown"] + view["hand"]["events"] + view["hand"]["drawn"]):
        lines.append(pen.say("Your cards: {cards}.", cards=", ".join(f"{label(card, pen)} [{card}]" for card in cards)))
    return lines


def _faction(view: View, pen: Pen, seat: int) -> list[str]:
    faction = view["factions"][seat]
    summary = pen.say(
        "{seat}: troops {troops}, votes {votes}, Crown cards {crown}, Event cards {events}.",
        seat=pen.name(seat), troops=faction["strength"], votes=view["scores"][seat],
        crown=faction["crown_cards"], events=faction["event_cards"],
    )  # fmt: skip
    details = wording.relations(faction, pen)
    details += [wording.noble_tip(name, noble, pen) for name, noble in view["nobles"].items() if noble["seat"] == seat]
    details += [wording.ship_tip(name, ship, pen) for name, ship in view["ships"].items() if ship["seat"] == seat]
    if places := [wording.place_name(name) for name, place in view["places"].items() if place["seat"] == seat]:
        details.append(pen.say("Controls {things}.", things=pen.join(places)))
    if faction["plantagenets"]:
        details.append(pen.say("In hand: {cards}.", cards=labels(faction["plantagenets"], pen)))
    return [summary, *(f"  {line}" for line in details)]

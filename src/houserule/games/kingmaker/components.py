"""What is in the box, as tables for the rules page."""

from houserule.engine import N_, Components, Pen
from houserule.games.kingmaker import wording
from houserule.games.kingmaker.names import BORN_TITLED, EVENTS, HOUSES, Component
from houserule.games.kingmaker.wording import label, place_name

_AWARDS = {
    "title": N_("Crown cards: titles"),
    "office": N_("Crown cards: offices"),
    "bishop": N_("Crown cards: bishops"),
    "mercenary": N_("Crown cards: mercenaries"),
    "ship": N_("Crown cards: ships"),
    "town": N_("Crown cards: towns"),
}


def tables(pen: Pen) -> list[Components]:
    cards = [_cards(pen, kind, title) for kind, title in {"noble": N_("Crown cards: nobles"), **_AWARDS}.items()]
    return [_heirs(pen), *cards, _ships(pen), _events(pen), _places(pen)]


def _heads(pen: Pen, *texts: str) -> list[str]:
    return [pen.say(text) for text in texts]


def _heirs(pen: Pen) -> Components:
    heirs = sorted(wording.components(pen).heirs, key=lambda heir: (heir["house"], heir["order"]))
    rows = [
        [
            label(heir["id"], pen),
            pen.label(HOUSES, HOUSES.index[heir["house"]]),
            heir["order"],
            place_name(heir["start"]),
        ]
        for heir in heirs
    ]
    columns = _heads(pen, N_("Heir"), N_("House"), N_("In line"), N_("Starts in"))
    return Components(pen.say("Royal heirs"), columns, rows, "published")


def _cards(pen: Pen, kind: str, title: str) -> Components:
    rows = [
        [_card_name(card, pen), card["troops"], card.get("lords", 0), card.get("commons", 0), _brings(card, pen)]
        for card in wording.components(pen).cards
        if card["kind"] == kind
    ]
    columns = _heads(pen, N_("Card"), N_("Troops"), N_("Lords"), N_("Commons"), N_("Brings"))
    note = pen.say("Lords and Commons are votes. Castles, places and ships are from memory.") if kind == "noble" else ""
    return Components(pen.say(title), columns, rows, "published", note)


def _card_name(card: Component, pen: Pen) -> str:
    name = label(card["id"], pen)
    return (
        f"{name}, {pen.label(BORN_TITLED, BORN_TITLED.index[card['id']])}" if card["id"] in BORN_TITLED.index else name
    )


def _brings(card: Component, pen: Pen) -> str:
    return ". ".join(filter(None, [pen.join(wording.holdings(card, pen)), wording.bonus(card, pen)]))


def _ships(pen: Pen) -> Components:
    rows = [
        [label(ship["id"], pen), ship["capacity"], place_name(ship["port"])] for ship in wording.components(pen).ships
    ]
    return Components(pen.say("Ships"), _heads(pen, N_("Ship"), N_("Room"), N_("Starts in")), rows, "recalled")


def _events(pen: Pen) -> Components:
    rows = [
        [
            f"{number + 1}. {pen.label(EVENTS, number)}",
            wording.event_text(event["id"], pen),
            pen.say("Bad weather") if event["combat"] == "weather" else event["combat"].replace("-", ":"),
            wording.labels(event.get("killed", []), pen),
        ]
        for number, event in enumerate(wording.components(pen).events)
    ]
    columns = _heads(pen, N_("Card"), N_("As an Event"), N_("Odds in combat"), N_("Killed in combat"))
    return Components(pen.say("Event cards"), columns, rows, "reconstructed")


def _places(pen: Pen) -> Components:
    places = [place for place in wording.components(pen).land.places if place["garrison"]]
    rows = [
        [
            place_name(place["id"]),
            pen.say(wording.PLACE_KINDS[place["kind"]]),
            place["garrison"],
            place.get("capacity", "∞"),
            place.get("votes", 0),
        ]
        for place in places
    ]
    columns = _heads(pen, N_("Place"), N_("Kind"), N_("Garrison"), N_("Room"), N_("Commons"))
    return Components(pen.say("Fortified places"), columns, rows, "recalled")

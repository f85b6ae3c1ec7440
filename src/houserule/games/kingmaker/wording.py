"""Sentences about cards, places and counters, for tooltips and for the table in words."""

from typing import cast

from houserule.engine import N_, Pen, View
from houserule.games.kingmaker.forces import Army
from houserule.games.kingmaker.names import (
    BORN_TITLED,
    CARDS,
    EVENTS,
    GOODS,
    PIECES,
    PLACES,
    POSITIONS,
    Component,
)
from houserule.games.kingmaker.rules.game import KingmakerRules
from houserule.games.kingmaker.rules.numbers import FORT_COUNT, INSIDE
from houserule.games.kingmaker.rules.reading.values import Components

PLACE_KINDS = {
    "city": N_("City"),
    "town": N_("Town"),
    "open_town": N_("Open town"),
    "royal_castle": N_("Royal castle"),
    "castle": N_("Castle"),
    "unfortified": N_("Unfortified town"),
    "landmark": N_("Landmark"),
}
_CARD_KINDS = {
    "noble": N_("A noble."),
    "title": N_("A title, for a noble who has none."),
    "office": N_("An office, for a titled noble who has none."),
    "bishop": N_("It takes an archbishop or two bishops to crown an heir."),
    "mercenary": N_("Mercenaries, for any noble."),
    "ship": N_("A ship, for any noble."),
    "town": N_("A place, for any noble."),
}
_BONUSES = {
    "north-of-tees": N_("{count} more troops north of the Tees."),
    "north-of-trent": N_("{count} more troops north of the Trent."),
    "wales": N_("{count} more troops in Wales."),
    "devon-cornwall": N_("{count} more troops in Devon and Cornwall."),
    "near-london": N_("{count} more troops near London."),
    "near-conway": N_("{count} more troops near Conway."),
}
_EVENT_TEXTS = {
    "storms": N_("Every fleet at sea runs for the nearest port."),
    "writ": N_("Sends a substitute to a Raid or a Revolt, or compels a noble to come to Parliament."),
    "free": N_("Gives one counter a second move."),
    "parliament": N_("Lets the Chancellor summon Parliament while there is no sole King."),
}


def components(pen: Pen) -> Components:
    return cast(KingmakerRules, pen.setup.rules).components


def label(name: str, pen: Pen) -> str:
    """Of a card, an heir or a ship."""
    words = GOODS if name in GOODS.index else PIECES
    return pen.label(words, words.index[name])


def labels(names: list[str], pen: Pen) -> str:
    return pen.join([label(name, pen) for name in names])


def place_name(place: str) -> str:
    return PLACES.labels[PLACES.index[place]]


def whereabouts(position: str | None, pen: Pen) -> str:
    if position is None:
        return pen.say("in a castle that is still secret")
    if POSITIONS.index[position] >= INSIDE:
        return pen.say("in {place}", place=place_name(position))
    if POSITIONS.index[position] in components(pen).land.sea:
        return pen.say("at sea, {square}", square=square_name(position))
    return pen.say("at {square}", square=square_name(position))


def square_name(square: str) -> str:
    """Its one name, as the log and the buttons have it too."""
    return POSITIONS.labels[POSITIONS.index[square]]


def card_tip(card: Component, pen: Pen) -> str:
    name = label(card["id"], pen)
    if card["id"] in BORN_TITLED.index:
        name = f"{name}, {pen.label(BORN_TITLED, BORN_TITLED.index[card['id']])}"
    return f"{name}. {card_effects(card, pen)}"


def bonus(card: Component, pen: Pen) -> str:
    area = card.get("bonus", {}).get("area")
    return pen.say(_BONUSES[area], count=card["bonus"]["troops"]) if area in _BONUSES else ""


def holdings(card: Component, pen: Pen) -> list[str]:
    places = [place_name(place) for place in card.get("castles", []) + card.get("places", [])]
    return places + [label(ship, pen) for ship in card.get("ships", [])]


def card_effects(card: Component, pen: Pen) -> str:
    parts, votes = [pen.say(_CARD_KINDS[card["kind"]])], card.get("lords", 0) + card.get("commons", 0)
    if "house" in card:
        parts.append(pen.say("He serves whoever holds the senior heir of his house."))
    if card["troops"]:
        parts.append(pen.say("{count} troops.", count=card["troops"]))
    if extra := bonus(card, pen):
        parts.append(extra)
    if held := holdings(card, pen):
        parts.append(pen.say("Controls {things}.", things=pen.join(held)))
    if votes:
        parts.append(pen.count("{count} vote.", "{count} votes.", votes))
    return " ".join(parts)


def card_named(name: str, pen: Pen) -> Component:
    return components(pen).cards[CARDS.index[name]]


def event_named(name: str, pen: Pen) -> Component:
    return components(pen).events[EVENTS.index[name]]


def place_named(name: str, pen: Pen) -> Component:
    return components(pen).land.places[PLACES.index[name]]


def event_text(name: str, pen: Pen) -> str:
    event = event_named(name, pen)
    if event["kind"] == "plague":
        return pen.say(
            "Everyone inside {places} dies.", places=pen.join([place_name(each) for each in event["places"]])
        )
    if event["kind"] == "embassy":
        return pen.say("A sole King must go to {place}.", place=place_name(event["place"]))
    if event["kind"] in _EVENT_TEXTS:
        return pen.say(_EVENT_TEXTS[event["kind"]])
    calls = [f"{label(subject, pen)}\u00a0→\u00a0{place_name(place)}" for subject, place in event.get("calls", [])]
    return pen.say("Called away, if in play: {calls}.", calls="; ".join(calls))


def place_tip(place: Component, seat: int | None, besieger: int | None, pen: Pen) -> str:
    parts = [f"{place['name']}.", f"{pen.say(PLACE_KINDS[place['kind']])}."]
    if PLACES.index[place["id"]] < FORT_COUNT:
        parts.append(pen.say("Garrison of {count}.", count=place["garrison"]))
    if place["kind"] == "open_town":
        parts.append(pen.say("Anyone may enter, unless rivals are inside."))
    if "capacity" in place:
        parts.append(pen.say("Room for {count} troops.", count=place["capacity"]))
    if place.get("votes"):
        parts.append(pen.count("{count} vote.", "{count} votes.", place["votes"]))
    traits = {"cathedral": N_("It has a cathedral."), "sea": N_("It is a port."), "on_road": N_("It guards the road.")}
    parts += [pen.say(text) for trait, text in traits.items() if place.get(trait)]
    if seat is not None:
        parts.append(pen.say("It belongs to {seat}.", seat=pen.name(seat)))
    if besieger is not None:
        parts.append(pen.say("It is besieged by {seat}.", seat=pen.name(besieger)))
    return " ".join(parts)


def noble_tip(name: str, noble: View, pen: Pen) -> str:
    blanks = {"seat": pen.name(noble["seat"]), "where": whereabouts(noble["at"], pen), "count": noble["strength"]}
    parts = [pen.say("{noble} ({seat}), {where}, has {count} troops.", noble=label(name, pen), **blanks)]
    if noble["awards"]:
        parts.append(pen.say("Cards: {cards}.", cards=labels(noble["awards"], pen)))
    if noble["commander"]:
        parts.append(pen.say("He serves under {noble}.", noble=label(noble["commander"], pen)))
    traits = {
        "crowned": N_("He is crowned."),
        "captive": N_("He is a captive."),
        "moved": N_("He has moved this round."),
    }
    return " ".join(parts + [pen.say(text) for trait, text in traits.items() if noble[trait]])


def army_tip(view: View, army: Army, pen: Pen) -> str:
    if len(army.nobles) == 1:
        text = noble_tip(army.nobles[0], view["nobles"][army.nobles[0]], pen)
    else:
        nobles = pen.join([f"{label(name, pen)} {view['nobles'][name]['strength']}" for name in army.nobles])
        text = pen.say(
            "{seat} has {count} troops {where}: {nobles}.",
            seat=pen.name(army.seat), count=army.troops, where=whereabouts(army.at, pen), nobles=nobles,
        )  # fmt: skip
    return f"{text} {pen.say('Heirs: {heirs}.', heirs=labels(army.heirs, pen))}" if army.heirs else text


def heir_tip(name: str, heir: View, pen: Pen) -> str:
    if heir["at"] is None:
        return pen.say("{heir} is dead.", heir=label(name, pen))
    blanks = {"heir": label(name, pen), "where": whereabouts(heir["at"], pen)}
    if heir["escort"]:
        text = pen.say(
            "{heir} is {where}, held by {noble} for {seat}.",
            noble=label(heir["escort"], pen),
            seat=pen.name(heir["seat"]),
            **blanks,
        )
    else:
        text = pen.say("{heir} is {where}, and free.", **blanks)
    return f"{text} {pen.say('Crowned.')}" if heir["crowned"] else text


def ship_tip(name: str, ship: View, pen: Pen) -> str:
    blanks = {"seat": pen.name(ship["seat"]), "where": whereabouts(ship["at"], pen), "count": ship["capacity"]}
    text = pen.say("{ship} ({seat}), {where}, carries {count} troops.", ship=label(name, pen), **blanks)
    return (
        f"{text} {pen.say('She blockades {place}.', place=place_name(ship['blockades']))}"
        if ship["blockades"]
        else text
    )


def relations(faction: View, pen: Pen) -> list[str]:
    found = []
    if faction["allies"]:
        found.append(pen.say("Allied with {seats}.", seats=pen.join([pen.name(each) for each in faction["allies"]])))
    if faction["peace"]:
        found.append(
            pen.say("Still at peace with {seats}.", seats=pen.join([pen.name(each) for each in faction["peace"]]))
        )
    if faction["both_houses"]:
        found.append(pen.say("Holds heirs of both houses, for two rounds at most."))
    return found


def combat_title(combat: View, pen: Pen) -> str:
    if combat["kind"] == "siege":
        return pen.say("Siege of {place}", place=place_name(combat["target"]))
    if combat["kind"] == "town-fight":
        return pen.say("Battle inside {place}", place=place_name(combat["target"]))
    square = square_name(combat["square"])
    return (
        pen.say("Battle at {square}", square=square)
        if combat["kind"] == "battle"
        else pen.say("Ambush at {square}", square=square)
    )


def combat_result(combat: View, pen: Pen) -> str:
    if combat["outcome"] == "declared":
        return pen.say(
            "The attackers win {wins}% of the time, and lose {losses}%. Otherwise nothing is decided.",
            wins=combat["wins"],
            losses=combat["losses"],
        )
    results = {
        "withdrawn": N_("The attackers withdraw."),
        "weather": N_("Bad weather: nobody fights."),
        "indecisive": N_("The battle is indecisive."),
        "attackers": N_("The attackers win."),
        "defenders": N_("The defenders win."),
    }
    result = pen.say(results[combat["outcome"]])
    if combat["kind"] in ("siege", "ambush") or combat["outcome"] in ("withdrawn", "weather"):
        return result
    high, low = event_named(combat["card"], pen)["combat"].split("-")
    return f"{pen.say('The card asks for odds of {high} to {low}.', high=high, low=low)} {result}"


def standing(view: View, pen: Pen) -> str:
    """Who is nearest to winning, which the votes in the seat bar do not tell."""
    if view["over"]:
        return verdict(view, pen)
    living = [heir for heir in view["heirs"].values() if heir["at"]]
    claimants = [*living, *(noble for noble in view["nobles"].values() if noble["crowned"])]
    holders = sorted({each["seat"] for each in claimants if each["crowned"] and each["seat"] is not None})
    if len(holders) > 1:
        return pen.say("{seats} each hold a King. Only one can win.", seats=pen.join(list(map(pen.name, holders))))
    if not holders:
        return pen.say("Nobody holds a crowned heir yet, so nobody is close to winning.")
    rivals, seat = sum(heir["seat"] != holders[0] for heir in living), pen.name(holders[0])
    if not rivals:
        return pen.say("{seat} holds a King, and no heir is left to oppose him.", seat=seat)
    return pen.count(
        "{seat} holds a King, and leads. {count} heir is still out of their hands.",
        "{seat} holds a King, and leads. {count} heirs are still out of their hands.",
        rivals, seat=seat,
    )  # fmt: skip


def verdict(view: View, pen: Pen) -> str:
    """How a finished game was won."""
    winners = pen.join([pen.name(seat) for seat in view["winners"]])
    living = [name for name, heir in view["heirs"].items() if heir["at"]] or ["beaufort"]
    king = (view["heirs"] | view["nobles"]).get(living[0])
    if len(living) == 1 and king and king["crowned"] and king["seat"] in view["winners"]:
        return pen.say("{heir} reigns, and {seat} is the Kingmaker.", heir=label(living[0], pen), seat=winners)
    return pen.say("Nobody has won the crown. {seat} prevails.", seat=winners)

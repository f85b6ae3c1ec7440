"""What a seat knows: as data, and as sentences."""

from typing import cast

from houserule.engine import NOBODY, Pen, View, Words, listed
from houserule.games.goths.rules.cards import cards_seen
from houserule.games.goths.rules.game import GothsRules
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import (
    CAMPS,
    CHARACTERS,
    FINDS,
    HINDRANCES,
    NONE,
    OBJECTIVE_COUNT,
    PLACES,
    camp_of,
    decoy_of,
    face_of,
)


def view(state: GothsState, seat: int) -> View:
    rules = state.rules
    return {
        "turn": state.turn,
        "turn_limit": rules.turn_limit,
        "initiative": state.initiative if state.turn > 0 else None,
        "kings": [_king(state, seat, king) for king in range(rules.seating.kings)],
        "clans": [_clan(state, seat, clan) for clan in range(rules.clans)],
        "objectives": [_objective(state, seat, objective) for objective in range(OBJECTIVE_COUNT)],
    }


def _card(card: int) -> list[str]:
    return [CHARACTERS.ids[face_of(card)], CHARACTERS.ids[decoy_of(card)]]


def _king(state: GothsState, seat: int, king: int) -> View:
    """`faces` are those that the face-down card may have, for all that the seat knows."""
    king_seat = state.rules.seating.king_seat(king)
    cards = 0 if king_seat == NOBODY else state.rules.king_cards
    return {
        "seat": None if king_seat == NOBODY else king_seat,
        "hand": [_card(card) for card in listed(state.king_hand(king))],
        "table": [_card(card) for card in listed(cards & ~state.king_hand(king))],
        "back": [CHARACTERS.ids[character] for character in listed(state.back(king))],
        "faces": [CHARACTERS.ids[face_of(card)] for card in listed(cards_seen(state, seat, king))],
        "revealed": None if state.command(king) == NONE else _card(state.command(king)),
    }


def _clan(state: GothsState, seat: int, clan: int) -> View:
    rules, names = state.rules, state.rules.order_words.ids
    engine = rules.engine(state, clan)
    hand = listed(state.hand(clan))
    return {
        "camp": camp_of(clan),
        "chief": state.chief(clan),
        "king": rules.seating.king_of(clan),
        "units": state.units(clan),
        "place": PLACES.ids[state.place(clan)],
        "barricades": [name for place, name in enumerate(PLACES.ids) if state.has_barricade(clan, place)],
        "engine": engine and {"id": engine.id, "label": engine.label, "summary": engine.summary, "help": engine.help},
        "loaded": state.is_loaded(clan),
        "hand": [names[order] for order in hand],
        "playable": [names[order] for order in listed(rules.playable_orders(state, clan))],
        "idle": {
            names[order]: HINDRANCES.ids[rules.orders[order].hindrance(state, clan)]
            for order in hand
            if not rules.orders[order].has_effect(state, clan)
        },
        "face_down": state.is_face_down(clan),
        "laid": names[state.laid(seat)] if state.is_face_down(clan) and seat == state.chief(clan) else None,
        "revealed": None
        if state.order(clan) == NONE
        else {"order": names[state.order(clan)], "succeeded": state.succeeded(clan), "now": state.is_revealed(clan)},
    }


def _objective(state: GothsState, seat: int, objective: int) -> View:
    find = state.known(seat, objective)
    return {
        "find": None if find == NONE else FINDS.ids[find],
        "face_up": state.face_up(objective) != NONE,
        "scouts": [clan for clan in range(state.rules.clans) if state.has_scouted(clan, objective)],
    }


def label(words: Words, word: str, pen: Pen) -> str:
    return pen.label(words, words.index[word])


def order_label(order: str, pen: Pen) -> str:
    return label(rules_of(pen).order_words, order, pen)


def rules_of(pen: Pen) -> GothsRules:
    """For the names and texts of the cards, which modules add to."""
    return cast(GothsRules, pen.setup.rules)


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


def crowned(view: View, king: int) -> int:
    """The seat of a king, or of the solo warchief who counts as one."""
    seat: int | None = view["kings"][king]["seat"]
    return int(view["clans"][king]["chief"]) if seat is None else seat


def objective_line(view: View, number: int, pen: Pen) -> str:
    objective = view["objectives"][number]
    if objective["find"] is None:
        line = pen.say("Objective {number} is face down.", number=number + 1)
    elif objective["face_up"]:
        line = pen.say("Objective {number} is {find}.", number=number + 1, find=label(FINDS, objective["find"], pen))
    else:
        find = label(FINDS, objective["find"], pen)
        line = pen.say("Objective {number} is face down, but you know that it is {find}.", number=number + 1, find=find)
    scouts = pen.join([pen.name(view["clans"][clan]["chief"]) for clan in objective["scouts"]])
    return f"{line} {pen.say('Scouted by {seats}.', seats=scouts)}" if scouts and not objective["face_up"] else line


def army_line(view: View, number: int, pen: Pen) -> str:
    clan = view["clans"][number]
    name = pen.name(clan["chief"])
    if clan["units"] == 0:
        return pen.say("The army of {seat} is out of the game.", seat=name)
    line = pen.count(
        "Army {number} ({seat}) has {count} unit. Its place: {place}.",
        "Army {number} ({seat}) has {count} units. Its place: {place}.",
        clan["units"], number=number + 1, seat=name, place=label(PLACES, clan["place"], pen),
    )  # fmt: skip
    return f"{line} {pen.say('It is barricaded.')}" if clan["place"] in clan["barricades"] else line


def engine_line(clan: View, pen: Pen) -> str:
    if clan["engine"] is None:
        return pen.say("This clan has no siege engine.")
    engine = pen.say(clan["engine"]["label"])
    return (
        pen.say("{engine}: loaded.", engine=engine)
        if clan["loaded"]
        else pen.say("{engine}: not loaded.", engine=engine)
    )


def back_line(king: View, pen: Pen) -> str:
    one, other = (label(CHARACTERS, character, pen) for character in king["back"])
    if len(king["faces"]) == 1:
        return pen.say(
            "The card of {seat} shows {one} and {other}. You know its face: {face}.",
            seat=pen.name(king["seat"]), one=one, other=other, face=label(CHARACTERS, king["faces"][0], pen),
        )  # fmt: skip
    return pen.say("The card of {seat} is {one} or {other}.", seat=pen.name(king["seat"]), one=one, other=other)


def table_line(king: View, pen: Pen) -> str:
    cards = [f"{label(CHARACTERS, face, pen)} ({label(CHARACTERS, decoy, pen)})" for face, decoy in king["table"]]
    return pen.say("Cards of {seat} left on the table: {cards}.", seat=pen.name(king["seat"]), cards=", ".join(cards))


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

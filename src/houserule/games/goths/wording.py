"""The names and sentences that the picture and the description share."""

from typing import cast

from houserule.engine import N_, Pen, View, Words
from houserule.games.goths.rules.game import GothsRules
from houserule.games.goths.rules.words import (
    CHARACTERS,
    FINDS,
    PLACES,
)

_FIND_HELP = {
    None: N_("It may be the queen, the trap or an empty plain. Scout to find out."),
    "queen": N_("The first army to get here wins the game for its camp."),
    "trap": N_("An army that enters it loses up to {units} of its units."),
    "plain": N_("Nothing happens to an army that enters it."),
}


def label(words: Words, word: str, pen: Pen) -> str:
    return pen.label(words, words.index[word])


def order_label(order: str, pen: Pen) -> str:
    return label(rules_of(pen).order_words, order, pen)


def rules_of(pen: Pen) -> GothsRules:
    """For the names and texts of the cards, which modules add to."""
    return cast(GothsRules, pen.setup.rules)


def crowned(view: View, king: int) -> int:
    """The seat of a king, or of the solo warchief who counts as one."""
    seat: int | None = view["kings"][king]["seat"]
    return int(view["clans"][king]["chief"]) if seat is None else seat


def find_help(find: str | None, pen: Pen) -> str:
    return pen.say(_FIND_HELP[find], units=rules_of(pen).trap_units)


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
        "The army of {seat} has {count} unit. Its place: {place}.",
        "The army of {seat} has {count} units. Its place: {place}.",
        clan["units"], seat=name, place=label(PLACES, clan["place"], pen),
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

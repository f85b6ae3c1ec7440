"""What a seat should aim for next, in a sentence or two, worked out from its view alone."""

from houserule.engine import N_, Pen, View
from houserule.games.kingmaker import forces, wording
from houserule.games.kingmaker.names import CARDS, POSITIONS
from houserule.games.kingmaker.rules.numbers import INSIDE, award, steps_between
from houserule.games.kingmaker.wording import label

_AIM = N_("Hold the last living heir, crowned. The heirs are the red and white roses.")
_EXPLANATIONS = {
    "muster": N_(
        "You win by holding the last living heir, crowned. The heirs are the roses on the map, and it takes troops to seize them. Place your cards as you like: a noble who dies loses all of his."
    ),
    "answer-alliance": N_(
        "Allies may enter each other's towns and castles, and cannot attack each other. Either can end it, and only one can win."
    ),
    "voyage": N_("Nobles board in the port's square, before they have moved. They land when the ships enter a port."),
}


def counsel(view: View, pen: Pen) -> str:
    seat = view["seat"]
    if view["hand"] is None:
        return pen.say(_AIM)
    if not view["round"]:
        return pen.say(_EXPLANATIONS["muster"])
    if seat in view["to_act"] and view["step"] in _EXPLANATIONS:
        return pen.say(_EXPLANATIONS[view["step"]])
    if waiting := _nobles_in_hand(view, pen):
        return f"{pen.say('{noble} can join you: pick the card in your hand.', noble=label(waiting[0], pen))} {_aim(view, pen)}"
    return _aim(view, pen)


def _nobles_in_hand(view: View, pen: Pen) -> list[str]:
    cards = view["factions"][view["seat"]]["plantagenets"] + view["hand"]["crown"]
    return [name for name in cards if wording.card_named(name, pen)["kind"] == "noble"]


def _aim(view: View, pen: Pen) -> str:
    seat = view["seat"]
    if not view["factions"][seat]["strength"]:
        return pen.say("You have no noble on the board. You still draw a card each turn, and may trade for one.")
    living = [name for name, heir in view["heirs"].items() if heir["at"]]
    own = [name for name in living if view["heirs"][name]["seat"] == seat]
    others = [name for name in living if name not in own]
    if not living:
        return _beaufort_alone(view, pen)
    if not own:
        return f"{pen.say('Seize an heir.')} {_easiest_prey(view, pen, others)}"
    if view["factions"][seat]["both_houses"]:
        return pen.say("You hold heirs of both houses. Within two rounds you must execute those of one house.")
    return _with_heirs(view, pen, own, others)


def _with_heirs(view: View, pen: Pen, own: list[str], others: list[str]) -> str:
    """The seat's heirs are all of one house, the senior first."""
    heir = view["heirs"][own[0]]
    senior = next(name for name, each in view["heirs"].items() if each["at"] and each["house"] == heir["house"])
    if senior == own[0] and not heir["crowned"] and (_has_clergy(view, pen) or not others):
        return _coronation(view, pen, senior)
    if others:
        aim = pen.count("To win, {count} other heir must die.", "To win, {count} other heirs must die.", len(others))
        return f"{aim} {_easiest_prey(view, pen, others)}"
    if len(own) > 1:
        return pen.say("You hold every living heir. Execute all but {heir}.", heir=label(senior, pen))
    return pen.say("No Yorkist wins while a rival has Beaufort on the board. Hunt him down.")


def _beaufort_alone(view: View, pen: Pen) -> str:
    if view["nobles"].get("beaufort", {}).get("seat") == view["seat"]:
        return _coronation(view, pen, "beaufort")
    return pen.say("Every heir is dead. Kill Beaufort before he is crowned, and the most votes win.")


def _has_clergy(view: View, pen: Pen) -> bool:
    nobles = [noble for noble in view["nobles"].values() if noble["seat"] == view["seat"]]
    cards = [wording.card_named(name, pen) for noble in nobles for name in noble["awards"]]
    return sum(2 if card.get("archbishop") else 1 for card in cards if card["kind"] == "bishop") >= 2


def _coronation(view: View, pen: Pen, name: str) -> str:
    if not _has_clergy(view, pen):
        return pen.say(
            "To crown {heir} you need an archbishop or two bishops: draw them, trade for them, or win them in battle.",
            heir=label(name, pen),
        )
    at = (view["heirs"] | view["nobles"])[name]["at"]
    places = wording.components(pen).land.places
    cathedrals = [place["id"] for place in places if place.get("cathedral") and _is_open(view, pen, place["id"])]
    return pen.say(
        "Crown {heir}: bring your heir and your bishops together at a cathedral. The nearest that is open to you is {place}.",
        heir=label(name, pen),
        place=wording.place_name(min(cathedrals, key=lambda place: _distance(pen, at, place))),
    )


def _is_open(view: View, pen: Pen, place: str) -> bool:
    """Whether the seat's nobles may walk in (K-13)."""
    friends = forces.friends(view)
    if wording.place_named(place, pen)["kind"] in ("open_town", "unfortified"):
        return all(noble["seat"] in friends for noble in view["nobles"].values() if noble["at"] == place)
    return view["places"].get(place, {}).get("seat") in friends


def _distance(pen: Pen, position: str, other: str) -> int:
    square = wording.components(pen).board.square
    return steps_between(square[POSITIONS.index[position]], square[POSITIONS.index[other]])


def _garrison(view: View, pen: Pen, position: str) -> int:
    """What the walls add, where the seat cannot walk in (K-44)."""
    place = POSITIONS.index[position] - INSIDE
    return 0 if place < 0 or _is_open(view, pen, position) else int(wording.components(pen).board.garrison[place])


def _guard(view: View, pen: Pen, heir: View) -> int:
    """The troops between the seat and an heir, with their bonuses there (K-15)."""
    board, friends = wording.components(pen).board, forces.friends(view)
    there = [noble for noble in view["nobles"].values() if noble["at"] == heir["at"] and noble["seat"] not in friends]
    bonuses = board.bonus_awards[board.square[POSITIONS.index[heir["at"]]]]
    cards = [CARDS.index[name] for noble in there for name in noble["awards"]]
    troops: int = sum(noble["strength"] for noble in there) + sum(
        board.bonus[card] for card in cards if bonuses & award(card)
    )
    return troops + _garrison(view, pen, heir["at"])


def _easiest_prey(view: View, pen: Pen, heirs: list[str]) -> str:
    heirs = [name for name in heirs if view["heirs"][name]["seat"] not in forces.friends(view)]
    if not heirs:
        return pen.say("None is left but in your allies' hands, and only one of you can win.")
    main_army = next(army for army in forces.armies(view) if army.seat == view["seat"])
    components = wording.components(pen)

    def is_overseas(name: str) -> bool:
        square = components.board.square[POSITIONS.index[view["heirs"][name]["at"]]]
        return square not in components.land.mainland

    def difficulty(name: str) -> tuple[bool, int, int]:
        heir = view["heirs"][name]
        return is_overseas(name), _guard(view, pen, heir), _distance(pen, main_army.at, heir["at"])

    name = min(heirs, key=difficulty)
    heir = view["heirs"][name]
    guard = _guard(view, pen, heir)
    blanks = {"heir": label(name, pen), "where": wording.whereabouts(heir["at"], pen)}
    if is_overseas(name):
        return pen.say("{heir} is {where}, out of reach without ships.", **blanks)
    if not guard:
        return pen.say("{heir} is {where}, and nothing bars your way: any of your nobles need only go there.", **blanks)
    prey = pen.say("{heir} is {where}, guarded by {guard} troops.", guard=guard, **blanks)
    if garrison := _garrison(view, pen, heir["at"]):
        prey += " " + pen.say("That includes a garrison of {count}.", count=garrison)
    if main_army.troops >= guard:
        return f"{prey} {pen.say('Your largest army has {count}.', count=main_army.troops)}"
    total = view["factions"][view["seat"]]["strength"]
    if total >= guard:
        return f"{prey} {pen.say('Gather your {count} troops in one square.', count=total)}"
    return f"{prey} {pen.say('With {count}, you need more cards or an ally.', count=total)}"

"""What is in the box, as tables for the rules page."""

from houserule.engine import Components, Pen, listed
from houserule.games.goths.rules.attacks import Attack
from houserule.games.goths.rules.orders import Order
from houserule.games.goths.rules.weapons import Reach
from houserule.games.goths.rules.words import CHARACTERS, FINDS, FIRST_OBJECTIVE, PLACES, decoy_of, face_of
from houserule.games.goths.wording import find_help, rules_of


def contents(pen: Pen) -> list[Components]:
    rules = rules_of(pen)
    orders = [rules.orders[index] for index in listed(rules.base_hand)]
    backs = [card for card in listed(rules.king_cards) if face_of(card) < decoy_of(card)]
    attacks = {order.label: order.reach for order in orders if isinstance(order, Attack) and order is not rules.fire}
    army = pen.say("An army starts with {start} of its {size} units.", start=rules.starting_units, size=rules.army_size)
    return [
        order_table(pen, orders),
        Components(
            pen.say("A king's cards"),
            [pen.say("Back"), pen.say("Cards")],
            [
                [f"{pen.label(CHARACTERS, face_of(card))} / {pen.label(CHARACTERS, decoy_of(card))}", 2]
                for card in backs
            ],
            "reconstructed",
            pen.say("Each back comes once with each of its characters as the face."),
        ),
        reach_table(pen, attacks | {rules.catapult.label: rules.catapult.reach}, "reconstructed", army),
        Components(
            pen.say("Objectives"),
            [pen.say("Card"), pen.say("Effect")],
            [[pen.label(FINDS, at), find_help(find, pen)] for at, find in enumerate(FINDS.ids)],
            "reconstructed",
        ),
    ]


def new_order(name: str, pen: Pen) -> list[Components]:
    """The table of a module that adds one order."""
    return [order_table(pen, [order for order in rules_of(pen).orders if order.name == name])]


def order_table(pen: Pen, orders: list[Order]) -> Components:
    return Components(
        pen.say("Orders"),
        [pen.say("Order"), pen.say("Rank"), pen.say("Needs"), pen.say("Effect")],
        [
            [pen.say(order.label), order.rank, pen.label(CHARACTERS, order.character), pen.say(order.help)]
            for order in sorted(orders, key=lambda order: order.rank)
        ],
        "reconstructed",
        pen.say("The ranks are our reconstruction. Low ranks resolve first."),
    )


def reach_table(pen: Pen, reaches: dict[str, Reach], tag: str, note: str = "") -> Components:
    return Components(
        pen.say("Attacks"),
        [pen.say("Attack"), pen.say("Units"), pen.say("Drives back"), pen.say("From"), pen.say("Hits")],
        [
            [pen.say(name), reach.units, reach.back, _places(reach.origins, pen), _targets(reach, pen)]
            for name, reach in reaches.items()
        ],
        tag,
        note,
    )


def _places(places: int, pen: Pen) -> str:
    if len(listed(places)) == len(PLACES):
        return pen.say("anywhere")
    lane = [pen.label(PLACES, place) for place in listed(places) if place < FIRST_OBJECTIVE]
    return pen.join(lane + [pen.say("the objectives")] * bool(places >> FIRST_OBJECTIVE))


def _targets(reach: Reach, pen: Pen) -> str:
    places = _places(reach.targets, pen)
    if reach.hits_open and reach.hits_barricaded:
        return places
    if reach.hits_open:
        return pen.say("{places}, in the open", places=places)
    return pen.say("{places}, in a barricade", places=places)

"""What is in the box, as tables for the rules page."""

from houserule.engine import Components, Pen, listed
from houserule.games.kings_will import wording
from houserule.games.kings_will.names import ACTIONS, CARDS, LANDSCAPES, RESOURCES, SETTLEMENTS, TILES, TOWNS
from houserule.games.kings_will.rules.box import TOP_LEVEL
from houserule.games.kings_will.rules.prices import PRICE
from houserule.games.kings_will.wording import box_of, points_text, title

_OURS = "reconstructed"


def contents(pen: Pen) -> list[Components]:
    return [table(pen) for table in (_will_cards, _buildings, _settlements, _lands, _travel_tiles, _tiles, _tracks)]


def _will_cards(pen: Pen) -> Components:
    box = box_of(pen)
    rows: list[list[str | int]] = [
        [title(CARDS, name, pen), " ".join(wording.card_sentences(name, pen)[:2]), card.base]
        for name, card in zip(CARDS.ids, box.cards, strict=True)
    ]
    note = pen.say("Missing a card's basic demand costs {points}.", points=points_text(box.wrath, pen))
    return Components(pen.say("Will cards"), [pen.say("Card"), pen.say("Reward"), pen.say("Demand")], rows, _OURS, note)


def _buildings(pen: Pen) -> Components:
    rows: list[list[str | int]] = [
        [
            wording.building_title(name, pen),
            pen.label(PRICE, each.price),
            each.points,
            wording.building_effect(name, pen),
        ]
        for name, each in zip(box_of(pen).building_words.ids, box_of(pen).buildings, strict=True)
    ]
    columns = [pen.say("Building"), pen.say("Cost"), pen.say("Points"), pen.say("Effect")]
    return Components(pen.say("Buildings"), columns, rows, _OURS)


def _settlements(pen: Pen) -> Components:
    rows: list[list[str | int]] = [
        [f"{each.stock} × {title(SETTLEMENTS, name, pen)}", pen.label(PRICE, each.price), each.points, wording.settlement_effect(name, pen)]
        for name, each in zip(SETTLEMENTS.ids, box_of(pen).settlements, strict=True)
    ]  # fmt: skip
    columns = [pen.say("Settlement"), pen.say("Cost"), pen.say("Points"), pen.say("Effect")]
    return Components(pen.say("Settlements"), columns, rows, _OURS)


def _lands(pen: Pen) -> Components:
    box = box_of(pen)
    rows: list[list[str | int]] = [
        [
            title(LANDSCAPES, name, pen),
            pen.label(RESOURCES.several(), box.yields[kind]),
            box.spaces[kind],
            ", ".join(pen.label(SETTLEMENTS, site) for site in listed(box.sites[kind])),
            box.start.land_stack[kind],
        ]
        for kind, name in enumerate(LANDSCAPES.ids)
    ]
    columns = [pen.say("Landscape"), pen.say("Gives"), pen.say("Peasants"), pen.say("Settlements"), pen.say("For sale")]
    return Components(pen.say("Lands"), columns, rows, _OURS)


def _travel_tiles(pen: Pen) -> Components:
    rows: list[list[str | int]] = [
        [
            title(TOWNS, name, pen),
            town.round,
            pen.label(PRICE, town.dues),
            "; ".join(
                f"{pen.label(PRICE, price)} → {points_text(town.gift_points[gift], pen)}"
                for gift, price in enumerate(town.gift_prices)
            ),
        ]
        for name, town in zip(TOWNS.ids, box_of(pen).towns, strict=True)
    ]
    columns = [pen.say("Town"), pen.say("Round"), pen.say("Dues"), pen.say("Gifts")]
    return Components(pen.say("Travel tiles"), columns, rows, _OURS)


def _tiles(pen: Pen) -> Components:
    box = box_of(pen)
    prices = {"expand": box.expand_price, "recruit": box.recruit_price, "bribe": box.bribe_price}

    def action(name: str) -> str:
        return title(ACTIONS, name, pen) + (f" ({pen.label(PRICE, prices[name])})" if name in prices else "")

    rows = [
        [title(TILES, tile, pen), " / ".join(map(action, actions))]
        for tile in TILES.ids
        if (actions := wording.actions_of(tile, pen))
    ]
    return Components(pen.say("Action tiles"), [pen.say("Tile"), pen.say("Actions")], rows, _OURS)


def _tracks(pen: Pen) -> Components:
    box = box_of(pen)
    rows: list[list[str | int]] = [
        [
            level + 1,
            pen.label(PRICE, box.education_prices[level]),
            box.coin_discount[level + 1],
            pen.label(PRICE, box.development_prices[level]),
            box.gather_bonus[level + 1],
        ]
        for level in range(TOP_LEVEL)
    ]
    columns = [
        pen.say("Level"),
        pen.say("Education"),
        pen.say("Coins off"),
        pen.say("Development"),
        pen.say("Extra yield"),
    ]
    return Components(pen.say("Tracks"), columns, rows, _OURS)

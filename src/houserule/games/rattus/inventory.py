"""The components with their values, for the rules page."""

from collections.abc import Callable

from houserule.engine import Components, Pen
from houserule.games.rattus.rules.units import Card
from houserule.games.rattus.rules.words import CARDS_IN_A_GAME, REGIONS, SYMBOLS
from houserule.games.rattus.wording import area_name, rules_of


def components(pen: Pen) -> list[Components]:
    rules = rules_of(pen)
    rats: list[list[str | int]] = [
        [number, face.limit, ", ".join(pen.label(SYMBOLS, symbol) for symbol in face.symbols), "✓" * face.starts]
        for number, face in enumerate(rules.faces.listed, 1)
    ]
    regions: list[list[str | int]] = [
        [area_name(region.id, pen), region.min_players, ", ".join(_names(region.neighbours, pen))]
        for region in rules.board.map.regions
    ]
    return [
        _cards(list(rules.cards)[:CARDS_IN_A_GAME], "published", pen),
        Components(
            pen.say("Rats"),
            [pen.say("Rat"), pen.say("Limit"), pen.say("Symbols"), pen.say("Starts on the board")],
            rats,
            "reconstructed",
        ),
        Components(
            pen.say("Regions"),
            [pen.say("Region"), pen.say("Fewest players"), pen.say("Neighbours")],
            regions,
            "reconstructed",
        ),
    ]


def _names(regions: tuple[str, ...], pen: Pen) -> list[str]:
    return [area_name(region, pen) for region in REGIONS.ids if region in regions]


def _cards(cards: list[Card], tag: str, pen: Pen) -> Components:
    rows = [[pen.say(card.title), pen.label(SYMBOLS, card.social_class), pen.say(card.text)] for card in cards]
    return Components(pen.say("Class cards"), [pen.say("Card"), pen.say("Class"), pen.say("Ability")], rows, tag)


def card_components(card: str, tag: str, *material: str) -> Callable[[Pen], list[Components]]:
    """For a manifest's `components`: a module's card, and its tokens and figures, by their ids."""

    def tables(pen: Pen) -> list[Components]:
        rules = rules_of(pen)
        things = [(each.id, each.label, each.total, each.text) for each in rules.tokens]
        things += [(each.id, each.label, each.total, each.text) for each in rules.figures]
        rows: list[list[str | int]] = [
            [pen.say(label), total, pen.say(text)] for name, label, total, text in things if name in material
        ]
        stock = Components(pen.say("Stock"), [pen.say("Piece"), pen.say("Number"), pen.say("Effect")], rows, tag)
        return [_cards([rules.cards[rules.card_words.index[card]]], tag, pen), *([stock] if rows else [])]

    return tables

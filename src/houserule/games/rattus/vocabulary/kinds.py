"""The things that Rattus' rules name."""

from houserule.engine import N_, Position, Thing, has
from houserule.games.rattus.rules.words import REGIONS, SPOTS, SYMBOLS


class Region(Thing, words=REGIONS, noun=N_("the region"), in_use=lambda rules, region: rules.board.in_use(region)):
    """One of the regions in use, such as `gallia`. The palace is none."""


class Spot(Position, count=SPOTS, noun=N_("the spot")):
    """One of a region's three places for rats."""


class Symbol(Thing, words=SYMBOLS, noun=N_("the symbol")):
    """What a rat can show: `majority`, `all`, or a class such as `church`."""


class ClassCard(
    Thing,
    words=lambda rules: rules.card_words,
    noun=N_("the card"),
    in_use=lambda rules, card: rules.chosen_cards == 0 or has(rules.chosen_cards, card),
):
    """A class card, such as `knight`."""


class TokenKind(Thing, words=lambda rules: rules.token_words, noun=N_("the token")):
    """A kind of token that a module puts under cubes."""


class FigureKind(Thing, words=lambda rules: rules.figure_words, noun=N_("the figure")):
    """A kind of figure that a module puts in regions."""


class Load(Thing, words=lambda rules: rules.loads, noun=N_("the cube's token")):
    """What a cube carries. In a move it is a token's word, or no word for a plain cube."""

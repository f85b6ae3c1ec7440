"""The rules that several of the further cards share."""

from typing import Final

from houserule.engine import Rule

PIED_PIPER: Final = (
    "Rattus: Pied Piper, White Goblin Games, 2010. The card's text was not found, so its ability is reconstructed."
)
MATERIAL: Final = Rule(
    "X-1",
    "published",
    "The Wizard comes with 10 potions, the Nun with 3 nuns and the Bishop with 2 bishops. They start beside the board, in the stock.",
)
TOKENS: Final = Rule(
    "X-10",
    "reconstructed",
    "A cube carries at most one token, and keeps it when the Merchant or the King moves it. An outbreak takes your potions first, then your plain cubes, and last those with a diplomat, who goes back to the stock.",
)
FIGURES: Final = Rule(
    "X-6",
    "reconstructed",
    "Nuns may share a region and bishops may not. A figure that you move must change its place. Nuns in the stock must all come out; one on the board may stay where she is. Both kinds work for everyone and are not cubes. They do not stop the plague piece, rats that are already there, the Witch's swap, or the replacement of a flipped rat.",
)

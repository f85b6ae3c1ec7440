from houserule.games.kingmaker import Card
from houserule.rules import HouseRule, changes


class BishopsToChancery(HouseRule, game="kingmaker"):
    @changes
    def is_transferable(self, card: Card, allowed: bool) -> bool:
        """N-1."""
        return allowed and self.table.kind_of(card) != "bishop"

    @changes
    def pile_for_card(self, card: Card, pile: object) -> object:
        """N-1, N-2. Parliament awards whatever it draws from Chancery (N-3)."""
        return "chancery" if self.table.kind_of(card) == "bishop" else pile

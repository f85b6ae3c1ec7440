from houserule.rules import HouseRule, Player, Setting, after, changes, instead

_CROWN_CARDS = 72


class ShortGame(HouseRule, game="kingmaker"):
    deal = Setting(True, "The whole Crown deck is dealt, and you may keep cards in hand.", label="Deal all cards")
    heirs = Setting(True, "Two heirs start within easier reach.", label="Nearer heirs")

    @changes
    def hand_size(self, player: Player, cards: int) -> int:
        """S-1, S-2."""
        share, left_over = divmod(_CROWN_CARDS, len(self.players))
        return share + (player in self.players[:left_over]) if self.deal else cards

    @instead("find-noble", when=lambda self: self.deal)
    def redeal(self, player: Player) -> None:
        """S-1."""
        if not any(self.table.kind_of(card) == "noble" for card in self.table.hand(player)):
            self.table.deal_again()

    @changes
    def may_keep_cards(self, allowed: bool) -> bool:
        """S-1, S-2."""
        return allowed or self.deal

    @after("setup", when=lambda self: self.heirs)
    def bring_heirs_nearer(self) -> None:
        """S-3."""
        self.table.station("edward", "fotheringhay")
        self.table.station("gloucester", "plymouth")

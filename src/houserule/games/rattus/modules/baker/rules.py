"""The Baker (Q-5 to Q-9)."""

from houserule.games.rattus import ClassCard, NewCard, Region
from houserule.rules import Ask, HouseRule, Player, after, before


class Baker(HouseRule, game="rattus"):
    card = NewCard(
        "Baker",
        "Put a cube on this card. Whoever takes it puts its cubes in one region.",
        "peasantry",
        replaces="peasant",
        keeps_cubes=True,
    )
    delivery = Ask("Choose one region for all the cubes on the Baker.")

    @card.move(
        "Put a cube on the Baker",
        when=lambda self, player: self.table.cubes_in_supply(player),
        why_not="Your supply is empty.",
    )
    def baker(self, player: Player) -> None:
        self.table.put_on_card(player, self.card)
        self.say("{player} puts a cube on the Baker.", player=player)

    @after("card-taken")
    def hand_over(self, player: Player, card: ClassCard) -> None:
        if card == self.card and self.card.cubes:
            self.then(self.delivery, player)

    @before("last-ravage")
    def close_the_shop(self) -> None:
        if self.card.cubes and self.card.holder:
            self.then(self.delivery, self.card.holder.left)

    @delivery.move("Deliver the cubes")
    def deliver(self, player: Player, region: Region) -> None:
        count = self.card.cubes
        self.table.empty_card(self.card, region)
        self.say(
            "{player} delivers {count} cube(s) from the Baker to {region}.", player=player, count=count, region=region
        )

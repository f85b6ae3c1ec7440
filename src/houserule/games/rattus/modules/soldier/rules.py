"""The Soldier (Q-13 to Q-17)."""

from houserule.engine import N_
from houserule.games.rattus import NewCard, Region
from houserule.rules import Ask, HouseRule, Player, changes

_WHERE = "The Soldier's rat needs a region next to the plague that has room for it."


class Soldier(HouseRule, game="rattus"):
    card = NewCard(
        "Soldier", "Move the plague up to two steps, and spread one more rat.", "chivalry", replaces="knight"
    )
    extra_rat = Ask("Your Soldier may send one more rat to a region next to {region}.", after="spread")

    @changes
    def plague_steps(self, player: Player, steps: int) -> int:
        return max(steps, 2) if player == self.card.holder and not self.table.is_final_round else steps

    def with_room(self) -> list[Region]:
        return [region for region in self.table.neighbours(self.table.plague) if self.table.rat_may_enter(region)]

    @extra_rat.when
    def has_a_rat(self, player: Player) -> bool:
        return player == self.card.holder and self.table.rats_left > 0 and bool(self.with_room())

    @extra_rat.move("Send a rat (Soldier)", to_region=with_room, why_not=_WHERE)
    def soldier(self, player: Player, to_region: Region) -> None:
        (self.table.add_rat if self.table.rats_left else self.table.return_rat)(to_region)
        self.say("{player}'s Soldier sends a rat to {region}.", player=player, region=to_region)

    @extra_rat.move("No more rats", verb="soldier no", declines=True)
    def hold_back(self, player: Player) -> None:
        self.say("{player}'s Soldier sends no rat.", player=player)

    def in_the_final_round(self) -> list[Region]:
        may = self.table.is_final_round and (self.table.rats_left or self.table.rats_discarded)
        return self.with_room() if may else []

    @card.move(
        "Send a rat (Soldier)",
        verb="soldier",
        region=in_the_final_round,
        why_not=lambda self: (
            _WHERE if self.table.is_final_round else N_("The Soldier sends his rat after the plague has moved.")
        ),
    )
    def last_march(self, player: Player, region: Region) -> None:
        self.soldier(player, region)
        self.table.hold_plague()

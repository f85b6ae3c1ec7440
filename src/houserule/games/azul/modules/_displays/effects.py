"""What the Master Chocolatier's displays do, whether one stands all game or they change each round."""

from houserule.games.azul import Colour, Display
from houserule.rules import Counter, HouseRule, Player, before, changes


def pull(rule: HouseRule, magnet: Display, colour: Colour | str) -> None:
    """H-2."""
    for neighbour in rule.table.neighbours(magnet):
        if rule.table.tiles_on(neighbour, colour):
            rule.table.move_tiles(neighbour, colour, 1, magnet)
            rule.say(
                "The magnet on {magnet} pulls 1 {colour} from {neighbour}.",
                magnet=magnet,
                colour=colour,
                neighbour=neighbour,
            )


def add_fifth_tile(rule: HouseRule, display: Display) -> None:
    """H-1, H-4."""
    rule.say("One more tile is due on {display}.", display=display)
    rule.table.draw_tile(display)


class Rescuing(HouseRule):
    """H-5 to H-9, for a rule that calls `hand_over`."""

    keeper = Counter(holds=Player)
    kept = Counter(holds=Display)

    def hand_over(self, player: Player, display: Display) -> None:
        self.keeper, self.kept = player, display
        self.say("{player} keeps the rescue display for this round.", player=player)

    @changes
    def spare_room(self, player: Player, pieces: int) -> int:
        return pieces + 1 if player == self.keeper else pieces

    @changes
    def in_ring(self, display: Display, present: bool) -> bool:
        return present and display != self.kept

    @before("end-round")
    def give_back(self) -> None:
        self.keeper = self.kept = None

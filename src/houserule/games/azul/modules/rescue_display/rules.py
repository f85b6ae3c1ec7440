"""H-5 to H-10."""

from houserule.games.azul import Display
from houserule.games.azul.modules._displays.effects import Rescuing
from houserule.rules import Counter, Luck, Player, changes


class RescueDisplay(Rescuing, game="azul"):
    place = Counter(holds=Display)
    placing = Luck("Which display is the rescue display?", after="setup")

    @placing.outcome("Rescue display", when=lambda self, display: not self.table.is_special(display))
    def rescue(self, display: Display) -> None:
        self.place = display
        self.table.make_special(display)
        self.say("The rescue display is {display}.", display=display)

    @changes
    def display_taken(self, player: Player, display: Display) -> None:
        if display == self.place:
            self.hand_over(player, display)

"""H-2, H-3 and H-10."""

from houserule.games.azul import COLOURS, Display
from houserule.games.azul.modules._displays.effects import pull
from houserule.rules import Counter, HouseRule, Luck, Setting, after


class MagnetDisplay(HouseRule, game="azul"):
    colour = Setting("blue", "The colour that the magnet pulls.", choices=COLOURS.ids, label="The magnet's colour")
    place = Counter(holds=Display)
    placing = Luck("Which display is the magnet?", after="setup")

    @placing.outcome("Magnet display", when=lambda self, display: not self.table.is_special(display))
    def magnet(self, display: Display) -> None:
        self.place = display
        self.table.make_special(display)
        self.say("The magnet display is {display}.", display=display)

    @after("display-dealt")
    def attract(self, display: Display) -> None:
        if display == self.place:
            pull(self, display, self.colour)

"""H-11 to H-13: the special displays change every round."""

from houserule.engine import N_, Thing, Words
from houserule.games.azul import COLOURS, Colour, Display, Source
from houserule.games.azul.modules._displays.effects import Rescuing, add_fifth_tile, pull
from houserule.rules import Ask, Counter, Luck, Player, after, before, changes

KINDS = Words(
    [*(f"magnet-{colour}" for colour in COLOURS.ids), "fifth-tile", "rescue", "walled", "splitting"],
    [
        *(N_("blue magnet"), N_("yellow magnet"), N_("red magnet"), N_("black magnet"), N_("white magnet")),
        *(N_("Fifth-tile display"), N_("Rescue display"), N_("Walled display"), N_("Splitting display")),
    ],
)


class Kind(Thing, words=KINDS):
    """A kind of special display."""


class MasterChocolatier(Rescuing, game="azul"):
    kinds = Counter(per=Display, holds=Kind)
    placing = Luck("Which display becomes special, and of which kind?")
    sending = Ask("Send the {next_colour} tiles to a neighbouring display.", display=Display)

    @before("deal")
    def change_displays(self) -> None:
        self.kinds.reset()
        for display in self.all(Display):
            self.table.make_ordinary(display)
        for _ in self.players:
            self.then(self.placing)

    def ordinary_displays(self) -> list[Display]:
        return [display for display in self.all(Display) if not self.table.is_special(display)]

    def unused_kinds(self) -> list[Kind]:
        used = set(self.kinds.values())
        return [kind for kind in self.all(Kind) if kind not in used]

    @placing.outcome("Special display", display=ordinary_displays, kind=unused_kinds)
    def special(self, display: Display, kind: Kind) -> None:
        self.kinds[display] = kind
        self.table.make_special(display)
        self.say("For the next round, {display} is special: {kind}.", display=display, kind=kind)

    @after("display-dealt")
    def prepare(self, display: Display) -> None:
        kind = self.kinds[display]
        if kind == "fifth-tile":
            add_fifth_tile(self, display)
        elif kind and kind.id.startswith("magnet-"):
            pull(self, display, kind.id.removeprefix("magnet-"))

    @changes
    def display_taken(self, player: Player, display: Display) -> None:
        if self.kinds[display] == "rescue":
            self.hand_over(player, display)
        elif self.kinds[display] == "splitting":
            self.then(self.sending, player, display=display)

    @changes
    def leftover_tiles(self, display: Display, target: Source) -> Display | Source:
        return display if self.kinds[display] in ("walled", "splitting") else target

    def next_colour(self, display: Display) -> Colour | None:
        return next(iter(self.table.colours_on(display)), None)

    @sending.when
    def tiles_are_left(self, display: Display) -> bool:
        return self.next_colour(display) is not None

    @sending.move(
        colour=lambda self, display: self.table.colours_on(display)[:1],
        neighbour=lambda self, display: self.table.neighbours(display),
        why_not="The tiles can only go to a neighbouring display, colour by colour.",
    )
    def send(self, player: Player, display: Display, colour: Colour, neighbour: Display) -> None:
        count = self.table.tiles_on(display, colour)
        self.table.move_tiles(display, colour, count, neighbour)
        self.say(
            "{player} sends {count} {colour} to {display}.",
            player=player,
            count=count,
            colour=colour,
            display=neighbour,
        )
        self.again()

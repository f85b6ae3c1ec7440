"""The Nun (X-4)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import N_, NO_MOVE, NUMBER, SEAT, Decision, Entry, Line, Manifest, Moves, Phrase, Rule, Verb
from houserule.games.rattus.art import emblems
from houserule.games.rattus.bot.outlook import Outlook
from houserule.games.rattus.components import read_class
from houserule.games.rattus.inventory import card_components
from houserule.games.rattus.modules._placing import ONWARDS, FigureCard, source_of, target_of
from houserule.games.rattus.modules._texts import FIGURES, MATERIAL
from houserule.games.rattus.rules.game import RattusRules
from houserule.games.rattus.rules.points import RattusModule
from houserule.games.rattus.rules.state import NOWHERE, RattusState
from houserule.games.rattus.rules.words import REGION_COUNT, REGIONS

_PLACED: Final = Phrase("nun", "{seat} puts a nun in {region}.", seat=SEAT, region=REGIONS)
_MOVED: Final = Phrase(
    "nun", "{seat} moves a nun from {source} to {region}.", seat=SEAT, region=REGIONS, source=REGIONS
)
_STAY: Final = Phrase("nun", "{seat} leaves the other nuns where they are.", seat=SEAT)
_PLACE_NEXT: Final = Phrase(
    "", "Choose a region for the last nun.", "Choose a region for the next nun: {count} are still to go.", count=NUMBER
)
_MOVE_NEXT: Final = Phrase(
    "",
    "You may move the last nun too: choose her region, and then where she goes.",
    "You may move {count} more nuns: choose a nun's region, and then where she goes.",
    count=NUMBER,
)
_HAS_MOVED: Final = Phrase("", "No nun in {region} is still to move.", region=REGIONS)
_VEIL: Final = '<path d="M0-12q7 0 7 9l3 15h-20l3-15q0-9 7-9z"/><ellipse cy="-4" rx="3.4" ry="4" fill="#fff"/><path d="M-5 2q5 5 10 0l1 3q-6 5-12 0z" fill="#fff"/>'


@final
class Nun(FigureCard):
    def __init__(self, rules: RattusRules) -> None:
        data = Entry.read(rules.setup, "nun.toml")
        self.care: i64 = data["raises_limit_by"].number(0, 10)
        nuns = rules.figure(
            "nun", N_("Nun"), N_("Each nun raises the limit of every rat in her region."), data["nuns"].number(0, 12)
        )
        verb = rules.verb(Verb("nun", REGIONS, ONWARDS, label="Place or move a nun"))
        text = N_("Place or move all three nuns. Each raises the rats' limits in her region.")
        if rules.setup.revision("nun") == 1:
            text = N_("Place or move a nun. Rats need more cubes to break out near her.")
        super().__init__(
            "nun", N_("Nun"), text, read_class(data), verb, ("monk", "merchant", "peasant"), nuns, _PLACED, _MOVED
        )
        self.others: OtherNuns | None = None

    def standing_gain(self, outlook: Outlook, region: i64) -> float:
        return outlook.crowd(region, -self.care)

    def use(self, state: RattusState, seat: i64, move: i64) -> None:
        super().use(state, seat, move)
        if self.others is not None:
            self.others.follow(state, seat, move)


@final
class OtherNuns(Decision[RattusState]):
    """Each nun moves once. Those in the stock must come out, and those on the board may stay."""

    def __init__(self, rules: RattusRules, nun: Nun) -> None:
        super().__init__("other-nuns")
        self.nun = nun
        self.arrived = rules.field("arrived", REGION_COUNT)
        self.stay = rules.verb(Verb("nuns stay", label="Leave the other nuns", declines=True))

    def follow(self, state: RattusState, seat: i64, move: i64) -> None:
        self.arrived.add(state, 1, target_of(move))
        if self._left(state) > 0:
            state.then(self, seat)
        else:
            self.arrived.clear(state)

    def _left(self, state: RattusState) -> i64:
        return self.nun.figure.total - sum(self.arrived.listed(state))

    def _may_leave(self, state: RattusState, source: i64) -> bool:
        return source == NOWHERE or self.nun.figure.count(state, source) > self.arrived.get(state, source)

    def moves(self, state: RattusState, seat: i64, out: Moves) -> None:
        for number in range(self.nun.options):
            move = self.nun.option(state, seat, number)
            if move != NO_MOVE and self._may_leave(state, source_of(move)):
                out.add(move)
        if self.nun.figure.stock(state) == 0:
            out.add(self.stay.of())

    def play(self, state: RattusState, seat: i64, move: i64) -> None:
        if self.stay.matches(move):
            self.arrived.clear(state)
            state.tell(_STAY, seat)
        else:
            self.nun.use(state, seat, move)

    def prompt(self, state: RattusState, seat: i64) -> Line:
        return (_PLACE_NEXT if self.nun.figure.stock(state) > 0 else _MOVE_NEXT).of(self._left(state))

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        if not self.nun.verb.matches(move):
            return None
        if not self._may_leave(state, source_of(move)):
            return _HAS_MOVED.of(source_of(move))
        return self.nun.why_not(state, seat, move)


@final
class NunModule(RattusModule):
    def __init__(self, rules: RattusRules) -> None:
        super().__init__(rules)
        self.nun = rules.card(Nun(rules))
        if rules.setup.revision("nun") > 1:
            self.nun.others = rules.step(OtherNuns(rules, self.nun))

    def outbreak_limit(self, state: RattusState, region: i64, limit: i64) -> i64:
        return limit + self.nun.care * self.nun.figure.count(state, region)


MODULE: Final = Manifest(
    id="nun",
    game="rattus",
    title="The Nun",
    summary="A class card whose nuns make outbreaks rarer where they stand.",
    source="Rattus: Pied Piper, White Goblin Games, 2010",
    make=NunModule,
    revision=2,
    order=40,
    rules=(
        MATERIAL,
        Rule(
            "X-4",
            "published",
            "Nun (church): place or move all three nuns, to any regions, together or apart. Each nun there raises the limit of every rat by 1.",
        ),
        FIGURES,
    ),
    how_to_play=(
        "With the Nun, put all three nuns, one after the other, where your cubes crowd together. Each nun raises the limit of the rats there by one, for everyone.",
    ),
    components=card_components("nun", "published", "nun"),
    art={"emblem": emblems(nun=_VEIL)},
)

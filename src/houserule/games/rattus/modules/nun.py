"""The Nun (X-4)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import N_, SEAT, Entry, Manifest, Phrase, Rule, Verb
from houserule.games.rattus.art import emblems
from houserule.games.rattus.bot.outlook import Outlook
from houserule.games.rattus.components import read_class
from houserule.games.rattus.modules._placing import ONWARDS, FigureCard
from houserule.games.rattus.modules._texts import FIGURES, MATERIAL, PIED_PIPER
from houserule.games.rattus.rules.game import RattusRules
from houserule.games.rattus.rules.points import RattusModule
from houserule.games.rattus.rules.state import RattusState
from houserule.games.rattus.rules.words import REGIONS

_PLACED: Final = Phrase("nun", "{seat} puts a nun in {region}.", seat=SEAT, region=REGIONS)
_MOVED: Final = Phrase(
    "nun", "{seat} moves a nun from {source} to {region}.", seat=SEAT, region=REGIONS, source=REGIONS
)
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
        text = N_("Place or move a nun. Rats need more cubes to break out near her.")
        super().__init__(
            "nun", N_("Nun"), text, read_class(data), verb, ("monk", "merchant", "peasant"), nuns, _PLACED, _MOVED
        )

    def standing_gain(self, outlook: Outlook, region: i64) -> float:
        return outlook.crowd(region, -self.care)


@final
class NunModule(RattusModule):
    def __init__(self, rules: RattusRules) -> None:
        super().__init__(rules)
        self.nun = rules.card(Nun(rules))

    def outbreak_limit(self, state: RattusState, region: i64, limit: i64) -> i64:
        return limit + self.nun.care * self.nun.figure.count(state, region)


MODULE: Final = Manifest(
    id="nun",
    game="rattus",
    title="The Nun",
    summary="A class card whose nuns make outbreaks rarer where they stand. Its ability is reconstructed.",
    source=PIED_PIPER,
    make=NunModule,
    order=40,
    rules=(
        MATERIAL,
        Rule(
            "X-4",
            "recalled",
            "Nun (church): put a nun, from the stock or from the board, in a region. Each nun there raises the limit of every rat by 1.",
        ),
        FIGURES,
    ),
    how_to_play=(
        "With the Nun, put a nun where your cubes crowd together. Each nun raises the limit of the rats there by one, for everyone.",
    ),
    art={"emblem": emblems(nun=_VEIL)},
)

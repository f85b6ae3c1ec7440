"""The Bishop (X-5)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import N_, SEAT, Entry, Manifest, Phrase, Rule, Verb
from houserule.games.rattus.art import emblems
from houserule.games.rattus.bot.outlook import Outlook
from houserule.games.rattus.components import read_class
from houserule.games.rattus.inventory import card_components
from houserule.games.rattus.modules._placing import ONWARDS, FigureCard
from houserule.games.rattus.modules._texts import FIGURES, MATERIAL, PIED_PIPER
from houserule.games.rattus.rules.game import RattusRules
from houserule.games.rattus.rules.points import RattusModule
from houserule.games.rattus.rules.state import RattusState
from houserule.games.rattus.rules.words import REGIONS, SPOTS

_PLACED: Final = Phrase("bishop", "{seat} puts a bishop in {region}.", seat=SEAT, region=REGIONS)
_MOVED: Final = Phrase(
    "bishop", "{seat} moves a bishop from {source} to {region}.", seat=SEAT, region=REGIONS, source=REGIONS
)
_MITRE: Final = '<path d="M0-13q9 8 8 15l-2 10h-12l-2-10q-1-7 8-15z"/><path d="M0-6v11M-4-2h8M-6 8h12" stroke="#fff" stroke-width="1.8"/>'


@final
class Bishop(FigureCard):
    def __init__(self, rules: RattusRules) -> None:
        data = Entry.read(rules.setup, "bishop.toml")
        bishops = rules.figure(
            "bishop", N_("Bishop"), N_("No rat may enter a bishop's region."), data["bishops"].number(0, 12)
        )
        verb = rules.verb(Verb("bishop", REGIONS, ONWARDS, label="Place or move a bishop"))
        text = N_("Place or move a bishop. No rat may enter his region.")
        replaces = ("monk", "merchant", "peasant")
        super().__init__("bishop", N_("Bishop"), text, read_class(data), verb, replaces, bishops, _PLACED, _MOVED)

    def has_room(self, state: RattusState, region: i64) -> bool:
        return self.figure.count(state, region) == 0

    def standing_gain(self, outlook: Outlook, region: i64) -> float:
        if outlook.state.rats(region) == SPOTS or outlook.state.final_round:
            return 0.0
        return -0.6 * outlook.rat_more(region)


@final
class BishopModule(RattusModule):
    def __init__(self, rules: RattusRules) -> None:
        super().__init__(rules)
        self.bishops = rules.card(Bishop(rules)).figure

    def rat_may_enter(self, state: RattusState, region: i64, allowed: bool) -> bool:
        return allowed and self.bishops.count(state, region) == 0


MODULE: Final = Manifest(
    id="bishop",
    game="rattus",
    title="The Bishop",
    summary="A class card whose bishops keep new rats out of a region. Its ability is reconstructed.",
    source=PIED_PIPER,
    make=BishopModule,
    order=50,
    rules=(
        MATERIAL,
        Rule(
            "X-5",
            "recalled",
            "Bishop (church): put a bishop, from the stock or from the board, in a region. No rat may spread or be moved into a region with a bishop.",
        ),
        FIGURES,
    ),
    how_to_play=(
        "With the Bishop, put a bishop where you want no more rats. None may spread or be moved into his region.",
    ),
    components=card_components("bishop", "recalled", "bishop"),
    art={"emblem": emblems(bishop=_MITRE)},
)

"""The Wizard and his potions (X-2, X-3)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import N_, SEAT, Entry, Manifest, Metric, Phrase, Rule, Verb, first
from houserule.games.rattus.art import emblems
from houserule.games.rattus.bot.outlook import Outlook
from houserule.games.rattus.components import read_class
from houserule.games.rattus.inventory import card_components
from houserule.games.rattus.modules._placing import TokenCard
from houserule.games.rattus.modules._texts import MATERIAL, PIED_PIPER, TOKENS
from houserule.games.rattus.rules.game import RattusRules
from houserule.games.rattus.rules.points import RattusModule
from houserule.games.rattus.rules.state import RattusState
from houserule.games.rattus.rules.units import Token
from houserule.games.rattus.rules.words import REGIONS

_BREWED: Final = Phrase("wizard", "{seat}'s Wizard gives a potion to a cube in {region}.", seat=SEAT, region=REGIONS)
_HAT: Final = '<path d="M-11 8q11-5 22 0q-11 5-22 0zM-6 6L1-12l6 3-3 1 2 14z"/>'
_FLASK: Final = '<circle r="11" fill="#d9a6f2" stroke="#5b2a86" stroke-width="1.6"/><path fill="#5b2a86" d="M-3-8h6v2h-1v3l5 8q0 3-3 3h-8q-3 0-3-3l5-8v-3h-1z"/>'


@final
class Wizard(TokenCard):
    def __init__(self, rules: RattusRules) -> None:
        data = Entry.read(rules.setup, "wizard.toml")
        potion = Token(
            "potion",
            N_("Potion"),
            N_("An outbreak takes the potion and leaves its cube."),
            data["potions"].number(0, 80),
            (N_("with a potion"), N_("with two potions"), N_("with three potions")),
            shields=True,
        )
        verb = rules.verb(Verb("wizard", REGIONS, label="Give a potion"))
        text = N_("Give one of your cubes a potion. It survives one loss.")
        super().__init__("wizard", N_("Wizard"), text, read_class(data), verb, ("witch",), rules.token(potion), _BREWED)

    def worth(self, state: RattusState, seat: i64) -> float:
        return 0.6 if self.token.stock(state) > 0 else 0.0

    def gain(self, outlook: Outlook, move: i64) -> float:
        return 0.1 + min(0.9, 0.6 * outlook.danger(first(move)))


@final
class WizardModule(RattusModule):
    def __init__(self, rules: RattusRules) -> None:
        super().__init__(rules)
        self.potions = rules.card(Wizard(rules)).token

    def metrics(self, state: RattusState) -> dict[str, float]:
        return {"potions_left_on_board": float(self.potions.total - self.potions.stock(state))}


MODULE: Final = Manifest(
    id="wizard",
    game="rattus",
    title="The Wizard",
    summary="A class card whose potions each save a cube from the plague once. Its ability is reconstructed.",
    source=PIED_PIPER,
    make=WizardModule,
    metrics=(
        Metric(
            "potions_left_on_board", "Potions on the board at the end", "A game ends with {value} potions on the board."
        ),
    ),
    order=20,
    rules=(
        MATERIAL,
        Rule("X-2", "recalled", "Wizard (magic): put a potion from the stock under one of your cubes in a region."),
        Rule(
            "X-3",
            "recalled",
            "When an outbreak would take a cube with a potion, the potion goes back to the stock and the cube stays, whoever holds the Wizard.",
        ),
        TOKENS,
    ),
    how_to_play=(
        "With the Wizard, give a potion to a cube that is in danger. When an outbreak would take that cube, it takes the potion instead.",
    ),
    components=card_components("wizard", "recalled", "potion"),
    art={"emblem": emblems(wizard=_HAT, potion=_FLASK)},
)

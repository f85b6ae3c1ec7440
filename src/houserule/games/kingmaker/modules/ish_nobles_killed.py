"""Dice decide who dies (I-24 to I-30)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Decision, Features, Manifest, Metric, Moves, Phrase, Rule, Verb, first, listed, second
from houserule.games.kingmaker.bot.worth import prize, stake
from houserule.games.kingmaker.drawing.dice import roll_beside, rolls_in_words
from houserule.games.kingmaker.modules import _dice
from houserule.games.kingmaker.modules._addendum import SOURCE, Heading, Hook
from houserule.games.kingmaker.names import PIECES
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.attacks import outnumbered, ready_in
from houserule.games.kingmaker.rules.game import KingmakerRules
from houserule.games.kingmaker.rules.numbers import AMBUSH, FIRST_SHIP, NONE, only
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.verbs import ATTACK

_DIE: Final = _dice.DIE
_LIVES: Final = Phrase(
    "roll-lives", "{piece} rolls {first} and {second}, and lives.", piece=PIECES, first=_DIE, second=_DIE
)
_FALLS: Final = Phrase(
    "roll-falls",
    "{piece} rolls {first} and {second}, and is struck down.",
    pause=True,
    piece=PIECES,
    first=_DIE,
    second=_DIE,
)
_SELECTED: Final = Phrase("selected", "The ambushers single out {piece}.", piece=PIECES)
_ROLLS: Final = [
    "rolls_in_the_larger_force",
    "rolls_in_the_smaller_force",
    "rolls_of_an_ambush_target",
    "rolls_of_others_ambushed",
    "rolls_of_responders",
]


@final
class Select(Decision[KingmakerState]):
    """Before the card of an ambush."""

    def __init__(self, rules: KingmakerRules) -> None:
        super().__init__(
            "select",
            "Aim your ambush at one noble or heir. He dies on a roll of 2, 3 or 4, and the others on 2 or 12.",
            automatic=True,
        )
        self.select = rules.verb(Verb("select", PIECES, label="Aim at"))
        self.selected = rules.field("selected", 1, NONE)

    def needed(self, state: KingmakerState, seat: i64) -> bool:
        return state.in_combat() and state[cells.COMBAT_KIND] == AMBUSH

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        for piece in listed(state[cells.DEFENDERS]):
            out.add(self.select.of(piece))

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        self.selected.set(state, first(move))
        state.tell(_SELECTED, first(move))


@final
class DeathRoll(_dice.Roll):
    """The piece `arg` rolls on the table's row `arg2`."""

    def __init__(self, rules: KingmakerRules, heading: Heading) -> None:
        super().__init__("death-roll", rules)
        self.heading = heading
        self.rolled = rules.field("rolled")  # the pieces whose dice are on show
        self.throws = rules.field("throws", FIRST_SHIP)

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        piece, fatal = state.arg, _dice.is_fatal(state.arg2, first(move) + second(move) + 2)
        self.rolled.set(state, self.rolled.get(state) | only(piece))
        self.throws.set(state, 6 * first(move) + second(move), piece)
        self.heading.note(state, seat, _ROLLS[state.arg2])
        if fatal:
            state[cells.DOOMED] |= only(piece)
            self.heading.note(state, seat, "deaths_by_dice")
        state.tell(_FALLS if fatal else _LIVES, piece, first(move), second(move))


@final
class NoblesKilled(Heading):
    def __init__(self, rules: KingmakerRules) -> None:
        super().__init__(rules, *_ROLLS, "deaths_by_dice")
        self.selecting = rules.before("combat-card", Select(rules))
        self.rolling = rules.step(DeathRoll(rules, self))
        rules.replace("casualties", Hook("roll-for-fighters", self.roll_for_fighters))
        rules.after("respond", Hook("roll-for-responders", self.roll_for_responders))
        rules.before("open-combat", Hook("clear-dice", self.clear_dice))

    def _roll_for(self, state: KingmakerState, seat: i64, pieces: i64, row: i64) -> None:
        for piece in listed(pieces):
            state.then(self.rolling, seat, piece, row)

    def roll_for_fighters(self, state: KingmakerState, seat: int) -> None:
        attack, defence = state[cells.ATTACK_STRENGTH], state[cells.DEFENCE_STRENGTH]
        if state[cells.COMBAT_KIND] != AMBUSH:
            self._roll_for(state, seat, state[cells.ATTACKERS], _dice.row_in_fight(attack, defence))
            self._roll_for(state, seat, state[cells.DEFENDERS], _dice.row_in_fight(defence, attack))
            return
        for piece in listed(state[cells.DEFENDERS]):
            aimed_at = piece == self.selecting.selected.get(state)
            self._roll_for(state, seat, only(piece), _dice.SELECTED_IN_AMBUSH if aimed_at else _dice.OTHER_IN_AMBUSH)

    def roll_for_responders(self, state: KingmakerState, seat: int) -> None:
        nobles = state[cells.RESPONDERS]
        self._roll_for(state, seat, nobles | state.wards(nobles), _dice.RESPONDING)
        state.then(state.rules.deaths, seat)

    def clear_dice(self, state: KingmakerState, seat: int) -> None:
        self.rolling.rolled.set(state, 0)

    def view(self, state: KingmakerState, seat: i64) -> object:
        """The last dice of each piece in the combat on show."""
        fighters = state[cells.ATTACKERS] | state[cells.DEFENDERS]
        throws = {
            piece: self.rolling.throws.get(state, piece) for piece in listed(self.rolling.rolled.get(state) & fighters)
        }
        return {PIECES.ids[piece]: [throw // 6 + 1, throw % 6 + 1] for piece, throw in throws.items()}

    def observe(self, state: KingmakerState, seat: i64, out: Features) -> bool:
        out.add(self.selecting.selected.get(state))
        return True

    def rank(self, state: KingmakerState, seat: i64, move: i64) -> float:
        """With these dice, one small noble is well spent on ambushing a great army."""
        if self.selecting.select.matches(move):
            return prize(state, seat, only(first(move)))
        if not ATTACK.matches(move):
            return 0.0
        noble, square = first(move), state.square(first(move))
        if ready_in(state, seat, square) != only(noble):
            return 0.0
        army = state.nobles_at(square) & ~state.forces_of(state.at_peace_with(seat))
        if not outnumbered(state.might(only(noble), square), state.might(army, square)):
            return 0.0
        return 0.1 * stake(state, army)


def _fatal_totals(own: int, other: int) -> list[int]:
    return _dice.FATAL_TOTALS[_dice.row_in_fight(own, other)]


MODULE: Final = Manifest(
    id="ish-nobles-killed",
    game="kingmaker",
    title="Nobles Killed table",
    summary="Every noble and heir in a fight, a Raid or a Revolt rolls two dice for his life.",
    source=SOURCE,
    make=NoblesKilled,
    metrics=(
        Metric("deaths_by_dice", "Deaths by the dice", "The dice kill {value} times a game."),
        Metric(
            "rolls_in_the_larger_force",
            "Rolls in the larger force",
            "Someone in the larger force rolls {value} times a game.",
        ),
        Metric(
            "rolls_in_the_smaller_force",
            "Rolls in the smaller force",
            "Someone in the smaller force rolls {value} times a game.",
        ),
        Metric(
            "rolls_of_an_ambush_target",
            "Rolls for the target of an ambush",
            "The target of an ambush rolls {value} times a game.",
        ),
        Metric(
            "rolls_of_others_ambushed",
            "Rolls for others in an ambush",
            "Others in an ambush roll {value} times a game.",
        ),
        Metric(
            "rolls_of_responders",
            "Rolls for nobles called away by an event",
            "Nobles called away by an event roll {value} times a game.",
        ),
    ),
    bundles=("ishkibibble",),
    rules=(
        Rule(
            "I-24",
            "sheet",
            "In a battle or a siege everyone rolls two dice, and the names on the card are ignored. A noble or heir of the larger force dies on a 2.",
        ),
        Rule("I-25", "sheet", "A noble or heir of the smaller force dies on a 2, 3 or 12."),
        Rule("I-26", "sheet", "An ambush is aimed at one noble or heir, who dies on a 2, 3 or 4."),
        Rule("I-27", "sheet", "Everyone else in the ambushed force dies on a 2 or 12."),
        Rule("I-28", "sheet", "A noble or heir who answers a Raid or a Revolt dies on a 2."),
        Rule("I-29", "sheet", "The plague kills every noble and heir in its town or city, with no roll."),
        Rule(
            "I-30",
            "reconstructed",
            "Equal forces both count as the larger, and a garrison counts towards size. Free heirs inside roll as defenders. Ambushers take aim before the card and never roll. In bad weather nobody rolls. A substitute rolls in place of the noble who was called.",
        ),
    ),
    how_to_play=(
        "Everyone in a fight rolls two dice. The larger side dies on a 2, the smaller on a 2, 3 or 12. Even answering a Raid kills on a 2.",
    ),
    art={"fighter": roll_beside("ish-nobles-killed", _fatal_totals)},
    describe=rolls_in_words("ish-nobles-killed"),
)

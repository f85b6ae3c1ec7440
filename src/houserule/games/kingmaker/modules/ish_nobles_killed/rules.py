from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Decision, Features, Moves, Phrase, Verb, first, second
from houserule.games.kingmaker import PIECES, KingmakerRules, KingmakerState
from houserule.games.kingmaker.modules import _dice
from houserule.games.kingmaker.modules._addendum import Heading, Hook
from houserule.games.kingmaker.rules.numbers import AMBUSH, FIRST_SHIP, NONE
from houserule.games.kingmaker.vocabulary import actions_under_way, facts, facts_under_way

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


def _is_ambush(state: KingmakerState) -> bool:
    return facts_under_way.combat_kind(state) == AMBUSH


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
        return state.in_combat() and _is_ambush(state)

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        for piece in facts_under_way.defenders(state):
            out.add(self.select.of(piece))

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        piece = first(move)
        self.selected.set(state, piece)
        state.tell(_SELECTED, piece)


@final
class DeathRoll(_dice.Roll):
    """A piece rolls on a row of the table."""

    def __init__(self, rules: KingmakerRules, heading: Heading) -> None:
        super().__init__("death-roll", rules)
        self.heading = heading
        self.throws = rules.field("throws", FIRST_SHIP, NONE)  # the dice that are on show

    def plan(self, state: KingmakerState, seat: i64, pieces: list[int], row: i64) -> None:
        for piece in pieces:
            state.then(self, seat, piece, row)

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        piece, row, one, other = state.arg, state.arg2, first(move), second(move)
        fatal = _dice.is_fatal(row, _dice.total_of(move))
        self.throws.set(state, 6 * one + other, piece)
        self.heading.note(state, seat, _ROLLS[row])
        if fatal:
            actions_under_way.doom(state, piece)
            self.heading.note(state, seat, "deaths_by_dice")
        state.tell(_FALLS if fatal else _LIVES, piece, one, other)


class NoblesKilled(Heading):
    def __init__(self, rules: KingmakerRules) -> None:
        super().__init__(rules, *_ROLLS, "deaths_by_dice")
        self.selecting = rules.before("combat-card", Select(rules))
        self.rolling = rules.step(DeathRoll(rules, self))
        rules.replace("casualties", Hook("roll-for-fighters", self.roll_for_fighters))
        rules.after("respond", Hook("roll-for-responders", self.roll_for_responders))
        rules.before("open-combat", Hook("clear-dice", self.clear_dice))

    def roll_for_fighters(self, state: KingmakerState, seat: int) -> None:
        attack, defence = facts_under_way.attacking_troops(state), facts_under_way.defending_troops(state)
        if not _is_ambush(state):
            self.rolling.plan(state, seat, facts_under_way.attackers(state), _dice.row_in_fight(attack, defence))
            self.rolling.plan(state, seat, facts_under_way.defenders(state), _dice.row_in_fight(defence, attack))
            return
        for piece in facts_under_way.defenders(state):
            aimed_at = piece == self.selecting.selected.get(state)
            self.rolling.plan(state, seat, [piece], _dice.SELECTED_IN_AMBUSH if aimed_at else _dice.OTHER_IN_AMBUSH)

    def roll_for_responders(self, state: KingmakerState, seat: int) -> None:
        nobles = facts_under_way.responders(state)
        heirs = sorted([heir for noble in nobles for heir in facts.heirs_with(state, noble)])
        self.rolling.plan(state, seat, nobles + heirs, _dice.RESPONDING)
        state.then(state.rules.deaths, seat)

    def clear_dice(self, state: KingmakerState, seat: int) -> None:
        self.rolling.throws.clear(state)

    def view(self, state: KingmakerState, seat: i64) -> object:
        """The last dice of each piece in the combat on show."""
        fighters = sorted(facts_under_way.attackers(state) + facts_under_way.defenders(state))
        throws = {piece: self.rolling.throws.get(state, piece) for piece in fighters}
        return {PIECES.ids[piece]: [throw // 6 + 1, throw % 6 + 1] for piece, throw in throws.items() if throw != NONE}

    def observe(self, state: KingmakerState, seat: i64, out: Features) -> bool:
        out.add(self.selecting.selected.get(state))
        return True

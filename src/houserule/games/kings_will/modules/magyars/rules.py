"""The Magyar expansion: a raid before each journey's income, and Liudolf on offer beside the crown."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import (
    N_,
    NOBODY,
    NUMBER,
    SEAT,
    Chance,
    Decision,
    Line,
    Moves,
    Phrase,
    Step,
    Verb,
    bit,
    first,
    plain,
    second,
)
from houserule.games.kings_will import (
    COINS,
    NONE,
    ROUND_COUNT,
    KingsWillModule,
    KingsWillRules,
    KingsWillState,
    count_in,
)
from houserule.games.kings_will.modules.magyars import view
from houserule.games.kings_will.modules.magyars.names import RAIDS
from houserule.games.kings_will.modules.magyars.rules_horde import UNSTACKED, Horde
from houserule.games.kings_will.modules.magyars.rules_raids import LOST_BUILDING, PROTECTED
from houserule.games.kings_will.names import LANDSCAPES, ROUNDS

_WHICH_TILE: Final = Phrase("", "Which Magyar tile lies in the stack for round {round}?", round=NUMBER)
_CHOOSE_LOSS: Final = Phrase(
    "", "{raid}! The Magyars strike your {landscape}. Choose where you take the loss.", raid=RAIDS, landscape=LANDSCAPES
)
_RAID: Final = Phrase(
    "raid", "The Magyars fall on every {landscape}: {raid}!", pause=True, landscape=LANDSCAPES, raid=RAIDS
)
_PRICE: Final = Phrase("", "{count} coin", "{count} coins", count=NUMBER)
_DEVASTATED: Final = N_("Your land for this is devastated until the next journey.")
_RECOVERED: Final = Phrase("recovered", "The devastated lands have recovered.")
_PROTECTED: Final = Phrase("protected", "Liudolf keeps the raiders away from {seat}.", pause=True, seat=SEAT)
_TOOK: Final = Phrase("liudolf", "{seat} sides with Liudolf.", seat=SEAT)
_TOOK_FROM: Final = Phrase("liudolf", "{seat} wins Liudolf over from {rival}.", seat=SEAT, rival=SEAT)
_LOOKED: Final = Phrase("looked", "{seat} pays Liudolf and looks at the top of the Magyar stack.", seat=SEAT)
_SAW: Final = Phrase(
    "saw", "In round {round} the Magyars will strike every {landscape}.", round=NUMBER, landscape=LANDSCAPES
)
_DECLINED: Final = Phrase("declined", "{seat} does not pay Liudolf.", seat=SEAT)
_TREASON: Final = Phrase(
    "treason", "The last raid exposes Liudolf's ally: {seat} loses {count} point.",
    "The last raid exposes Liudolf's ally: {seat} loses {count} points.", seat=SEAT, count=NUMBER,
)  # fmt: skip


@final
class StackTiles(Chance[KingsWillState]):
    """M-4. `arg` counts the Magyar tiles that are stacked."""

    def __init__(self, rules: KingsWillRules, horde: Horde) -> None:
        super().__init__("stack-magyars", secret=True)
        self.horde = horde
        self.magyar = rules.verb(Verb("magyar", ROUNDS, LANDSCAPES, label="Magyar tile"))

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        stacked = state.arg
        for tile in range(i64(ROUND_COUNT)):
            if self.horde.tiles.place_of(state, tile) == UNSTACKED:
                out.add(self.magyar.of(stacked, self.horde.landscapes[tile]))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        stacked, landscape = state.arg, second(move)
        for tile in range(i64(ROUND_COUNT)):
            if self.horde.landscapes[tile] == landscape:
                self.horde.tiles.move(state, tile, stacked + 1)
        if stacked + 1 < ROUND_COUNT:
            state.again(seat, stacked + 1)

    def prompt(self, state: KingsWillState, seat: i64) -> Line:
        stacked = state.arg
        return _WHICH_TILE.of(stacked + 1)


@final
class Recover(Step[KingsWillState]):
    """Devastated lands recover (M-12)."""

    def __init__(self, horde: Horde) -> None:
        super().__init__("lift-devastation")
        self.devastated = horde.damage.devastated

    def run(self, state: KingsWillState, seat: i64) -> None:
        lifted = False
        for each in range(state.players):
            lifted = lifted or self.devastated.get(state, each) != NONE
            self.devastated.set(state, NONE, each)
        if lifted:
            state.tell(_RECOVERED)


@final
class RevealRaid(Chance[KingsWillState]):
    """M-5, M-6. Nobody ever sees the raid stack, so its top tile is drawn as it is revealed."""

    def __init__(self, rules: KingsWillRules, horde: Horde) -> None:
        super().__init__("reveal-raid", "Which raid tile is revealed?")
        self.horde = horde
        self.raid = rules.verb(Verb("raid", RAIDS))

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        for raid in range(i64(len(self.horde.raids))):
            if not self.horde.is_spent(state, raid):
                out.add(self.raid.of(raid))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        raid = first(move)
        horde = self.horde
        horde.revealed.set(state, raid, state.round - 1)
        horde.raids_past.set(state, state.round)
        horde.tiles.show(state, horde.tile_of(state, state.round))
        for each in range(state.players):
            horde.damage.note(state, each, NONE)
        state.tell(_RAID, horde.landscape_of(state, state.round), raid)


@final
class ChooseLoss(Decision[KingsWillState]):
    """The seat chooses where the raid strikes it."""

    def __init__(self, horde: Horde) -> None:
        super().__init__("choose-loss", automatic=True)
        self.horde = horde

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        raid, landscape = self.horde.last_raid(state), self.horde.landscape_of(state, state.round)
        for position in range(state.lands(seat)):
            if state.landscape(seat, position) == landscape:
                raid.choices(state, seat, position, out)

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        self.horde.damage.play(state, seat, move)

    def slot_label(self, state: KingsWillState, seat: i64, move: i64, slot: i64) -> Line | None:
        piece, position = first(move), second(move)
        if slot == 0 and self.horde.damage.lose.matches(move) and piece == LOST_BUILDING:
            return self.horde.damage.building.of(state.building_below(seat, position))
        return None

    def prompt(self, state: KingsWillState, seat: i64) -> Line:
        horde = self.horde
        return _CHOOSE_LOSS.of(horde.revealed.get(state, state.round - 1), horde.landscape_of(state, state.round))


@final
class Suffer(Step[KingsWillState]):
    """One seat's part in a raid (M-19)."""

    def __init__(self, rules: KingsWillRules, horde: Horde) -> None:
        super().__init__("suffer")
        self.horde = horde
        self.choose = rules.step(ChooseLoss(horde))

    def run(self, state: KingsWillState, seat: i64) -> None:
        horde = self.horde
        if seat == horde.holder.get(state):
            horde.damage.note(state, seat, PROTECTED)
            state.tell(_PROTECTED, seat)
            return
        choices = Moves()
        self.choose.moves(state, seat, choices)
        if choices.count > 0:
            state.then(self.choose, seat)
        else:
            horde.last_raid(state).strike(state, seat, horde.landscape_of(state, state.round))


@final
class Offer(Decision[KingsWillState]):
    """The seat that picked from Liudolf's space may pay him (M-16 to M-18)."""

    def __init__(self, rules: KingsWillRules, horde: Horde) -> None:
        super().__init__("liudolf")
        self.horde = horde
        self.pay = rules.verb(Verb("liudolf pay", label="Pay Liudolf"))
        self.decline = rules.verb(Verb("liudolf decline", label="Do not pay", declines=True))

    def needed(self, state: KingsWillState, seat: i64) -> bool:
        return state.can_pay(seat, self.horde.price)

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        out.add(self.pay.of())
        out.add(self.decline.of())

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        horde = self.horde
        if self.decline.matches(move):
            state.tell(_DECLINED, seat)
            return
        state.pay(seat, horde.price)
        state.tell(_LOOKED, seat)
        for round in range(state.round, min(state.round + horde.peek, i64(ROUND_COUNT + 1))):
            horde.tiles.show(state, horde.tile_of(state, round), bit(seat))
            state.whisper(bit(seat), _SAW, round, horde.landscape_of(state, round))
        _hand_over(state, horde, seat)

    def prompt(self, state: KingsWillState, seat: i64) -> Line:
        if seat == self.horde.holder.get(state):
            return plain("Liudolf is on your side. Pay him to see where the next raids will strike?")
        if state.round == ROUND_COUNT:
            return plain(
                "Pay Liudolf? He shields you from the last raid, but it may expose you as his ally and cost points."
            )
        return plain("Pay Liudolf? He shows you where the next raids will strike, and shields you while you keep him.")

    def hint(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        return _PRICE.of(count_in(self.horde.price, COINS)) if self.pay.matches(move) else None


def _hand_over(state: KingsWillState, horde: Horde, seat: i64) -> None:
    holder = horde.holder.get(state)
    if holder != seat:
        horde.holder.set(state, seat)
        horde.handovers.add(state, 1)
        state.tell(_TOOK if holder == NOBODY else _TOOK_FROM, seat, holder)


@final
class TellTreason(Step[KingsWillState]):
    """Announces the points that `end_bonus` takes from Liudolf's holder."""

    def __init__(self, horde: Horde) -> None:
        super().__init__("tell-treason")
        self.horde = horde

    def run(self, state: KingsWillState, seat: i64) -> None:
        for each in range(state.players):
            if self.horde.treason_points(state, each) != 0:
                state.tell(_TREASON, each, self.horde.penalty)


class Magyars(KingsWillModule):
    def __init__(self, rules: KingsWillRules) -> None:
        super().__init__(rules)
        self.horde = horde = Horde(rules)
        self.offer = rules.step(Offer(rules, horde))
        rules.after("displays", StackTiles(rules, horde))
        self.suffer = Suffer(rules, horde)
        suffering = rules.each_seat("suffering", self.suffer)
        rules.before("income", Recover(horde))
        rules.before("income", rules.sequence("raid", RevealRaid(rules, horde), suffering))
        rules.before("final-scoring", TellTreason(horde))

    def prepare(self, state: KingsWillState) -> None:
        self.horde.tiles.shuffle(state, UNSTACKED)

    def space_offer(self, state: KingsWillState, seat: i64, space: i64) -> None:
        if space == self.horde.space:
            if not self.horde.needs_payment:
                _hand_over(state, self.horde, seat)
            state.then(self.offer, seat)

    def land_works(self, state: KingsWillState, seat: i64, position: i64, works: bool) -> bool:
        return works and self.horde.damage.devastated.get(state, seat) != position

    def idle_reason(self, state: KingsWillState, seat: i64, position: i64, reason: str) -> str:
        return _DEVASTATED if self.horde.damage.devastated.get(state, seat) == position else reason

    def end_bonus(self, state: KingsWillState, seat: i64, points: i64) -> i64:
        return points + self.horde.treason_points(state, seat)

    def breakdown(self, state: KingsWillState, seat: i64) -> list[tuple[Line, int]]:
        points = self.horde.treason_points(state, seat)
        return [] if points == 0 or not state.counted else [(plain("Siding with Liudolf"), points)]

    def view(self, state: KingsWillState, seat: i64) -> object:
        choices = Moves()
        if state.step == self.suffer.choose.code and self.horde.damage.kind.get(state, state.seat) == NONE:
            self.suffer.choose.moves(state, state.seat, choices)
        return view.view(self.horde, state, seat, choices)

    def metrics(self, state: KingsWillState) -> dict[str, float]:
        return view.metrics(self.horde, state)

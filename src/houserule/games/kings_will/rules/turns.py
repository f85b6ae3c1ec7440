"""A round's turns: the pick, the actions and the sliding row (W-8 to W-14)."""

from typing import Final, cast, final

from mypy_extensions import i64

from houserule.engine import N_, NUMBER, SEAT, Decision, Draft, Line, Moves, Phrase, Rules, Step, Task, first, plain
from houserule.games.kings_will.names import ACTIONS, TILES
from houserule.games.kings_will.rules import words
from houserule.games.kings_will.rules.actions import Action, why_unaffordable
from houserule.games.kings_will.rules.goods import GOOD_COUNT, count_in, goods
from houserule.games.kings_will.rules.state import FOR_CROWN, KING, NONE, SPACE_COUNT, KingsWillState
from houserule.games.kings_will.rules.words import BRIBE, PASS, PICK

_ASK_BRIBED: Final = N_("Your bribe opens the other tiles, even the locked ones. Take one of their actions.")
_BOTH: Final = Phrase("", "{one} / {other}", one=ACTIONS, other=ACTIONS)
_ACT: Final = Phrase(
    "", "{tile}: take your last action, or pass.", "{tile}: take {count} actions, the same or different ones.",
    tile=TILES, count=NUMBER,
)  # fmt: skip
_FOLLOW: Final = Phrase("", "{seat} picked {tile}. You may take one of its actions too.", seat=SEAT, tile=TILES)
_NOT_OFFERED: Final = Phrase("", "“{action}” is not among the actions that you can take now.", action=ACTIONS)


@final
class EachSeat(Step[KingsWillState]):
    """Runs a step for every seat, clockwise from the one whose turn it is or will be (W-33)."""

    def __init__(self, name: str, step: Task) -> None:
        super().__init__(name)
        self.step = step

    def run(self, state: KingsWillState, seat: i64) -> None:
        for offset in range(state.players):
            state.then(self.step, (state.active + offset) % state.players)


@final
class OpenRound(Step[KingsWillState]):
    """Counts the round, and sets its turns back to none."""

    def run(self, state: KingsWillState, seat: i64) -> None:
        state.open_round()
        state.tell(words.ROUND_OPENS, state.round, state.town(state.round))


@final
class Turns(Step[KingsWillState]):
    """The seats take turns until the king travels."""

    def run(self, state: KingsWillState, seat: i64) -> None:
        if state.turns == 0 or not state.rules.king_travels(state):
            state.then(state.rules.turn, state.active)
            state.again(seat)


@final
class Pick(Decision[KingsWillState]):
    """The active seat picks an action tile."""

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        for space in range(state.rules.box.locked, i64(SPACE_COUNT)):
            if state.tile_on(space) != KING:
                out.add(PICK.of(state.tile_on(space)))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        tile = first(move)
        space = state.space_of(tile)
        points = state.rules.space_points(state, seat, space)
        state.pick(tile)
        state.add_points(seat, points, FOR_CROWN)
        state.tell(words.PICKED, seat, tile)
        if points != 0:
            state.tell(words.CROWNED, seat, points)
        state.rules.space_offer(state, seat, space)

    def hint(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        tile = first(move)
        if not PICK.matches(move) or tile == KING:
            return None
        actions = state.rules.tiles[tile]
        return _BOTH.of(actions.one.number, actions.other.number)

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        if not PICK.matches(move):
            return None
        tile = first(move)
        if tile == KING:
            return plain("The king's tile cannot be picked.")
        return plain("That tile is locked until it slides further right.")


@final
class Actions(Step[KingsWillState]):
    """The active seat acts, and the others follow clockwise."""

    def run(self, state: KingsWillState, seat: i64) -> None:
        for _offset in range(state.players):
            count = state.rules.actions_allowed(state, seat)
            if count > 0:
                state.then(state.rules.act, seat, count)
            seat = state.next_seat(seat)


@final
class Act(Decision[KingsWillState]):
    """One action. `arg` counts the seat's actions left, this one included."""

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        state.rules.tiles[state.picked].moves(state, seat, out)
        out.add(PASS.of())

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        left = state.arg
        if BRIBE.matches(move):
            state.rules.bribed.begin(state, seat, move)
        elif _take(state, seat, move) and left > 1:
            state.again(seat, left - 1)

    def prompt(self, state: KingsWillState, seat: i64) -> Line:
        left = state.arg
        if seat == state.active or left > 1:
            return _ACT.of(state.picked, left)
        return _FOLLOW.of(state.active, state.picked)

    def hint(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        return _hint(state, seat, move)

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        return _why_not(state, seat, move)


@final
class Bribed(Draft[KingsWillState]):
    """The action that a bribe opens. Until it is chosen the bribe can be taken back. `arg` is as in `Act`."""

    def __init__(self, rules: Rules[KingsWillState], act: Act) -> None:
        is_first_revision = rules.setup.revision(rules.setup.game.id) == 1
        super().__init__(rules, "bribed", _ASK_BRIBED, lists_cancel=not is_first_revision)
        self.automatic = is_first_revision
        self.amendments = act.amendments  # what a module says of actions holds for these too
        self._paid = rules.field("bribe", GOOD_COUNT)

    def begin(self, state: KingsWillState, seat: i64, move: i64) -> None:
        left = state.arg
        rules = state.rules
        price = rules.cost(state, seat, cast(Action, rules.action_of(move)), 0)
        state.pay(seat, price)
        for good in range(i64(GOOD_COUNT)):
            self._paid.set(state, count_in(price, good), good)
        state.then(self, seat, left)

    def parts(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        for tile in range(i64(KING)):
            if tile != state.picked:
                state.rules.tiles[tile].moves(state, seat, out)
        out.add(PASS.of())

    def add(self, state: KingsWillState, seat: i64, move: i64) -> None:
        left = state.arg
        self._paid.clear(state)
        state.tell(words.BRIBED, seat)
        if _take(state, seat, move) and left > 1:
            _act_again(state, seat, left - 1)

    def drop(self, state: KingsWillState, seat: i64) -> None:
        left = state.arg
        for good in range(i64(GOOD_COUNT)):
            state.refund(seat, goods(good, self._paid.get(state, good)))
        self._paid.clear(state)
        _act_again(state, seat, left)

    def hint(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        return _hint(state, seat, move)

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        return _why_not(state, seat, move)


def _act_again(state: KingsWillState, seat: i64, left: i64) -> None:
    """Back to `act`, without what modules put before and after it, or a cancelled bribe would set that off anew."""
    step, state.step = state.step, state.rules.act.code
    state.again(seat, left)
    state.step = step


def _take(state: KingsWillState, seat: i64, move: i64) -> bool:
    """Pay for an action and take it; False for a pass."""
    action = state.rules.action_of(move)
    if action is None:
        state.tell(words.PASSED, seat)
        return False
    state.pay(seat, state.rules.cost(state, seat, action, action.item(move)))
    action.play(state, seat, move)
    return True


def _hint(state: KingsWillState, seat: i64, move: i64) -> Line | None:
    action = state.rules.action_of(move)
    return None if action is None else action.hint(state, seat, move)


def _why_not(state: KingsWillState, seat: i64, move: i64) -> Line | None:
    action = state.rules.action_of(move)
    if action is None:
        return None
    if not is_offered(state, action):
        return _NOT_OFFERED.of(action.number)
    price = state.rules.cost(state, seat, action, action.item(move))
    return why_unaffordable(state, seat, price) or action.why_not(state, seat, move)


def is_offered(state: KingsWillState, action: Action) -> bool:
    """Whether the open decision, `act` or `bribed`, is about this action."""
    return state.rules.tiles[state.picked].offers(action) != (state.step == state.rules.bribed.code)


@final
class Slide(Step[KingsWillState]):
    """The picked tile goes to the first space, and the turn passes on."""

    def run(self, state: KingsWillState, seat: i64) -> None:
        if state.picked != NONE:
            state.send_to_front(state.picked)
        state.end_turn()

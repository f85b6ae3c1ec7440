"""A game composed with its modules and settings: made once, then shared by every match like it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from houserule.engine._core.bits import bit, listed
from houserule.engine._core.heuristic import Heuristic
from houserule.engine._core.layout import HIDDEN, PUBLIC, Features, Field, Layout
from houserule.engine._core.moves import MAX_VERBS, Moves, Verb
from houserule.engine._core.pieces import Pieces
from houserule.engine._core.rng import Rng
from houserule.engine._core.state import CODE_MASK, Ending, Task
from houserule.engine._core.steps import AT_ONCE, Amendment, Question, S, Step
from houserule.engine._core.words import Line
from houserule.engine._talk import Talk

if TYPE_CHECKING:
    from houserule.engine._setup import Setup

T = TypeVar("T", bound=Task)
V = TypeVar("V", bound=Verb)


@mypyc_attr(allow_interpreted_subclasses=True)
class Part(Generic[S]):
    """What the engine asks of a game and of each of its modules alike."""

    def prepare(self, state: S) -> None:
        """Fill in a new state, before the first step."""

    def resample(self, state: S, seat: i64, rng: Rng) -> None:
        """Draw anew each secret outside `Pieces` that the seat does not know, without reading it."""

    def audit(self, state: S) -> list[str]:
        """What is wrong with a state, such as a piece that went missing; for the conformance kit."""
        return []

    def breakdown(self, state: S, seat: i64) -> list[tuple[Line, int]]:
        """Where a seat's final score came from. The game's and the modules' rows add up to it."""
        return []

    def metrics(self, state: S) -> dict[str, float]:
        """Figures about a finished game, for the lab."""
        return {}

    def observe(self, state: S, seat: i64, out: Features) -> bool:
        """Add features for learning agents in place of this part's raw fields, and return True.

        Always add as many, and only what the seat knows. Worth it where cells are packed.
        """
        return False

    def talk(self, state: S, talk: Talk) -> Talk:
        """Who may talk to whom now."""
        return talk

    def interjections(self, state: S, seat: i64, out: Moves) -> None:
        """Moves that a seat may make out of turn, for which nobody waits."""

    def interject(self, state: S, seat: i64, move: i64) -> None:
        """Note an interjection in the cells. With `state.then` it interrupts the open decision, if one seat has it."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Rules(Part[S]):
    """A game's subclass declares its verbs, steps, endings and rule points in `__init__`.

    Each module's `__init__` then adds its own through the same methods.
    """

    def __init__(self, setup: "Setup", layout: Layout | None = None) -> None:
        self.setup = setup
        self.players: i64 = setup.players
        self.layout = Layout() if layout is None else layout.copy()
        self.teams: list[list[int]] = [[seat] for seat in range(setup.players)]
        self.roles: list[Line] = []
        self.heuristic: Heuristic[Any] = Heuristic()
        self.modules: list[Module[Any]] = []
        # The modules that add to the bots' `rank`, and to their `value`.
        self.rankers: list[Module[Any]] = []
        self.valuers: list[Module[Any]] = []
        self.verbs: list[Verb] = []
        self.verb_owners: list[str] = []
        self.endings: list[Ending] = []
        self.piece_sets: list[Pieces] = []
        self.steps: dict[str, Task] = {}
        self.owner = ""  # the module that is declaring its parts
        self._step_owners: dict[str, str] = {}
        self._points: dict[str, list[Any]] = {}
        self._around: dict[str, tuple[list[Task], list[Task], list[Task]]] = {}
        # What `close` works out. A vec spares the type check that a list item needs, but takes no generic class.
        self.automatic_steps = vec[Step]()  # type: ignore[type-arg]
        self.questions = vec[Question]()  # type: ignore[type-arg]
        self.sealed: i64 = -1
        self.initial_cells = vec[i64]()
        self.first_actions = vec[i64]()
        self.parts: list[Part[Any]] = [self]
        self.memo: dict[str, Any] = {}  # what the layers above work out once for these rules
        self.move_texts: dict[int, str] = {}
        self.parsed_moves: dict[str, list[int]] = {}

    def new_state(self) -> S:
        """An empty state of the game's own class."""
        raise NotImplementedError

    def begin(self, state: S) -> None:
        """Put the game's first steps on the agenda."""
        raise NotImplementedError

    def score(self, state: S, seat: i64) -> i64:
        """From public facts. A game without points scores 1 for a win and 0 otherwise."""
        return (state.winners >> seat) & 1

    def contenders(self, state: S) -> i64:
        """The set of seats that can still win: all but the sides that have resigned whole."""
        seats = bit(self.players) - 1
        if state.resigned != 0:
            for team in self.teams:
                members: i64 = sum(1 << seat for seat in team)
                if members & ~state.resigned == 0:
                    seats &= ~members
        return seats

    def leaders(self, state: S, seats: i64) -> i64:
        """Which of these seats stand best. Override it with the game's tie-breaks, and tell nothing in it.

        It names the winners where the game's own ending names only seats that have resigned.
        """
        best = max(self.score(state, seat) for seat in listed(seats))
        ahead = [team for team in self.teams if any(self.score(state, seat) == best for seat in team)]
        return seats & sum(1 << seat for team in ahead for seat in team)

    def verdict(self, state: S) -> Line | None:
        """A sentence on how a finished game ended, in place of its ending's own text."""
        return None

    def step(self, step: T) -> T:
        """Declare a step under its name. If a module's name is taken, its step is `module-id.name`."""
        if self.owner and step.name in self.steps and self._step_owners[step.name] != self.owner:
            step.name = f"{self.owner}.{step.name}"
        if step.name in self.steps:
            raise ValueError(f"there are two steps named {step.name!r}")
        self.steps[step.name] = step
        self._step_owners[step.name] = self.owner
        return step

    def verb(self, verb: V) -> V:
        """Declare a kind of move. A game's verbs may be constants; a module makes its own in `__init__`."""
        code = len(self.verbs)
        if code == MAX_VERBS:
            raise ValueError(f"a game with its modules has at most {MAX_VERBS} verbs")
        if verb.code >= 0 and (self.owner or verb.code != code):
            raise ValueError(f"the verb {verb.head!r} is declared twice; make it in the module's __init__")
        verb.code = code
        self.verbs.append(verb)
        self.verb_owners.append(self.owner)
        return verb

    def ending(self, ending: Ending) -> Ending:
        """Declare a way to end. A game's may be constants; a module makes its own in `__init__`."""
        if ending.code >= 0 and (self.owner or ending.code != len(self.endings)):
            raise ValueError(f"the ending {ending.id!r} is declared twice; make it in the module's __init__")
        ending.code = len(self.endings)
        self.endings.append(ending)
        return ending

    def field(self, name: str, length: i64 = 1, initial: i64 = 0, seen: str = PUBLIC) -> Field:
        """Declare some cells of state."""
        return self.layout.field(f"{self.owner}.{name}" if self.owner else name, length, initial, seen)

    def pieces(self, name: str, count: i64, places: i64) -> Pieces:
        """Declare face-down pieces, which `resample` then deals anew by itself."""
        pieces = Pieces(self.layout, name, count, places)
        self.piece_sets.append(pieces)
        return pieces

    def point(self, name: str) -> list[Any]:
        """Declare a rule point. The list comes to hold the modules that override the method `name`."""
        return self._points.setdefault(name, [])

    def before(self, name: str, step: T) -> T:
        """Run a step each time before the named one, with the same seat and arguments."""
        return self._insert(name, 0, step)

    def after(self, name: str, step: T) -> T:
        """Run a step each time after the named one and all that it sets off."""
        return self._insert(name, 2, step)

    def replace(self, name: str, step: T) -> T:
        """Run a step in place of the named one."""
        return self._insert(name, 1, step)

    def amend(self, name: str, amendment: Amendment[Any]) -> None:
        """Add moves to the named decision or chance event, strike some, or take over their play."""
        step = self._named(name)
        if not isinstance(step, Question):
            raise ValueError(f"the step {name!r} asks nothing, so it has no moves to amend")
        step.amendments.append(amendment)

    def skip(self, state: S, name: str, idle: Task) -> bool:
        """Put the step `idle` in place of the named step's next run, and of all that modules put around it.

        Returns whether such a run was waiting.
        """
        step = self.steps[name]
        codes = [each.code for each in self._expanded([step])]
        own = len(self._expanded(self._around[name][0])) if name in self._around else 0
        for top in range(state.depth - 1, -1, -1):
            if state.agenda[top] & CODE_MASK == codes[own]:
                for number, code in enumerate(codes):
                    at = top + own - number
                    if 0 <= at < state.depth and state.agenda[at] & CODE_MASK == code:
                        state.agenda[at] += idle.code - code
                return True
        return False

    def _named(self, name: str) -> Task:
        if name not in self.steps:
            raise ValueError(f"there is no step {name!r}; the steps are {', '.join(self.steps)}")
        return self.steps.get(f"{self.owner}.{name}", self.steps[name])

    def _insert(self, name: str, where: int, step: T) -> T:
        name = self._named(name).name
        before, instead, after = self._around.setdefault(name, ([], [], []))
        if where == 1 and instead:
            raise ValueError(f"the step {name!r} is already replaced by {instead[0].name!r}")
        [before, instead, after][where].append(step)
        return step if self.steps.get(step.name) is step else self.step(step)

    def close(self, module_class: type) -> None:
        """Wire everything together, once the modules have declared their parts."""
        self.parts.extend(self.modules)
        for name, answering in self._points.items():
            answering.extend(self._overriding(module_class, name))
        self.rankers = self._overriding(Module, "rank")
        self.valuers = self._overriding(Module, "value")
        for step in self.steps.values():
            if isinstance(step, Question):
                step.code = 2 * len(self.questions) + 1
                self.questions = append(self.questions, step)
                if step.kind == AT_ONCE and self.sealed < 0:
                    self.sealed = self.layout.add("sealed-moves", self.players, 0, HIDDEN)
            elif isinstance(step, Step):
                step.code = 2 * len(self.automatic_steps)
                self.automatic_steps = append(self.automatic_steps, step)
        for name in self._around:
            self.steps[name].amended = True
            self.steps[name].codes = vec[i64]([step.code for step in self._expanded([self.steps[name]])])
        self.initial_cells = self.layout.initial_cells()
        self.first_actions = vec[i64]([0])
        for verb in self.verbs:
            self.first_actions = append(self.first_actions, self.first_actions[-1] + verb.actions())

    def _overriding(self, module_class: type, method: str) -> list["Module[Any]"]:
        silent = getattr(module_class, method)
        return [module for module in self.modules if getattr(type(module), method) is not silent]

    def _expanded(self, steps: Sequence[Task]) -> list[Task]:
        flat: list[Task] = []
        for step in steps:
            before, instead, after = self._around.get(step.name, ([], [], []))
            flat += self._expanded(before) + (self._expanded(instead) or [step]) + self._expanded(after)
        return flat


@mypyc_attr(allow_interpreted_subclasses=True)
class Module(Part[S]):
    """An expansion or house rule. A game's subclass adds one method for each of its rule points."""

    def __init__(self, rules: Rules[S]) -> None:
        self.id = rules.owner

    def view(self, state: S, seat: i64) -> object:
        """What the seat, or SPECTATOR, knows of this module: JSON-ready, filed under the module's id."""
        return None

    def value(self, state: S, seat: i64) -> float:
        """Points to add to the bots' evaluation of a seat."""
        return 0.0

    def rank(self, state: S, seat: i64, move: i64) -> float:
        """Points to add to the bots' guess at a move."""
        return 0.0

    def count_offer(self, state: S, seat: i64) -> None:
        """Tell the lab that the seat could use this rule. Listing one of its verbs counts by itself."""
        if state.listener is not None:
            state.listener.count_offer(self.id, seat)

    def count_use(self, state: S, seat: i64) -> None:
        """Tell the lab that this rule came into play. Playing one of its verbs counts by itself."""
        if state.listener is not None:
            state.listener.count_use(self.id, seat)

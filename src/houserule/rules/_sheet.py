"""What `self` is in a rule's methods: a short-lived window on one state."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from houserule import engine
from houserule.engine import Player, State, Term, Thing, bit
from houserule.engine._errors import nearest, shown
from houserule.engine._kinds import Codec
from houserule.engine._lexicon import Lexicon
from houserule.rules._scope import Declared, Scope, Site

T = TypeVar("T")
_ONLY_LOOKS = (
    "this method is only asked a question, so it may not change the game or reveal anything; use @before or @after"
)


class Sheet:
    """What house rules and games have in common."""

    _declared: ClassVar[dict[str, Declared]]
    _given: ClassVar[dict[str, Any]]
    _scope: Scope
    _state: State
    _acting: bool

    def __init__(self, scope: Scope, state: State, acting: bool) -> None:
        self.__dict__.update(_scope=scope, _state=state, _acting=acting)

    def __init_subclass__(cls, **given: Any) -> None:
        members = {name: member for base in reversed(cls.__mro__) for name, member in vars(base).items()}
        cls._declared = {name: member for name, member in members.items() if isinstance(member, Declared)}
        cls._given = given

    def __setattr__(self, name: str, value: Any) -> None:
        declared = self._declared.get(name)
        if declared is None:
            raise AttributeError(f"self forgets everything; declare {name} = Counter() in the class to keep a value")
        self._scope.made[declared].assign(self, value)

    def _changing(self) -> State:
        if not self._acting:
            raise TypeError(_ONLY_LOOKS)
        return self._state

    @property
    def players(self) -> list[Player]:
        """Everyone, from `p1` on."""
        return list(self._scope.players)

    @cached_property
    def table(self) -> Any:
        """The game's facts and actions. `houserule rules GAME --points` lists them."""
        return Table(self._scope.lexicon, self._state, self._acting)

    def all(self, kind: type[T]) -> list[T]:
        """Every thing of a kind that is in this game, such as `self.all(Region)`."""
        return list(self._scope.codec(self._scope.kind("the kind", kind)).members)

    def rule(self, module: str) -> Any:
        """Another rule that is written as a class, if it is switched on, and otherwise None."""
        scope = Scope.of(self._scope.rules, module)
        return scope and scope.window(self._state, self._acting)

    def then(self, step: Any, player: Player | None = None, **arguments: Any) -> None:
        """Let a step, an `Ask` or a `Luck` follow once this method ends; or one of the game's, by its name."""
        state, scope = self._changing(), self._scope
        seat = 0 if player is None else scope.codec(Player).encode(player)
        if isinstance(step, str):
            moment = scope.lexicon.moment(step)
            for name in arguments.keys() & moment.derived.keys():
                raise TypeError(f"the moment {step} finds its {name} by itself, so leave {name}= out")
            site = Site(scope, moment.arguments)
            site.task = scope.rules.steps[moment.steps[0]]
            site.then(state, seat, arguments, [name for name in moment.names if name != "player"])
        elif not isinstance(step, Site):
            raise TypeError(f"self.then takes a step, an Ask or a Luck, not {shown(step)}; is @step missing?")
        elif player is None and step.needs_player:
            raise TypeError(f"the step {step.task.name} needs a player")
        else:
            step.then(state, seat, arguments)

    def again(self) -> None:
        """Put the present question once more, to the same player."""
        state = self._changing()
        state.again(state.seat, state.arg, state.arg2)

    def skip(self, moment: str) -> None:
        """Leave out the game's step of that name, the next time that it is due."""
        scope = self._scope
        scope.rules.skip(self._changing(), scope.lexicon.moment(moment).steps[0], scope.idle)

    def say(
        self,
        text: str,
        plural: str = "",
        *,
        to: Player | Iterable[Player] | None = None,
        pause: bool = False,
        **blanks: Any,
    ) -> None:
        """Add a line to the log, for everyone or only `to` some. `{count} tile(s)` makes a plural."""
        state = self._changing()
        if state.listener is not None:
            line = self._scope.lexicon.line(text, self._scope.filled(text + plural, state, blanks), plural, pause)
            state.whisper(self._seats(to), line.phrase, *line.values())

    def end(self, ending: engine.Ending, *winners: Player | Iterable[Player], draw: bool = False) -> None:
        """End the game. The winners' teams win; with none named, the highest score does."""
        state, rules = self._changing(), self._scope.rules
        if not isinstance(ending, engine.Ending):
            raise TypeError(f"self.end takes an Ending first, not {shown(ending)}")
        named = [each for given in winners for each in ([given] if isinstance(given, Thing | int | str) else given)]
        codec = self._scope.codec(Player)
        seats = self._seats([mate for each in named for mate in codec.decode(codec.encode(each)).team])
        state.finish(ending, seats if winners or draw else rules.leaders(state, rules.contenders(state)))

    def _seats(self, players: Player | Iterable[Player] | None) -> int:
        if players is None:
            return engine.EVERYONE
        several = [players] if isinstance(players, Thing | str | int) else players
        return sum({bit(self._scope.codec(Player).encode(player)) for player in several})


class Table:
    """The game's facts and actions, as methods. A fact that takes no argument is an attribute."""

    def __init__(self, lexicon: Lexicon, state: State, acting: bool) -> None:
        self.__dict__.update(_lexicon=lexicon, _state=state, _acting=acting)

    def __getattr__(self, name: str) -> Any:
        lexicon, state = self._lexicon, self._state
        game = Scope.of(lexicon.rules)
        if game is not None and hasattr(game.sheet, name):  # a game that is a class shows all that it declares
            return getattr(game.window(state, self._acting), name)
        term = lexicon.terms.get(name)
        if term is None:
            raise AttributeError(
                f"the table has no fact or action {name}; the nearest is {nearest(name, lexicon.terms)}"
            )
        if not (term.gives or self._acting):
            raise TypeError(_ONLY_LOOKS)
        memo = lexicon.rules.memo
        call = memo.get(f"term {name}") or memo.setdefault(f"term {name}", _caller(lexicon, term))
        if term.gives and not term.arguments:
            return call(state)
        self.__dict__[name] = call.__get__(state)
        return self.__dict__[name]

    def __setattr__(self, name: str, value: Any) -> None:
        game = Scope.of(self._lexicon.rules)
        if game is None:
            raise AttributeError("the table changes only through its actions")
        setattr(game.window(self._state, self._acting), name, value)


def _caller(lexicon: Lexicon, term: Term) -> Callable[..., Any]:
    names, function = list(term.arguments), term.function
    codecs: list[Codec] = [lexicon.codec(argument.kind) for argument in term.arguments.values()]
    encoders, decode = [codec.encode for codec in codecs], lexicon.codec(term.gives).decode

    def call(state: State, *given: Any, **named: Any) -> Any:
        if named:
            given += tuple(named.pop(name) for name in names[len(given) :] if name in named)
        if named or len(given) != len(names):
            raise TypeError(f"{term.name} takes {', '.join(names) or 'no argument'}")
        numbers = []
        for encode, value in zip(encoders, given):  # noqa: B905
            if value is None:
                raise TypeError(f"{term.name} takes {', '.join(names)}, and one is missing or None")
            numbers.append(encode(value))
        result = function(state, *numbers)
        return [decode(each) for each in result] if term.many else decode(result)

    def about_a_player(state: State, player: Any = None, *more: Any, **named: Any) -> Any:
        if type(player) is Player and not more and not named:
            return function(state, player._number)
        return call(state, *([] if player is None and named else [player]), *more, **named)

    is_simple = names == ["player"] and term.gives in (int, bool, None) and not term.many
    return about_a_player if is_simple else call

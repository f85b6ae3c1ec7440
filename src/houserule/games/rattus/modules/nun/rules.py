"""The Nun (X-4)."""

from typing import final

from mypy_extensions import i64

from houserule.engine import NO_MOVE, Draft, Entry, Line, Moves, Verb
from houserule.games.rattus import REGIONS, RattusModule, RattusRules, RattusState, read_class
from houserule.games.rattus.modules._placing import FROM_STOCK, ONWARDS, FigureCard, source_of, target_of
from houserule.games.rattus.modules.nun import texts


@final
class Nun(FigureCard):
    def __init__(self, rules: RattusRules) -> None:
        data = Entry.read(rules.setup, "nun.toml")
        self.care: i64 = data["raises_limit_by"].number(0, 10)
        nuns = rules.figure("nun", texts.TITLE, texts.FIGURE, data["nuns"].number(0, 12))
        verb = rules.verb(Verb("nun", REGIONS, ONWARDS, label=texts.BUTTON))
        # At revision 1, a use moved a single nun.
        self.procession = rules.step(Procession(rules, self)) if rules.setup.revision("nun") > 1 else None
        text = texts.CARD if self.procession else texts.FIRST_CARD
        super().__init__("nun", texts.TITLE, text, read_class(data), verb, nuns, texts.PLACED, texts.MOVED)

    def use(self, state: RattusState, seat: i64, move: i64) -> None:
        if self.procession is None:
            super().use(state, seat, move)
        else:
            self.procession.add(state, seat, move)


@final
class Procession(Draft[RattusState]):
    """Each nun moves once. Those in the stock must come out, and those on the board may stay."""

    def __init__(self, rules: RattusRules, nun: Nun) -> None:
        super().__init__(rules, "other-nuns")
        self.nun = nun
        self.arrived = rules.field("arrived", len(REGIONS))
        self.departed = rules.field("departed", len(REGIONS))
        self.stay = rules.verb(Verb("nuns stay", label=texts.STAY))

    def parts(self, state: RattusState, seat: i64, out: Moves) -> None:
        for number in range(self.nun.options):
            move = self.nun.option(state, seat, number)
            if move != NO_MOVE and self._may_leave(state, source_of(move)):
                out.add(move)
        if self.nun.figure.stock(state) == 0:
            out.add(self.stay.of())

    def add(self, state: RattusState, seat: i64, move: i64) -> None:
        if self.nun.verb.matches(move):
            source, target = source_of(move), target_of(move)
            self.nun.shift(state, source, target)
            self.arrived.add(state, 1, target)
            if source != FROM_STOCK:
                self.departed.add(state, 1, source)
            if self._left(state) > 0:
                state.then(self, seat)
                return
        self._forget(state)
        state.tell(texts.SENT, seat, self.nun.figure.regions(state))

    def drop(self, state: RattusState, seat: i64) -> None:
        for region in range(len(REGIONS)):
            self.nun.figure.add(state, region, self.departed.get(state, region) - self.arrived.get(state, region))
        self._forget(state)
        state.forget_use(self.nun.number)

    def _forget(self, state: RattusState) -> None:
        self.arrived.clear(state)
        self.departed.clear(state)

    def _left(self, state: RattusState) -> i64:
        return self.nun.figure.total - sum(self.arrived.listed(state))

    def _may_leave(self, state: RattusState, source: i64) -> bool:
        return source == FROM_STOCK or self.nun.figure.count(state, source) > self.arrived.get(state, source)

    def prompt(self, state: RattusState, seat: i64) -> Line:
        return (texts.PLACE_NEXT if self.nun.figure.stock(state) > 0 else texts.MOVE_NEXT).of(self._left(state))

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        if not self.nun.verb.matches(move):
            return None
        source = source_of(move)
        return self.nun.why_not(state, seat, move) if self._may_leave(state, source) else texts.HAS_MOVED.of(source)


class NunModule(RattusModule):
    def __init__(self, rules: RattusRules) -> None:
        super().__init__(rules)
        self.nun = rules.card(Nun(rules))

    def outbreak_limit(self, state: RattusState, region: i64, limit: i64) -> i64:
        return limit + self.nun.care * self.nun.figure.count(state, region)

"""An open vote, for any game."""

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from houserule.engine._core.bits import bit, has, listed
from houserule.engine._core.dealing import dialog_of, named
from houserule.engine._core.moves import Moves, Verb, first
from houserule.engine._core.rules import Rules
from houserule.engine._core.steps import Decision, S
from houserule.engine._core.words import NUMBER, SEAT, Phrase, Words

_MOST_CANDIDATES: Final = 62
_NOT_YET: Final = -2
_ABSTAINED: Final = -1
_AYE: Final = 0
_NAY: Final = 1
_ANSWERS: Final = Words(["aye", "nay"], ["Aye", "Nay"])
_ONE_HOUSE: Final = Words(["votes"], ["Votes"])
_AYES: Final = Phrase("aye", "{seat} votes for.", seat=SEAT)
_NAYS: Final = Phrase("nay", "{seat} votes against.", seat=SEAT)
_ABSTAINS: Final = Phrase("abstains", "{seat} abstains.", seat=SEAT)


@mypyc_attr(allow_interpreted_subclasses=True)
class Vote(Decision[S]):
    """The seats vote openly and in turn, each casting all its votes one way, or abstaining, as a clock does.

    They say `aye` or `nay` or, where there are `candidates`, `back` one. Votes are counted apart in each of
    the `houses`. Declare it with `rules.step`, call `open`, and read the result in a step that follows.
    """

    def __init__(
        self,
        rules: Rules[Any],
        name: str,
        prompt: str = "",
        houses: Words | None = None,
        candidates: Words | None = None,
    ) -> None:
        super().__init__(name, prompt, window="Votes")
        if candidates is not None and len(candidates) > _MOST_CANDIDATES:
            raise ValueError(f"a vote is among at most {_MOST_CANDIDATES} candidates")
        self.houses: Words = _ONE_HOUSE if houses is None else houses
        self.choices: Words = _ANSWERS if candidates is None else candidates
        self._ways: list[Verb] = (
            [rules.verb(Verb("aye", label="Aye")), rules.verb(Verb("nay", label="Nay"))]
            if candidates is None
            else [rules.verb(Verb("back", candidates, label="Back"))]
        )
        self.abstain = rules.verb(Verb("abstain", label="Abstain", declines=True))
        self._standing = rules.field(f"{name}.standing")
        self._ballots = rules.field(f"{name}.ballots", rules.players, _NOT_YET)
        self._weights = rules.field(f"{name}.weights", rules.players * len(self.houses))
        self._backs = Phrase("backs", "{seat} backs {candidate}.", seat=SEAT, candidate=self.choices)
        self._result = Phrase(
            "tally", "{house}: {ayes} for, {nays} against.", house=self.houses, ayes=NUMBER, nays=NUMBER
        )
        self._backing = Phrase(
            "backing", "{house}: {votes} for {candidate}.", house=self.houses, votes=NUMBER, candidate=self.choices
        )

    def open(self, state: S, opener: i64, weights: list[list[int]], standing: i64 = 3) -> None:
        """Ask the seats from the `opener` on. `weights` has each seat's votes in each house; one with none is skipped.

        `standing` is the set of the candidates who can be backed. The ballots get the present step's arguments.
        """
        self._standing.set(state, standing)
        self._ballots.clear(state)
        for offset in range(state.players):
            seat = (opener + offset) % state.players
            for house in range(len(self.houses)):
                self._weights.set(state, weights[seat][house], seat * len(self.houses) + house)
            if any(weights[seat]):
                state.then(self, seat, state.arg, state.arg2)

    def standing(self, state: S) -> list[int]:
        """The candidates who can be backed."""
        return listed(self._standing.get(state))

    def weight(self, state: S, seat: i64, house: i64) -> i64:
        """A seat's votes in a house."""
        return self._weights.get(state, seat * len(self.houses) + house)

    def count(self, state: S, choice: i64, house: i64) -> i64:
        """The votes cast in a house for a candidate; without candidates, 0 is aye and 1 is nay."""
        votes: i64 = 0
        for seat in range(state.players):
            if self._ballots.get(state, seat) == choice:
                votes += self.weight(state, seat, house)
        return votes

    def leads(self, state: S, choice: i64, house: i64) -> bool:
        """Whether a choice has more votes in a house than each other."""
        others = listed(self._standing.get(state) & ~bit(choice))
        return self.count(state, choice, house) > max([0] + [self.count(state, other, house) for other in others])

    def winner(self, state: S) -> i64:
        """The choice that leads in every house, or -1."""
        for choice in self.standing(state):
            if all(self.leads(state, choice, house) for house in range(len(self.houses))):
                return choice
        return -1

    def moves(self, state: S, seat: i64, out: Moves) -> None:
        for choice in self.standing(state):
            out.add(self._ways[choice].of() if self.choices is _ANSWERS else self._ways[0].of(choice))
        out.add(self.abstain.of())

    def play(self, state: S, seat: i64, move: i64) -> None:
        if self.abstain.matches(move):
            self._ballots.set(state, _ABSTAINED, seat)
            state.tell(_ABSTAINS, seat)
        elif self.choices is _ANSWERS:
            self._ballots.set(state, _AYE if self._ways[_AYE].matches(move) else _NAY, seat)
            state.tell(_AYES if self._ways[_AYE].matches(move) else _NAYS, seat)
        else:
            self._ballots.set(state, first(move), seat)
            state.tell(self._backs, seat, first(move))
        if all(self._ballots.get(state, voter) != _NOT_YET for voter in listed(self._voters(state))):
            self._announce(state)

    def _voters(self, state: S) -> i64:
        voters: i64 = 0
        for index in range(self._weights.length):
            if self._weights.get(state, index) != 0:
                voters |= bit(index // len(self.houses))
        return voters

    def _announce(self, state: S) -> None:
        for house in range(len(self.houses)):
            if self.choices is _ANSWERS:
                state.tell(self._result, house, self.count(state, _AYE, house), self.count(state, _NAY, house))
            else:
                for choice in self.standing(state):
                    state.tell(self._backing, house, self.count(state, choice, house), choice)

    def dialog(self, state: S) -> dict[str, object]:
        """The vote so far, for the offer dialog."""
        houses, voters = range(len(self.houses)), self._voters(state)
        dialog = dialog_of("vote", "answer", state.seat, voters)
        dialog["houses"] = [named(self.houses, house) for house in houses]
        dialog["ballots"] = [
            {"seat": seat, "votes": [self.weight(state, seat, house) for house in houses], **self._cast(state, seat)}
            for seat in range(state.players)
            if has(voters, seat)
        ]
        dialog["totals"] = [
            {**named(self.choices, choice), "votes": [self.count(state, choice, house) for house in houses]}
            for choice in self.standing(state)
        ]
        return dialog

    def _cast(self, state: S, seat: i64) -> dict[str, object]:
        ballot = self._ballots.get(state, seat)
        if ballot == _ABSTAINED:
            return {"id": self.abstain.head, "label": self.abstain.label}
        return {} if ballot == _NOT_YET else named(self.choices, ballot)

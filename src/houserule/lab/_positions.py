"""Chooses the positions in which the rule decided something, and says what."""

from dataclasses import dataclass
from itertools import chain, zip_longest

from houserule.engine import listed
from houserule.lab._links import replay_link
from houserule.lab._probes import Position
from houserule.lab._results import Results

_SHOWN = 4


@dataclass(frozen=True)
class Moment:
    """The position after `at` entries of the `record`, in which `seat` is to move."""

    title: str
    text: str
    record: str
    at: int
    seat: int

    def link(self, viewer: str) -> str:
        return f"{replay_link(viewer, self.record)}&at={self.at}&seat={self.seat}&play=1"

    def so_far(self) -> str:
        """The record up to the position."""
        header, _, entries = self.record.rpartition("\n\n")
        return "\n".join([header, "", *entries.splitlines()[: self.at], ""])


def moments(results: Results) -> list[Moment]:
    """A decision that merely matters stands in where the change decided nothing."""
    found = results.totals.positions
    kinds = ("option", "decision") if results.study.kind == "profile" else ("option", "parting")
    mixed = [each for each in chain(*zip_longest(*(found[kind] for kind in kinds))) if each]
    chosen: dict[int, Position] = {}
    for position in mixed or (found["decision"] if not results.study.added else []):
        chosen.setdefault(position.trial, position)
    return [_moment(results, position) for position in list(chosen.values())[:_SHOWN]]


def _moment(results: Results, position: Position) -> Moment:
    words, facts = results.words, position.facts
    say, seat, swing = words.say, words.name(position.seat), words.percent(position.weight)
    if position.kind == "option":
        title = results.titles.voice.move(results.study.changed.rules, facts["move"])
        text = say(
            "Here {seat} chose this, and went on to win. Denied it, with the same luck, {seat} did worse.", seat=seat
        )
    elif position.kind == "decision":
        title = say("A decision that matters")
        text = say(
            "What looks best at first sight lowers the chance of {seat} by about {swing}.", seat=seat, swing=swing
        )
    else:
        title = say("The change turns a game")
        won, other = (
            words.join([words.name(each) for each in listed(facts[key])]) or say("nobody")
            for key in ("winners", "without")
        )
        text = say(
            "The bots made the same choices in both games of this pair, yet the win went to {winners} instead of {others}."
            if facts["alike"]
            else "From about here, the two games of this pair part. The win went to {winners} instead of {others}.",
            winners=won, others=other,
        )  # fmt: skip
    return Moment(title, text, position.record, position.at, position.seat)

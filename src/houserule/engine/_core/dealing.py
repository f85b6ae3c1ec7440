"""What offers, alliances and divisions of spoils have in common.

A game makes each part in its `__init__`, lists the opening move (`offer`, `ally`) in its own
decisions, calls `open`, and puts the first `view` that is not None under `view["offer"]`.
Whatever is agreed happens at once; promises never bind.
"""

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from houserule.engine._core.bits import listed
from houserule.engine._core.moves import Verb
from houserule.engine._core.rules import Rules
from houserule.engine._core.state import State
from houserule.engine._core.words import SEAT, Line, Phrase, Words

MOST_COUNTERS: Final = 20  # in one haggle, so that it ends
ACCEPTED: Final = Phrase("accepted", "{seat} accepts the offer from {other}.", seat=SEAT, other=SEAT)
DECLINED: Final = Phrase("declined", "{seat} declines the offer from {other}.", seat=SEAT, other=SEAT)


@mypyc_attr(allow_interpreted_subclasses=True)
class Dealing:
    """Two verbs for the answer, and a view for the offer dialog."""

    def __init__(self, rules: Rules[Any]) -> None:
        self.accept = rules.verb(Verb("accept", label="Accept"))
        self.decline = rules.verb(Verb("decline", label="Decline", declines=True))

    def view(self, state: State, seat: i64) -> dict[str, object] | None:
        """What is on the table, if the seat may see it."""
        raise NotImplementedError


def dialog_of(kind: str, stage: str, proposer: i64, others: i64) -> dict[str, object]:
    empty: dict[str, object] = {key: [] for key in ("give", "ask", "paid", "shares", "accepted")}
    return {"kind": kind, "stage": stage, "from": proposer, "to": listed(others), **empty}


def named(words: Words, item: int, worth: Line | None = None, reason: str = "") -> dict[str, object]:
    """An item for the dialog. Its `worth` stays in parts, so that it can be put into any language."""
    entry: dict[str, object] = {"id": words.ids[item], "label": words.labels[item]}
    if worth is not None:
        blanks = dict(zip(worth.phrase.blanks, worth.values(), strict=True))
        entry["worth"] = {"text": worth.phrase.text, "plural": worth.phrase.plural, "blanks": blanks}
    if reason:
        entry["reason"] = reason
    return entry

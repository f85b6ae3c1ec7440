"""The dialog of an offer, an alliance, a division or a vote."""

from typing import Any

from houserule.engine._core.offers import Offers
from houserule.engine._core.state import State
from houserule.engine._core.steps import Question
from houserule.engine._core.votes import Vote
from houserule.engine._voice import Voice


def open_dialog(question: Question[Any], state: State, seat: int) -> dict[str, object] | None:
    """What the seat sees of the vote or the offer that the open question belongs to."""
    if isinstance(question, Vote):
        return question.dialog(state)
    offers = getattr(question, "offers", None)
    return offers.view(state, seat) if isinstance(offers, Offers) else None


def dialog_in_words(part: Any, voice: Voice) -> Any:
    """A view's `offer`, with each label, worth, reason and warning as a text in the voice's language."""
    if isinstance(part, list):
        return [dialog_in_words(each, voice) for each in part]
    if not isinstance(part, dict):
        return part
    return {key: _said(key, value, voice) for key, value in part.items()}


def _said(key: str, value: Any, voice: Voice) -> Any:
    if key == "worth" and value["plural"]:
        return voice.count(value["text"], value["plural"], **value["blanks"])
    if key == "worth":
        return voice.say(value["text"], **value["blanks"])
    return voice.say(value) if key in ("label", "reason", "warning") else dialog_in_words(value, voice)

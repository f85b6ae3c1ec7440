"""What one seat sees of a match, in words and pictures. Tables, replays and keepsakes share it."""

from collections.abc import Iterable, Sequence
from typing import Any

from houserule import Match, bots
from houserule.engine import Pen, View, Voice
from houserule.engine._picture import description, panels
from houserule.server._tables.model import Keepsake, Table

_MOST_FRAMES = 40


def default_name(seat: int, voice: Voice) -> str:
    return voice.say("Player {number}", number=seat + 1)


def names_of(table: Table, voice: Voice) -> list[str]:
    """What each seat is called."""
    names = []
    for number, seat in enumerate(table.seats):
        if seat.bot and not seat.name:
            names.append(voice.say("Bot {number}", number=number + 1))
        else:
            names.append(seat.name or default_name(number, voice))
    return names


def bot_title(bot: str, voice: Voice) -> str:
    info = bots.available().get(bot)
    return voice.say(info.title) if info else bot


def panels_of(view: View, pen: Pen) -> list[dict[str, Any]]:
    return [vars(panel) for panel in panels(view, pen)]


def picture_of(match: Match, view: View, pen: Pen, since: int = 0) -> dict[str, Any]:
    """It takes the view that the caller has, where `Match` would build one for each part."""
    result = None
    if match.ending:
        breakdown = [match.breakdown(each, lang=pen.lang) for each in range(match.players)]
        result = {"text": pen.say(match.ending.text), "breakdown": breakdown}
    routine = match._routine(view["seat"], since, pen)
    return {"panels": panels_of(view, pen), "describe": description(view, pen), "result": result, "routine": routine}


def frames_of(moments: Iterable[Match], seat: int | None, lang: str, names: Sequence[str]) -> list[dict[str, Any]]:
    """The table at each of the moments' pauses that the seat may see."""
    pauses = [pause for moment in moments for pause in moment.pauses(seat)]
    return [
        {"panels": panels_of(pause.view(seat), pause.pen(lang, names)), "log_length": pause.log_length(seat)}
        for pause in pauses[-_MOST_FRAMES:]
    ]


def keepsake_of(table: Table, match: Match) -> Keepsake:
    """The end of a game as everyone saw it, which needs no rules to be shown again."""
    keepsake = {}
    for seat in (None, *range(match.players)):
        lang = "en" if seat is None else table.seats[seat].lang or "en"
        view, names = match.view(seat), names_of(table, Voice(lang))
        seen = {"view": view, "log": match.log(seat, lang=lang, names=names)}
        keepsake[str(seat)] = seen | picture_of(match, view, match.pen(lang, names))
    return keepsake


def kept(keepsake: Keepsake | None, seat: int | None) -> dict[str, Any]:
    """A seat's part of a keepsake, and a blank where there is none."""
    return keepsake[str(seat)] if keepsake else {"view": {}, "log": [], "panels": [], "describe": [], "result": None}

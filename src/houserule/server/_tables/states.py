"""The state of a table as one viewer is told it. Everything of the game comes from that seat's view."""

from functools import cached_property
from typing import Any

from houserule import CHANCE, Match
from houserule.engine import View, Voice
from houserule.engine._core.journal import BY_RESIGNATION
from houserule.engine._dialogs import dialog_in_words
from houserule.engine._views import Option
from houserule.server._tables import chat, links
from houserule.server._tables.logs import Cast, Log, log_of
from houserule.server._tables.model import Position, Seat
from houserule.server._tables.pictures import kept, picture_of
from houserule.server._tables.playing import can_undo, may_have_hints
from houserule.server._tables.titles import bot_title, game_title, house_rules_in_words, reason_for_pause
from houserule.server._tables.viewers import Viewer
from houserule.server._watchdog import Stages

Json = dict[str, Any]

_NOBODY = Seat(kind="open")


class Telling:
    """One position, for one viewer, in one language."""

    def __init__(self, position: Position, viewer: Viewer, lang: str) -> None:
        self._position, self._viewer, self._lang = position, viewer, lang
        self._table = table = position.table
        self._match = None if table.pause and table.pause.kind == "view" else position.match
        self._voice = self._match.pen(lang) if self._match else Voice(lang)
        self._own = None if viewer.seat is None else table.seats[viewer.seat]
        self._acts = bool(table.waiting and self._own and not self._own.resigned)

    @cached_property
    def cast(self) -> Cast:
        return Cast.of(self._table, self._voice)

    def state(self, since: int) -> Stages[Json]:
        """What a program needs."""
        state = self._state((yield from self._log(since, Cast())))
        if self._match:  # a move's answer is followed by its player's push, which needs the same view
            self._position.views[self._viewer.seat] = state["view"]
        return state

    def _log(self, since: int, cast: Cast) -> Stages[Log]:
        if self._match:
            return (yield from log_of(self._match, self._viewer.seat, since, self._lang, cast))
        lines = kept(self._position.keepsake, self._viewer.seat)["log"]
        return Log(min(since, len(lines)), lines[since:])

    def _view(self, match: Match) -> View:
        return self._position.views.get(self._viewer.seat) or match.view(self._viewer.seat)

    def _state(self, log: Log) -> Json:
        table, match, seat = self._table, self._match, self._viewer.seat
        view = self._view(match) if match else kept(self._position.keepsake, seat)["view"]
        legal: list[str] = []
        interjections: list[str] = []
        if match and self._acts and seat is not None:
            legal, interjections = match.legal(seat), match.interjections(seat)
        return {
            "view": view,
            "log": log.lines,
            "log_start": log.start,
            "legal": legal,
            "interjections": interjections,
            "to_act": [] if table.over else table.to_act,
            "prompt": self._own.prompt if self._own and (legal or interjections) else None,
            "over": table.over,
            "scores": table.scores,
            "winners": table.winners,
            "seat": seat,
            "paused": table.pause.why.said(self._voice) if table.pause else None,
        }

    def page(self, since: int, now: float) -> Stages[Json]:
        """What a page needs, but for the chat."""
        log = yield from self._log(since, self.cast)
        names, state = list(self.cast.names), self._state(log)
        return {
            **state,
            "offer": dialog_in_words(state["view"].get("offer"), self._voice),
            "paused": reason_for_pause(self._table, self._voice),
            "routine": sorted(log.routine),
            **self._picture(state["view"], names),
            **self._question(state, names),
            "chance": self._chance(names),
            "seats": self._seats(names, now),
            "table": self._about(),
            "you": self._you(),
            "talk": self._talk(),
        }

    def report(self, since: int) -> Stages[str]:
        """A seat's turn report, to paste into a mail."""
        page, say = (yield from self.page(since, 0)), self._voice.say
        names = [seat["name"] for seat in page["seats"]]
        name = names[page["seat"]]
        sections = [
            (say("{game}: turn report for {name}", game=page["table"]["title"], name=name), []),
            (say("What happened"), page["log"]),
            (say("The position"), page["describe"]),
            (say("Scores"), [f"{name}: {score}" for name, score in zip(names, page["scores"], strict=True)]),
        ]
        if page["asked"]:
            sections.append((say("Your move"), [page["asked"]["text"], *(f"  {move}" for move in page["legal"])]))
        return "\n\n".join("\n".join([title, "=" * len(title), *lines]) for title, lines in sections) + "\n"

    def _picture(self, view: View, names: list[str]) -> Json:
        if self._match:
            picture = picture_of(self._match, view, self._match.pen(self._lang, names))
        else:
            seen = kept(self._position.keepsake, self._viewer.seat)
            picture = {part: seen[part] for part in ("panels", "describe", "result")}
        if self._table.conceded and not picture["result"]:
            picture["result"] = {
                "text": self._voice.say(BY_RESIGNATION.text),
                "breakdown": [[] for _ in names],
            }
        return picture

    def _question(self, state: Json, names: list[str]) -> Json:
        match, seat = self._match, self._viewer.seat
        if match is None or seat is None or not self._acts:
            return {"asked": None, "options": [], "asides": [], "can_undo": False}
        return {
            "asked": _asked(match, seat, self._lang, names),
            "options": _listed(match.options(seat, lang=self._lang, names=names)),
            "asides": _listed(match.interjection_options(seat, lang=self._lang, names=names))
            if state["interjections"]
            else [],
            "can_undo": self._viewer.role == "seat" and can_undo(self._table, match, seat),
        }

    def _chance(self, names: list[str]) -> Json | None:
        match = self._match
        if match is None or CHANCE not in self._table.waiting or not self._viewer.enters_chance(self._table):
            return None
        listed = match.options(CHANCE, lang=self._lang, names=names)
        options = listed or [Option(move, tuple(move.split()), tuple(move.split())) for move in match.legal(CHANCE)]
        asked = _asked(match, CHANCE, self._lang, names)
        return {"prompt": self._table.chance_prompt, "asked": asked, "options": _listed(options), "sampled": not listed}

    def _seats(self, names: list[str], now: float) -> list[Json]:
        roles = self._match.roles(lang=self._lang) if self._match else []
        deadlines = {number: seat.deadline for number, seat in self._table.asked if seat.deadline is not None}
        return [
            {
                "name": names[number],
                "kind": seat.kind,
                "bot": seat.bot or None,
                "level": bot_title(seat.bot, self._voice) if seat.bot else "",
                "role": roles[number] if roles else "",
                "resigned": seat.resigned,
                "seconds_left": round(max(deadlines[number] - now, 0), 1) if number in deadlines else None,
            }
            for number, seat in enumerate(self._table.seats)
        ]

    def _about(self) -> Json:
        table, match = self._table, self._position.match
        return {
            "id": table.id,
            "game": table.game,
            "title": self._voice.say(match.setup.game.title) if match else game_title(table.game, self._lang),
            "players": len(table.seats),
            "modules": match.setup.modules if match else (),
            "settings": dict(match.setup.given) if match else {},
            "wordings": house_rules_in_words(match, self._lang) if match else [],
            "teams": match.teams if match else [[seat] for seat in range(len(table.seats))],
            "clock": table.clock,
            "live": table.live,
            "hints": table.hints,
            "referee": bool(table.referee),
            "referee_seats": table.referee_seats,
            "chance": table.chance,
            "secrets": table.secrets,
            "uploaded": table.uploaded,
            "rematch": table.rematch,
        }

    def _you(self) -> Json:
        viewer = self._viewer
        own = _NOBODY if viewer.own is None else self._table.seats[viewer.own]
        windows = self._match.windows(lang=self._lang) if self._match else {}
        return {
            "role": viewer.role,
            "seat": viewer.own,
            "host": viewer.hosts,
            "referee": viewer.referees,
            "lang": self._lang,
            "email": own.email,
            "webhook": own.webhook,
            "discord": own.discord,
            "push": [each.endpoint for each in own.push],
            "log_at_move": own.log_at_move,
            "undelivered": own.undelivered,
            "mail_links": bool(own.links),
            "standing": own.standing,
            "windows": [{"id": window, "title": title} for window, title in windows.items()],
            "can_roll_back": viewer.rolls_back(self._table),
            "can_hint": viewer.own is not None and may_have_hints(self._table, viewer.own),
            "can_invite": links.may_invite(self._table, viewer),
            "can_view_as": viewer.looks_through_others(self._table),
        }

    def _talk(self) -> Json:
        talk = chat.talk_of(Position(self._table, self._match), self._viewer)
        channels = [
            {
                "id": each.id,
                "title": self._voice.say(each.title),
                "members": each.members,
                "open": self._viewer.own in each.writers,
            }
            for each in talk.channels
        ]
        return {"table": talk.table, "private": talk.private, "channels": channels}


def _asked(match: Match, mover: int, lang: str, names: list[str]) -> Json | None:
    asked = match.asked(mover, lang=lang, names=names)
    return vars(asked) if asked else None


def _listed(options: list[Option]) -> list[Json]:
    return [vars(option) for option in options]

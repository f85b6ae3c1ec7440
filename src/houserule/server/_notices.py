"""Turn notices by mail, by webhook and by Web Push. One holds a name, a game and a link, and nothing of the position."""

import asyncio
import json
import logging
import re
import time
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import partial
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

from houserule.engine import Voice
from houserule.server._config import Config
from houserule.server._errors import RefusalError
from houserule.server._mail import send_mail
from houserule.server._push import Push
from houserule.server._tables.links import with_link
from houserule.server._tables.model import Seat, Subscription, Table, Way
from houserule.server._tables.names import name_of
from houserule.server._tables.titles import game_title
from houserule.server._tokens import key_of, new_token

_TIMEOUT = 10
_SENDERS = 4
_TOKENS_KEPT = 10_000
_LONGEST_WAIT = 24 * 3600
_ADDRESS = re.compile(r"[\w.+'-]{1,64}@[\w-]{1,63}(\.[\w-]{1,63}){0,6}", re.ASCII)
_WEBHOOK = re.compile(r"https?://(?P<host>[\w.:\[\]-]+)(/[!-~]{0,500})?", re.ASCII)
_DISCORD_USER = re.compile(r"(?:<@!?)?([0-9]{5,20})>?")
_logger = logging.getLogger("houserule")


@dataclass(frozen=True)
class Notice:
    """What is to be sent to a seat as it was, by which ways. `token` opens the seat."""

    table_id: str
    seat: Seat
    name: str
    game: str
    ways: list[Way]
    token: str

    @property
    def voice(self) -> Voice:
        return Voice(self.seat.lang or "en")

    def headline(self, name: str) -> str:
        return self.voice.say("{name}, it is your turn in {game}.", name=name, game=self.game)


@dataclass(frozen=True)
class Outcome:
    """With `wait`, the receiver has asked for that many seconds of quiet. `dead` are push endpoints to forget."""

    delivered: bool
    wait: float | None = None
    dead: tuple[str, ...] = ()


class Notices:
    def __init__(self, config: Config, url: str, push: Push) -> None:
        self._config, self._url, self.push = config, url, push
        self._senders = ThreadPoolExecutor(_SENDERS, "notices")
        # By seat's key. Only keys are stored, so a mail can repeat its link only for as long as this process lives.
        self._tokens: OrderedDict[str, str] = OrderedDict()

    def read_email(self, text: str) -> str:
        address = text.strip()
        if address and not self._config.smtp:
            raise RefusalError("This server sends no mail.")
        if address and not _ADDRESS.fullmatch(address):
            raise RefusalError("That is not an e-mail address.")
        return address

    def read_webhook(self, text: str) -> str:
        url = text.strip()
        if url and not self._config.webhook_hosts:
            raise RefusalError("This server calls no webhooks.")
        if url and not self._allows(url):
            raise RefusalError(
                "A webhook is an address at one of these hosts: {hosts}.", hosts=", ".join(self._config.webhook_hosts)
            )
        return url

    def read_discord(self, text: str) -> str:
        found = _DISCORD_USER.fullmatch(text.strip())
        if text.strip() and not found:
            raise RefusalError("A Discord user ID is a long number. Discord's developer mode lets you copy it.")
        return found[1] if found else ""

    def prepare(self, table: Table, number: int, now: float) -> Notice:
        """The seat gains the key of its mail's link, so call it on a draft."""
        seat = table.seats[number]
        voice = Voice(seat.lang or "en")
        ways = [way for way in seat.owed_notices if way != "webhook" or seat.webhook_after <= now]
        token = self._token_for(seat) if "email" in ways or "push" in ways else ""
        game = game_title(table.game, voice.lang)
        return Notice(table.id, seat.model_copy(), name_of(seat, number, voice), game, ways, token)

    async def send(self, notice: Notice) -> dict[Way, Outcome]:
        senders = {"email": self._mail, "webhook": self._post, "push": self._push}
        run = asyncio.get_running_loop().run_in_executor
        return {way: await run(self._senders, _attempt, senders[way], notice) for way in notice.ways}

    def close(self) -> None:
        self._senders.shutdown(wait=False, cancel_futures=True)

    def _token_for(self, seat: Seat) -> str:
        token = self._tokens.pop(seat.key, "")
        if key_of(token) not in seat.links:
            token = new_token()
            seat.links = with_link(seat.links, token)
        self._tokens[seat.key] = token
        if len(self._tokens) > _TOKENS_KEPT:
            self._tokens.popitem(last=False)
        return token

    def _allows(self, url: str) -> bool:
        found = _WEBHOOK.fullmatch(url)
        return found is not None and found["host"].lower() in map(str.lower, self._config.webhook_hosts)

    def _mail(self, notice: Notice) -> Outcome:
        say, headline = notice.voice.say, notice.headline(notice.name)
        paragraphs = (
            headline,
            f"{self._url}/t/{notice.table_id}#{notice.token}",
            say("This link opens your seat on any device, so do not forward it. The table's menu can void it."),
            say("You asked for these notices at the table, and can switch them off there."),
        )
        send_mail(
            self._config, urlsplit(self._url).hostname, notice.seat.email, headline, "\n\n".join(paragraphs) + "\n"
        )
        return Outcome(delivered=True)

    def _push(self, notice: Notice) -> Outcome:
        """One device that gets it is enough."""
        message = {
            "title": notice.headline(notice.name),
            "url": f"/t/{notice.table_id}#{notice.token}",
            "tag": notice.table_id,
        }

        def to_device(device: Subscription, _: Notice) -> Outcome:
            alive = self.push.send(device, notice.table_id, message)
            return Outcome(delivered=alive, dead=() if alive else (device.endpoint,))

        outcomes = [_attempt(partial(to_device, device), notice) for device in notice.seat.push]
        return Outcome(any(each.delivered for each in outcomes), dead=sum((each.dead for each in outcomes), ()))

    def _post(self, notice: Notice) -> Outcome:
        """Others may read the channel, so the link opens no seat. A redirect could lead to any host, and is not followed."""
        seat, link, parts = notice.seat, f"{self._url}/t/{notice.table_id}", urlsplit(notice.seat.webhook)
        if not self._allows(seat.webhook):
            raise HTTPException("the webhook's host is no longer allowed")
        body = {
            "content": f"{notice.headline(f'<@{seat.discord}>' if seat.discord else _for_discord(notice.name))} {link}",
            "allowed_mentions": {"parse": [], **({"users": [seat.discord]} if seat.discord else {})},
            "text": f"{notice.headline(_for_slack(notice.name))} {link}",
            "mrkdwn": False,
        }
        connect = HTTPSConnection if parts.scheme == "https" else HTTPConnection
        with closing(connect(parts.netloc, timeout=_TIMEOUT)) as connection:
            path = f"{parts.path}?{parts.query}" if parts.query else parts.path
            headers = {"Content-Type": "application/json", "User-Agent": "houserule"}
            connection.request("POST", path, json.dumps(body).encode(), headers)
            answer = connection.getresponse()
        if answer.status in (429, 503) and (wait := _seconds_in(answer.getheader("Retry-After", ""))) is not None:
            return Outcome(delivered=False, wait=min(max(wait, 1), _LONGEST_WAIT))
        if not 200 <= answer.status < 300:
            raise HTTPException(f"the webhook answered {answer.status}")
        return Outcome(delivered=True)


def _seconds_in(retry_after: str) -> float | None:
    """The header holds a number of seconds or a date."""
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", retry_after):
        return float(retry_after)
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    return None


def _attempt(send: Callable[[Notice], Outcome], notice: Notice) -> Outcome:
    try:
        return send(notice)
    except (OSError, HTTPException, ValueError) as error:
        _logger.warning("A notice for table %s was not delivered: %s", notice.table_id, error)
        return Outcome(delivered=False)


def _for_discord(name: str) -> str:
    return re.sub(r"([\\*_~`|<>\[\]()#@:-])", r"\\\1", name)


def _for_slack(name: str) -> str:
    return name.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")

"""Turn notices by mail and by webhook. One holds a name, a game and a link, and nothing of the position."""

import asyncio
import json
import logging
import re
import smtplib
import ssl
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from functools import partial
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import unquote, urlsplit

import houserule
from houserule.engine import N_, Voice
from houserule.server._config import Config
from houserule.server._errors import RefusalError
from houserule.server._tables.model import Table
from houserule.server._tables.pictures import names_of

_TIMEOUT = 10
_SENDERS = 4
_ADDRESS = re.compile(r"[\w.+'-]{1,64}@[\w-]{1,63}(\.[\w-]{1,63}){0,6}", re.ASCII)
_WEBHOOK = re.compile(r"https?://(?P<host>[\w.:\[\]-]+)(/[!-~]{0,500})?", re.ASCII)
_logger = logging.getLogger("houserule")


class Notices:
    def __init__(self, config: Config, url: str) -> None:
        self._config, self._url = config, url
        self._senders = ThreadPoolExecutor(_SENDERS, "notices")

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

    async def send(self, table: Table, number: int) -> bool:
        """Whether nothing is left to try: a notice went out, or there is no way to send one."""
        seat = table.seats[number]
        voice = Voice(seat.lang or "en")
        info = houserule.games().get(table.game)
        say = partial(voice.say, N_("{name}, it is your turn in {game}."), game=info.title if info else table.game)
        name, link = names_of(table, voice)[number], f"{self._url}/t/{table.id}"
        ways = []
        if seat.email and self._config.smtp:
            footer = voice.say("You asked for these notices at the table, and can switch them off there.")
            ways.append(partial(self._mail, seat.email, say(name=name), f"{say(name=name)}\n\n{link}\n\n{footer}\n"))
        if self._allows(seat.webhook):
            body = {
                "content": f"{say(name=_for_discord(name))} {link}",
                "allowed_mentions": {"parse": []},
                "text": f"{say(name=_for_slack(name))} {link}",
                "mrkdwn": False,
            }
            ways.append(partial(_post, seat.webhook, json.dumps(body).encode()))
        loop = asyncio.get_running_loop()
        return not ways or any([await loop.run_in_executor(self._senders, _attempt, way, table.id) for way in ways])

    def close(self) -> None:
        self._senders.shutdown(wait=False, cancel_futures=True)

    def _allows(self, url: str) -> bool:
        found = _WEBHOOK.fullmatch(url)
        return found is not None and found["host"].lower() in map(str.lower, self._config.webhook_hosts)

    def _mail(self, to: str, subject: str, text: str) -> None:
        mail = EmailMessage()
        # A name could pose as an encoded word, which the header would decode.
        mail["From"], mail["To"], mail["Subject"] = self._config.mail_from, to, subject.replace("=?", "= ?")
        mail["Date"], mail["Message-ID"] = formatdate(), make_msgid(domain=urlsplit(self._url).hostname)
        mail["Auto-Submitted"] = "auto-generated"
        mail.set_content(text, cte="quoted-printable")
        server = urlsplit(self._config.smtp)
        with _connect(server.scheme, server.hostname or "", server.port) as link:
            if server.scheme == "smtp+starttls":
                link.starttls(context=ssl.create_default_context())
            if server.username:
                link.login(unquote(server.username), unquote(server.password or ""))
            link.send_message(mail)


def _connect(scheme: str, host: str, port: int | None) -> smtplib.SMTP:
    if scheme == "smtps":
        return smtplib.SMTP_SSL(host, port or 465, timeout=_TIMEOUT, context=ssl.create_default_context())
    return smtplib.SMTP(host, port or (25 if scheme == "smtp" else 587), timeout=_TIMEOUT)


def _post(url: str, body: bytes) -> None:
    """It follows no redirect, which could lead to a host that is not allowed."""
    parts = urlsplit(url)
    connect = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    with closing(connect(parts.netloc, timeout=_TIMEOUT)) as link:
        path = f"{parts.path}?{parts.query}" if parts.query else parts.path
        link.request("POST", path, body, {"Content-Type": "application/json", "User-Agent": "houserule"})
        status = link.getresponse().status
    if not 200 <= status < 300:
        raise HTTPException(f"the webhook answered {status}")


def _attempt(way: Callable[[], None], table_id: str) -> bool:
    try:
        way()
    except (OSError, HTTPException) as error:
        _logger.warning("A notice for table %s was not delivered: %s", table_id, error)
        return False
    return True


def _for_discord(name: str) -> str:
    return re.sub(r"([\\*_~`|<>\[\]()#@:-])", r"\\\1", name)


def _for_slack(name: str) -> str:
    return name.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")

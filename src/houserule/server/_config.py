"""What an operator can set."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from urllib.parse import unquote, urlsplit

from houserule.engine import SetupError
from houserule.engine._errors import nearest, shown


@dataclass(frozen=True)
class Limits:
    """docs/operating.md explains each of these."""

    body_bytes: int = 65_536
    record_bytes: int = 1_000_000
    nesting: int = 8
    requests_per_second: int = 500
    tables_at_once: int = 100
    tables_per_hour: int = 600
    sockets: int = 4_096
    messages_per_minute: int = 60
    queue: int = 256
    workers: int = 8
    bot_seconds: int = 20
    bot_megabytes: int = 2_048
    bot_entries: int = 200_000
    rule_seconds: int = 2
    lab_seconds: int = 20
    lab_jobs: int = 3
    request_seconds: int = 20
    idle_seconds: int = 300
    cache_megabytes: int = 64

    @classmethod
    def read(cls, changes: Iterable[str]) -> Limits:
        """The defaults with changes such as `tables-per-hour=50`."""
        known = [each.name.replace("_", "-") for each in fields(cls)]
        values = {}
        for change in changes:
            name, _, value = change.partition("=")
            if name not in known:
                raise SetupError(f"There is no limit {shown(name)}; the nearest is {nearest(name, known)}.")
            if not value.isdecimal() or len(value) > 12 or int(value) == 0:
                raise SetupError(f"The limit {name} takes a whole number from 1 up, not {shown(value)}.")
            values[name.replace("-", "_")] = int(value)
        return cls(**values)


@dataclass(frozen=True)
class RuleSet:
    """A rule set that the operator offers on the new-table page."""

    game: str
    players: int | None
    modules: tuple[str, ...]
    settings: Mapping[str, object]


@dataclass(frozen=True)
class MailServer:
    scheme: str
    host: str
    port: int | None
    user: str
    password: str = field(repr=False)

    @classmethod
    def read(cls, url: str) -> MailServer:
        """The login runs to the last @, so that a password may hold any sign. Only % must be escaped."""
        found = re.fullmatch(r"([\w+]+)://(?:([^:]*)(?::(.*))?@)?([^@]+)", url)
        site = f"{found[1]}://{found[4]}" if found else ""
        if not found or not _is_site(site, ("smtp", "smtp+starttls", "smtps", "smtp+insecure")):
            raise SetupError("The mail server is smtp://HOST:PORT, or smtps:// or smtp+starttls://USER:PASSWORD@HOST.")
        parts = urlsplit(site)
        return cls(parts.scheme, parts.hostname or "", parts.port, unquote(found[2] or ""), unquote(found[3] or ""))


@dataclass(frozen=True, kw_only=True)
class Config:
    database: str
    host: str = "127.0.0.1"
    port: int = 8000
    public_url: str = ""
    proxies: tuple[str, ...] = ()
    password: str = field(default="", repr=False)
    rule_files: tuple[Path, ...] = ()
    bots: tuple[str, ...] = ()
    presets: tuple[RuleSet, ...] = ()
    smtp: str = field(default="", repr=False)
    mail_from: str = ""
    webhook_hosts: tuple[str, ...] = ()
    push_hosts: tuple[str, ...] = ()
    notice_after: float = 60
    limits: Limits = field(default_factory=Limits)

    def __post_init__(self) -> None:
        if self.public_url and not _is_site(self.public_url, ("http", "https")):
            raise SetupError(
                f"The public URL is a scheme and a host, such as https://games.example, not {shown(self.public_url)}."
            )
        if self.smtp:
            MailServer.read(self.smtp)
        if self.smtp and "@" not in self.mail_from:
            raise SetupError("Mail needs a sender: give an address with --mail-from.")


def _is_site(url: str, schemes: tuple[str, ...]) -> bool:
    try:
        parts = urlsplit(url)
        bare = parts.path in ("", "/") and not parts.query and not parts.fragment
        return parts.scheme in schemes and bool(parts.hostname) and parts.port != 0 and bare
    except ValueError:
        return False


def data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("houserule", appauthor=False).resolve()


def default_database() -> str:
    return str(data_folder() / "houserule.db")

"""`houserule serve`."""

import logging
import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import houserule
from houserule import _building
from houserule._installing import how_it_runs
from houserule.cli._options import RuleFiles
from houserule.server._config import Config, Limits, RuleSet, default_database

if TYPE_CHECKING:
    from houserule.server._addresses import Addresses

_FRIENDS, _NOTICES = "Reaching friends", "Turn notices"

Host = Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 opens the server to your network.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes any free one.")]
Db = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="HOUSERULE_DB",
        help="sqlite:///FILE or postgresql://USER@HOST/NAME. By default, a SQLite file in your data folder.",
    ),
]
Presets = Annotated[
    list[Path] | None,
    typer.Option("--rules", metavar="FILE", help="Offer a rule set in TOML on the new-table page. Repeatable."),
]
Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot", metavar="SPEC", help="Offer a bot, such as mine.py:Bot or trained=hard,weights=w.json. Repeatable."
    ),
]
LimitChanges = Annotated[
    list[str] | None,
    typer.Option("--limit", metavar="NAME=N", help="Change a limit, such as tables-per-hour=50. Repeatable."),
]
PublicUrl = Annotated[
    str, typer.Option(metavar="URL", rich_help_panel=_FRIENDS, help="The address behind a tunnel or a TLS proxy.")
]
Proxies = Annotated[
    list[str] | None,
    typer.Option(
        "--proxy", metavar="IP", rich_help_panel=_FRIENDS, help="Trust this proxy's forwarded headers. Repeatable."
    ),
]
Password = Annotated[
    str, typer.Option(envvar="HOUSERULE_PASSWORD", rich_help_panel=_FRIENDS, help="Guards making tables and lab jobs.")
]
Smtp = Annotated[
    str,
    typer.Option(
        metavar="URL",
        envvar="HOUSERULE_SMTP",
        rich_help_panel=_NOTICES,
        help="smtp://HOST:PORT, smtps://USER:PASSWORD@HOST or smtp+starttls://…",
    ),
]
MailFrom = Annotated[str, typer.Option(metavar="ADDRESS", rich_help_panel=_NOTICES, help="The sender of the mails.")]
WebhookHosts = Annotated[
    list[str] | None,
    typer.Option(
        "--webhook-host", metavar="HOST", rich_help_panel=_NOTICES, help="Allow webhooks to this host. Repeatable."
    ),
]
PushHosts = Annotated[
    list[str] | None,
    typer.Option(
        "--push-host", metavar="HOST", rich_help_panel=_NOTICES, help="Allow one more push service. Repeatable."
    ),
]
NoticeAfter = Annotated[
    float,
    typer.Option(
        min=0, max=86400, metavar="SECONDS", rich_help_panel=_NOTICES, help="How long a turn waits before its notice."
    ),
]


def serve(
    host: Host = Config.host,
    port: Port = Config.port,
    db: Db = None,
    browser: Annotated[bool, typer.Option(help="Open the front page in your browser.")] = False,
    rule_files: RuleFiles = None,
    presets: Presets = None,
    bots: Bots = None,
    limits: LimitChanges = None,
    public_url: PublicUrl = "",
    proxies: Proxies = None,
    password: Password = "",
    smtp: Smtp = "",
    mail_from: MailFrom = "",
    webhook_hosts: WebhookHosts = None,
    push_hosts: PushHosts = None,
    notice_after: NoticeAfter = Config.notice_after,
) -> None:
    """Serve tables to play at in the browser."""
    config = Config(
        database=db or default_database(),
        host=host,
        port=port,
        rule_files=tuple(rule_files or ()),
        presets=tuple(RuleSet(**houserule.read_rule_set(path)) for path in presets or ()),
        bots=tuple(bots or ()),
        limits=Limits.read(limits or ()),
        public_url=public_url,
        proxies=tuple(proxies or ()),
        password=password,
        smtp=smtp,
        mail_from=mail_from,
        webhook_hosts=tuple(webhook_hosts or ()),
        push_hosts=tuple(push_hosts or ()),
        notice_after=notice_after,
    )
    start(config, open_in_browser if browser else lambda address: None)


def open_in_browser(address: str) -> None:
    """Not on a Linux without a desktop, where a text browser would take over the terminal."""
    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()  # it may not return until closed


def start(config: Config, then: Callable[[str], object] = lambda address: None) -> None:
    """Serve until interrupted. `then` gets the local address once requests are answered."""
    from houserule.server._run import run

    def ready(addresses: "Addresses", database: str) -> None:
        _greet(addresses, database)
        if _building.start_in_background() == "compiling":
            print("You can play now. The rules are being compiled in the background, which takes some minutes.")
        then(addresses.local)
        sys.stdout.flush()

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("houserule").setLevel(logging.INFO)
    run(config, ready)


def _greet(addresses: "Addresses", database: str) -> None:
    print(f"houserule {houserule.__version__} ({how_it_runs()}) is serving at {addresses.local}")
    print(f"Tables are stored in {database}")
    if addresses.lan or addresses.public:
        import segno

        print(f"Friends can open {addresses.for_friends}")
        segno.make(addresses.for_friends, micro=False).terminal(compact="utf" in sys.stdout.encoding.lower())
    if addresses.others and not addresses.public:
        print(f"If that is a VPN's address, or they cannot reach it, try {' or '.join(addresses.others)}")
    print("Press Ctrl-C to stop.")

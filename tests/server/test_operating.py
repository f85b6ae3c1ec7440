"""Starting the server, and reaching it from elsewhere."""

import os
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import httpx
import pytest
from starlette.datastructures import URL
from typer.testing import CliRunner
from websockets.exceptions import InvalidStatus

from houserule import HouseruleError
from houserule.cli import _serve, app
from houserule.server import _addresses
from houserule.server._config import Config, Limits
from houserule.server._errors import RateError
from houserule.server._rates import Rates, client_of
from tests.server import mocks
from tests.server.harness import PATIENCE, Server, Table, ok, refused


def test_the_greeting_names_the_address_the_engine_and_the_file(server):
    assert f"compiled) is serving at {server.url}" in server.greeting.replace("interpreted", "compiled")
    assert f"stored in {server.db}" in server.greeting


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--port", "{busy}"], "Cannot listen on 127.0.0.1, port"),
        (["--db", "sqlite:///{folder}/text/tables.db"], "Cannot use the database"),
        (["--db", "{folder}/mistyped/tables.db"], "No such file or directory"),
        (["--db", "{folder}/text"], "file is not a database"),
        (["--db", "mysql://somewhere/tables"], "The database is sqlite:///FILE or"),
        (["--rule-file", "{folder}/missing.py"], "missing.py"),
        (["--rules", "{folder}/clash.toml"], "the nearest is grey-wall"),
        (["--limit", "tabels-per-hour=3"], "the nearest is tables-per-hour"),
        (["--limit", "queue=none"], "whole number"),
        (["--public-url", "games.example"], "a scheme and a host"),
        (["--proxy", "*"], "an IP address"),
        (["--smtp", "smtp://127.0.0.1"], "--mail-from"),
    ],
)
def test_a_bad_start_gives_one_clear_message(tmp_path, options, words):
    (tmp_path / "text").write_text("not a database, " * 20)
    (tmp_path / "clash.toml").write_text('game = "azul"\nmodules = ["gray-wall"]')
    with socket.create_server(("127.0.0.1", 0)) as busy:
        given = [option.format(folder=tmp_path, busy=busy.getsockname()[1]) for option in options]
        error = CliRunner().invoke(app, ["serve", "--port", "0", "--db", str(tmp_path / "tables.db"), *given]).exception
    assert isinstance(error, HouseruleError)
    assert words in str(error)
    assert "\n" not in str(error)


def test_the_demo_opens_the_tour_and_stops_quietly(tmp_path):
    script = "import webbrowser, houserule.cli; webbrowser.open = lambda url: print('opened', url, flush=True); houserule.cli.main()"
    command = [sys.executable, "-c", script, "demo", "azul", "--port", "0"]
    home = {
        **os.environ,
        "HOME": str(tmp_path),
        "XDG_DATA_HOME": str(tmp_path / "data"),
        "HOUSERULE_DB": "",
        "BROWSER": "x",
    }
    with subprocess.Popen(command, env=home, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as demo:
        try:
            url = next(line for line in demo.stdout if line.startswith("opened")).split()[1]
            assert url.endswith("/tours/azul")
            assert httpx.get(url, trust_env=False, follow_redirects=True, timeout=PATIENCE).status_code == 200
        finally:
            demo.send_signal(signal.SIGINT)
        assert "Traceback" not in demo.communicate(timeout=PATIENCE)[1]
    assert demo.returncode == 0
    assert list(tmp_path.rglob("houserule/houserule.db"))


def test_on_every_interface_the_links_and_the_qr_code_have_the_lan_address(monkeypatch, capsys):
    monkeypatch.setattr(_addresses, "_lan_host", lambda: "192.0.2.20")
    addresses = _addresses.addresses_of(Config(database="", host="0.0.0.0"), 8000)
    assert addresses.for_links(SimpleNamespace(url=URL("http://localhost:8000/"))) == "http://192.0.2.20:8000"
    assert addresses.for_links(SimpleNamespace(url=URL("http://den.example:8000/"))) == "http://den.example:8000"
    _serve._greet(addresses, "tables.db")
    printed = capsys.readouterr().out
    assert "Friends can open http://192.0.2.20:8000" in printed
    assert printed.count("█") > 100


@pytest.mark.skipif(sys.platform != "linux", reason="the proxy connects from 127.0.0.2")
def test_behind_a_proxy_with_a_password(tmp_path):
    (tmp_path / "ours.toml").write_text('game = "azul"\nmodules = ["grey-wall"]')
    public = "https://games.example"
    options = [
        "--public-url",
        f"{public}/",
        "--proxy",
        "127.0.0.2",
        "--password",
        "sésame",
        "--rules",
        tmp_path / "ours.toml",
    ]
    limits = ["--limit=tables-at-once=2", "--limit=tables-per-hour=1"]
    with Server(tmp_path / "tables.db", *options, *limits) as server, mocks.serving(mocks.Proxy) as proxy:
        proxy.port = server.port

        def make(client, password="sésame", at=f"http://{proxy.address}", route="tables"):
            headers = {"X-Client": client, "X-Forwarded-For": client, "Origin": public}
            return server.http.post(f"{at}/api/{route}", json={"game": "azul", "password": password}, headers=headers)

        refused(make("192.0.2.1", "guess"), 403, "host password")
        refused(make("192.0.2.1", None, route="lab"), 403, "host password")
        refused(make("192.0.2.1", route="lab"), 429)  # not 422, which would tell that the guess was right
        table = Table(server, ok(make("192.0.2.2")))
        assert table.made["seats"][0]["url"].startswith(f"{public}/t/")
        assert [make(f"192.0.2.{number}", at=server.url).status_code for number in (3, 4, 5)] == [200, 200, 429]

        with table.seats[0].socket(origin=public) as watching:
            assert watching.next()["legal"]
        with pytest.raises(InvalidStatus), table.seats[0].socket(origin="http://games.example"):
            pass
        about = ok(server.http.get("/api/server"))
        assert (about["password"], about["url"], about["presets"][0]["modules"]) == (True, public, ["grey-wall"])
        assert "sésame" not in server.log + server.greeting


def test_by_default_a_household_makes_30_tables_at_once_and_300_requests_a_second(monkeypatch):
    rates, now = Rates(Limits()), [0.0]
    monkeypatch.setattr("houserule.server._rates.time", SimpleNamespace(monotonic=lambda: now[0]))
    for _ in range(30):
        rates.tables.spend("home")
    for _ in range(300 * 60):
        now[0] += 1 / 300
        rates.requests.spend("home")
    with pytest.raises(RateError):
        list(map(rates.requests.spend, ["home"] * 1001))
    rates.requests.spend("next door")


def test_an_ipv6_network_is_one_client():
    one, same, other = (client_of({"client": (host, 1)}) for host in ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"))
    assert one == same != other

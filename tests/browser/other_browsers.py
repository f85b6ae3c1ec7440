"""Drives the system's Firefox and WebKit by the W3C's protocols, since Playwright drives only its own builds of them."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.server.harness import PATIENCE, eventually

_PROBE = (Path(__file__).parent / "probe.js").read_text(encoding="utf-8")
# No updates, reports or look-ups: the test's server is all that it talks to.
_FIREFOX_OFFLINE = 'user_pref("network.proxy.type", 0); user_pref("network.dns.disabled", true);'
# These browsers cannot be asked for reduced motion, and a click at a gliding piece would hit its neighbour.
_PIECES_AT_REST = "document.getAnimations().filter((each) => each.effect.getComputedTiming().endTime < Infinity).forEach((each) => each.finish())"


class Browser:
    """What a person does, on a driver's `goto`, `_evaluate` and `_perform`."""

    def value(self, expression):
        return json.loads(self._evaluate(f"(async () => JSON.stringify((await ({expression})) ?? null))()"))

    def until(self, selector):
        """Wait for an element, on this page or the next."""

        def there():
            with suppress(AssertionError):  # a page that is being left answers with an error
                return self.value(f"Boolean(document.querySelector({json.dumps(selector)}))")

        eventually(there)
        self.value(f"window.probe ? 0 : (() => {{ {_PROBE} }})()")

    def click(self, selector):
        self.until(selector)
        self._click(eventually(lambda: self.value(f"probe.piece({json.dumps(selector)})")))

    def play(self, move):
        while True:
            self.value(_PIECES_AT_REST)
            target = self.value(f"probe.next({json.dumps(move)}, 15000)")
            assert "x" in target, target
            self._click(target)
            if target["sends"]:
                return

    def _click(self, point):
        self.value(f"probe.press({json.dumps(point)})")
        move = {"type": "pointerMove", "x": round(point["x"]), "y": round(point["y"])}
        steps = [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self._perform([{"type": "pointer", "id": "mouse", "actions": steps}])


class _Firefox(Browser):
    def __init__(self, link):
        self._link = link
        self._send("session.new", capabilities={})
        self._context = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        self._link.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._link.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]

    def goto(self, url):
        self._send("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def _evaluate(self, script):
        done = self._send("script.evaluate", expression=script, target={"context": self._context}, awaitPromise=True)
        assert done["type"] == "success", done
        return done["result"]["value"]

    def _perform(self, actions):
        self._send("input.performActions", context=self._context, actions=actions)


class _WebKit(Browser):
    def __init__(self, http):
        self._http, self._session = http, "/session"
        self._session += "/" + self._send("", capabilities={})["sessionId"]
        self._send("/window/rect", width=1280, height=900)

    def _send(self, route, **body):
        reply = self._http.post(self._session + route, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def goto(self, url):
        self._send("/url", url=url)

    def _evaluate(self, script):
        return self._send("/execute/sync", script=f"return {script}", args=[])

    def _perform(self, actions):
        self._send("/actions", actions=actions)


@contextmanager
def _running(command, folder):
    environment = os.environ | {"HOME": str(folder)}
    output = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, start_new_session=True, **output) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox") or pytest.skip("needs Firefox on the PATH")
    (folder / "user.js").write_text(_FIREFOX_OFFLINE)
    with _running([program, "--headless", "--profile", folder, "--remote-debugging-port=0"], folder) as process:
        address = next(found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line)))
        with connect(f"{address}/session", proxy=None, open_timeout=PATIENCE) as link:
            yield _Firefox(link)


@contextmanager
def webkit(folder):
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.skip("needs WebKitWebDriver and xvfb-run on the PATH")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)

    def listens():
        with suppress(httpx.ConnectError):
            return http.get("/status").is_success

    with _running(command, folder), http:
        eventually(listens)
        yield _WebKit(http)

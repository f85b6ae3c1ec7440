"""Drives the pages as a person does, by real clicks.

def test_a_move(site):
    table = site.table("azul", seats=["human", "greedy"])   # or site.table(record=TEXT, upto=12)
    me = table.open(0)                                      # phone=True, dark=True, lang="de"
    me.play(me.state()["legal"][0])
    me.screenshot(tmp_path / "table.png")
"""

import json
import time
from pathlib import Path

import httpx
import pytest

import houserule

TIMEOUT = 60_000
_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_PROBE = (Path(__file__).parent / "probe.js").read_text(encoding="utf-8")
_MEASURE = (Path(__file__).parent / "measure.js").read_text(encoding="utf-8")


class Site:
    """A server's address and a browser. Each `window` is a device of its own."""

    def __init__(self, browser, url):
        self.url = url
        self.http = httpx.Client(base_url=url, timeout=TIMEOUT / 1000, trust_env=False)
        self.errors = []
        self._browser = browser
        self._contexts = []

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        for context in self._contexts:
            context.close()
        self.http.close()
        assert failure or not self.errors, f"the pages reported errors: {self.errors}"

    def api(self, path, token=None, **request):
        """A GET, or with `json=` or `content=` a POST, which must succeed."""
        method = "POST" if request.keys() & {"json", "content"} else "GET"
        reply = self.http.request(
            method, path, headers={"Authorization": f"Bearer {token}"} if token else {}, **request
        )
        assert reply.is_success, f"{path}: {reply.status_code} {reply.text}"
        return reply.json()

    def table(self, game=None, *, record=None, **fields):
        """A new table, by the fields of `POST /api/tables`. Seats are human unless `seats` says otherwise."""
        if record is None:
            fields["game"] = game
        else:
            fields["replay"] = self.api("/api/replays", content=record.encode())["id"]
            fields.setdefault("seats", ["human"] * houserule.load(record, upto=0).players)
        return Table(self, self.api("/api/tables", json=fields))

    def window(self, path="/", *, phone=False, dark=False, lang="en", pace="instant", size=None):
        """A page on a fresh device. With a `pace` such as "normal", pauses and animations play."""
        width, height = size or ((390, 844) if phone else (1440, 900))
        context = self._browser.new_context(
            base_url=self.url,
            viewport={"width": width, "height": height},
            is_mobile=phone,
            has_touch=phone,
            locale=lang,
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce" if pace == "instant" else "no-preference",
        )
        self._contexts.append(context)
        context.set_default_timeout(TIMEOUT)
        context.add_init_script(
            f"try {{ localStorage['houserule.pace'] ??= {json.dumps(json.dumps(pace))} }} catch {{}}"
        )
        context.add_init_script(_PROBE)
        context.on("weberror", lambda event: self.errors.append(str(event.error)))
        context.on("console", self._note)
        page = context.new_page()
        page.goto(path)
        return Window(page, phone)

    def _note(self, message):
        # The browser logs every refusal of the API, which the page then shows.
        refusal = "status of 4" in message.text and "/static/" not in message.location["url"]
        if message.type == "error" and not refusal:
            self.errors.append(f"{message.text} ({message.location['url']})")


class Table:
    def __init__(self, site, made):
        self.site = site
        self.made = made
        self.id = made["id"]

    def token(self, who):
        """Of a seat's number, "host" or "referee". None is a spectator."""
        if who is None:
            return None
        return (self.made["seats"][who] if isinstance(who, int) else self.made[who])["token"]

    def state(self, who=None):
        return self.site.api(f"/api/tables/{self.id}?page=1", self.token(who))

    def move(self, seat, move):
        """Play through the API, for moves that need no clicking."""
        body = {"move": move, "prompt": self.state(seat)["prompt"]}
        return self.site.api(f"/api/tables/{self.id}/moves", self.token(seat), json=body)

    def show_in(self, window, who=None):
        """The table in a window that is open already, which is quicker than a new device."""
        window.page.goto(f"/t/{self.id}#{self.token(who) or ''}")
        window.state = lambda: self.state(who)
        return window.idle()

    def open(self, who=None, **device):
        """The table on a device of its own; see `Site.window`."""
        return self.show_in(self.site.window("about:blank", **device), who)


class Window:
    """A Playwright `page`, and what people do on it."""

    def __init__(self, page, touch=False):
        self.page = page
        self._touch = touch

    def idle(self):
        """Wait until the table or replay has shown all that it has been sent."""
        self.page.wait_for_selector("#table[aria-busy=false]", state="attached")
        return self

    def my_turn(self):
        """Wait until this window is asked, and say False if the game ends instead."""
        found = self.page.wait_for_selector("#table[aria-busy=false]:is([data-turn=mine], [data-turn=over])")
        return found.get_attribute("data-turn") == "mine"

    def play(self, move):
        """Play a move by clicking its pieces and buttons, and wait for the result."""
        while not self.step_towards(move):
            pass
        self.idle()
        assert not self.page.evaluate("probe.refusal()"), f"{move!r} was refused: {self.page.inner_text('#toast')}"

    def step_towards(self, move):
        """One click on the way to a move. Says whether that sent it."""
        target = self.page.evaluate("([move, timeout]) => probe.next(move, timeout)", [move, TIMEOUT // 4])
        assert "x" in target, f"nothing to click for {move!r}: {target['problem']}"
        self._click(target)
        return target["sends"]

    def click_piece(self, selector):
        """Click a piece where it is uncovered, lit or not."""
        target = self.page.evaluate("(selector) => probe.piece(selector)", selector)
        assert target, f"{selector} is missing or covered"
        self._click(target)

    def _click(self, point):
        self.page.evaluate("(point) => probe.press(point)", point)
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(point["x"], point["y"])

    def double_tap(self, point):
        """Two taps or clicks a tenth of a second apart, by the events' own clock, however busy the machine is."""
        device, start = self.page.context.new_cdp_session(self.page), time.time()
        for delay, down in ((0, True), (0.03, False), (0.1, True), (0.13, False)):
            if self._touch:
                event = {"type": "touchStart" if down else "touchEnd", "touchPoints": [point] if down else []}
            else:
                event = {
                    "type": "mousePressed" if down else "mouseReleased",
                    "button": "left",
                    "clickCount": 1,
                    **point,
                }
            device.send(
                f"Input.dispatch{'Touch' if self._touch else 'Mouse'}Event", event | {"timestamp": start + delay}
            )

    def touch(self, *moments):
        """Put fingers down at the first moment's points, move them through the others, and lift them."""
        device = self.page.context.new_cdp_session(self.page)
        kinds = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
        for kind, fingers in zip(kinds, [*moments, []], strict=True):
            device.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in fingers]}
            )

    def screenshot(self, path, full_page=False):
        self.page.screenshot(path=path, full_page=full_page)

    def measure(self):
        """Text that is `small` or `overlapping`, what a decision needs and is `hidden`, and how the board is `filled`."""
        self.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
        return self.page.evaluate(_MEASURE)

    def violations(self):
        """What axe-core finds against WCAG 2.2 AA on the page as it stands."""
        if not _AXE.exists():
            pytest.skip("needs axe-core: run `npm install`")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("(tags) => axe.run({runOnly: tags, resultTypes: ['violations']})", _WCAG)
        return [f"{each['id']}: {node['html'][:160]}" for each in found["violations"] for node in each["nodes"]]

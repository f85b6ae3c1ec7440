"""The lab and the review on a server, and their pages."""

import base64
import html
import re

import pytest

import houserule as hr
from tests.browser.site import Site
from tests.lab.test_truths import PIG
from tests.server.harness import NO_RATE_LIMITS, Server, eventually, ok, refused

RULE = """
game = "azul"
title = "A <gift>"
[[clause]]
when = "placement-points"
then = [{ do = "add", amount = 3 }]
"""
# With the goal in its pot, the first seat rolls on.
BLUNDER = "houserule 1\ngame: pig\nplayers: 2\nsettings: goal=10\n\n" + "\n".join(
    [*["p1 roll", "chance die 6"] * 2, "p1 roll", "chance die 1", *["p2 roll", "chance die 5"] * 2, "p2 hold", ""]
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    options = [*NO_RATE_LIMITS, f"--rule-file={PIG}", "--limit=lab-seconds=2"]
    with Server(tmp_path_factory.mktemp("lab") / "tables.db", *options) as running:
        yield running
        assert "Traceback" not in running.log


def finished(server, path):
    job = eventually(lambda: (seen := ok(server.http.get(path)))["status"] != "running" and seen, patience=270)
    assert job["status"] == "done", job
    return job


def test_a_house_rule_reaches_the_worker_and_comes_back_with_the_command(server):
    match, bot = hr.new("azul", seed=1), hr.bot("random", 1)
    while match.length < 40:
        match.play(match.to_act[0], bot.choose(match, match.to_act[0]))
    question = {"replay": server.upload(match.record().encode()), "house_rules": [RULE]}
    job = ok(server.http.post("/api/lab", json=question))
    page = server.http.get(finished(server, f"/api/lab/{job['id']}")["report_url"]).text
    assert job["title"] == "What does “A <gift>” do to Azul?"
    assert "A &lt;gift&gt;" in page
    command = html.unescape(re.sub("<.*?>", "", re.search("<pre>(.*)</pre>", page)[1]))
    files = {
        name: base64.b64decode(code).decode() for code, name in re.findall(r'base64,([^"]+)" download="(.*?)"', page)
    }
    assert "--rule-file a-gift.toml --from start.txt" in command
    assert files["start.txt"] == match.record()
    assert "placement-points" in files["a-gift.toml"]


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ({"game": "azul", "house_rules": ["game = 1"]}, ""),
        ({"game": "azul", "sweep": "row-bonus=0..999999"}, "from 2 to 25"),
        ({"game": "azul", "tune": ["row-bonus"]}, "needs both"),
        ({"game": "azul", "tune": ["row-bonus"], "target": "turns=1e400"}, "A target is"),
    ],
)
def test_a_bad_question_is_refused(server, question, words):
    refused(server.http.post("/api/lab", json=question), 422, words)


def test_an_unknown_report_is_a_page(server):
    reply = server.http.get("/api/lab/0123456789abcdef/report")
    assert (reply.status_code, reply.headers["Content-Type"].split(";")[0]) == (404, "text/html")


def test_a_game_is_reviewed_once_and_only_when_it_is_over(server):
    refused(server.http.post("/api/reviews", json={"replay": server.table().id}), 409, "once it is over")
    asked = {"replay": server.upload(BLUNDER.encode())}
    (job,) = {ok(server.http.post("/api/reviews", json=asked))["id"] for _ in range(2)}
    worst = finished(server, f"/api/reviews/{job}")["review"]["mistakes"][0]
    assert (worst["seat"], worst["at"], worst["move"], worst["better"]) == (0, 4, "roll", "hold")
    refused(server.http.get(f"/api/lab/{job}/report"), 404)


def test_the_review_shows_the_better_move_and_lets_one_try_again(server, chromium):
    from playwright.sync_api import expect

    with Site(chromium, server.url) as site:
        visitor = site.window(f"/review/pig/{server.upload(BLUNDER.encode())}", phone=True)
        page = visitor.page
        expect(page.get_by_role("button", name="Better Hold")).to_have_attribute("aria-pressed", "true")
        expect(page.locator("#board .chosen")).to_have_attribute("data-pick", re.compile("hold"))
        assert not visitor.violations()
        page.get_by_role("link", name="Try again from here").click()
        page.get_by_role("button", name="Start the game").click()
        expect(page.locator("#dock")).to_contain_text("hold and bank 12")


def test_a_job_from_the_form_survives_a_reload_and_a_lost_connection(server, chromium):
    from playwright.sync_api import expect

    with Site(chromium, server.url) as site:
        visitor = site.window("/lab/pig?players=2&set.goal=10")
        page = visitor.page
        page.get_by_label("Which value makes it fair?").check()
        page.locator("#tuned-high").fill("20")
        page.get_by_label("Target").select_option("turns")
        page.locator("#target-value").fill("3")
        with page.expect_request("**/api/lab?*") as asked:
            page.get_by_role("button", name="Ask the lab").click()
        assert (asked.value.post_data_json["tune"], asked.value.post_data_json["target"]) == (
            ["goal=10..20"],
            "turns=3",
        )
        expect(page.locator("[data-report]")).to_contain_text("meets the target in Pig")
        page.route("**/api/lab/*", lambda route: route.fulfill(status=429, json={}))
        page.reload()
        expect(page.locator("#tuned-high")).to_have_value("20")
        expect(page.locator("[data-report]")).to_contain_text("The connection is lost")
        assert not visitor.violations()
        page.unroute("**/api/lab/*")
        page.get_by_role("link", name="Read the report").click(timeout=270_000)
        expect(page.locator("pre")).to_contain_text("--rule-file pig.py")


def test_try_this_rule_shows_only_the_report_of_the_rules_that_are_chosen(server, chromium):
    from playwright.sync_api import expect

    with Site(chromium, server.url) as site:
        page = site.window("/new/azul?set.row-bonus=12").page
        page.route("**/api/lab?*", lambda route: route.fulfill(json={"id": "7"}))
        page.route("**/api/lab/7?*", lambda route: route.fulfill(json={"status": "done", "report_url": "/7"}))
        link = page.get_by_role("link", name="Read the report")
        page.get_by_role("button", name="Try this rule").click()
        expect(link).to_be_visible()
        page.reload()
        expect(link).to_be_visible()
        page.locator("#setting-row-bonus").fill("11")
        expect(link).to_be_hidden()

"""Takes the README's pictures by going round the loop on a phone: python -m tests.browser.pictures"""

from pathlib import Path
from tempfile import TemporaryDirectory

import houserule
from houserule import workshop
from tests.browser.fixtures import launched
from tests.browser.look import PHONE
from tests.browser.site import Site
from tests.browser.workshop import Bench
from tests.server.harness import NO_RATE_LIMITS, Server

IMAGES = Path(__file__).parents[2] / "docs" / "images"


def go_round(site):
    window = site.window("/workshop/azul", **PHONE)
    page = window.page
    page.get_by_text("One clean floor").first.wait_for()
    window.screenshot(IMAGES / "loop-idea.png")
    page.goto("/workshop/azul#example=one-clean-floor")
    Bench(page).settle()
    window.screenshot(IMAGES / "loop-rule.png")
    page.get_by_role("button", name="Try this rule").click()
    report = page.get_by_role("link", name="Read the report").get_attribute("href", timeout=600_000)
    site.window(report, **PHONE).screenshot(IMAGES / "loop-report.png")
    rule = workshop.examples("azul")["one-clean-floor"]
    match, bot = houserule.new("azul", 2, ["special-factories"], seed=3, house_rules=[rule]), houserule.bot("greedy", 1)
    while match.view()["round"] < 4 or match.to_act != (0,):
        match.play(match.to_act[0], bot.choose(match, match.to_act[0]))
    table = site.table(record=match.record(), names=["Ann", "Ben"])
    table.open(0, **PHONE).screenshot(IMAGES / "loop-table.png")
    table.open(0, size=(1280, 800)).screenshot(IMAGES / "azul.png")


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        launched() as browser,
        Server(Path(folder, "tables.db"), *NO_RATE_LIMITS) as server,
        Site(browser, server.url) as site,
    ):
        go_round(site)

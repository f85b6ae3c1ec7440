"""A game with no drawing code is played by clicking its cards, dice and names."""

from pathlib import Path

import pytest

from tests.browser.site import Site
from tests.server.harness import NO_RATE_LIMITS, Server

GAMES = Path(__file__).parents[2] / "examples" / "games"


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    files = [word for name in ("pig.py", "masquerade.py") for word in ("--rule-file", str(GAMES / name))]
    with (
        Server(tmp_path_factory.mktemp("site") / "tables.db", *NO_RATE_LIMITS, *files) as server,
        Site(chromium, server.url) as site,
    ):
        yield site


def test_a_card_is_played_by_a_tap_on_it(site):
    table = site.table("masquerade", seats=["human"] * 4)
    me = table.open(0, phone=True, size=(390, 720))
    move = table.state(0)["legal"][0]
    assert me.my_turn()
    assert me.violations() == []
    me.click_piece(f'[data-pick="{move}"]')
    me.page.get_by_text(f"plays the {move.split()[1].capitalize()}").first.wait_for(state="attached")


def test_a_die_is_rolled_by_a_click_on_it(site):
    me = site.table("pig", seats=["human", "human"]).open(0)
    assert me.my_turn()
    me.click_piece('[data-pick="roll"]')
    me.page.get_by_text("rolls a").first.wait_for(state="attached")

"""The King's Will in the browser, by real clicks."""

from pathlib import Path

import pytest

import houserule as hr
from tests.games.kings_will.positions import table

TOUR = hr.games()["kings-will"].game.folder / "tours" / "magyars-unshielded.txt"
GOLDEN = Path(__file__).parent / "golden" / "magyars-4-players.txt"


def test_a_game_with_a_raid_and_liudolf_changing_hands(site):
    record = table(modules=["magyars"], settings={"turn-limit": 2}).record()
    game = site.table(record=record, seats=["human", "human"])
    windows = [game.open(0), game.open(1, phone=True)]

    for seat, moves in ((0, ["pick extraction", "liudolf pay", "gather wood", "pass"]), (1, ["gather wood"])):
        for move in moves:
            windows[seat].my_turn()
            windows[seat].play(move)
    windows[1].my_turn()
    assert windows[1].page.locator('[data-panel="duchy-0"] [data-id="liudolf"]').count() == 1
    assert "will strike every meadow" in windows[0].page.content()
    assert "will strike every" not in windows[1].page.content()
    for move in ("pick enrichment", "liudolf pay", "pass"):
        windows[1].my_turn()
        windows[1].play(move)
    windows[0].my_turn()
    windows[0].play("scout 4")

    for window in windows:
        window.page.locator("[data-raid]").wait_for()
        assert window.page.locator('[data-panel="duchy-1"] [data-id="liudolf"]').count() == 1
    while not (state := game.state(0))["over"]:
        seat = state["to_act"][0]
        game.move(seat, game.state(seat)["legal"][-1])
    for window in windows:
        window.page.get_by_text("The final tally").first.wait_for(state="attached")
    assert sum("The Magyars fall on" in line for line in game.state(0)["log"]) == 4


@pytest.mark.parametrize(
    "verb",
    ["keep", "build", "trade", "move", "pledge", "lose"],
)
def test_a_move_is_made_on_the_pieces(site, verb):
    path = TOUR if verb == "lose" else GOLDEN
    match = hr.load(path)
    upto, (seat, move) = next(entry for entry in enumerate(match.history()) if entry[1][1].startswith(f"{verb} "))
    game = site.table(record=path.read_text(encoding="utf-8"), upto=upto, seats=["human"] * match.players)
    window = game.open(seat, phone=verb in ("build", "trade", "lose"))
    window.my_turn()
    before = len(game.state(seat)["log"])
    assert window.page.locator(f'.lit[data-next*="{verb}"]').count() > 0
    window.play(move)
    window.idle()
    assert len(game.state(seat)["log"]) > before

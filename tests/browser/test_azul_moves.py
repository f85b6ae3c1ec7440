"""The moves that Azul's modules add, made on the picture."""

import houserule as hr


def test_jokers_neighbours_and_columns_by_tapping(site):
    match = hr.new("azul", 2, ["joker-tiles", "master-chocolatier", "grey-wall"], chance="manual")
    tiles = "blue blue joker red  joker yellow yellow yellow  " + "white " * 4 + "red " * 4 + "black " * 4
    for outcome in ["special f1 splitting", "special f3 rescue", *(f"draw {tile}" for tile in tiles.split())]:
        match.play(hr.CHANCE, outcome)
    table = site.table(record=match.record())
    me = table.open(0, phone=True)
    for pick in ("take f1 blue", "take * * 3", "take f1 joker|take f1 * * joker"):
        me.click_piece(f'[data-pick="{pick}"]')
    me.page.wait_for_selector('.lit[data-pick="send red f5"]')
    me.click_piece('[data-pick="send red f5"]')
    me.page.wait_for_selector('[data-id="f5-red"]')
    rest = ["f2 yellow 3 joker", "f3 white 4", "f4 red 5", "f5 black 5", "centre red floor"]
    for number, move in enumerate(rest, 1):
        table.move(number % 2, f"take {move}")
    table.move(1, "column 1")
    me.page.wait_for_selector('.lit[data-pick="column 2"]')
    assert me.page.locator('.lit[data-pick^="take"]').count() == 0
    me.play("column 2")
    assert table.state(0)["view"]["boards"][0]["wall"][2][1] == "joker"

"""Goths in real browsers, one for each seat."""

import json
import zlib

import houserule as hr
from tests.games.goths.table import Table


def listen(window):
    """Reload the page, and gather every state that the server sends it from then on."""
    states = []

    def hear(frame):
        frame = zlib.decompress(frame).decode() if isinstance(frame, bytes) else frame
        message = json.loads(frame)
        if message["type"] == "state":
            states.append(frame)

    window.page.on("websocket", lambda socket: socket.on("framereceived", hear))
    window.page.reload()
    window.idle()
    return states


def test_four_phones_play_a_game_and_none_is_sent_anothers_secret(site):
    start = Table("oh-my-goth", tokens=["lunch", "shield"]).turn("advance", "advance")
    table = site.table(record=start.match.record())
    windows = [table.open(seat, phone=True) for seat in range(4)]
    traffic = [listen(window) for window in windows]
    referee = start.match

    def play(*moves):
        for seat, move in moves:
            assert windows[seat].my_turn()
            windows[seat].play(move)
            referee.play(seat, move)

    def sent_since(marks):
        for window in windows:
            window.idle()
        return ["".join(states[mark:]) for states, mark in zip(traffic, marks, strict=True)]

    def who_was_sent(text):
        return [seat for seat, sent in enumerate(sent_since([0] * 4)) if text.lower() in sent.lower()]

    play((0, "play barbarian vulture"), (2, "play barbarian catapult"))
    assert windows[1].my_turn()
    assert windows[1].violations() == []
    play((1, "play advance"), (3, "play advance"))
    play(
        (1, "pass"), (3, "pass"), (0, "play vulture barbarian"), (2, "play catapult vulture"), (1, "pass"), (3, "pass")
    )
    play((1, "play scout"), (3, "play load"), (1, "pass"), (3, "pass"), (1, "scout obj2"), (1, "pass"), (3, "pass"))
    play((0, "play barbarian catapult"), (2, "play recruiter vulture"), (1, "pass"), (3, "pass"))
    play((1, "play advance"), (3, "play fire"))
    assert windows[3].my_turn()

    assert who_was_sent("Out to Lunch") == who_was_sent('"lunch"') == [1]
    assert who_was_sent("shield") == [3]
    assert who_was_sent("#goths-queen") == who_was_sent("the queen.") == [0, 1]
    assert who_was_sent("#goths-trap") == who_was_sent('"trap"') == []
    for seat, states in enumerate(traffic):
        view = json.loads(states[-1])["view"]
        assert view == json.loads(json.dumps(referee.resample(seat, seed=1).view(seat)))
        assert [len(king["faces"]) for king in view["kings"]] == [1 + (seat != 0), 1 + (seat != 2)]
        assert [clan["laid"] for clan in view["clans"]] == [
            "advance" if seat == 1 else None,
            "fire" if seat == 3 else None,
        ]

    play((1, "token lunch army2"), (3, "pass"), (1, "move obj2"))
    assert [window.my_turn() for window in windows] == [False] * 4
    assert table.state()["winners"] == [0, 1]


def test_the_pigeon_opens_a_chat_for_the_two_warchiefs_and_closes_it(site):
    start = Table("carrier-pigeon", players=6).turn("pigeon", "load", "recruit", "load")
    table = site.table(record=start.match.record())
    writer, reader = table.open(1), table.open(2)
    writer.page.fill("#chat-text", "you scout, I march")
    writer.page.press("#chat-text", "Enter")
    reader.page.get_by_text("you scout, I march").first.wait_for()
    assert [seat for seat in range(6) if "you scout" in json.dumps(table.state(seat)["chat"])] == [1, 2]

    writer.play("pigeon share advance")
    reader.play("pigeon silent")
    assert [channel["open"] for channel in table.state(2)["talk"]["channels"]] == [False]
    reader.page.click("#chat-tab")
    assert reader.page.get_by_text("you scout, I march").first.is_visible()


def test_a_person_finishes_a_game_with_bots(site):
    table = site.table("goths", players=4, modules=["oh-my-goth"], seats=["greedy", "human", "random", "random"])
    me = table.open(1, phone=True)
    while me.my_turn():
        me.play(site.api(f"/api/tables/{table.id}/hint", table.token(1), json={})["move"])
    assert hr.load(site.http.get(f"/api/tables/{table.id}/record").text).over

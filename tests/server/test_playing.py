"""The routes that programs are written against."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

import houserule as hr
from tests.server.harness import eventually, ok, refused


def test_a_game_against_a_bot_ends_as_its_record_does(server):
    table = server.table(seats=["human", "greedy"], modules=["special-factories"], settings={"row-bonus": 3})
    assert table.made["seats"][1] == {"token": None, "url": None}
    table.play()
    state, match = table.seats[0].state(), hr.load(ok(table.spectator.get("record")))
    assert match.over
    assert match.setup.number("row-bonus") == 3
    assert (state["scores"], state["winners"]) == (list(match.scores), list(match.winners))
    assert (state["view"], state["log"]) == (match.view(0), match.log(0))
    assert (state["to_act"], state["legal"], state["prompt"]) == ([], [], None)
    breakdown = table.seats[0].page()["result"]["breakdown"]
    assert [sum(points for _, points in rows) for rows in breakdown] == state["scores"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_each_level_of_bot_moves(server, level):
    table = server.table(seats=[level, "human"])
    eventually(lambda: table.seats[1].state()["legal"])


def test_since_skips_log_lines(server):
    table = server.table()
    table.play(3)
    whole = table.spectator.state()["log"]
    assert table.spectator.state(since=2)["log"] == whole[2:]
    beyond = table.spectator.state(since=10**30)
    assert (beyond["log"], beyond["log_start"]) == ([], len(whole))
    refused(table.spectator.get(since=-1), 422, "since")


def test_refused_moves_change_nothing(server):
    table = server.table()
    first, second = table.seats
    before = first.state()
    move, prompt = before["legal"][0], before["prompt"]
    refused(table.spectator.post("moves", move=move, prompt=prompt), 401)
    refused(table.holder("wrong").post("moves", move=move, prompt=prompt), 401)
    refused(table.holder(server.table().seats[0].token).get(), 401)
    refused(table.host.post("moves", move=move, prompt=prompt, seat=0), 403)
    refused(second.post("moves", move=move, prompt=prompt, seat=0), 403)
    refused(second.post("moves", move=move, prompt=prompt), 409)
    refused(first.post("moves", move=move, prompt="stale\0"), 409)
    refused(first.post("moves", move="take the biscuit", prompt=prompt), 422, "is not a move")
    refused(first.post("moves", move=None, prompt=prompt), 422)
    refused(first.post("moves", move=7, prompt=prompt), 422, "'move'")
    assert first.state() == before


def test_a_move_that_wants_no_reply_is_stored_and_pushed_or_refused_in_the_seats_language(server):
    seat = server.table().seats[0]
    state = ok(seat.post("me", lang="de"))
    with seat.socket(since=len(state["log"])) as socket:
        socket.next()
        refused(seat.post("moves?reply=0", move=None, prompt="stale"), 409, "Entscheidung")
        answer = seat.post("moves?reply=0", move=state["legal"][0], prompt=state["prompt"])
        assert (answer.status_code, answer.content, answer.headers["cache-control"]) == (204, b"", "no-store")
        assert socket.next()["log"] == seat.state(since=len(state["log"]))["log"] != []


def test_a_long_answer_to_a_move_is_compressed(server):
    seat = server.table().seats[0]
    state = seat.state()
    answer = seat.post("moves?page=1", move=state["legal"][0], prompt=state["prompt"])
    assert answer.headers["content-encoding"] == "gzip"
    assert ok(answer) == seat.page()


def test_what_is_remembered_of_one_tables_options_names_nobody_at_another():
    match = hr.new("kingmaker", 2, seed=1)
    while not any(move.startswith("offer ") for move in match.legal(match.to_act[0])):
        match.play(match.to_act[0], match.legal(match.to_act[0])[-1])
    for name in ("Ann", "Bo"):
        options = match.options(match.to_act[0], names=[name, name])
        assert {option.labels[1] for option in options if option.words[0] == "offer"} == {name}


def test_a_move_sent_many_times_is_played_once(server):
    table = server.table()
    state = table.seats[0].state()
    body = {"move": state["legal"][0], "prompt": state["prompt"]}
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: table.seats[0].post("moves", **body), range(4)))
    assert [reply.status_code for reply in replies] == [200] * 4
    table.seats[1].move()
    ok(table.seats[0].post("moves", **body))
    refused(table.seats[0].post("moves", **{**body, "move": state["legal"][1]}), 409)
    refused(table.seats[1].post("moves", **body), 409)
    assert ok(table.spectator.get("record")).count("\np1 ") == 1


def test_simultaneous_moves_all_count(server):
    table = server.table(seats=["human"] * 4, modules=["parlour"])
    prompts = [seat.state()["prompt"] for seat in table.seats]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda seat, prompt: ok(seat.post("moves", move="raise", prompt=prompt)), table.seats, prompts))
    assert table.spectator.state()["view"]["step"] == "turn"


def test_undo_takes_back_only_ones_own_last_move_and_never_reuses_a_prompt(server):
    table = server.table()
    first, second = table.seats
    before = first.state()
    refused(first.post("undo"), 422, "no move to take back")
    first.move()
    theirs = second.state()
    assert first.page()["can_undo"]
    after = ok(first.post("undo"))
    assert {**after, "prompt": None} == {**before, "prompt": None}
    refused(first.post("moves", move=before["legal"][0], prompt=before["prompt"]), 409)
    first.move()
    refused(second.post("moves", move=theirs["legal"][0], prompt=theirs["prompt"]), 409)
    second.move()
    refused(first.post("undo"), 422, "another player has moved")


def test_an_interjection_voids_nobodys_prompt(server):
    table = server.table(modules=["parlour"])
    table.play(2)
    asked, aside = table.seats[0].state(), table.seats[1].page()
    assert (aside["legal"], aside["interjections"], aside["asides"][0]["labels"]) == ([], ["wink"], ["Wink"])
    for _ in range(2):
        state = ok(table.seats[1].post("moves", move="wink", prompt=aside["prompt"]))
    assert (state["log"].count("You wink."), state["prompt"]) == (1, None)
    ok(table.seats[0].post("moves", move=asked["legal"][0], prompt=asked["prompt"]))


def test_a_standing_order_declines_at_once_and_stands(server):
    table = server.table(modules=["parlour"])
    assert table.seats[1].page()["you"]["windows"] == [{"id": "Wager", "title": "Wager"}]
    refused(table.seats[1].post("me", standing=["Nap"]), 422, "Nap")
    state = ok(table.seats[1].post("me", standing=["Wager"]))
    assert (state["to_act"], state["view"]["sealed"]["mine"]) == ([0], "fold")
    refused(table.seats[1].post("undo"), 422, "the table played it for you")


def test_why_not_and_the_hint_play_nothing(server):
    player = server.table().seats[0]
    before = player.state()
    verdict = ok(player.post("check", move="take centre blue 1"))
    assert (verdict["legal"], verdict["specific"]) == (False, True)
    assert ok(player.post("check", move=before["legal"][0]))["legal"]
    assert ok(player.post("hint"))["move"] in before["legal"]
    assert player.state() == before


def test_a_socket_gets_each_change_with_only_the_new_lines(server):
    table = server.table()
    with table.seats[1].socket() as socket:
        log = socket.next()["log"]
        for change in (table.seats[0].move, lambda: table.seats[0].post("undo"), table.seats[0].move):
            change()
            state = socket.next()
            log[state["log_start"] :] = state["log"]
            assert {**state, "log": log, "log_start": 0} == {"type": "state", **table.seats[1].state()}
        assert len(state["log"]) < len(log)
        socket.link.send('{"type": "ping"}')
        assert socket.next() == {"type": "pong"}


def test_a_page_gets_the_pauses_of_a_move_and_no_panel_twice(server):
    table = server.table(modules=["parlour"])
    bodies = {}
    with table.seats[0].socket(page=True) as socket:
        table.play(2)
        states = socket.until(lambda state: state["view"]["step"] == "turn")
    assert [frame["log_length"] - states[-1]["log_start"] for frame in states[-1]["frames"][:2]] == [2, 3]
    for panel in (panel for state in states for picture in (*state["frames"], state) for panel in picture["panels"]):
        assert panel["body"] != bodies.get(panel["id"])
        bodies[panel["id"]] = panel["body"] or bodies[panel["id"]]
    assert bodies == {panel["id"]: panel["body"] for panel in table.seats[0].page()["panels"]}


def test_a_socket_with_a_bad_token_is_told_why_and_closed(server):
    with server.table().holder("wrong").socket() as socket:
        assert socket.next()["error"] == "token"
        with pytest.raises(ConnectionClosed) as closed:
            socket.next()
    assert closed.value.rcvd.code == 4401


def test_each_seat_has_its_own_language(server):
    table = server.table()
    ok(table.seats[0].post("me", lang="de"))
    assert [seat.page()["seats"][0]["name"] for seat in table.seats] == ["Spieler 1", "Player 1"]
    assert table.seats[0].page(lang="fr")["seats"][0]["name"] == "Joueur 1"
    assert table.seats[0].state()["legal"] == table.seats[0].state(lang="en")["legal"]
    refused(table.seats[0].post("me", lang="tlh"), 422, "Sprachen")
    refused(server.http.get("/api/tables/nothing", headers={"Accept-Language": "nl-BE"}), 404, "tafel")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"game": "asul"}, "the nearest is azul"),
        ({}, "Name a game"),
        ({"game": "azul", "players": 9}, "the nearest to 9 is 4"),
        ({"game": "azul", "players": 3, "seats": ["human", "human"]}, "as many seats"),
        ({"game": "azul", "seats": ["human", "gready"]}, "is greedy"),
        ({"game": "azul", "modules": ["gray-wall"]}, "grey-wall"),
        ({"game": "azul", "settings": {"row-bonus": 10**40}}, "runs from 0 to 50"),
        ({"game": "azul", "clock": 0}, "'clock'"),
        ({"game": "azul", "names": ["x" * 41]}, "at most 40"),
        ({"game": "azul", "modulse": []}, "'modulse'"),
    ],
)
def test_a_bad_setup_is_explained(server, body, words):
    refused(server.http.post("/api/tables", json=body), 422, words)


def test_a_rule_set_can_be_checked_before_a_table_is_made(server):
    checked = ok(server.http.post("/api/rules/check", json={"game": "azul", "modules": ["special-factories"]}))
    assert (len(checked["modules"]), checked["secrets"]) == (3, False)
    unused = {"game": "azul", "settings": {"double-score.first": "opener"}}
    refused(server.http.post("/api/rules/check", json=unused), 422, "switched off")


def test_hints_have_their_chances_are_announced_and_can_be_off_among_people(server):
    table = server.table(names=["Ann"])
    hint = ok(table.seats[0].post("hint"))
    assert (len(hint["moves"]), hint["moves"][0]["move"]) == (3, hint["move"])
    assert all(0 < each["chance"] < 1 for each in hint["moves"])
    ok(table.seats[0].post("hint"))
    assert table.notes() == ["Ann asked for a hint."]
    refused(server.table(hints=False).seats[0].post("hint"), 403, "without hints")
    assert server.table(seats=["human", "easy"], hints=False).seats[0].page()["you"]["can_hint"]

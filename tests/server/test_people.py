"""What is a person's follows the person, and not the seat."""

import pytest

from houserule.engine import LANGUAGES, Voice
from tests.server.harness import Table, eventually, houserule, ok, refused
from tests.server.test_together import enter, heard


def hand_to(table, seat, name):
    invitation = ok(table.host.post(f"seats/{seat}", to="open"))["invite"]
    return table.holder(ok(table.holder(invitation["token"]).post("claim", name=name))["token"])


def test_a_newcomer_gets_the_seat_but_not_its_messages_or_its_past(server):
    table = server.table(names=["Ann", "Bo"])
    table.play(3)
    ok(table.seats[0].post("chat", text="for Bo", to=1))
    ok(table.seats[1].post("chat", text="from Bo", to=0))
    ok(table.seats[1].post("chat", text="aloud"))
    before = table.spectator.page()["log"]
    newcomer = hand_to(table, 1, "Cy")
    ok(table.seats[0].post("chat", text="for Cy", to=1))
    assert heard(newcomer) == ["aloud", "for Cy"]
    assert not any(each["own"] for each in newcomer.page()["chat"])
    assert [each["to_name"] for each in table.seats[0].page()["chat"] if each["to"] == 1] == ["Bo", "Cy"]
    newcomer.move()
    replay = ok(server.http.get(f"/api/replays/{table.id}"))
    for log in (
        newcomer.page()["log"],
        ok(server.http.get(f"/api/replays/{table.id}/frames/{replay['length']}"))["log"],
    ):
        assert log[: len(before)] == before
        assert log[len(before)].startswith("Cy ")


def test_my_tables_name_the_rematch(server):
    table = server.table()
    ok(table.seats[0].post("resign"))
    again = ok(table.seats[1].post("rematch"))["id"]
    held = {"tables": [{"id": table.id, "token": table.seats[0].token}]}
    assert ok(server.http.post("/api/my-tables", json=held))["tables"][0]["rematch"] == again


def test_the_operator_issues_a_new_host_link_while_the_server_runs(server):
    table = server.table()
    ok(table.seats[0].post("unite", token=table.host.token))
    link = houserule("host-link", table.made["watch_url"], "--db", server.db).stdout.strip()
    assert link.startswith(f"{table.made['watch_url']}#")
    refused(table.seats[0].post("seats/1", to="open"), 403)
    refused(table.host.post("seats/1", to="open"), 401)
    ok(table.holder(link.partition("#")[2]).post("seats/1", to="open"))
    assert "operator" in table.notes()[0]


def test_a_player_who_shows_the_hosts_link_is_host_by_their_own(server):
    table = server.table()
    refused(table.seats[0].post("unite", token=table.seats[1].token), 403)
    ok(table.seats[0].post("unite", token=table.host.token))
    assert table.host.state()["seat"] is None
    left = ok(table.seats[0].post("seats/0", to="open"))
    refused(table.seats[0].get(), 401)
    assert table.holder(left["host"]["token"]).page()["you"]["host"]
    assert not table.holder(ok(table.holder(left["invite"]["token"]).post("claim"))["token"]).page()["you"]["host"]


def test_a_referee_who_plays_is_announced_enters_chance_and_sees_only_their_own_secrets(server):
    table = server.table(seats=["human"] * 3, modules=["parlour"], referee=True, chance="manual", names=["Ann"])
    ok(table.seats[0].post("unite", token=table.referee.token))
    assert "The referee also plays, as Ann" in table.notes()[-1]
    for link in (table.seats[0], table.referee):
        assert link.state() == table.seats[0].state()
        refused(link.get(seat=1), 403, "own seat")
        refused(link.get("record"), 403)
        refused(link.get("report", seat=1), 403)
        refused(link.post("moves", seat=1, move="fold", prompt=table.seats[1].state()["prompt"]), 403)
    table.play(3)
    ok(enter(table.seats[0], "draw red"))
    assert table.seats[1].page()["chance"] is None
    ok(table.seats[1].post("chat", text="psst", to=2))
    ok(table.seats[1].post("chat", text="a question", channel="referee"))
    assert (heard(table.referee), heard(table.seats[2])) == (["a question"], ["psst"])


def test_what_the_referee_enters_is_marked_and_players_can_answer_in_private(server):
    table = server.table(referee=True, modules=["parlour"])
    ok(table.seats[0].post("chat", text="is that legal?", channel="referee"))
    assert [heard(each) for each in (*table.seats, table.referee)] == [["is that legal?"], [], ["is that legal?"]]
    table.play(2)

    def marked():
        return [line for line in table.seats[1].page()["log"] if line.endswith("(entered by the referee)")]

    state = table.referee.state(seat=0)
    ok(table.referee.post("moves", seat=0, move=state["legal"][0], prompt=state["prompt"]))
    table.play(1)
    assert len(marked()) == 1
    assert f"p1 {state['legal'][0]}  # entered by the referee\n" in ok(table.referee.get("record"))
    ok(table.referee.post("rollback", moves=1))
    assert len(marked()) == 1
    ok(table.referee.post("rollback", moves=1))
    table.play(2)
    assert marked() == []


@pytest.mark.parametrize("which", [0, 1])
def test_an_invitation_fits_every_seat_that_was_opened(server, which):
    table = server.table(seats=["human"] * 3)
    tokens = [ok(table.host.post(f"seats/{seat}", to="open"))["invite"]["token"] for seat in (1, 2)]
    refused(table.seats[0].post("invitation"), 403)
    assert [ok(table.holder(tokens[which]).post("claim"))["seat"] for _ in range(2)] == [1, 2]


def test_a_player_gets_an_invitation_that_works_after_a_renewal_and_in_the_rematch(server):
    table = server.table(seats=["human", "open", "open"])
    first = table.made["invite"]["token"]
    assert ok(table.seats[0].post("invitation", token=first))["token"] == first
    ok(table.host.post("invite"))
    fresh = ok(table.seats[0].post("invitation", token=first))["token"]
    refused(table.holder(first).post("claim"), 401)
    guest = table.holder(ok(table.holder(fresh).post("claim"))["token"])
    for player in (table.seats[0], guest):
        ok(player.post("resign"))
    again = Table(server, {**table.made, "id": ok(guest.post("rematch"))["id"]})
    assert ok(again.holder(ok(again.seats[0].post("invitation"))["token"]).post("claim"))["seat"] == 2


@pytest.mark.parametrize("name", ["Sam", " sam", "S\u200bam", "S\u0430m", "\uff33am"])
def test_a_name_that_could_be_taken_for_another_gets_a_number(server, name):
    table = server.table(seats=["human"] * 3, names=["Sam", name])
    assert table.spectator.page()["seats"][1]["name"] == f"{name.strip()} (2)"
    ok(table.seats[1].post("me", name="Bo"))
    ok(table.seats[0].post("me", name="BO"))
    assert table.notes()[-1] == "Sam is now called BO (2)."


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800 \u2060", "\u0301"])
def test_a_name_must_be_visible(server, name):
    refused(server.table().seats[0].post("me", name=name), 422, "can be seen")


def test_messages_are_unread_until_their_reader_has_seen_them_on_any_device(server):
    table = server.table()
    for seat, text in ((0, "one"), (1, "mine"), (0, "two")):
        ok(table.seats[seat].post("chat", text=text))
    said = table.seats[1].page()["chat"]
    assert [each["unread"] for each in said] == [True, False, True]
    ok(table.seats[1].post("chat/read", at=said[0]["at"]))
    assert [each["unread"] for each in table.seats[1].page()["chat"]] == [False, False, True]


def test_players_are_told_titles_where_programs_get_ids(server):
    body = {"game": "azul", "settings": {"row-bonus": 99}}
    refused(server.http.post("/api/tables?lang=de", json=body), 422, "50")
    assert "row-bonus" not in server.http.post("/api/tables?lang=de", json=body).text
    table = server.table(seats=["greedy", "human"], modules=["trouble"], settings={"trouble.kind": "bot-fault"})
    assert "greedy" not in eventually(lambda: table.spectator.page()["paused"])


def test_a_token_passes_a_proxy_that_uses_basic_authentication(server):
    table = server.table()
    headers = {"Authorization": "Basic YW5uOnB3"}
    assert ok(server.http.get(table.spectator.path, headers=headers))["seat"] is None
    assert (
        ok(server.http.get(table.spectator.path, headers=headers | {"Houserule-Token": table.seats[1].token}))["seat"]
        == 1
    )


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_name_poses_as_the_referee_or_an_unnamed_seat_in_any_language(server, lang):
    say = Voice(lang).say
    names = [say("Referee"), say("Player {number}", number=4), say("Bot {number}", number=4)]
    seats = server.table(seats=["human"] * 4, names=names).spectator.page()["seats"]
    assert [seat["name"] for seat in seats[:3]] == [f"{name} (2)" for name in names]

"""Replays, uploads, tours and lab jobs."""

import asyncio

import pytest

import houserule as hr
from houserule import lab
from houserule.server._films import Films
from houserule.server._watchdog import Watchdog
from tests.server.harness import eventually, ok, refused


@pytest.fixture(scope="module")
def record():
    match, bot = hr.new("azul", 2, ["special-factories"], seed=3), hr.bot("greedy", seed=3)
    while not match.over:
        match.play(match.to_act[0], bot.choose(match, match.to_act[0]))
    return match.record()


def test_an_uploaded_record_can_be_seen_at_any_point_from_any_seat(server, record):
    path = f"/api/replays/{server.upload(record.upper().encode('utf-16'))}"
    overview, end = ok(server.http.get(path)), hr.load(record)
    assert ok(server.http.get(f"{path}/record")) == record
    assert [step["seat"] for step in overview["steps"]] == [None, *(mover for mover, _ in end.history() if mover >= 0)]
    assert overview["steps"][-1] == {"at": end.length, "seat": end.history()[-1][0], "scores": list(end.scores)}
    for at in (0, 1, 31, 32, 33, overview["steps"][20]["at"], end.length):
        frame, match = ok(server.http.get(f"{path}/frames/{at}?seat=1")), hr.load(record, chance="manual", upto=at)
        assert (frame["view"], frame["log"]) == (match.view(1), match.log(1, names=overview["names"]))
    assert frame["result"]["text"] == end.ending.text
    refused(server.http.get(f"{path}/frames/{end.length + 1}"), 422)
    refused(server.http.get(f"{path}/frames/0?seat=2"), 422)


def test_a_table_plays_on_from_a_record_and_says_so(server, record):
    replay = server.upload(record)
    steps = ok(server.http.get(f"/api/replays/{replay}"))["steps"]
    table = server.table(None, replay=replay, upto=steps[3]["at"])
    assert record.startswith(ok(table.spectator.get("record")))
    assert "may know its secrets" in table.notes()[0]
    assert not any(seat.page()["can_undo"] for seat in table.seats)
    table.play(2)
    refused(server.http.post("/api/tables", json={"replay": replay}), 422, "over")


def test_a_finished_table_opens_to_every_seats_view(server):
    table = server.table(modules=["parlour"], names=["Ann", "Bo"])
    word = table.seats[1].state()["view"]["parlour"]["word"]
    ok(table.seats[0].post("resign"))
    overview = ok(server.http.get(f"/api/replays/{table.id}"))
    assert (overview["names"], overview["over"]) == (["Ann", "Bo"], True)
    frame = ok(server.http.get(f"/api/replays/{table.id}/frames/{overview['length']}?seat=1"))
    assert frame["view"]["parlour"]["word"] == word


def test_a_bad_record_is_refused_with_its_line(server, record):
    wrong = record.replace("\np1 ", "\np2 ", 1)
    line = record[: record.index("\np1 ")].count("\n") + 2
    refused(server.http.post("/api/replays", content=wrong), 422, f"Record line {line}")
    refused(server.http.post("/api/replays", content=b"\xff\0\x01"), 422, "Record line 1")
    for missing in ("up-0123456789abcdef", "tour.azul.none", "tour", "%00"):
        refused(server.http.get(f"/api/replays/{missing}"), 404)


@pytest.mark.parametrize("game", list(hr.games()))
def test_a_tour_is_a_replay_with_stops_to_play_on_from(server, game):
    tour = hr.tours(game)[0]
    replay = f"tour.{game}.{tour.id}"
    overview = ok(server.http.get(f"/api/replays/{replay}"))
    assert [stop["caption"] for stop in overview["stops"]] == [stop.caption for stop in tour.stops]
    assert ok(server.http.get(f"/api/replays/{replay}/frames/{overview['stops'][0]['at']}"))["panels"]
    table = server.table(None, ["human"] * overview["players"], replay=replay, upto=overview["stops"][0]["at"])
    table.play(1)


def test_a_lab_job_runs_beside_the_tables_and_gives_a_report(server):
    question = {"game": "azul", "players": 2, "settings": {"row-bonus": 12}}
    refused(server.http.post("/api/lab", json={"game": "azul"}), 422, "nothing to compare")
    path = f"/api/lab/{ok(server.http.post('/api/lab', json=question))['id']}"
    refused(server.http.post("/api/lab", json=question), 503, "busy")
    refused(server.http.get(f"{path}/report"), 404)
    server.table(seats=["human", "greedy"]).play(2)
    job = eventually(lambda: (seen := ok(server.http.get(path)))["status"] != "running" and seen, patience=270)
    assert (job["status"], job["progress"]) == ("done", 1)
    report = server.http.get(job["report_url"])
    assert "Row bonus: 12" in report.text
    assert '<html lang="fr">' in server.http.get(job["report_url"], headers={"Accept-Language": "fr-BE"}).text
    assert report.headers.get_list("Content-Security-Policy") == [lab.CONTENT_SECURITY_POLICY]


def test_replays_are_kept_by_their_size():
    async def kept():
        watchdog, record = Watchdog(60), hr.tours("azul")[0].record
        films = Films(watchdog, megabytes=1)
        first = await films.of(record)
        assert await films.of(record) is first
        for number in range((1 << 20) // first.size + 1):
            await films.of(f"{record}# {number}")
        assert await films.of(record) is not first
        watchdog.close()

    asyncio.run(kept())

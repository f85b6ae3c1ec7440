"""Rules that come with a table, and a referee's corrections."""

import houserule as hr
from houserule import workshop
from tests.server.harness import Server, Table, ok, refused

RULE = next(iter(workshop.examples("azul").values()))


def test_a_rule_is_checked_shown_before_sitting_down_and_stays_with_its_table(tmp_path):
    with Server(tmp_path / "tables.db") as server:
        body = {"game": "azul", "house_rules": [RULE]}
        (checked,) = ok(server.http.post("/api/rules/check?lang=de", json=body))["wordings"]
        assert checked["wording"] == list(workshop.wording(RULE, "de"))
        bad = {"game": "azul", "house_rules": ['game = "azul"\ntitle = "Bad"\n[[clause]]\nwhen = "never"']}
        refused(server.http.post("/api/tables", json=bad), 422, "Clause 1")
        table = server.table(seats=["human", "greedy"], house_rules=[RULE])
        table.play(2)
        server.restart()
        assert table.spectator.page(lang="de")["table"]["wordings"] == [checked]
        table.play(1)
        assert checked["id"] not in server.http.get("/new/azul").text + server.table().spectator.get(page=1).text
        ok(table.seats[0].post("resign"))
        assert hr.load(ok(table.spectator.get("record"))).setup.modules == (checked["id"],)
        again = Table(server, {**table.made, "id": ok(table.seats[0].post("rematch"))["id"]})
        assert again.spectator.page(lang="de")["table"]["wordings"] == [checked]


def test_a_referees_correction_is_told_to_all_recorded_and_can_be_rolled_back(server):
    table = server.table(referee=True)
    before = table.seats[0].state()
    refused(table.host.post("edit", edit="gain-points p1 5"), 403)
    refused(table.referee.post("edit", edit="gain-points p9 5"), 422)
    assert ok(table.referee.post("edit", edit="gain-points p1 5"))["scores"] == [5, 0]
    assert "corrected the position" in table.notes()[-1]
    refused(table.seats[0].post("moves", move=before["legal"][0], prompt=before["prompt"]), 409)
    replay = server.upload(ok(table.spectator.get("record")))
    assert server.table(None, replay=replay).spectator.state()["scores"] == [5, 0]
    assert ok(table.referee.post("rollback", moves=1))["scores"] == [0, 0]


def test_a_draft_may_have_its_only_clause_outside_a_list(server):
    clause = {"when": "before pay-floor", "then": [{"do": "clear-floor"}]}
    rules = ({"game": "azul", "title": "Swept", "clause": each} for each in (clause, [clause]))
    bare, listed = (ok(server.http.post("/api/workshop/draft", json={"rule": rule})) for rule in rules)
    assert bare["problem"] is None
    assert (bare["choices"], bare["made"]) == (listed["choices"], listed["made"])

"""The tables of components follow the data."""

import houserule as hr


def tables(*modules, game="goths"):
    match = hr.new(game, 6, modules)
    parts = [match.setup.game, *match.setup.manifests]
    return {table.title: table.rows for part in parts if part.components for table in part.components(match.pen())}


def test_the_tables_show_a_revisions_values():
    assert tables()["Attacks"][-1][:3] == ["Catapult", 2, 1]
    assert tables(game="goths@1")["Attacks"][-1][:3] == ["Catapult", 2, 0]
    assert ["Recruiter / Vulture", 2] in tables()["A king's cards"]


def test_each_module_lists_what_it_adds():
    assert len(tables("new-fog")["Helpful tokens"]) == 9
    assert tables("base-fog")["Harmful tokens"][0] == ["Ambush", 1, 0, 0, ""]
    assert tables("ballista")["Attacks"] == [["Ballista", 1, 0, "anywhere", "anywhere"]]
    assert tables("carrier-pigeon")["Orders"][0][:3] == ["Pigeon", 11, "Recruiter"]

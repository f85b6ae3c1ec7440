import gc
import pickle
import re
import weakref
from xml.etree import ElementTree

import pytest

import houserule as hr
from houserule import workshop
from houserule.rules import Scene

HEAD = 'game = "azul"\ntitle = "Ours"\n'
GIFT = HEAD + '[[clause]]\nwhen = "before deal"\nthen = [{ do = "gain-points", count = 2 }]\n'


def rule(*clauses, head=HEAD):
    return head + "".join(f"[[clause]]\n{clause.replace('; ', chr(10))}\n" for clause in clauses)


@pytest.fixture
def scene(tmp_path):
    def make(*clauses, head=HEAD, **options):
        (tmp_path / "ours.toml").write_text(rule(*clauses, head=head), encoding="utf-8")
        return Scene(tmp_path / "ours.toml", **options)

    return make


def finished(match):
    while not match.over:
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])
    return match


def test_a_rule_travels_in_its_record_a_pickle_and_a_rule_set_and_is_shown_to_nobody_else():
    match = finished(hr.new("azul", 2, settings={"round-limit": 2}, seed=1, house_rules=[GIFT]))
    assert match.record().startswith("houserule 2\n")
    assert "ours" not in hr.games()["azul"].modules
    for other in (
        hr.load(match.record()),
        hr.load(match.record().replace("\n", "\r\n")),
        pickle.loads(pickle.dumps(match)),
    ):
        assert (other.record(), other.scores, other.log()) == (match.record(), match.scores, match.log())
    assert hr.new(**hr.read_rule_set(hr.write_rule_set(match.setup))).scores == (2, 2)
    assert hr.new("azul", seed=1).record().startswith("houserule 1\n")


def test_a_rule_from_a_file_replays_without_the_file(tmp_path):
    (tmp_path / "My Gift.toml").write_bytes(GIFT.replace('"Ours"', "“Ours”").replace("\n", "\r\n").encode("utf-16"))
    manifest = hr.load_rule_file(tmp_path / "My Gift.toml")
    record = hr.new("azul", modules=["my-gift"]).record()
    hr.unregister(manifest)
    assert hr.load(record).scores == (2, 2)


AS_TYPED = {
    "a number in quotes": GIFT.replace("2", '"2"'),
    "from a chat": f"```toml\n{GIFT}```",
    "capitals": re.sub(r"\b(game|clause|when|then|do|count)\b", lambda key: key[0].title(), GIFT),
    "clauses": GIFT.replace("[[clause]]", "[[clauses]]"),
    "underscores": GIFT + 'if = [{ fact = "score", at_most = { fact = "score", Times = 2 } }]\n',
}


@pytest.mark.parametrize("text", AS_TYPED.values(), ids=AS_TYPED)
def test_a_rule_reads_alike_however_it_was_typed(tmp_path, registered, text):
    (tmp_path / "gift.toml").write_text(text, encoding="utf-8")
    registered(tmp_path / "gift.toml")
    for choice in (
        {"game": "azul", "house_rules": [text]},
        {"game": "azul", "modules": ["gift"]},
        hr.read_rule_set(text),
    ):
        assert hr.load(hr.new(**choice).record()).scores == (2, 2)


def test_a_key_that_is_given_in_two_spellings_is_refused():
    with pytest.raises(hr.SetupError, match="no key 'When'"):
        hr.new("azul", house_rules=[GIFT + 'When = "after deal"\n'])


def test_titles_without_latin_letters_name_different_rules():
    assert hr.new("azul", house_rules=[GIFT.replace("Ours", title) for title in ("Подарок", "礼物")]).scores == (4, 4)


def test_the_same_file_corrects_components():
    match = hr.new("azul", chance="manual", house_rules=[GIFT + "[components]\ntiles_per_colour = 18\n"])
    assert set(hr.load(match.record(), chance="manual").view()["bag"].values()) == {18}


def test_a_setting_is_an_amount(scene):
    head = HEAD + "[settings.gift]\ndefault = 3\n"
    clause = 'when = "after setup"; then = { do = "gain-points", count = { setting = "gift", times = 2 } }'
    assert scene(clause, head=head).match.scores == (6, 6)
    assert scene(clause, head=head, settings={"ours.gift": 5}).match.scores == (10, 10)


@pytest.mark.parametrize(("ties", "scores"), [("all", (9, 1, 1)), ("none", (9, 0, 0)), ("first", (9, 1, 0))])
def test_who_has_the_fewest(scene, ties, scores):
    ahead = 'when = "after setup"; then = { do = "gain-points", player = "p1", count = 9 }'
    helped = f'when = "before deal"; who = {{ fewest = "score", ties = "{ties}" }}; then = {{ do = "gain-points" }}'
    assert scene(ahead, helped, players=3).match.scores == scores


@pytest.mark.parametrize(("limit", "times"), [('"game"', 2), ('"game"; shared = true', 1), ('"round"', 4)])
def test_limits(scene, limit, times):
    played = scene(
        f'when = "before turn"; limit = {limit}; then = {{ do = "gain-points" }}', settings={"round-limit": 2}
    )
    assert sum(line.startswith("Ours:") for line in played.until().log) == times


def test_a_choice_offers_what_fits_and_a_die_decides(scene):
    played = scene(
        'when = "before turn"; may = true; choose = "colour"; roll = 6; then = { do = "gain-points", count = "roll" }; '
        'if = [{ fact = "chosen-colour", is-not = "red" }, { fact = "roll", at-least = 4 }]'
    )
    assert played.moves == ["use blue", "use yellow", "use black", "use white", "pass"]
    played.play("use blue", "die 5").until("clause-1-ask").play("use white", "die 3")
    assert played.match.scores == (5, 0)


def test_counters_count_and_a_rule_can_win(scene):
    played = scene(
        'when = "after take"; then = { do = "count", counter = "takes" }',
        'when = "after take"; if = { fact = "takes", is = 3 }; then = { do = "win" }',
    ).until()
    assert (played.match.winners, played.match.view()["ours"]["counter-takes"]) == ((0,), [3, 2])


def test_a_clause_at_a_rule_point_that_asks_that_point_does_not_recurse(scene):
    played = scene('when = "floor-penalty"; then = { do = "add", amount = { fact = "floor-cost" } }')
    played.play(next(move for move in played.moves if move.endswith("floor")))
    assert played.table.floor_cost("p1") == 2 * [0, 1, 2, 4, 6][played.table.floor_pieces("p1")]


def test_a_title_stays_text():
    title = '<script>{0}{x!r} (s) # "\\u2028| p1 resign'
    match = hr.new("azul", house_rules=[workshop.to_text(workshop.from_text(GIFT) | {"title": title})])
    assert f"{title}: p1 gains 2 points." in match.log()
    assert hr.load(match.record()).log() == match.log()
    assert not [each for each in ElementTree.fromstring(match.svg()).iter() if "script" in each.tag]


def test_the_wording_follows_the_clause_in_each_language():
    said = {lang: workshop.wording(GIFT, lang) for lang in hr.engine.LANGUAGES}
    assert said["en"] == ["Before the displays are filled, for each player: the player gains 2 points."]
    assert len({sentence for (sentence,) in said.values()}) == 4


@pytest.mark.parametrize(
    ("clause", "cause"),
    [
        ('when = "before dael"; then = { do = "win" }', "no moment 'before dael'; the nearest is before deal"),
        ('when = "before deal"', "The key then is missing"),
        ('when = "before deal"; then = { do = "win" }; rol = 6', "no key 'rol'; the nearest is roll"),
        ('when = "before deal"; then = { do = "gain-point" }', "the nearest is gain-points"),
        ('when = "before deal"; then = { do = "gain-points", count = 1e400 }', "count cannot be inf"),
        ('when = "before deal"; then = { do = "gain-points", count = "red" }', "count cannot be 'red'"),
        ('when = "before deal"; then = { do = "gain-points", points = 1 }', "has no argument 'points'"),
        ('when = "before deal"; then = { do = "skip" }', "cannot be skipped"),
        ('when = "before deal"; if = { fact = "score" }; then = { do = "win" }', "score needs one of is,"),
        ('when = "take"; if = { fact = "colour", is = "rde" }; then = { do = "forbid" }', "the nearest is red"),
        ('when = "take"; then = { do = "gain-points" }', "write: after take"),
        ('when = "placement-points"; may = true; then = { do = "add", amount = 1 }', "may does not go with"),
        (
            'when = "placement-points"; if = { fact = "row", is = 0 }; then = { do = "add", amount = 1 }',
            "is cannot be 0",
        ),
    ],
)
def test_a_bad_rule_names_its_clause_and_the_cause(clause, cause):
    with pytest.raises(hr.SetupError, match=f"Clause 2: .*{re.escape(cause)}"):
        hr.new("azul", house_rules=[GIFT + rule(clause, head="")])


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        ([GIFT + "#" * workshop.MAX_SIZE], "at most 50000 characters"),
        ([rule(*["when = 1"] * 101)], "at most 100 clauses"),
        ([HEAD + "a." * 20_000 + "b = 1"], "nested too deeply"),
        ([HEAD + "a = " + "[" * 20_000], "nested too deeply"),
        ([GIFT] * 9, "at most 8 house rules"),
        ([GIFT, GIFT.replace("2", "3")], "both called 'Ours'"),
        ([HEAD], "at least one"),
        ([GIFT.replace("[[clause]]", "[[claus]]")], "the nearest is clause"),
        ([None], "the text of a TOML file"),
    ],
    ids=range(9),
)
def test_limits_of_a_file(texts, cause):
    with pytest.raises(hr.SetupError, match=cause):
        hr.new("azul", house_rules=texts)


def test_a_hundred_clauses_play():
    clause = 'when = "after place-tile"; may = true; limit = "game"; then = { do = "gain-points" }'
    match = finished(hr.new("azul", settings={"round-limit": 1}, seed=1, house_rules=[rule(*[clause] * 100)]))
    assert match.record().count("p1 use") == 100


def test_a_rule_that_is_no_longer_played_is_let_go():
    first = weakref.ref(hr.new("azul", house_rules=[GIFT.replace("Ours", "First")]).setup.manifests[0])
    for number in range(300):
        hr.engine._setup.make_setup("azul", house_rules=[GIFT.replace("Ours", f"Rule {number}")])
    gc.collect()
    assert first() is None


def test_an_edit_is_a_line_of_the_record_and_of_the_log():
    match = hr.new("azul", seed=1)
    match.edit("Gain-Points P2 7")
    assert (match.scores, match.log()[-1]) == ((0, 7), "The position is edited: p2 gains 7 points.")
    assert match.record().startswith("houserule 2\n")
    assert match.record().endswith("\nedit gain-points p2 7\n")
    assert hr.load(match.record()).scores == pickle.loads(pickle.dumps(match)).scores == (0, 7)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ("gain-pionts p1 1", "the nearest is gain-points"),
        ("gain-points p3 1", "Write: gain-points PLAYER COUNT"),
        ("gain-points p1", "Write: gain-points PLAYER COUNT"),
        ("lose-points p1 3", "would change nothing"),
        ("", "There is no edit"),
    ],
)
def test_a_bad_edit_changes_nothing(edit, cause):
    match = hr.new("azul", seed=1)
    record = match.record()
    with pytest.raises(hr.IllegalMove, match=cause):
        match.edit(edit)
    assert match.record() == record


def test_show_finds_the_move_after_which_the_rule_acts():
    text = rule('when = "after pay-floor"; if = { fact = "round-number", is = 2 }; then = { do = "gain-points" }')
    found = workshop.show(hr.new("azul", house_rules=[text]).setup, "ours", seconds=60)
    logs = [hr.load(found.record, chance="manual", upto=upto).log() for upto in (found.before, found.after)]
    assert [any(line.startswith("Ours:") for line in log) for log in logs] == [False, True]


@pytest.mark.parametrize(
    ("lang", "expected"), [("en", "score of the player"), ("de", "vom Spieler"), ("fr", "score du joueur")]
)
def test_a_phrase_is_fitted_into_its_sentence(lang, expected):
    text = rule('when = "before turn"; if = { fact = "score", is = 1 }; then = { do = "win" }')
    assert expected in workshop.wording(text, lang)[0]

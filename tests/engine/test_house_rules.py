"""Rules from outside the package: plain Python, corrected data, and shared rule sets."""

import pytest

import houserule as hr
from houserule.engine import Amendment, Manifest, Phrase, Step, Verb, third
from houserule.games.azul import FLOOR, AzulModule
from tests.engine.test_match import played


@pytest.fixture
def azul_with(registered):
    def start(make, **manifest):
        registered(Manifest(id="mine", game="azul", title="Mine", summary="", make=make, **manifest))
        return hr.new("azul", 2, ["mine"], seed=1)

    return start


class Say(Step):
    def run(self, state, seat):
        state.tell(Phrase("say", self.name))


def test_steps_go_before_after_and_in_place_of_named_steps(azul_with):
    class Around(AzulModule):
        def __init__(self, rules):
            super().__init__(rules)
            rules.before("deal", Say("before"))
            rules.after("deal", Say("after"))
            rules.after("after", Say("nested"))
            rules.replace("setup", Say("instead"))

    assert azul_with(Around).log() == ["instead", "before", "Round 1 begins, and p1 opens it.", "after", "nested"]


def test_an_amendment_adds_and_strikes_moves_in_matches_and_playouts_alike(azul_with):
    class Skip(Amendment):
        def __init__(self, rules):
            self.verb = rules.verb(Verb("give up"))

        def moves(self, state, seat, out):
            for move in out.listed():
                if third(move) == FLOOR:
                    out.remove(move)
            out.add(self.verb.of())

        def play(self, state, seat, move):
            if self.verb.matches(move):
                state.finish(state.rules.endings[0], 1 << (1 - seat))
            return self.verb.matches(move)

    class Module(AzulModule):
        def __init__(self, rules):
            super().__init__(rules)
            rules.amend("turn", Skip(rules))

    match = azul_with(Module)
    assert [move for move in match.legal(0) if not move[-1].isdigit()] == ["give up"]
    match.play(0, "Give  up")
    assert match.winners == (1,)
    assert hr.playouts("azul", 2, ["mine"], games=20, seed=1).moves < 20 * 30


def test_legality_and_short_cuts_ask_the_same_point(azul_with):
    class OnlyLineOne(AzulModule):
        def line_is_open(self, state, seat, line, colour, is_open):
            return line == 0

    match = azul_with(OnlyLineOne)
    assert {move.split()[-1] for move in match.legal(0)} == {"1", "floor"}
    assert not any(played(match).view()["boards"][0]["wall"][1])


@pytest.mark.parametrize(
    ("result", "message"), [(None, "not None"), ("3", "not '3'"), (2.5, "not 2.5"), (2**70, "too large")]
)
def test_a_wrong_return_type_names_the_rule_and_keeps_the_match(azul_with, result, message):
    class Wrong(AzulModule):
        def leftover_tiles(self, state, seat, display, target):
            return result

    match = azul_with(Wrong)
    before = match.record(), match.view()
    with pytest.raises(hr.RuleError, match=f"mine failed.*leftover_tiles.*{message}"):
        played(match, 1)
    assert (match.record(), match.view()) == before


def test_a_misspelt_rule_point_is_refused(azul_with):
    class Misspelt(AzulModule):
        def placment_points(self, state, seat, row, column, colour, points):
            return points

    with pytest.raises(hr.RuleError, match="Did you mean placement_points"):
        azul_with(Misspelt)


def test_an_unknown_step_is_refused_with_the_list(azul_with):
    class Lost(AzulModule):
        def __init__(self, rules):
            super().__init__(rules)
            rules.after("lunch", Say("say"))

    with pytest.raises(hr.RuleError, match=r"mine .*no step 'lunch'.*end-round"):
        azul_with(Lost)


def test_an_endless_loop_of_steps_is_stopped(azul_with):
    class Again(Step):
        def run(self, state, seat):
            state.again(seat)

    class Loops(AzulModule):
        def __init__(self, rules):
            super().__init__(rules)
            rules.after("setup", Again("again"))

    with pytest.raises(hr.RuleError, match="in a loop"):
        azul_with(Loops)


def test_a_record_keeps_the_revision_that_it_was_played_by(azul_with):
    class Revised(AzulModule):
        def __init__(self, rules):
            super().__init__(rules)
            self.bonus = 100 * rules.setup.revision("mine")

        def end_bonus(self, state, seat, points):
            return self.bonus

    record = played(azul_with(Revised, revision=2)).record()
    old = hr.load(record.replace("mine@2", "mine@1"))
    assert old.scores[0] == hr.load(record).scores[0] - 100
    assert "mine@1" in old.record()


def test_conflicts_and_needs_are_refused_with_their_reasons(registered):
    registered(
        Manifest(
            id="mine",
            game="azul",
            title="",
            summary="",
            make=AzulModule,
            needs={"grey-wall": "It is grey."},
            conflicts={"double-score": "Too much."},
        )
    )
    with pytest.raises(hr.SetupError, match=r"needs grey-wall\. It is grey"):
        hr.new("azul", 2, ["mine"])
    with pytest.raises(hr.SetupError, match=r"with double-score\. Too much"):
        hr.new("azul", 2, ["mine", "grey-wall", "special-factories"])


@pytest.mark.parametrize(
    ("source", "message"),
    [("x = (", "line 1"), ("\n1 / 0", "line 2: ZeroDivisionError"), ("x = 1", "has no MODULE")],
)
def test_a_broken_rule_file_names_its_line(tmp_path, source, message):
    (tmp_path / "rule.py").write_text(source)
    with pytest.raises(hr.SetupError, match=message):
        hr.load_rule_file(tmp_path / "rule.py")


def test_corrected_data_is_a_switch_that_records_identify(tmp_path, registered):
    path = tmp_path / "My Box.toml"
    path.write_text("game = “azul”\r\n[components]\r\ntiles_per_colour = 18\r\n", encoding="utf-16")
    registered(path)
    match = hr.new("azul", 2, ["my-box"], seed=1)
    assert sum(match.view()["bag"].values()) == 90 - 20
    assert sum(hr.new("azul", 2, seed=1).view()["bag"].values()) == 100 - 20
    path.write_text('game = "azul"\n[components]\ntiles_per_colour = 19\n')
    registered(path)
    with pytest.raises(hr.RecordError, match=r"line 4: .*my-box@\d+.*other values"):
        hr.load(match.record())


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("[component]\ntiles_per_colour = 18", "nearest is components"),
        ("[components]\ntiles_per_color = 18", "nearest is tiles_per_colour"),
        ("[components]\ntiles_per_colour = 'many'", "must be a whole number"),
        ("[components]\ntiles_per_colour = 32", "from 1 to 31"),
        ("players = 2", "give it with --rules"),
        ("[components\n", "not valid TOML.*line 2"),
        ("x = " + "[" * 5000, "nested too deeply"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_corrections_are_refused_on_loading(tmp_path, table, message):
    (tmp_path / "box.toml").write_text(f'game = "azul"\n{table}')
    with pytest.raises(hr.SetupError, match=message):
        hr.load_rule_file(tmp_path / "box.toml")
    assert "box" not in hr.games()["azul"].modules


@pytest.mark.parametrize("name", ["box.toml.txt", "box.txt", "BOX.TOML", "коробка.toml"])
def test_a_file_of_data_is_read_as_data_whatever_its_name(tmp_path, registered, name):
    (tmp_path / name).write_text('Game = "azul"\n[components]\ntiles_per_colour = 18\n')
    match = hr.new("azul", 2, [registered(tmp_path / name).id], seed=1)
    assert sum(hr.load(match.record()).view()["bag"].values()) == 90 - 20


@pytest.mark.parametrize("name", ["rule.py", "rule.py.txt", "rule.txt"])
def test_a_rule_in_python_may_come_from_a_chat(tmp_path, registered, name):
    source = 'from houserule.rules import HouseRule\nclass Calm(HouseRule, game="Azul"):\n    "Nothing changes."\n'
    (tmp_path / name).write_text(f"```python\n{source}```\n")
    assert hr.new("azul", modules=[registered(tmp_path / name).id]).setup.modules == ("calm",)


def test_a_rule_set_goes_to_toml_and_back():
    setup = hr.new("azul", 3, ["special-factories"], {"double-score.first": "opener", "floor-penalties": [0] * 7}).setup
    assert hr.new(**hr.read_rule_set(hr.write_rule_set(setup))).setup == setup
    assert hr.read_rule_set('game = "azul"\nplayers = "3"')["players"] == 3
    with pytest.raises(hr.SetupError, match="nearest is modules"):
        hr.read_rule_set('game = "azul"\nmodule = ["grey-wall"]')

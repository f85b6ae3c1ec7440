"""What strangers can do to Rattus: answer its rule points, add a card, and correct its components."""

import pytest

import houserule as hr
from houserule import kit
from houserule.engine import NO_MOVE, Ending, Manifest, Verb, first
from houserule.games.rattus import MAJORITY, PALACE, REGIONS, SUPPLY, SYMBOLS, Card, RattusModule
from tests.games.rattus.positions import cubes_in, finish, legal, play, ravage, refusal, table

GALLIA = REGIONS.index["gallia"]


class Pilgrim(Card):
    def __init__(self, rules):
        verb = rules.verb(Verb("pilgrim", REGIONS))
        super().__init__(
            "pilgrim", "Pilgrim", "Add a cube where you have none.", SYMBOLS.index["church"], verb, 12, ("monk",)
        )

    def option(self, state, seat, number):
        fits = state.rules.board.in_use(number) and not state.cubes(number, seat) and state.cubes(SUPPLY, seat)
        return self.verb.of(number) if fits else NO_MOVE

    def use(self, state, seat, move):
        state.add_cubes(seat, first(move), 1)


class EveryPoint(RattusModule):
    def __init__(self, rules):
        super().__init__(rules)
        self.pilgrim = rules.card(Pilgrim(rules))
        self.crowned = rules.ending(Ending("crowned", "Two cubes are in the palace."))

    def may_take_card(self, state, seat, card, allowed):
        return allowed and state.rules.cards[card].id != "witch"

    def cubes_to_place(self, state, seat, region, cubes):
        return 2 * cubes

    def plague_may_enter(self, state, seat, region, allowed):
        return allowed and REGIONS.ids[region] not in ("italia", "bulgaria")

    def rats_to_spread(self, state, region, rats):
        return 0 if region == GALLIA else rats

    def cubes_lost(self, state, seat, region, symbol, cubes):
        return 2 * cubes if symbol == MAJORITY else cubes

    def game_ends(self, state, seat, ending):
        return self.crowned if state.cubes(PALACE, seat) >= 2 else ending

    def end_bonus(self, state, seat, points):
        return points + state.cubes(PALACE, seat)


@pytest.fixture
def modules(registered):
    registered(Manifest(id="every-point", game="rattus", title="Every point", summary="A test.", make=EveryPoint))
    return ["every-point"]


def test_a_house_rule_answers_every_rule_point(modules):
    match = table(cubes={"palace": [2]}, rats={"gallia": "r20"}, hands={0: "peasant"}, modules=modules)
    assert legal(match, "card") == ["merchant", "knight", "king", "pilgrim"]
    assert legal(match, "plague") == ["gallia", "germania", "hispania", "hungaria"]
    assert cubes_in(play(match, "place gallia peasant"), "gallia")[0] == 3
    assert (cubes_in(ravage(match, "gallia"), "gallia")[0], match.view()["rats_left"]) == (1, 48)
    assert (finish(match).ending.id, match.scores[0], match.breakdown(0)[-1]) == ("crowned", 5, ("House rules", 2))


def test_a_plague_that_may_go_nowhere_stays(modules):
    assert legal(table(plague="turcia", players=3, modules=modules), "plague") == ["turcia"]


def test_a_house_rules_card_is_played_drawn_and_checked_like_any_other(modules):
    match = play(table(modules=modules), "card pilgrim", "pilgrim anglia")
    assert cubes_in(match, "anglia")[0] == 1
    assert "already used" in refusal(match, "pilgrim gallia")
    assert "Add a cube where you have none." in match.svg(0)
    assert kit.check(hr.new("rattus", 2, [*modules, "jester"]).setup, games=1, probes=1, seed=1) is None


def corrections(tmp_path, registered, text):
    path = tmp_path / "my-box.toml"
    path.write_text(f'game = "rattus"\n{text}', encoding="utf-8")
    return [registered(path).id]


def test_an_owner_corrects_a_rat_and_a_border(tmp_path, registered):
    text = """
        [[rats.rat]]
        id = "r49"
        limit = 1
        symbols = ["all", "all"]
        [[map.region]]
        id = "hispania"
        sea = []
        [[map.region]]
        id = "italia"
        sea = ["bulgaria"]
    """
    match = table(cubes={"gallia": [2]}, rats={"gallia": "r49"}, modules=corrections(tmp_path, registered, text))
    assert "hispania" not in legal(match, "plague")
    _, rats, regions = match.setup.game.components(match.pen())
    assert (rats.rows[48], regions.rows[3]) == ([49, 1, "Everyone, Everyone", ""], ["Hispania", 2, "Gallia"])
    assert match.svg().count('stroke-dasharray="3 2.2"') == 7
    assert cubes_in(ravage(match, "gallia"), "gallia")[0] == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[[rats.rat]]\nid = "r20"\nlimit = -1', "rats.toml: rat.r20.limit must be a whole number"),
        ('[[rats.rat]]\nid = "r20"\nsymbols = ["islam"]', r"rats.toml: rat.r20.symbols\[1\] must be one of"),
        ('[[rats.rat]]\nid = "r20"\nstart = true', "12 of them start"),
        ('[[map.region]]\nid = "hispania"\nsea = []', "italia and hispania"),
        (
            '[[map.region]]\nid = "anglia"\nrat_spots = [[1, 2]]',
            "map.toml: region.anglia.rat_spots must be a list of 3",
        ),
        ('[[map.region]]\nid = "anglia"\ncube_slots = [[100, 150], [104, 150]]', "slots of anglia overlap"),
        ('[cards.king]\nclass = "all"', "cards.toml: king.class must be one of"),
    ],
)
def test_a_bad_correction_is_refused_by_its_entry(tmp_path, registered, text, cause):
    with pytest.raises(hr.SetupError, match=cause):
        hr.new("rattus", 2, corrections(tmp_path, registered, text))

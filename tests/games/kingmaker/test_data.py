import copy
import json

import pytest

import houserule as hr
from houserule.engine import Entry, read_data
from houserule.games.kingmaker import CARDS, PIECES, numbers
from houserule.games.kingmaker.names import DATA, EVENTS, GOODS, PLACES, POSITIONS
from houserule.games.kingmaker.rules.reading import validation, values

FILES = {name: read_data(DATA / f"{name}.toml") for name in ("crown", "events", "heirs", "map")}


def test_the_numbering_matches_the_data():
    kinds = hr.new("kingmaker").state.board.kind
    awards = range(numbers.FIRST_AWARD, numbers.CARD_COUNT)
    for members, wanted in (
        (numbers.TITLES, {1}),
        (numbers.OFFICES, {2}),
        (numbers.BISHOPS, {3}),
        (numbers.TRANSFERABLES, {3, 4, 5, 6}),
    ):
        assert members == sum(numbers.award(card) for card in awards if kinds[card] in wanted)
    assert (len(CARDS), len(PIECES), len(EVENTS)) == (numbers.CARD_COUNT, numbers.PIECE_COUNT, numbers.EVENT_COUNT)
    assert [CARDS.ids[each] for each in (numbers.BEAUFORT, numbers.CHANCELLOR)] == ["beaufort", "chancellor"]
    assert CARDS.ids[numbers.FIRST_PLANTAGENET + numbers.YORK] == "plantagenet-york"
    assert (GOODS.ids[numbers.KIND_GOODS + numbers.WRIT], GOODS.ids[numbers.EVENT_GOODS]) == ("writ", "ev01")
    assert POSITIONS.ids[numbers.INSIDE :] == PLACES.ids


def test_the_shipped_data_has_the_rulebooks_totals():
    data = hr.new("kingmaker").setup.rules.components
    assert validation.vote_totals(Entry(FILES["crown"], "crown.toml"), Entry(FILES["map"], "map.toml")) == (156, 82)
    assert [sum(event["combat"] == odds for event in data.events) for odds in validation.ODDS] == [15] * 6


@pytest.mark.parametrize(
    ("file", "table", "entry", "change", "message"),
    [
        ("crown", "cards", "percy", {"castles": ["camelot"]}, r"cards.percy.castles\[1\] names 'camelot'"),
        ("crown", "cards", "percy", {"troops": -1}, "cards.percy.troops must be a whole number from 0 to 10000"),
        ("crown", "cards", "percy", {"lords": 4}, "Lords add up to 83"),
        ("crown", "cards", "marshal", {"places": ["london"]}, "london must be on exactly one card"),
        ("crown", "ships", "le-swan", {"port": "oxford"}, "ships.le-swan.port .* 'oxford'"),
        ("events", "cards", "ev01", {"places": ["atlantis"]}, r"cards.ev01.places\[1\] names 'atlantis'"),
        ("events", "cards", "ev01", {"kind": "writ"}, "cards.ev01.kind must be one of .*, not 'writ'"),
        ("events", "cards", "ev19", {"calls": [["le-rose", "oxford"]]}, r"cards.ev19.calls\[1\]\[2\] .* 'oxford'"),
        ("events", "cards", "ev19", {"calls": [["percy"]]}, r"cards.ev19.calls\[1\] must be a list of 2 to 2"),
        ("events", "cards", "ev19", {"calls": [["percy", "york"]] * 9}, "cards.ev19.calls must be a list of 0 to 8"),
        ("heirs", "heirs", "henry", {"start": "barnet"}, "heirs.henry.start names 'barnet'"),
        ("map", "places", "london", {"sea": ["a3"]}, "places.london does not touch"),
        ("map", "places", "york", {"votes": 5}, "Commons add up to 157"),
        ("map", "places", "york", {"square": "s1"}, "places.york does not lie on land"),
        ("map", "roads", "dover", {"squares": ["n16", "q17"]}, "roads.dover has a gap"),
    ],
)
def test_bad_data_is_refused_by_name(file, table, entry, change, message):
    files = copy.deepcopy(FILES)
    next(each for each in files[file][table] if each["id"] == entry).update(change)
    with pytest.raises(hr.SetupError, match=f"{file}.toml: .*{message}"):
        values._load(json.dumps(list(files.values())), 5)


@pytest.mark.parametrize(
    ("terrain", "region", "part"),
    [("#########~~~~~~~~~~", None, "mainland"), ("~########.~~~~~~~~~", "~########N~~~~~~~~~", "sea")],
)
def test_the_mainland_and_the_sea_must_each_be_connected(terrain, region, part):
    files = copy.deepcopy(FILES)
    row = 0 if region else 1
    files["map"]["terrain"][row], files["map"]["region"][row] = terrain, region or terrain
    with pytest.raises(hr.SetupError, match=f"map.toml: terrain: The {part} is not all in one piece"):
        values._load(json.dumps(list(files.values())), 5)


def test_the_base_game_names_no_module():
    base = [path for path in DATA.parent.rglob("*.py") if "modules" not in path.relative_to(DATA.parent).parts]
    assert [path.name for path in base if "ish-" in path.read_text(encoding="utf-8")] == []


def test_the_rules_page_lists_every_card_with_its_values():
    match = hr.new("kingmaker", 3)
    tables = {table.title: table.rows for table in match.setup.game.components(match.pen())}
    assert sum(len(rows) for title, rows in tables.items() if title.startswith("Crown cards")) == 74
    assert ["Percy, Earl of Northumberland", 100, 3, 2, "Alnwick and Cockermouth"] in tables["Crown cards: nobles"]
    assert (len(tables["Event cards"]), tables["Event cards"][0][2:]) == (90, ["5:4", "Hastings and Stafford"])

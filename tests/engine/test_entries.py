"""The reader of component data gives good values back, and refuses a bad one by file, key and cause."""

import pytest

import houserule as hr
from houserule.engine import LANGUAGES, Entry, Words

SUITS = Words(["cups", "coins", "swords"])
MANY = [f"square{number}" for number in range(100)]
GOOD = [
    (7, Entry.number, 7),
    (-3, lambda entry: entry.number(-3, 0), -3),
    ([1, 200], lambda entry: entry.numbers(2, 1, 200), [1, 200]),
    (False, Entry.flag, False),
    ("Ace", Entry.text, "Ace"),
    ("square9", lambda entry: entry.choice(MANY), "square9"),
    (["cups", "cups"], lambda entry: entry.choices(SUITS.ids), ["cups", "cups"]),
    ("swords", lambda entry: entry.word(SUITS), 2),
    (["swords", "cups"], lambda entry: entry.distinct_words(SUITS, 2, 2), [2, 0]),
    ({"coins": 1}, lambda entry: entry.keys_among(SUITS.ids), ["coins"]),
    ({"coins": 1}, lambda entry: ["coins" in entry, "cups" in entry], [True, False]),
    ({"coins": 0}, lambda entry: [entry.get(key, 5).number() for key in ("coins", "cups")], [0, 5]),
    ({"swords": 3, "cups": 0, "coins": 2}, lambda entry: [each.number() for each in entry.each(SUITS)], [0, 2, 3]),
]
BAD = [
    (100, Entry.number, "deck must be a whole number from 0 to 99."),
    (-1, Entry.number, "deck must be a whole number from 0 to 99."),
    (True, Entry.number, "deck must be a whole number from 0 to 99."),
    (1.0, Entry.number, "deck must be a whole number from 0 to 99."),
    ([1], lambda entry: entry.numbers(2), "deck must be a list of 2 to 2 items."),
    ([1, 2, 3], lambda entry: entry.items(0, 2), "deck must be a list of 0 to 2 items."),
    ("ab", lambda entry: entry.items(0, 2), "deck must be a list of 0 to 2 items."),
    ([1, 7], lambda entry: entry.numbers(2, 1, 6), "deck[2] must be a whole number from 1 to 6."),
    (1, Entry.flag, "deck must be one of true, false, not 1."),
    (1, Entry.text, "deck must be a text."),
    ("wands", lambda entry: entry.word(SUITS), "deck must be one of cups, coins, swords, not 'wands'."),
    ([["cups"]], lambda entry: entry.choices(SUITS.index), "deck[1] must be one of cups, coins, swords, not ['cups']."),
    ("moon", lambda entry: entry.choice(MANY), "deck names 'moon', which is not possible there."),
    ("moon", lambda entry: entry.choice([]), "deck names 'moon', which is not possible there."),
    (["cups", "cups"], lambda entry: entry.distinct_words(SUITS, 0, 3), "deck names something twice."),
    ({"wands": 1}, lambda entry: entry.keys_among(SUITS.ids), "deck may only list cups, coins, swords."),
    ({"cups": 1}, lambda entry: entry.each(SUITS), "deck.coins is missing."),
    ([{"id": "ace"}], lambda entry: entry.items()[0]["rank"], "deck.ace.rank is missing."),
    (3, lambda entry: entry["rank"], "deck must be a table."),
]


def deck(value):
    return Entry({"deck": value}, "cards.toml")["deck"]


@pytest.mark.parametrize(("value", "read", "expected"), GOOD)
def test_a_good_value_is_given_back(value, read, expected):
    assert read(deck(value)) == expected


@pytest.mark.parametrize(("value", "read", "cause"), BAD)
def test_a_bad_value_is_refused_by_file_key_and_cause_in_every_language(value, read, cause):
    with pytest.raises(hr.SetupError) as refusal:
        read(deck(value))
    assert str(refusal.value) == f"The entry cards.toml: {cause}"
    said = {hr.new("azul").pen(lang).error(refusal.value) for lang in LANGUAGES}
    assert len(said) == len(LANGUAGES)
    assert all("cards.toml: deck" in sentence for sentence in said)


def test_a_file_is_read_with_its_owners_corrections(registered, tmp_path):
    path = tmp_path / "my-box.toml"
    path.write_text('game = "azul"\n[components]\ntiles_per_colour = 18\n')
    entry = Entry.read(hr.new("azul", 2, [registered(path).id]).setup, "components.toml")["tiles_per_colour"]
    assert (entry.number(), entry.place) == (18, "components.toml: tiles_per_colour")


def test_a_module_reads_a_file_of_its_own(tmp_path):
    path = tmp_path / "jokers.toml"
    path.write_text("count = 5\n")
    entry = Entry.read(hr.new("azul").setup, path)
    assert (entry["count"].number(), entry.place) == (5, "jokers.toml")

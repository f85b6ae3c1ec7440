"""Text in pictures and in sentences."""

import pytest

import houserule as hr
from houserule.engine import Voice, svg

SENTENCE = "Wer die meisten Würfel in dieser Region hat, verliert einen davon an die Ratten."


def test_wrapped_lines_fit_and_lose_no_word():
    lines = svg.wrapped(SENTENCE, 12, 120)
    assert " ".join(lines) == SENTENCE
    assert all(60 < svg.text_width(line, 12) <= 120 for line in lines[:-1])


def test_a_no_break_space_holds_and_a_long_word_stays_whole():
    assert svg.wrapped("Gagné\u00a0! Donaudampfschiff", 12, 10) == ["Gagné\u00a0!", "Donaudampfschiff"]


@pytest.mark.parametrize(("most", "is_smaller"), [(2, True), (9, False)])
def test_type_gets_smaller_only_to_fit(most, is_smaller):
    lines, size = svg.typeset(SENTENCE, 12, 120, most)
    assert (len(lines) <= most, size < 12) == (True, is_smaller)


def test_only_a_line_that_is_too_wide_is_squeezed():
    assert 'textLength="50"' in svg.fitted(0, 0, SENTENCE, 12, 50)
    assert svg.fitted(0, 0, "<ok>", 12, 50) == svg.text(0, 0, "<ok>", 12)


@pytest.mark.parametrize(
    ("name", "said"), [("Anna", "tour d’Anna"), ("Émile", "tour d’Émile"), ("Marc", "tour de Marc")]
)
def test_french_elides_before_a_vowel(name, said):
    assert Voice("fr").say("tour de {seat}", seat=name) == said
    assert Voice("nl").say("tour de {seat}", seat=name) == f"tour de {name}"


def test_a_french_line_never_begins_with_its_punctuation():
    match, bot = hr.new("goths", 4, seed=1), hr.bot("greedy", 1)
    while not match.over:
        match.play(match.to_act[0], bot.choose(match, match.to_act[0]))
    log = " ".join(match.log(lang="fr"))
    assert ("\u00a0!" in log, " !" in log, " :" in log, "'" in log) == (True, False, False, False)

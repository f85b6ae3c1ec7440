"""Puts the product's sentences into a language. Move texts and records are never translated."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from babel import Locale
from babel.lists import format_list

from houserule.engine._core.bits import listed
from houserule.engine._core.moves import slot_value, verb_code
from houserule.engine._core.notation import readings
from houserule.engine._core.rules import Rules
from houserule.engine._core.words import Line, Words
from houserule.engine._errors import HouseruleError, Titled

LANGUAGES = {"en": "English", "de": "Deutsch", "fr": "Français", "nl": "Nederlands"}
_PACKAGE = Path(__file__).parent.parent
_FRENCH_SPACE = re.compile(" (?=[!?:;»])|(?<=«) ")
_INNER_APOSTROPHE = re.compile(r"(?<=\w)'(?=[\w{«])")
_ELIDES = re.compile(r"\b(d|qu)e (?=\{(\w+)\})", re.IGNORECASE)
_VOWEL = re.compile("[aeiouàâéèêîôû]", re.IGNORECASE)


@cache
def _catalogue(folder: Path, lang: str) -> dict[str, str]:
    path = folder / "texts" / f"{lang}.po"
    if lang == "en" or not path.exists():
        return {}
    from babel.messages.pofile import read_po

    found: dict[str, str] = {}
    with path.open("rb") as file:
        for message in read_po(file):
            if isinstance(message.id, str):
                found[message.id] = str(message.string or "")
            else:
                found.update(zip(message.id, message.string or (), strict=False))
    return {text: _typeset(said, lang) for text, said in found.items() if text and said}


@cache
def _locale(lang: str) -> Locale:
    return Locale.parse("en_GB" if lang == "en" else lang)


@lru_cache(maxsize=1024)
def _is_plural(lang: str, count: int) -> bool:
    return _locale(lang).plural_form(abs(count)) != "one"


def _typeset(text: str, lang: str) -> str:
    """Catalogues are typed plainly. French has spaces beside its punctuation at which no line may break."""
    return _INNER_APOSTROPHE.sub("’", _FRENCH_SPACE.sub("\u00a0", text)) if lang == "fr" else text


@cache
def _shared_catalogue(lang: str) -> dict[str, str]:
    """The texts of the engine, the server and the pages."""
    return {text: said for folder in sorted(_PACKAGE.iterdir()) for text, said in _catalogue(folder, lang).items()}


def _elided(french: str, values: dict[str, object]) -> str:
    """A catalogue cannot know whether the name after “de” will begin with a vowel."""
    return _ELIDES.sub(lambda found: f"{found[1]}’" if _VOWEL.match(str(values.get(found[2]))) else found[0], french)


class Voice:
    """A language, the players' names, and the folder of the game whose catalogue to use."""

    def __init__(self, lang: str = "en", names: Sequence[str] = (), folder: Path | None = None) -> None:
        if lang not in LANGUAGES:
            raise ValueError(f"There is no language {lang!r}; the languages are {', '.join(LANGUAGES)}.")
        self.lang = lang
        self.names = tuple(names)
        self._own = _catalogue(folder, lang) if folder else {}
        self._shared = _shared_catalogue(lang)

    def learn(self, translations: Mapping[str, Mapping[str, str]]) -> None:
        """Also use a module's own translations, given by language. They change none of the game's."""
        if self.lang in translations:
            self._own = {**translations[self.lang], **self._own}

    def say(self, text: str, /, **values: object) -> str:
        """Translate a text and fill its blanks."""
        translated = self._own.get(text) or self._shared.get(text) or text
        if not values:
            return translated
        return (_elided(translated, values) if self.lang == "fr" else translated).format(**values)

    def count(self, one: str, many: str, /, count: int, **values: object) -> str:
        """Like `say`, choosing the form for the blank `count`."""
        return self.say(many if _is_plural(self.lang, count) else one, count=count, **values)

    def name(self, seat: int) -> str:
        """The player's name, or else `p1` and so on."""
        return self.names[seat] if seat < len(self.names) and self.names[seat] else f"p{seat + 1}"

    def join(self, items: Sequence[str]) -> str:
        """A list as a sentence has it: a, b and c."""
        return format_list(list(items), locale=_locale(self.lang))

    def label(self, words: Words, value: int) -> str:
        """A word's label in this language; for a set of words, their list."""
        if words.many:
            return self.join([self._label(words, member) for member in listed(value)])
        return self._label(words, value)

    def _label(self, words: Words, value: int) -> str:
        if words.kind == "seat":
            return self.name(value)
        if words.speak:
            return words.speak(self, value)
        if words.kind == "list":
            return self.join([label if words.proper else self.say(label) for label in words.labels])
        if words.seats:
            return self.say(words.labels[value], seat=self.name(words.seats[value]))
        if words.kind == "word":
            return words.labels[value] if words.proper else self.say(words.labels[value])
        return str(value + 1 if words.kind == "position" else value)

    def line(self, line: Line, **extra: str) -> str:
        """A line as a sentence in this language."""
        phrase = line.phrase
        blanks, raw = phrase.blanks, line.values()
        values: dict[str, Any] = dict(zip(blanks, map(self.label, blanks.values(), raw), strict=True))
        if phrase.plural:
            text = self.count(
                phrase.text, phrase.plural, **{**values, **extra, "count": raw[list(blanks).index("count")]}
            )
        else:
            text = self.say(phrase.text, **values, **extra)
        # A label may open the sentence; a name stays as its owner wrote it.
        for name, words in blanks.items():
            if words.kind == "word" and text.startswith(values[name]):
                return text[:1].upper() + text[1:]
        return text

    def move(self, rules: Rules[Any], text: str) -> str:
        """A move's text in words for people."""
        for move in readings(rules, text, [])[:1]:
            verb = rules.verbs[verb_code(move)]
            values = [(slot, slot_value(move, number)) for number, slot in enumerate(verb.slots)]
            labels = [self.label(slot, value) for slot, value in values if slot.ids[value]]
            return " ".join([self.say(verb.label), ", ".join(labels)]).strip()
        return text

    def error(self, error: HouseruleError) -> str:
        """An error's message in this language."""
        values = {name: self._value(name, value) for name, value in error.values.items()}
        return self.say(error.template, **values)

    def _value(self, name: str, value: object) -> object:
        if isinstance(value, Said):
            return self.line(value.line)
        if isinstance(value, Titled):
            return " / ".join(map(self.say, value.titles))
        if isinstance(value, HouseruleError):
            return self.error(value)
        return self.say(value) if name == "reason" and isinstance(value, str) else value


class Said:
    """A line inside an error: English in its message, and any language through `Voice.error`."""

    def __init__(self, line: Line) -> None:
        self.line = line

    def __str__(self) -> str:
        return Voice().line(self.line)

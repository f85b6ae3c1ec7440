"""Fits phrases such as "the player" into a label's blanks, which a catalogue wrote for names and numbers."""

import re
from collections.abc import Mapping

from houserule.engine import Voice

_ARTICLE = "(?:(?:the|der|die|das|le|la|de|het) |l['’])"
_FRENCH = {("de", "le"): "du", ("d’", "le"): "du", ("à", "le"): "au", ("de", "les"): "des", ("à", "les"): "aux"}
_DATIVE, _ACCUSATIVE = {"der": "dem", "die": "der", "das": "dem"}, {"der": "den"}
_SHORTENED = {"von dem": "vom", "in dem": "im", "zu dem": "zum", "an dem": "am", "zu der": "zur"}


def bare(noun: str) -> str:
    """A noun without its article."""
    return re.sub(f"^{_ARTICLE}", "", noun)


def filled(voice: Voice, text: str, blanks: Mapping[str, str], moving: bool = False) -> str:
    """The label in the voice's language. In an action, things are `moving`, which decides some German cases."""
    template, fitted = voice.say(text), dict(blanks)
    for name, phrase in blanks.items():
        if bare(phrase) == phrase:
            continue
        # "in column {column}" must not become "in column the column".
        template = re.sub(rf"(?i)\b{_ARTICLE}?{re.escape(bare(phrase))} (?={{{name}}})", "", template)
        if found := re.search(rf"(\w+) {{{name}}}", template):
            article, _, noun = phrase.partition(" ")
            joined = _joined(voice.lang, found[1], article, moving)
            template, fitted[name] = template.replace(found[0], f"{{{name}}}"), f"{joined} {noun}".strip()
    return voice.say(template, **fitted) if fitted else template


def _joined(lang: str, word: str, article: str, moving: bool) -> str:
    if lang == "fr":
        return _FRENCH.get((word, article), f"{word} {article}")
    if lang == "de":
        either = word in ("in", "an", "auf", "vor", "neben", "unter", "über")
        if word in ("für", "gegen", "um", "durch", "ohne") or (either and moving):
            article = _ACCUSATIVE.get(article, article)
        elif either or word in ("von", "aus", "mit", "zu", "bei", "nach"):
            article = _DATIVE.get(article, article)
    return _SHORTENED.get(f"{word} {article}", f"{word} {article}") if lang == "de" else f"{word} {article}"

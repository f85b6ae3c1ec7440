"""Fills the templates, in the reader's language."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from houserule import _building
from houserule.engine import LANGUAGES, N_, Flag, GameInfo, Names, Rule, Setting, Voice, svg
from houserule.engine._settings import setting_text
from houserule.web._boxes import boxes
from houserule.web._language import language, remember_language

FOLDER = Path(__file__).parent

# Each source tag's name and meaning, from the most to the least official.
SOURCES = {
    "published": (N_("Published"), N_("From the publisher's rulebook, in our words.")),
    "sheet": (N_("Sheet"), N_("From the expansion's own sheet, in our words.")),
    "recalled": (N_("Recalled"), N_("From memory of the published game; not checked against a rulebook.")),
    "reconstructed": (N_("Reconstructed"), N_("Our own ruling, where the sources are silent or missing.")),
    "house": (N_("House rule"), N_("A house rule that makes no claim to be official.")),
}


def _tally(rules: Iterable[Rule]) -> dict[str, int]:
    counts = Counter(rule.tag for rule in rules)
    return {tag: counts[tag] for tag in SOURCES if counts[tag]}


def _labels(voice: Voice, info: GameInfo | None, setting: Setting) -> dict[str, str]:
    """The words that a setting takes, each with what a player reads in its place."""
    words = {"true": N_("Yes"), "false": N_("No")} if isinstance(setting, Flag) else getattr(setting, "choices", {})
    if isinstance(setting, Names) and words and info:
        words = {**words, **{module.id: module.title for module in info.modules.values() if not module.data}}
    return {word: voice.say(label) for word, label in words.items()}


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(FOLDER / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(
        LANGUAGES=LANGUAGES, SOURCES=SOURCES, SEAT_COLOURS=svg.SEAT_COLOURS, build_state=_building.state
    )
    templates.filters.update(
        tally=_tally, boxes=boxes, setting_text=setting_text, kind=lambda value: type(value).__name__
    )
    return templates


def voice_for(request: Request, info: GameInfo | None = None) -> Voice:
    return info.voice(language(request)) if info else Voice(language(request))


def page(
    request: Request, template: str, info: GameInfo | None = None, *, status: int = 200, **values: object
) -> HTMLResponse:
    """In a template, `_` translates its own texts and those of the game `info`."""
    voice = voice_for(request, info)
    theme = request.cookies.get("theme")
    markup = (
        _templates()
        .get_template(template)
        .render(
            _=voice.say,
            count=voice.count,
            labels=partial(_labels, voice, info),
            lang=voice.lang,
            voice_for=lambda other: voice_for(request, other),
            theme=theme if theme in ("light", "dark") else "auto",
            info=info,
            path=request.url.path,
            **values,
        )
    )
    response = HTMLResponse(markup, status, {"Vary": "Accept-Language, Cookie", "Cache-Control": "no-cache"})
    remember_language(request, response)
    return response

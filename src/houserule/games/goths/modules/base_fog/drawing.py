"""Draws the harmful tokens, and words what is shown."""

from houserule.engine import Components, Pen, View
from houserule.games.goths.art import emblem, inked
from houserule.games.goths.drawing import layout
from houserule.games.goths.drawing.pieces import hidden_token, latest, medal
from houserule.games.goths.modules.base_fog.rules import HAZARDS, BaseFog

_PICTURES = {
    "ambush": inked('<path d="M-17 15C-24 2-13-4-9-5-8-17 8-17 9-5 19-4 23 8 16 15z" fill="#2c6a3a"/><path d="M-10 0l7 3-6 3zM10 0 3 3l6 3z" fill="#ffd34d"/>'),
    "lost": inked('<path d="M-2-18h4v37h-4z" fill="#8d5c2c"/><path d="M-10-15h21l6 5-6 5h-21zM10-1h-21l-6 5 6 5h21z" fill="#d19d58"/>'),
    "mud": inked('<path d="M-18 5c-2-9 9-9 13-8 7-5 23-2 23 6 0 6-7 6-11 8-8 4-24 2-25-6z" fill="#6b4423"/><circle cx="-5" cy="-10" r="3" fill="#8d5c2c"/><circle cx="7" cy="-13" r="2" fill="#8d5c2c"/><path d="M-8 5q5 3 12 0" fill="none" stroke="#b98445"/>'),
    "rocks": inked('<path d="M-12 13-9-7 1-15l10 9 3 19z" fill="#9a9ca3"/><path d="M-19 14l3-11 9-2 5 13zM5 14l4-9 8 1 2 8z" fill="#7d7f86"/>'),
}  # fmt: skip
PICTURE = emblem(_PICTURES["ambush"])


def _facts(view: View, pen: Pen, clan: int) -> dict[str, str]:
    """What the fog does to a clan now, by the token that shows it."""
    fog, name = view["base-fog"], pen.name(view["clans"][clan]["chief"])
    facts = {}
    if clan in fog["lying"]:
        facts["hidden"] = pen.say("A harmful token lies face down in the lane of {seat}.", seat=name)
    if clan in fog["stuck"]:
        facts["mud"] = pen.say("The army of {seat} is stuck, and cannot advance for now.", seat=name)
    if clan in fog["blocked"]:
        facts["rocks"] = pen.say("Rocks forbid a barricade on this card of {seat}.", seat=name)
    return facts


def on_card(view: View, pen: Pen, clan: int | None, place: str) -> str:
    if clan is None or place != view["base-fog"]["place"]:
        return ""
    return "".join(
        hidden_token(tip) if token == "hidden" else medal(_PICTURES[token], -20 * at, 0, 10, data_tip=tip)
        for at, (token, tip) in enumerate(_facts(view, pen, clan).items())
    )


def just_met(view: View, pen: Pen) -> str:
    met = latest(view, "hazard")
    if met is None:
        return ""
    x, y = layout.terrain(view, layout.clan_at(view, met["seat"]), view["base-fog"]["place"])
    return medal(_PICTURES[met["token"]], x, y - 28, 20, pointer_events="none")


def describe(view: View, pen: Pen) -> list[str]:
    return [fact for clan in range(len(view["clans"])) for fact in _facts(view, pen, clan).values()]


def contents(pen: Pen) -> list[Components]:
    hazards = next(module.stumble.hazards for module in pen.setup.rules.modules if isinstance(module, BaseFog))
    columns = [
        pen.say("Token"),
        pen.say("Units"),
        pen.say("Drives back"),
        pen.say("Turns stuck"),
        pen.say("Bars barricades"),
    ]
    rows: list[list[str | int]] = [
        [pen.label(HAZARDS, at), each.units, each.back, each.stuck, "✓" if each.blocks else ""]
        for at, each in enumerate(hazards)
    ]
    return [Components(pen.say("Harmful tokens"), columns, rows, "reconstructed")]

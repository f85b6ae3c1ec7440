"""Draws the helpful tokens, and says what they do."""

from houserule.engine import Components, Panel, Pen, View, svg
from houserule.games.goths import PLACES
from houserule.games.goths.art import GOLD, emblem, inked
from houserule.games.goths.drawing import layout
from houserule.games.goths.drawing.pieces import CLOUD, hidden_token, latest, medal, note
from houserule.games.goths.modules.new_fog.rule_token import EFFECTS, TOKENS
from houserule.games.goths.wording import label

_SHAPES = {
    "double": '<use href="#goths-warrior" transform="translate(-8 -1) scale(.8)" color="#23734a"/><use href="#goths-warrior" transform="translate(8 3) scale(.8)" color="#23734a"/>',
    "boomerang": '<path d="M-17 12C-14-2-6-14 0-16 6-14 14-2 17 12 17 17 11 17 10 13 7 4 4-2 0-5-4-2-7 4-10 13-11 17-17 17-17 12z" fill="#d19d58"/><path d="M-14 3l6 3M14 3 8 6" stroke="#c8372d" stroke-width="2.5"/>',
    "lunch": '<path d="M2 4l10 9" stroke-width="6"/><path d="M2 4l10 9" stroke="#fff6dc" stroke-width="3.6"/><circle cx="15" cy="11" r="3" fill="#fff6dc"/><circle cx="11" cy="16" r="3" fill="#fff6dc"/><path d="M6 7C-4 13-17 6-17-5-16-17-2-19 5-10 8-5 9 2 6 7z" fill="#b4602a"/><path d="M-11-6q1-5 6-5" fill="none" stroke="#f0b070" stroke-width="2"/>',
    "tnt": '<path d="M0-10q0-7 8-6" fill="none" stroke-width="2"/><path d="M11-20l1 3 4 0-3 3 1 3-4-2-3 1 1-4-2-3z" fill="#ffd34d" stroke="#f07a22"/><path d="M-10-10h20q7 14 0 28h-20q-7-14 0-28z" fill="#c8372d"/><path d="M-12-4h24M-12 12h24" stroke-width="2.4"/><path d="M-4 0l8 8m0-8-8 8" stroke="#fff" stroke-width="2.2"/>',
    "mastermind": '<path d="M0-12C-8-19-16-10-14-5-21 0-17 9-11 9-9 16-2 15 0 11 2 15 9 16 11 9 17 9 21 0 14-5 16-10 8-19 0-12z" fill="#f0a9b8"/><path d="M0-12v23M-14-5q5-1 7 3M14-5q-5-1-7 3M-11 9q0-5 5-5M11 9q0-5-5-5" fill="none"/>',
    "spyglass": '<g transform="rotate(-30)"><path d="M-19-3h12v6h-12z" fill="#8a6a00"/><path d="M-9-5H5V5H-9z" fill="#d9b45a"/><path d="M4-7h13V7H4z" fill="#8d5c2c"/><ellipse cx="17" rx="3" ry="7.5" fill="#bfe6f5"/></g>',
    "poison": '<path d="M-4-13h8v7c14 6 12 24-4 24S-18 0-4-6z" fill="#6cc04a"/><path d="M-5-18h10v5H-5z" fill="#a8713a"/><path d="M-6 5a6 6 0 0 1 12 0l-3 4v3h-6V9z" fill="#fff"/><path d="M-2.5 5h.1M2.5 5h.1" stroke-width="2.6"/>',
    "newdeal": "".join(f'<rect x="-8" y="-15" width="16" height="24" rx="2" fill="#6f3a74" stroke="#d9b45a" transform="rotate({turn} 0 18)"/>' for turn in (-28, 28, 0)) + '<path d="M-3-7a3 3 0 1 1 4 3l-1 3M0 3h.1" fill="none" stroke="#ffd34d" stroke-width="2.2"/>',
    "shield": '<path d="M0-18Q8-13 15-13C16 4 10 14 0 19-10 14-16 4-15-13Q-8-13 0-18z" fill="#3f7fc0"/><path d="M0-16v33M-14-2h28" stroke="#dfe6ea" stroke-width="3"/><circle cy="-2" r="4.5" fill="#ffd34d"/>',
}  # fmt: skip
_PICTURES = {token: inked(shape) for token, shape in _SHAPES.items()}
PICTURE = emblem(_PICTURES["boomerang"])


def contents(pen: Pen) -> list[Components]:
    rows = [[pen.label(TOKENS, at), pen.label(EFFECTS, at)] for at in range(len(TOKENS))]
    return [Components(pen.say("Helpful tokens"), [pen.say("Token"), pen.say("Effect")], rows, "sheet")]


def _chief(view: View, pen: Pen, clan: int) -> str:
    return pen.name(view["clans"][clan]["chief"])


def _about(token: str, pen: Pen) -> str:
    return f"{label(TOKENS, token, pen)}. {label(EFFECTS, token, pen)}"


def _lying_line(view: View, pen: Pen, clan: int) -> str:
    return pen.say("A helpful token lies face down in the lane of {seat}.", seat=_chief(view, pen, clan))


def _holder_line(view: View, pen: Pen, clan: int) -> str:
    return pen.say("{seat} holds a secret token.", seat=_chief(view, pen, clan))


def _played_line(view: View, pen: Pen, played: View) -> str:
    name = label(TOKENS, played["token"], pen)
    return pen.say("{seat} has played a token: {token}.", seat=_chief(view, pen, played["clan"]), token=name)


def _mark_line(view: View, pen: Pen, mark: View) -> str:
    place = label(PLACES, mark["place"], pen)
    if mark["clan"] is not None:
        place = pen.say("{place} of {seat}", place=place, seat=_chief(view, pen, mark["clan"]))
    if mark["token"] == "tnt":
        return pen.say("No barricade can stand here: {place}.", place=place)
    return pen.say("Rats do no harm here: {place}.", place=place)


def on_card(view: View, pen: Pen, clan: int | None, place: str) -> str:
    fog = view["new-fog"]
    tokens = [
        medal(_PICTURES[mark["token"]], 0, 0, 10, data_tip=_mark_line(view, pen, mark))
        for mark in fog["marks"]
        if (mark["clan"], mark["place"]) == (clan, place)
    ]
    if clan is not None and clan in fog["lying"] and place == fog["place"]:
        tokens.append(hidden_token(_lying_line(view, pen, clan), data_id=f"token-{clan}"))
    return "".join(svg.at(-20 * at, 0, token) for at, token in enumerate(tokens))


def held(view: View, pen: Pen, clan: int) -> str:
    """Beside a warchief's name: his token face down, or face up once he has played it."""
    fog = view["new-fog"]
    if clan in fog["holders"]:
        return hidden_token(_holder_line(view, pen, clan), data_id=f"token-{clan}")
    return "".join(
        medal(
            _PICTURES[each["token"]],
            0,
            0,
            9,
            data_tip=f"{_played_line(view, pen, each)} {label(EFFECTS, each['token'], pen)}",
        )
        for each in fog["played"]
        if each["clan"] == clan
    )


def just_played(view: View, pen: Pen) -> str:
    """The token that is being played, large, and the Boomerang over the army that it waits for."""
    parts = []
    if (clan := view["new-fog"]["boomerang"]) is not None:
        x, y = layout.order(clan)
        parts.append(medal(_PICTURES["boomerang"], x, y - 26, 12, GOLD, data_tip=_about("boomerang", pen)))
    if played := latest(view, "token"):
        x, y = layout.plate(layout.clan_at(view, played["seat"]))
        token = svg.el("g", medal(_PICTURES[played["token"]], 0, 0, 25, GOLD), class_="pops")
        parts.append(svg.at(x + layout.PLATE_WIDTH - 26, y + 16, token, data_tip=_about(played["token"], pen)))
    return "".join(parts)


def panels(view: View, pen: Pen) -> list[Panel]:
    """A warchief has this strip for the whole game, so that the board does not shift when he finds his token."""
    fog = view["new-fog"]
    clan = next((at for at, clan in enumerate(view["clans"]) if clan["chief"] == view["seat"] and clan["units"]), None)
    if clan is None or view["over"]:
        return []
    if token := fog["mine"]:
        title = pen.say("Your token: {token}", token=label(TOKENS, token, pen))
        return [note("new-fog", _PICTURES[token], title, label(EFFECTS, token, pen))]
    if clan in fog["lying"]:
        text = pen.say("A helpful one lies under the cloud in your lane. March there to take it.")
    else:
        text = pen.say("You have played it, and there is no other.")
    return [note("new-fog", svg.el("g", CLOUD, transform="scale(2)"), pen.say("You hold no token"), text)]


def describe(view: View, pen: Pen) -> list[str]:
    fog = view["new-fog"]
    lines = [_lying_line(view, pen, clan) for clan in fog["lying"]]
    lines += [_holder_line(view, pen, clan) for clan in fog["holders"]]
    lines += [_played_line(view, pen, played) for played in fog["played"]]
    lines += [_mark_line(view, pen, mark) for mark in fog["marks"]]
    return lines + ([pen.say("Your token: {token}", token=_about(fog["mine"], pen))] if fog["mine"] else [])

"""The game's pictures. Each is drawn around the origin, in a square of 40."""

from houserule.engine import svg

SMALLEST_TEXT = 11
INK = "#2b1d12"
PAPER = "#fbf1d9"
GOLD = "#ffd34d"
BACK = "#4a3626"
CAMP_COLOURS = svg.SEAT_COLOURS[:2]  # as the page colours the teams
CHARACTER_COLOURS = {"barbarian": "#b04a17", "recruiter": "#23734a", "catapult": "#7d6208", "vulture": "#5d4596"}

_HORNS = '<path d="M-9-6C-17-6-20-13-17-19-16-14-12-12-7-12zM9-6C17-6 20-13 17-19 16-14 12-12 7-12z" fill="#fff6dc"/>'
_HELMET = f'{_HORNS}<path d="M-11-4C-11-19 11-19 11-4z" fill="#aab4bd"/><rect x="-12" y="-6" width="24" height="4" rx="2" fill="#7b8791"/>'
_EYES = f'<path d="M-4 1v1M4 1v1" stroke="{INK}" stroke-width="2.4"/>'
_WHEELS = '<circle cx="-10" cy="13" r="5" fill="#6b4423"/><circle cx="10" cy="13" r="5" fill="#6b4423"/><path d="M-10 13h.1M10 13h.1" stroke="#e8c88a" stroke-width="3"/>'
_STAKES = "".join(
    f'<path d="M{x} 16V{top + 6}l3.6-7 3.6 7V16z" fill="{fill}"/>'
    for x, top, fill in ((-18, -9, "#b98445"), (-10.8, -13, "#d19d58"), (-3.6, -16, "#b98445"), (3.6, -13, "#d19d58"), (10.8, -9, "#b98445"))
)  # fmt: skip

_ICONS = {
    "barbarian": f'<path d="M-10-3h20v10h-20z" fill="#f2c19a"/><path d="M-11 0C-15 12-7 16 0 19 7 16 15 12 11 0 8 6 4 5 0 5S-8 6-11 0z" fill="#d9622b"/>{_HELMET}{_EYES}<path d="M-3 10q3-2 6 0z" fill="#fff" stroke-width="1.6"/><ellipse cy="4.5" rx="2.6" ry="2" fill="#e59d78" stroke="none"/>',
    "recruiter": '<path d="M-12-17 0-3M13-17 3-3" stroke-width="2.6"/><circle cx="-13" cy="-16" r="3" fill="#fff6dc"/><circle cx="13" cy="-16" r="3" fill="#fff6dc"/><path d="M-15-2v14c0 8 30 8 30 0V-2z" fill="#2f9560"/><path d="M-15 2-9 16-3 4 3 17 9 4 14 14" fill="none" stroke="#fff6dc" stroke-width="1.8"/><ellipse cy="-2" rx="15" ry="5.5" fill="#fbe9bd"/>',
    "catapult": f'<path d="M1 8 7-8h4l3 16z" fill="#8d5c2c"/><path d="M9 7-11-9l2.5-3L12 4z" fill="#d19d58"/><path d="M-19-13c0 8 13 8 13 0z" fill="#8d5c2c"/><rect x="-18" y="6" width="36" height="6" rx="2" fill="#b98445"/>{_WHEELS}',
    "vulture": '<path d="M-2 14v5M5 14v5" stroke-width="2"/><path d="M-5-4C4-14 18-8 17 6l2 10-7-3C0 18-9 10-5-4z" fill="#4a3b66"/><path d="M3 0q8 2 9 10" fill="none" stroke="#9686bb"/><path d="M-3-2C-2-9-4-9-8-9l-1-7c10-4 13 5 12 12z" fill="#f0a9a0"/><path d="M-8 0q-2-6 3-5 3-3 5-1 6-1 5 4-1 5-6 4-5 2-7-2z" fill="#fff"/><circle cx="-9" cy="-13" r="5" fill="#f0a9a0"/><path d="M-13-16c-7 1-8 7-5 10 1-3 4-4 7-4z" fill="#ffd34d"/><path d="M-9-14h.1" stroke-width="2.4"/>',
    "sabotage": '<path d="M-19 12-4 3M19-8 6-1" stroke-width="7.5"/><path d="M-19 12-4 3M19-8 6-1" stroke="#d19d58" stroke-width="5"/><path d="M-9-17 7 11l4 4C12 2 4-12-9-17z" fill="#dfe6ea"/><path d="M-9-17l-5-1" stroke-width="5"/><path d="M-3 9l-2 6M1 11l1 6" stroke="#c8372d" stroke-width="2"/>',
    "barricade": f'{_STAKES}<rect x="-19" y="4" width="38" height="4" rx="1" fill="#6b4423"/>',
    "rats": '<path d="M12 9c10 0 9-13 2-15-4-2-2-8 2-8" fill="none" stroke="#d98a8a" stroke-width="2.2"/><path d="M-19 7-9-2C0-9 15-5 15 7c0 5-4 6-9 6H-7z" fill="#8b8791"/><circle cx="-6" cy="-4" r="4.5" fill="#f0b3b3"/><path d="M-5 13l-3 3M8 13l-3 3M-16 8l-3 4M-15 9v4" fill="none"/><path d="M-12 4h.1" stroke="#c8372d" stroke-width="2.6"/><circle cx="-18.5" cy="7" r="1.4" fill="#e67f8e"/>',
    "axe": '<g transform="rotate(28)"><rect x="-2" y="-18" width="4" height="38" rx="2" fill="#a8713a"/><path d="M2-12q6 0 10-6 8 11 0 22-4-6-10-6zM-2-12q-6 0-10-6-8 11 0 22 4-6 10-6z" fill="#d5dde3"/><path d="M-2 11h4M-2 14h4"/></g>',
    "fire": '<path d="M-1 16C-14 10-17-4-18-17l8 6-1-8 10 8 1-6C8-12 14-6 16 2z" fill="#f07a22"/><path d="M-1 12C-8 6-10 0-11-6l7 3 1-5L11 0z" fill="#ffd34d" stroke="none"/><circle cx="7" cy="7" r="10.5" fill="#7d7f86"/><path d="M4 3l3 2M10 11l2-2" stroke="#4d4f56"/>',
    "load": '<path d="M-17 5c0 18 34 18 34 0z" fill="#a8713a"/><circle cy="2" r="9" fill="#7d7f86"/><path d="M-17 5c0 18 34 18 34 0q-17 6-34 0z" fill="#b98445"/><path d="M-3-19h6v5h5L0-6l-8-8h5z" fill="#ffd34d"/>',
    "advance": '<path d="M-10-14H4L3 2c5 3 14 3 14 10v3H-11z" fill="#a8713a"/><path d="M-11 12h28v4h-28z" fill="#5b3a1d"/><path d="M-13-17H7l-1 8-3-2-3 3-3-3-3 3-3-3-3 2z" fill="#fff6dc"/><path d="M-19-2h5M-19 4h4M-3-2h5M-2 3l5 1" fill="none"/>',
    "recruit": f'<g transform="translate(-3 4) scale(.9)"><path d="M-10-3h20v5c0 14-20 14-20 0z" fill="#f2c19a"/>{_HELMET}{_EYES}<path d="M-3 7q3 2 6 0" fill="none"/></g><circle cx="11" cy="11" r="8" fill="#2f9560"/><path d="M7 11h8M11 7v8" stroke="#fff" stroke-width="2.6"/>',
    "scout": f'<path d="M-19 1Q0-19 19 1 0 19-19 1z" fill="#fff"/><circle cy="0" r="8" fill="#7a5cc0"/><circle r="3.5" fill="{INK}"/><circle cx="3" cy="-3" r="1.8" fill="#fff" stroke="none"/><path d="M0-12v-5M-10-9l-3-4M10-9l3-4"/>',
    "queen": f'<path d="M-11-5C-17 4-17 14-13 18h26c4-4 4-14-2-23z" fill="#f5b83d"/><path d="M-12 20q12-14 24 0z" fill="#b0327c"/><ellipse cy="2" rx="9" ry="10" fill="#f9d5b5"/><path d="M-11-6l-2-12 7 6 6-8 6 8 7-6-2 12z" fill="{GOLD}"/>{_EYES}<path d="M-3 7q3 3 6 0z" fill="#c8372d" stroke="#c8372d"/><circle cy="-10" r="1.8" fill="#c8372d" stroke="none"/>',
    "trap": '<ellipse cy="8" rx="18" ry="9" fill="#33241a"/><path d="M-14 12l3-18 4 20zM-4 15 0-13l4 28zM7 14l4-20 3 18z" fill="#dfe6ea"/><path d="M-18 8c0 13 36 13 36 0-6 9-30 9-36 0z" fill="#8d5c2c"/>',
    "plain": '<path d="M-18 14q18-12 36 0z" fill="#86b84f"/><path d="M0 9V-5M0 5q6 0 8-5M-10 10l-2-6M11 10l2-5" fill="none" stroke="#3f7030" stroke-width="1.8"/><path d="M0-16q4 0 3 4 5-2 5 2t-4 3q2 5-4 4-6 1-4-4-4 1-4-3t5-2q-1-4 3-4z" fill="#fff"/><circle cy="-9" r="2.4" fill="#ffd34d"/>',
    "crown": f'<path d="M-15 13l-3-23 10 9 8-14 8 14 10-9-3 23z" fill="{GOLD}"/>',
    "helmet": f'<g transform="translate(0 11)">{_HELMET}</g>',
    "initiative": f'<circle r="18" fill="{GOLD}"/><path d="M4-14-9 3h8l-3 11L9-4H1z" fill="{INK}"/>',
    "wreck": '<path d="M-17 15-2 2l3 3-14 13zM17 14 4-2l3-3 13 16z" fill="#6b4423"/><path d="M-8-4q-6-7 1-10 3-7 9-2 8 0 5 8-3 6-8 3-4 4-7 1z" fill="#9a9aa0"/><path d="M-19 17h38M-9 17l-3-9 7 4 2-9 5 8 6-6v8l6-2-3 6" fill="#f07a22"/>',
    "warrior": f'<path d="M-6 14v5M5 14v5" stroke-width="4"/><path d="M-10 15V3h20v12z" fill="currentColor"/><g transform="translate(0 -5) scale(.76)"><path d="M-10-3h20v10h-20z" fill="#f2c19a"/><path d="M-11 1C-12 12-6 14 0 17 6 14 12 12 11 1 6 7-6 7-11 1z" fill="#d9822b"/>{_HELMET}{_EYES}</g><circle cx="8" cy="9" r="7.5" fill="currentColor" stroke="#fff"/><circle cx="8" cy="9" r="2" fill="#fff" stroke="none"/>',
    "tree": '<path d="M-2 12h4v7h-4z" fill="#5b3a1d" stroke="none"/><path d="M0-19 9-6H5l8 10H8l8 10H-16l8-10h-5l8-10h-4z" fill="currentColor" stroke="#17381f"/>',
}  # fmt: skip


def inked(markup: str) -> str:
    """A picture with the outline that all of them share."""
    return svg.el("g", markup, stroke=INK, stroke_width=1.3, stroke_linejoin="round", stroke_linecap="round")


DEFS = "".join(svg.el("g", inked(markup), id=f"goths-{name}") for name, markup in _ICONS.items())


def stock_icon(name: str) -> str:
    """One of the base game's pictures, or "" if it has none of that name."""
    return f'<use href="#goths-{name}"/>' if name in _ICONS else ""


def sized(markup: str, x: float, y: float, size: float, **attributes: object) -> str:
    """A picture with its centre at a point."""
    return svg.scaled(x, y, size / 40, markup, **attributes)


def emblem(markup: str) -> str:
    """A module's picture on the new-table page."""
    return svg.el("rect", width=48, height=48, rx=8, fill=PAPER) + sized(markup, 24, 24, 40)


def caption(
    x: float, y: float, text: str, size: float, room: float, anchor: str = "middle", **attributes: object
) -> str:
    """A line of text, squeezed if it would be wider than its room, and never too small for a phone."""
    return svg.fitted(x, y, text, max(size, SMALLEST_TEXT), room, anchor, **attributes)

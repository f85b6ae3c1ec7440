"""Our own pictures: icons 24 units wide around the origin, and landscapes on squares of 72."""

INK = "#33261a"
FAINT = "#6f5c44"
PAPER = "#f5ebd3"
CARD = "#fffaee"
EDGE = "#c4ac7c"
GOLD = "#e9b83a"
ROYAL = "#7a1f2b"
NIGHT = "#2c3e63"
BAD = "#a3261a"
GOOD = "#1f6b3a"


def shape(outline: str, fill: str = "none", stroke: str = INK, width: float = 1) -> str:
    return f'<path d="{outline}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>'


def disc(x: float, y: float, radius: float, fill: str, stroke: str = INK) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{stroke}"/>'


def _small(name: str, x: float, y: float, scale: float) -> str:
    return f'<use href="#kw-{name}" transform="translate({x} {y}) scale({scale})"/>'


_PLUS = disc(7, -6, 5, GOOD, "#fff") + shape("M4.3-6h5.4M7-8.7v5.4", stroke="#fff", width=1.6)
_GRAIN = "".join(shape(f"M0 {y}q-6 0-6-6q6 0 6 6q0-6 6-6q0 6-6 6z", "#f0c245", "#7a5410") for y in (7, 2, -3))

_ICONS = {
    "wood": shape("M-9 1L4-9q6 0 7 7L-2 9z", "#9a6232") + disc(-5.5, 5, 5.3, "#ecc88c") + disc(-5.5, 5, 2, "none", "#9a6232") + shape("M0-1l6-5M3 2l5-4", stroke="#5e3a1a"),
    "leather": shape("M-3-11h6l1 3l6-1l1 4l-4 2v6l4 3l-2 4l-5-2l-4 3l-4-3l-5 2l-2-4l4-3v-6l-4-2l1-4l6 1z", "#c9713a") + shape("M0-6v2M0-1v2M0 4v2", stroke="#fbe3c0", width=1.3),
    "stone": shape("M-11 4l3-9l8-4l9 3l2 9l-5 6h-12z", "#9aa3ab") + shape("M-8-5l8-4l9 3l-6 5h-7z", "#cfd5da") + shape("M3-1l3 10"),
    "food": shape("M0 12V-6", stroke="#7a5410", width=1.6) + _GRAIN + shape("M0-5q-4-4 0-7q4 3 0 7z", "#f0c245", "#7a5410"),
    "coins": disc(0, 0, 10, "#f2c53d", "#7a5410") + disc(0, 0, 7, "#fbdf7c", "#b8891c") + shape("M0-4v8M-4 0h8", stroke="#a5760f", width=2),
    "mood": shape("M0 10C-16-1-8-14 0-5C8-14 16-1 0 10z", "#d9485a") + shape("M-7-3q0-3 3-3", stroke="#ffd9dd", width=1.4),
    "education": shape("M-12-6v15h24v-15z", "#2f5fa3") + shape("M0-6q-5-4-10-2v14q5-2 10 2q5-4 10-2v-14q-5-2-10 2z", "#fff") + shape("M0-6v14M-7-4l4 1M-7 0l4 1M7-4l-4 1M7 0l-4 1"),
    "development": shape("M-11-7h21v4q-6 1-6 5l3 3v4h-14v-4l3-3q0-3-2-4q-4-1-5-5z", "#55707e") + shape("M-6-5h13", stroke="#c5d6de"),
    "peasant": shape("M-7 11q0-13 7-13t7 13z", "#f4f0e4") + shape("M-6 6h12", stroke="#8a5a2b", width=2) + disc(0, -5, 4.3, "#f0c49a") + shape("M-8-6l8-6l8 6z", "#dcb24a"),
    "hamlet": shape("M-8 0v10h16v-10z", "#f1e2bd") + shape("M-11 2l11-12l11 12z", "#cfa03c") + shape("M-2 10v-6h4v6z", "#6b4423"),
    "castle": shape("M-11 11v-18h2.5v2.5h2v-2.5h2.5v8h8v-8h2.5v2.5h2v-2.5h2.5v18z", "#c3c8cd") + shape("M-3 11v-4q3-5 6 0v4z", "#40342a") + shape("M0 1v-13l5 2l-5 2", "#c9352b"),
    "monastery": shape("M-3 11v-9h14v9z", "#f6f1e6") + shape("M-3 2v-5h11l4 5z", "#7d5aa0") + shape("M-10 11v-13h8v13z", "#f6f1e6") + shape("M-11-2l5-6l5 6z", "#7d5aa0") + shape("M-6-8v-5M-8-11h4M-6 2v4M2 5v3M7 5v3", width=1.4),
    "village": shape("M-5-4v8h10v-8z", "#f1e2bd") + shape("M-6-4l6-7l6 7z", "#c2492f") + shape("M-11 4v7h10v-7zM1 4v7h10v-7z", "#f1e2bd") + shape("M-12 4l6-6l6 6zM0 4l6-6l6 6z", "#c2492f") + shape("M-6 11v-4M6 11v-4", width=2),
    "building": shape("M-9-2v13h18v-13z", "#fbf3df") + shape("M-11-2l4-8h14l4 8z", "#4d6f96") + shape("M-9 4h18M-3-2v13M3-2v13M-9 11l6-7M9 11l-6-7", stroke="#6b4423"),
    "land": shape("M-10-10h20v20h-20z", "#cfe6ee") + shape("M-10 3q6-9 11-3q4-3 9 0v10h-20z", "#79ad55"),
    "wilds": shape("M-12 4q6-20 15-2z", "#9db55c") + shape("M-6 6q3-6 12-5q9 3 4 7q-10 5-16-2z", "#5fa8d3"),
    "crown": shape("M-10 8l-2-15l7 6l5-9l5 9l7-6l-2 15z", GOLD, "#6b4a0c") + shape("M-9 5h18", stroke="#6b4a0c") + disc(0, 0, 1.6, "#c9352b", "none"),
    "king": shape("M-11 13q0-10 11-10t11 10z", "#b8352b") + shape("M-7 5q7 6 14 0", stroke="#fff", width=2.5) + disc(0, -2, 5.5, "#f0c49a") + shape("M-5.5-1q5.5 3 11 0q0 9-5.5 10q-5.5-1-5.5-10z", "#e8e4da") + _small("crown", 0, -9, 0.55),
    "lock": shape("M-4-1v-4q4-7 8 0v4", stroke="#d9c9a5", width=2.4) + shape("M-7-1h14v11h-14z", "#d9c9a5", "none") + disc(0, 4, 1.8, INK, "none"),
    "gift": shape("M-9-2h18v12h-18zM-10-6h20v4h-20z", "#b8352b") + shape("M0 10v-16q-8-8-6 0h12q2-8-6 0", stroke=GOLD, width=2),
    "points": shape("M-10-11h20v11q0 8-10 12q-10-4-10-12z", ROYAL, GOLD, 1.5),
    "arrow": shape("M-8 0h14M1-6l6 6l-6 6", stroke=FAINT, width=2.6),
    "scout": shape("M-12 0q12-14 24 0q-12 14-24 0z", "#fff") + disc(0, 0, 5, "#3d7fb8") + disc(0, 0, 2, INK),
    "tax": shape("M-4-6l-3-5h14l-3 5q12 17-4 17t-4-17z", "#a9773f") + shape("M-5-6h10", width=2) + _small("coins", 0, 3.5, 0.55),
    "found": _small("hamlet", -1, 1, 0.95) + _PLUS,
    "build": _small("building", -1, 1, 0.95) + _PLUS,
    "educate": _small("education", -1, 2, 0.9) + _PLUS,
    "develop": _small("development", -1, 2, 0.95) + _PLUS,
    "expand": _small("land", -1, 1, 0.9) + _PLUS,
    "recruit": _small("peasant", -3, 0, 1) + _PLUS,
    "move": _small("peasant", -5, 0, 0.95) + shape("M3-2h4v-4l6 6l-6 6v-4h-4z", "#3d7fb8"),
    "trade": shape("M-9-7h11v-4l8 6l-8 6v-4h-11z", "#3d7fb8") + shape("M9 3h-11v-4l-8 6l8 6v-4h11z", "#e08a2b"),
    "bribe": shape("M-12 4q5-4 10-1h5q2 3-3 3l10-3q3 1 0 3l-10 5l-12-2z", "#f0c49a") + _small("coins", 2, -5, 0.62),
    "incite": shape("M-2 12l1-11h3l1 11z", "#7a4a22") + shape("M0 2q-10-2-5-10l3 3q-1-5 4-8q0 5 4 7q3 7-6 8z", "#ee7422") + shape("M0 1q-4-2 1-6q3 4-1 6z", "#fbdf7c", "none"),
    "settlements": _small("castle", 4, -3, 0.72) + _small("hamlet", -5, 4, 0.68),
    "variety": "".join(_small(kind, x, y, 0.52) for kind, x, y in (("hamlet", -6, -6), ("castle", 6, -6), ("monastery", -6, 6), ("village", 6, 6))),
    "sets": "".join(_small(good, x, y, 0.52) for good, x, y in (("wood", -6, -6), ("leather", 6, -6), ("stone", -6, 6), ("food", 6, 6))),
    "worked": _small("land", 0, 0, 1.05) + _small("peasant", 0, 1, 0.72),
    "estates": _small("hamlet", 0, -6, 0.58) + _small("building", 0, 6, 0.58),
}  # fmt: skip


def _patch(outline: str, fill: str) -> str:
    return f'<path d="{outline}" fill="{fill}"/>'


def _firs(spots: tuple[tuple[int, int], ...], fill: str) -> str:
    return _patch("".join(f"M{x} {y}l6 10h-3l5 9h-16l5-9h-3z" for x, y in spots), fill)


_SKY = _patch("M0 0h72v72H0z", "#cfe6ee")
_SCENES = {
    "forest": _patch("M0 26h72v46H0z", "#5f9a55") + _firs(((4, 10), (19, 7), (34, 11), (50, 6), (66, 10)), "#3f7d4a") + _firs(((11, 22), (27, 24), (43, 21), (60, 24)), "#245c38"),
    "meadow": _patch("M0 26q30-12 72 2v44H0z", "#a5cf6e") + _patch("M0 46q40-14 72-4v30H0z", "#8cbf5a") + "".join(disc(x, y, 1.5, "#fff", "none") for x, y in ((8, 34), (20, 41), (31, 29), (52, 36), (64, 47), (44, 45), (6, 55))),
    "cornfield": _patch("M0 24q36-6 72 0v48H0z", "#ecc75a") + shape("M14 24L-16 72M25 23L10 72M36 22v50M47 23l15 49M58 24l30 48", stroke="#cfa032", width=2.5),
    "mountain": _patch("M0 36l14-20l10 11l13-22l15 24l8-10l12 17v36H0z", "#8b939c") + _patch("M37 5l8 13l-5-2l-3 4l-3-4l-4 1z", "#fff") + _patch("M0 52q36-12 72-2v22H0z", "#b0b0a4"),
    "hill": _patch("M0 40q14-26 34-6l38 4v34H0z", "#b9b877") + _patch("M0 58q40-66 72-14v28H0z", "#9aa557") + _firs(((52, 12),), "#3f7d4a") + _patch("M16 44l3-6l7-1l3 7z", "#8b939c"),
    "lake": _patch("M0 24q36-8 72 0v48H0z", "#8cbf5a") + _patch("M0 34q30-12 72-3v36q-40 8-72-2z", "#5fa8d3") + shape("M10 42q3-3 6 0t6 0M44 40q3-3 6 0t6 0M28 52q3-3 6 0t6 0", stroke="#dff1fb", width=1.3),
}  # fmt: skip

DEFS = "".join(
    [
        *(
            f'<g id="kw-{name}" stroke-linejoin="round" stroke-linecap="round">{body}</g>'
            for name, body in _ICONS.items()
        ),
        *(
            f'<symbol id="kw-{name}" viewBox="0 0 72 72" preserveAspectRatio="xMidYMid slice">{_SKY}{body}</symbol>'
            for name, body in _SCENES.items()
        ),
    ]
)

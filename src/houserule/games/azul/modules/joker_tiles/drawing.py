"""The joker's face."""

from houserule.engine import svg
from houserule.games.azul.art import face, tile

_PETALS = ("#1f63b5", "#f2b62b", "#c9372c", "#26272e", "#2497ad")

DEFS = face(
    "joker",
    "#e9d8fb",
    "#6b3fa0",
    "".join(
        svg.el(
            "path",
            d="M0 0-5.5-7.5 0-17.5 5.5-7.5z",
            fill=fill,
            stroke="#fff",
            transform=f"translate(0 1)rotate({72 * at})",
        )
        for at, fill in enumerate(_PETALS)
    ),
)
PICTURE = f"<defs>{DEFS}</defs>" + svg.el("rect", width=48, height=48, rx=8, fill="#1d4a66") + tile("joker", 7, 7, 34)

"""Resolves the Nobles Killed and Loyalty tables alone, for a game on a printed board or by mail."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from houserule.engine import Choice, Number, SetupError, Text, Tool, Voice
from houserule.games.kingmaker.modules import _dice
from houserule.games.kingmaker.names import BORN_TITLED, PIECES
from houserule.games.kingmaker.rules.numbers import FIRST_HEIR, FIRST_SHIP, PLANTAGENETS, among

_OCCASIONS = {
    "battle": "Battle or siege",
    "ambush": "Ambush",
    "raid": "Raid or Revolt",
    "plague": "Plague",
    "execution": "Execution of captives",
}
_QUOTED = 40  # characters of a user's text that a message repeats


@dataclass(frozen=True)
class _Person:
    piece: int
    titled: bool

    def name(self, voice: Voice) -> str:
        return voice.label(PIECES, self.piece)


def _people(text: str, voice: Voice) -> list[_Person]:
    """Nobles before heirs, as in the game. A star marks a title card."""
    known = {name.casefold(): piece for piece in range(FIRST_SHIP) for name in _spellings(piece, voice)}
    for label in sorted((name for name in known if "," in name), key=len, reverse=True):
        text = re.sub(re.escape(label), PIECES.ids[known[label]], text, flags=re.IGNORECASE)
    people = []
    for entry in filter(None, (part.strip() for part in re.split(r"[,;\n]", text))):
        name = " ".join(entry.rstrip("* ").split()).casefold()
        if name not in known:
            raise SetupError(
                "There is no noble or heir called {name}; the nearest is {nearest}.",
                name=entry[:_QUOTED], nearest=get_close_matches(name[:_QUOTED], PIECES.ids[:FIRST_SHIP], 1, 0)[0],
            )  # fmt: skip
        people.append(_Person(known[name], entry.endswith("*") or PIECES.ids[known[name]] in BORN_TITLED.index))
    return sorted(people, key=lambda person: person.piece)


def _spellings(piece: int, voice: Voice) -> tuple[str, str, str]:
    return PIECES.ids[piece], PIECES.labels[piece], voice.label(PIECES, piece)


class _Dice:
    """The typed rolls in their order, and after them fresh ones."""

    def __init__(self, text: str, voice: Voice) -> None:
        self.voice = voice
        self.typed = [self._read(part.strip()) for part in re.split(r"[,;\n]", text) if part.strip()]

    def _read(self, roll: str) -> tuple[int, str]:
        if pair := re.fullmatch(r"([1-6])[\s+]+([1-6])", roll):
            return int(pair[1]) + int(pair[2]), f"{pair[1]}+{pair[2]} = {int(pair[1]) + int(pair[2])}"
        if re.fullmatch(r"[2-9]|1[012]", roll):
            return int(roll), roll
        raise SetupError(
            "A roll is two dice, such as 3 4, or their total from 2 to 12, not {value}.", value=roll[:_QUOTED]
        )

    def roll(self) -> tuple[int, str]:
        if self.typed:
            return self.typed.pop(0)
        total, shown = self._read(f"{secrets.randbelow(6) + 1} {secrets.randbelow(6) + 1}")
        return total, self.voice.say("{dice} (rolled here)", dice=shown)


def _rows(
    values: Mapping[str, Any], first: list[_Person], second: list[_Person], voice: Voice
) -> list[tuple[_Person, int]]:
    """Who rolls, and on which row of the Nobles Killed table."""
    if values["occasion"] == "raid":
        return [(person, _dice.RESPONDING) for person in first + second]
    if values["occasion"] == "battle":
        attack, defence = values["attack-strength"], values["defence-strength"]
        if not attack or not defence:
            raise SetupError("A battle or a siege needs the strength of both sides.")
        return [(person, _dice.row_in_fight(attack, defence)) for person in first] + [
            (person, _dice.row_in_fight(defence, attack)) for person in second
        ]
    aim = [person.piece for person in _people(values["selected"], voice)]
    if len(aim) != 1 or aim[0] not in [person.piece for person in second]:
        raise SetupError("An ambush is aimed at exactly one of the defenders.")
    return [(each, _dice.SELECTED_IN_AMBUSH if each.piece in aim else _dice.OTHER_IN_AMBUSH) for each in second]


def _death_rolls(rows: list[tuple[_Person, int]], dice: _Dice, voice: Voice) -> tuple[list[str], list[_Person]]:
    lines, dead = [], []
    for person, row in rows:
        total, shown = dice.roll()
        blanks = {"name": person.name(voice), "dice": shown, "fatal": ", ".join(map(str, _dice.FATAL_TOTALS[row]))}
        if _dice.is_fatal(row, total):
            dead.append(person)
            lines.append(voice.say("{name} (dies on {fatal}): {dice}. Killed.", **blanks))
        else:
            lines.append(voice.say("{name} (dies on {fatal}): {dice}. Survives.", **blanks))
    return lines, dead


def _fate(person: _Person, dice: _Dice, voice: Voice) -> str:
    name = person.name(voice)
    if person.piece >= FIRST_HEIR:
        return voice.say("{name} leaves the game.", name=name)
    if among(PLANTAGENETS, person.piece):
        return voice.say("{name} loses his awards and returns to whoever holds his house's senior heir.", name=name)
    if not person.titled:
        return voice.say("{name} has no title, so his card goes under the Crown deck.", name=name)
    total, shown = dice.roll()
    if _dice.stays_loyal(total):
        return voice.say("{name}: {dice}. He returns to his faction's hand, without his awards.", name=name, dice=shown)
    return voice.say("{name}: {dice}. His card goes under the Crown deck.", name=name, dice=shown)


def _report(values: Mapping[str, Any], voice: Voice) -> str:
    first, second = _people(values["attackers"], voice), _people(values["defenders"], voice)
    everyone = [person.piece for person in first + second]
    if not everyone:
        raise SetupError("Name at least one noble or heir who took part.")
    for piece in everyone:
        if everyone.count(piece) > 1:
            raise SetupError("{name} is named twice.", name=voice.label(PIECES, piece))
    dice = _Dice(values["dice"], voice)
    lines, dead = [voice.say(_OCCASIONS[values["occasion"]])], first + second
    if values["occasion"] == "battle":
        strengths = {"attack": values["attack-strength"], "defence": values["defence-strength"]}
        lines.append(voice.say("{attack} against {defence}", **strengths))
    if values["occasion"] not in ("plague", "execution"):
        rolls, dead = _death_rolls(_rows(values, first, second, voice), dice, voice)
        lines += ["", voice.say("Nobles Killed table"), *(f"- {line}" for line in rolls)]
    if dead:
        lines += ["", voice.say("Loyalty table"), *(f"- {_fate(person, dice, voice)}" for person in dead)]
    else:
        lines += ["", voice.say("Nobody dies.")]
    if dice.typed:
        lines += [
            "",
            voice.say("Rolls that were not needed: {dice}.", dice=", ".join(shown for _, shown in dice.typed)),
        ]
    return "\n".join(lines)


TABLES = Tool(
    id="tables",
    title="Nobles Killed and Loyalty tables",
    summary="For a game on a printed board or by mail: enter who took part, roll or type the dice, and get a report to paste.",
    fields=(
        Choice("occasion", "Occasion", "What happened. In bad weather nobody rolls.", "battle", _OCCASIONS),
        Text(
            "attackers",
            "Attackers, or all who are affected",
            "Nobles and heirs with commas between them. A star marks a noble with a title card: Percy, Scrope*, Henry.",
            "",
            600,
        ),
        Text("defenders", "Defenders", "The other side of a battle, a siege or an ambush.", "", 600),
        Number("attack-strength", "Attackers' strength", "For a battle or a siege.", 0, 0, 9999),
        Number("defence-strength", "Defenders' strength", "With the garrison, in a siege.", 0, 0, 9999),
        Text("selected", "Aim of the ambush", "The one defender whom the ambushers select.", "", 60),
        Text(
            "dice",
            "Dice",
            "Leave this empty to roll here. Or type the rolls in the order of the report, such as: 3 4, 1 1, 7.",
            "",
            600,
        ),
    ),
    report=_report,
)

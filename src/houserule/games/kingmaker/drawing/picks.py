"""Which moves a tap on a piece stands for.

No tap on the table executes anyone, spends a Free Move or hands something on: those have buttons.
"""

from houserule.engine import View, svg
from houserule.games.kingmaker.forces import Army, Fleet
from houserule.games.kingmaker.names import HOUSES, NOBLES

_RECEIVING = ("play *", "transfer *", "escort *", "lend *")
_NOBLE_VERBS = {
    "movement": ("move",),
    "combats": ("attack",),
    "call-window": ("commission",),
    "combat-window": ("join",),
    "commission": ("with",),
    "retinue": ("with",),
    "followers": ("with",),
    "place-spoil": ("assign *",),
    "receive": ("assign *",),
    "award": ("award *",),
    "writs": ("writ",),
    "attend": ("attend",),
    "coronation": ("crown",),
    "select": ("select",),
}
_AT_ANY_TIME = ("escort", "transfer", "offer", "ally", "break", "lend", "recall", "floor")


def _spelt(verbs: tuple[str, ...], name: str) -> list[str]:
    return [f"{verb} {name}" for verb in verbs]


def is_house_question(view: View) -> bool:
    """In a question that a module asks, a noble or a card stands for his own name, whatever the verb."""
    return "." in (view["step"] or "")


def noble(view: View, name: str) -> str:
    if is_house_question(view):
        return name
    return "|".join(_spelt(_RECEIVING + _NOBLE_VERBS.get(view["step"], ()), name))


def heir(name: str) -> str:
    return "|".join(_spelt(("leave", "select", "crown"), name))


def ship(name: str) -> str:
    return "|".join(_spelt(("harbour", "blockade", "sail"), name))


def place(name: str) -> str:
    """Berkeley is also a noble, and York and Lancaster are also houses."""
    ambiguous = name in NOBLES.index or name in HOUSES.index
    others = _spelt(("play *", "answer", "parliament"), name) if ambiguous else [name]
    return "|".join(others + _spelt(("siege", "to"), name))


def card_in_hand(name: str, castles: list[str]) -> str:
    """A noble with one castle goes there at once."""
    return "|".join([f"award {name}", f"play {name}", *([f"play {name} {castles[0]}"] if len(castles) == 1 else [])])


def army(view: View, army: Army) -> str:
    """A march or an attack begins with the strongest noble who is able; the others are added next."""
    step, nobles = view["step"], view["nobles"]
    weary = {each["escort"] for each in view["heirs"].values() if each["moved"]}
    if step == "movement":
        able = [name for name in army.nobles if not nobles[name]["moved"] and name not in weary]
    else:
        able = [name for name in army.nobles if not nobles[name]["attacked"]]
    if step in ("movement", "combats"):
        found = [words for name in army.nobles for words in _spelt(_RECEIVING, name)]
        return "|".join(found + _spelt(_NOBLE_VERBS[step], (able or army.nobles)[0]))
    if step in ("march", "voyage", "declare"):
        return "|".join(_spelt(("siege", "to"), army.at))
    return "|".join([noble(view, name) for name in army.nobles] + [heir(name) for name in army.heirs])


def fleet(view: View, fleet: Fleet) -> str:
    if view["step"] != "movement":
        return "|".join(ship(name) for name in fleet.ships[: None if view["step"] == "harbour" else 1])
    return ship(next((name for name in fleet.ships if not view["ships"][name]["moved"]), fleet.ships[0]))


def manners(view: View) -> str:
    """Tells the page which verbs are side matters now, and which must be confirmed."""
    if view["step"] == "judge":
        return svg.el("g", data_minor="floor")
    held = sum(each["seat"] == view["seat"] for each in view["heirs"].values())
    pressing = held > 1 and view["step"] == "end-turn"
    minor: tuple[str, ...] = _AT_ANY_TIME if pressing else ("execute", *_AT_ANY_TIME)
    if view["step"] in ("commit", "parliament", "coronation"):
        minor = (*minor, "play")
    return svg.el("g", data_minor=" ".join(minor), data_confirm="execute")

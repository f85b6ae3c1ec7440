"""The Magyars in sentences, for tooltips and for the table's text form."""

from houserule.engine import N_, Components, Pen, View
from houserule.games.kings_will import goods_text
from houserule.games.kings_will.modules.magyars.names import RAIDS
from houserule.games.kings_will.modules.magyars.rules import Magyars
from houserule.games.kings_will.modules.magyars.rules_horde import Horde
from houserule.games.kings_will.modules.magyars.rules_raids import Destroy, Plunder, Ransom
from houserule.games.kings_will.names import LANDSCAPES
from houserule.games.kings_will.wording import building_title, points_text, title

_LOSS_TEXTS = {
    "hamlet": N_("{seat} lost a hamlet."),
    "building": N_("{seat} lost the {building}."),
    "peasant": N_("{seat} lost a peasant."),
    "yield": N_("{seat} had a land devastated."),
    "goods": N_("{seat} lost {goods}."),
    "nothing": N_("{seat} lost nothing."),
    "protected": N_("Liudolf shielded {seat}."),
}


def _horde(pen: Pen) -> Horde:
    return next(module.horde for module in pen.setup.rules.modules if isinstance(module, Magyars))


def shows_liudolf(raid: str, pen: Pen) -> bool:
    return _horde(pen).raids[RAIDS.index[raid]].shows_liudolf


def treason_text(pen: Pen) -> str:
    return pen.say(
        "His holder loses {points} if the last raid tile shows him.", points=points_text(_horde(pen).penalty, pen)
    )


def devastated_text(seat: int, position: int, pen: Pen) -> str:
    return pen.say(
        "Land {position} of {seat} is devastated, and gives nothing until the next journey.",
        position=position,
        seat=pen.name(seat),
    )


def harm_text(name: str, pen: Pen) -> str:
    raid = _horde(pen).raids[RAIDS.index[name]]
    if isinstance(raid, Destroy) and raid.takes_peasant:
        text = pen.say("Lose a peasant or a building from one land of the raided kind.")
    elif isinstance(raid, Destroy):
        text = pen.say("Lose a hamlet or a building from one land of the raided kind.")
    elif isinstance(raid, Ransom):
        text = pen.say("Pay {goods} for each land of the raided kind.", goods=goods_text({"coins": raid.coins}, pen))
    elif isinstance(raid, Plunder) and raid.mood:
        text = pen.say(
            "Lose {count} of the raided land's resource, and {mood} mood.", count=raid.resources, mood=raid.mood
        )
    elif isinstance(raid, Plunder):
        text = pen.say("Lose {count} of the raided land's resource.", count=raid.resources)
    elif name == "abduct":
        text = pen.say("Lose a peasant from one land of the raided kind.")
    else:
        text = pen.say("One land of the raided kind gives nothing until the next journey.")
    return text


def raid_text(name: str, pen: Pen) -> str:
    symbol = " " + pen.say("This tile shows Liudolf.") if shows_liudolf(name, pen) else ""
    return f"{pen.label(RAIDS, RAIDS.index[name])}. {harm_text(name, pen)}{symbol}"


def round_text(number: int, facts: View, pen: Pen) -> str:
    landscape = pen.say(facts["landscape"] or "")
    if facts["raid"]:
        raid = pen.label(RAIDS, RAIDS.index[facts["raid"]])
        return pen.say(
            "In round {round} the Magyars struck every {landscape}: {raid}.",
            round=number,
            landscape=landscape,
            raid=raid,
        )
    if facts["landscape"]:
        text = pen.say("In round {round} the Magyars will strike every {landscape}.", round=number, landscape=landscape)
    else:
        text = pen.say("You do not know where the Magyars will strike in round {round}.", round=number)
    lookers = pen.join([pen.name(seat) for seat in facts["seen_by"]])
    return f"{text} {pen.say('Seen by {seats}.', seats=lookers)}" if lookers else text


def loss_text(seat: int, loss: View, pen: Pen) -> str:
    building = building_title(loss["building"], pen) if loss["building"] else ""
    return pen.say(
        _LOSS_TEXTS[loss["kind"]], seat=pen.name(seat), building=building, goods=goods_text(loss["goods"], pen)
    )


def holder_text(holder: int | None, pen: Pen) -> str:
    if holder is None:
        return pen.say("Nobody has Liudolf.")
    return pen.say("{seat} has Liudolf, and is safe from raids.", seat=pen.name(holder))


def offer_text(facts: View, pen: Pen) -> str:
    return pen.say(
        "Whoever picks the tile on space {space} may pay Liudolf {goods}.",
        space=facts["space"], goods=goods_text(facts["price"], pen),
    )  # fmt: skip


def describe(view: View, pen: Pen) -> list[str]:
    facts = view["magyars"]
    return [
        f"{holder_text(facts['holder'], pen)} {offer_text(facts, pen)}",
        *(round_text(number, each, pen) for number, each in enumerate(facts["rounds"], 1)),
        *(loss_text(seat, loss, pen) for seat, loss in enumerate(facts["losses"]) if loss),
        *(devastated_text(seat, position, pen) for seat, position in enumerate(facts["devastated"]) if position),
    ]


def contents(pen: Pen) -> list[Components]:
    horde = _horde(pen)
    rows = [
        [pen.label(RAIDS, raid), harm_text(name, pen), "✓" if shows_liudolf(name, pen) else ""]
        for raid, name in enumerate(RAIDS.ids)
    ]
    lands: list[list[str | int]] = [[title(LANDSCAPES, LANDSCAPES.ids[kind], pen), 1] for kind in horde.landscapes]
    note = f"{treason_text(pen)} {pen.say('Which tiles show him is our reconstruction.')}"
    return [
        Components(
            pen.say("Raid tiles"), [pen.say("Raid"), pen.say("Effect"), pen.say("Liudolf")], rows, "sheet", note
        ),
        Components(pen.say("Magyar tiles"), [pen.say("Landscape"), pen.say("Tiles")], lands, "reconstructed"),
    ]

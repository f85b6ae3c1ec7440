"""What a seat knows of the Magyars: as data, as sentences, and as figures for the lab."""

from statistics import fmean

from houserule.engine import N_, NO_PIECE, NOBODY, Pen, View, has, size
from houserule.games.kings_will.modules.magyars.names import PIECES, RAIDS
from houserule.games.kings_will.modules.magyars.rules_horde import Horde
from houserule.games.kings_will.modules.magyars.rules_raids import LOST_BUILDING, LOST_GOODS, Destroy, Plunder, Ransom
from houserule.games.kings_will.names import BUILDINGS, GOODS, LANDSCAPES
from houserule.games.kings_will.rules.state import NONE, ROUND_COUNT, KingsWillState
from houserule.games.kings_will.view import price_view
from houserule.games.kings_will.wording import goods_text

_LOSSES = (*PIECES.ids, "yield", "goods", "nothing", "protected")
_LOSS_TEXTS = {
    "hamlet": N_("{seat} lost a hamlet."),
    "building": N_("{seat} lost the {building}."),
    "peasant": N_("{seat} lost a peasant."),
    "yield": N_("{seat} had a land devastated."),
    "goods": N_("{seat} lost {goods}."),
    "nothing": N_("{seat} lost nothing."),
    "protected": N_("Liudolf shielded {seat}."),
}


def view(horde: Horde, state: KingsWillState, seat: int) -> View:
    holder = horde.holder.get(state)
    return {
        "space": horde.space + 1,
        "price": price_view(horde.price),
        "holder": None if holder == NOBODY else holder,
        "rounds": [_round(horde, state, seat, number) for number in range(1, ROUND_COUNT + 1)],
        "raids_left": [name for raid, name in enumerate(RAIDS.ids) if not horde.is_spent(state, raid)],
        "devastated": [None if at == NONE else at + 1 for at in horde.damage.devastated.listed(state)],
        "losses": [_loss(horde, state, each) for each in range(state.players)],
    }


def _round(horde: Horde, state: KingsWillState, seat: int, number: int) -> View:
    tile, raid = horde.tile_of(state, number), horde.revealed.get(state, number - 1)
    seen_by = 0 if tile == NO_PIECE else horde.tiles.seen_by(state, tile)
    return {
        "landscape": LANDSCAPES.ids[horde.landscapes[tile]] if has(seen_by, seat) else None,
        "raid": None if raid == NONE else RAIDS.ids[raid],
        "seen_by": [each for each in range(state.players) if has(seen_by, each)],
    }


def _loss(horde: Horde, state: KingsWillState, seat: int) -> View | None:
    """What the last raid did to a seat; None until it has been that seat's turn to suffer."""
    damage = horde.damage
    kind, item = damage.kind.get(state, seat), damage.item.get(state, seat)
    if kind == NONE:
        return None
    goods = {GOODS.ids[item]: damage.count.get(state, seat), "mood": damage.mood.get(state, seat)}
    return {
        "kind": _LOSSES[kind],
        "building": BUILDINGS.ids[item] if kind == LOST_BUILDING else None,
        "goods": {name: count for name, count in goods.items() if count and kind == LOST_GOODS},
    }


def metrics(horde: Horde, state: KingsWillState) -> dict[str, float]:
    figures = {
        "raids_suffered": fmean(horde.damage.hits.listed(state)),
        "times_liudolf_changed_hands": float(horde.handovers.get(state)),
    }
    if (holder := horde.holder.get(state)) != NOBODY:
        figures["last_holder_won"] = has(state.winners, holder) / int(size(state.winners))
        figures["last_holder_exposed_rate"] = float(horde.last_raid(state).shows_liudolf)
    return figures


def raid_text(horde: Horde, name: str, pen: Pen) -> str:
    raid = horde.raids[RAIDS.index[name]]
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
    symbol = " " + pen.say("This tile shows Liudolf.") if raid.shows_liudolf else ""
    return f"{pen.label(RAIDS, RAIDS.index[name])}. {text}{symbol}"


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
    building = pen.say(loss["building"] or "")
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
        *(
            pen.say(
                "Land {position} of {seat} is devastated, and gives nothing until the next journey.",
                position=position,
                seat=pen.name(seat),
            )
            for seat, position in enumerate(facts["devastated"])
            if position
        ),
    ]

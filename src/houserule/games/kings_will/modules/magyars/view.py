"""What a seat knows of the Magyars: as data, and as figures for the lab."""

from statistics import fmean

from houserule.engine import NO_PIECE, NOBODY, Moves, View, has, size, verb_code
from houserule.games.kings_will import NONE, ROUND_COUNT, KingsWillState, price_view
from houserule.games.kings_will.modules.magyars.names import PIECES, RAIDS
from houserule.games.kings_will.modules.magyars.rules_horde import Horde
from houserule.games.kings_will.modules.magyars.rules_raids import LOST_BUILDING, LOST_GOODS
from houserule.games.kings_will.names import GOODS, LANDSCAPES

_LOSSES = (*PIECES.ids, "yield", "goods", "nothing", "protected")


def view(horde: Horde, state: KingsWillState, seat: int, choices: Moves) -> View:
    holder = horde.holder.get(state)
    return {
        "space": horde.space + 1,
        "price": price_view(horde.price),
        "holder": None if holder == NOBODY else holder,
        "rounds": [_round(horde, state, seat, number) for number in range(1, ROUND_COUNT + 1)],
        "raids_left": [name for raid, name in enumerate(RAIDS.ids) if not horde.is_spent(state, raid)],
        "devastated": [None if at == NONE else at + 1 for at in horde.damage.devastated.listed(state)],
        "losses": [_loss(horde, state, each) for each in range(state.players)],
        "choices": [_text(state, move) for move in choices.listed()],
    }


def _text(state: KingsWillState, move: int) -> str:
    verb = state.rules.verbs[verb_code(move)]
    return " ".join([verb.head, *verb.words(move, [])])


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
    goods = {GOODS.ids[item]: damage.count.get(state, seat)} if kind == LOST_GOODS else {}
    goods["mood"] = damage.mood.get(state, seat)
    return {
        "kind": _LOSSES[kind],
        "building": state.rules.box.building_words.ids[item] if kind == LOST_BUILDING else None,
        "goods": {name: count for name, count in goods.items() if count},
    }


def metrics(horde: Horde, state: KingsWillState) -> dict[str, float]:
    figures = {
        "raids_suffered": fmean(horde.damage.hits.listed(state)),
        "times_liudolf_changed_hands": float(horde.handovers.get(state)),
    }
    if (holder := horde.holder.get(state)) != NOBODY:
        figures["last_holder_won"] = has(state.winners, holder) / int(size(state.winners))
        figures["last_holder_exposed_rate"] = float(horde.is_exposed(state))
    return figures

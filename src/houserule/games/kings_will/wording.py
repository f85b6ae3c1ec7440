"""The components in sentences, which the picture and the description share."""

from collections.abc import Mapping

from houserule.engine import N_, Pen, View, Words, listed
from houserule.games.kings_will.names import (
    ACTIONS,
    ASSETS,
    CARDS,
    LANDSCAPES,
    RESOURCES,
    SETTLEMENTS,
    TILES,
    TOWNS,
)
from houserule.games.kings_will.rules.box import TOP_LEVEL, Box
from houserule.games.kings_will.rules.buildings import Building, Promo
from houserule.games.kings_will.rules.game import KingsWillRules
from houserule.games.kings_will.rules.prices import goods_text, price_view

_MEASURES = {
    "buildings": N_("Counts your buildings."),
    "settlements": N_("Counts your settlements."),
    "coins": N_("Counts your coins."),
    "peasants": N_("Counts your peasants."),
    "mood": N_("Counts your mood."),
    "education": N_("Counts your education."),
    "development": N_("Counts your development."),
    "landscapes": N_("Counts your lands."),
    "sets": N_("Counts the resource of which you have least."),
    "variety": N_("Counts your different kinds of settlement."),
    "worked": N_("Counts your lands with a peasant."),
    "estates": N_("Counts your lands with both a settlement and a building."),
    "hamlet": N_("Counts your hamlets."),
    "castle": N_("Counts your castles."),
    "monastery": N_("Counts your monasteries."),
    "wilds": N_("Counts your hills and lakes."),
}
_EFFECTS = {
    "gather": N_("You gather {n} more {of}."),
    "income": N_("Gives {goods} on each of the king's journeys."),
    "once": N_("Raises your {of} by {n} when it is built."),
    "tax": N_("Each tax brings in {n} more."),
    "calm": N_("Your taxes cost no mood."),
    "trade": N_("Each trade gives you {n} more."),
    "gift": N_("Each gift to the king earns {n} more."),
    "free": N_("“{of}” costs you nothing."),
    "tally": N_("At the end: {n} more for every {per} of “{of}”."),
}
_ACTIONS = {
    "scout": N_("Look at a face-down will card."),
    "found": N_("Put a settlement on a suitable land."),
    "build": N_("Put a building from the display below a land."),
    "educate": N_("Raise your education. That lifts the mood, and takes coins off settlements and buildings."),
    "develop": N_("Raise your development. You gather more, and later get a bigger warehouse."),
    "move": N_("Move a peasant up to {steps} lands along."),
    "trade": N_("Swap up to {most} of one good for as many of another."),
    "expand": N_("Add a land from the display to your duchy."),
    "recruit": N_("Put a new peasant on one of your lands."),
    "bribe": N_("Take one action of any other tile, even a locked one."),
    "incite": N_("Take 1 mood from a rival who has more than you."),
}

_ADVICE = {
    "gather": N_("Your peasants bring it in from your lands."),
    "scout": N_("Choose a face-down will card to look at."),
    "tax": N_("Your people pay you coins."),
    "found": N_("Choose a settlement, then a land for it."),
    "build": N_("Choose a building, then a land for it."),
    "educate": N_("Lifts the mood, and makes building cheaper."),
    "develop": N_("You will gather more, or store more."),
    "move": N_("Choose a peasant's land, then where he goes."),
    "trade": N_("Choose the good to give, then the one to take."),
    "expand": N_("Choose one of the lands for sale."),
    "recruit": N_("Choose a land for a new peasant."),
    "bribe": N_("Opens one action of any other tile."),
    "incite": N_("Choose a rival who has more mood than you."),
}
_OBSTACLES = {
    "gather": N_("You have no peasant on a land that gives this."),
    "scout": N_("You know all the will cards."),
    "tax": N_("At mood 0 your people pay no tax."),
    "found": N_("You can afford none that fits a free land."),
    "build": N_("You can afford none, or have no free land."),
    "educate": N_("You are already at the top of that track."),
    "develop": N_("You are already at the top of that track."),
    "move": N_("No peasant has anywhere to go."),
    "trade": N_("You have nothing to give."),
    "expand": N_("No land is for sale, or your duchy is full."),
    "recruit": N_("You have no peasant left, or no room for one."),
    "bribe": N_("You cannot pay for that."),
    "incite": N_("No rival has more mood than you."),
}


def box_of(pen: Pen) -> Box:
    rules = pen.setup.rules
    assert isinstance(rules, KingsWillRules)
    return rules.box


def title(words: Words, word: str, pen: Pen) -> str:
    label = pen.label(words, words.index[word])
    return label[:1].upper() + label[1:]


def points_text(points: int, pen: Pen) -> str:
    return pen.count("{count} point", "{count} points", points)


def cost_text(cost: Mapping[str, int], pen: Pen) -> str:
    return pen.say("Costs {goods}.", goods=goods_text(cost, pen))


def lacking_text(cost: Mapping[str, int], purse: View, pen: Pen) -> str:
    """Empty if the purse holds it all."""
    lacking = [pen.say(name) for name, count in cost.items() if purse[name] < count]
    return pen.say("Not enough: {goods}.", goods=pen.join(lacking)) if lacking else ""


def _worth_text(points: int, pen: Pen) -> str:
    return pen.say("Worth {points} at the end.", points=points_text(points, pen))


def is_maxed(action: str, duchy: View) -> bool:
    """Whether the action raises a track on which the duchy is at the top."""
    track = {"educate": "education", "develop": "development"}.get(action)
    return track is not None and duchy[track] == TOP_LEVEL


def action_text(action: str, duchy: View, pen: Pen) -> str:
    box = box_of(pen)
    if action.startswith("gather"):
        resource = action.split()[1]
        gain = goods_text({resource: duchy["yields"][resource]}, pen)
        text = pen.say("Your peasants on matching lands bring in {goods}.", goods=gain)
    elif action == "tax":
        gain = goods_text({"coins": duchy["tax"]["coins"]}, pen)
        text = pen.say("Collect {goods}. Your mood falls by {mood}.", goods=gain, mood=duchy["tax"]["mood"])
    else:
        text = pen.say(_ACTIONS[action], steps=box.move_steps, most=box.trade_max)
    cost = f" {cost_text(duchy['costs'][action], pen)}" if action in duchy["costs"] else ""
    return f"{title(ACTIONS, action, pen)}. {text}{cost}"


def obstacle_text(action: str, view: View, pen: Pen) -> str:
    """Why the viewer cannot take an action as things stand; empty if nothing is in the way."""
    if view["usable"] is None or action in view["usable"]:
        return ""
    duchy = viewed_duchy(view)
    reason = duchy["idle"].get(action.split()[-1]) or _OBSTACLES[action.split()[0]]
    return lacking_text(duchy["costs"].get(action, {}), duchy, pen) or pen.say(reason)


def advice_text(action: str, pen: Pen) -> str:
    """A few words on how an action is taken."""
    return pen.say(_ADVICE[action.split()[0]])


def overflow_text(action: str, duchy: View, pen: Pen) -> str:
    """A warning that some of an action's gain would be lost; empty if it all fits."""
    verb, _, resource = action.partition(" ")
    if not resource and verb != "tax":
        return ""
    gain = duchy["yields"][resource] if resource else duchy["tax"]["coins"]
    room = duchy["warehouse"] - duchy[resource] if resource else box_of(pen).max_coins - duchy["coins"]
    if gain <= room:
        return ""
    if room > 0:
        return pen.say("You have room for only {count} more.", count=room)
    return pen.say("You have no room for more.")


def landscape_text(name: str, pen: Pen) -> str:
    box, kind = box_of(pen), LANDSCAPES.index[name]
    return pen.say(
        "{landscape}. Gives {resources}. Room for peasants: {spaces}. Settlements: {sites}.",
        landscape=title(LANDSCAPES, name, pen),
        resources=pen.label(RESOURCES.several(), box.yields[kind]),
        spaces=box.spaces[kind],
        sites=", ".join(pen.label(SETTLEMENTS, site) for site in listed(box.sites[kind])),
    )


def settlement_text(name: str, pen: Pen) -> str:
    settlement = box_of(pen).settlements[SETTLEMENTS.index[name]]
    return f"{title(SETTLEMENTS, name, pen)}. {_worth_text(settlement.points, pen)} {settlement_effect(name, pen)}"


def settlement_effect(name: str, pen: Pen) -> str:
    settlement = box_of(pen).settlements[SETTLEMENTS.index[name]]
    parts = []
    if settlement.gather:
        parts.append(pen.say("Its land gives {n} more.", n=settlement.gather))
    if settlement.tax:
        parts.append(pen.say(_EFFECTS["tax"], n=settlement.tax))
    if settlement.mood:
        parts.append(pen.say(_EFFECTS["once"], of=pen.say("mood"), n=settlement.mood))
    parts.append(pen.say(_EFFECTS["income"], goods=goods_text({"coins": box_of(pen).settlement_income}, pen)))
    return " ".join(parts)


def building_named(name: str, pen: Pen) -> Building:
    box = box_of(pen)
    return box.buildings[box.building_words.index[name]]


def building_title(name: str, pen: Pen) -> str:
    return title(box_of(pen).building_words, name, pen)


def building_text(name: str, pen: Pen) -> str:
    worth = _worth_text(building_named(name, pen).points, pen)
    return f"{building_title(name, pen)}. {worth} {building_effect(name, pen)}"


def building_effect(name: str, pen: Pen) -> str:
    building = building_named(name, pen)
    if isinstance(building, Promo):
        return pen.say(building.text)
    of = pen.label(building.about, building.of) if building.about else ""
    goods = goods_text({ASSETS.ids[building.of]: building.n}, pen) if building.effect == "income" else ""
    return pen.say(_EFFECTS[building.effect], of=of, n=building.n, per=building.per, goods=goods)


def card_text(name: str, pen: Pen) -> str:
    return " ".join([f"{title(CARDS, name, pen)}.", *card_sentences(name, pen)])


def card_sentences(name: str, pen: Pen) -> list[str]:
    """What a will card counts, what it pays, and what it demands."""
    box = box_of(pen)
    card = box.cards[CARDS.index[name]]
    points = [points_text(each, pen) for each in card.points]
    if card.kind == "most":
        reward = pen.say(
            "A pledge earns {first} for the most, or {second} for the second most.", first=points[0], second=points[1]
        )
    elif card.kind == "each":
        reward = pen.say("A pledge earns {points} for each.", points=points[0])
    else:
        tiers = [
            pen.say("{points} for {level} or more", points=each, level=level)
            for each, level in zip(points, card.levels, strict=True)
        ]
        reward = pen.say("A pledge earns {tiers}.", tiers=", ".join(tiers))
    wrath = pen.say("Anyone with less than {base} loses {points}.", base=card.base, points=points_text(box.wrath, pen))
    return [pen.say(_MEASURES[name]), reward, wrath]


def slot_text(number: int, slot: View, pen: Pen) -> str:
    card = card_text(slot["card"], pen) if slot["card"] else pen.say("You do not know this card.")
    parts = [pen.say("Slot {slot}: {card}", slot=number, card=card if slot["filled"] else pen.say("Empty."))]
    if slot["seen_by"] and not slot["face_up"]:
        parts.append(pen.say("Seen by {seats}.", seats=pen.join([pen.name(seat) for seat in slot["seen_by"]])))
    if slot["pledged"]:
        parts.append(pen.say("Pledges: {seats}.", seats=pen.join([pen.name(seat) for seat in slot["pledged"]])))
    if slot["measures"]:
        counts = ", ".join(f"{pen.name(seat)} {count}" for seat, count in enumerate(slot["measures"]))
        parts.append(pen.say("Counted now: {counts}.", counts=counts))
    return " ".join(parts)


def gift_text(number: int, price: Mapping[str, int], points: int, pen: Pen) -> str:
    return pen.say(
        "Gift {gift}: {goods} for {points}.", gift=number, goods=goods_text(price, pen), points=points_text(points, pen)
    )


def dues_text(dues: Mapping[str, int], pen: Pen) -> str:
    penalty = points_text(box_of(pen).dues_penalty, pen)
    return pen.say("Dues: {goods}. Each missing one costs {points}.", goods=goods_text(dues, pen), points=penalty)


def town_text(number: int, name: str, pen: Pen) -> str:
    town = box_of(pen).towns[TOWNS.index[name]]
    gifts = [
        gift_text(gift + 1, price_view(price), town.gift_points[gift], pen)
        for gift, price in enumerate(town.gift_prices)
    ]
    heading = pen.say("Round {round}: {town}", round=number, town=title(TOWNS, name, pen))
    return " ".join([f"{heading}.", dues_text(price_view(town.dues), pen), *gifts])


def viewed_duchy(view: View) -> View:
    """Whose prices are shown: the viewer's, and for a spectator those of the active seat."""
    duchy: View = view["duchies"][view["active"] if view["seat"] is None else view["seat"]]
    return duchy


def actions_of(tile: str, pen: Pen) -> list[str]:
    return [] if tile == "king" else [ACTIONS.ids[action] for action in box_of(pen).tile_actions[TILES.index[tile]]]


def action_tip(action: str, view: View, pen: Pen) -> str:
    return f"{action_text(action, viewed_duchy(view), pen)} {obstacle_text(action, view, pen)}".strip()


def tile_text(tile: str, view: View, pen: Pen) -> str:
    return f"{title(TILES, tile, pen)}: {' '.join(action_tip(action, view, pen) for action in actions_of(tile, pen))}"


def land_text(position: int, land: View, pen: Pen) -> str:
    parts = [pen.say(land["landscape"]), pen.count("{count} peasant", "{count} peasants", land["peasants"])]
    parts += [pen.say(land["settlement"])] if land["settlement"] else []
    parts += [building_title(land["building"], pen)] if land["building"] else []
    return pen.say("Land {position}: {contents}.", position=position, contents=", ".join(parts))


def turn_number(view: View) -> int:
    return int(view["turns"] + (not view["travelling"]))


def is_choosing(view: View) -> bool:
    """Whether the viewer has yet to keep a will card."""
    return bool(view["hand"]) and not view["will"][view["seat"]]["filled"]

"""What a seat sees of Kingmaker."""

from houserule.engine import NOBODY, View, listed, size
from houserule.games.kingmaker.names import CARDS, EVENTS, HOUSES, PIECES, PLACES, POSITIONS
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.attacks import chances
from houserule.games.kingmaker.rules.decks import event_deck_size
from houserule.games.kingmaker.rules.numbers import (
    ALL_NOBLES,
    ALL_SHIPS,
    CHANCERY,
    DECK,
    DISCARDS,
    DRAWN,
    FIRST_AWARD,
    FIRST_KEPT,
    FIRST_PLANTAGENET,
    FORT_COUNT,
    NO_COMBAT,
    NONE,
    SIEGE,
    TOWN_FIGHT,
    UNDER_DECK,
    among,
)
from houserule.games.kingmaker.rules.state import KingmakerState

_KINDS = ("", "battle", "siege", "ambush", "town-fight")
_OUTCOMES = ("", "declared", "withdrawn", "weather", "indecisive", "attackers", "defenders")


def view(state: KingmakerState, seat: int) -> View:
    unseen = state[cells.UNSEEN] & ~state.forces_of(1 << seat)
    rules, on_board = state.rules, state[cells.ON_BOARD]
    return {
        "round": state[cells.ROUND],
        "actor": state[cells.ACTOR] if state[cells.ROUND] else None,
        "factions": [_faction(state, each) for each in range(state.players)],
        "nobles": {PIECES.ids[noble]: _noble(state, noble, unseen) for noble in listed(on_board & ALL_NOBLES)},
        "heirs": {PIECES.ids[heir]: _heir(state, heir) for line in state.board.succession for heir in line},
        "ships": {PIECES.ids[ship]: _ship(state, ship) for ship in listed(on_board & ALL_SHIPS)},
        "places": _places(state),
        "piles": {
            "crown": rules.crown.count(state, DECK),
            "under": rules.crown.count(state, UNDER_DECK),
            "chancery": rules.crown.count(state, CHANCERY),
            "drawn": rules.crown.count(state, DRAWN),
            "events": event_deck_size(state),
            "discards": FIRST_KEPT - size(state[cells.EVENT_DECK]) + rules.kept.count(state, DISCARDS),
        },
        "hand": _hand(state, seat) if seat < state.players else None,
        "event": _word(EVENTS.ids, state[cells.EVENT]),
        "party": _pieces(state[cells.PARTY]),
        "parliament": _word(PLACES.ids, state[cells.VENUE]),
        "combat": None if state[cells.OUTCOME] == NO_COMBAT else _combat(state),
        "offer": next(filter(None, (dealing.view(state, seat) for dealing in rules.dealings)), None),
    }


def _word(ids: list[str], number: int) -> str | None:
    return None if number == NONE else ids[number]


def _seat(seat: int) -> int | None:
    return None if seat == NOBODY else seat


def _pieces(pieces: int) -> list[str]:
    return [PIECES.ids[piece] for piece in listed(pieces)]


def _awards(awards: int) -> list[str]:
    return [CARDS.ids[number + FIRST_AWARD] for number in listed(awards)]


def _faction(state: KingmakerState, seat: int) -> View:
    houses = [house for house in range(len(HOUSES)) if state[cells.PLANTAGENET_HAND + house] == seat]
    return {
        "strength": state.strength(state.nobles(seat)),
        "crown_cards": state.crown_count(seat),
        "event_cards": state.event_count(seat),
        "plantagenets": [PIECES.ids[FIRST_PLANTAGENET + house] for house in houses],
        "allies": listed(state.rules.alliances.of(state, seat)),
        "peace": listed(state[cells.PEACE + seat]),
        "truce": _word(POSITIONS.ids, state[cells.TRUCE + seat]),
        "both_houses": state[cells.TWO_HOUSES + seat] != NONE,
        "wants_floor": among(state[cells.FLOOR_ASKED], seat),
    }


def _counter(state: KingmakerState, piece: int) -> View:
    return {
        "seat": _seat(state.owner(piece)),
        "at": _word(POSITIONS.ids, state.position(piece)),
        "moved": among(state[cells.MOVED], piece),
    }


def _noble(state: KingmakerState, noble: int, unseen: int) -> View:
    """One whose castle is a rival's secret is nowhere."""
    awards = state[cells.AWARDS + noble]
    return _counter(state, noble) | {
        "at": None if among(unseen, noble) else POSITIONS.ids[state.position(noble)],
        "strength": state[cells.STRENGTH + noble],
        "titled": state.is_titled(noble),
        "crowned": among(state[cells.CROWNED], noble),
        "awards": _awards(awards),
        "waiting": _awards(awards & state[cells.UNREADY]),
        "commander": _word(PIECES.ids, state[cells.TIE + noble]),
        "attacked": among(state[cells.ATTACKED], noble),
        "captive": among(state[cells.PRISONERS], noble),
    }


def _heir(state: KingmakerState, heir: int) -> View:
    """A dead heir is nowhere."""
    return _counter(state, heir) | {
        "house": HOUSES.ids[among(state.board.house[1], heir)],
        "escort": _word(PIECES.ids, state[cells.TIE + heir]),
        "crowned": among(state[cells.CROWNED], heir),
    }


def _ship(state: KingmakerState, ship: int) -> View:
    return _counter(state, ship) | {
        "capacity": state.board.berths[ship],
        "blockades": _word(PLACES.ids, state[cells.TIE + ship]),
    }


def _places(state: KingmakerState) -> View:
    """The fortified places that are owned or under siege."""
    return {
        PLACES.ids[place]: {"seat": _seat(state.lord(place)), "besieger": _seat(state[cells.BESIEGER + place])}
        for place in range(FORT_COUNT)
        if state.lord(place) != NOBODY or state.under_siege(place)
    }


def _hand(state: KingmakerState, seat: int) -> View:
    return {
        "crown": [CARDS.ids[card] for card in state.crown_hand(seat)],
        "events": [EVENTS.ids[card] for card in state.event_hand(seat)],
        "drawn": [
            CARDS.ids[card]
            for card in state.rules.crown.listed(state, DRAWN)
            if seat == state[cells.DRAWER] and state[cells.ROUND]
        ],
    }


def _garrison(state: KingmakerState) -> str | None:
    """The side for which one fights."""
    if state[cells.COMBAT_KIND] not in (SIEGE, TOWN_FIGHT):
        return None
    return "attackers" if state[cells.SALLY] else "defenders"


def _combat(state: KingmakerState) -> View:
    kind, target = state[cells.COMBAT_KIND], state[cells.TARGET]
    attack, defence = state[cells.ATTACK_STRENGTH], state[cells.DEFENCE_STRENGTH]
    wins, losses = chances(state, kind, attack, defence)
    return {
        "kind": _KINDS[kind],
        "outcome": _OUTCOMES[state[cells.OUTCOME]],
        "square": POSITIONS.ids[state[cells.FIELD]],
        "target": PLACES.ids[target] if kind in (SIEGE, TOWN_FIGHT) else target,
        "attackers": _pieces(state[cells.ATTACKERS]),
        "defenders": _pieces(state[cells.DEFENDERS]),
        "garrison": _garrison(state),
        "attack": attack,
        "defence": defence,
        "wins": wins,
        "losses": losses,
        "card": _word(EVENTS.ids, state[cells.COMBAT_CARD]),
        "spoils": _awards(state[cells.SPOILS]),
    }

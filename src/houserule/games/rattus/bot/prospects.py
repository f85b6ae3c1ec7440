"""What a seat can expect beyond its present score: facts about its position, and a small network that weighs them.

scripts/rattus_bot_fit.py fits the network to games of self-play.
"""

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from houserule.engine import size
from houserule.games.rattus.bot.risk import Threat
from houserule.games.rattus.rules.state import SUPPLY, RattusState, only
from houserule.games.rattus.rules.words import CARDS_IN_A_GAME, PALACE, REGION_COUNT

_CROWDED: Final = 4  # most rats have a limit of this or more


@final
class Network:
    """One hidden layer beside a plain weighted sum."""

    def __init__(self, weights: dict[str, Any]) -> None:
        self.direct = vec[float]([float(weight) for weight in weights["direct"]])
        self.hidden = vec[float]([float(weight) for unit in weights["hidden"] for weight in unit])
        self.output = vec[float]([float(weight) for weight in weights["output"]])

    def value(self, facts: vec[float]) -> float:
        count, hidden, output = i64(len(self.direct)), self.hidden, self.output
        value = 0.0
        for fact in range(count):
            value += self.direct[fact] * facts[fact]
        for unit in range(i64(len(output))):
            excitement, start = 0.0, unit * count
            for fact in range(count):
                excitement += hidden[start + fact] * facts[fact]
            if excitement > 0.0:
                value += output[unit] * excitement
        return value


def prospects(state: RattusState, seat: i64) -> vec[float]:
    """Each fact is about 1 in size. The first is the likely loss to the rats."""
    ravaging = _is_ravaging(state)
    facts = _board_facts(state, seat, ravaging)
    facts = _add_race(facts, state, seat)
    return _add_turn_and_cards(facts, state, seat, ravaging)


def _is_ravaging(state: RattusState) -> bool:
    """Whether the plague has moved, and its ravage is still to come."""
    rules = state.rules
    return not state.final_round and (state.step == rules.send_rat.code or state.step == rules.knight.ask.code)


def _board_facts(state: RattusState, seat: i64, ravaging: bool) -> vec[float]:
    loss = looming = exposed = exposed_most = 0.0
    rats = among_rats = crowded = leading = most_rats = i64(0)
    for region in range(i64(REGION_COUNT)):
        cubes, here = state.cubes(region, seat), state.rats(region)
        rats += here
        if here > most_rats and not (ravaging and region == state.plague):
            most_rats = here
        if cubes > 0:
            now = ravaging and region == state.plague
            likely = Threat(state, region, now).loss(seat, state.hand(seat))
            loss += likely
            if now:
                looming = likely
            elif here > 0 and state.plague >= 0 and state.rules.board.adjacent(state.plague, region):
                exposed += likely
                exposed_most = max(exposed_most, likely)
            among_rats += cubes * here
            if state.all_cubes(region) >= _CROWDED:
                crowded += cubes
                leading += i64(cubes == state.most_cubes(region))
    return vec[float](
        [
            loss,
            looming,
            exposed,
            exposed_most,
            float(rats) / 15.0,
            float(most_rats) - 2.0,
            float(among_rats) / 10.0,
            float(crowded) / 5.0,
            float(leading),
            float(state.cubes(PALACE, seat)) / 2.0,
        ]
    )


def _add_race(facts: vec[float], state: RattusState, seat: i64) -> vec[float]:
    """How near the end is, and who would like that."""
    supply = float(state.cubes(SUPPLY, seat))
    shortest, rivals = 20.0, 0.0
    for rival in range(state.players):
        if rival != seat:
            shortest = min(shortest, float(state.cubes(SUPPLY, rival)))
            rivals += float(state.cubes(SUPPLY, rival)) / float(state.players - 1)
    facts = append(append(facts, 1.0), float(state.players) - 3.0)
    facts = append(append(facts, supply / 10.0), max(0.0, 5.0 - supply) / 2.0)
    facts = append(append(facts, (rivals - supply) / 3.0), max(0.0, 5.0 - shortest) / 2.0)
    facts = append(append(facts, float(state.rats_left) / 20.0), max(0.0, 6.0 - float(state.rats_left)) / 3.0)
    return append(facts, _flag(state.final_round))


def _add_turn_and_cards(facts: vec[float], state: RattusState, seat: i64, ravaging: bool) -> vec[float]:
    acting = seat == state.active and not ravaging
    waits = (seat - state.active - 1 + state.players) % state.players
    hand = state.hand(seat)
    usable = state.ready_cards(seat) if acting else i64(0)
    if state.final_round and _acts_later(state, seat):
        usable = hand
    held = ready = 0.0
    for card in state.rules.cards:
        if hand & only(card.number) != 0:
            worth = card.worth(state, seat)
            held += worth
            ready += worth if usable & only(card.number) != 0 else 0.0
    regular = not state.final_round
    facts = append(append(facts, _flag(acting and regular)), _flag(ravaging and seat == state.active))
    facts = append(append(facts, _flag(acting and not state.placed_cubes)), _flag(acting and not state.took_card))
    facts = append(append(facts, _flag(regular and waits == 0)), _flag(regular) * float(waits) / 2.0)
    facts = append(append(facts, ready), _flag(regular) * held)
    for base_card in range(i64(CARDS_IN_A_GAME)):
        facts = append(facts, _flag(regular and state.holds(seat, base_card)))
        facts = append(facts, _flag(usable & only(base_card) != 0))
    return append(facts, _flag(regular) * float(size(hand >> CARDS_IN_A_GAME)))


def _acts_later(state: RattusState, seat: i64) -> bool:
    """In the final round, which goes anticlockwise from the last seat."""
    players = state.players
    return (state.last_seat - seat + players) % players > (state.last_seat - state.active + players) % players


def _flag(holds: bool) -> float:
    return 1.0 if holds else 0.0

"""What must hold in every state, for the conformance kit."""

from houserule.games.goths.rules.state import GothsState


def audit(state: GothsState) -> list[str]:
    rules = state.rules
    faults: list[str] = []
    if {state.find(0), state.find(1), state.find(2)} != {0, 1, 2}:
        faults.append("the objectives are not one queen, one trap and one plain")
    for clan in range(rules.clans):
        cards = state.king_hand(rules.seating.king_of(clan))
        if not 0 <= state.units(clan) <= rules.army_size:
            faults.append(f"army{clan + 1} has {state.units(clan)} units")
        if state.hand(clan) & rules.base_hand != rules.base_hand:
            faults.append(f"chief{clan + 1} has lost a card")
        if cards & ~rules.king_cards != 0 or (cards == 0) != rules.seating.is_solo(clan):
            faults.append(f"the king of chief{clan + 1} holds a wrong hand")
    return faults

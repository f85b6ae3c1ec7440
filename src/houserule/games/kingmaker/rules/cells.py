"""The cells of a Kingmaker state: `state[ROUND]`, or `state[POSITION + piece]` for a row of them."""

from typing import Final

from houserule.engine import NOBODY, Layout
from houserule.games.kingmaker.rules.numbers import CARD_COUNT, FIRST_HEIR, FORT_COUNT, INSIDE, NONE, PIECE_COUNT

_SEATS: Final = 7

ROUND: Final = 0
TURNS: Final = 1  # how many have begun
ACTOR: Final = 2  # the seat whose turn it is
STARTER: Final = 3
TURN_OFFERS: Final = 4  # revision 1 only, as is WINDOW_OFFERS
FLOOR_ASKED: Final = 5  # seats
FLOOR_HAD: Final = 6  # the seats whose window for it is still open
TO_ASK: Final = 7  # the seats whose call or combat window is still to come
EVENT_DECK: Final = 8  # the cards in it that would be obeyed; where those lie is never secret
EVENT: Final = 9  # this turn's, if it was shown
CALL: Final = 10  # which of its calls is being answered

# Sets of pieces.
ON_BOARD: Final = 11
SHELTERED: Final = 12  # inside a place or, for ships, in port
CROWNED: Final = 13
TITLED: Final = 14
OFFICERS: Final = 15
FREE_HEIRS: Final = 16
LENT: Final = 17
MOVED: Final = 18  # this round
MOVED_EARLIER: Final = 19  # in an earlier turn of this round
HASTENED: Final = 20  # by a Free Move, this turn
ATTACKED: Final = 21  # have attacked this round
ASSAILED: Final = 22  # have been attacked this turn
REASSIGNED: Final = 23  # heirs and loans that have changed noble this turn
PARTY: Final = 24  # being picked for a move, an attack, a landing or Parliament
CALLED: Final = 25
RESPONDERS: Final = 26
COMMISSIONED: Final = 27  # 1 once a Writ has answered the present call

# Sets of awards, for this turn.
TRANSFERRED: Final = 28
DORMANT: Final = 29  # without any effect (K-69)
UNREADY: Final = 30  # adding nothing to a combat (K-69)

# The present combat, which stays on show until the next one or the next turn.
OUTCOME: Final = 31
COMBAT_KIND: Final = 32
FIELD: Final = 33  # its square
TARGET: Final = 34  # a seat, or the place in a siege
ATTACKERS: Final = 35
DEFENDERS: Final = 36
RELIEF: Final = 37  # nobles who joined the defence
ATTACK_STRENGTH: Final = 38
DEFENCE_STRENGTH: Final = 39
COMBAT_CARD: Final = 40
DOOMED: Final = 41
VICTORS: Final = 42
SPOILS: Final = 43  # awards
PRISONERS: Final = 44  # nobles and heirs
SIEGES: Final = 45  # how many places are under siege
VENUE: Final = 46  # of a Parliament that is being summoned or is sitting

RANSOMED: Final = 47  # the captives for whom a ransom has been asked
DRAWER: Final = 48  # the seat that holds the cards drawn from Chancery
UNSEEN: Final = 49  # the nobles whose castles only their own seats know as yet
SALLY: Final = 50  # 1 if the garrison is among the attackers of the present combat
FIGHTING: Final = 51  # 1 from the declaration of an attack until its spoils and captives are dealt with
TRANSFERABLE: Final = 52  # the awards that can change noble in this game

# By house.
PLANTAGENET_HAND: Final = 53  # the seat that holds the card unplayed
PATRON: Final = PLANTAGENET_HAND + 2  # the seat that held the senior heir when that card was traded

# By seat.
FORCES: Final = PATRON + 2  # its pieces
BORROWED: Final = FORCES + _SEATS
WINDOW_OFFERS: Final = BORROWED + _SEATS
OFFERS_MADE: Final = WINDOW_OFFERS + _SEATS  # this turn
FLOORS_TAKEN: Final = OFFERS_MADE + _SEATS  # this turn
PEACE: Final = FLOORS_TAKEN + _SEATS  # the former allies that it may not yet attack
PEACE_ENDS: Final = PEACE + _SEATS  # by pair of seats: the turn at which that ends
TRUCE: Final = PEACE_ENDS + _SEATS * _SEATS  # the square of its Parliament
TWO_HOUSES: Final = TRUCE + _SEATS  # the turn since which it holds heirs of both

# By piece.
POSITION: Final = TWO_HOUSES + _SEATS
OWNER: Final = POSITION + PIECE_COUNT
TIE: Final = OWNER + PIECE_COUNT  # a noble's commander, an heir's escort, the port that a ship blockades

# By noble.
STRENGTH: Final = TIE + PIECE_COUNT
AWARDS: Final = STRENGTH + FIRST_HEIR
WARDS: Final = AWARDS + FIRST_HEIR  # the heirs that he escorts
REFUGE: Final = WARDS + FIRST_HEIR  # the besieged place from which he sallied

BEARER: Final = REFUGE + FIRST_HEIR  # by card in play: the noble who is or holds it

# By fortified place.
CONQUEROR: Final = BEARER + CARD_COUNT
BESIEGER: Final = CONQUEROR + FORT_COUNT
ASSAULTED: Final = BESIEGER + FORT_COUNT  # the last turn in which it was attacked

PRESENT: Final = ASSAULTED + FORT_COUNT  # by square: its pieces
_END: Final = PRESENT + INSIDE


def make_layout() -> Layout:
    """The state's fields, at the offsets that this file names."""
    fields = [
        ("turn", ROUND, 0),
        ("event", EVENT, NONE),
        ("sets", ON_BOARD, 0),
        ("combat", OUTCOME, 0),
        ("venue", VENUE, NONE),
        ("more", RANSOMED, 0),
        ("plantagenet-hand", PLANTAGENET_HAND, NOBODY),
        ("seats", FORCES, 0),
        ("truce", TRUCE, NONE),
        ("two-houses", TWO_HOUSES, NONE),
        ("position", POSITION, NONE),
        ("owner", OWNER, NOBODY),
        ("tie", TIE, NONE),
        ("retinue", STRENGTH, 0),
        ("refuge", REFUGE, NONE),
        ("bearer", BEARER, NONE),
        ("conqueror", CONQUEROR, NOBODY),
        ("besieger", BESIEGER, NOBODY),
        ("assaulted", ASSAULTED, NONE),
        ("present", PRESENT, 0),
    ]
    layout = Layout()
    ends = [start for _, start, _ in fields[1:]] + [_END]
    for (name, start, initial), end in zip(fields, ends, strict=True):
        layout.add(name, end - start, initial)
    return layout

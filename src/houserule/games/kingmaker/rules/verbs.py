"""Kingmaker's moves and endings. Those of offers and alliances are the engine's."""

from typing import Final

from houserule.engine import SEAT, Ending, Verb
from houserule.games.kingmaker.names import (
    CARDS,
    EVENTS,
    HOUSES,
    LAND_POSITIONS,
    NOBLES,
    PIECES,
    PLACES,
    POSITIONS,
    SPOILS,
)

DONE: Final = Verb("done", label="Done", declines=True)
PASS: Final = Verb("pass", label="Pass", declines=True)
WITH: Final = Verb("with", PIECES, label="Take along")
WITH_ALL: Final = Verb("with all", label="Take everyone along")

PLAY_NOBLE: Final = Verb("play", NOBLES, LAND_POSITIONS, label="Bring into play")
PLAY_AWARD: Final = Verb("play", CARDS, NOBLES, label="Bring into play")
EXECUTE: Final = Verb("execute", PIECES, label="Execute")
ESCORT: Final = Verb("escort", PIECES, NOBLES, label="Change the escort of")
TRANSFER: Final = Verb("transfer", CARDS, NOBLES, label="Transfer")
LEND: Final = Verb("lend", NOBLES, NOBLES, label="Lend")
RECALL: Final = Verb("recall", NOBLES, label="Recall")
FLOOR: Final = Verb("floor", label="Ask for the floor")
ASSIGN: Final = Verb("assign", SPOILS, NOBLES, label="Assign")

ANSWER: Final = Verb("answer", PLACES, label="Answer the call to")
HARBOUR: Final = Verb("harbour", PIECES, PLACES, label="Run for port")
LEAVE: Final = Verb("leave", PIECES, label="Part from the escort")
COMMISSION: Final = Verb("commission", NOBLES, label="Spend a Writ to send")

MOVE: Final = Verb("move", NOBLES, label="Move")
SAIL: Final = Verb("sail", PIECES, label="Sail")
FREE: Final = Verb("free", PIECES, label="Spend a Free Move on")
TO: Final = Verb("to", LAND_POSITIONS, label="Go to")
STEER: Final = Verb("to", POSITIONS, label="Go to")
ENTER: Final = Verb("enter", NOBLES, label="Send inside")

ATTACK: Final = Verb("attack", NOBLES, label="Attack with")
GIVE_BATTLE: Final = Verb("battle", SEAT, label="Give battle to")
LAY_SIEGE: Final = Verb("siege", PLACES, label="Besiege")
LAY_AMBUSH: Final = Verb("ambush", SEAT, label="Ambush")
BLOCKADE: Final = Verb("blockade", PIECES, PLACES, label="Blockade with")
FIGHT: Final = Verb("fight", label="Fight")
WITHDRAW: Final = Verb("withdraw", label="Withdraw", declines=True)
RELEASE: Final = Verb("release", NOBLES, label="Set free")
RANSOM: Final = Verb("ransom", NOBLES, label="Ask a ransom for")

SUMMON: Final = Verb("parliament", PLACES, label="Summon Parliament to")
SERVE_WRIT: Final = Verb("writ", NOBLES, label="Serve a Writ on")
ATTEND: Final = Verb("attend", NOBLES, label="Send to Parliament")
AWARD: Final = Verb("award", CARDS, NOBLES, label="Award")
CROWN: Final = Verb("crown", PIECES, label="Crown")
FORSAKE: Final = Verb("forsake", HOUSES, label="Execute your heirs of")

DRAW_CROWN: Final = Verb("draw crown", CARDS, label="Crown card")
DRAW_EVENT: Final = Verb("draw event", EVENTS, label="Event card")
DRAW_CHANCERY: Final = Verb("draw chancery", CARDS, label="Chancery card")

VERBS: Final = (
    [DONE, PASS, WITH, WITH_ALL, PLAY_NOBLE, PLAY_AWARD, EXECUTE, ESCORT, TRANSFER, LEND, RECALL, FLOOR, ASSIGN]
    + [ANSWER, HARBOUR, LEAVE, COMMISSION, MOVE, SAIL, FREE, TO, STEER, ENTER]
    + [ATTACK, GIVE_BATTLE, LAY_SIEGE, LAY_AMBUSH, BLOCKADE, FIGHT, WITHDRAW, RELEASE, RANSOM]
    + [SUMMON, SERVE_WRIT, ATTEND, AWARD, CROWN, FORSAKE, DRAW_CROWN, DRAW_EVENT, DRAW_CHANCERY]
)

LAST_HEIR: Final = Ending("last-heir", "The last royal heir wears the crown, so the war is over.")
KING_BEAUFORT: Final = Ending("beaufort", "No royal heir lives and Beaufort wears the crown, so the war is over.")
NO_HEIRS: Final = Ending("no-heirs", "No claimant is left, so the votes in Parliament decide.")
ROUND_LIMIT: Final = Ending(
    "round-limit", "The round limit is reached, so the votes in Parliament decide.", cut_short=True
)

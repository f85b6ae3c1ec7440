"""The base game's harmful fog of war tokens (G-33, G-34)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NO_PIECE, NUMBER, SEAT, Entry, Phrase, Step, Words
from houserule.games.goths import MAX_CLANS, MOST_UNITS, GothsModule, GothsRules, GothsState
from houserule.games.goths.modules._fog import BOX, Fog
from houserule.games.goths.vocabulary import actions

HAZARDS: Final = Words(["ambush", "lost", "mud", "rocks"], ["Ambush", "Lost in the fog", "Mud", "Rocks"])

_MET: Final = Phrase("hazard", "The fog lifts before {seat}: {token}!", pause=True, seat=SEAT, token=HAZARDS)
_AMBUSHED: Final = Phrase(
    "ambushed", "The army of {target} loses {count} unit.", "The army of {target} loses {count} units.",
    pause=True, target=SEAT, count=NUMBER,
)  # fmt: skip
_STUCK: Final = Phrase("stuck", "The army of {seat} is stuck until the end of turn {turn}.", seat=SEAT, turn=NUMBER)
_BLOCKED: Final = Phrase("blocked", "No barricade can ever stand on that card.")


@final
class Hazard:
    def __init__(self, entry: Entry) -> None:
        self.units: i64 = entry["units"].number(0, MOST_UNITS)
        self.back: i64 = entry["back"].number(0, 2)
        self.stuck: i64 = entry["stuck"].number(0, 9)
        self.blocks = entry["blocks"].number(0, 1) == 1


@final
class Stumble(Step[GothsState]):
    """After the army `arg` has moved."""

    def __init__(self, rules: GothsRules, module: GothsModule) -> None:
        super().__init__("stumble")
        data = Entry.read(rules.setup, "base-fog.toml")
        self.module = module
        self.hazards = [Hazard(data[name]) for name in HAZARDS.ids]
        self.fog = Fog(rules, HAZARDS)
        self.stuck_until = rules.field("stuck-until", MAX_CLANS, -1)
        self.blocked = rules.field("blocked", MAX_CLANS)

    def run(self, state: GothsState, seat: i64) -> None:
        clan = state.arg
        token = self.fog.underfoot(state, clan)
        if token == NO_PIECE:
            return
        hazard = self.hazards[token]
        self.fog.turn_up(state, token)
        self.module.count_use(state, seat)
        state.tell(_MET, seat, token)
        if hazard.units > 0:
            state.tell(_AMBUSHED, seat, state.remove_units(clan, hazard.units))
        if hazard.stuck > 0:
            self.stuck_until.set(state, state.turn + hazard.stuck, clan)
            state.tell(_STUCK, seat, state.turn + hazard.stuck)
        if hazard.blocks:
            self.blocked.set(state, 1, clan)
            state.tell(_BLOCKED)
        actions.drive_back(state, clan, hazard.back)


@final
class BaseFog(GothsModule):
    def __init__(self, rules: GothsRules) -> None:
        super().__init__(rules)
        self.stumble = rules.after("march", Stumble(rules, self))

    def prepare(self, state: GothsState) -> None:
        self.stumble.fog.tokens.shuffle(state, BOX)

    def may_advance(self, state: GothsState, clan: i64, allowed: bool) -> bool:
        return allowed and not self._is_stuck(state, clan)

    def _is_stuck(self, state: GothsState, clan: i64) -> bool:
        return state.turn <= self.stumble.stuck_until.get(state, clan)

    def may_build(self, state: GothsState, clan: i64, place: i64, allowed: bool) -> bool:
        return allowed and (self.stumble.blocked.get(state, clan) == 0 or place != state.rules.fog_place(state))

    def view(self, state: GothsState, seat: i64) -> object:
        clans: list[int] = list(range(state.rules.clans))
        return self.stumble.fog.view(state) | {
            "stuck": [clan for clan in clans if self._is_stuck(state, clan)],
            "blocked": [clan for clan in clans if self.stumble.blocked.get(state, clan) != 0],
        }

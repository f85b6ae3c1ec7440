"""A house rule that goes wrong in the way that its setting names, once a seat has a tile on its floor."""

import os
import time

from houserule.engine import Choice, Manifest, Step
from houserule.games.azul import AzulModule

KINDS = ("fault", "loop", "picture", "bot-fault", "bot-loop", "bot-sleep", "bot-death")


def loop_for_ever():
    while True:
        try:
            sum(range(1000))
        except Exception:
            continue


class AfterTurn(Step):
    def __init__(self, kind):
        super().__init__("after-turn")
        self.kind = kind

    def run(self, state, seat):
        if state.floor_count(seat) and self.kind == "fault":
            raise KeyError("the ace of spades")
        if state.floor_count(seat) and self.kind == "loop":
            loop_for_ever()


class Trouble(AzulModule):
    def __init__(self, rules):
        super().__init__(rules)
        self.kind = rules.setup.choice("trouble.kind")
        rules.after("turn", AfterTurn(self.kind))

    def view(self, state, seat):
        return 1 / 0 if self.kind == "picture" and state.floor_count(0) else None

    def rank(self, state, seat, move):
        print("a rule may print")
        if self.kind == "bot-loop":
            loop_for_ever()
        if self.kind == "bot-sleep":
            time.sleep(3600)
        if self.kind == "bot-death":
            os._exit(1)
        return 1 / 0 if self.kind == "bot-fault" else 0.0


MODULE = Manifest(
    id="trouble",
    game="azul",
    title="Trouble",
    summary="It fails.",
    make=Trouble,
    settings=(Choice("trouble.kind", "Kind", "How it fails.", "fault", {kind: kind for kind in KINDS}),),
)

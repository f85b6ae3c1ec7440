"""Pig, a folk dice game, as a package of its own."""

from pathlib import Path

from houserule.engine import Game, Number, Panel, Rule, svg
from houserule_pig.rules import PigModule, PigRules


def view(state, seat):
    return {"pot": state.rules.pot.get(state), "goal": state.rules.goal}


def draw(view, pen):
    height = 70 + 34 * view["players"]
    parts = [
        svg.el("rect", width=360, height=height, rx=12, fill="#fbe9e7"),
        svg.text(180, 38, pen.say("Pot: {pot}", pot=view["pot"]), 26, "middle", fill="#3b2a28"),
    ]
    for seat, score in enumerate(view["scores"]):
        y, length = 60 + 34 * seat, 200 * min(score / view["goal"], 1)
        parts.append(svg.text(14, y + 17, svg.shorten(pen.name(seat), 10), fill="#3b2a28"))
        parts.append(svg.el("rect", x=105, y=y, width=length + 2, height=24, rx=4, fill=svg.SEAT_COLOURS[seat]))
        parts.append(svg.text(113 + length, y + 17, score, fill="#3b2a28"))
    return [Panel("table", pen.say("Scores"), 360, height, "".join(parts), "main")]


GAME = Game(
    id="pig",
    title="Pig",
    summary="Roll as often as you dare. A 1 loses all that you rolled this turn.",
    credit="A folk game, in the public domain.",
    players=(2, 3, 4),
    minutes=10,
    folder=Path(__file__).parent,
    make=PigRules,
    module_class=PigModule,
    view=view,
    draw=draw,
    settings=(Number("goal", "Goal", "The first to bank this many points wins.", default=100, low=10, high=500),),
    rules=(
        Rule(
            "G-1",
            "recalled",
            "Roll a die as often as you like, adding each roll to the pot. A 1 empties the pot and ends your turn.",
        ),
        Rule("G-2", "recalled", "Hold to bank the pot and end your turn. The first to bank 100 wins."),
    ),
)

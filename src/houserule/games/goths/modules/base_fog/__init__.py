"""The base game's fog of war."""

from pathlib import Path

from houserule.engine import N_, Manifest, read_rules
from houserule.games.goths.modules.base_fog import drawing
from houserule.games.goths.modules.base_fog.rules import BaseFog

MODULE = Manifest(
    id="base-fog",
    game="goths",
    title="Harmful fog of war",
    summary="A nasty surprise waits in each lane. What the four tokens do is our reconstruction.",
    source="Goths Save the Queen, Sit Down!, 2016",
    make=BaseFog,
    order=50,
    conflicts={"new-fog": "The harmful tokens and the helpful ones are never mixed."},
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=(
        "A face-down token lies in your lane. When your army gets there, it meets an ambush, gets lost, sinks into mud or finds rocks.",
    ),
    picture=drawing.PICTURE,
    components=drawing.contents,
    box=N_("Base game"),
    art={"card": drawing.on_card, "field": drawing.just_met},
    describe=drawing.describe,
)

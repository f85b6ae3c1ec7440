"""The nine helpful fog of war tokens of Oh My Goth!"""

from pathlib import Path

from houserule.engine import Manifest, Metric, Vocabulary, read_rules
from houserule.games.goths import Clan
from houserule.games.goths.modules._fog import TOKEN_PLACE
from houserule.games.goths.modules.new_fog import drawing, vocabulary
from houserule.games.goths.modules.new_fog.advice import AdvisedNewFog
from houserule.games.goths.modules.new_fog.rule_revision_1 import NewFog1

MODULE = Manifest(
    id="new-fog",
    game="goths",
    title="Helpful fog of war",
    summary="Each warchief finds a secret token on his way, such as a boomerang, a shield or a barrel of TNT, and may play it once.",
    source="Oh My Goth! rules sheet, Sit Down!, 2016",
    make=lambda rules: (NewFog1 if rules.setup.revision("new-fog") == 1 else AdvisedNewFog)(rules),
    revision=2,
    metrics=(Metric("tokens_played", "Tokens played", "A token is played {value} times a game."),),
    order=60,
    bundles=("oh-my-goth",),
    conflicts={"base-fog": "The harmful tokens and the helpful ones are never mixed."},
    rules=tuple(sorted((*read_rules(Path(__file__).with_name("rules.toml")), TOKEN_PLACE), key=lambda rule: rule.id)),
    how_to_play=(
        "When your army reaches the token in its lane, you take it, and only you see it. From then on you are asked whenever any token could be played, so that nobody can tell which one you hold. Pass until its moment comes, or let a standing order in the menu pass for you.",
    ),
    picture=drawing.PICTURE,
    components=drawing.contents,
    vocabulary=Vocabulary(functions=(vocabulary,), kinds=(Clan, vocabulary.Token)),
    art={"card": drawing.on_card, "chief": drawing.held, "field": drawing.just_played},
    panels=drawing.panels,
    describe=drawing.describe,
)

"""What the cards' manifests have in common."""

from pathlib import Path

from houserule.engine import N_, Rule, read_rules

PIED_PIPER = N_("Pied Piper")
RULEBOOK = "Rattus: Pied Piper, White Goblin Games, 2010"
UNSEEN = "Rattus: Pied Piper, White Goblin Games, 2010. The card's text was not found, so its ability is reconstructed."

_SHARED = {rule.id: rule for rule in read_rules(Path(__file__).parent / "rules.toml")}


def rules_beside(file: str, *shared: str) -> tuple[Rule, ...]:
    """A module's own rules, from the `rules.toml` in its folder, and then those of these ids."""
    return (*read_rules(Path(file).parent / "rules.toml"), *(_SHARED[each] for each in shared))

"""`houserule new-rule`."""

from enum import StrEnum
from typing import Annotated

import typer

from houserule.cli._options import RuleFiles, load_rule_files
from houserule.cli._starters import STARTERS, id_for, print_next_steps, write_starter
from houserule.engine import Player, SetupError
from houserule.engine._lexicon import Lexicon
from houserule.engine._registry import game_info
from houserule.engine._setup import make_setup


class Starter(StrEnum):
    BONUS = "bonus"
    DECISION = "decision"
    DIE = "die"
    CARD = "card"


def new_rule(
    game: Annotated[str, typer.Argument(help="A game's id, such as azul.")],
    name: Annotated[str, typer.Argument(help="The new module's id, such as my-rule.")],
    starter: Annotated[Starter, typer.Option("--starter", "--kind", help="What the rule adds.")] = Starter.BONUS,
    rule_file: RuleFiles = None,
) -> None:
    """Write a small house rule that works, to make your own."""
    load_rule_files(rule_file)
    info, id = game_info(game), id_for(name)
    if id in info.modules or id in info.bundles:
        raise SetupError(f"{info.title} already has a module named {id}; choose another name.")
    own = info.game.folder / ("starter.txt" if starter == Starter.BONUS else f"starter-{starter}.txt")
    if own.exists():
        path = write_starter(own, id)
    else:
        lexicon = Lexicon.of(make_setup(info.id).rules)
        path = write_starter(
            STARTERS / f"{starter}.txt", id, game=info.id, turn=_turn(lexicon), reward=_reward(lexicon)
        )
    print_next_steps(path, info.id, rule_file)


def _turn(lexicon: Lexicon) -> str:
    personal = [id for id, moment in lexicon.moments.items() if "player" in moment.arguments and not moment.verb]
    if not personal and "turn" not in lexicon.periods:
        raise SetupError("This game declares no vocabulary, so there is no starter for it.")
    return lexicon.periods.get("turn") or personal[0]


def _reward(lexicon: Lexicon) -> str:
    """A line that does a player some good: the game's first action that needs little but a player."""
    fitting = [term for term in lexicon.edits.values() if "player" in term.arguments and term.known_to == "everyone"]
    if not fitting:
        return "pass  # what the player gets"
    term = min(fitting, key=lambda term: sum(each.kind not in (int, Player) for each in term.arguments.values()))
    given = [
        "player" if each.kind is Player else "1" if each.kind is int else _literal(lexicon.codec(each.kind).members[0])
        for each in term.arguments.values()
    ]
    return f"self.table.{term.name}({', '.join(given)})"


def _literal(value: object) -> str:
    return str(value) if isinstance(value, int) else f'"{value}"'

"""`houserule play`."""

import re
from pathlib import Path
from typing import Annotated

import typer

import houserule
from houserule import Bot, IllegalMove, Match, SetupError
from houserule._installing import command
from houserule.bots import entrant
from houserule.cli._options import (
    GameArgument,
    Language,
    Players,
    RuleFiles,
    RuleSet,
    Seed,
    Set,
    With,
    game_of,
    load_rule_files,
    rule_file_options,
    rule_set,
    rules_among,
)
from houserule.engine._refusals import mover_name

_LISTED = 12
_HINTED = 3
_BETWEEN_SEATS = re.compile(r"[\s,+]+(?![\w-]+=)")  # not before a bot's option
_HELP = "Type a move or its number, or: moves [WORDS], hint, undo, look, quit."


def play(
    game: GameArgument = None,
    players: Players = None,
    modules: With = None,
    settings: Set = None,
    rules: RuleSet = None,
    rule_file: RuleFiles = None,
    seats: Annotated[
        str, typer.Option(help="Who sits where, such as human,hard. The last name fills the rest.")
    ] = "human,greedy",
    seed: Seed = None,
    save: Annotated[Path | None, typer.Option(help="Keep the record in this file, after every move.")] = None,
    resume: Annotated[Path | None, typer.Option(help="Play on from this record.")] = None,
    lang: Language = "en",
) -> None:
    """Play in the terminal, with bots or with others at the same keyboard."""
    loaded = load_rule_files(rule_file)
    if resume:
        match = houserule.load(resume, seed=seed)
    else:
        choice = rule_set(game or (None if rules else game_of(loaded)), players, modules, settings, rules)
        choice["modules"] += rules_among(loaded, choice["game"])
        match = houserule.new(**choice, seed=seed)
    names = [name for name in _BETWEEN_SEATS.split(seats.strip()) if name] or ["human"]
    if len(names) > match.players:
        raise SetupError(f"--seats names {len(names)} seats, and the game has {match.players}.")
    names += names[-1:] * (match.players - len(names))
    bots = {
        seat: _bot(name, None if seed is None else seed + seat) for seat, name in enumerate(names) if name != "human"
    }
    save = save or resume
    try:
        _Terminal(match, bots, lang, save).run()
    except (EOFError, KeyboardInterrupt):
        again = command("play", "--resume", save, "--seats", seats, *rule_file_options(rule_file))
        print(f"\nStopped. Go on with: {again}" if save else "\nStopped.")


def _bot(text: str, seed: int | None) -> Bot:
    return entrant(text).bot(seed)


class _Terminal:
    def __init__(self, match: Match, bots: dict[int, Bot], lang: str, save: Path | None) -> None:
        self.match = match
        self.bots = bots
        self.lang = lang
        self.save = save
        self.viewer = next((seat for seat in range(match.players) if seat not in bots), None)
        self.lines_read: dict[int | None, int] = {}

    def run(self) -> None:
        match = self.match
        self._keep()
        while not match.over:
            seat = min(match.to_act, key=lambda seat: seat not in self.bots)
            if seat in self.bots:
                match.play(seat, self.bots[seat].choose(match, seat))
            else:
                self._turn(seat)
            self._keep()
        self._show()
        print("Scores:", ", ".join(f"{mover_name(seat)} {score}" for seat, score in enumerate(match.scores)))

    def _keep(self) -> None:
        if self.save:
            draft = self.save.with_name(self.save.name + ".new")
            draft.write_text(self.match.record(), encoding="utf-8")
            draft.replace(self.save)

    def _show(self) -> None:
        print("", *self.match.describe(self.viewer, lang=self.lang), "", sep="\n")
        for line in self.match.log(self.viewer, self.lines_read.get(self.viewer, 0), lang=self.lang):
            print("*", line)
        self.lines_read[self.viewer] = self.match.log_length(self.viewer)

    def _turn(self, seat: int) -> None:
        if seat != self.viewer and self.match.has_secrets:
            print("\033[2J\033[3J\033[H", end="")  # clears the screen and what has scrolled off it
            input(f"Hand the keyboard to {mover_name(seat)}, then press Enter. ")
        self.viewer = seat
        self._show()
        asked = self.match.asked(seat, lang=self.lang)
        print(f"\n{asked.text if asked else ''}")
        self._list(seat, "", _LISTED)
        print(_HELP)
        while True:
            try:
                if self._obey(seat, input(f"{mover_name(seat)}> ").strip()):
                    return
            except IllegalMove as error:
                print(self.match.pen(self.lang).error(error))

    def _list(self, seat: int, start: str, most: int | None = None) -> None:
        found = [
            (number, option)
            for number, option in enumerate(self.match.options(seat, lang=self.lang), 1)
            if option.move.startswith(start)
        ]
        for number, option in found[:most]:
            print(f"{number:4}  {option.move}" + (f"  ({option.hint})" if option.hint else ""))
        if most and len(found) > most:
            print(f"      and {len(found) - most} more")

    def _obey(self, seat: int, typed: str) -> bool:
        """Carry out a line, and say whether it changed the game."""
        word, _, rest = typed.lower().partition(" ")
        legal = self.match.legal(seat)
        if typed in legal:
            self.match.play(seat, typed)
        elif word in ("quit", "exit"):
            raise EOFError
        elif word == "undo":
            self.match.undo(seat, across=self.bots)
            self.lines_read[seat] = self.match.log_length(seat)
        elif word in ("moves", "?"):
            self._list(seat, rest)
            return False
        elif word == "hint":
            for verdict in houserule.analyse(self.match, seat, seconds=0.5)[:_HINTED]:
                print(f"{verdict.chance:4.0%} to win after {verdict.move}")
            return False
        elif word in ("help", ""):
            print(_HELP)
            return False
        elif typed.lower() != "look":
            numbered = {str(number): move for number, move in enumerate(legal, 1)}
            self.match.play(seat, numbered.get(typed, typed))
        return True

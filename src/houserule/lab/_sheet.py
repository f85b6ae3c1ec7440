"""A sheet: the columns of figures of some games of one rule set, with NaN where a figure is missing.

A column whose name begins with a tilde is no measure of the game, and stays out of the tables.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, cast

import numpy as np

from houserule.engine import Rules, Setup, has, listed
from houserule.lab._core.tally import RESULT, Tally
from houserule.lab._core.usage import USAGE
from houserule.lab._stats import Column
from houserule.lab._tuning import side_name

Sheet = dict[str, Column]

SECONDS_A_TURN, SECONDS_A_DECISION = 15, 20
_DERIVED = ("minutes", "mean_score", "winning_score", "margin", "draws", "skill", "pair", "rules", "bots")


def has_points(setup: Setup) -> bool:
    return type(setup.rules).score is not Rules.score


def read_tally(setup: Setup, tally: Tally) -> Sheet:
    """What games.csv holds. A module's own metric is `module:name`, and its usage `used.module`."""
    scores = [f"score.{side_name([seat])}" for seat in range(setup.players)]
    names = [*RESULT, *scores, *(f"{count}.{module}" for module in setup.modules for count in USAGE)]
    names += [f"~{count}.{option}" for option in tally.options for count in ("offered", "taken")]
    sheet = dict(zip(names, np.frombuffer(cast(bytes, tally.rows)).reshape(-1, len(names)).T.copy(), strict=True))
    if has_points(setup):
        points = np.stack([sheet[name] for name in scores])
        ranked = np.sort([points[team].max(axis=0) for team in setup.rules.teams], axis=0)
        sheet |= {"mean_score": points.mean(axis=0), "winning_score": ranked[-1]}
        sheet["margin"] = ranked[-1] - ranked[-2:][0]
    else:
        sheet = {name: column for name, column in sheet.items() if name not in scores}
    for owner, columns in zip(("", *setup.modules), tally.metrics, strict=True):
        for name, values in columns.items():
            if not owner and name == "turns":
                sheet[name] = np.array(values)
                continue
            taken = name in sheet or name in _DERIVED or not name.isidentifier()
            sheet[f"{owner or setup.game.id}:{name}" if owner or taken else name] = np.array(values)
    sheet["minutes"] = (SECONDS_A_TURN * sheet["turns"] + SECONDS_A_DECISION * sheet.pop("waits")) / 60
    return sheet


def blank_out(sheet: Sheet, rows: Sequence[int]) -> None:
    for column in sheet.values():
        column[list(rows)] = np.nan


def win_shares(setup: Setup, winners: Column) -> Column:
    """A row for each side: its share of each game's win."""
    teams = setup.rules.teams
    table = np.array(
        [[any(has(seats, seat) for seat in team) for team in teams] for seats in range(1 << setup.players)]
    )
    shares = table / np.maximum(table.sum(axis=1, keepdims=True), 1)
    return np.asarray(np.where(np.isnan(winners), np.nan, shares[np.nan_to_num(winners).astype(int)].T))


def measured(setup: Setup, sheet: Sheet, endings: Iterable[str]) -> Sheet:
    """The columns whose means the lab reports. `endings` are those of every arm."""
    found = {name: column for name, column in sheet.items() if name not in ("winners", "ending")}
    winners = sheet["winners"]
    for team, shares in zip(setup.rules.teams, win_shares(setup, winners), strict=True):
        found[f"wins.{side_name(team)}"] = shares
    found["draws"] = _where_known(winners, winners == 0)
    codes = {ending.id: ending.code for ending in setup.rules.endings}
    for ending in endings:
        found[f"ending.{ending}"] = _where_known(winners, sheet["ending"] == codes.get(ending, -1))
    winning_seats = np.array([seats.bit_count() for seats in range(1 << setup.players)], dtype=float)
    won = winning_seats[np.nan_to_num(winners).astype(int)]
    won[(won == 0) | (won == setup.players)] = np.nan
    for module in setup.modules:
        used, by_winners = sheet[f"used.{module}"], found.pop(f"used_by_winners.{module}")
        found[f"games_used.{module}"] = _where_known(used, used > 0)
        found[f"used_by_winner.{module}"] = _where_known(used, by_winners > 0)
        found[f"winner_uses.{module}"] = by_winners / won
        found[f"loser_uses.{module}"] = found.pop(f"used_by_losers.{module}") / (setup.players - won)
    return found


def _where_known(source: Column, condition: Any) -> Column:
    return np.where(np.isnan(source), np.nan, condition)


def joined(sheets: Sequence[Sheet]) -> Sheet:
    names = dict.fromkeys(name for sheet in sheets for name in sheet)
    return {name: np.concatenate([column_of(sheet, name) for sheet in sheets]) for name in names}


def column_of(sheet: Sheet, name: str) -> Column:
    return sheet[name] if name in sheet else np.full(length(sheet), np.nan)


def length(sheet: Sheet) -> int:
    return len(sheet["winners"])


def cells(setup: Setup, sheet: Sheet, name: str) -> list[str]:
    """A column as games.csv writes it. Figures repeat, so each is formatted once."""
    write: Callable[[float], str] = {
        "winners": lambda seats: side_name(listed(int(seats))),
        "ending": lambda code: quoted(setup.rules.endings[int(code)].id),
    }.get(name, "{:.10g}".format)
    missing = "crashed" if name == "ending" else ""
    values, places = np.unique(column_of(sheet, name), return_inverse=True)
    texts = np.array([missing if value != value else write(value) for value in values.tolist()], dtype=object)
    return list(texts[places].tolist())


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"' if any(mark in text for mark in ',"\r\n') else text

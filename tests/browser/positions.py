"""Records to start from, so that a test knows what lies on the table."""

from contextlib import suppress
from itertools import count

import houserule
from houserule.engine._replay import positions_of

_DISPLAYS = [
    "blue blue red red",
    "yellow yellow yellow black",
    "white white white white",
    "red red red blue",
    "black black blue yellow",
]
OPENING = "houserule 1\ngame: azul\nplayers: 2\n" + "".join(
    f"chance draw {colour}\n" for display in _DISPLAYS for colour in display.split()
)


def whole_game(seed=1):
    """A finished two-player Azul."""
    match, bot = houserule.new("azul", seed=seed), houserule.bot("greedy", seed=seed)
    while not match.over:
        match.play(match.to_act[0], bot.choose(match, match.to_act[0]))
    return match


def played_until(game, condition, **rules):
    """The first position of seeded random games at which a seat that is to move meets `condition(match, seat)`."""
    for seed in range(50):
        match, bot = houserule.new(game, seed=seed, **rules), houserule.bot("random", seed=seed)
        while not match.over:
            seat = match.to_act[0]
            if condition(match, seat):
                return match, seat
            match.play(seat, bot.choose(match, seat))
    raise AssertionError("no game reached such a position")


def may(verb):
    return lambda match, seat: any(move.split()[0] == verb for move in match.legal(seat))


def rule_sets(game):
    """Few sets of modules, each at its most players, that between them have every module of a game."""
    info, sets = houserule.games()[game], []
    left = list(info.modules)
    while left or not sets:
        players = max(info.modules[left[0]].players or info.players) if left else max(info.players)
        modules = []
        for module in 2 * [*left, *info.modules]:  # twice, since one may need a later one
            with suppress(houserule.SetupError):
                modules = list(houserule.new(game, players, [*modules, module]).setup.modules)
        sets.append((players, modules))
        left = [module for module in left[1:] if module not in modules]
    return sets


def kinds_in_tours(game, seen):
    """As `kinds_of_decision`, from the tours, which reach questions that random play all but never does."""
    for tour in houserule.tours(game):
        for match in positions_of(tour.record):
            for seat in match.to_act:
                if seat != houserule.CHANCE and (kind := match.asked(seat).step) not in seen:
                    seen.add(kind)
                    yield kind, match.record(), seat


def kinds_of_decision(game, players, modules, seen, moves=1500):
    """Of seeded random games, a position for each question that is not yet in `seen`: its name, record and seat."""
    for seed in count():
        match, bot = houserule.new(game, players, modules, seed=seed), houserule.bot("random", seed=seed)
        while not match.over:
            if (moves := moves - 1) < 0:
                return
            seat = match.to_act[0]
            if (kind := match.asked(seat).step) not in seen:
                seen.add(kind)
                yield kind, match.record(), seat
            match.play(seat, bot.choose(match, seat))

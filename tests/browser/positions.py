"""Records to start from, so that a test knows what lies on the table."""

import houserule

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

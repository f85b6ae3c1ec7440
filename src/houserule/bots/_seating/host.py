"""Runs another's Python bot so that it can crash or stall on its own.

The first line names the bot, and each later one asks for a move. An answer that begins with `!` is a fault.
"""

import os
import pickle
import sys
from base64 import b64decode
from collections.abc import Iterator

import houserule


def _answers(lines: Iterator[str]) -> Iterator[str]:
    messages = (pickle.loads(b64decode(line)) for line in lines)
    entrant, rule_files = next(messages)
    for path in rule_files:
        houserule.load_rule_file(path)
    bots = {None: entrant.bot()}  # loading is done before the clock runs
    yield "ready"
    for seed, match, seat in messages:
        if seed not in bots:
            bots = {seed: entrant.bot(seed)}
        yield bots[seed].choose(match, seat)


def _serve() -> None:
    with os.fdopen(os.dup(1), "w", encoding="utf-8") as arena:
        os.dup2(2, 1)  # whatever the bot prints is no answer
        try:
            for answer in _answers(sys.stdin):
                print(*answer.split(), file=arena, flush=True)
        except Exception as error:
            print(f"!raised {type(error).__name__}:", *str(error)[:300].split(), file=arena, flush=True)


if __name__ == "__main__":
    _serve()

"""Measures what the lab's bookkeeping costs, and what a second core gains. It takes about 40 seconds.

The second figure needs two idle cores.
"""

import argparse
import tempfile
import time

import houserule as hr
from houserule import lab

STUDY = lab.compare("azul", 2, settings={"row-bonus": 12})


def timed(clock, work):
    began = clock()
    work()
    return clock() - began


def whole_run(clock, **options):
    """From the question to the files on disk, with the report's fixed cost."""
    with tempfile.TemporaryDirectory() as folder:
        return timed(clock, lambda: lab.run(STUDY, seed=1, out=folder, **options))


def bookkeeping(pairs):
    raw = timed(time.process_time, lambda: hr.playouts("azul", 2, games=2 * pairs, seed=1))
    ours = whole_run(time.process_time, bot="random", second_bot="none", games=pairs, workers=1)
    print(f"Random games a second: raw {2 * pairs / raw:,.0f}, lab {2 * pairs / ours:,.0f}, ratio {raw / ours:.2f}")


def scaling(pairs):
    one, two = (whole_run(time.perf_counter, bot="greedy", games=pairs, workers=workers) for workers in (1, 2))
    print(f"{pairs:,} greedy pairs: one core {one:.1f} s, two cores {two:.1f} s, speed-up {one / two:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["bookkeeping", "scaling"])
    only = parser.parse_args().only
    whole_run(time.perf_counter, bot="random", games=10, workers=1)  # loads the libraries
    if only != "scaling":
        bookkeeping(500_000)
    if only != "bookkeeping":
        scaling(7000)

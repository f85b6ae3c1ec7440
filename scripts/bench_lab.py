"""Measures what the lab's bookkeeping costs, and what a second core gains. It takes about a minute.

The second figure needs two idle cores.
"""

import argparse
import os
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor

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


def processor_time():
    """Of this process and of its children that have ended."""
    return sum(os.times()[:4])


def greedy_run(pairs, workers):
    """The seconds that pass, and the seconds of processor time."""
    began = processor_time()
    return whole_run(time.perf_counter, bot="greedy", games=pairs, workers=workers), processor_time() - began


def scaling(pairs):
    (one, work_alone), (two, work_shared) = greedy_run(pairs, 1), greedy_run(pairs, 2)
    print(f"{pairs:,} greedy pairs: one core {one:.1f} s, two cores {two:.1f} s, speed-up {one / two:.2f}")
    print(
        f"The two cores were busy {work_shared / two / 2:.1%} of the time, for {work_shared / work_alone:.2f} times the work"
    )
    # Virtual cores often share one real core, and then no program can gain twice.
    with ProcessPoolExecutor(2) as pool:
        apart = max(seconds for seconds, _ in pool.map(greedy_run, [pairs // 2] * 2, [1, 1]))
    print(f"Two unconnected runs of half the pairs: {apart:.1f} s, speed-up {one / apart:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["bookkeeping", "scaling"])
    parser.add_argument("--pairs", type=int, default=5000, help="of greedy games, for the scaling")
    options = parser.parse_args()
    whole_run(time.perf_counter, bot="random", games=10, workers=1)  # loads the libraries
    if options.only != "scaling":
        bookkeeping(500_000)
    if options.only != "bookkeeping":
        scaling(options.pairs)

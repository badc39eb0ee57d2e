"""The dense sweep against GGCount and Graphillion, and against the memory's bandwidth."""

import json
import resource
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.measuring import best_of, milliseconds, run, table, timed
from sequences.catalogue import find
from sequences.counting.dense.shape import Shape
from sequences.counting.plans import Engine
from sequences.counting.problems import PathProblem, Place
from sequences.counting.running import compute

AGAINST_GGCOUNT = (("A007764", 16, "15"), ("A003763", 8, "-c -h 15"), ("A001184", 8, "-h 16"))
# The sequence, n, and the grid's rows and columns.
AGAINST_GRAPHILLION = (("A000532", 9, 9, 9), ("A329633", 8, 8, 8), ("A333903", 6, 12, 6))
GRAPHILLION = """
import json, sys, time
from graphillion import GraphSet, tutorial
rows, columns, by_length = map(int, sys.argv[1:])
began = time.perf_counter()
GraphSet.set_universe(tutorial.grid(columns - 1, rows - 1))
paths = GraphSet.paths(1, rows, is_hamilton=not by_length)
lengths = range(rows - 1, rows * columns, 2)
counts = [paths.len(edges).len() for edges in lengths] if by_length else [paths.len()]
print(json.dumps([time.perf_counter() - began, counts]))
"""


def ours(name: str, n: int, threads: int = 1) -> tuple[float, tuple[int, ...]]:
    return best_of(3, lambda: compute(find(name).plan(n), threads=threads).values)


def against_ggcount(folder: Path) -> Iterator[list[object]]:
    for name, n, arguments in AGAINST_GGCOUNT:
        row: list[object] = [f"{name}({n})", f"`{arguments}`"]
        times = []
        for threads, program in ((1, "ggcount_single"), (2, "ggcount_multi")):
            command = [str(folder / program), *arguments.split()]
            theirs, said = best_of(2, partial(run, command, OMP_NUM_THREADS=str(threads)))
            seconds, (value,) = ours(name, n, threads)
            if str(value) not in said:
                raise SystemExit(f"GGCount disagrees on {name}({n}): {said}")
            row += [f"{seconds:.2f} s / {theirs:.2f} s", f"{theirs / seconds:.1f}×"]
            times.append(seconds)
        yield [*row, f"{times[0] / times[1]:.2f}×"]


def against_graphillion(python: str) -> Iterator[list[object]]:
    for name, n, rows, columns in AGAINST_GRAPHILLION:
        grid = [str(rows), str(columns), str(int(name == "A329633"))]
        theirs, counts = json.loads(run([python, "-c", GRAPHILLION, *grid], OMP_NUM_THREADS="1"))
        seconds, values = ours(name, n)
        if list(values) != counts:
            raise SystemExit(f"Graphillion disagrees on {name}({n}).")
        yield [
            f"{name}({n})",
            milliseconds(seconds),
            milliseconds(theirs),
            f"{theirs / seconds:,.0f}×",
        ]


def against_memory() -> Iterator[list[object]]:
    """Each pass reads and writes every state once, as adding in place to an array does."""
    problem = PathProblem(20, 20, Place.NW, Place.NE)
    plan = find("A000532").plan(20)
    seconds, _ = timed(lambda: compute(plan))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (
        1 if sys.platform == "darwin" else 1024
    )
    states = np.ones(4 * Shape(problem).count_states()[0], np.int64)
    floor = (
        best_of(3, lambda: np.add(states, 1, out=states))[0] * (problem.rows - 1) * len(plan.parts)
    )
    traffic = 2 * states.nbytes * (problem.rows - 1) * len(plan.parts) / 1e9
    yield [
        f"{seconds:.0f} s",
        f"{peak / 1e9:.2f} GB",
        f"{traffic / seconds:.1f} GB/s",
        f"{traffic / floor:.0f} GB/s",
    ]


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "ggcount", type=Path, help="the folder with ggcount_single and ggcount_multi"
    )
    parser.add_argument("python", help="a Python that has Graphillion and NetworkX")
    peers = parser.parse_args()
    for engine in (Engine.DENSE, Engine.GENERAL):
        compute(find("A000532").plan(6, engine))
    table(
        ["A000532(20), one thread", "Peak memory", "Its traffic", "The machine's bandwidth"],
        against_memory(),
    )
    table(
        ["Work", "GGCount", "One thread", "Ratio", "Two threads", "Ratio", "Two ÷ one"],
        against_ggcount(peers.ggcount),
    )
    table(["Work", "Nonoweb", "Graphillion", "Ratio"], against_graphillion(peers.python))

"""The dense sweep against GGCount, and against what the processor can add."""

import os
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.measuring import best_of, table
from gridcount.engines.dense import kernels
from gridcount.engines.dense.shape import LANES, Frontier
from gridcount.engines.dense.sweep import Sweep
from gridcount.engines.dense.tasks import Crew, Work, aligned_rows
from gridcount.engines.dense.words import LINK
from gridcount.engines.moduli import primes
from gridcount.engines.rectangles import Length, Place, Rectangle
from gridcount.model.plans import Engine
from gridcount.planning.running import compute
from sequences.catalogue import find

# GGCount's arguments for each term. It counts the squares along a side, and we the vertices.
TERMS = {"A007764:16": "15", "A007764:17": "16", "A007764:18": "17", "A003763:9": "-c -h 17"}
_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Process(NamedTuple):
    said: str
    seconds: float
    processor_seconds: float
    peak: int


def whole_process(command: Sequence[str], threads: int = 1) -> Process:
    settings = os.environ | {"OMP_NUM_THREADS": str(threads)}
    started = time.perf_counter()
    with subprocess.Popen(
        command, env=settings, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        said = process.stdout.read() if process.stdout else ""
        *_, used = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    return Process(said, seconds, used.ru_utime + used.ru_stime, used.ru_maxrss * _RSS_UNIT)


def our_process(name: str, n: str, threads: int) -> Process:
    command = [sys.executable, "-m", "nonoweb", "terms", name, "--from", n, "--to", n]
    return whole_process([*command, "--engine=dense", f"--threads={threads}"], threads)


def against_ggcount(folder: Path, terms: Sequence[str], threads: int) -> Iterator[list[object]]:
    """As whole processes, so ours has its start-up and its spare modulus in it."""
    program = folder / ("ggcount_multi" if threads > 1 else "ggcount_single")
    for term in terms:
        name, n = term.split(":")
        theirs = whole_process([str(program), *TERMS[term].split()], threads)
        ours = our_process(name, n, threads)
        if ours.said.split()[-1] not in theirs.said.split():
            raise SystemExit(f"GGCount disagrees on {name}({n}): {theirs.said}")
        costs = [f"{each.seconds:.2f} s, {each.peak / 1e6:.0f} MB" for each in (ours, theirs)]
        yield [f"{name}({n})", *costs, f"{theirs.seconds / ours.seconds:.1f}×"]


def additions_in(work: Work) -> int:
    """Of residues, spare lanes included, where the path may pass any vertex by."""
    steps = work.program.steps
    each = np.where(
        steps["operation"] == kernels.CARRY,
        2 * steps["length"],
        steps["end_link"] - steps["first_link"],
    )
    before = np.append(0, each.cumsum())
    tasks = np.concatenate([tasks for batch in work.batches for tasks in batch])
    return LANES * int((before[tasks["stop"]] - before[tasks["start"]]).sum())


def rate_of_a_pass(columns: int) -> float:
    sweep = Sweep(Frontier.of(Rectangle(4, columns, Place.NW, Place.SE, Length.ANY)))
    work = sweep.passes[2]
    with ThreadPoolExecutor(1) as pool:
        crew = Crew(pool, 1, sweep.scratch_size)
        seconds, _ = best_of(3, lambda: list(crew.run(work, sweep.states, primes(1)[0], 1)))
    return additions_in(work) / seconds


def rate_in_order(size: int) -> float:
    """The kernel adds one half of `size` bytes to the other, again and again."""
    length = size // (2 * 8 * LANES)
    steps = np.zeros(1, kernels.STEP)
    steps["operation"], steps["source"], steps["length"] = kernels.CARRY, length, length
    tasks = np.zeros(20_000_000 // length, kernels.TASK)
    tasks["stop"] = 1
    scratch = aligned_rows(2 * length + 1)
    scratch.fill(1)
    arguments = (
        tasks,
        steps,
        np.zeros(0, LINK),
        np.zeros(1, np.int64),
        scratch,
        primes(1)[0],
        1,
        0,
    )
    seconds, _ = best_of(3, lambda: kernels.run_tasks(*arguments))
    return LANES * length * len(tasks) / seconds


def rates() -> Iterator[list[object]]:
    for columns in (14, 16, 18, 19):
        yield [f"A pass of A007764({columns})", f"{rate_of_a_pass(columns) / 1e9:.1f}"]
    for kib in (16, 512, 8192, 262_144):
        yield [f"Adding in order, within {kib:,} KiB", f"{rate_in_order(kib * 1024) / 1e9:.1f}"]


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "ggcount", type=Path, nargs="?", help="the folder with ggcount_single and ggcount_multi"
    )
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--terms", nargs="+", choices=TERMS, default=list(TERMS))
    options = parser.parse_args()
    compute(find("A007764").plan(4, Engine.DENSE))
    if options.ggcount:
        rows = against_ggcount(options.ggcount, options.terms, options.threads)
        table(["Term", "Ours", "GGCount", "Ratio"], rows)
    else:
        table(["Work", "10⁹ additions a second"], rates())

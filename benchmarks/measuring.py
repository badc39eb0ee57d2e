"""What the benchmarks share."""

import os
import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

import numpy as np

_Value = TypeVar("_Value")


def timed(work: Callable[[], _Value]) -> tuple[float, _Value]:
    began = time.perf_counter()
    value = work()
    return time.perf_counter() - began, value


def best_of(runs: int, work: Callable[[], _Value]) -> tuple[float, _Value]:
    return min((timed(work) for _ in range(runs)), key=lambda run: run[0])


def p95(seconds: Sequence[float]) -> str:
    return milliseconds(float(np.percentile(seconds, 95)))


def milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:,.0f} ms" if seconds >= 0.01 else f"{1000 * seconds:.2g} ms"


def run(command: Sequence[str], given: str = "", **settings: str) -> str:
    done = subprocess.run(
        command, input=given, env=os.environ | settings, capture_output=True, text=True, check=True
    )
    return done.stdout


def table(heading: Sequence[object], rows: Iterable[Sequence[object]]) -> None:
    """Rows are printed as they come."""
    print("", _row(heading), _row(["---"] * len(heading)), sep="\n")
    for row in rows:
        print(_row(row), flush=True)


def _row(cells: Sequence[object]) -> str:
    return f"| {' | '.join(map(str, cells))} |"

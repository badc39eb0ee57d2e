"""Each sequence on a rectangle at the size of its target, and its forecast for a larger term."""

import threading
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import psutil

from benchmarks.measuring import milliseconds, table, timed
from gridcount.model.plans import Engine
from gridcount.planning.running import compute
from sequences.catalogue import ENTRIES, Entry
from sequences.catalogue.published import published

TARGETS = {"A120443": 11, "A350148": 5, "A242876": 5, "A271592": 23, "A384764": 10}
WIDTH = 12


def target_of(entry: Entry) -> int:
    if entry.id in TARGETS or entry.rectangle is None:
        return TARGETS[entry.id]
    return next(n for n in range(entry.offset, 99) if entry.rectangle(n).columns >= WIDTH)


def time_and_peak(name: str, n: int) -> tuple[float, int]:
    """In a fresh process, after small terms have loaded the kernels."""
    entry, process, done = ENTRIES[name], psutil.Process(), threading.Event()
    for engine in (Engine.HASHED, Engine.DENSE):
        compute(entry.plan(4, engine))
    samples = [process.memory_info().rss]

    def watch() -> None:
        while not done.wait(0.01):
            samples.append(process.memory_info().rss)

    threading.Thread(target=watch, daemon=True).start()
    seconds, _ = timed(partial(compute, entry.plan(n)))
    done.set()
    return seconds, max(samples) - samples[0]


def measure(entry: Entry) -> list[object]:
    n = target_of(entry)
    for engine in (Engine.HASHED, Engine.DENSE):
        compute(entry.plan(4, engine))
    seconds, results = timed(
        lambda: {at: compute(entry.plan(at)).values for at in entry.span(None, n)}
    )
    pairs = (
        pair
        for at, ours in results.items()
        for pair in zip(ours, published(entry).get(at, ()), strict=False)
    )
    agrees = all(theirs in (None, ours) for ours, theirs in pairs)
    large = next(at for at in range(n, 99) if entry.plan(at).forecast.seconds > 1)
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        took, peak = pool.submit(time_and_peak, entry.id, large).result()
    forecast = entry.plan(large).forecast
    # Below this, the interpreter's own memory hides the count's.
    memory = f"{peak / forecast.memory:.1f}" if max(peak, forecast.memory) > 2e7 else "under 20 MB"
    return [
        entry.id,
        n,
        milliseconds(seconds),
        "yes" if agrees else "NO",
        large,
        f"{took / forecast.seconds:.1f}",
        memory,
    ]


if __name__ == "__main__":
    heading = [
        "Sequence",
        "To n",
        "Time",
        "As published",
        "Forecast at n",
        "Time ÷ forecast",
        "Memory ÷ forecast",
    ]
    table(heading, (measure(entry) for entry in ENTRIES.values() if not entry.problems))

"""Running a plan, or one part of it."""

from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from importlib import import_module

from gridcount.model.errors import CountingError, OutOfReachError
from gridcount.model.plans import Forecast, Json, Plan, Progress, Result
from sitekit.cores import cores
from sitekit.memory import free_memory
from sitekit.units import byte_size

# Each module has run(arguments, progress, threads). Only the THREADED use the threads.
RUNNERS = {
    "paths": "gridcount.engines.brackets.paths",
    "dense": "gridcount.engines.dense.sweep",
    "graph": "gridcount.engines.frontier.sweep",
    "search": "gridcount.engines.search.race",
}
THREADED = ("dense", "graph", "search")
MOST_HOURS, MOST_THREADS = 12, 256
Runner = Callable[[Json, Progress, int], Json]


class _StoppedError(Exception):
    """Unwinds the parts that are still running when another has failed or Ctrl-C has come."""


def threads_to_use(threads: int | None) -> int:
    """Every core, unless told otherwise."""
    if threads is not None and threads not in range(1, MOST_THREADS + 1):
        raise CountingError(f"The number of threads must be from 1 to {MOST_THREADS}.")
    return int(threads or cores())


def check_fits(work: object, forecast: Forecast, threads: int, otherwise: str = "") -> None:
    """Refuses what this process cannot do. `otherwise` says how else to do what is too long."""
    if forecast.memory > free_memory():
        cause = f"only {byte_size(free_memory())} is free."
    elif forecast.seconds / min(threads, cores()) > MOST_HOURS * 3600:
        cause = f"the limit is {MOST_HOURS} h. {otherwise}".strip()
    else:
        return
    raise OutOfReachError(f"{work} would take {forecast}, and {cause}")


def run_part(payload: Json, progress: Progress, threads: int = 1) -> Json:
    engine = import_module(RUNNERS[payload["runner"]])
    output: Json = engine.run(payload["arguments"], progress, threads)
    return output


def compute(
    plan: Plan,
    progress: Progress = lambda _share: None,
    threads: int = 1,
    runner: Runner = run_part,
) -> Result:
    """Run every part here, side by side where memory allows."""
    whole = plan.forecast
    done = [0.0] * len(plan.parts)
    stopped = False

    def run(number: int) -> Json:
        def report(share: float) -> None:
            if stopped:
                raise _StoppedError
            done[number] = share * plan.parts[number].forecast.seconds / whole.seconds

        output = runner(plan.parts[number].payload, report, threads)
        report(1)
        return output

    threaded = any(part.runner in THREADED for part in plan.parts)
    abreast = 1 if threaded else max(1, min(threads, free_memory() // (2 * whole.memory)))
    with ThreadPoolExecutor(abreast) as pool:
        futures = [pool.submit(run, number) for number in range(len(plan.parts))]
        try:
            while (state := wait(futures, 0.2, FIRST_EXCEPTION)).not_done:
                for future in state.done:
                    future.result()
                progress(sum(done))
        finally:
            stopped = True
            pool.shutdown(cancel_futures=True)
    return plan.combine([future.result() for future in futures])

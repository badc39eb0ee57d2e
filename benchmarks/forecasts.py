"""Forecasts of counts against the time and memory that they take, after a calibration."""

import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor

import psutil

from benchmarks.measuring import table
from gridcount.model.plans import Engine, Forecast, Part
from gridcount.planning.calibration import calibrate
from gridcount.planning.running import compute, run_part
from sequences.catalogue import find

WORK: dict[Engine, dict[str, tuple[int, ...]]] = {
    Engine.DENSE: {
        "A000532": (17, 20),
        "A007764": (15, 19),
        "A329633": (13,),
        "A068381": (16, 18),
        "A145157": (17,),
        "A120443": (15,),
        "A121789": (16,),
    },
    Engine.HASHED: {
        "A000532": (14, 16),
        "A007764": (13,),
        "A329633": (11,),
        "A068381": (14,),
        "A120443": (12,),
        "A350148": (6,),
    },
    # The graph sweep, for these.
    Engine.AUTO: {
        "A343962": (14,),
        "A340005": (25,),
        "A112676": (16,),
        "A288148": (13,),
        "A140518": (10,),
        "A356610": (14,),
        "A222199": (7,),
        "A028420": (18,),
        "A080691": (12, 14),
        "A133515": (13,),
        "A059525": (12,),
        "A068254": (10,),
        "A172477": (7,),
        "A350148": (6,),
        "A287595": (14,),
        "A222203": (20,),
        "A141243": (11,),
    },
}
# Below this, the interpreter's own memory hides the count's.
_VISIBLE_BYTES = 2e7


def taken_by(name: str, engine: Engine, part: Part) -> Forecast:
    """For a fresh process, in which a small term first loads the kernels."""
    compute(find(name).plan(4, engine))
    held, started = psutil.Process().memory_info().rss, time.process_time()
    run_part(part.payload, lambda _share: None)
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
    return Forecast(time.process_time() - started, peak - held)


def measure(name: str, n: int, engine: Engine) -> list[object]:
    """The parts of a term are much alike, so the middle one stands for them."""
    parts = find(name).plan(n, engine).parts
    part = parts[len(parts) // 2]
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        taken = pool.submit(taken_by, name, engine, part).result()
    visible = max(taken.memory, part.forecast.memory) > _VISIBLE_BYTES
    return [
        f"{name}({n})",
        engine,
        f"{taken.seconds:.2f} s",
        f"{taken.seconds / part.forecast.seconds:.2f}",
        f"{taken.memory / 1e6:.0f} MB",
        f"{taken.memory / part.forecast.memory:.2f}" if visible else "",
    ]


if __name__ == "__main__":
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as calibrating:
        ratios = calibrating.submit(calibrate).result()
    table(["Probe", "÷ reference machine"], ((name, f"{ratios[name]:.2f}") for name in ratios))
    table(
        ["One part of", "Engine", "Time", "÷ forecast", "Memory", "÷ forecast"],
        (
            measure(name, n, engine)
            for engine, terms in WORK.items()
            for name, sizes in terms.items()
            for n in sizes
        ),
    )

"""A242876(6) on two threads, and a sample of the open A242876(7)."""

from functools import partial
from statistics import mean, stdev

from benchmarks.measuring import table, timed
from sequences.catalogue import find
from sequences.counting.running import compute, run_part

SAMPLES = 40
# Each sample is this small a part of a shard, so that they can come from all over.
FINER = 100


def main() -> None:
    entry = find("A242876")
    compute(entry.plan(3))
    seconds, result = timed(lambda: compute(entry.plan(6), threads=2))
    table(["A242876(6)", "Two threads"], [[result.values[0], f"{seconds:.0f} s"]])

    plan = entry.plan(7)
    shares, rates, grids = FINER * len(plan.parts), [], 0
    for share in range(0, shares, shares // SAMPLES):
        arguments = plan.parts[0].arguments | {"shares": shares, "share": share}
        took, output = timed(
            partial(run_part, {"runner": "census", "arguments": arguments}, lambda _share: None)
        )
        rates.append(took * shares / 3600)
        grids += int(output["grids"])
    hours = f"{mean(rates):.0f} ± {stdev(rates) / len(rates) ** 0.5:.0f}"
    row = [f"{len(plan.parts):,}", f"{grids:.2g}", hours, f"{plan.forecast.seconds / 3600:.0f}"]
    table(["Shards of A242876(7)", "Grids sampled", "Core-hours", "Forecast"], [row])


if __name__ == "__main__":
    main()

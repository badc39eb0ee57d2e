"""Motifs are counted one zipping mode at a time."""

from collections.abc import Iterator, Sequence

from gridcount.model.plans import Engine, Forecast, Json, Part, Plan, Result, out_of_reach
from gridcount.planning import calibration

# The largest n whose states fit the rule's 64-bit keys.
_LARGEST = 9
_LARGEST_SECOND_HASHED = 7


def zipping_modes(n: int) -> list[str]:
    """The patterns of visited points along a side that motifs of order 2n + 1 can have."""
    return [half + _opposite(half[::-1]) for half in _halves(n, "1")]


def plan_motifs(n: int, engine: Engine = Engine.AUTO) -> Plan:
    """`hashed` is the bracket sweep, which is also the second way where it is affordable."""
    mirrored = engine is Engine.SECOND
    hashed = engine is Engine.HASHED or (mirrored and n <= _LARGEST_SECOND_HASHED)
    past = min(n - 5, 200)
    if hashed:
        runner, sweep = "motifs", "bracket sweep"
        each = Forecast(0.06 * 27.0**past + 0.002, int(3e6 * 13.0**past) + 2**21)
    else:
        runner, sweep = "outlines", "outline sweep"
        each = Forecast(0.03 * 13.0**past + 0.02, int(4e6 * 12.0**past) + 2**21)
    if n > _LARGEST:
        raise out_of_reach(f"One zipping mode of order {2 * n + 1}", each)
    each = calibration.here(each, calibration.HASHING)
    # At order 3 no pattern has runs of two, so there the sweep tries the only one that there is.
    modes = zipping_modes(n) or ["10"]
    parts = tuple(
        Part(runner, {"mode": mode[::-1] if mirrored else mode}, f"mode {mode or 'none'}", each)
        for mode in modes
    )

    def combine(outputs: Sequence[Json]) -> Result:
        counts = [int(output["counts"][0]) for output in outputs]
        method = f"{sweep} of {'the mirror images' if mirrored else 'each mode'}"
        by_mode = tuple((f"mode {m}", count) for m, count in zip(modes, counts, strict=True) if m)
        return Result((sum(counts),), method, breakdown=by_mode)

    return Plan(parts, combine)


def _halves(length: int, point: str) -> Iterator[str]:
    """The words that start with `point` and have only runs of two or more."""
    if length == 0:
        yield ""
    for run in range(length, 1, -1):
        for rest in _halves(length - run, _opposite(point)):
            yield point * run + rest


def _opposite(pattern: str) -> str:
    return pattern.translate(str.maketrans("01", "10"))

"""Plans for the search engines, which count paths that are short or run among twins."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

from gridcount.families.routes.family import Routes
from gridcount.model.plans import Forecast, Json, Part, Plan, Result, unspelled
from gridcount.planning import calibration

# A smaller board is swept before these engines have loaded.
_FEWEST_EDGES, _MOST_VERTICES = 50, 4096
_QUICK = Forecast(seconds=2, memory=0)
_LEAST_MEMORY, _BYTES_A_SECOND = 2**26, 2**27


def suits(routes: Routes) -> bool:
    """With no limit on the length, a lattice has nothing for them to gain by."""
    board, lengths = routes.board, routes.sizes_wanted
    return (
        routes.is_simple
        and not (routes.cycles or routes.required)
        and len(board.edges) >= _FEWEST_EDGES
        and bool(lengths)
        and (lengths[-1] < len(board.vertices) - 1 or not board.lattice)
    )


def is_quick(plan: Plan) -> bool:
    return plan.forecast.seconds < calibration.here(_QUICK, calibration.HASHING).seconds


def plan_search(routes: Routes, values: Callable[[dict[int, int]], tuple[int, ...]]) -> Plan | None:
    """`values` shapes the counts by length. None if too many vertices are within reach.

    Its forecast comes from trying shorter lengths, so unlike other plans this one runs kernels.
    """
    start, end = routes.ends
    either = start & end
    # In halves: a path with both ends in `either` is found from each of them.
    halves = Counter({(start, end): 2})
    halves[either, either] -= len(either) > 1
    parts = {ends: _part(routes, *ends) for ends, weight in halves.items() if weight}
    if not all(parts.values()):
        return None

    def combine(outputs: Sequence[Json]) -> Result:
        twice = Counter[int]()
        for (starts, ends), output in zip(parts, outputs, strict=True):
            for length, count in output["counts"]:
                twice[length] += halves[starts, ends] * unspelled(count)
        wanted = {size: count // 2 for size, count in twice.items() if size in routes.sizes_wanted}
        return Result(values(wanted), "search")

    return Plan(tuple(filter(None, parts.values())), combine)


@lru_cache(maxsize=16)
def _part(routes: Routes, start: frozenset[object], end: frozenset[object]) -> Part | None:
    from gridcount.engines.search.race import MOST_MEMORY, seconds_for, trip_of

    number = routes.board.numbers
    arguments: Json = {
        "edges": [[number[one], number[other]] for one, other in routes.board.edges],
        "starts": sorted(number[each] for each in start),
        "ends": sorted(number[each] for each in end),
        "most": routes.sizes_wanted[-1],
        "by_length": routes.by_size or routes.sizes_wanted[0] > 0,
    }
    trip = trip_of(arguments)
    if trip and len(trip.neighbours) > _MOST_VERTICES:
        return None
    # Two engines share the core.
    seconds = min(2 * seconds_for(trip) * (1 + arguments["by_length"]), 1e30) + 0.01
    memory = int(min(_LEAST_MEMORY + seconds * _BYTES_A_SECOND, MOST_MEMORY))
    forecast = calibration.here(Forecast(seconds, memory), calibration.HASHING)
    return Part("search", arguments, str(routes), forecast)

"""Both engines at once, since which of them wins is hard to foresee. The first count stands."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice
from math import exp, inf, log

from gridcount.engines.search.orders import improving_orders
from gridcount.engines.search.sweep import sweep
from gridcount.engines.search.trips import Count, Counts, Trip, trip
from gridcount.engines.search.visits import visits
from gridcount.engines.search.walk import walk
from gridcount.model.errors import OutOfReachError
from gridcount.model.plans import Json, Progress, spelled
from sitekit.memory import free_memory
from sitekit.units import byte_size

_TURN_SECONDS = 0.05
MOST_MEMORY = 6 * 2**30
# Annealing gets a quarter of the sweep's time, for some seconds.
_FIRST_ANNEALS, _MOST_ANNEALS, _SECONDS_AN_ANNEAL = 8, 400, 0.06
_PROBE_SECONDS, _SLOWING = 0.08, 0.95
_SECONDS_A_MODELLED_STATE = 6e-6


def run(arguments: Json, progress: Progress, threads: int) -> Json:
    """The paths from any start to any end, by their edges, or all as of the greatest length."""
    wanted, by_length = trip_of(arguments), arguments["by_length"]
    if not wanted:
        return {"counts": []}
    memory = min(free_memory() // 2, MOST_MEMORY)
    engines = [walk(wanted, by_length, memory // 4), _sweep(wanted, by_length, memory * 3 // 4)]
    found = _first(engines, progress, threads, memory)
    # A start that is also an end was counted as a path of no edges.
    lone = len(set(arguments["starts"]) & set(arguments["ends"]))
    found[2 if by_length else wanted.most] -= lone
    return {"counts": [[length - 2, spelled(count)] for length, count in found.items() if count]}


def trip_of(arguments: Json) -> Trip | None:
    return trip(arguments["edges"], arguments["starts"], arguments["ends"], arguments["most"])


def seconds_for(wanted: Trip | None) -> float:
    """A forecast, from how fast each engine's work grows over shorter lengths."""
    if not wanted:
        return 0
    walked = _extrapolated(wanted, lambda shorter: walk(shorter, False, 2**24))
    if walked < 1:
        return walked
    states, order = next(islice(improving_orders(wanted), _FIRST_ANNEALS, None))
    tables = list(visits(wanted, order))
    swept = _extrapolated(wanted, lambda shorter: sweep(shorter, tables, False, 2**26))
    return min(walked, swept, states * _SECONDS_A_MODELLED_STATE)


def _extrapolated(wanted: Trip, engine: Callable[[Trip], Count]) -> float:
    """Lengths go up in twos, as on a grid. Growth slows, as more paths come to the same state."""
    spent: list[float] = []
    for most in range(wanted.most - (wanted.most - wanted.least) // 2 * 2, wanted.most + 1, 2):
        count, seconds = engine(replace(wanted, most=most)), 1e-6
        try:
            while seconds < _PROBE_SECONDS:
                seconds = next(count)[1] + 1e-6
        except StopIteration as stop:
            if stop.value is None:
                return inf
            spent.append(seconds)
            if sum(spent) < 2 * _PROBE_SECONDS or most == wanted.most:
                continue
            most += 2
        if len(spent) < 2:
            return inf if most < wanted.most else 30 * _PROBE_SECONDS
        growth, steps = max(log(spent[-1] / spent[-2]), 0.1), (wanted.most - most) // 2 + 1
        rise = growth * sum(_SLOWING**step for step in range(1, steps + 1))
        return max(seconds, spent[-1] * exp(min(rise, 99)))
    return spent[-1]


def _sweep(wanted: Trip, by_length: bool, memory: int) -> Count:
    """It goes on looking for a better order, and starts again where that saves half the work."""
    orders = islice(improving_orders(wanted), _MOST_ANNEALS)
    better = cost, order = next(orders)
    for better in islice(orders, _FIRST_ANNEALS):  # noqa: B007
        yield 0, 0
    while True:
        cost, order = better
        count, annealed = sweep(wanted, visits(wanted, order), by_length, memory), 0.0
        try:
            while better[0] > cost / 2:
                share, seconds = next(count)
                if seconds > annealed + _SECONDS_AN_ANNEAL and share < 0.7:
                    better, annealed = next(orders, better), seconds
                yield share, seconds
        except StopIteration as stop:
            if stop.value is not None:
                return dict(stop.value)
            for better in orders:  # noqa: B007
                yield 0, 0
            if better[0] > cost / 2:
                return None


def _first(engines: list[Count], progress: Progress, threads: int, memory: int) -> Counts:
    shares = dict.fromkeys(engines, 0.0)

    def take_turn(engine: Count) -> Counts | None:
        until = time.monotonic() + _TURN_SECONDS
        try:
            while time.monotonic() < until:
                shares[engine] = next(engine)[0]
        except StopIteration as stop:
            del shares[engine]
            return None if stop.value is None else dict(stop.value)
        return None

    with ThreadPoolExecutor(min(threads, len(engines))) as pool:
        # The first turn is the walk's alone, so that a small count never loads the sweep.
        turn: Iterator[Counts | None] = map(take_turn, engines[:1])
        while shares:
            for found in list(turn):
                if found is not None:
                    return found
            progress(max(shares.values(), default=0))
            turn = pool.map(take_turn, list(shares))
    raise OutOfReachError(f"The count is out of reach: its states outgrew {byte_size(memory)}.")

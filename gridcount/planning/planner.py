"""The one planner: the engine, the order of visits and the shards for any family on any board."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain
from math import ceil

from gridcount.engines import moduli
from gridcount.engines.rectangles import Rectangle
from gridcount.families.routes.family import Routes
from gridcount.families.routes.rule import RouteRule
from gridcount.model.errors import CheckFailedError, OutOfReachError
from gridcount.model.families import Family, Share, Shares
from gridcount.model.plans import (
    Engine,
    Forecast,
    Json,
    Part,
    Plan,
    Result,
    derived,
    joined,
    unspelled,
)
from gridcount.planning import calibration, forecasts, search
from gridcount.planning.dense import forecast_dense
from gridcount.planning.orders import NOTHING, Way, way_for
from gridcount.planning.recorded import take_recorded
from gridcount.planning.rectangles import dense_rectangle
from gridcount.planning.ways import plan_rectangle

# A sweep that is larger than either of these is split into shards, of a few moduli each.
_WHOLE = Forecast(seconds=300, memory=4 * 10**9)
_FEWEST_MODULI, _SHARDS_WANTED = 2, 4
# A rectangle this narrow has too few states to repay the dense sweep for compiling its passes.
_NARROW_RECTANGLE = 8
# The bits of a choice, and the moves of one state, that a sweep has room for.
_MOST_CHOICE_BITS, _MOST_CHOICES = 62, 2**22
_HOPELESS_BYTES = 10**11


def plan_count(family: Family, engine: Engine = Engine.AUTO, *, shards: bool = True) -> Plan:
    """The result has one value or, by size, one for each size from 0.

    Shards need less memory and check each other, but take longer in all than one exact sweep.
    """
    if isinstance(family, Routes) and family.up_to_symmetry and family.class_size is None:
        # The board's own sweep is the dearest, so let it be refused before symmetries are sought.
        plan_count(family.plain, engine, shards=shards)
    whole, weights = family.shares(), Counter[Share]()
    for share in whole.shares:
        if share.whole or not getattr(share.rule, "hopeless", False):
            weights[share._replace(weight=1, backwards=False)] += share.weight
    # A plan needs a part, even if there is nothing to sweep.
    weights = weights or Counter({Share(NOTHING): 0})
    plans = [_plan_share(family, share, engine, shards) for share in weights]
    return joined(plans, partial(_weighed, family, list(weights.values()), whole))


def plan_sum(families: Sequence[Family], engine: Engine, *, lone_vertex: bool = False) -> Plan:
    """The total of several counts. With `lone_vertex`, a board of one vertex counts 1."""
    lone = lone_vertex and len(families[0].board.vertices) == 1

    def total(results: list[Result]) -> Result:
        counts = [result.values[0] for result in results]
        named = dict(zip(map(str, families), counts, strict=True))
        return Result(
            (sum(counts) + lone,),
            " and ".join(dict.fromkeys(result.method for result in results)),
            _each_once(result.checks for result in results),
            tuple(named.items()) if len(named) > 1 else results[0].breakdown,
            _each_once(result.caveats for result in results),
        )

    return joined([plan_count(family, engine) for family in families], total)


def plan_ranking(family: Family) -> list[tuple[Share, Way]]:
    """The sweeps that number its members."""
    family = replace(family, by_size=False)
    return [(share, way_of(family, share)) for share in family.ranked_shares()]


def ranking_forecast(family: Family) -> Forecast:
    ways = {way.rule: way for _, way in plan_ranking(family)}
    costs = [forecasts.ranking_forecast(*way) for way in ways.values()]
    return Forecast(sum(cost.seconds for cost in costs), sum(cost.memory for cost in costs))


def way_of(family: Family, share: Share, second: bool = False) -> Way:
    """A share's rule in its order of visits, with the sums that the family's sizes need."""
    rule, wanted = share.rule, family.sizes_wanted
    if not wanted or (family.only_size is not None and family.only_size not in wanted):
        rule = NOTHING
    elif family.only_size is None and (family.by_size or len(wanted) <= family.largest):
        rule = rule.for_sizes(wanted[0] and wanted[0] + share.offset, wanted[-1] + share.offset)
    way = way_for(rule, family.board if share.whole else None, second)
    check_width(family, way)
    return way


def places_of(family: Family, share: Share, way: Way) -> dict[int, int]:
    """For each of a sweep's sums that is wanted, its size. Where they are not told apart, any."""
    if way.rule.most is None:
        return {0: family.only_size or 0}
    sizes = {at: way.rule.size_at(at) - share.offset for at in range(way.rule.most + 1)}
    return {at: size for at, size in sizes.items() if size in family.sizes_wanted}


def check_width(family: Family, way: Way) -> None:
    rule, load = way
    if load.width > rule.widest:
        cause = f"Its frontier is {load.width} vertices wide, and the limit is {rule.widest}."
    else:
        shown = Counter((max if rule.looks_back else min)(link[:2]) for link in rule.links)
        crowded = (
            edges
            for vertex, edges in shown.items()
            if rule.most_choices(rule.roles[vertex], edges) > _MOST_CHOICES
            or (edges + rule.own_bits > _MOST_CHOICE_BITS and not rule.sized_by_vertices)
        )
        if not (edges := max(crowded, default=0)):
            return
        cause = f"One vertex has {edges} edges to choose among."
    # With no formula and no trial, a forecast is worth giving only if it is hopeless too.
    cost = forecasts.forecast(*way)
    telling = isinstance(rule, RouteRule) or cost.memory > _HOPELESS_BYTES
    taking = f": it would take {cost}" * telling
    raise OutOfReachError(f"A count of {family} is out of reach{taking}. {cause}")


def _plan_share(family: Family, share: Share, engine: Engine, shards: bool) -> Plan:
    """Its result has the values that the family asks for."""
    routes = share.whole
    if engine is Engine.AUTO and isinstance(routes, Routes) and search.suits(routes):
        asked = replace(routes, by_size=family.by_size, size=family.size, max_size=family.max_size)
        if searched := search.plan_search(asked, partial(_as_asked, family)):
            with suppress(OutOfReachError):
                # Finding an order for a large graph would take longer than a quick search.
                if not search.is_quick(searched):
                    swept = _plan_without_search(family, share, engine, shards)
                    return min(swept, searched, key=lambda plan: plan.forecast.seconds)
            return searched
    return _plan_without_search(family, share, engine, shards)


def _plan_without_search(family: Family, share: Share, engine: Engine, shards: bool) -> Plan:
    routes = share.whole
    if (
        engine is not Engine.HASHED
        and isinstance(routes, Routes)
        and (rectangle := dense_rectangle(routes))
    ):
        narrow = min(rectangle.rows, rectangle.columns) <= _NARROW_RECTANGLE
        slower = narrow or _is_quicker_hashed(family, share, rectangle)
        if not slower or engine in (Engine.DENSE, Engine.SECOND):
            # Where it is the slower, the dense sweep is itself the second way.
            plan = plan_rectangle(rectangle, Engine.DENSE if slower else engine)
            return derived(plan, partial(_from_rectangle, family))
    if engine is Engine.CHECKED:
        ways = (Engine.AUTO, Engine.SECOND)
        first, second = (_plan_sweep(family, share, way, shards) for way in ways)
        # A tiny graph has only one order, and the same work twice checks nothing.
        return first if first.payloads == second.payloads else joined([first, second], _agreed)
    return _plan_sweep(family, share, engine, shards)


def _is_quicker_hashed(family: Family, share: Share, rectangle: Rectangle) -> bool:
    """Where nearly every vertex must be visited, the graph sweep meets far fewer states."""
    if 2 * len(rectangle.through) > rectangle.rows * rectangle.columns:
        with suppress(OutOfReachError):
            hashed = forecasts.forecast(*way_of(family, share))
            return hashed.seconds < forecast_dense(rectangle).seconds
    return False


def _plan_sweep(family: Family, share: Share, engine: Engine, shards: bool) -> Plan:
    way, label = way_of(family, share, engine is Engine.SECOND), f"{share.whole or family}"
    label += "" if share.whole else ", symmetric"
    method = "graph sweep" + " in another order" * (engine is Engine.SECOND)
    rule, parts, primes = way.rule.to_json(), list[Part](), list[int]()
    recorded = [list(map(int, each["moduli"])) for each in take_recorded("graph", {"graph": rule})]
    for own in recorded or (_share_out(way) if shards else [[]]):
        span = f", moduli {len(primes) + 1} to {len(primes) + len(own)}" * bool(own)
        cost = calibration.here(forecasts.forecast(*way, len(own)), calibration.HASHING)
        parts.append(
            Part("graph", {"graph": rule, "moduli": list(map(str, own))}, label + span, cost)
        )
        primes += own

    def combine(outputs: Sequence[Json]) -> Result:
        by_place = zip(*(output["counts"] for output in outputs), strict=True)
        numbers = [list(map(unspelled, chain(*shares))) for shares in by_place]
        counts = [moduli.reconstruct(each, primes) if primes else each[0] for each in numbers]
        checks = (f"spare modulus agrees ({len(primes)} moduli)",) * bool(primes)
        by_size = {size: counts[at] for at, size in places_of(family, share, way).items()}
        return Result(_as_asked(family, by_size), method, checks)

    return Plan(tuple(parts), combine)


def _share_out(way: Way) -> list[list[int]]:
    """The moduli of each shard. A sweep that is small enough is one shard, with none."""
    whole, needed = forecasts.forecast(*way), way.load.bits / 62 + 1
    if whole.seconds <= _WHOLE.seconds and whole.memory <= _WHOLE.memory:
        return [[]]
    lanes = max(_FEWEST_MODULI, int(needed / _SHARDS_WANTED))
    while lanes > _FEWEST_MODULI and forecasts.forecast(*way, lanes).memory > _WHOLE.memory:
        lanes -= 1
    primes = moduli.primes(ceil(needed / lanes) * lanes)
    return [list(primes[at : at + lanes]) for at in range(0, len(primes), lanes)]


def _agreed(results: list[Result]) -> Result:
    first, second = results
    if first.values != second.values:
        raise CheckFailedError("The graph sweep gives another count in another order.")
    return replace(first, method=f"{first.method} (and in another order)")


def _from_rectangle(family: Family, result: Result) -> Result:
    values = result.values
    by_size = dict(enumerate(values, family.only_size or 0 if len(values) == 1 else 0))
    return replace(result, values=_as_asked(family, _wanted(family, by_size)))


def _wanted(family: Family, by_size: dict[int, int]) -> dict[int, int]:
    return {size: count for size, count in by_size.items() if size in family.sizes_wanted}


def _as_asked(family: Family, by_size: dict[int, int]) -> tuple[int, ...]:
    if family.by_size:
        return tuple(by_size.get(size, 0) for size in range(family.largest + 1))
    return (sum(by_size.values()),)


def _weighed(family: Family, weights: list[int], whole: Shares, results: list[Result]) -> Result:
    counts = [result.values for result in results]
    counts.append(_as_asked(family, _wanted(family, whole.listed)))
    totals = [
        sum(weight * count for weight, count in zip([*weights, 1], column, strict=True))
        for column in zip(*counts, strict=True)
    ]
    if any(total % whole.divisor for total in totals):
        raise CheckFailedError("A count of symmetry classes is not whole.")
    burnside = (
        isinstance(family, Routes)
        and family.up_to_symmetry
        and not (family.directed or family.class_size)
    )
    return Result(
        tuple(total // whole.divisor for total in totals),
        results[0].method,
        _each_once(result.checks for result in results),
        (("with no regard to symmetry", sum(counts[0])),) if burnside else (),
        _each_once(result.caveats for result in results),
    )


def _each_once(sentences: Iterable[tuple[str, ...]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(chain(*sentences)))

"""Choosing the order of visits. Each vertex more on the frontier doubles or triples the cost."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from heapq import nsmallest
from itertools import groupby, islice
from math import cos, pi, sin, sqrt
from typing import NamedTuple

import numpy as np

from gridcount.engines.frontier.schedule import Schedule
from gridcount.families.routes.rule import RouteRule
from gridcount.model.boards import Board, Lattice, Point, Wrap
from gridcount.model.rules import Rule
from gridcount.planning import route_states
from gridcount.planning.forecasts import Load, rough_load
from gridcount.planning.route_states import Crossings

Order = tuple[int, ...]

# In states and moves: below this, looking for a better order would take longer than the sweep.
_SLIGHT = 300_000
# A search may try one vertex for this much effort that the sweep would need, up to a limit.
_EFFORT_PER_TRY = 400
_MOST_TRIES = 400_000
# On a frontier this narrow, strands have too few ways to cross for it to matter.
_NARROW = 6
# In states and moves: below these, it is not worth measuring one order, or several.
_WORTH_A_TRIAL, _WORTH_SEVERAL = 10**6, 3 * 10**7
# With fewer in a layer, their memory is not worth reckoning closely.
_MANY_STATES = 10**6
NOTHING = RouteRule((), (), cycles=True)


class Ordered(NamedTuple):
    """The vertices ahead are the frontier. A rule that looks back is swept in the reverse order."""

    order: Order
    load: Load


class Way(NamedTuple):
    rule: Rule  # numbered in the order of visits
    load: Load


@lru_cache(maxsize=32)
def way_for(rule: Rule, board: Board | None, second: bool = False) -> Way:
    """The best order, or with `second` another. `board` is the rule's own, if it is no quotient."""
    simplified = rule.simplified()
    if simplified is None or not simplified.roles:
        return Way(simplified or NOTHING, rough_load(NOTHING, ()))
    rule = simplified
    points = list(map(board.position, board.vertices)) if board and board.lattice else None
    # On a whole flat rectangle, no search beats a straight line.
    whole = board and points and board.wrap is Wrap.NONE and not board.holes
    search = not (board and whole) or board.lattice is Lattice.KNIGHT
    if isinstance(rule, RouteRule):
        load: Callable[[Order], Load] = partial(route_states.load, rule, crossings=Crossings.NONE)
    else:
        load = partial(rough_load, rule)
    orders = _best_orders(rule, load, points, search, thorough=second)
    if not isinstance(rule, RouteRule):
        orders = _by_trial(
            rule, board, orders, [Ordered(o, load(o)) for o in _lines(board, second)]
        )
    chosen = orders[0]
    if second:
        # A mirror image of the first way's order would only repeat it, state for state.
        first = _shape(way_for(rule, board).rule)
        chosen = next(
            (each for each in orders if _shape(_swept(rule, each.order)) != first), orders[-1]
        )
    order, expected = chosen
    if isinstance(rule, RouteRule) and expected.width <= rule.widest:
        crossings = (
            Crossings.ANY if expected.width <= _NARROW else route_states.crossings(rule, order)
        )
        expected = route_states.load(rule, order, crossings)
        if board and board.wrap is not Wrap.NONE and expected.effort > _WORTH_SEVERAL:
            expected = _halfway(expected, _swept(rule, order))
    swept = _swept(rule, order)
    if (
        rule.has_steady_slots
        and expected.width <= rule.widest
        and max(expected.states) > _MANY_STATES
    ):
        stages = Schedule(swept).stages
        passing = frozenset(at for stage in stages for at in range(stage.first + 1, stage.stop))
        expected = replace(expected, passing=passing)
    return Way(swept, expected)


def _halfway(load: Load, rule: Rule) -> Load:
    """With a wrap, the formula has states that cannot be reached, and a trial has too few."""
    from gridcount.planning.trials import measured_load

    tried = measured_load(rule, load)
    states = [
        sqrt(one * min(one, other)) for one, other in zip(load.states, tried.states, strict=True)
    ]
    return replace(load, states=states, moves=load.moves * sum(states) / sum(load.states))


def _swept(rule: Rule, order: Order) -> Rule:
    return rule.in_order(order[::-1] if rule.looks_back else order)


def _shape(rule: Rule) -> object:
    roles = [bool(role.ends) + 2 * role.required for role in rule.roles]
    return roles, list(map(sorted, rule.neighbours))


def _lines(board: Board | None, both_ways: bool) -> Iterator[Order]:
    """Along the rows or the columns of a lattice, whichever are shorter, and then to and fro."""
    if board and board.lattice:
        axis = int(board.columns > board.rows)
        order = sorted(range(len(board.vertices)), key=lambda at: board.vertices[at][axis])
        yield tuple(order)
        if both_ways:
            lines = (list(line) for _, line in groupby(order, lambda at: board.vertices[at][axis]))
            yield tuple(at for number, line in enumerate(lines) for at in line[:: (-1) ** number])


def _worth_a_trial(rule: Rule, rough: Load) -> bool:
    """The more that a slot can hold, the further the states may pass their rough number."""
    if rough.width > rule.widest:
        return False
    excess = min(2, 2 ** (rule.bits(rule.widest) / 2 - 0.5)) ** rough.width
    # A dear step is one whose states hold more than their slots, such as the sizes of parts.
    return rough.effort * excess * rule.cost**2 > _WORTH_A_TRIAL


def _by_trial(
    rule: Rule, board: Board | None, orders: list[Ordered], lines: list[Ordered]
) -> list[Ordered]:
    """Widths do not tell all: a slanted frontier has no neighbours on it, and so more states."""
    best = orders[0].load
    if not _worth_a_trial(rule, best):
        return orders
    from gridcount.planning.trials import measured_load

    rivals = [each for each in lines if each.load.width <= min(rule.widest, best.width + 2)]
    rivals += [each for each in orders if each.load.effort > 1.01 * best.effort][: len(lines) != 1]
    tried = {
        order: measured_load(_swept(rule, order), load, board)
        if load.width <= rule.widest
        else load
        for order, load in dict(
            [orders[0], *(rivals if best.effort > _WORTH_SEVERAL else [])]
        ).items()
    }
    ranked = sorted(map(Ordered._make, tried.items()), key=lambda each: each.load.effort)
    scale = ranked[0].load.effort / best.effort
    # The rest can only be a second way, and are taken to be as far from their rough loads.
    return ranked + [
        Ordered(
            order, replace(load, states=[scale * n for n in load.states], moves=scale * load.moves)
        )
        for order, load in orders
        if order not in tried
    ]


def _best_orders(
    graph: Rule,
    load: Callable[[Order], Load],
    points: Sequence[Point] | None,
    search: bool,
    thorough: bool,
) -> list[Ordered]:
    """At least two different orders if there are two, the most promising first.

    With `points`, straight lines are swept across them. With `search`, others are looked for too.
    That is done for a slight sweep only if `thorough`.
    """
    found: dict[Order, Load] = {}

    def consider(*orders: Order) -> float:
        for order in orders:
            for way in (order, order[::-1]):
                # One hopeless order is enough for the forecast in a refusal.
                if way not in found and not (found and _width(graph, way) > 2 * graph.widest):
                    found[way] = load(way)
        return min(each.effort for each in found.values())

    effort = consider(tuple(range(len(graph.roles))))
    if points and (thorough or effort > _SLIGHT):
        effort = consider(*_narrowest(graph, list(_straight_orders(points))))
    if (thorough or (search and effort > _SLIGHT)) and (greedy := _beam_search(graph, 1)):
        effort = consider(greedy)
    width = min(each.width for each in found.values())
    # On a lattice, a search seldom gains more than a vertex or two on the best straight line.
    if search and effort > _SLIGHT and not (points and width > graph.widest + 2):
        tries = min(_MOST_TRIES / (4 if points else 1), effort / _EFFORT_PER_TRY)
        beam = int(tries / (len(graph.roles) * (1 + min(width, graph.widest))))
        if beam > 1 and (searched := _beam_search(graph, beam)):
            consider(searched)
    ranked = sorted(
        found, key=lambda order: (found[order].width > graph.widest, found[order].effort)
    )
    return [Ordered(order, found[order]) for order in ranked]


def _straight_orders(points: Sequence[Point]) -> Iterator[Order]:
    """Lines at each angle that a lattice has, each read from either side."""
    x, y = np.transpose(points)
    for degrees in (90, 0, 45, 135, 30, 60, 120, 150):
        across, down = cos(degrees * pi / 180), sin(degrees * pi / 180)
        lines = np.round(x * across + y * down, 6)
        for side in (1, -1):
            yield tuple(np.lexsort((side * (x * down - y * across), lines)).tolist())


def _narrowest(graph: Rule, orders: list[Order]) -> list[Order]:
    """A quick sieve, so that the full forecast is made only for those near the best."""
    widths = {order: _width(graph, order) for order in orders}
    least = min(widths.values())
    near = [order for order in widths if widths[order] <= least + 1]
    return near if least <= graph.widest else [min(near, key=widths.__getitem__)]


def _width(graph: Rule, order: Order) -> int:
    """The largest frontier, or the first that is hopeless."""
    seen, widest = set[int](), 0
    for visited, vertex in enumerate(order, 1):
        seen.update((vertex, *graph.neighbours[vertex]))
        widest = max(widest, len(seen) - visited)
        if widest > 2 * graph.widest:
            break
    return widest


class _Beginning(NamedTuple):
    """The start of an order. Sets of vertices are bits of a number."""

    width: int
    cost: int
    visited: int
    seen: int  # visited, or on the frontier
    vertex: int
    before: "_Beginning | None"


def _beam_search(graph: Rule, beam: int) -> Order | None:
    """Lengthen the `beam` beginnings with the smallest frontiers, a vertex at a time."""

    @lru_cache(maxsize=1024)
    def near(vertex: int) -> int:
        return sum(1 << each for each in {vertex, *graph.neighbours[vertex]})

    by_degree = sorted(range(len(graph.roles)), key=lambda vertex: len(graph.neighbours[vertex]))
    kept = [_Beginning(0, 0, 0, 0, -1, None)]
    for length in range(1, len(graph.roles) + 1):
        longer: dict[int, _Beginning] = {}
        for start in kept:
            for vertex in _next_vertices(start, by_degree, beam):
                visited = start.visited | 1 << vertex
                # The cheapest way to a set of vertices comes first, as `kept` is sorted by cost.
                if visited not in longer:
                    seen = start.seen | near(vertex)
                    width = seen.bit_count() - length
                    cost = start.cost + 3 ** min(width, 99)
                    longer[visited] = _Beginning(width, cost, visited, seen, vertex, start)
        kept = sorted(nsmallest(beam, longer.values(), _promise), key=lambda start: start.cost)
        if kept[0].width > 2 * graph.widest:
            return None
    order, last = [], kept[0]
    while last.before:
        order.append(last.vertex)
        last = last.before
    return tuple(reversed(order))


def _promise(start: _Beginning) -> tuple[int, int]:
    return start.width, start.cost


def _next_vertices(start: _Beginning, by_degree: list[int], beam: int) -> Iterator[int]:
    """Those on the frontier or, to begin a connected part, those with the fewest edges."""
    frontier = start.seen ^ start.visited
    if not frontier:
        while start.visited >> by_degree[0] & 1 and beam == 1:
            del by_degree[0]
        yield from islice((v for v in by_degree if not start.visited >> v & 1), beam)
    while frontier:
        lowest = frontier & -frontier
        yield lowest.bit_length() - 1
        frontier ^= lowest

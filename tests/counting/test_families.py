"""Every family, option and method against trying every subset, on seeded random graphs."""

import ctypes
import signal
import time
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, islice, permutations, product
from math import prod
from random import Random

import networkx as nx
import numpy as np
import pytest

from gridcount.engines.frontier import sweep, trail
from gridcount.functions import family_names
from gridcount.model.plans import Engine, Forecast
from gridcount.planning import planner
from gridcount.planning.running import compute
from nonoweb import grids
from tests.references import families as reference

pytestmark = pytest.mark.slow


def random_graph(chance, most=7, arcs=False):
    size = chance.choice([0, 1, 2, 3, *[most - 2, most - 1, most] * 3])
    graph = nx.empty_graph(
        chance.sample(range(10, 10 + size), size), nx.DiGraph if arcs else nx.Graph
    )
    pairs = list((permutations if arcs else combinations)(graph, 2))
    edges = chance.randint(size * 2 // 3, 14 if arcs else 9)
    graph.add_edges_from(chance.sample(pairs, min(len(pairs), edges)))
    return graph


def some(chance, graph, *sizes):
    return chance.sample(list(graph), min(chance.choice(sizes), len(graph)))


def options_of(name, chance, graph):
    def flags(*names):
        return {name: chance.random() < 0.35 for name in names}

    ends = some(chance, graph, 2, 2, 4, 4, 6)
    return {
        "matchings": flags("perfect", "maximal"),
        "trees": flags("spanning") | {"through": some(chance, graph, 0, 1, 3)},
        "connected": {"through": some(chance, graph, 0, 1, 2, 3)},
        "links": flags("hamiltonian") | {"pairs": list(zip(ends[::2], ends[1::2], strict=False))},
        "independent_sets": flags("maximal"),
        "dominating_sets": flags(chance.choice(["minimal", "connected"])),
        "connected_sets": flags("acyclic"),
        "colourings": {"k": chance.randint(0, 3)},
        "partitions": {
            "parts": chance.choice([None, None, 1, 2, 3]),
            "sizes": chance.choice([None, None, (2, None), (1, 2), (2, 4)]),
        },
    }.get(name, {})


def key(member, graph):
    if member.made_of == "edges":
        return frozenset(reference.edge_of(graph, edge) for edge in member.edges)
    return frozenset(member.items)


def check_methods(found, expected, graph, chance, size=len):
    """`expected` is a list of members."""
    family = found.family
    assert found.count() == len(expected), family
    assert found.count_by_size() == Counter(map(size, expected)), family
    assert compute(planner.plan_count(family, Engine.SECOND)).values == (len(expected),)
    listed = list(found)
    assert Counter(key(member, graph) for member in listed) == Counter(expected), family
    assert len(set(listed)) == len(listed)
    for index in chance.sample(range(len(listed)), min(2, len(listed))):
        assert found[index] == listed[index]
        assert listed[index] in found
        assert found.sample(index) in listed

    by_edges = family.member.made_of == "edges"
    items = list(family.items.values())
    name = (lambda item: reference.edge_of(graph, item)) if by_edges else (lambda item: item)
    assert found.usage() == {item: sum(name(item) in each for each in expected) for item in items}

    colours = getattr(family, "k", None) is not None
    p = {item: Fraction(chance.randint(0, 8), 8) for item in items}
    total = sum(
        prod(p[item] if name(item) in each else 1 if colours else 1 - p[item] for item in items)
        for each in set(expected)
    )
    assert found.probability(p) == pytest.approx(float(total), abs=1e-12), family

    scale = chance.choice([1, 2**70, Fraction(1, 3)])
    weights = {item: scale * chance.randint(-5, 5) + chance.randint(0, 1) for item in items}
    touching = by_edges and family.noun != "partitions"
    own = {vertex: chance.randint(-5, 5) for vertex in some(chance, graph, 0, 2) if touching}

    def weight(each):
        touched = set().union(*each) if own else ()
        return sum(w for item, w in weights.items() if name(item) in each) + sum(
            map(own.get, own.keys() & touched)
        )

    k, largest = chance.choice([1, 3, 1000]), chance.random() < 0.5
    best = found.best(weights | own, k, largest)
    assert [each.weight for each in best] == sorted(map(weight, expected), reverse=largest)[:k]
    assert [each.weight for each in best] == [weight(key(each, graph)) for each in best]
    assert len(set(best) & set(listed)) == len(best)

    held, barred = (chance.sample(items, min(len(items), chance.randint(0, 2))) for _ in "hb")
    inside, outside = (some(chance, graph, 0, 0, 1) if touching else [] for _ in "io")
    if by_edges:
        narrower = found.including(held, inside).excluding(barred, outside)
    else:
        narrower = found.including(vertices=held).excluding(vertices=barred)
    kept = [
        each
        for each in expected
        if each >= set(map(name, held))
        and each.isdisjoint(map(name, barred))
        and all(any(vertex in edge for edge in each) for vertex in inside)
        and not any(vertex in edge for edge in each for vertex in outside)
    ]
    assert narrower.count() == len(kept), narrower.family
    assert Counter(key(member, graph) for member in narrower) == Counter(kept)
    for member in listed[:4]:
        assert (member in narrower) == (key(member, graph) in kept)


@pytest.mark.parametrize("name", family_names()[2:])
def test_a_family_against_every_subset(name):
    chance, nonzero = Random(name), 0
    for _ in range(40):
        graph = random_graph(
            chance, 6 if name == "colourings" else 7, name == "links" and chance.random() < 0.4
        )
        options = options_of(name, chance, graph)
        expected = list(getattr(reference, name)(graph, **options))

        def size(each, graph=graph):
            if name != "partitions":
                return len(each)
            return nx.number_connected_components(
                nx.compose(nx.create_empty_copy(graph), nx.Graph(map(tuple, each)))
            )

        if chance.random() < 0.25:
            limit, bound = chance.choice(["size", "max_size"]), chance.randint(0, 6)
            options[limit] = bound
            expected = [
                e for e in expected if size(e) == bound or (limit == "max_size" and size(e) < bound)
            ]
        found = getattr(grids, name)(grids.from_edges(graph), **options)
        check_methods(found, expected, graph, chance, size)
        nonzero += len(expected) > 0
    assert nonzero >= 5


FLAGS = ["hamiltonian", "induced", "up_to_symmetry", "arcs", "through", "length", "max_length"]


@pytest.mark.parametrize("kind", ["cycles", "paths", "directed", "in_order"])
def test_paths_and_cycles_with_every_combination_of_options(kind):
    chance, nonzero = Random(kind), 0
    for chosen in product((False, True), repeat=len(FLAGS)):
        on = dict(zip(FLAGS, chosen, strict=True))
        graph = random_graph(chance, 6, on["arcs"])
        if on["up_to_symmetry"] and not on["arcs"] and chance.random() < 0.6:
            graph = chance.choice(
                [
                    nx.wheel_graph(5),
                    nx.ladder_graph(3),
                    nx.complete_bipartite_graph(2, 3),
                    nx.complete_graph(4),
                ]
            )
        options = {name: on[name] for name in FLAGS[:3]}
        options["through"] = some(chance, graph, 1, 2, 2, 3) if on["through"] else []
        longest = max(0, len(graph) - (kind != "cycles"))
        for name in ("length", "max_length"):
            options[name] = chance.choice([longest, longest, 2, 3, 4]) if on[name] else None
        if kind != "cycles":
            options |= {
                end: chance.choice([None, some(chance, graph, 1, 1, 2, 3)])
                for end in ("start", "end")
            }
            options |= {"directed": kind == "directed", "in_order": kind == "in_order"}
        ask = grids.cycles if kind == "cycles" else grids.paths
        one_way = on["arcs"] or (kind == "in_order" and len(options["through"]) > 1)
        if on["induced"] + one_way + on["up_to_symmetry"] > 1:
            with pytest.raises(grids.CountingError, match="stops"):
                ask(grids.from_edges(graph), **options)
            continue
        found = ask(grids.from_edges(graph), **options)
        expected = reference.routes(graph, kind == "cycles", **options)
        nonzero += bool(expected)
        if on["up_to_symmetry"]:
            assert found.count_by_length() == Counter(map(len, expected)), options
            assert grids.Collection(found.family).count() == len(list(found)) == len(expected), (
                options
            )
        else:
            check_methods(found, expected, graph, chance)
    assert nonzero > 12


BOARD = grids.square(7, 6).without((2, 2))
LARGER = [
    grids.matchings(grids.king(7), maximal=True),
    grids.forests(BOARD),
    grids.trees(BOARD, through=[(0, 0), (6, 5)]),
    grids.connected(BOARD, through=[(0, 0), (6, 5)]),
    grids.cycle_covers(grids.torus(5)),
    grids.links(BOARD, [((0, 0), (6, 0)), ((1, 4), (5, 4))]),
    grids.dominating_sets(BOARD, connected=True),
    grids.independent_sets(grids.knight(7), size=9),
    grids.colourings(BOARD, 4),
    grids.partitions(grids.square(6), parts=4, sizes=(9, 9)),
    grids.paths(BOARD, (0, 0), through=[(5, 5), (1, 4), (5, 1)], in_order=True),
    grids.paths(BOARD, induced=True, max_length=20),
]


@pytest.mark.parametrize("whole", LARGER, ids=lambda each: each.family.noun)
def test_buckets_threads_and_shards_change_nothing(whole, monkeypatch):
    weights = {item: Random(at).randint(-99, 99) for at, item in whole.family.items.items()}

    def answers(found):
        best = [each.weight for each in found.best(weights, 3)]
        return found.count(), list(islice(found.samples(1), 5)), found[:3], found.usage(), best

    expected = answers(whole)
    monkeypatch.setattr(sweep, "_TASK_BYTES", 2**11)
    monkeypatch.setattr(sweep, "_MOVES_AT_A_TIME", 2**9)
    monkeypatch.setattr(trail, "_SMALL_LAYER_BYTES", 2**9)
    monkeypatch.setattr(planner, "_WHOLE", Forecast(0, 0))
    assert answers(grids.Collection(whole.family, threads=2)) == expected
    sharded = planner.plan_count(replace(whole.family, by_size=True))
    assert all(part.arguments["moduli"] for part in sharded.parts)
    assert sum(compute(sharded).values) == whole.count() > 1000


def test_none_stands_for_no_vertices_or_edges():
    board = grids.square(2)
    assert grids.trees(board, through=None).count() == 12
    assert grids.paths(board, (0, 0), (1, 1), through=None, in_order=True).count() == 2
    assert grids.matchings(board).including(edges=None, vertices=[(0, 0)]).count() == 4
    assert grids.matchings(board).excluding(edges=board.edges[:1], vertices=None).count() == 5


def test_a_wrong_argument_is_named():
    matchings = grids.matchings(grids.square(2))
    with pytest.raises(TypeError, match=r"matchings\(board, .*max_size.*'max_length'"):
        grids.matchings(grids.square(2), max_length=1)
    with pytest.raises(grids.CountingError, match="list of edges, not 5"):
        matchings.including(edges=5)
    with pytest.raises(grids.CountingError, match="not a Generator"):
        matchings.sample(np.random.default_rng(1))


def test_a_long_member_is_not_broken_within_an_edge():
    tree = grids.trees(grids.cube(2), spanning=True)[0]
    lines = str(tree).splitlines()
    assert len(lines) > 1
    assert all(any(f"{one} - {other}" in line for line in lines) for one, other in tree.edges)


def test_ctrl_c_is_not_lost_inside_a_callback_of_the_compiler():
    def progress(_share):
        ctypes.CFUNCTYPE(None)(lambda: signal.raise_signal(signal.SIGINT))()
        for _ in range(500):
            time.sleep(0.01)

    matchings = grids.matchings(grids.square(4))
    matchings.progress = progress
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            matchings.sample()
    finally:
        signal.signal(signal.SIGINT, usual)

"""Each family against Graphillion, on one thread, each count in a process of its own.

A board grows until Graphillion needs so many seconds. Times are the processor's, from the edges to
the answer, and memory is the whole process's.
"""

import json
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random
from typing import Any, NamedTuple

from benchmarks.dense import Process, whole_process
from benchmarks.measuring import table
from gridcount.engines.frontier.schedule import shown_links
from gridcount.planning.planner import plan_ranking
from nonoweb import grids

# Graphillion gets the edges in our order. In the one that it picks, it does far worse.
_PEER = """
import json, sys, time
from itertools import islice
from graphillion import DiGraphSet as D, GraphSet as G, VertexSetSet as V
edges, weights, n, (first, last, east, west), call = json.loads(sys.argv[1])
began, edges = time.process_time(), list(map(tuple, edges))
weights, vertices = dict(zip(edges, weights)), list(range(1, n * n + 1))
G.set_universe(edges, traversal="as-is")
degrees = {v: [1] if v in (first, last, east, west) else range(0, 3, 2) for v in vertices}
print(eval(call), time.process_time() - began)
"""
_LISTED = 100_000


class Case(NamedTuple):
    first_side: int
    ours: Callable[..., grids.Collection]
    theirs: str
    answer: Callable[[grids.Collection], object] = grids.Collection.count


def _across(board: grids.Board, threads: int) -> grids.Collection:
    return grids.paths(board.without_edges(board.edges[5]), *_corners(board), threads=threads)


def _corners(board: grids.Board) -> tuple[Any, Any]:
    return board.vertices[0], board.vertices[-1]


def _all_corners(board: grids.Board) -> tuple[Any, ...]:
    last = board.rows - 1
    return (0, 0), (last, last), (0, last), (last, 0)


def _two_links(board: grids.Board, threads: int) -> grids.Collection:
    first, last, east, west = _all_corners(board)
    return grids.links(board, [(first, east), (west, last)], threads=threads)


def _both_ways(board: grids.Board, threads: int) -> grids.Collection:
    arcs = [arc for edge in board.edges for arc in (edge, edge[::-1])]
    return grids.paths(grids.from_edges(arcs, directed=True), *_corners(board), threads=threads)


def _weights(board: grids.Board) -> dict[Any, int]:
    return {edge: Random(at).randint(-1000, 1000) for at, edge in enumerate(board.edges)}


CASES = {
    "paths": Case(13, _across, "G.paths(first, last).len()"),
    "cycles": Case(13, grids.cycles, "G.cycles().len()"),
    "matchings": Case(17, grids.matchings, "G.matchings().len()"),
    "forests": Case(11, grids.forests, "G.graphs(no_loop=True).len()"),
    "spanning trees": Case(
        9,
        lambda board, threads: grids.trees(board, spanning=True, threads=threads),
        "G.trees(is_spanning=True).len()",
    ),
    "trees": Case(
        10,
        lambda board, threads: grids.trees(board, through=_corners(board), threads=threads),
        "G.steiner_trees([first, last]).len()",
    ),
    "links": Case(
        13,
        _two_links,
        "G.graphs([[first, east], [west, last]], degrees, no_loop=True).len()",
    ),
    "directed paths": Case(
        9,
        _both_ways,
        "D.set_universe([arc for e in edges for arc in (e, e[::-1])], traversal='as-is') "
        "or D.directed_st_paths(first, last).len()",
    ),
    # Graphillion's are sets of edges, so it has none of one vertex.
    "connected sets": Case(10, grids.connected_sets, "G.induced_graphs().len() + n * n"),
    "connected": Case(12, grids.connected, "G.connected_components(vertices).len()"),
    "cycle covers": Case(14, grids.cycle_covers, "G.k_factors(2).len()"),
    "independent sets": Case(14, grids.independent_sets, "V.independent_sets(edges).len()"),
    "dominating sets": Case(10, grids.dominating_sets, "V.dominating_sets(edges).len()"),
    "partitions": Case(7, grids.partitions, "G.partitions().len()"),
    "best path": Case(
        11,
        _across,
        "sum(map(weights.get, next(G.paths(first, last).min_iter(weights))))",
        lambda found: found.best(_weights(found.family.board))[0].weight,
    ),
    "listing paths": Case(
        9,
        _across,
        f"sum(len(path) > 0 for path in islice(G.paths(first, last), {_LISTED}))",
        lambda found: sum(len(path.edges) > 0 for path in islice(found, _LISTED)),
    ),
}


def answer_here(name: str, side: int) -> None:
    case = CASES[name]
    case.answer(case.ours(grids.square(4), threads=1))
    began = time.process_time()
    print(case.answer(case.ours(grids.square(side), threads=1)), time.process_time() - began)


def peer(python: str, case: Case, side: int) -> Process:
    pose = grids.paths if case.ours is _both_ways else case.ours
    family = pose(grids.square(side), threads=1).family
    board, rule = family.board, plan_ranking(family)[0][1].rule
    links = [link for shown in shown_links(rule) for link in shown]
    edges = [sorted((link.one + 1, link.other + 1)) for link in links]
    weights = list(_weights(board).values())
    ends = [rule.origins.index(board.numbers[corner]) + 1 for corner in _all_corners(board)]
    given = [edges, [weights[board.edge_numbers[link.origin]] for link in links], side, ends]
    return whole_process([python, "-c", _PEER, json.dumps([*given, case.theirs])])


def rows(python: str, names: list[str], least_seconds: float) -> Iterator[list[object]]:
    for name in names:
        for side in count(CASES[name].first_side):
            theirs = peer(python, CASES[name], side)
            if not theirs.said:
                raise SystemExit(f"Graphillion gave no answer for {name} at {side}×{side}.")
            ours = whole_process(
                [sys.executable, "-m", "benchmarks.families", name, "--side", str(side)]
            )
            (expected, their_time), (answer, our_time) = theirs.said.split(), ours.said.split()
            if answer != expected:
                raise SystemExit(f"Graphillion disagrees on {name}: {expected}, not {answer}.")
            yield [
                name,
                f"{side}×{side}",
                f"{float(our_time):.2f} s, {ours.peak / 1e6:,.0f} MB",
                f"{float(their_time):.1f} s, {theirs.peak / 1e6:,.0f} MB",
                f"{float(their_time) / float(our_time):.1f}×",
                f"{ours.peak / theirs.peak:.2f}",
            ]
            if float(their_time) >= least_seconds or name == "listing paths":
                break


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(CASES), metavar="FAMILY")
    parser.add_argument("--python", help="one that has Graphillion")
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--side", type=int, help="just print our answer and its time")
    asked = parser.parse_args()
    if asked.side:
        answer_here(asked.names[0], asked.side)
    else:
        heading = ["Work", "Board", "Ours", "Graphillion", "Speed", "Share of its memory"]
        table(heading, rows(asked.python or sys.executable, asked.names, asked.seconds))

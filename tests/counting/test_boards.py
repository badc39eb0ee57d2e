"""`grids` counts on the graph that it was given, or refuses it by name."""

from itertools import combinations, starmap
from math import dist

import networkx as nx
import numpy as np
import pytest

from nonoweb import grids

GRID = nx.grid_2d_graph(4, 4)
EAST_AND_SOUTH = nx.DiGraph(list(grids.square(4).edges))


@pytest.mark.parametrize(
    "given",
    [
        GRID,
        GRID.edges,
        GRID.edges(data=True),
        GRID.edges.data("weight", default=1),
        list(GRID.edges(data=True)),
        nx.MultiGraph(GRID),
        nx.MultiGraph(GRID).edges,
        np.array(GRID.edges),
        np.array(nx.convert_node_labels_to_integers(GRID).edges),
    ],
    ids=lambda given: type(given).__name__,
)
def test_a_graph_in_any_form(given):
    cycles = grids.cycles(grids.from_edges(given))
    assert cycles.count() == 213
    assert "np." not in cycles[0].export("json") + str(cycles[0])


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (nx.to_dict_of_lists(GRID), "keys of a dict"),
        (GRID.adj, "Give the graph itself"),
        (GRID.nodes, "Give the graph itself"),
        (GRID.degree, "Give the graph itself"),
        (nx.MultiGraph([(1, 2), (2, 1)]), "parallel edges from 1 to 2"),
        (nx.MultiDiGraph([(1, 2), (1, 2)]).edges(), "parallel edges from 1 to 2"),
        (nx.to_numpy_array(GRID), "not a pair"),
        ("graph.txt", "A str is not a graph"),
        (grids.square(2), "A Board is not a graph"),
    ],
    ids=lambda given: type(given).__name__,
)
def test_what_could_be_misread_is_refused(given, message):
    with pytest.raises(grids.CountingError, match=message):
        grids.from_edges(given)


def test_arcs_are_followed():
    def across(*given, **options):
        return grids.paths(
            grids.from_edges(*given, **options), (0, 0), (3, 3), directed=True
        ).count()

    assert across(EAST_AND_SOUTH) == across(EAST_AND_SOUTH.edges) == 20
    assert across(list(EAST_AND_SOUTH.edges), directed=True) == 20
    assert across(EAST_AND_SOUTH, directed=False) == across(GRID, directed=True) == 184
    assert grids.cycles(grids.from_edges(nx.MultiDiGraph([(1, 2), (2, 1)]))).count() == 1
    with pytest.raises(grids.CountingError, match="has arcs"):
        grids.matchings(grids.from_edges(EAST_AND_SOUTH))


def test_an_isolated_vertex_is_kept():
    graph = nx.cycle_graph(4)
    graph.add_node("alone")
    for board in map(grids.from_edges, (graph, graph.edges, graph.edges(data=True))):
        assert grids.cycles(board, hamiltonian=True).count() == 0
    assert grids.cycles(grids.from_edges(graph.edges(range(4))), hamiltonian=True).count() == 1


def test_a_loop_is_refused_where_it_would_matter():
    board = grids.from_edges([(1, 2), (2, 2)])
    assert grids.matchings(board).count() == 2
    for family in (grids.independent_sets, grids.connected, grids.cycle_covers):
        with pytest.raises(grids.CountingError, match="loop at 2"):
            family(board)


def test_one_family_has_one_count_up_to_symmetry():
    asked = {"board": grids.square(4), "through": [(0, 0)], "up_to_symmetry": True}
    assert grids.cycles(**asked, hamiltonian=True).count() == 3
    assert grids.cycles(**asked, length=16).count() == 3


def test_numpys_integers_and_arrays():
    board, corners = grids.square(np.int64(4)), np.array([[0, 0], [3, 3]])
    paths = grids.paths(board, *corners, max_length=np.int32(99), threads=np.int8(1))
    assert (board, paths.count()) == (grids.square(4), 184)
    assert paths.sample(np.int64(3)) == paths.sample(3)
    assert (
        grids.cycles(board, through=corners).family
        == grids.cycles(board, through=[(0, 0), (3, 3)]).family
    )
    assert board.without(corners[0]) == board.without((0, 0))
    assert grids.honeycomb(np.uint8(20)) == grids.honeycomb(20)
    weights = dict(zip(board.edges, np.ones(24, np.float32), strict=True))
    assert paths.best(weights)[0].weight == 6


def test_knights_and_cubes():
    assert grids.cycles(grids.knight(5, 6), hamiltonian=True).count() == 8
    assert grids.cycles(grids.cube(2), hamiltonian=True).count() == 6
    assert nx.is_isomorphic(nx.Graph(grids.cube(2, 3, 4).edges), nx.grid_graph((2, 3, 4)))


def test_a_wide_frontier_with_few_states_is_not_refused():
    assert grids.independent_sets(grids.from_edges(nx.complete_graph(70))).count() == 71


MATCHINGS = grids.matchings(grids.square(3))


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: grids.cycles(grids.square(3), [(0, 0)]), "`hamiltonian` is True or False"),
        (lambda: grids.trees(grids.square(3), [(0, 0)]), "`spanning` is True or False"),
        (lambda: grids.paths(grids.square(3), through={(0, 0)}, in_order=True), "no order"),
        (lambda: grids.colourings(grids.square(3), 2.5), "cannot be 2.5"),
        (lambda: grids.partitions(grids.square(3), sizes=3), "a pair"),
        (lambda: grids.partitions(grids.square(3), sizes=(3, 2)), "cannot be 2"),
        (lambda: grids.links(grids.square(3), [((0, 0), (0, 0))]), "twice"),
        (lambda: grids.independent_sets(grids.square(3)).including([((0, 0), (0, 1))]), "no edges"),
        (lambda: MATCHINGS.including([((0, 0), (1, 1))]), "has no edge"),
        (lambda: MATCHINGS.best({((0, 0), (0, 1)): float("nan")}), "finite number"),
        (lambda: MATCHINGS.best({((0, 0), (0, 1)): 1, ((0, 1), (0, 0)): 2}), "two weights"),
        (lambda: MATCHINGS.best({"nowhere": 1}), "not an edge or a vertex"),
        (lambda: MATCHINGS.probability(1.5), "from 0 to 1"),
        (lambda: MATCHINGS.probability({((0, 0), (0, 1)): 0.5}), "a chance for each"),
        (lambda: grids.matchings(grids.cube(2)).recurrence(), "no rows or columns"),
        (lambda: grids.forests(grids.square(30)).count(), "would take about"),
        (lambda: grids.forests(grids.from_edges(nx.complete_graph(24))).count(), "would take"),
    ],
)
def test_mistakes_are_named(mistake, message):
    with pytest.raises(grids.CountingError, match=message):
        mistake()


def test_each_piece_of_a_graph_is_drawn_with_room_of_its_own():
    rings = [((ring, at), (ring, (at + 1) % 9)) for ring in range(3) for at in range(9)]
    board = grids.from_edges([*rings, ("a", "b")], vertices=["lone"])
    assert min(starmap(dist, combinations(map(board.position, board.vertices), 2))) > 0.9
    assert str(grids.from_edges([("a", "b")])) == "graph of 2 vertices and 1 edge"

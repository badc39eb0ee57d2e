"""Where to draw the vertices of a graph that comes with no picture."""

from collections.abc import Hashable, Iterable
from math import sqrt
from typing import Any

import networkx
import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

# Between a typical vertex and its nearest, so that it has room for its marks.
_ROOM = 1.3
_LARGEST_EXACT = 300


def laid_out(
    vertices: Iterable[Hashable], edges: Iterable[tuple[Hashable, Hashable]]
) -> dict[Hashable, tuple[float, float]]:
    """Each connected piece by itself, and the pieces in rows with the largest first."""
    graph: Any = networkx.Graph(edges)
    graph.add_nodes_from(vertices)
    numbers = {vertex: at for at, vertex in enumerate(graph)}
    pieces = [
        sorted(each, key=numbers.__getitem__) for each in networkx.connected_components(graph)
    ]
    pieces.sort(key=len, reverse=True)
    shapes = [_shape(graph, piece) for piece in pieces]
    sizes = [shape.max(axis=0) + 2 * _ROOM for shape in shapes]
    widest = 1.2 * sqrt(sum(size.prod() for size in sizes))
    places, left, top, bottom = dict[Hashable, tuple[float, float]](), 0.0, 0.0, 0.0
    for piece, shape, (width, height) in zip(pieces, shapes, sizes, strict=True):
        if left and left + width > widest:
            left, top = 0.0, bottom
        places |= zip(piece, map(tuple, (shape + np.array([left, top])).tolist()), strict=True)
        left, bottom = left + width, max(bottom, top + height)
    return places


def _shape(graph: Any, piece: list[Hashable]) -> NDArray[np.float64]:
    """The places of a piece's vertices, with its corner at the origin."""
    if len(piece) <= 2:
        return np.array([(2.0 * _ROOM * at, 0.0) for at in range(len(piece))])
    # A subgraph's view would list its vertices in the order of a set, which differs between runs.
    own: Any = networkx.Graph()
    own.add_nodes_from(piece)
    own.add_edges_from(graph.edges(piece))
    if len(piece) <= _LARGEST_EXACT:
        places = networkx.kamada_kawai_layout(own)
    else:
        places = networkx.spring_layout(own, seed=0)
    points = np.array([places[vertex] for vertex in piece])
    nearest = float(np.median(KDTree(points).query(points, 2)[0][:, 1]))
    return np.asarray((points - points.min(axis=0)) / (nearest / _ROOM or 1))

"""Boards: the graphs that things are counted on.

A board on a *lattice* has vertices (row, column), from 0 at the north-west corner. Any other
board is a list of edges between hashable vertices.
"""

import operator
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import product
from math import sqrt
from typing import Any

from gridcount.model.errors import CountingError, OutOfReachError
from gridcount.model.exporting import export
from sitekit.units import counted

Vertex = Any  # anything hashable
Edge = tuple[Vertex, Vertex]
Point = tuple[float, float]

MOST_VERTICES = 40_000
MOST_EDGES = 160_000


class Lattice(StrEnum):
    SQUARE = "square"
    KING = "king"  # the square lattice and both diagonals
    TRIANGULAR = "triangular"  # the square lattice and the diagonals from NW to SE
    HONEYCOMB = "honeycomb"  # a brick wall: (row, column) has an edge down if their sum is even
    KNIGHT = "knight"  # the moves of a knight


class Wrap(StrEnum):
    NONE = "none"
    CYLINDER = "cylinder"  # the last column is joined to the first
    TORUS = "torus"  # and the last row to the first


_STEPS = {
    Lattice.SQUARE: ((0, 1), (1, 0)),
    Lattice.KING: ((0, 1), (1, -1), (1, 0), (1, 1)),
    Lattice.TRIANGULAR: ((0, 1), (1, 0), (1, 1)),
    Lattice.HONEYCOMB: ((0, 1), (1, 0)),
    Lattice.KNIGHT: ((1, -2), (1, 2), (2, -1), (2, 1)),
}


@dataclass(frozen=True, repr=False)
class Board:
    """A graph with no loop and no double edge. The functions below make them."""

    vertices: tuple[Vertex, ...]
    edges: tuple[Edge, ...]
    lattice: Lattice | None = None
    wrap: Wrap = Wrap.NONE
    rows: int = 0
    columns: int = 0
    layers: int = 0  # of a cube, whose vertices are (layer, row, column)
    directed: bool = False  # each edge is an arc, from its first vertex to its second
    loops: tuple[Vertex, ...] = ()  # where the graph that it was made from had one

    def __contains__(self, vertex: object) -> bool:
        try:
            return vertex in self.numbers
        except TypeError:
            return False

    @cached_property
    def numbers(self) -> dict[Vertex, int]:
        """The place of each vertex in `vertices`."""
        return {vertex: number for number, vertex in enumerate(self.vertices)}

    @cached_property
    def neighbours(self) -> dict[Vertex, list[Vertex]]:
        beside: dict[Vertex, list[Vertex]] = {vertex: [] for vertex in self.vertices}
        for one, other in self.edges:
            beside[one].append(other)
            beside[other].append(one)
        return beside

    @cached_property
    def edge_numbers(self) -> dict[tuple[int, int], int]:
        """The place of each edge in `edges`, by the numbers of its ends, either way round."""
        ends = ((self.numbers[one], self.numbers[other]) for one, other in self.edges)
        found = {pair: number for number, pair in enumerate(ends)}
        return found if self.directed else found | {(b, a): at for (a, b), at in found.items()}

    def has_edge(self, edge: Any) -> bool:
        return self._find(edge) is not None

    def number_of(self, edge: Any) -> int:
        if (number := self._find(edge)) is None:
            raise CountingError(f"The {self} has no edge {edge!r:.80}.")
        return number

    def _find(self, edge: Any) -> int | None:
        edge = plain(edge)
        kinds = (tuple, list) if self.directed else (tuple, list, set, frozenset)
        if not (isinstance(edge, kinds) and len(edge) == 2 and all(end in self for end in edge)):
            return None
        one, other = edge
        return self.edge_numbers.get((self.numbers[one], self.numbers[other]))

    def vertices_among(self, given: Any) -> frozenset[Vertex]:
        """From a vertex or a collection of them. A tuple could be either, so the board decides."""
        given = plain(given)
        several = given not in self and isinstance(given, Iterable) and not isinstance(given, str)
        vertices = list(map(plain, given)) if several else [given]
        if isinstance(given, tuple) and vertices and not any(each in self for each in vertices):
            vertices = vertices if all(isinstance(each, tuple) for each in vertices) else [given]
        for vertex in vertices:
            self.check(vertex)
        return frozenset(vertices)

    @property
    def holes(self) -> list[Vertex]:
        """The places of the lattice's rectangle that have no vertex."""
        places = product(range(self.rows), range(self.columns))
        return [place for place in places if place not in self.numbers]

    def check(self, vertex: Vertex) -> None:
        if vertex not in self:
            raise CountingError(f"{vertex!r:.60} is not a vertex of the {self}.")

    def without(self, *holes: Vertex) -> "Board":
        """The board less these vertices and their edges."""
        for hole in map(plain, holes):
            self.check(hole)
        gone = set(map(plain, holes))
        return replace(
            self,
            vertices=tuple(vertex for vertex in self.vertices if vertex not in gone),
            edges=tuple(edge for edge in self.edges if gone.isdisjoint(edge)),
            loops=tuple(vertex for vertex in self.loops if vertex not in gone),
        )

    def without_edges(self, *edges: Edge) -> "Board":
        gone = set(map(self.number_of, edges))
        return replace(self, edges=tuple(e for at, e in enumerate(self.edges) if at not in gone))

    def position(self, vertex: Vertex) -> Point:
        """Where to draw it: x to the right and y down, with vertices about 1 apart."""
        if self.layers:
            layer, row, column = vertex
            return 2 * column + 1.5 * layer / self.layers, 2 * row - 1.1 * layer / self.layers
        if self.lattice is None:
            return self._layout[vertex]
        row, column = vertex
        if self.lattice is Lattice.TRIANGULAR:
            return column - row / 2, row * sqrt(3) / 2
        if self.lattice is Lattice.HONEYCOMB:
            return column * sqrt(3) / 2, 1.5 * row + (0 if (row + column) % 2 else 0.5)
        return column, row

    def wraps(self, one: Vertex, other: Vertex) -> bool:
        """Whether this edge leaves by one side of the picture and comes in at the other."""
        return self.wrap is not Wrap.NONE and not any(
            (a[0] + down, a[1] + right) == b
            for a, b in ((one, other), (other, one))
            for down, right in _steps_from(self.lattice or Lattice.SQUARE, a)
        )

    @cached_property
    def _layout(self) -> dict[Vertex, Point]:
        # Late, since NetworkX and SciPy are slow to load.
        from gridcount.model.layouts import laid_out

        return laid_out(self.vertices, self.edges)

    def __str__(self) -> str:
        vertices = counted(len(self.vertices), "vertex", "vertices")
        if self.lattice is None and not self.layers:
            kind, join = ("digraph", "arc") if self.directed else ("graph", "edge")
            return f"{kind} of {vertices} and {counted(len(self.edges), join)}"
        shape = "board" if self.wrap is Wrap.NONE else self.wrap
        whole = len(self.vertices) == self.rows * self.columns * (self.layers or 1)
        part = "" if whole else f" of {vertices}"
        if self.layers:
            return f"{self.layers}×{self.rows}×{self.columns} cubic board{part}"
        return f"{self.rows}×{self.columns} {self.lattice} {shape}{part}"

    def __repr__(self) -> str:
        return f"<{self}>"

    def _repr_svg_(self) -> str:
        return export(self, "svg")


def lattice_board(
    lattice: Lattice | str, rows: int, columns: int, wrap: Wrap | str = Wrap.NONE
) -> Board:
    """`rows` by `columns` vertices. A ring of two vertices is one edge."""
    lattice, wrap = _member(Lattice, lattice), _member(Wrap, wrap)
    rows, columns = _sides(rows, columns)
    check_size(rows * columns, 0)
    if lattice is Lattice.KNIGHT and wrap is not Wrap.NONE:
        raise CountingError("A knight's board cannot be wrapped.")
    round_rows, round_columns = wrap is Wrap.TORUS, wrap is not Wrap.NONE
    if lattice is Lattice.HONEYCOMB and (round_rows * rows % 2 or round_columns * columns % 2):
        raise CountingError("A honeycomb wraps only round an even number of rows or columns.")
    vertices = tuple(product(range(rows), range(columns)))

    def edges() -> Iterator[Edge]:
        for here in vertices:
            for down, right in _steps_from(lattice, here):
                row, column = here[0] + down, here[1] + right
                if (round_rows or row < rows) and (round_columns or 0 <= column < columns):
                    yield here, (row % rows, column % columns)

    return Board(vertices, distinct(edges()), lattice, wrap, rows, columns)


def square(rows: int, columns: int | None = None, wrap: Wrap | str = Wrap.NONE) -> Board:
    """The square grid of `rows` by `columns` vertices."""
    return lattice_board(Lattice.SQUARE, rows, rows if columns is None else columns, wrap)


def king(rows: int, columns: int | None = None, wrap: Wrap | str = Wrap.NONE) -> Board:
    """The square grid with both diagonals, which may cross."""
    return lattice_board(Lattice.KING, rows, rows if columns is None else columns, wrap)


def knight(rows: int, columns: int | None = None) -> Board:
    """The squares of a chessboard, joined by a knight's moves."""
    return lattice_board(Lattice.KNIGHT, rows, rows if columns is None else columns)


def cube(layers: int, rows: int | None = None, columns: int | None = None) -> Board:
    """The cubic lattice, with vertices (layer, row, column). Give one side or all three."""
    if (rows is None) != (columns is None):
        raise CountingError("Give one side of a cube, or all three.")
    sides = _sides(layers, *(layers if side is None else side for side in (rows, columns)))
    check_size(sides[0] * sides[1] * sides[2], 0)
    vertices = tuple(product(*map(range, sides)))
    edges = tuple(
        (here, (*here[:axis], here[axis] + 1, *here[axis + 1 :]))
        for here in vertices
        for axis in (2, 1, 0)
        if here[axis] + 1 < sides[axis]
    )
    return Board(vertices, edges, rows=sides[1], columns=sides[2], layers=sides[0])


def cylinder(rows: int, columns: int | None = None) -> Board:
    """`rows` rings of `columns` vertices."""
    return square(rows, columns, Wrap.CYLINDER)


def torus(rows: int, columns: int | None = None) -> Board:
    return square(rows, columns, Wrap.TORUS)


def triangle(rows: int, columns: int | None = None, wrap: Wrap | str = Wrap.NONE) -> Board:
    """The triangle with `rows` vertices on a side, or with `columns` a parallelogram."""
    board = lattice_board(Lattice.TRIANGULAR, rows, rows if columns is None else columns, wrap)
    if columns is not None:
        return board
    if board.wrap is not Wrap.NONE:
        raise CountingError("A triangle cannot be wrapped. Give rows and columns.")
    return board.without(*((row, column) for row, column in board.vertices if column > row))


def honeycomb(rows: int, columns: int | None = None) -> Board:
    """A parallelogram of `rows` by `columns` whole hexagons. `lattice_board` wraps a honeycomb."""
    rows, columns = _sides(rows, rows if columns is None else columns)
    wall = lattice_board(Lattice.HONEYCOMB, rows + 1, rows + 2 * columns)
    corners = {
        (row + down, row + 2 * column + right)
        for row, column, down, right in product(range(rows), range(columns), range(2), range(3))
    }
    return wall.without(*(vertex for vertex in wall.vertices if vertex not in corners))


def with_exits(rows: int, columns: int | None = None) -> Board:
    """A square grid, from (1, 1), with an *exit* beyond its border for each step that leaves it.

    An exit has one edge, so a path can only end there.
    """
    board = square(rows + 2, (rows if columns is None else columns) + 2)
    rim = {v for v in board.vertices if len(board.neighbours[v]) < 4}
    board = board.without_edges(*(edge for edge in board.edges if rim.issuperset(edge)))
    return board.without(*(vertex for vertex in rim if not board.neighbours[vertex]))


def exits(board: Board) -> frozenset[Vertex]:
    return frozenset(vertex for vertex, others in board.neighbours.items() if len(others) == 1)


def plain(value: Any) -> Any:
    """With numpy's numbers as Python's, and its arrays as tuples."""
    if type(value).__module__ == "numpy":
        return tuple(map(plain, value)) if value.ndim else value.item()
    return tuple(map(plain, value)) if type(value) is tuple else value


def distinct(edges: Iterable[Edge], directed: bool = False) -> tuple[Edge, ...]:
    """Each once, and with no loop."""
    first: dict[object, Edge] = {}
    for edge in edges:
        first.setdefault(edge if directed else frozenset(edge), edge)
    return tuple(edge for edge in first.values() if edge[0] != edge[1])


def _steps_from(lattice: Lattice, vertex: Vertex) -> tuple[tuple[int, int], ...]:
    steps = _STEPS[lattice]
    return steps[:1] if lattice is Lattice.HONEYCOMB and sum(vertex) % 2 else steps


def _member(kind: Any, name: str) -> Any:
    if name not in list(kind):
        raise CountingError(f"The {kind.__name__.lower()} is one of {', '.join(kind)}.")
    return kind(name)


def _sides(*sides: Any) -> list[int]:
    for side in map(plain, sides):
        if not hasattr(side, "__index__") or side < 1:
            raise CountingError(f"A side of a board is a whole number from 1, not {side!r:.40}.")
    return list(map(operator.index, sides))


def check_size(vertices: int, edges: int) -> None:
    if vertices > MOST_VERTICES or edges > MOST_EDGES:
        raise OutOfReachError(
            f"That is out of reach: a board may have at most {MOST_VERTICES:,} vertices and "
            f"{MOST_EDGES:,} edges."
        )

"""Recognising the problems that are plain rectangles, for which there are faster engines."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product

from gridcount.engines.dense import shape
from gridcount.engines.rectangles import Length, Place, Rectangle, Vertex
from gridcount.families.routes.family import Routes
from gridcount.model.boards import Lattice, Wrap, exits, with_exits

# The pairs of places for which a `Rectangle` counts each path once, as a `Routes` does.
_PLACES = (
    *((Place.NW, last) for last in Place if last not in (Place.NW, Place.BORDER)),
    (Place.TOP, Place.BOTTOM),
    (Place.ANYWHERE, Place.ANYWHERE),
)
# The dense sweep gains about as much as this many more columns cost.
_SPARE_COLUMNS = 3


def dense_rectangle(problem: Routes) -> Rectangle | None:
    """The same count as the dense sweep takes it, unless that would be the long way round."""
    for each in filter(shape.applies, as_rectangles(problem)):
        if each.columns <= each.rows + _SPARE_COLUMNS or each.transposed():
            return each
    return None


def as_rectangles(problem: Routes) -> Iterator[Rectangle]:
    """The same count with no regard to symmetry or direction: upright first, then on its side."""
    board = problem.board
    rows, columns = board.rows, board.columns
    if board.lattice is not Lattice.SQUARE or board.wrap is not Wrap.NONE:
        return
    if not problem.is_simple or problem.max_size is not None:
        return
    if _from_exit_to_exit(problem):
        yield Rectangle(rows - 2, columns - 2, Place.BORDER, Place.BORDER)
    whole = len(board.edges) == 2 * rows * columns - rows - columns and not board.holes
    # For one length, the graph sweep is quicker: it drops whatever has skipped too many vertices.
    if not whole or (not problem.hamiltonian and problem.size is not None):
        return
    length = Length.EACH if problem.by_size else Length.ANY
    length = Length.HAMILTONIAN if problem.hamiltonian else length
    for turned, sides in ((False, (rows, columns)), (True, (columns, rows))):
        for first, last in [(None, None)] if problem.cycles else _PLACES:
            yield from islice(_laid_on(problem, Rectangle(*sides, first, last, length), turned), 1)


def _from_exit_to_exit(problem: Routes) -> bool:
    """Whether these are the paths that come in, visit all of a grid with exits, and leave."""
    board = problem.board
    rows, columns = board.rows - 2, board.columns - 2
    return (
        min(rows, columns) > 1
        and len(problem.required) == rows * columns
        and not (problem.by_size or problem.size is not None)
        and problem.ends == (exits(board),) * 2
        and problem.required.isdisjoint(exits(board))
        and board == with_exits(rows, columns)
    )


def _laid_on(problem: Routes, rectangle: Rectangle, turned: bool) -> Iterator[Rectangle]:
    """For each way to flip the board that puts its ends in the rectangle's places, the rectangle
    with the vertices that must then be visited."""
    board = problem.board
    places = [rectangle.vertices_at(place) for place in (rectangle.first, rectangle.last)]
    if rectangle.first is Place.NW:
        places[1] -= places[0]
    if sorted(map(len, places)) != sorted(map(len, problem.ends)):
        return
    through = frozenset() if problem.hamiltonian else problem.required
    for flips in product(_both_ways(board.rows), _both_ways(board.columns)):
        if {_moved(ends, *flips, turned) for ends in problem.ends} == set(places):
            yield replace(rectangle, through=_moved(through, *flips, turned))


def _moved(
    vertices: frozenset[Vertex], rows: range, columns: range, turned: bool
) -> frozenset[Vertex]:
    flipped = ((rows[row], columns[column]) for row, column in vertices)
    return frozenset((column, row) if turned else (row, column) for row, column in flipped)


def _both_ways(length: int) -> tuple[range, range]:
    return range(length), range(length)[::-1]

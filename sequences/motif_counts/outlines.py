"""The outlines of half-swept motifs: which edges the line cuts, and which squares beside it are
owned. An outline does not say how the strands are joined, so there are few enough to list.

The sweep visits the points row by row. An outline's two lowest bits are its *carry*: the edge to
the left of the point, and the square under that edge. Above them is a queue, in which edges down
and squares alternate. A visit takes an edge and a square from the low end, and *pushes* a square
and an edge at the high end. So a sorted list of outlines gives a sorted list, with no hashing.
Squares outside the board count as owned, so that no edge takes one.
"""

from collections.abc import Iterator
from itertools import count, islice, product

import numpy as np
from numpy.typing import NDArray

from gridcount.engines.machine import lowest
from gridcount.model.plans import Progress
from sitekit.kernels import kernel

Ints = NDArray[np.int64]

EDGES = 0x5555555555555555
_BEYOND = 1 << 62


class Board:
    """`mode` has a 1 for each point of a side that is visited, corners apart."""

    def __init__(self, mode: str) -> None:
        self.side = side = len(mode) + 1
        self.pushed_at = 2 * side + 1
        self.last = ~EDGES & (4 << self.pushed_at) - 1
        # A strand above the board joins the motif's ends, so a motif is one loop.
        self.first = self.last | 1 << 2 | 2 << self.pushed_at
        along = [True, *(point == "1" for point in mode), True]
        visited = np.pad(np.ones((side + 1, side + 1), np.bool_), (0, 1))
        visited[0, :-1] = visited[:-1, side] = along
        visited[side, :-1] = visited[:-1, 0] = along[::-1]
        visited[side] &= np.arange(side + 2) % side > 0
        self.moves = [_moves(visited, *point) for point in product(range(side + 1), repeat=2)]

    def completable(self, progress: Progress) -> Iterator[Ints]:
        """After each visit, the sorted outlines that some set of edges completes."""
        width, steps = self.side + 1, count()

        def back(outlines: Ints, first: int, last: int) -> Iterator[Ints]:
            for visit in range(last, first - 1, -1):
                outlines = self._before(outlines, self.moves[visit])
                progress(next(steps) / (2 * len(self.moves)))
                yield outlines

        # All of them would not fit in memory, so each row is worked out twice.
        row_ends = [np.array([self.last])]
        earlier = back(row_ends[0], width, len(self.moves) - 1)
        row_ends += islice(earlier, width - 1, None, width)
        for first in range(0, len(self.moves), width):
            row = [row_ends.pop()]
            row += back(row[0], first + 1, first + width - 1)
            while row:
                yield row.pop()

    def _before(self, outlines: Ints, moves: Ints) -> Ints:
        sources = np.zeros((4, 4), np.int64)
        for push, taken in zip(*np.nonzero(moves >= 0), strict=True):
            sources[push, moves[push, taken]] |= 1 << taken
        found = np.empty(len(outlines) * int(np.bitwise_count(sources).max()), np.int64)
        found.resize(_merge(outlines, sources, self.pushed_at, found), refcheck=False)
        return found


def _moves(visited: NDArray[np.bool_], row: int, column: int) -> Ints:
    """For what is pushed, and an outline's four lowest bits, the next carry or -1."""
    moves = np.full((4, 16), -1)
    outside = max(row, column) == len(visited) - 2
    # An edge is 0 if absent, 1 if it owns the square to its left or above, and 2 otherwise.
    downs = range(3 if visited[row + 1, column] else 1)
    rights = range(3 if visited[row, column + 1] else 1)
    for taken, down, right in product(range(16), downs, rights):
        left, left_owners, up, upper_owners = (taken >> bit & 1 for bit in range(4))
        left_owners += down == 1
        upper_owners += right == 1
        lower_owners = outside + (down == 2) + (right == 2)
        degree = left + up + (down > 0) + (right > 0)
        shared = max(left_owners, lower_owners) > 1
        if degree == 2 * visited[row, column] and upper_owners == 1 and not shared:
            moves[left_owners | (down > 0) << 1, taken] = (right > 0) | lower_owners << 1
    return moves


@kernel
def _merge(outlines: Ints, sources: Ints, pushed_at: int, found: Ints) -> int:
    """Fill `found` with the outlines one visit earlier, by merging the runs of the four pushes."""
    bounds = np.searchsorted(outlines, np.arange(5) << pushed_at)
    heads = bounds[:4].copy()
    queues = np.full(4, -1)
    queue, filled = -1, 0
    while queue < _BEYOND:
        takens, following = 0, _BEYOND
        for push in range(4):
            if queues[push] == queue:
                at, base = heads[push], push << pushed_at
                while at < bounds[push + 1] and (outlines[at] - base) >> 2 == queue:
                    takens |= sources[push, outlines[at] & 3]
                    at += 1
                heads[push] = at
                queues[push] = (outlines[at] - base) >> 2 if at < bounds[push + 1] else _BEYOND
            following = min(following, queues[push])
        while takens:
            found[filled] = queue << 4 | lowest(takens)
            takens &= takens - 1
            filled += 1
        queue = following
    return filled

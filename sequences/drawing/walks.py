"""Walks on the square lattice, and their symmetries. Points are (row, column), from the NW."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

Point = tuple[int, int]

STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
_MOVES = {step: move for move, step in STEPS.items()}


@dataclass(frozen=True, order=True)
class Walk:
    """A start and a word over N, E, S, W."""

    start: Point
    moves: str

    @classmethod
    def through(cls, points: Sequence[Point]) -> Self:
        moves = "".join(_MOVES[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(points))
        return cls((int(points[0][0]), int(points[0][1])), moves)

    def points(self) -> Iterator[Point]:
        row, column = self.start
        yield row, column
        for move in self.moves:
            down, right = STEPS[move]
            row, column = row + down, column + right
            yield row, column

    @property
    def end(self) -> Point:
        count = self.moves.count
        return self.start[0] + count("S") - count("N"), self.start[1] + count("E") - count("W")

    @property
    def closed(self) -> bool:
        return bool(self.moves) and self.start == self.end

    def avoids_itself_within(self, rows: int, columns: int) -> bool:
        """Whether it stays on the grid and repeats no point, but for the one that closes it."""
        points = list(self.points())
        if self.closed and len(self.moves) > 2:
            points.pop()
        inside = all(0 <= row < rows and 0 <= column < columns for row, column in points)
        return inside and len(set(points)) == len(points)

    def backwards(self) -> "Walk":
        return Walk(self.end, self.moves[::-1].translate(str.maketrans("NESW", "SWNE")))

    def upside_down(self, rows: int) -> "Walk":
        row, column = self.start
        return Walk((rows - 1 - row, column), self.moves.translate(str.maketrans("NS", "SN")))

    def turned(self, side: int) -> "Walk":
        """After a quarter turn clockwise of a square grid with `side` points a side."""
        row, column = self.start
        return Walk((column, side - 1 - row), self.moves.translate(str.maketrans("NESW", "ESWN")))

"""Clues, grids and boards.

block   consecutive filled cells that one number of a clue stands for
run     consecutive cells filled so far: all or part of a block
clue    the lengths of one line's blocks, in order
grid    a finished picture: rows of `#` (filled) and `.` (empty)
board   a game in progress: rows of `#` (filled), `x` (crossed) and `.` (unknown)
line    a row or a column. Lines are numbered from 0, the rows first and then the columns
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from sitekit.errors import InputError

MAX_SIZE = 100
_RUN = re.compile("#+")

Clue = tuple[int, ...]
Grid = tuple[str, ...]
Board = tuple[str, ...]


class PuzzleError(InputError):
    """A puzzle, a board or a request for one that makes no sense."""


def clue_of(line: str) -> Clue:
    """The lengths of the runs of `#` in one line of a grid or a board."""
    return tuple(map(len, _RUN.findall(line)))


def cells_needed(clue: Clue) -> int:
    """The length of the shortest line that holds the clue."""
    return sum(clue) + len(clue) - 1 if clue else 0


def transpose(rows: Sequence[str]) -> tuple[str, ...]:
    """The columns of a grid or a board."""
    return tuple(map("".join, zip(*rows, strict=True)))


@dataclass(frozen=True)
class Clues:
    """A puzzle's clues. They are well formed, but may have any number of solutions."""

    rows: tuple[Clue, ...]
    columns: tuple[Clue, ...]

    def __post_init__(self) -> None:
        for axis in ("rows", "columns"):
            # Lists are taken for tuples, and a clue of 0 for an empty one.
            clues = tuple(tuple(filter(None, clue)) for clue in getattr(self, axis))
            if any(block < 0 for clue in clues for block in clue):
                raise PuzzleError("A clue cannot hold a negative number.")
            object.__setattr__(self, axis, clues)
        if not (1 <= self.width <= MAX_SIZE and 1 <= self.height <= MAX_SIZE):
            raise PuzzleError(
                f"A puzzle has 1 to {MAX_SIZE} rows and columns; "
                f"this one is {self.width}×{self.height}."
            )

    @classmethod
    def of(cls, grid: Sequence[str]) -> Self:
        """The clues that describe a grid."""
        if len(set(map(len, grid))) > 1:
            raise PuzzleError("The rows of a grid must all have the same length.")
        return cls(tuple(map(clue_of, grid)), tuple(map(clue_of, transpose(grid))))

    @property
    def width(self) -> int:
        return len(self.columns)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def lines(self) -> tuple[Clue, ...]:
        """Every clue, by line number."""
        return self.rows + self.columns

    def met_by(self, grid: Sequence[str]) -> bool:
        """Whether the filled cells of a grid or a board give exactly these clues."""
        return (
            all(len(row) == self.width for row in grid)
            and tuple(map(clue_of, grid)) == self.rows
            and tuple(map(clue_of, transpose(grid))) == self.columns
        )

    def add_up(self) -> bool:
        """Whether every clue fits its line, and rows and columns fill as many cells."""
        rows, columns = (max(map(cells_needed, clues)) for clues in (self.rows, self.columns))
        same_total = sum(map(sum, self.rows)) == sum(map(sum, self.columns))
        return same_total and rows <= self.width and columns <= self.height

    def blank_board(self) -> Board:
        return ("." * self.width,) * self.height

    def checked_board(self, rows: Sequence[str]) -> Board:
        """The rows as a board for this puzzle, or a PuzzleError that says why they are not."""
        if len(rows) != self.height:
            raise PuzzleError(f"The board has {len(rows)} rows; this puzzle has {self.height}.")
        for number, row in enumerate(rows, 1):
            if len(row) != self.width:
                raise PuzzleError(
                    f"Row {number} of the board has {len(row)} cells; "
                    f"this puzzle is {self.width} wide."
                )
            if stray := re.search("[^#xX.]", row):
                raise PuzzleError(
                    f"Row {number} of the board holds {stray[0]!a}; "
                    "use # for filled, x for crossed and . for unknown."
                )
        return tuple(row.lower() for row in rows)


def grid_of(board: Board) -> Grid:
    """The picture that a board's filled cells make."""
    return tuple(row.replace("x", ".") for row in board)


def board_of(grid: Grid) -> Board:
    """The finished board for a grid, with every empty cell crossed."""
    return tuple(row.replace(".", "x") for row in grid)

"""What a reader asks, and the address that spells it.

    ?board=S..x-.o..-...E&lattice=king&hamiltonian=on

`board` is a picture as `count` reads it, with `x` for `#` and `-` between rows. A board with no
mark is spelled by `rows` and `columns` instead, and may be larger. The vertices of a `graph` are
marked as if they stood in one row.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self
from urllib.parse import urlencode

from gridcount.functions import function_named
from gridcount.model.boards import Board, Lattice, Vertex, Wrap, lattice_board
from gridcount.model.families import Family
from gridcount.pictures import PAIRS, read_numbered
from sequences.explorer.graphs import graph_spelled
from sequences.explorer.subjects import END, HOLE, START, STOP, SUBJECTS, TICKS, Subject
from sitekit.errors import InputError

LONGEST_SIDE = 200
# Past this many places a board is too large to tap, and its picture too long for an address.
MOST_MARKABLE = 900

Place = tuple[int, int]

_TO_ADDRESS = str.maketrans("#\n", "x-")
_WITH_THROUGH = ("paths", "cycles", "trees", "connected")


@dataclass(frozen=True)
class Question:
    """Marks that mean nothing to its `family`, as ends to cycles, are kept for a return."""

    rows: int
    columns: int
    marks: frozenset[tuple[Place, str]] = frozenset()
    lattice: Lattice = Lattice.SQUARE
    wrap: Wrap = Wrap.NONE
    family: str = "paths"  # a key of SUBJECTS
    hamiltonian: bool = False
    up_to_symmetry: bool = False
    numbers: tuple[tuple[str, int], ...] = ()
    graph: str = ""  # as `graphs` spells it

    def __post_init__(self) -> None:
        if not all(1 <= side <= LONGEST_SIDE for side in (self.rows, self.columns)):
            raise InputError(f"A board has from 1 to {LONGEST_SIDE} rows and columns.")
        if self.marks and not self.markable:
            raise InputError(
                f"A board with marks has at most {MOST_MARKABLE} places, and {self.rows}×"
                f"{self.columns} has more. Choose a smaller size, or clear the marks."
            )
        if self.family not in ("paths", "cycles") and not self.markable:
            raise InputError(
                f"Past {MOST_MARKABLE} places, only paths and cycles are counted on this page."
            )

    @classmethod
    def of_picture(cls, picture: str | bytes) -> Self:
        problem, pairs = read_numbered(picture)
        board = problem.board
        places = {HOLE: board.holes, STOP: problem.through, START: problem.start, END: problem.end}
        places |= pairs
        marks = frozenset((at, mark) for mark, found in places.items() for at in found or ())
        return cls(board.rows, board.columns, marks)

    @property
    def subject(self) -> Subject:
        return SUBJECTS[self.family]

    @property
    def markable(self) -> bool:
        return self.rows * self.columns <= MOST_MARKABLE

    def marked(self, mark: str) -> frozenset[Place]:
        return frozenset(place for place, own in self.marks if own == mark)

    def vertices(self, mark: str) -> list[Vertex]:
        """Those with this mark, in order. None if the mark means nothing to the family."""
        places = sorted(self.marked(mark)) if mark in (HOLE, *self.subject.takes) else ()
        return [self.whole_board.vertices[row * self.columns + column] for row, column in places]

    @property
    def picture(self) -> str:
        marks, columns = dict(self.marks), range(self.columns)
        return "\n".join(
            "".join(marks.get((row, column), ".") for column in columns) for row in range(self.rows)
        )

    @property
    def spelled_board(self) -> str:
        return self.picture.translate(_TO_ADDRESS) if self.marks else ""

    @property
    def address(self) -> str:
        """The query string. The board is never last: mail drops dots that end an address."""
        size = {} if self.graph else {"rows": self.rows, "columns": self.columns}
        fields: dict[str, object] = {"board": self.spelled_board} if self.marks else {**size}
        fields |= {"graph": self.graph} if self.graph else {"lattice": self.lattice}
        if self.wrap is not Wrap.NONE:
            fields["wrap"] = self.wrap
        if self.family == "cycles":
            fields["cycles"] = "on"
        elif self.family != "paths" or self.graph:
            fields["family"] = self.family
        ticks = {name: "on" for name in TICKS if getattr(self, name)}
        return urlencode(fields | ticks | dict(self.numbers))

    @property
    def whole_board(self) -> Board:
        """With a vertex in each hole too."""
        if self.graph:
            return graph_spelled(self.graph)
        return _whole_board(self.lattice, self.rows, self.columns, self.wrap)

    @property
    def options(self) -> dict[str, Any]:
        """What the family's function in `grids` is given, after the board."""
        options: dict[str, Any] = {
            name: vertex
            for name, mark in (("start", START), ("end", END))
            for vertex in self.vertices(mark)
        }
        if self.family == "links":
            ends = map(self.vertices, PAIRS)
            options["pairs"] = [tuple(pair) for pair in ends if len(pair) == 2]
        if self.subject.function in _WITH_THROUGH and self.vertices(STOP):
            options["through"] = self.vertices(STOP)
        options |= self.subject.settled | {name: True for name in TICKS if getattr(self, name)}
        options |= self.numbers
        if options.keys() & {"least", "most"}:
            options["sizes"] = options.pop("least", 1), options.pop("most", None)
        return options

    @property
    def lacks_a_pair(self) -> bool:
        """Then its one solution is to draw nothing, which is not what a reader is asking."""
        return self.options.get("pairs") == []

    @property
    def included(self) -> list[Vertex]:
        """The ringed vertices, where the function itself has no option for them."""
        return [] if self.subject.function in _WITH_THROUGH else self.vertices(STOP)

    @property
    def problem(self) -> Family:
        return _problem(self)


FIRST = Question(5, 5, frozenset({((0, 0), START), ((4, 4), END)}))


_whole_board = lru_cache(maxsize=4)(lattice_board)


@lru_cache(maxsize=4)
def _problem(question: Question) -> Family:
    board, holes = question.whole_board, question.vertices(HOLE)
    found = function_named(question.subject.function)(
        board.without(*holes) if holes else board, **question.options
    )
    return (found.including(vertices=question.included) if question.included else found).family

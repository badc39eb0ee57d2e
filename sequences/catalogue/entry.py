"""What the catalogue knows of a sequence.

term    the values at one n: a single number, a row of a triangle, or an antidiagonal of a table
index   the running number of a value in the b-file
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from gridcount.engines.rectangles import Length, Rectangle
from gridcount.model.errors import CheckFailedError, CountingError, OutOfReachError
from gridcount.model.families import Family
from gridcount.model.plans import Engine, Plan, Result, derived, joined
from gridcount.model.strips import Strip
from gridcount.planning.planner import plan_sum
from gridcount.planning.ways import plan_rectangle

LARGEST_N = 200
UNCHECKED = "There is only one way to compute this, so no second way checked it."


class Form(StrEnum):
    LIST = "list"
    TRIANGLE = "triangle"
    TABLE = "table"


class Objects(StrEnum):
    """What a gallery shows."""

    PATHS = "paths"
    CYCLES = "cycles"
    REGIONS = "regions"
    MIRROR_CLASSES = "paths up to reflection"
    CORNER_CLASSES = "paths up to symmetry"
    PARTITIONS = "colourings"
    MOTIFS = "motifs"
    NONOGRAMS = "grids"
    MATCHINGS = "matchings"
    TREES = "trees"
    FORESTS = "forests"
    SUBGRAPHS = "subgraphs"
    COVERS = "covers"
    SETS = "sets"
    COLOURINGS = "proper colourings"
    PARTS = "partitions"


@dataclass(frozen=True, kw_only=True)
class Entry:
    id: str
    title: str
    counts: str
    example: str
    method: str
    formulas: tuple[str, ...] = ()
    related: tuple[str, ...] = ()
    main: bool = False
    offset: int = 1
    # The size of the grid at n, for the growth constant.
    vertices: Callable[[int], int] | None = None
    # Term n adds up these, which share no object. That is enough for any family on any board.
    problems: Callable[[int], Sequence[Family]] | None = None
    # The oldest sequences name the dense sweep's input instead, since their galleries keep the
    # bracket sweep's numbers. One by length makes a triangle.
    rectangle: Callable[[int], Rectangle] | None = None
    # A `term` plans any other count, and a table has a `cell`.
    term: Callable[[int, Engine], Plan] | None = None
    objects: Objects = Objects.PATHS
    cell: Callable[[int, int, Engine], Plan] | None = None
    # For a table of grids: the share of one cell that has a given middle row, such as "1011000".
    middle_row: Callable[[int, int, str], Plan] | None = None
    # Whether a board of one vertex counts 1, as it does in many OEIS entries.
    counts_lone_vertex: bool = False
    # Where `problems` takes a count to pick a size: the family of all sizes, which takes none.
    unsized: Callable[[int], Family] | None = None
    # The n that may have a gallery. A board with a stand-in for a loop or a double edge has none.
    drawn: Sequence[int] = range(LARGEST_N)
    # A list on a board of fixed width has a linear recurrence, and so has each row of a table.
    strip: Strip | None = None
    row_strip: Callable[[int], Strip] | None = None

    @property
    def form(self) -> Form:
        if self.rectangle and self.rectangle(self.offset).length is Length.EACH:
            return Form.TRIANGLE
        return Form.TABLE if self.cell else Form.LIST

    @property
    def oeis_url(self) -> str:
        return f"https://oeis.org/{self.id}"

    def plan(self, n: int, engine: Engine = Engine.AUTO) -> Plan:
        self.check(n)
        if self.form is Form.TABLE:
            cells = [self.plan_cell(*place, engine) for place in self.places(n)]
            return joined(cells, _side_by_side)
        return _as_asked(partial(self._plan, n), engine)

    def _plan(self, n: int, engine: Engine) -> Plan:
        if self.term:
            return self.term(n, engine)
        if self.problems:
            return plan_sum(self.problems(n), engine, lone_vertex=self.counts_lone_vertex)
        assert self.rectangle
        problem = self.rectangle(n)
        plan = plan_rectangle(problem, engine)
        if self.form is Form.LIST:
            return plan
        row = slice(problem.lengths.start, None, problem.lengths.step)
        return derived(plan, lambda result: replace(result, values=result.values[row]))

    def plan_cell(self, rows: int, columns: int, engine: Engine = Engine.AUTO) -> Plan:
        if self.cell is None:
            raise CountingError(f"{self.id} is not a table, so it has no rows and columns.")
        self.check(rows, "rows")
        self.check(columns, "columns")
        return _as_asked(partial(self.cell, rows, columns), engine)

    def check(self, n: int, name: str = "n") -> None:
        if n < self.offset:
            raise CountingError(f"{self.id} starts at {name} = {self.offset}, not {n}.")
        if n > LARGEST_N:
            raise OutOfReachError(f"That is far out of reach: {name} can be at most {LARGEST_N}.")

    def span(self, first: int | None, last: int) -> range:
        """The n from `first`, or from the start, to `last`."""
        first = self.offset if first is None else first
        self.check(first)
        self.check(last)
        if first > last:
            raise CountingError(f"The range is empty: it starts at {first} and ends at {last}.")
        return range(first, last + 1)

    def places(self, n: int) -> list[tuple[int, int]]:
        """The (rows, columns) along a table's antidiagonal n, from the first row down."""
        return [(rows, n + self.offset - rows) for rows in range(self.offset, n + 1)]

    def length(self, n: int) -> int:
        """How many values term n has."""
        if self.rectangle and self.form is Form.TRIANGLE:
            return len(self.rectangle(n).lengths)
        return len(self.places(n)) if self.cell else 1

    def first_index(self, n: int) -> int:
        return self.offset + sum(map(self.length, range(self.offset, n)))


def _as_asked(plan_with: Callable[[Engine], Plan], engine: Engine) -> Plan:
    """An engine that has no shorter check of its own is checked by its second way in full."""
    plan = plan_with(engine)
    if engine is not Engine.CHECKED or len(plan.parts) > len(plan_with(Engine.AUTO).parts):
        return plan
    second = plan_with(Engine.SECOND)
    if second.payloads == plan.payloads:
        return derived(plan, lambda result: replace(result, caveats=(*result.caveats, UNCHECKED)))
    return joined([plan, second], _agreed)


def _agreed(results: list[Result]) -> Result:
    first, second = results
    if first.values != second.values:
        raise CheckFailedError(f"The {first.method} and the {second.method} disagree.")
    method = f"{first.method} (and {second.method})"
    return replace(
        _side_by_side(results), values=first.values, method=method, breakdown=first.breakdown
    )


def _side_by_side(results: list[Result]) -> Result:
    return Result(
        tuple(result.values[0] for result in results),
        " and ".join(dict.fromkeys(result.method for result in results)),
        tuple(dict.fromkeys(check for result in results for check in result.checks)),
        caveats=tuple(dict.fromkeys(caveat for result in results for caveat in result.caveats)),
    )

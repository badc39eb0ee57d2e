"""What the dense and bracket sweeps take: the paths or cycles of a plain rectangle.

A *grid* has `rows` by `columns` vertices, each a (row, column) from 0 at the north-west corner.
A *path* is self-avoiding and undirected. Its *first* end is the one that comes first in reading
order, and the other is its *last*. A *Hamiltonian* path or cycle visits every vertex.
"""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from itertools import product
from typing import Any

from gridcount.model.errors import CountingError

Vertex = tuple[int, int]


class Place(StrEnum):
    """Where an end of a path may lie."""

    NW = "NW"
    NE = "NE"
    SW = "SW"
    SE = "SE"
    TOP = "top"
    BOTTOM = "bottom"
    RIGHT = "right"
    BORDER = "border"  # weighted by the ways out of the grid: 2 at a corner, 1 elsewhere
    ANYWHERE = "anywhere"


CORNERS = (Place.NW, Place.NE, Place.SW, Place.SE)


class Length(StrEnum):
    """Which lengths count."""

    HAMILTONIAN = "Hamiltonian"
    ANY = "any length"
    EACH = "by length"  # one count for each number of edges, from 0 to the most that there can be


@dataclass(frozen=True)
class Rectangle:
    """The paths with these ends, each counted with the product of its ends' weights.

    With no ends, the cycles. The one path of a 1x1 grid is its vertex. With `half_turn`, the grid
    has odd sides, and only the Hamiltonian paths that a half turn maps to themselves count.
    """

    rows: int
    columns: int
    first: Place | None
    last: Place | None
    length: Length = Length.HAMILTONIAN
    half_turn: bool = False
    through: frozenset[Vertex] = frozenset()  # only those that visit all of these

    def __post_init__(self) -> None:
        if min(self.rows, self.columns) < 1:
            raise CountingError("A grid has at least one row and one column.")
        if (self.first is None) != (self.last is None):
            raise CountingError("Give both ends of a path, or neither for a cycle.")
        odd = self.rows * self.columns % 2
        if self.half_turn and not (odd and self.hamiltonian and not self.is_cycle):
            raise CountingError("A half turn applies only to Hamiltonian paths on odd sides.")

    @property
    def is_cycle(self) -> bool:
        return self.first is None

    @property
    def between_corners(self) -> bool:
        return self.first in CORNERS and self.last in CORNERS

    @property
    def hamiltonian(self) -> bool:
        return self.length is Length.HAMILTONIAN

    @property
    def lengths(self) -> range:
        """The lengths of paths from NW to another corner: the chessboard fixes their parity."""
        down = (self.rows - 1) * (self.last in (Place.SW, Place.SE))
        across = (self.columns - 1) * (self.last in (Place.NE, Place.SE))
        return range(down + across, self.rows * self.columns, 2)

    def must_visit(self, vertex: Vertex) -> bool:
        return self.hamiltonian or vertex in self.through

    def weight(self, place: Place | None, vertex: Vertex) -> int:
        """How many times an end at `vertex` counts for `place`: 0 if it may not lie there."""
        row, column = vertex
        top, bottom = row == 0, row == self.rows - 1
        left, right = column == 0, column == self.columns - 1
        weights: dict[Place | None, int] = {
            None: 0,
            Place.NW: top and left,
            Place.NE: top and right,
            Place.SW: bottom and left,
            Place.SE: bottom and right,
            Place.TOP: top,
            Place.BOTTOM: bottom,
            Place.RIGHT: right,
            Place.BORDER: top + bottom + left + right,
            Place.ANYWHERE: 1,
        }
        return int(weights[place])

    def vertices_at(self, place: Place | None) -> frozenset[Vertex]:
        rows, columns = range(self.rows), range(self.columns)
        if place is Place.ANYWHERE:
            return frozenset(product(rows, columns))
        border = (*product(rows, (0, columns[-1])), *product((0, rows[-1]), columns))
        return frozenset(vertex for vertex in border if self.weight(place, vertex))

    def transposed(self) -> "Rectangle | None":
        """The same count with rows and columns exchanged, if a description can say it."""
        if self.first not in _TRANSPOSED or self.last not in _TRANSPOSED:
            return None
        # Reading by columns may swap which end comes first, unless one is always first or last.
        ordered = self.first is Place.NW or self.last is Place.SE
        if not ordered and self.first is not self.last:
            return None
        return replace(
            self,
            rows=self.columns,
            columns=self.rows,
            first=_TRANSPOSED[self.first],
            last=_TRANSPOSED[self.last],
            through=frozenset((column, row) for row, column in self.through),
        )

    def to_json(self) -> dict[str, Any]:
        data = asdict(self)
        through = sorted(map(list, data.pop("through")))
        return data | {"through": through} if through else data

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Rectangle":
        first, last = (Place(data[end]) if data[end] else None for end in ("first", "last"))
        length, through = Length(data["length"]), frozenset(map(tuple, data.get("through", ())))
        return cls(data["rows"], data["columns"], first, last, length, data["half_turn"], through)

    def __str__(self) -> str:
        what = "cycles" if self.is_cycle else f"paths from {self.first} to {self.last}"
        turned = ", half-turn symmetric" if self.half_turn else ""
        marked = f", through {len(self.through)} marked" if self.through else ""
        return f"{self.rows}×{self.columns} {what}, {self.length}{turned}{marked}"


_TRANSPOSED: dict[Place | None, Place | None] = {
    None: None,
    Place.NW: Place.NW,
    Place.NE: Place.SW,
    Place.SW: Place.NE,
    Place.SE: Place.SE,
    Place.BORDER: Place.BORDER,
    Place.ANYWHERE: Place.ANYWHERE,
}

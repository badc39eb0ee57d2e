"""Paths and cycles, alone or standing for their class under a symmetry."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise
from typing import Any

from sequences.drawing import codes
from sequences.drawing.diagram import Diagram, View
from sequences.drawing.figure import Figure, Style
from sequences.drawing.walks import Walk
from sitekit.units import counted

_TURNS = ("", "a quarter turn", "a half turn", "three quarter turns")
_MIRRORS = ("top to bottom", "in the NW diagonal", "left to right", "in the NE diagonal")


class Symmetry(Enum):
    NONE = auto()
    MIRROR = auto()  # top to bottom
    SQUARE = auto()  # all rotations and reflections


@dataclass(frozen=True)
class Path(Diagram):
    rows: int
    columns: int
    walk: Walk
    symmetry: Symmetry = Symmetry.NONE

    @classmethod
    def decode(cls, code: str, symmetry: Symmetry) -> "Path":
        (rows, columns, row, column), moves = codes.decode(code, 4, "NESW")
        walk = Walk((row, column), moves)
        if not walk.avoids_itself_within(rows, columns):
            raise codes.NoSuchDiagramError("This path meets itself or leaves its grid.")
        return cls(rows, columns, walk, symmetry)

    @property
    def code(self) -> str:
        return codes.encode((self.rows, self.columns, *self.walk.start), self.walk.moves, "NESW")

    @property
    def hamiltonian(self) -> bool:
        return len(set(self.walk.points())) == self.rows * self.columns

    def figure(self) -> Figure:
        noun = "cycle" if self.walk.closed else "path"
        kind = (
            f"Hamiltonian {noun}"
            if self.hamiltonian
            else f"{noun} of {counted(len(self.walk.moves), 'edge')}"
        )
        style = Style.STARS if self.symmetry is Symmetry.NONE else Style.PLUSES
        title = f"A {kind} on {self.rows} rows and {self.columns} columns"
        return Figure(title, style, self.rows, self.columns, self.walk)

    def as_json(self) -> dict[str, Any]:
        return {"vertices": [list(point) for point in self.walk.points()]}

    def facts(self) -> dict[str, str]:
        moves = self.walk.moves
        around = moves + moves[0] if self.walk.closed else moves
        facts = {
            "Grid": f"{self.rows} rows, {self.columns} columns",
            "Edges": str(len(moves)),
            "Turns": str(sum(first != second for first, second in pairwise(around))),
        }
        if self.symmetry is not Symmetry.NONE:
            facts["Paths in its class"] = str(len(self.images()))
        return facts | {"Moves": moves or "none"}

    def views(self) -> dict[str, View]:
        if self.symmetry is Symmetry.NONE:
            return {}
        return {"images": View("Mirror images", self._image_figures)}

    def images(self) -> dict[str, Walk]:
        """The distinct paths of its class, by how each is made. Direction does not count."""
        candidates = {"The path itself": self.walk}
        flipped = self.walk.upside_down(self.rows)
        if self.symmetry is Symmetry.MIRROR:
            candidates[f"Mirrored {_MIRRORS[0]}"] = flipped.backwards()
        elif self.symmetry is Symmetry.SQUARE:
            turned = self.walk
            for turn in _TURNS[1:]:
                candidates[f"After {turn}"] = turned = turned.turned(self.rows)
            for mirror in _MIRRORS:
                candidates[f"Mirrored {mirror}"] = flipped
                flipped = flipped.turned(self.rows)
        images: dict[str, Walk] = {}
        for name, walk in candidates.items():
            if not {walk, walk.backwards()} & set(images.values()):
                images[name] = walk
        return images

    def _image_figures(self) -> list[Figure]:
        figure = self.figure()
        return [replace(figure, title=name, walk=walk) for name, walk in self.images().items()]

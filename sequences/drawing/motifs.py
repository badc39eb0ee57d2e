"""Motifs of square-filling curves, and the curves that they iterate to.

A motif is spelled with a letter for each edge: its direction, in capitals if the edge owns the
square on its left and in lower case if the one on its right. It runs from the SW corner of its
board to the SE corner.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from sequences.drawing import codes
from sequences.drawing.diagram import Diagram, View
from sequences.drawing.figure import Figure, Style
from sequences.drawing.walks import Point, Walk

_LETTERS = "NESWnesw"
_QUARTER_TURN = str.maketrans(_LETTERS, "ESWNeswn")
_MOST_EDGES = 11**6

# From the point where an edge starts to the square that it owns, and that square's owned side.
_OWNED = {
    "N": ((-1, -1), ">"),
    "n": ((-1, 0), "<"),
    "E": ((-1, 0), "v"),
    "e": ((0, 0), "^"),
    "S": ((0, 0), "<"),
    "s": ((0, -1), ">"),
    "W": ((0, -1), "^"),
    "w": ((-1, -1), "v"),
}


@dataclass(frozen=True)
class Motif(Diagram):
    side: int
    word: str

    @classmethod
    def of(cls, points: Sequence[Point], squares: Sequence[Point]) -> "Motif":
        """From its lattice points, SW corner first, and the square that each edge owns."""
        word = ""
        for move, point, square in zip(Walk.through(points).moves, points, squares, strict=False):
            on_the_left = _OWNED[move][0] == (square[0] - point[0], square[1] - point[1])
            word += move if on_the_left else move.lower()
        return cls(points[0][0], word)

    @classmethod
    def decode(cls, code: str) -> "Motif":
        (side,), word = codes.decode(code, 1, _LETTERS)
        motif = cls(side, word)
        if not motif._is_valid():
            raise codes.NoSuchDiagramError("This path is not the motif of a self-avoiding curve.")
        return motif

    @property
    def code(self) -> str:
        return codes.encode([self.side], self.word, _LETTERS)

    @property
    def mode(self) -> str:
        """Which points of the base it visits, corners apart."""
        return self._patterns()[0]

    def curve(self, depth: int = 1) -> Walk:
        """Each edge replaced `depth - 1` times by a copy of the motif that fills its square."""
        copies, word = {}, self.word
        for move in "ESWN":
            # To fill the square on the right, the copy is given a half turn and walked backwards.
            copies[ord(move)], copies[ord(move.lower())] = word, word[::-1].swapcase()
            word = word.translate(_QUARTER_TURN)
        for _ in range(depth - 1):
            word = word.translate(copies)
        return Walk((self.side**depth, 0), word.upper())

    def figure(self) -> Figure:
        side, arrows = self.side, dict(self._owned())
        squares = tuple("".join(arrows[r, c] for c in range(side)) for r in range(side))
        title = f"A motif on {side}×{side} squares, with the square that each edge owns"
        return Figure(title, Style.ARROWS, side + 1, side + 1, self.curve(), squares)

    def as_json(self) -> dict[str, Any]:
        return {
            "vertices": [list(point) for point in self.curve().points()],
            "squares": [list(square) for square, _ in self._owned()],
            "mode": self.mode,
        }

    def facts(self) -> dict[str, str]:
        return {
            "Board": f"{self.side}×{self.side} squares",
            "Edges": str(len(self.word)),
            "Zipping mode": self.mode or "none",
        }

    def views(self) -> dict[str, View]:
        return {
            f"depth-{depth}": View(f"Depth {depth}", partial(self._iterated, depth))
            for depth in (2, 3)
            if len(self.word) ** depth <= _MOST_EDGES
        }

    def _iterated(self, depth: int) -> list[Figure]:
        points = self.side**depth + 1
        title = f"The curve at depth {depth}: {len(self.word) ** depth:,} edges"
        return [Figure(title, Style.CURVE, points, points, self.curve(depth))]

    def _owned(self) -> Iterator[tuple[Point, str]]:
        for letter, (row, column) in zip(self.word, self.curve().points(), strict=False):
            (down, right), arrow = _OWNED[letter]
            yield (row + down, column + right), arrow

    def _patterns(self) -> list[str]:
        """The visited points of each side, going the same way round."""
        walk, patterns = self.curve(), []
        for _ in range(4):
            visited = set(walk.points())
            patterns.append("".join("01"[(self.side, t) in visited] for t in range(1, self.side)))
            walk = walk.turned(self.side + 1)
        return patterns

    def _is_valid(self) -> bool:
        side, walk = self.side, self.curve()
        board = [(row, column) for row in range(side) for column in range(side)]
        mode, *other_sides = self._patterns()
        return (
            side % 2 == 1
            and walk.end == (side, side)
            and walk.avoids_itself_within(side + 1, side + 1)
            and sorted(square for square, _ in self._owned()) == board
            and not {(0, 0), (0, side)} & set(walk.points())
            and other_sides == [mode] * 3
            and all(a != b for a, b in zip(mode, reversed(mode), strict=True))
            and not mode.startswith("0")
        )

"""Boards split into two connected regions along the longest possible frontier."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from sequences.drawing import codes
from sequences.drawing.diagram import Diagram, View
from sequences.drawing.figure import Figure, Style
from sequences.drawing.walks import Point, Walk


@dataclass(frozen=True)
class Partition(Diagram):
    """Rows of `A` and `B`."""

    cells: tuple[str, ...]

    @classmethod
    def decode(cls, code: str) -> "Partition":
        (n,), word = codes.decode(code, 1, "AB")
        if n < 2 or len(word) != n * n:
            raise codes.NoSuchDiagramError("These cells do not make a square board.")
        partition = cls(tuple(word[start : start + n] for start in range(0, n * n, n)))
        partition.frontier()
        return partition

    @property
    def code(self) -> str:
        return codes.encode([len(self.cells)], "".join(self.cells), "AB")

    def frontier(self) -> Walk:
        """The line between the regions, from one side of the board to another."""
        n = len(self.cells)
        joined = self._frontier_edges()
        ends = [point for point, others in joined.items() if len(others) == 1]
        if len(ends) == 2 and all(len(others) <= 2 for others in joined.values()):
            points = [min(ends)]
            while onward := joined[points[-1]] - set(points[-2:]):
                points.append(onward.pop())
            if len(points) - 1 == n * n - 2 * n + 2:
                return Walk.through(points)
        raise codes.NoSuchDiagramError(
            "These are not two connected regions with the longest frontier."
        )

    def _frontier_edges(self) -> dict[Point, set[Point]]:
        joined = defaultdict(set)
        for row, line in enumerate(self.cells):
            for column, region in enumerate(line):
                for far_end, differs in (
                    ((row + 1, column), column and line[column - 1] != region),
                    ((row, column + 1), row and self.cells[row - 1][column] != region),
                ):
                    if differs:
                        joined[row, column].add(far_end)
                        joined[far_end].add((row, column))
        return joined

    def figure(self) -> Figure:
        n = len(self.cells)
        title = f"A {n}×{n} board in two regions, and the frontier between them"
        return Figure(title, Style.WALLS, n + 1, n + 1, self.frontier(), self.cells)

    def as_json(self) -> dict[str, Any]:
        return {"cells": list(self.cells)}

    def facts(self) -> dict[str, str]:
        n, cells = len(self.cells), "".join(self.cells)
        return {
            "Board": f"{n}×{n} cells",
            "Regions": f"{cells.count('A')} and {cells.count('B')} cells",
            "Frontier": f"{len(self.frontier().moves)} edges",
        }

    def views(self) -> dict[str, View]:
        return {"frontier": View("Its Hamiltonian path", self._beside_its_path)}

    def _beside_its_path(self) -> list[Figure]:
        side = len(self.cells) - 1
        inner = [(row - 1, column - 1) for row, column in self.frontier().points()][1:-1]
        title = f"The frontier as a Hamiltonian path through the {side}×{side} inner points"
        return [self.figure(), Figure(title, Style.STARS, side, side, Walk.through(inner))]

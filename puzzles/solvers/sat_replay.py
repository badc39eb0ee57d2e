"""Watching CaDiCaL assign cells, through its interface for outside propagators."""

from typing import Any

from pysat.engines import Propagator

from puzzles.solvers.attempt import Attempt
from puzzles.solvers.replay import Frame


def watch(attempt: Attempt, solver: Any) -> None:
    solver.connect_propagator(_Watcher(attempt))
    for variable in range(1, attempt.clues.width * attempt.clues.height + 1):
        solver.observe(variable)


class _Watcher(Propagator):  # type: ignore[misc]
    """It only looks: it decides nothing and adds no clause."""

    def __init__(self, attempt: Attempt) -> None:
        super().__init__()
        self._attempt = attempt
        # The cell literals of each level of decisions.
        self._levels: list[list[int]] = [[]]
        attempt.show(lambda: Frame(attempt.clues.blank_board(), "The formula, before it is solved"))

    def on_assignment(self, lit: int, fixed: bool = False) -> None:
        self._levels[0 if fixed else -1].append(lit)

    def on_new_level(self) -> None:
        self._attempt.show(self._frame)
        self._levels.append([])

    def on_backtrack(self, to: int) -> None:
        del self._levels[to + 1 :]

    def check_model(self, model: list[int]) -> bool:
        return True

    def decide(self) -> int:
        return 0

    def propagate(self) -> list[int]:
        return []

    def add_clause(self) -> list[int]:
        return []

    def _frame(self) -> Frame:
        width, height = self._attempt.clues.width, self._attempt.clues.height
        marks = {abs(lit) - 1: "#" if lit > 0 else "x" for level in self._levels for lit in level}
        rows = (range(row * width, (row + 1) * width) for row in range(height))
        board = tuple("".join(marks.get(at, ".") for at in row) for row in rows)
        return Frame(board, f"{len(self._levels) - 1} decisions deep")

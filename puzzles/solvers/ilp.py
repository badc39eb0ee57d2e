"""An integer program, solved by HiGHS through SciPy."""

import numpy as np
from scipy.optimize import LinearConstraint, milp

from puzzles.logic.packed import cells_of, rows_of
from puzzles.solvers.attempt import Attempt, OutOfTimeError
from puzzles.solvers.program import formulate

_OPTIMAL, _INFEASIBLE = 0, 2


def search(attempt: Attempt) -> bool:
    clues = attempt.clues
    if not clues.add_up():
        return True
    program = formulate(clues, attempt.givens)
    attempt.work.update(
        nodes=0, variables=program.variables, constraints=program.constraints.A.shape[0]
    )
    whole = np.arange(program.variables) < program.cells
    while not attempt.ambiguous:
        attempt.tick()
        others: list[LinearConstraint] = [
            program.differing_from(cells_of(found).ravel() > 0) for found in attempt.solutions
        ]
        result = milp(
            np.zeros(program.variables),
            integrality=whole,
            bounds=program.bounds,
            constraints=[program.constraints, *others],
            options={"time_limit": max(min(attempt.remaining, 1e9), 0.01)},
        )
        attempt.count("nodes", result.get("mip_node_count") or 0)
        if result.status == _INFEASIBLE:
            break
        if result.status != _OPTIMAL:
            raise OutOfTimeError
        cells = np.round(result.x[: program.cells]).astype(np.int8)
        attempt.offer(rows_of(cells.reshape(clues.height, clues.width)))
    return True

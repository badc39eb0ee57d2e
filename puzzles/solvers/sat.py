"""The order encoding, given whole to a SAT solver."""

from puzzles.logic.encoding import encode
from puzzles.logic.packed import Ints, Packed, pack, pack_board
from puzzles.logic.sat import Cadical, Glucose
from puzzles.solvers.attempt import Attempt, OutOfTimeError
from puzzles.solvers.sat_replay import watch


def search(attempt: Attempt) -> bool:
    packed = pack(attempt.clues)
    return search_from(attempt, packed, pack_board(attempt.givens))


def search_from(attempt: Attempt, packed: Packed, board: Ints) -> bool:
    formula = encode(packed, board)
    attempt.work.update(conflicts=0, variables=formula.variables, clauses=len(formula.clauses))
    kind = Glucose if attempt.in_request else Cadical
    sat = kind(packed.width, packed.height, attempt.remaining, attempt.tick)
    if attempt.recorder and not attempt.in_request:
        watch(attempt, sat.solver)
    try:
        for solution in sat.solutions(formula, next(iter(attempt.solutions), None)):
            attempt.offer(solution)
            if attempt.ambiguous:
                break
    except TimeoutError:
        raise OutOfTimeError from None
    finally:
        attempt.work["conflicts"] = sat.solver.accum_stats()["conflicts"]
        sat.solver.delete()
    return True

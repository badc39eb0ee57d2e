"""Line logic, repeated until nothing changes."""

from puzzles.logic.lines import NO_LIMIT, apply_line, propagate_all
from puzzles.logic.packed import SOLVES, Ints, Packed, count_unknown, pack, pack_board, unpack_grid
from puzzles.solvers.attempt import Attempt
from puzzles.solvers.replay import frame_of


def search(attempt: Attempt) -> bool:
    packed = pack(attempt.clues)
    return line_logic(attempt, packed, pack_board(attempt.givens))


def line_logic(attempt: Attempt, packed: Packed, board: Ints) -> bool:
    """Whether single lines settle the puzzle. They mark only forced cells, so that is a proof."""
    alive = _on_camera(attempt, packed, board) and propagate_all(packed, board, NO_LIMIT)
    attempt.work["lines solved"] = int(packed.log[SOLVES])
    if alive and count_unknown(packed, board):
        return False
    if alive:
        attempt.offer(unpack_grid(packed, board))
    return True


def _on_camera(attempt: Attempt, packed: Packed, board: Ints) -> bool:
    """For a replay, go line by line in Python. Leaves the kernel nothing more to find."""
    before = None
    while attempt.recorder and before != (before := count_unknown(packed, board)):
        for line in range(len(board)):
            unknown = count_unknown(packed, board)
            if not apply_line(packed, board, line):
                return False
            if count_unknown(packed, board) < unknown:
                name = (
                    f"row {line + 1}"
                    if line < packed.height
                    else f"column {line - packed.height + 1}"
                )
                attempt.show(frame_of(packed, board, f"Solving {name}"))
    return True

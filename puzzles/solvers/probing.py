"""Probing, and depth-first search on top of it.

A probe tries both values of a cell and follows each with line logic. If one fails, the other
holds. If neither does, whatever both agree on holds. The cell whose probes mark most is the guess.
"""

import numpy as np

from puzzles.logic.lines import NO_LIMIT, assume
from puzzles.logic.packed import (
    CROSSED,
    FILLED,
    SOLVES,
    UNKNOWN,
    Ints,
    Packed,
    cell,
    copy_board,
    count_unknown,
    unpack_grid,
)
from puzzles.solvers.attempt import Attempt
from puzzles.solvers.replay import frame_of
from sitekit.kernels import kernel

DEAD_END, SOLVED, STALLED, PAUSED = range(4)

# What a `cursor` holds: the next cell, the cells since the last gain, the best guess so far with
# its score, and the number of probes.
_NEXT, _QUIET, _GUESS, _SCORE, _PROBES = range(5)
_SOLVES_PER_CALL = 400_000


class Search:
    """A depth-first search that can be stopped between nodes. `root` only ever gains sure cells."""

    def __init__(self, attempt: Attempt, packed: Packed, root: Ints) -> None:
        self._attempt, self._packed = attempt, packed
        self._waiting: list[tuple[Ints, int]] = [(root, 0)]
        self._scratch = np.zeros((2, *root.shape), np.int64)
        self._cursor = np.zeros(5, np.int64)

    def advance(self, until_solves: float) -> bool:
        """Search until that many lines have been solved. True once the verdict is settled."""
        attempt, packed = self._attempt, self._packed
        while self._waiting and not attempt.ambiguous and packed.log[SOLVES] < until_solves:
            board, depth = self._waiting.pop()
            outcome = self._probe(board)
            attempt.show(frame_of(packed, board, _NOTES[outcome].format(depth=depth)))
            if outcome == SOLVED:
                attempt.offer(unpack_grid(packed, board))
            elif outcome == STALLED:
                attempt.count("guesses")
                place, crossed = divmod(int(self._cursor[_GUESS]), 2)
                for value in (FILLED, CROSSED) if crossed else (CROSSED, FILLED):
                    child = board.copy()
                    assume(packed, child, *divmod(place, packed.width), value, NO_LIMIT)
                    self._waiting.append((child, depth + 1))
        return attempt.ambiguous or not self._waiting

    def _probe(self, board: Ints) -> int:
        cursor, outcome = self._cursor, PAUSED
        cursor[_QUIET] = cursor[_SCORE] = 0
        while outcome == PAUSED:
            self._attempt.tick()
            outcome = probe(self._packed, board, self._scratch, cursor)
            self._attempt.work["lines solved"] = int(self._packed.log[SOLVES])
            self._attempt.work["probes"] = int(cursor[_PROBES])
        return outcome


_NOTES = {
    DEAD_END: "A dead end, {depth} guesses deep",
    SOLVED: "Solved, {depth} guesses deep",
    STALLED: "Probing stalls, {depth} guesses deep",
}


# The board is settled on entry and on return.
@kernel(_nrt=False)
def probe(packed: Packed, board: Ints, scratch: Ints, cursor: Ints) -> int:
    cells, limit = packed.height * packed.width, packed.log[SOLVES] + _SOLVES_PER_CALL
    filled, crossed = scratch[0], scratch[1]
    unknown = count_unknown(packed, board)
    while unknown and cursor[_QUIET] < cells:
        if packed.log[SOLVES] > limit:
            return PAUSED
        place = cursor[_NEXT]
        cursor[_NEXT] = place + 1 if place + 1 < cells else 0
        cursor[_QUIET] += 1
        row, column = divmod(place, packed.width)
        if cell(board, row, column) != UNKNOWN:
            continue
        cursor[_PROBES] += 1
        copy_board(filled, board)
        copy_board(crossed, board)
        may_fill = assume(packed, filled, row, column, FILLED, NO_LIMIT)
        may_cross = assume(packed, crossed, row, column, CROSSED, NO_LIMIT)
        if not (may_fill or may_cross):
            return DEAD_END
        if may_fill and may_cross:
            if not _keep_common(board, filled, crossed):
                gains = (
                    unknown - count_unknown(packed, filled),
                    unknown - count_unknown(packed, crossed),
                )
                score = gains[0] * gains[1] + gains[0] + gains[1]
                if score > cursor[_SCORE]:
                    cursor[_GUESS], cursor[_SCORE] = 2 * place + (gains[1] > gains[0]), score
                continue
        else:
            copy_board(board, filled if may_fill else crossed)
        unknown = count_unknown(packed, board)
        cursor[_QUIET] = cursor[_SCORE] = 0
    return STALLED if unknown else SOLVED


# What two settled boards have in common is settled too, so nothing needs following up.
@kernel(_nrt=False)
def _keep_common(board: Ints, first: Ints, second: Ints) -> bool:
    gained = 0
    for line in range(len(board)):
        for word in range(4):
            gained |= board[line, word] ^ first[line, word] & second[line, word]
            board[line, word] = first[line, word] & second[line, word]
    return gained != 0

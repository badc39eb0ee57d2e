"""Multiple rows and contradiction: assume a cell, and follow single lines to one that cannot hold.

A chain is kept in one array: the assumption, and then its lines in order, the impossible one last.
"""

import numpy as np

from puzzles.logic.lines import NO_LIMIT, apply_line, assume
from puzzles.logic.packed import (
    CROSSED,
    DEAD,
    FILLED,
    STEPS,
    TRAIL_SIZE,
    UNKNOWN,
    Ints,
    Packed,
    cell,
    copy_board,
    crossing,
    length_of,
    mark,
)
from puzzles.logic.rules import CONTRADICTION, MULTIPLE_ROWS, NO_RULE
from sitekit.kernels import kernel

ROW, COLUMN, ASSUMED, LINKS, LINES = range(5)
# The longest chain that counts as short enough to follow.
LONGEST_CHAIN = 12
# Trails are followed this far, then further, so that short chains are met first.
_REACHES = (6, 20, 60, TRAIL_SIZE - 2)


@kernel
def blank_chain() -> Ints:
    return np.zeros(LINES + TRAIL_SIZE, np.int64)


@kernel
def find_chain(packed: Packed, board: Ints, chain: Ints, any_length: bool) -> int:
    """Find the easiest chain on a board where single lines have stalled, and return its rule."""
    trial, found = np.empty_like(board), blank_chain()
    chain[LINKS] = NO_LIMIT
    for line in range(len(board)):
        for place in range(length_of(packed, line)):
            if cell(board, line, place) == UNKNOWN and _rows(
                packed, board, trial, line, place, found
            ):
                _keep_shorter(packed, board, trial, found, chain)
    if chain[LINKS] < NO_LIMIT:
        return MULTIPLE_ROWS
    for reach in _REACHES:
        if reach == _REACHES[-1] and not any_length:
            break
        for at in range(2 * packed.height * packed.width):
            row, column = divmod(at >> 1, packed.width)
            if cell(board, row, column) != UNKNOWN:
                continue
            found[ROW], found[COLUMN], found[ASSUMED] = row, column, CROSSED if at & 1 else FILLED
            copy_board(trial, board)
            if not assume(packed, trial, row, column, found[ASSUMED], reach):
                steps = packed.log[STEPS]
                for link in range(steps):
                    found[LINES + link] = packed.trail[link]
                found[LINES + steps], found[LINKS] = packed.log[DEAD], steps + 1
                _keep_shorter(packed, board, trial, found, chain)
                if reach == _REACHES[-1]:
                    return CONTRADICTION
        if chain[LINKS] <= LONGEST_CHAIN or (any_length and chain[LINKS] < NO_LIMIT):
            return CONTRADICTION
    return NO_RULE


# Fill a cell, so that its line places a block; solve the lines across that block; and see whether
# one of the two lines on either side is left impossible.
@kernel(_nrt=False)
def _rows(packed: Packed, board: Ints, trial: Ints, line: int, place: int, found: Ints) -> bool:
    across = line < packed.height
    found[ROW], found[COLUMN] = (line, place) if across else (place, line - packed.height)
    found[ASSUMED], found[LINES], links = FILLED, line, 1
    copy_board(trial, board)
    mark(packed, trial, line, place, found[ASSUMED])
    apply_line(packed, trial, line)
    start = end = place
    while start > 0 and cell(trial, line, start - 1) == FILLED:
        start -= 1
    while end + 1 < length_of(packed, line) and cell(trial, line, end + 1) == FILLED:
        end += 1
    for at in range(start, end + 1):
        if cell(board, line, at) == UNKNOWN:
            found[LINES + links] = crossing(packed, line, at)[0]
            apply_line(packed, trial, found[LINES + links])
            links += 1
    if links < 3:
        return False
    for other in (line + 1, line - 1, line + 2, line - 2):
        parallel = 0 <= other < len(board) and (other < packed.height) == across
        if parallel and not apply_line(packed, trial, other):
            found[LINES + links], found[LINKS] = other, links + 1
            return True
    return False


# Drops each line that the contradiction can do without, latest first.
@kernel(_nrt=False)
def _keep_shorter(packed: Packed, board: Ints, trial: Ints, found: Ints, best: Ints) -> None:
    for spare in range(found[LINKS] - 2, -1, -1):
        copy_board(trial, board)
        mark(packed, trial, found[ROW], found[COLUMN], found[ASSUMED])
        alive = True
        for link in range(found[LINKS]):
            if alive and link != spare:
                alive = apply_line(packed, trial, found[LINES + link])
        if not alive:
            found[LINKS] -= 1
            for link in range(spare, found[LINKS]):
                found[LINES + link] = found[LINES + link + 1]
        elif found[LINKS] - spare >= best[LINKS]:
            return
    if found[LINKS] < best[LINKS]:
        for at in range(LINES + found[LINKS]):
            best[at] = found[at]

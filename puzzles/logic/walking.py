"""Solving as a person would: always the easiest step there is. Hints and grades come from it."""

import numpy as np

from puzzles.logic.bits import count_bits
from puzzles.logic.chains import ASSUMED, COLUMN, ROW, blank_chain, find_chain
from puzzles.logic.lines import apply_line, forced
from puzzles.logic.packed import (
    CROSSED,
    FILLED,
    SOLVES,
    UNKNOWN,
    Cells,
    Ints,
    Packed,
    cell,
    count_unknown,
    length_of,
    mark,
)
from puzzles.logic.rules import NO_RULE, WHOLE_LINE, blank_notes, first_rule
from sitekit.kernels import kernel

# After the count of steps by each rule, `uses` has the moments with only one line to work on.
BOTTLENECKS = NO_RULE + 1
_MOST_SOLVES = 8_000_000


@kernel(_nrt=False)
def _offer(packed: Packed, board: Ints, line: int, scratch: Cells, notes: Ints) -> int:
    """Rank the easiest step on a line: by its rule, and then by how many cells it marks.

    Its marks are left in that line's row of `scratch`.
    """
    found = forced(packed, board, line)
    new = count_bits(found[1] | found[3]) + count_bits(found[2] | found[4])
    if new == 0:
        return NO_RULE << 8
    length = length_of(packed, line)
    for place in range(length):
        scratch[-1, place] = cell(board, line, place)
    clue = packed.blocks[line, 1 : 1 + packed.blocks[line, 0]]
    cells, marks = scratch[-1, :length], scratch[line, :length]
    rule, marked = first_rule(0, WHOLE_LINE - 1, clue, cells, marks, notes)
    return rule << 8 | 255 - marked if marked else WHOLE_LINE << 8 | 255 - new


@kernel
def easiest_line(packed: Packed, board: Ints) -> tuple[int, int]:
    """The rule and the line of the easiest single-line step, or NO_RULE."""
    scratch, notes = np.empty((len(board) + 1, 128), np.int8), blank_notes()
    best, chosen = NO_RULE << 8, 0
    for line in range(len(board)):
        offer = _offer(packed, board, line, scratch, notes)
        if offer < best:
            best, chosen = offer, line
    return best >> 8, chosen


# A line is looked at again only when its number of known cells differs from the one last `seen`.
@kernel
def walk(packed: Packed, board: Ints, hardest: int) -> Ints:
    """Take steps by rules up to `hardest`, and count them. A use of NO_RULE means stuck."""
    scratch, notes, chain = np.empty((len(board) + 1, 128), np.int8), blank_notes(), blank_chain()
    offers, seen = np.zeros(len(board), np.int64), np.full(len(board), -1, np.int64)
    uses = np.zeros(BOTTLENECKS + 1, np.int64)
    limit = packed.log[SOLVES] + _MOST_SOLVES
    while True:
        unknown = count_unknown(packed, board)
        if unknown == 0:
            break
        chosen = choices = 0
        for line in range(len(board)):
            known = count_bits(board[line, 0] | board[line, 2])
            known += count_bits(board[line, 1] | board[line, 3])
            if known != seen[line]:
                offers[line], seen[line] = _offer(packed, board, line, scratch, notes), known
            choices += offers[line] >> 8 <= hardest and offers[line] >> 8 < NO_RULE
            chosen = line if offers[line] < offers[chosen] else chosen
        rule = offers[chosen] >> 8
        uses[BOTTLENECKS] += choices == 1 and 4 * unknown > packed.height * packed.width
        if rule == NO_RULE and hardest > WHOLE_LINE and packed.log[SOLVES] < limit:
            rule = find_chain(packed, board, chain, False)
        if rule > hardest:
            uses[NO_RULE] = unknown
            break
        uses[rule] += 1
        if rule > WHOLE_LINE:
            mark(packed, board, chain[ROW], chain[COLUMN], FILLED + CROSSED - chain[ASSUMED])
        elif rule == WHOLE_LINE:
            apply_line(packed, board, chosen)
        else:
            for place in range(length_of(packed, chosen)):
                if scratch[chosen, place] != UNKNOWN:
                    mark(packed, board, chosen, place, scratch[chosen, place])
    return uses

"""The single-line techniques. Each is narrow, so that it is named where a person would name it.

open part   a line without the crosses and finished blocks at its two ends
gap         a stretch of the open part between crosses
packing     the open blocks pushed as far left, or right, as the crosses allow
candidate   a block that a run may be, judged from that run and the packings alone

A rule reads a line that can be completed, writes `marks`, and leaves its reasons in `notes`.
"""

import numpy as np

from puzzles.logic.packed import CROSSED, FILLED, UNKNOWN, Cells, Ints
from sitekit.kernels import kernel

# From easiest to hardest, with the more specific of two overlapping rules first.
(
    FINISHED_LINE,
    SIMPLE_BOXES,
    PUNCTUATING,
    FORCING,
    JOINING,
    GLUE,
    MERCURY,
    SIMPLE_SPACES,
    WHOLE_LINE,
    MULTIPLE_ROWS,
    CONTRADICTION,
    NO_RULE,
) = range(12)

# The rows of `notes`: the start of each block in the two packings, and single facts.
LEFT, RIGHT, FACTS, _TIED_LEFT, _TIED_RIGHT = range(5)
# The facts: the open part and its blocks, the run in question, a block's length, and a wall.
LOW, HIGH, FIRST, LAST, RUN_START, RUN_END, SIZE, WALL = range(8)


@kernel
def blank_notes() -> Ints:
    return np.zeros((5, 64), np.int64)


@kernel(_nrt=False)
def first_rule(
    easiest: int, hardest: int, clue: Ints, cells: Cells, marks: Cells, notes: Ints
) -> tuple[int, int]:
    """The first rule in a range that marks any cell, and how many it marks: 0 if there is none."""
    for place in range(len(cells)):
        marks[place] = UNKNOWN
    facts = notes[FACTS]
    _find_open_part(clue, cells, facts)
    for block in range(facts[FIRST], facts[LAST]):
        notes[LEFT, block], notes[RIGHT, block] = 0, len(cells)
    for rule in range(easiest, hardest + 1):
        if rule in (SIMPLE_BOXES, max(easiest, PUNCTUATING)):
            _pack(clue, cells, notes, rule != SIMPLE_BOXES)
        if rule == FINISHED_LINE:
            marked = _finished_line(clue, cells, marks)
        elif facts[FIRST] == facts[LAST]:
            break
        elif rule == SIMPLE_BOXES:
            marked = _overlap(clue, cells, marks, notes)
        elif rule == FORCING:
            marked = _overlap(clue, cells, marks, notes) + _small_gaps(clue, cells, marks, notes)
        elif rule == MERCURY:
            marked = _mercury(clue, cells, marks, facts)
        elif rule == SIMPLE_SPACES:
            marked = _simple_spaces(clue, cells, marks, notes)
        else:
            marked, end = 0, facts[LOW]
            while marked == 0 and end < facts[HIGH]:
                facts[RUN_START], end = _next_run(cells, end, facts[HIGH])
                facts[RUN_END] = end
                if facts[RUN_START] < end:
                    marked = _from_run(rule, clue, cells, marks, notes)
        if marked:
            return rule, marked
    return NO_RULE, 0


@kernel(_nrt=False, forceinline=True)
def _paint(cells: Cells, marks: Cells, start: int, end: int, value: int) -> int:
    painted = 0
    for place in range(max(start, 0), min(end, len(cells))):
        if cells[place] == UNKNOWN and marks[place] == UNKNOWN:
            marks[place] = value
            painted += 1
    return painted


@kernel(_nrt=False, forceinline=True)
def _next_run(cells: Cells, start: int, high: int) -> tuple[int, int]:
    while start < high and cells[start] != FILLED:
        start += 1
    end = start
    while end < high and cells[end] == FILLED:
        end += 1
    return start, end


@kernel(_nrt=False, forceinline=True)
def _gap_around(cells: Cells, start: int, end: int) -> tuple[int, int]:
    while start > 0 and cells[start - 1] != CROSSED:
        start -= 1
    while end < len(cells) and cells[end] != CROSSED:
        end += 1
    return start, end


@kernel(_nrt=False, forceinline=True)
def _find_open_part(clue: Ints, cells: Cells, facts: Ints) -> None:
    low, high, first, last = 0, len(cells), 0, len(clue)
    for place in range(len(cells)):
        if cells[place] == UNKNOWN:
            break
        if cells[place] == CROSSED:
            first += place > 0 and cells[place - 1] == FILLED
            low = place + 1
    for place in range(len(cells) - 1, low - 1, -1):
        if cells[place] == UNKNOWN:
            break
        if cells[place] == CROSSED:
            last -= place + 1 < len(cells) and cells[place + 1] == FILLED
            high = place
    facts[LOW], facts[HIGH], facts[FIRST], facts[LAST] = low, high, first, last


# Tightens the packings already in `notes`.
@kernel(_nrt=False, forceinline=True)
def _pack(clue: Ints, cells: Cells, notes: Ints, heed_crosses: bool) -> None:
    facts = notes[FACTS]
    start = facts[LOW]
    for block in range(facts[FIRST], facts[LAST]):
        place = start = max(start, notes[LEFT, block])
        while heed_crosses and place < start + clue[block]:
            place += 1
            if cells[place - 1] == CROSSED:
                start = place
        notes[LEFT, block] = start
        start += clue[block] + 1
    end = facts[HIGH]
    for block in range(facts[LAST] - 1, facts[FIRST] - 1, -1):
        place = end = min(end, notes[RIGHT, block] + clue[block])
        while heed_crosses and place > end - clue[block]:
            place -= 1
            if cells[place] == CROSSED:
                end = place
        notes[RIGHT, block] = end - clue[block]
        end -= clue[block] + 1


@kernel(_nrt=False, forceinline=True)
def _candidates(
    clue: Ints, cells: Cells, notes: Ints, start: int, end: int
) -> tuple[int, int, int, int]:
    """Of the blocks that may cover [start, end): the first, last, shortest and longest."""
    low, high = _gap_around(cells, start, end)
    first, last, shortest, longest = len(clue), -1, len(cells), 0
    for block in range(notes[FACTS, FIRST], notes[FACTS, LAST]):
        size = clue[block]
        if max(notes[LEFT, block], low, end - size) <= min(notes[RIGHT, block], high - size, start):
            first, last = min(first, block), block
            shortest, longest = min(shortest, size), max(longest, size)
    return first, last, shortest, longest


@kernel(_nrt=False, forceinline=True)
def _finished_line(clue: Ints, cells: Cells, marks: Cells) -> int:
    missing = 0
    for size in clue:
        missing += size
    for value in cells:
        missing -= value == FILLED
    return 0 if missing else _paint(cells, marks, 0, len(cells), CROSSED)


@kernel(_nrt=False, forceinline=True)
def _overlap(clue: Ints, cells: Cells, marks: Cells, notes: Ints) -> int:
    marked = 0
    for block in range(notes[FACTS, FIRST], notes[FACTS, LAST]):
        marked += _paint(
            cells, marks, notes[RIGHT, block], notes[LEFT, block] + clue[block], FILLED
        )
    return marked


@kernel(_nrt=False, forceinline=True)
def _small_gaps(clue: Ints, cells: Cells, marks: Cells, notes: Ints) -> int:
    facts, marked = notes[FACTS], 0
    place = facts[LOW]
    while place < facts[HIGH]:
        low, high = _gap_around(cells, place, place)
        usable = False
        for block in range(facts[FIRST], facts[LAST]):
            usable |= max(notes[LEFT, block], low) <= min(notes[RIGHT, block], high - clue[block])
        if not usable:
            marked += _paint(cells, marks, low, high, CROSSED)
        place = high + 1
    return marked


# Punctuating, glue, and joining and splitting: the rules that start from one run.
@kernel(_nrt=False, forceinline=True)
def _from_run(rule: int, clue: Ints, cells: Cells, marks: Cells, notes: Ints) -> int:
    facts = notes[FACTS]
    start, end = facts[RUN_START], facts[RUN_END]
    first, _, shortest, longest = _candidates(clue, cells, notes, start, end)
    if rule == PUNCTUATING:
        facts[SIZE] = longest
        return _paint(cells, marks, start - 1, end + 1, CROSSED) if end - start == longest else 0
    if rule == GLUE:
        low, high = _gap_around(cells, start, end)
        facts[SIZE], facts[WALL] = shortest, low - 1
        marked = _paint(cells, marks, end, low + shortest, FILLED)
        if marked:
            return marked
        facts[WALL] = high
        return _paint(cells, marks, high - shortest, start, FILLED)
    next_start, next_end = _next_run(cells, end, facts[HIGH])
    if next_start != end + 1 or next_start == next_end or cells[end] != UNKNOWN:
        return 0
    _, next_last, _, next_longest = _candidates(clue, cells, notes, next_start, next_end)
    facts[RUN_END], facts[SIZE] = next_end, min(longest, next_longest)
    if next_end - start > facts[SIZE]:
        return _paint(cells, marks, end, end + 1, CROSSED)
    facts[SIZE] = clue[first]
    return _paint(cells, marks, end, end + 1, FILLED) if first >= next_last else 0


@kernel(_nrt=False, forceinline=True)
def _mercury(clue: Ints, cells: Cells, marks: Cells, facts: Ints) -> int:
    for step in (1, -1):
        edge = facts[LOW] if step > 0 else facts[HIGH] - 1
        size = clue[facts[FIRST] if step > 0 else facts[LAST] - 1]
        near = edge
        while 0 <= near < len(cells) and cells[near] == UNKNOWN:
            near += step
        far = near
        while 0 <= far < len(cells) and cells[far] == FILLED:
            far += step
        if near == edge + step * size and far != near:
            run = abs(far - near)
            facts[RUN_START] = min(near, far + 1)
            facts[RUN_END], facts[SIZE], facts[WALL] = facts[RUN_START] + run, size, edge - step
            start = edge if step > 0 else edge - run + 1
            return _paint(cells, marks, start, start + run, CROSSED)
    return 0


# A run with one candidate ties that block down, and the others must keep their order around it.
@kernel(_nrt=False, forceinline=True)
def _simple_spaces(clue: Ints, cells: Cells, marks: Cells, notes: Ints) -> int:
    facts, tied = notes[FACTS], False
    blocks = range(facts[FIRST], facts[LAST])
    # The ties are held back until every run is judged, so that none is judged by another.
    for block in blocks:
        notes[_TIED_LEFT, block], notes[_TIED_RIGHT, block] = (
            notes[LEFT, block],
            notes[RIGHT, block],
        )
    start, end = _next_run(cells, facts[LOW], facts[HIGH])
    while start < end:
        block, last, _, _ = _candidates(clue, cells, notes, start, end)
        if block == last:
            notes[_TIED_LEFT, block] = max(notes[_TIED_LEFT, block], end - clue[block])
            notes[_TIED_RIGHT, block] = min(notes[_TIED_RIGHT, block], start)
            tied = True
        start, end = _next_run(cells, end, facts[HIGH])
    if not tied:
        return 0
    for block in blocks:
        notes[LEFT, block], notes[RIGHT, block] = (
            notes[_TIED_LEFT, block],
            notes[_TIED_RIGHT, block],
        )
    _pack(clue, cells, notes, tied)
    marked, reached = 0, facts[LOW]
    for block in blocks:
        marked += _paint(cells, marks, reached, notes[LEFT, block], CROSSED)
        reached = notes[RIGHT, block] + clue[block]
    return marked + _paint(cells, marks, reached, facts[HIGH], CROSSED)

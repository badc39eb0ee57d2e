"""An agent that chooses which line to examine and, when none is left, which cell to try.

Each choice is drawn from a softmax over a weighted sum of features. A wrong try is undone and
reversed, so the agent always gets there in the end; what it learns is to examine fewer lines.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzles.logic.bits import count_bits, lowest_bit
from puzzles.logic.lines import forced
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
    crossing,
    length_of,
    mark,
)
from sitekit.kernels import kernel

Floats = NDArray[np.float64]

LINE_FEATURES = (
    "new marks since it was examined",
    "new filled cells",
    "never examined",
    "overlap of its longest block",
    "share unknown",
    "share of its clue already filled",
    "length of its longest block",
    "closeness to the edge",
)
CELL_FEATURES = (
    "chance of the value in its row and column",
    "share unknown in its row and column",
    "filled neighbours, if filling",
    "known neighbours",
    "filling rather than crossing",
    "longest blocks through it, if filling",
    "closeness to the edge",
    "earliness in reading order",
)
FEATURES = 8
RUNNING, SOLVED, IMPOSSIBLE = range(3)
DEPTH, TRIES = range(2)


class Episode(NamedTuple):
    boards: Ints  # the board at each depth of trying; the last in use is the current one
    tried: Ints  # for each depth, the cell tried and its value, as 2 * cell + crossed
    fresh: Ints  # for each line: marks since it was examined, the filled among them, and 1 at first
    counts: Ints
    gradient: Floats  # of the log-probability of all choices so far, by weight


def begin(packed: Packed, board: Ints) -> Episode:
    cells = packed.height * packed.width
    boards = np.zeros((cells + 1, *board.shape), np.int64)
    boards[0] = board
    fresh = np.zeros((len(board), 3), np.int64)
    fresh[:, 2] = 1
    return Episode(
        boards, np.zeros(cells, np.int64), fresh, np.zeros(2, np.int64), np.zeros((2, FEATURES))
    )


@kernel
def play(packed: Packed, episode: Episode, weights: Floats, until_solves: int, seed: int) -> int:
    np.random.seed(seed)
    fresh, counts = episode.fresh, episode.counts
    room = 2 * packed.height * packed.width + len(fresh)
    features, options, odds = np.empty((room, FEATURES)), np.empty(room, np.int64), np.empty(room)
    while packed.log[SOLVES] < until_solves:
        board = episode.boards[counts[DEPTH]]
        found = _line_options(packed, board, fresh, features, options)
        if found:
            line = options[_choose(features, found, weights[0], episode.gradient[0], odds)]
            if _examine(packed, board, fresh, line):
                continue
            if counts[DEPTH] == 0:
                return IMPOSSIBLE
            counts[DEPTH] -= 1
            fresh.fill(0)
            _try(packed, episode.boards[counts[DEPTH]], fresh, episode.tried[counts[DEPTH]] ^ 1)
        elif count_unknown(packed, board) == 0:
            return SOLVED
        else:
            found = _cell_options(packed, board, features, options)
            choice = options[_choose(features, found, weights[1], episode.gradient[1], odds)]
            episode.tried[counts[DEPTH]] = choice
            counts[DEPTH] += 1
            counts[TRIES] += 1
            copy_board(episode.boards[counts[DEPTH]], board)
            _try(packed, episode.boards[counts[DEPTH]], fresh, choice)
    return RUNNING


@kernel
def _choose(features: Floats, found: int, weights: Floats, gradient: Floats, odds: Floats) -> int:
    best, total = -np.inf, 0.0
    for option in range(found):
        odds[option] = 0
        for feature in range(FEATURES):
            odds[option] += features[option, feature] * weights[feature]
        best = max(best, odds[option])
    for option in range(found):
        odds[option] = np.exp(odds[option] - best)
        total += odds[option]
    chosen, draw = 0, np.random.random() * total
    for option in range(found):
        chosen = option if draw >= 0 else chosen
        draw -= odds[option]
        for feature in range(FEATURES):
            gradient[feature] -= features[option, feature] * odds[option] / total
    for feature in range(FEATURES):
        gradient[feature] += features[chosen, feature]
    return chosen


@kernel(_nrt=False)
def _examine(packed: Packed, board: Ints, fresh: Ints, line: int) -> bool:
    found = forced(packed, board, line)
    fresh[line, 0] = fresh[line, 1] = fresh[line, 2] = 0
    for word, bits in enumerate(found[1:]):
        while bits:
            place = 64 * (word & 1) + lowest_bit(bits)
            bits &= bits - 1
            mark(packed, board, line, place, FILLED if word < 2 else CROSSED)
            other = crossing(packed, line, place)[0]
            fresh[other, 0] += 1
            fresh[other, 1] += word < 2
    return found[0]


@kernel(_nrt=False)
def _try(packed: Packed, board: Ints, fresh: Ints, choice: int) -> None:
    row, column = divmod(choice >> 1, packed.width)
    mark(packed, board, row, column, FILLED + (choice & 1))
    for line in (row, packed.height + column):
        fresh[line, 0] += 1
        fresh[line, 1] += 1 - (choice & 1)


@kernel(_nrt=False)
def _survey(packed: Packed, board: Ints, line: int) -> tuple[int, int, int, int]:
    """A line's unknown and filled cells, and the sum and the longest of its blocks."""
    filled = count_bits(board[line, 0]) + count_bits(board[line, 1])
    crossed = count_bits(board[line, 2]) + count_bits(board[line, 3])
    total = longest = 0
    for block in range(packed.blocks[line, 0]):
        total += packed.blocks[line, 1 + block]
        longest = max(longest, packed.blocks[line, 1 + block])
    return length_of(packed, line) - filled - crossed, filled, total, longest


@kernel(_nrt=False)
def _edge(place: int, size: int) -> float:
    return abs(2 * place + 1 - size) / size


@kernel(_nrt=False)
def _line_options(packed: Packed, board: Ints, fresh: Ints, features: Floats, options: Ints) -> int:
    found = 0
    for line in range(len(board)):
        if fresh[line, 0] or fresh[line, 2]:
            unknown, filled, total, longest = _survey(packed, board, line)
            length, row = length_of(packed, line), features[found]
            slack = unknown + filled + 1 - total - packed.blocks[line, 0]
            row[0], row[1], row[2] = (
                np.log1p(fresh[line, 0]),
                np.log1p(fresh[line, 1]),
                fresh[line, 2],
            )
            row[3] = fresh[line, 2] * np.log1p(max(longest - slack, 0))
            row[4], row[5], row[6] = unknown / length, filled / max(total, 1), longest / length
            across = line < packed.height
            row[7] = (
                _edge(line, packed.height) if across else _edge(line - packed.height, packed.width)
            )
            options[found] = line
            found += 1
    return found


@kernel(_nrt=False)
def _cell_options(packed: Packed, board: Ints, features: Floats, options: Ints) -> int:
    found, height, width = 0, packed.height, packed.width
    for place in range(height * width):
        r, c = divmod(place, width)
        if cell(board, r, c) != UNKNOWN:
            continue
        across, down = _survey(packed, board, r), _survey(packed, board, height + c)
        chance = ((across[2] - across[1]) / across[0] + (down[2] - down[1]) / down[0]) / 2
        known = inked = 0
        for near, beside in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            inside = 0 <= near < height and 0 <= beside < width
            value = cell(board, near, beside) if inside else CROSSED
            known += value != UNKNOWN
            inked += value == FILLED
        for crossed in range(2):
            row, filling = features[found], 1 - crossed
            row[0], row[1] = 2 * abs(crossed - chance), across[0] / width + down[0] / height
            row[2], row[3], row[4] = filling * inked, known, filling
            row[5] = filling * (across[3] / width + down[3] / height)
            row[6], row[7] = _edge(r, height) + _edge(c, width), -found
            row[7] /= 2 * height * width
            options[found] = 2 * place + crossed
            found += 1
    return found

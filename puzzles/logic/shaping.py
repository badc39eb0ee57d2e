"""The generator's local search: from smoothed noise to a grid of the level asked for.

A move swaps a filled and an empty cell on the outline of the shapes, so the number of filled cells
never changes. All arithmetic is in integers and all budgets count lines solved, so a seed gives
the same grid on every machine.
"""

import numpy as np

from puzzles.logic.grading import (
    EASY,
    EXPERT,
    HARD,
    MEDIUM,
    level_of,
    most_sweeps_for_easy,
    sweeps_for_hard,
    whole_lines_for_hard,
)
from puzzles.logic.lines import NO_LIMIT, propagate_all
from puzzles.logic.packed import (
    SOLVES,
    STEPS,
    SWEEPS,
    UNKNOWN,
    Cells,
    Ints,
    Packed,
    cell,
    count_unknown,
    describe,
)
from puzzles.logic.rules import CONTRADICTION, FORCING, NO_RULE, SIMPLE_SPACES, WHOLE_LINE
from puzzles.logic.walking import BOTTLENECKS, walk
from sitekit.kernels import kernel

_STALLED = 1 << 20
_OFF_BAND = 1 << 12
# A walk does this many times the work of the line solves that it counts.
_WALK_WEIGHT = 5


@kernel(_nrt=False)
def _below(state: Ints, bound: int) -> int:
    """The next number of a SplitMix64 sequence, brought below `bound`."""
    mixed = np.uint64(state[0]) + np.uint64(0x9E3779B97F4A7C15)
    state[0] = mixed
    mixed = (mixed ^ mixed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64((mixed >> np.uint64(32)) * np.uint64(bound) >> np.uint64(32)))


@kernel
def _blobs(grid: Cells, filled: int, blurs: int, ground: int, state: Ints) -> None:
    """Fill the highest cells of blurred noise, after raising `ground` percent along one side."""
    height, width = grid.shape
    field = np.empty((height + 2 * blurs, width + 2 * blurs), np.int64)
    for row in range(len(field)):
        for column in range(field.shape[1]):
            field[row, column] = _below(state, 1 << 24)
    for _ in range(2 * blurs):
        for row in range(len(field) - 1):
            for column in range(field.shape[1] - 1):
                below = field[row + 1, column] + field[row + 1, column + 1]
                field[row, column] = (field[row, column] + field[row, column + 1] + below) // 4
    side = _below(state, 4)
    for row in range(height):
        for column in range(width):
            depth = (
                (200 * row + 100) // (2 * height)
                if side & 1
                else (200 * column + 100) // (2 * width)
            )
            if ground:
                field[row, column] += (
                    max(ground + 8 - (depth if side & 2 else 100 - depth), 0) << 18
                )
            field[row, column] = (field[row, column] * height + row) * width + column
    low, high = 0, 1 << 60
    while low < high:
        level, above = (low + high) // 2, 0
        for row in range(height):
            for column in range(width):
                grid[row, column] = field[row, column] > level
                above += grid[row, column]
        if above == filled:
            break
        low, high = (level + 1, high) if above > filled else (low, level)


@kernel(_nrt=False)
def _exposure(grid: Cells, row: int, column: int) -> int:
    """The neighbours of the other colour, less those of its own: what a flip would smooth away."""
    exposure = 0
    for near, beside in (
        (row - 1, column),
        (row + 1, column),
        (row, column - 1),
        (row, column + 1),
    ):
        if 0 <= near < grid.shape[0] and 0 <= beside < grid.shape[1]:
            exposure += 1 if grid[near, beside] != grid[row, column] else -1
    return exposure


@kernel(_nrt=False)
def _outline(grid: Cells) -> int:
    edges = 0
    for row in range(grid.shape[0]):
        for column in range(grid.shape[1]):
            edges += row > 0 and grid[row, column] != grid[row - 1, column]
            edges += column > 0 and grid[row, column] != grid[row, column - 1]
    return edges


@kernel(_nrt=False)
def _pick(grid: Cells, board: Ints, colour: int, focused: bool, state: Ints) -> tuple[int, int]:
    """A cell of one colour, or either if -1, on the outline and perhaps unknown on `board`."""
    tries = 0
    while True:
        row, column = _below(state, grid.shape[0]), _below(state, grid.shape[1])
        tries += 1
        if focused and tries < 2000 and cell(board, row, column) != UNKNOWN:
            continue
        likely = _exposure(grid, row, column) + 4 + tries // 200
        if grid[row, column] != 1 - colour and _below(state, 7) < likely:
            return row, column


@kernel
def _cost(packed: Packed, grid: Cells, board: Ints, level: int, band: Ints, bar: int) -> int:
    """How far a grid is from the level: 0 if there.

    Unless that is above `bar`, `board` is left with the cells to work on unknown.
    """
    describe(packed, grid)
    board.fill(0)
    propagate_all(packed, board, NO_LIMIT)
    sweeps, steps, unknown = packed.log[SWEEPS], packed.log[STEPS], count_unknown(packed, board)
    if unknown:
        worth_trying = level == EXPERT and 6 <= unknown <= (60 if bar > _STALLED else 200)
        # From where lines stall first, since that is quick and nearly always decides it.
        if worth_trying and walk(packed, board.copy(), CONTRADICTION)[NO_RULE] == 0:
            stuck = walk(packed, np.zeros_like(board), CONTRADICTION)[NO_RULE]
            return _STALLED + unknown if stuck else 0
        return _STALLED + unknown
    off = max(band[0] - sweeps, sweeps - band[1], level == EXPERT)
    cost = _OFF_BAND + off if off > 0 else _shortfall(packed, board, level, sweeps)
    if cost <= bar:
        # The cells that are solved last are where a change tells most.
        board.fill(0)
        propagate_all(packed, board, steps // 2)
    return cost


@kernel
def _shortfall(packed: Packed, board: Ints, level: int, sweeps: int) -> int:
    before = packed.log[SOLVES]
    board.fill(0)
    uses = walk(packed, board, FORCING if level == EASY else WHOLE_LINE)
    packed.log[SOLVES] += _WALK_WEIGHT * (packed.log[SOLVES] - before)
    graded, tricks = level_of(packed, uses, sweeps), np.sum(uses[FORCING + 1 : WHOLE_LINE])
    if level == EASY:
        return 0 if graded == EASY else 1 + uses[NO_RULE] + uses[BOTTLENECKS]
    if level == MEDIUM:
        # The grade allows a stray whole-line step, and a long easy puzzle. We make neither.
        wanted = 1 + packed.height * packed.width // 200
        return int((graded != MEDIUM) + 4 * uses[WHOLE_LINE] + max(wanted - tricks, 0))
    if graded == HARD:
        return 0 if tricks + uses[WHOLE_LINE] else 1
    # Whole lines are needed where the simpler rules run dry, so reward getting close to that.
    missing = whole_lines_for_hard(packed) - uses[WHOLE_LINE]
    return int(1000 * missing + max(900 - 3 * uses[SIMPLE_SPACES] - tricks, 0))


@kernel
def _band(packed: Packed, level: int, slack: int) -> Ints:
    """The sweeps to aim for. They set the levels well apart, and give way if that proves hard."""
    size = packed.height + packed.width
    easy = 4 + size // 16
    medium = easy + 2 + size // 24
    hard = medium + 3 + size // 16
    if level == EASY:
        return np.array([3 - slack, min(easy + slack, most_sweeps_for_easy(packed))])
    if level == MEDIUM:
        highest = min(medium + 1 + slack, sweeps_for_hard(packed) - 1)
        return np.array([min(medium, highest - 1) - slack, highest])
    if level == HARD and packed.height * packed.width < 100:
        return np.array([sweeps_for_hard(packed), 1000])
    return np.array([hard - slack if level == HARD else hard + size // 4, 1000])


@kernel
def shape(packed: Packed, grid: Cells, filled: int, level: int, seed: int, budget: int) -> bool:
    """Search until `grid` has the level, or `budget` lines have been solved."""
    height, width = grid.shape
    cells, state = height * width, np.full(1, seed, np.int64)
    board, trial = np.zeros((height + width, 4), np.int64), np.zeros((height + width, 4), np.int64)
    # Random noise has this long an outline. Shapes must keep well below it.
    noise = 2 * filled * (cells - filled) * (2 * cells - height - width) // (cells * cells)
    attempt = 0
    while packed.log[SOLVES] < budget:
        blurs = 1 + min(height, width) // (4, 9, 30, 16)[level]
        blurs = blurs + attempt % 4 if level == EASY else max(1, blurs - attempt // 2)
        # Hard reasoning needs sparse lines, so a large, full grid keeps much ink to one side.
        ground = max(0, 200 * filled // cells - 104) if level == HARD and cells > 300 else 0
        _blobs(grid, filled, blurs, ground, state)
        longest = max(
            noise * min(70 + 3 * attempt + 400 // cells, 100 if cells > 60 else 130) // 100,
            _outline(grid),
        )
        band = _band(packed, level, attempt // 2)
        cost, patience = _cost(packed, grid, board, level, band, 2 * _STALLED), 0
        while cost and patience < 200 + cells and packed.log[SOLVES] < budget:
            patience += 1
            row, column = _pick(grid, board, -1, True, state)
            near, beside = _pick(grid, board, 1 - grid[row, column], patience % 2 == 0, state)
            grid[row, column] ^= 1
            grid[near, beside] ^= 1
            new = 2 * _STALLED
            if _outline(grid) <= longest:
                new = _cost(packed, grid, trial, level, band, cost)
            if new <= cost:
                patience *= new == cost
                cost, board, trial = new, trial, board
            else:
                grid[row, column] ^= 1
                grid[near, beside] ^= 1
        if cost == 0:
            return True
        attempt += 1
    return False

"""Running the passes of a problem over its array of states, once for each modulus and weight."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from io import BufferedReader
from itertools import product
from typing import BinaryIO, cast

import numpy as np

from gridcount.engines.dense import kernels
from gridcount.engines.dense.layout import Storage
from gridcount.engines.dense.programs import Pass, Rule, write_pass
from gridcount.engines.dense.shape import EMPTY, LEFT, RIGHT, STRAND, Frontier
from gridcount.engines.dense.tasks import Crew, Work
from gridcount.engines.dense.words import Tables
from gridcount.engines.rectangles import CORNERS, Length, Place, Rectangle, Vertex
from gridcount.model.plans import Json, Progress
from sitekit.checkpoints import Checkpoint

# Raise this when a state moves in the array, so that older checkpoints are ignored.
_LAYOUT_VERSION = 1


def run(arguments: Json, progress: Progress, threads: int) -> Json:
    """For each weight of a skipped vertex, the total weight of the paths modulo each modulus."""
    problem = Rectangle.from_json(arguments["problem"])
    frontier = Frontier.of(problem, arguments.get("off_centre", False))
    moduli = [int(modulus) for modulus in arguments["moduli"]]
    rounds = list(product(arguments["skip_weights"], moduli))
    checkpoint = Checkpoint("dense", _LAYOUT_VERSION, arguments)
    sweep = Sweep(frontier)
    if saved := checkpoint.open():
        with saved:
            sweep.load(saved)
    with ThreadPoolExecutor(threads) as pool:
        crew = Crew(pool, threads, sweep.scratch_size)
        while len(sweep.residues) < len(rounds):
            before = len(sweep.residues) * len(sweep.passes) + sweep.passes_done
            weight, modulus = rounds[len(sweep.residues)]
            for share in sweep.next_pass(crew, modulus, weight):
                progress((before + share) / (len(rounds) * len(sweep.passes)))
            if checkpoint.due():
                checkpoint.save(sweep.save, sweep.states.nbytes)
    checkpoint.discard()
    found = list(map(str, sweep.residues))
    return {"residues": [found[at : at + len(moduli)] for at in range(0, len(found), len(moduli))]}


class Sweep:
    """The states, and how far they have come. The last pass leaves a residue, and it restarts."""

    def __init__(self, frontier: Frontier) -> None:
        storage, tables = Storage(frontier), Tables()
        entry_mask, entry = _entry(frontier)
        exit_mask, exit_ = _exit(frontier)
        passes = list(_passes(frontier))
        passes[0] = passes[0]._replace(only_mask=entry_mask)
        passes[-1] = passes[-1]._replace(only_mask=exit_mask)
        work, at_edge = {}, {}
        # Most passes over a half are alike.
        for this in dict.fromkeys(passes):
            program, at_edge[this] = write_pass(storage, tables, this)
            work[this] = Work(program, storage.masks[1 - this.half], this.only_mask)
        self.passes = [work[this] for this in passes]
        self.scratch_size = max(each.program.scratch_size for each in work.values())
        self._first_state, self._last_state = at_edge[passes[0]][entry], at_edge[passes[-1]][exit_]
        self.states = np.zeros(storage.size, np.int64)
        self.residues: list[int] = []
        self.passes_done = 0

    def next_pass(self, crew: Crew, modulus: int, weight: int) -> Iterator[float]:
        """Yields the share of the pass that is done, many times a second."""
        if self.passes_done == 0:
            if self.residues:
                self.states.fill(0)
            self.states[self._first_state] = 1
        yield from crew.run(self.passes[self.passes_done], self.states, modulus, weight)
        self.passes_done = (self.passes_done + 1) % len(self.passes)
        if self.passes_done == 0:
            # The last state has no place if the chessboard's colours rule out every path.
            self.residues.append(int(self.states[self._last_state]) if self._last_state >= 0 else 0)

    def save(self, file: BinaryIO) -> None:
        np.save(file, np.array([self.passes_done, *self.residues], np.int64))
        file.write(self.states.data)

    def load(self, file: BinaryIO) -> None:
        self.passes_done, *self.residues = np.load(file).tolist()
        cast(BufferedReader, file).readinto(self.states.data)


def _passes(frontier: Frontier) -> Iterator[Pass]:
    """Pass r goes out along row r - 1 and back along row r."""
    problem = frontier.problem
    free_ends = [place for place in (problem.first, problem.last) if place not in CORNERS]
    # Where each stage can be left. A cycle has no ends, and closes anywhere.
    ends = [None] if frontier.stages[-1].closed else free_ends
    passing = kernels.WEIGHED if problem.length is Length.EACH else kernels.FREELY

    def rule(vertex: Vertex) -> Rule:
        skip = kernels.NEVER if problem.must_visit(vertex) else passing
        return Rule(skip, tuple(problem.weight(end, vertex) for end in ends))

    rows = [[rule((row, at)) for at in range(problem.columns)] for row in range(problem.rows)]
    if problem.first is Place.NW:
        # A path has an edge, so it does not end where it starts.
        rows[0][0] = rows[0][0]._replace(ends=(0,) * len(ends))
    for row in range(problem.rows + 1):
        half = RIGHT if row % 2 else LEFT
        columns = frontier.columns(half)
        out = back = None
        if row > 0:
            out = tuple(rows[row - 1][column] for column in columns)
        if row < problem.rows:
            back = tuple(rows[row][column] for column in [*columns[::-1], frontier.middle])
        yield Pass(half, out, back, _live_stages(ends, row, problem.rows))


def _live_stages(ends: Sequence[Place | None], row: int, rows: int) -> tuple[bool, ...]:
    """A stage is empty above the end that starts it, and useless below the end that leaves it."""
    begun = [True, *(end is not Place.BOTTOM or row >= rows - 1 for end in ends)]
    useful = [*(end is not Place.TOP or row <= 1 for end in ends), True]
    return tuple(a and b for a, b in zip(begun, useful, strict=True))


def _entry(frontier: Frontier) -> tuple[int, tuple[int, int, int]]:
    """The state above the NW corner: its resting mask, and its moving mask, stage and junction."""
    problem = frontier.problem
    return int(problem.last is Place.NE), (0, 0, STRAND if problem.first is Place.NW else EMPTY)


def _exit(frontier: Frontier) -> tuple[int, tuple[int, int, int]]:
    """Likewise the state below the last vertex, whose count is the answer."""
    problem, stage = frontier.problem, len(frontier.stages) - 1
    here, opposite = (Place.SE, Place.SW) if problem.rows % 2 else (Place.SW, Place.SE)
    if problem.last is not opposite:
        return 0, (0, stage, STRAND if problem.last is here else EMPTY)
    # With two columns, the middle one is the edge of the grid, and its edge counts as moving.
    if frontier.middle == 0 and opposite is Place.SW:
        return 0, (1 << problem.columns - 2, stage, EMPTY)
    return 1, (0, stage, EMPTY)

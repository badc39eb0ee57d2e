"""Running the passes of a problem over its array of states."""

import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from sequences.counting.dense.layout import CLOSES, FINISHED, LOOSE, OPENS, Layout, Slice
from sequences.counting.dense.programs import SCALE, Names, Program, Vertex, compile_pass
from sequences.counting.dense.shape import MaskClass, Shape
from sequences.counting.machine import add_quads, copy_quad
from sequences.counting.plans import Json, Progress
from sequences.counting.problems import CORNERS, Length, PathProblem, Place
from sitekit.kernels import kernel

Quads = NDArray[np.int64]
_Pass = tuple[int, tuple[Vertex, ...]]
_Task = tuple[Program, int, int]

# Operations in one task: short enough to share out evenly and to notice a cancel.
_TASK_SIZE = 4_000_000
_SKIPS = {Length.HAMILTONIAN: 0, Length.ANY: 1, Length.EACH: 2}


def run(arguments: Json, progress: Progress, threads: int) -> Json:
    """For each weight of a skipped vertex, the total weight of the paths modulo four moduli."""
    moduli = np.array([int(modulus) for modulus in arguments["moduli"]], np.int64)
    weights, residues = arguments["skip_weights"], []
    with ThreadPoolExecutor(threads) as pool:
        sweep = _Sweep(PathProblem.from_json(arguments["problem"]), moduli, pool)
        for number, weight in enumerate(weights):
            for share in sweep.advance(weight):
                progress((number + share) / len(weights))
            residues.append(list(map(str, sweep.total[0].tolist())))
    return {"residues": residues}


class _Sweep:
    def __init__(self, problem: PathProblem, moduli: Quads, pool: ThreadPoolExecutor) -> None:
        self._problem, self._moduli, self._pool = problem, moduli, pool
        self._layout = Layout(Shape(problem))
        self._states = _quads(self._layout.size)
        self._used = False
        self.total = _quads(1)
        self._scratch = threading.local()
        self._passes = list(_passes(problem, self._layout.shape.cut))
        # A half's passes are alike, except where an end may lie in one row and not in another.
        self._compiled: dict[int, tuple[_Pass, list[_Task]]] = {}
        self._opening, self._closing = self._open(), self._close()

    def advance(self, skip_weight: int) -> Iterator[float]:
        """Sweep the grid and leave the answer in `total`, yielding the share done."""
        states = self._states
        if self._used:
            states.fill(0)
        self._used = True
        self._execute(np.ones((1, 4), np.int64), states, skip_weight, self._opening)
        for number, this in enumerate(self._passes[1:-1]):
            tasks = self._tasks(this)
            work = self._pool.map(partial(self._execute, states, states, skip_weight), tasks)
            for done, _ in enumerate(work):
                yield (number + done / len(tasks)) / (len(self._passes) - 2)
        self._execute(states, self.total, skip_weight, self._closing)

    def _open(self) -> _Task:
        """The first half row, which starts from one state."""
        problem, layout = self._problem, self._layout
        word, mask = (LOOSE << 2 if problem.first is Place.NW else 0), 0
        if problem.last is Place.NE:
            word = OPENS << 2 | CLOSES << 2 * (layout.shape.cut + 1)
            mask = 1 << problem.columns - layout.shape.cut - 1
        resting, number = self._find(1, mask)
        program = self._compile(self._passes[0], resting, inputs=Slice.of_one(word))
        return program, number, number + 1

    def _close(self) -> _Task:
        """The last half row, of which one state is wanted."""
        problem, half = self._problem, self._passes[-1][0]
        cut = self._layout.shape.cut
        right = problem.columns - cut
        word, mask = FINISHED, 0
        if problem.last is Place.SW:
            word, mask = (LOOSE, 1) if half else (LOOSE << 2, 0)
        elif problem.last is Place.SE:
            place, mask = (right - 1, 0) if half else (cut + 1, 1 << right - 1)
            word = LOOSE << 2 * place
        resting, number = self._find(1 - half, mask)
        program = self._compile(self._passes[-1], resting, outputs=Slice.of_one(word))
        return program, number, number + 1

    def _find(self, half: int, mask: int) -> tuple[MaskClass, int]:
        classes = self._layout.classes[half].items()
        return next((name, masks.index(mask)) for name, masks in classes if mask in masks)

    def _tasks(self, this: _Pass) -> list[_Task]:
        half = this[0]
        if half not in self._compiled or self._compiled[half][0] != this:
            self._compiled.pop(half, None)
            classes = sorted(self._layout.classes[1 - half].items(), reverse=True)
            programs = self._pool.map(partial(self._compile, this), [name for name, _ in classes])
            tasks = []
            for program, (_, masks) in zip(programs, classes, strict=True):
                step = max(1, _TASK_SIZE // (len(program.operations) + program.slots))
                tasks += [
                    (program, start, min(start + step, len(masks)))
                    for start in range(0, len(masks) * bool(len(program.outputs)), step)
                ]
            tasks.sort(key=lambda task: len(task[0].operations) * (task[1] - task[2]))
            self._compiled[half] = this, tasks
        return self._compiled[half][1]

    def _compile(
        self,
        this: _Pass,
        resting: MaskClass,
        inputs: Slice | None = None,
        outputs: Slice | None = None,
    ) -> Program:
        half, vertices = this
        stored = self._layout.slice(half, resting)
        moved = resting[0] - self._layout.shape.cut if half else 0
        return compile_pass(
            inputs or stored,
            [(place + moved, ways, first, last) for place, ways, first, last in vertices],
            outputs or stored,
            closes=self._problem.last in (None, Place.NE),
            skips=_SKIPS[self._problem.length],
        )

    def _execute(self, source: Quads, target: Quads, skip_weight: int, task: _Task) -> None:
        program, start, stop = task
        if len(getattr(self._scratch, "quads", ())) < program.slots:
            self._scratch.quads = _quads(program.slots)
        _execute(
            source,
            program.input_runs,
            program.operations,
            program.outputs,
            target,
            program.output_runs,
            self._scratch.quads,
            self._moduli,
            skip_weight,
            start,
            stop,
        )


def _passes(problem: PathProblem, cut: int) -> Iterator[_Pass]:
    """The vertices in ploughing order, in groups that stay within one half."""
    last_column = problem.columns - 1
    vertices = []
    for row in range(problem.rows):
        for column in range(problem.columns)[:: -1 if row % 2 else 1]:
            ways_out = 2 if row % 2 and column == 0 else 3
            if not row % 2 and column == last_column:
                ways_out = 1
            first, last = (
                0 if place in CORNERS else problem.weight(place, (row, column))
                for place in (problem.first, problem.last)
            )
            vertices.append((column, ways_out, first, last))
    for half, group in groupby(vertices, lambda vertex: int(vertex[0] >= cut)):
        yield half, tuple(group)


def _quads(count: int) -> Quads:
    """Zeroed, and aligned so that no quad straddles two cache lines."""
    memory = np.zeros(4 * count + 8, np.int64)
    start = -memory.ctypes.data % 64 // 8
    return memory[start : start + 4 * count].reshape(count, 4)


# For each mask: copy its slice in, run the program, and copy the results out.
@kernel(error_model="numpy")
def _execute(
    source: Quads,
    input_runs: NDArray[np.int64],
    operations: Names,
    outputs: Names,
    target: Quads,
    output_runs: NDArray[np.int64],
    scratch: Quads,
    moduli: Quads,
    skip_weight: int,
    start: int,
    stop: int,
) -> None:
    shares = np.empty(4)
    for lane in range(4):
        shares[lane] = skip_weight / moduli[lane]
    for mask in range(start, stop):
        slot = 1
        for run in range(len(input_runs)):
            begin = input_runs[run, 0] + mask * input_runs[run, 1]
            for offset in range(input_runs[run, 2]):
                copy_quad(scratch, slot + offset, source, begin + offset)
            slot += input_runs[run, 2]
        for at in range(len(operations)):
            result, first, second = operations[at, 0], operations[at, 1], operations[at, 2]
            if second != SCALE:
                add_quads(scratch, result, first, second, moduli)
                continue
            for lane in range(4):
                # The rounded quotient leaves a remainder within one modulus of zero.
                value = scratch[np.uint32(first), lane]
                excess = np.uint64(int(value * shares[lane] + 0.5)) * np.uint64(moduli[lane])
                value = np.int64(np.uint64(value) * np.uint64(skip_weight) - excess)
                scratch[np.uint32(result), lane] = value + (moduli[lane] & value >> 63)
        at = 0
        for run in range(len(output_runs)):
            begin = output_runs[run, 0] + mask * output_runs[run, 1]
            for offset in range(output_runs[run, 2]):
                copy_quad(target, begin + offset, scratch, outputs[np.uint32(at + offset)])
            at += output_runs[run, 2]

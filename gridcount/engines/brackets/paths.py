"""The rule for any `Rectangle`. A choice has one bit for the edge down and one for right."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gridcount.engines.brackets.rules import (
    CLOSE,
    DONE,
    LOOSE,
    OPEN,
    States,
    Weights,
    joined,
    partner,
    symbol,
    written,
)
from gridcount.engines.brackets.tally import tally
from gridcount.engines.rectangles import Length, Place, Rectangle, Vertex
from gridcount.model.plans import Json, Progress
from sitekit.kernels import kernel

_DOWN, _RIGHT = 1, 2
# Where length matters, a state holds its number of edges above the word.
_EDGES_AT = 48
_WORD = (1 << _EDGES_AT) - 1
_LOW_BITS = 0x555555555555


class PathRule:
    """With `edges`, only the paths of that length are accepted."""

    def __init__(self, problem: Rectangle, edges: int | None = None) -> None:
        self.problem = problem
        self._edges = edges
        vertices = [divmod(at, problem.columns) for at in range(problem.rows * problem.columns)]
        first, last = problem.first, problem.last
        self.start = 0
        if (first, last) == (Place.NW, Place.NE) and problem.columns > 1 and not problem.half_turn:
            # Joined above the grid, the ends make a cycle, which has a third of the states.
            first, last, self.start = None, None, OPEN << 2 | CLOSE << 2 * problem.columns
        self._closes = first is None
        self._first = [problem.weight(first, vertex) for vertex in vertices]
        self._last = [problem.weight(last, vertex) for vertex in vertices]
        if problem.half_turn:
            # The last end is the image of the first, and lies beyond the half that is swept.
            self._first = [a * b for a, b in zip(self._first, self._last[::-1], strict=True)]
        # The last vertex at which each end may lie. A path past it without that end is dead.
        self._last_chances = [
            max(np.flatnonzero(weights).tolist(), default=len(vertices))
            for weights in (self._first, self._last)
        ]
        # The half before the centre decides a symmetric path.
        self.steps = len(vertices) // 2 if problem.half_turn else len(vertices)
        if len(vertices) == 1 and not problem.is_cycle:
            self.steps, self.start = 0, DONE

    def successors(self, step: int, states: States) -> tuple[States, Weights]:
        problem = self.problem
        row, column = divmod(step, problem.columns)
        ways_on = _DOWN * (row + 1 < problem.rows) + _RIGHT * (column + 1 < problem.columns)
        targets, weights = _successors(
            states,
            column,
            ways_on,
            self._first[step],
            self._last[step],
            sum(step >= chance for chance in self._last_chances),
            self._closes,
            problem.must_visit((row, column)),
            problem.length is Length.EACH,
        )
        if self._edges is not None:
            used = (targets & ~DONE) >> _EDGES_AT
            weights[(used > self._edges) | (used + self.steps - step < self._edges)] = 0
        return targets, weights

    def accepts(self, states: States) -> NDArray[np.bool_]:
        if self.problem.half_turn and self.steps:
            return _meet_their_images(states, self.problem.columns)
        if self._edges is not None:
            return np.asarray(states == DONE + (self._edges << _EDGES_AT))
        return states >= DONE

    def vertices(self, choices: Sequence[int]) -> list[Vertex]:
        """The path from its first end, or the cycle from its first vertex and back to it."""
        beside: dict[Vertex, list[Vertex]] = defaultdict(list)
        for step, choice in enumerate(choices):
            row, column = here = divmod(step, self.problem.columns)
            for way, there in ((_RIGHT, (row, column + 1)), (_DOWN, (row + 1, column))):
                if choice & way:
                    beside[here].append(there)
                    beside[there].append(here)
        ends = [vertex for vertex, others in beside.items() if len(others) == 1]
        path = [min(ends or beside, default=(0, 0))]
        while onward := beside[path[-1]]:
            path.append(onward.pop(0))
            beside[path[-1]].remove(path[-2])
        return path


def run(arguments: Json, progress: Progress, _threads: int) -> Json:
    """The count for each number of edges, or just one count if length does not matter."""
    problem = Rectangle.from_json(arguments)
    lengths = problem.rows * problem.columns + problem.is_cycle
    counts = [0] * (lengths if problem.length is Length.EACH else 1)
    for state, count in tally(PathRule(problem), progress).items():
        counts[(state & ~DONE) >> _EDGES_AT] += count
    return {"counts": list(map(str, counts))}


# Until the path is done, each end that it has been given shows as one loose symbol.
@kernel
def _successors(
    states: States,
    column: int,
    ways_on: int,
    first: int,
    last: int,
    ends_due: int,
    cycle: bool,
    required: bool,
    by_length: bool,
) -> tuple[States, Weights]:
    targets = np.zeros((len(states), 4), np.int64)
    weights = np.zeros((len(states), 4), np.int8)
    for at, state in enumerate(states):
        if state >= DONE:
            targets[at, 0], weights[at, 0] = state, not required
            continue
        word = state & _WORD
        left, up = symbol(word, column), symbol(word, column + 1)
        rest = word & ~(15 << 2 * column)
        loose = word & word >> 1 & _LOW_BITS
        as_end = first if loose == 0 else last if loose & (loose - 1) == 0 else 0
        for choice in range(4):
            leaving = (choice & 1) + (choice >> 1)
            degree = (left > 0) + (up > 0) + leaving
            weight = 1 if degree == 2 else as_end if degree == 1 else degree == 0 and not required
            if choice & ~ways_on or weight == 0:
                continue
            if leaving == 2:
                new = rest | (OPEN | CLOSE << 2) << 2 * column
            elif leaving == 1:
                new = written(rest, column + (choice >> 1), left + up if degree == 2 else LOOSE)
            elif degree == 0:
                new = rest
            elif left == OPEN and up == CLOSE:
                new, weight = DONE, cycle and rest == 0
            elif (left == LOOSE or left == 0) and (up == LOOSE or up == 0):
                new, weight = DONE, weight * (rest == 0)
            elif degree == 2:
                new = joined(word, column)
            else:
                new = written(rest, partner(word, column + (up > 0)), LOOSE)
            if new != DONE:
                ends = new & new >> 1 & _LOW_BITS
                if (ends > 0) + (ends & (ends - 1) > 0) < ends_due:
                    continue
                if not ways_on & _RIGHT:
                    new <<= 2
            targets[at, choice] = new + state - word + (by_length * leaving << _EDGES_AT)
            weights[at, choice] = weight
    return targets, weights


# A half turn takes place p to place `columns` - p. The two in the middle lead to the centre.
@kernel
def _meet_their_images(states: States, columns: int) -> NDArray[np.bool_]:
    accepted = np.zeros(len(states), np.bool_)
    middle = columns // 2
    for at, word in enumerate(states):
        place, unvisited = -1, 0
        for other in range(columns + 1):
            unvisited += symbol(word, other) > 0
            if symbol(word, other) == LOOSE:
                place = other
        while place >= 0 and place != middle and place != middle + 1:
            image = columns - place
            place = partner(word, image) if symbol(word, image) > 0 else -1
            unvisited -= 2
        accepted[at] = place >= 0 and unvisited == 1
    return accepted

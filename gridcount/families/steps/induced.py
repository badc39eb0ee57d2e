"""A step for sets of vertices that, with all the edges between them, make one piece.

A vertex in the set has the label of its piece: that piece's first slot plus one. Below the label,
a path or cycle keeps the vertex's number of edges. A vertex outside has no label, and is WAITING
if a dominating set has none of its neighbours yet.
"""

from collections.abc import Mapping
from typing import Any

from gridcount.model.rules import END, START, Layout, Role, Rule
from gridcount.model.states import (
    EDGE,
    FLAGS,
    VERTEX,
    Records,
    Rows,
    State,
    Words,
    add,
    block_of,
    first_slot,
    flags,
    is_empty,
    kernel,
    labelled,
    load,
    overlap,
    read,
    relabel,
    union,
    with_flags,
    write,
)

ANY_SHAPE, TREE, PATH, CYCLE = range(4)
WAITING, LABEL = 1, 4
# The flags. Below BOTH_ENDS, they are the `ends` of the first end of a path to leave the frontier.
BOTH_ENDS, FINISHED = 4, 5
_FAILED = -1


@kernel
def _left(phase: int, shape: int, value: int, ends: int) -> int:
    """The flags once a vertex with this value has left the frontier."""
    if value < LABEL:
        return _FAILED if value == WAITING else phase
    if shape < PATH or value & 3 == 2 or phase == _FAILED:
        return phase
    if shape == CYCLE or value & 3 == 0 or not ends or phase == BOTH_ENDS:
        return _FAILED
    if phase == 0:
        return ends
    return (
        BOTH_ENDS if (phase & START and ends & END) or (phase & END and ends & START) else _FAILED
    )


@kernel
def _moved(visit: Any, edges: Records, shape: int, state: State, own: int) -> tuple[State, int]:
    """The next state and its choice, or _FAILED. `own` is LABEL if the vertex is taken."""
    taken, piece, phase, closed = own == LABEL, (0, 0), flags(state), 0
    choice = VERTEX if taken else 0
    for n in range(len(edges)):
        value = read(visit, state, edges[n].slot)
        if value < LABEL:
            value = 0 if taken else value
        elif not taken:
            own = 0
        else:
            met = block_of(visit, state, value // LABEL)
            if shape in (TREE, PATH) and overlap(piece, met):
                return state, _FAILED
            piece = union(piece, met)
            if shape >= PATH:
                if value & 3 == 2 or own & 3 == 2:
                    return state, _FAILED
                value, own, choice = value + 1, own + 1, choice | EDGE << n
        state = write(visit, state, edges[n].slot, value)
    for n in range(len(edges)):
        if edges[n].last:
            value = read(visit, state, edges[n].slot)
            phase = _left(phase, shape, value, edges[n].ends)
            state, piece = (
                write(visit, state, edges[n].slot, 0),
                write(visit, piece, edges[n].slot, 0),
            )
            if value >= LABEL and not taken:
                rest = block_of(visit, state, value // LABEL)
                if is_empty(rest):
                    closed += 1
                else:
                    state = relabel(visit, state, rest, first_slot(visit, rest) + 1)
    if visit.slot < 0:
        phase = _left(phase, shape, own, visit.ends)
    state = write(visit, state, visit.slot, own)
    if taken:
        piece = write(visit, piece, visit.slot, 1)
        if is_empty(piece):
            closed += 1
        else:
            state = relabel(visit, state, piece, first_slot(visit, piece) + 1)
    if phase == _FAILED or closed > 1 or (closed and not is_empty(labelled(visit, state))):
        return state, _FAILED
    return with_flags(state, FINISHED if closed else phase), choice


@kernel
def step(visit: Any, edges: Records, settings: Words, states: Rows, moves: Records) -> int:
    shape, dominating, made = settings[0], settings[1], 0
    for source in range(len(states)):
        before = load(states, source)
        for taken in range(1 if flags(before) == FINISHED else 2):
            state, choice = _moved(visit, edges, shape, before, LABEL if taken else dominating)
            if choice != _FAILED:
                made = add(moves, made, state, source, choice)
    return made


class InducedRule(Rule):
    """Its settings: the shape of the piece, and whether it must dominate the board."""

    step = step
    looks_back = True
    steady_bits = 2
    cost = 2

    def bits(self, width: int) -> int:
        return 2 + max(1, width).bit_length()

    @property
    def finished(self) -> State:
        return FINISHED << FLAGS, 0

    def most_choices(self, role: Role, edges: int) -> int:
        return 2

    def renamed(self, value: int, slots: Mapping[int, int], layout: Layout) -> int:
        return value if value < LABEL else (slots[value // LABEL - 1] + 1) * LABEL + value % LABEL

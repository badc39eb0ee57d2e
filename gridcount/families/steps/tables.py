"""A step for any family that gives each vertex a *kind*, and asks something of each edge.

The family only fills in tables, so it needs no kernel of its own.
"""

from collections.abc import Callable, Collection, Mapping
from itertools import product
from typing import Any

from gridcount.model.rules import Role, Rule
from gridcount.model.states import Records, Rows, Words, add, kernel, load, read, write

_KINDS, _FIRSTS, _MAY_LEAVE, _TABLE = range(4)
_CLASH = -1


def settings_of(
    kinds: int,
    firsts: Mapping[int, int],
    meet: Callable[[int, int], int | None],
    may_leave: Collection[int],
) -> list[int]:
    """`firsts` has each kind that a vertex can start as, with its choice. `meet` gives what one
    kind becomes beside another, or None if they clash. It must end as one that `may_leave`."""
    becomes = (meet(own, other) for own, other in product(range(kinds), repeat=2))
    table = [_CLASH if kind is None else kind for kind in becomes]
    starts = [number for first in firsts.items() for number in first]
    return [kinds, len(firsts), sum(1 << kind for kind in may_leave), *table, *starts]


@kernel
def step(visit: Any, edges: Records, settings: Words, states: Rows, moves: Records) -> int:
    kinds, may_leave, made = settings[_KINDS], settings[_MAY_LEAVE], 0
    firsts = _TABLE + kinds * kinds
    for source in range(len(states)):
        for first in range(firsts, firsts + 2 * settings[_FIRSTS], 2):
            state, own = load(states, source), settings[first]
            for n in range(len(edges)):
                other = read(visit, state, edges[n].slot)
                own, other = (
                    settings[_TABLE + own * kinds + other],
                    settings[_TABLE + other * kinds + own],
                )
                if own | other < 0 or (edges[n].last and not may_leave >> other & 1):
                    break
                state = write(visit, state, edges[n].slot, 0 if edges[n].last else other)
            else:
                if visit.slot >= 0 or may_leave >> own & 1:
                    state = write(visit, state, visit.slot, own)
                    made = add(moves, made, state, source, settings[first + 1])
    return made


class TableRule(Rule):
    step = step
    looks_back = True

    def bits(self, width: int) -> int:
        return max(1, (self.settings[_KINDS] - 1).bit_length())

    def most_choices(self, role: Role, edges: int) -> int:
        return max(1, self.settings[_FIRSTS])

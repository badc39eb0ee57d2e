"""The groups of the index. A sequence's group follows from the problem that it describes."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from gridcount.families.routes.family import Routes
from gridcount.model.boards import Lattice, Wrap
from sequences.catalogue import ENTRIES, Entry
from sequences.catalogue.entry import Objects


class Group(StrEnum):
    CORNERS = "corners"
    FREE_ENDS = "free-ends"
    CYCLES = "cycles"
    SNAKES = "snakes"
    MATCHINGS = "matchings"
    TREES = "trees"
    SETS = "sets"
    COLOURINGS = "colourings"
    REGIONS = "regions"
    SQUARES = "squares"

    @property
    def heading(self) -> str:
        return _GROUPS[self][0]

    @property
    def emblem(self) -> Entry:
        """The sequence whose picture stands for the group."""
        return ENTRIES[_GROUPS[self][1]]


_GROUPS = {
    Group.CORNERS: ("Paths between corners", "A000532"),
    Group.FREE_ENDS: ("Paths with free ends", "A120443"),
    Group.CYCLES: ("Cycles", "A003763"),
    Group.SNAKES: ("Induced paths and cycles", "A331968"),
    Group.MATCHINGS: ("Matchings", "A004003"),
    Group.TREES: ("Trees and subgraphs", "A007341"),
    Group.SETS: ("Sets of vertices", "A197048"),
    Group.COLOURINGS: ("Colourings", "A068253"),
    Group.REGIONS: ("Regions", "A068381"),
    Group.SQUARES: ("Curves and nonograms", "A242876"),
}
_BY_OBJECTS = {
    Objects.REGIONS: Group.REGIONS,
    Objects.PARTITIONS: Group.REGIONS,
    Objects.PARTS: Group.REGIONS,
    Objects.MATCHINGS: Group.MATCHINGS,
    Objects.TREES: Group.TREES,
    Objects.FORESTS: Group.TREES,
    Objects.SUBGRAPHS: Group.TREES,
    Objects.COVERS: Group.CYCLES,
    Objects.SETS: Group.SETS,
    Objects.COLOURINGS: Group.COLOURINGS,
}


@dataclass(frozen=True)
class Traits:
    """What the index groups and filters by. `board` is a lattice, a wrap, or "cubic"."""

    group: Group
    board: str = Lattice.SQUARE
    hamiltonian: bool = False
    up_to_symmetry: bool = False


@cache
def traits_of(entry: Entry) -> Traits:
    group = _BY_OBJECTS.get(entry.objects)
    if entry.problems:
        n = next(n for n in entry.drawn if n >= 3)
        problem = entry.unsized(n) if entry.unsized else entry.problems(n)[0]
        board = problem.board
        name = str(board.lattice or "cubic") if board.wrap is Wrap.NONE else board.wrap
        if not isinstance(problem, Routes):
            return Traits(_BY_OBJECTS[entry.objects], name, up_to_symmetry=problem.has_classes)
        pinned = all(len(ends) == 1 for ends in problem.ends)
        group = group or (Group.SNAKES if problem.induced else _of_routes(problem.cycles, pinned))
        return Traits(group, name, problem.hamiltonian, problem.up_to_symmetry)
    if entry.rectangle:
        rectangle = entry.rectangle(4)
        return Traits(
            group or _of_routes(rectangle.is_cycle, rectangle.between_corners),
            hamiltonian=rectangle.hamiltonian and not group,
            up_to_symmetry=entry.objects in (Objects.MIRROR_CLASSES, Objects.CORNER_CLASSES),
        )
    return Traits(Group.CORNERS, hamiltonian=True) if entry.row_strip else Traits(Group.SQUARES)


def _of_routes(cycles: bool, pinned: bool) -> Group:
    if cycles:
        return Group.CYCLES
    return Group.CORNERS if pinned else Group.FREE_ENDS

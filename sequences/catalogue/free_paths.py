"""The sequences of Hamiltonian paths with an end that is free to move, and of cycles."""

from gridcount.engines.rectangles import Place, Rectangle
from sequences.catalogue.corner_paths import SWEEP
from sequences.catalogue.entry import Entry, Objects
from sequences.catalogue.reductions import (
    corner_classes,
    frontier_problem,
    longest_frontiers,
    square,
)

_LOOSE = SWEEP + " A strand that has reached an end of the path carries a mark."

ENTRIES = (
    Entry(
        id="A363577",
        main=True,
        title="Hamiltonian paths from a corner, up to symmetry",
        counts="The Hamiltonian paths of an n×n grid of vertices that have an end in a corner, "
        "where paths that differ by a rotation or a reflection count as one.",
        example="On 3×3 the other end is in the centre (a spiral), in an adjacent corner, or in "
        "the opposite corner (a snake). Each can be drawn in one way only, so a(3) = 3.",
        method="The paths are split by where their other end lies, and each kind is divided by "
        "its own symmetries. " + _LOOSE,
        formulas=(
            "a(n) = (A145157 − 2·A000532 − D)/2 + A384173 + (D + R)/4 for n > 1.",
            "D counts Hamiltonian paths between opposite corners, and R those of them that a half "
            "turn leaves unchanged.",
        ),
        related=("A145157", "A384173", "A000532", "A001184", "A120443"),
        vertices=lambda n: n * n,
        rectangle=lambda n: square(n, Place.ANYWHERE),
        term=corner_classes,
        objects=Objects.CORNER_CLASSES,
    ),
    Entry(
        id="A068381",
        main=True,
        offset=2,
        title="Two regions with the longest frontier",
        counts="The ways to colour the cells of an n×n board in two colours so that each colour "
        "is connected and the frontier between them is as long as can be: n² − 2n + 2 edges.",
        example="On 2×2 the frontier has 2 edges. It cuts off one of 4 corners or splits the "
        "board in one of 2 directions, and either side may be dark: a(2) = 2·(4 + 2) = 12.",
        method="Such a frontier passes through every inner lattice point, so it is a Hamiltonian "
        "path with both ends on the border of that inner grid. " + _LOOSE,
        formulas=(
            "For n > 2, a(n) is the sum, over directed Hamiltonian paths of the (n − 1)×(n − 1) "
            "grid, of the product of their ends' ways out: 2 at a corner, 1 on a side, 0 inside.",
        ),
        related=("A120443", "A121789", "A003763"),
        vertices=lambda n: n * n,
        rectangle=frontier_problem,
        term=longest_frontiers,
        objects=Objects.PARTITIONS,
    ),
    Entry(
        id="A003763",
        title="Hamiltonian cycles",
        counts="The closed tours that visit every vertex of a 2n×2n grid exactly once. An odd "
        "grid has none.",
        example="On 4×4 the tour is shaped like a U, in 4 positions, or like an H, in 2: a(2) = 6.",
        method=SWEEP,
        related=("A120443", "A000532"),
        vertices=lambda n: 4 * n * n,
        rectangle=lambda n: Rectangle(2 * n, 2 * n, None, None),
    ),
    Entry(
        id="A145157",
        title="Hamiltonian paths from a corner",
        counts="The paths that start in the NW corner of an n×n grid of vertices, visit every "
        "vertex exactly once, and end anywhere.",
        example="On 3×3 two paths end in each of the other three corners and two in the centre, "
        "so a(3) = 8.",
        method=_LOOSE,
        related=("A363577", "A120443", "A000532"),
        vertices=lambda n: n * n,
        rectangle=lambda n: square(n, Place.ANYWHERE),
    ),
    Entry(
        id="A120443",
        title="All Hamiltonian paths",
        counts="The paths that visit every vertex of an n×n grid exactly once, wherever they "
        "start and end. A path and its reverse count as one.",
        example="On 2×2 a path is the square without one of its four sides, so a(2) = 4.",
        method=_LOOSE,
        related=("A145157", "A121789", "A003763"),
        vertices=lambda n: n * n,
        rectangle=lambda n: Rectangle(n, n, Place.ANYWHERE, Place.ANYWHERE),
    ),
    Entry(
        id="A121789",
        title="Hamiltonian paths from side to side",
        counts="The Hamiltonian paths of an (n + 1)×(n + 1) grid of vertices that start on one "
        "given side and end on the opposite side.",
        example="On 2×2 the path goes across, down and back, from either top corner: a(1) = 2.",
        method=_LOOSE,
        related=("A120443", "A068381"),
        vertices=lambda n: (n + 1) ** 2,
        rectangle=lambda n: Rectangle(n + 1, n + 1, Place.TOP, Place.BOTTOM),
    ),
)

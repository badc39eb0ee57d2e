"""The sequences of paths from one corner to another."""

from gridcount.engines.rectangles import Length, Place, Rectangle
from gridcount.planning.ways import plan_rectangle
from sequences.catalogue.describing import adjacent_corners
from sequences.catalogue.entry import Entry, Objects
from sequences.catalogue.reductions import mirror_classes, square

SWEEP = (
    "A line is swept across the grid, one vertex at a time. All that matters of the part behind it "
    "is where the path crosses the line and how those crossings are joined, so we keep one count "
    "for each such state and never list a path."
)
_BY_LENGTH = (
    " On large grids each skipped vertex is given a weight, the sweep is run for many weights, "
    "and interpolation separates the lengths."
)

ENTRIES = (
    Entry(
        id="A000532",
        main=True,
        title="Hamiltonian paths between adjacent corners",
        counts="The paths that start in the NW corner of an n×n grid of vertices, end in the SW "
        "corner, and visit every vertex exactly once.",
        example="On 3×3 the path must get round the far side and back. It can hug the top and "
        "wind home along the bottom, or do the same upside down, so a(3) = 2.",
        method=SWEEP,
        formulas=(
            "a(n) = A271592(n, n), the diagonal of that table.",
            "a(n) is the last entry in row n of A329633.",
        ),
        related=("A384173", "A329633", "A333903", "A271592", "A001184", "A145157"),
        vertices=lambda n: n * n,
        rectangle=lambda n: square(n, Place.SW),
    ),
    Entry(
        id="A329633",
        main=True,
        title="Paths between adjacent corners, by length",
        counts="T(n, k) counts the self-avoiding paths from the NW to the SW corner of an n×n grid "
        "of vertices that have n − 1 + 2k edges, for k from 0 to n(n − 1)/2.",
        example="On 3×3 one path goes straight down. Three make a detour of two more edges, five "
        "a detour of four, and two visit every vertex: row 3 is 1, 3, 5, 2.",
        method=SWEEP + _BY_LENGTH,
        formulas=(
            "T(n, 0) = 1 and T(n, 1) = n(n − 1)/2.",
            "Row n adds up to A271507(n) and ends with A000532(n).",
        ),
        related=("A271507", "A000532", "A333520"),
        rectangle=lambda n: square(n, Place.SW, Length.EACH),
    ),
    Entry(
        id="A333903",
        main=True,
        title="Hamiltonian paths down a double square",
        counts="The paths from the NW to the SW corner of a grid of 2n rows and n columns of "
        "vertices that visit every vertex exactly once.",
        example="With 4 rows and 2 columns the path has no choice. It must leave no vertex behind "
        "and end at the foot of the left column, so it zigzags all the way down: a(2) = 1.",
        method=SWEEP,
        formulas=("a(n) = A271592(2n, n).",),
        related=("A271592", "A000532"),
        vertices=lambda n: 2 * n * n,
        rectangle=lambda n: Rectangle(2 * n, n, Place.NW, Place.SW),
    ),
    Entry(
        id="A384173",
        main=True,
        title="Hamiltonian paths between adjacent corners, up to reflection",
        counts="The Hamiltonian paths from the NW to the SW corner of an n×n grid of vertices, "
        "where a path and its top-to-bottom mirror image count as one.",
        example="Of the 8 paths on 4×4, two are their own mirror image and the other six make "
        "three pairs, so a(4) = 5.",
        method="We count all the paths, and those that are their own mirror image, which are "
        "fixed by their upper half. Burnside's lemma gives the classes. " + SWEEP,
        formulas=(
            "a(n) = (A000532(n) + M(n)) / 2, where M counts the symmetric paths.",
            "M(n) = 0 for odd n > 1. M(2), M(4), M(6), M(8) = 1, 2, 24, 888.",
        ),
        related=("A000532", "A363577"),
        vertices=lambda n: n * n,
        rectangle=lambda n: square(n, Place.SW),
        term=mirror_classes,
        objects=Objects.MIRROR_CLASSES,
    ),
    Entry(
        id="A271592",
        title="Hamiltonian paths between adjacent corners of a rectangle",
        counts="T(n, m) counts the Hamiltonian paths from the NW to the SW corner of a grid of n "
        "rows and m columns of vertices.",
        example="With two rows the path runs out along the top and back along the bottom, so "
        "T(2, m) = 1.",
        method=SWEEP,
        formulas=(
            "T(n, n) = A000532(n) and T(2n, n) = A333903(n).",
            "T(n, m) = 0 when n is odd and m is even, by the colours of a chessboard.",
        ),
        related=("A000532", "A333903"),
        cell=lambda n, m, engine: plan_rectangle(Rectangle(n, m, Place.NW, Place.SW), engine),
        row_strip=adjacent_corners,
    ),
    Entry(
        id="A271507",
        title="Paths between adjacent corners",
        counts="The self-avoiding paths of any length from the NW to the SW corner of an n×n grid "
        "of vertices.",
        example="On 2×2 the path goes straight down or the long way round, so a(2) = 2.",
        method=SWEEP,
        formulas=("a(n) is the sum of row n of A329633.",),
        related=("A329633", "A007764", "A000532"),
        vertices=lambda n: n * n,
        rectangle=lambda n: square(n, Place.SW, Length.ANY),
    ),
    Entry(
        id="A007764",
        title="Paths between opposite corners",
        counts="The self-avoiding paths of any length from the NW to the SE corner of an n×n grid "
        "of vertices.",
        example="On 3×3 six paths are as short as can be, four have one detour and two visit "
        "every vertex, so a(3) = 12.",
        method=SWEEP,
        formulas=("a(n) is the sum of row n of A333520.",),
        related=("A333520", "A271507", "A001184"),
        vertices=lambda n: n * n,
        rectangle=lambda n: square(n, Place.SE, Length.ANY),
    ),
    Entry(
        id="A333520",
        title="Paths between opposite corners, by length",
        counts="T(n, k) counts the self-avoiding paths from the NW to the SE corner of an n×n grid "
        "of vertices that have 2(n − 1 + k) edges.",
        example="On 3×3 there are 6 paths of 4 edges, 4 of 6 edges and 2 of 8: row 3 is 6, 4, 2.",
        method=SWEEP + _BY_LENGTH,
        formulas=(
            "T(n, 0) is the binomial coefficient C(2n − 2, n − 1).",
            "Row n adds up to A007764(n), and row 2n + 1 ends with A001184(n).",
        ),
        related=("A007764", "A001184", "A329633"),
        rectangle=lambda n: square(n, Place.SE, Length.EACH),
    ),
    Entry(
        id="A001184",
        offset=0,
        title="Hamiltonian paths between opposite corners",
        counts="The paths from the NW to the SE corner of a (2n + 1)×(2n + 1) grid of vertices "
        "that visit every vertex exactly once. An even grid has none.",
        example="On 3×3 the path snakes along the rows or along the columns, so a(1) = 2.",
        method=SWEEP,
        formulas=("a(n) is the last entry in row 2n + 1 of A333520.",),
        related=("A333520", "A000532", "A363577"),
        vertices=lambda n: (2 * n + 1) ** 2,
        rectangle=lambda n: square(2 * n + 1, Place.SE),
    ),
)

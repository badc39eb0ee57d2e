"""The sequences that count things made of unit squares: curve motifs and nonograms."""

from sequences.catalogue.entry import Entry, Objects
from sequences.motif_counts.planner import plan_motifs
from sequences.nonogram_counts.middle_row_plans import plan_middle_row
from sequences.nonogram_counts.planner import plan_nonograms

_TWO_WAYS = (
    "Small boards are counted by a census: for each choice of row clues we list its grids, and "
    "count the column clues that turn up just once. Larger ones, up to 7×7, meet at the middle "
    "row. For each half of a grid we list the ways in which its rows could slide within their "
    "clues, and what each way would ask of the other half. A grid has a second solution exactly "
    "when its two halves can answer each other, so we count the pairs of halves that cannot."
)

ENTRIES = (
    Entry(
        id="A350148",
        main=True,
        offset=0,
        title="Motifs of self-avoiding square-filling curves",
        counts="A motif is a path along the lines of a board of (2n + 1)×(2n + 1) squares, from "
        "one corner to the next, in which every edge owns a different square beside it. Replace "
        "each edge by a small copy that fills its square, again and again, and the curve fills "
        "the board. We count the motifs whose curves never touch themselves, mirror images once.",
        example="There is none on 3×3. On 5×5 there is exactly one, the motif of the E-curve, so "
        "a(2) = 1.",
        method="Neighbouring copies must share out the points of their common side, so all four "
        "sides show one pattern of visited points, the zipping mode. For each mode we sweep the "
        "board with a state that also says which open squares are owned. A sweep in the other "
        "direction first finds the states that cannot be completed.",
        formulas=(
            "With N = 2n + 1, a mode P has P(t) + P(N − t) = 1 for 0 < t < N, and P(1) = 1.",
            "The first n points of a mode fall in runs of two or more, so there are F(n − 1) "
            "modes, where F are the Fibonacci numbers.",
        ),
        related=("A000532",),
        vertices=lambda n: (2 * n + 1) ** 2,
        term=plan_motifs,
        objects=Objects.MOTIFS,
    ),
    Entry(
        id="A242876",
        main=True,
        offset=0,
        title="Nonograms with one solution",
        counts="The black-and-white n×n grids that are the only solution of their own nonogram "
        "clues.",
        example="Of the 16 grids of 2×2 cells, only the two diagonals share their clues, so "
        "a(2) = 14.",
        method=_TWO_WAYS,
        formulas=(
            "a(n) ≥ F(n)²·a(n − 1), where F are the Fibonacci numbers.",
            "a(n) ≤ 2^(n²), the number of all grids (A002416).",
            "a(n) = A384764(n, n).",
        ),
        related=("A384764",),
        vertices=lambda n: n * n,
        term=lambda n, engine: plan_nonograms(n, n, engine),
        objects=Objects.NONOGRAMS,
    ),
    Entry(
        id="A384764",
        offset=0,
        title="Rectangular nonograms with one solution",
        counts="T(n, m) counts the black-and-white n×m grids that are the only solution of their "
        "own nonogram clues.",
        example="In a single row each column clue gives its cell away, so T(1, m) = 2^m.",
        method=_TWO_WAYS,
        formulas=("T(n, m) = T(m, n), and T(n, n) = A242876(n).",),
        related=("A242876",),
        cell=plan_nonograms,
        middle_row=plan_middle_row,
    ),
)

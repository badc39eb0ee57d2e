import itertools
import random
from collections import Counter

import numpy as np
import pytest

from gridcount.model.errors import CountingError
from gridcount.model.plans import Engine
from gridcount.planning.running import compute, run_part
from sequences.catalogue import ENTRIES, UnknownSequenceError, find
from sequences.catalogue.published import published
from sequences.claims import weakest_second_way
from sequences.evidence import SecondWay, Status, shipped_terms
from sequences.motif_counts import sweep
from sequences.symmetric_counts.seams import plan_seams
from tests.references import grids, nonograms

NW = (0, 0)


def by_length(paths):
    lengths = Counter(map(len, paths))
    return [lengths[length] for length in sorted(lengths)]


def unique_grids(rows, columns):
    groups = nonograms.solutions_by_clues(columns, rows).values()
    return sum(len(group) == 1 for group in groups)


def to_sw(rows, columns, **options):
    return grids.paths(rows, columns, NW, (rows - 1, 0), **options)


def to_se(n, **options):
    return grids.paths(n, n, NW, (n - 1, n - 1), **options)


# For each sequence, the largest n to try and the values of term n by its definition.
DEFINITIONS = {
    "A000532": (5, lambda n: [len(to_sw(n, n))]),
    "A329633": (4, lambda n: by_length(to_sw(n, n, hamiltonian=False))),
    "A333903": (3, lambda n: [len(to_sw(2 * n, n))]),
    "A384173": (5, lambda n: [len({grids.mirror_class(path, n) for path in to_sw(n, n)})]),
    "A363577": (
        5,
        lambda n: [len({grids.square_class(path, n) for path in grids.paths(n, n, NW)})],
    ),
    "A068381": (4, lambda n: [len(grids.colourings(n))]),
    "A350148": (2, lambda n: [grids.motifs(2 * n + 1)]),
    "A242876": (4, lambda n: [unique_grids(n, n)]),
    "A271592": (7, lambda n: [len(to_sw(rows, n + 1 - rows)) for rows in range(1, n + 1)]),
    "A271507": (4, lambda n: [len(to_sw(n, n, hamiltonian=False))]),
    "A007764": (4, lambda n: [len(to_se(n, hamiltonian=False))]),
    "A333520": (4, lambda n: by_length(to_se(n, hamiltonian=False))),
    "A001184": (2, lambda n: [len(to_se(2 * n + 1))]),
    "A003763": (2, lambda n: [len(grids.cycles(2 * n))]),
    "A145157": (4, lambda n: [len(grids.paths(n, n, NW))]),
    "A120443": (4, lambda n: [len(set(map(grids.undirected, grids.directed_hamiltonian(n))))]),
    "A121789": (
        3,
        lambda n: [sum((p[0][0], p[-1][0]) == (0, n) for p in grids.directed_hamiltonian(n + 1))],
    ),
    "A384764": (7, lambda n: [unique_grids(rows, n - rows) for rows in range(n + 1)]),
}


# Their fourth or fifth term is already heavy work.
STEEP = ("A193346", "A348456")
ON_ANY_BOARD = [name for name, entry in ENTRIES.items() if entry.problems]


def test_there_are_eight_main_sequences_and_their_relatives():
    assert Counter(entry.main for entry in ENTRIES.values()) == {True: 8, False: 108}
    assert ENTRIES.keys() == {*DEFINITIONS, *ON_ANY_BOARD}
    assert all(name in ENTRIES for entry in ENTRIES.values() for name in entry.related)


@pytest.mark.parametrize("name", ON_ANY_BOARD)
@pytest.mark.slow
def test_an_entry_on_any_board_gives_the_first_published_terms(name):
    entry = ENTRIES[name]
    for n in range(entry.offset, entry.offset + 4 - (name in STEEP)):
        assert compute(entry.plan(n)).values == published(entry)[n], n
    assert compute(entry.plan(n, Engine.SECOND)).values == published(entry)[n]


@pytest.mark.parametrize("name", ENTRIES)
def test_no_shipped_term_is_in_dispute_and_each_new_one_has_a_second_way(name):
    terms = shipped_terms(ENTRIES[name])
    assert sum(term.status is Status.VERIFIED for term in terms) >= (3 if name in STEEP else 5)
    assert not [term.n for term in terms if term.status is Status.MISMATCH]
    for term in terms:
        if term.status in (Status.RECORD, Status.CORRECTED):
            assert weakest_second_way(term.values) is not SecondWay.NONE, term.n


def test_the_wrong_published_terms_are_those_that_the_count_without_symmetry_rules_out():
    ours, theirs = shipped_terms(ENTRIES["A068393"]), published(ENTRIES["A068393"])
    assert [term.n for term in ours if term.status is Status.CORRECTED] == [7, 8, 9]
    for term in ours[5:8]:
        least = published(ENTRIES["A068381"])[term.n][0] / 16
        assert least <= int(term.values[0].digits) < 1.1 * least < theirs[term.n][0]


@pytest.mark.parametrize("name", DEFINITIONS)
@pytest.mark.slow
def test_tiny_terms_by_brute_force(name):
    largest, definition = DEFINITIONS[name]
    for n in ENTRIES[name].span(None, largest):
        assert list(compute(ENTRIES[name].plan(n)).values) == definition(n), n


@pytest.mark.parametrize("name", DEFINITIONS)
@pytest.mark.parametrize(
    ("engine", "seconds"), [(Engine.AUTO, 0.5), (Engine.HASHED, 0.15), (Engine.SECOND, 0.15)]
)
@pytest.mark.slow
def test_published_terms(name, engine, seconds):
    entry = ENTRIES[name]
    quick = {
        n: theirs
        for n, theirs in published(entry).items()
        if entry.plan(n, engine).forecast.seconds < seconds
    }
    assert len(quick) >= 5
    for n, theirs in quick.items():
        ours = compute(entry.plan(n, engine)).values
        assert [a for a, b in zip(ours, theirs, strict=True) if b is not None] == [
            b for b in theirs if b is not None
        ]


def test_motifs_by_mode():
    assert compute(find("A350148").plan(4)).breakdown == (
        ("mode 11110000", 660),
        ("mode 11001100", 9441),
    )


@pytest.mark.parametrize("points", range(9))
def test_the_two_sweeps_of_motifs_agree_on_any_pattern_of_a_side(points):
    patterns = ["".join(bits) for bits in itertools.product("01", repeat=points)]
    for pattern in random.Random(points).sample(patterns, min(len(patterns), 24)):
        bracket, outline = (
            run_part({"runner": runner, "arguments": {"mode": pattern}}, lambda _share: None)
            for runner in ("motifs", "outlines")
        )
        assert bracket == outline, pattern


def test_motifs_that_outgrow_one_word_are_carried():
    def layer(low, high):
        return sweep._Layer(np.array([0b101]), np.arange(2), np.array([[low, high]], np.uint64))

    links, sums = np.zeros((3, 2), np.int64), layer(0, 0)
    assert sweep._add(links, layer(2**64 - 1, 5), sums, 0, sweep._images(2))
    assert sums.counts.tolist() == [[2**64 - 3, 17]]
    assert not sweep._add(links, layer(0, 2**62), sums, 0, sweep._images(2))


def test_names_as_people_type_them():
    assert find("a532") is find(" A000532 ") is ENTRIES["A000532"]
    with pytest.raises(UnknownSequenceError, match="A000532"):
        find("A000045")


@pytest.mark.parametrize("name", [*DEFINITIONS, "A331001", "A068392", "A222199", "A356610"])
@pytest.mark.parametrize("n", [-1, 70, 200, 10**9])
def test_what_is_undefined_or_out_of_reach_is_refused(name, n):
    with pytest.raises(CountingError, match=r"starts at|out of reach"):
        ENTRIES[name].plan(n)


@pytest.mark.parametrize("engine", [Engine.AUTO, Engine.SECOND])
@pytest.mark.slow
def test_the_counts_that_use_symmetry_give_the_published_terms(engine):
    for n in range(3, 9):
        assert compute(plan_seams(n, engine)).values == published(find("A270247"))[n]
    assert compute(find("A291806").plan(5, engine)).values == published(find("A291806"))[5]

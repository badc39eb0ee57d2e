from collections import Counter

import pytest

from puzzles import operations
from puzzles.logic.model import Puzzle, Technique, Verdict, board_of
from tests.references.proofs import provable
from training import mining, shipped
from training.models import Position


def check(position):
    board, truth = position["board"], "".join(board_of(position["solution"]))
    assert all(made in (".", true) for made, true in zip("".join(board), truth, strict=True))
    marks, by_lines = provable(position["solution"], board)
    puzzle = Puzzle.of(position["solution"])
    step = operations.hint(puzzle, board, 30)
    assert marks
    if step.technique == Technique.COLOUR_LOGIC:
        marks |= {(r, c, truth[r * len(board[0]) + c]) for r, c, _ in step.cells}
    assert marks == {
        (row, column, mark)
        for row, cells in enumerate(position["provable"])
        for column, mark in enumerate(cells)
        if mark != "."
    }
    if position["technique"] != Technique.COLOUR_LOGIC:
        assert by_lines == (position["technique"] not in ("multiple rows", "contradiction"))
    assert (step.technique, set(step.cells) - marks) == (position["technique"], set())
    assert operations.solve(Puzzle(puzzle.clues)).verdict is Verdict.UNIQUE


def test_they_cover_every_technique_and_rating_and_fit_a_phone(mined):
    assert len({each["id"] for each in mined}) >= 5000
    kinds = Counter((each["technique"], "#" not in "".join(each["solution"])) for each in mined)
    assert set(kinds) == set(mining.KINDS)
    assert min(kinds.values()) >= 100
    ratings = Counter(each["first_rating"] // 100 for each in mined)
    assert set(ratings) == set(range(8, 25))
    assert max(len(each["board"]) for each in mined) <= 10


@pytest.mark.slow
@pytest.mark.parametrize("every", [pytest.param(1, marks=pytest.mark.exhaustive), 13])
def test_the_shipped_ones_agree_with_the_reference(mined, every):
    for position in mined[::every]:
        check(position)


def test_every_mark_of_a_hint_in_colour_counts_as_right(mined, warm_kernels):
    for position in (each for each in mined if each["technique"] == Technique.COLOUR_LOGIC):
        step = operations.hint(Puzzle.of(position["solution"]), position["board"], 30)
        assert all(position["provable"][row][column] == mark for row, column, mark in step.cells)


@pytest.mark.slow
def test_a_job_mines_more_and_keeps_a_rating_that_has_moved(work, command):
    command("queue", "positions", "--count=12", "--seed=5")
    work()
    found = list(Position.objects.values(*mining.Found.__annotations__))
    assert len(found) == 12
    for position in found:
        check(position)
    Position.objects.update(rating=1234)
    shipped.keep(found)
    assert set(Position.objects.values_list("rating", flat=True)) == {1234}

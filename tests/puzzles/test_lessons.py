"""Exercises and reviews, against plain listing of every arrangement."""

import random
import re
from itertools import product

import pytest

from nonoweb import nonograms
from puzzles.lessons import LESSONS
from puzzles.lessons.course import picture_ids
from puzzles.lessons.exercises import guided_steps, numbered
from puzzles.library import shipped
from puzzles.logic.model import Technique, board_of, line_of, marked
from puzzles.logic.model.ids import grid_id
from puzzles.logic.techniques.arrangements import lay
from tests.references import nonograms as reference

pytestmark = pytest.mark.usefixtures("warm_kernels")
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)


def drawn(blocks, inks, length):
    cells = ["x"] * length
    for (start, end), ink in zip(blocks, inks, strict=False):
        cells[start:end] = ink * (end - start)
    return "".join(cells)


def ways(clues, board, line):
    """Every way to finish a line, from every way to colour its unknown cells."""
    cells, wanted = (
        line_of(board, line),
        list(zip(clues.lines[line], clues.line_inks[line], strict=True)),
    )
    if not clues.in_colour:
        return reference.arrangements(clues.lines[line], cells)
    options = [{*clues.line_inks[line], "x"} if cell == "." else cell for cell in cells]
    return [
        way
        for way in map("".join, product(*options))
        if [(len(run), run[0]) for run in re.findall("A+|B+|C+", way)] == wanted
    ]


def dies(clues, board, chain):
    """Whether each move of a chain follows from those before, and the last line is impossible."""
    assumption, *moves, last = chain
    board = marked(board, assumption["cells"])
    for move in moves:
        for row, column, mark in move["cells"]:
            place = column if move["line"] < clues.height else row
            assert {way[place] for way in ways(clues, board, move["line"])} == {mark}
        board = marked(board, move["cells"])
    return not ways(clues, board, last["line"])


def check(exercise):
    task, clues, board = exercise.as_json(), exercise.puzzle.clues, exercise.board
    truth = (
        board_of(exercise.puzzle.solution)
        if task["columns"]
        else (reference.forced(clues.rows[0], board[0]),)
    )
    assert len(task["judgements"]) == "".join(board).count(".") * (len(clues.inks) + 1)
    for judged in task["judgements"]:
        (row, column, mark), line = judged["cell"], judged["line"]
        assert judged["right"] == (truth[row][column] == mark)
        if judged["right"]:
            assert judged["technique"] or task["columns"]
            assert (judged["technique"] or "other steps") in judged["text"]
        elif judged["chain"]:
            assert judged["chain"][0]["cells"] == (judged["cell"],)
            assert dies(clues, board, judged["chain"])
        elif judged["fits"]:
            shown = drawn(judged["blocks"], clues.line_inks[line], clues.width)
            assert shown in ways(clues, board, line)
            assert shown[column] != mark
        else:
            assert not ways(clues, marked(board, [judged["cell"]]), line)
    return task


@every_lesson
def test_no_right_answer_is_refused_and_every_refutation_is_real(lesson):
    for number in range(1, 4 if lesson.colours > 1 else 13):
        exercise = numbered(lesson, number)
        task = check(exercise)
        own = {
            each["cell"]
            for each in task["judgements"]
            if each["right"] and each["technique"] == lesson.technique
        }
        assert task["step"]["technique"] == lesson.technique
        assert (
            {cell for answer in task["answers"] for cell in answer}
            == own
            >= set(task["step"]["cells"])
        )
        assert not exercise.is_solved_by("".join(exercise.board))
        for answer in task["answers"]:
            assert exercise.is_solved_by("".join(marked(exercise.board, answer)))


def test_the_guided_puzzle_is_judged_the_same_way():
    assert len([check(step) for step in guided_steps()]) == 10


def test_multiple_rows_takes_any_cell_that_follows():
    lesson = next(each for each in LESSONS if each.technique is Technique.MULTIPLE_ROWS)
    assert any(len(numbered(lesson, number).answers) > 1 for number in range(1, 13))


@every_lesson
def test_exercises_grow_and_end_in_a_picture_that_needs_the_technique(lesson):
    sizes = [numbered(lesson, number).puzzle.width for number in range(1, 6)]
    assert sizes == sorted(sizes)
    assert sizes[0] < sizes[-1]
    (picture,) = (
        each for each in shipped.pictures().values() if shipped.id_of(each) == picture_ids()[lesson]
    )
    assert lesson.technique in picture["techniques"]
    assert shipped.side_of(picture) <= 16


def test_laying_a_line_finds_a_way_just_when_there_is_one():
    chance = random.Random(1)
    for _ in range(3000):
        clue = reference.runs(chance.choices("#.", k=9))
        cells = "".join(chance.choices(".#x", (6, 2, 2), k=9))
        blocks, fits = lay(clue, "#" * len(clue), cells)
        every = reference.arrangements(clue, cells)
        assert fits == bool(every)
        assert not fits or drawn(blocks, "#" * len(clue), 9) in every


@pytest.mark.parametrize(
    ("clue", "cells", "laid"), [((2, 3), "##x..x.", 1), ((3,), ".x.x..", 0), ((2,), "##x..#", 1)]
)
def test_the_block_that_has_no_room_is_named(clue, cells, laid):
    blocks, fits = lay(clue, "#" * len(clue), cells)
    assert (len(blocks), fits) == (laid, False)


def own(cells):
    return {"kind": "own", "cells": list(cells)}


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_a_review_names_the_techniques_of_a_faultless_game(post, level):
    puzzle = nonograms.generate(10, difficulty=level, seed=2)
    steps = nonograms.explain(puzzle)
    found = post(
        f"puzzles/{grid_id(puzzle.solution)}/review", {"moves": [own(step.cells) for step in steps]}
    ).json()
    assert (found["first_mistake"], found["hinted"], found["leaps"], found["weakest"]) == (
        None,
        {},
        0,
        None,
    )
    hardest = max(
        puzzle.grade.techniques.keys() - {Technique.SIMPLE_SPACES}, key=list(Technique).index
    )
    assert {Technique.SIMPLE_BOXES, hardest} <= found["used"].keys()


def test_a_review_finds_a_mistake_that_was_undone_and_gives_no_credit_for_hints(post):
    address = f"puzzles/{grid_id(('####.', '#....', '#....'))}/review"
    middle = [[0, 1, "#"], [0, 2, "#"], [0, 3, "#"]]
    moves = [
        own([[0, 2, "x"]]),
        {"kind": "other", "cells": [[0, 2, "."]]},
        {"kind": "hint", "cells": middle, "technique": "simple boxes"},
        own(middle),
        own([[1, 1, "#"]]),
    ]
    found = post(address, {"moves": moves}).json()
    mistake = found["first_mistake"]
    assert (mistake["number"], mistake["board"]) == (1, ["....."] * 3)
    assert mistake["judgement"]["technique"] == "simple boxes"
    assert mistake["judgement"]["text"].startswith("If that cell")
    assert "row 1 would have no room for its 4" in mistake["judgement"]["text"]
    assert (found["used"], found["hinted"], found["weakest"]) == (
        {},
        {"simple boxes": 1},
        "simple boxes",
    )


def test_a_review_names_a_coloured_block_as_one_would_say_it(post):
    puzzle = post(
        "shares", {"grid": ["AAAA.", "B....", "B...."], "palette": {"A": "#d62828", "B": "#1d4ed8"}}
    ).json()
    found = post(f"puzzles/{puzzle['id']}/review", {"moves": [own([[0, 2, "x"]])]}).json()
    assert "no room for its 4 red." in found["first_mistake"]["judgement"]["text"]


def test_a_review_counts_no_hint_that_taught_nothing(post):
    def hint(technique, cells):
        return {"kind": "hint", "cells": cells, "technique": technique}

    moves = [
        own([[0, column, "#"] for column in range(4)]),
        *[hint("simple spaces", [[0, 4, "x"]])] * 3,
        *[hint("punctuating", [[1, 1, "x"]])] * 3,
        hint("simple boxes", [[1, 0, "#"]]),
        hint("simple boxes", [[2, 0, "#"]]),
    ]
    found = post(f"puzzles/{grid_id(('####.', '#....', '#...#'))}/review", {"moves": moves})
    assert found.json()["weakest"] == "simple boxes"


def test_a_guess_leads_to_no_lesson_that_the_puzzle_does_not_need(post):
    puzzle = nonograms.generate(8, difficulty="easy", seed=3)
    address, named = f"puzzles/{grid_id(puzzle.solution)}/review", set()
    right = [mark for step in nonograms.explain(puzzle)[:4] for mark in step.cells]
    for row, column in product(range(8), repeat=2):
        guess = [row, column, "x" if puzzle.solution[row][column] == "#" else "#"]
        named.add(post(address, {"moves": [own(right), own([guess])]}).json()["weakest"])
    assert named <= puzzle.grade.techniques.keys()


@pytest.mark.parametrize("cell", [[3, 0, "#"], [0, -1, "#"], [0, 0, "A"], [0, 0, ""], [0, 0, "##"]])
def test_a_move_that_does_not_fit_is_refused(post, cell):
    refusal = post("puzzles/g1-3x2-rA/review", {"moves": [own([cell])]})
    assert (refusal.status_code, "not a move of this puzzle" in refusal.text) == (400, True)


def test_a_puzzle_with_two_solutions_has_no_mistake(post):
    made = post("shares", {"grid": ["#.", ".#"]}).json()
    found = post(
        f"puzzles/{made['id']}/review", {"moves": [own([[0, 1, "#"]]), own([[1, 0, "#"]])]}
    ).json()
    assert found["first_mistake"] is None
    assert found["leaps"] == 1

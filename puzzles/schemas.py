"""The shapes of the JSON that describes puzzles, in the API's replies and in jobs.

A picture is a list of rows, with `.` for the background and `#` for black. A board is a game in
progress, with `.` for unknown and `x` for crossed. A colour puzzle has its inks, the letters A to
T, in place of `#`. Cells are [row, column] from 0, and lines are numbered from 0, rows first.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NotRequired

# pydantic needs this TypedDict before Python 3.12.
from typing_extensions import TypedDict

from puzzles import operations
from puzzles.logic.model import Clues, Level, Puzzle, Verdict
from puzzles.logic.model.suspects import Slip
from puzzles.wording.names import Names
from puzzles.wording.suspects import correction
from puzzles.wording.verdicts import reply_to

if TYPE_CHECKING:
    from puzzles.logic.techniques.judging import Judgement
    from puzzles.solvers.review import Review

Rows = Sequence[str]
Cell = tuple[int, int]
Mark = tuple[int, int, str]
Span = tuple[int, int]


class ClueLists(TypedDict):
    """The lengths of each line's blocks. A colour puzzle adds a letter for each block's ink."""

    rows: Sequence[Sequence[int]]
    columns: Sequence[Sequence[int]]
    row_inks: NotRequired[Sequence[str]]
    column_inks: NotRequired[Sequence[str]]


def clue_lists(clues: Clues) -> ClueLists:
    lists: ClueLists = {"rows": clues.rows, "columns": clues.columns}
    if clues.in_colour:
        lists["row_inks"], lists["column_inks"] = clues.row_inks, clues.column_inks
    return lists


def clues_from(lists: ClueLists) -> Clues:
    rows, columns = (tuple(map(tuple, side)) for side in (lists["rows"], lists["columns"]))
    inks = tuple(lists.get("row_inks", ())), tuple(lists.get("column_inks", ()))
    return Clues(rows, columns, *inks)


class ProofOut(TypedDict):
    """The SAT run that showed the solution to be the only one."""

    solver: str
    variables: int
    clauses: int
    seconds: float


class PuzzleOut(ClueLists):
    """A puzzle to play, without its solution. `palette` is null in black and white."""

    id: str
    url: str
    width: int
    height: int
    palette: dict[str, str] | None
    background: NotRequired[str]
    ink_names: NotRequired[dict[str, str]]
    verdict: Verdict
    difficulty: Level
    fill_rate: float
    seed: int | None
    techniques: Sequence[str]
    proof: ProofOut | None
    title: str
    author: str
    licence: str


class LinkOut(TypedDict):
    """One move of a chain of reasoning."""

    text: str
    line: int | None
    cells: Sequence[Mark]


class StepOut(TypedDict):
    """`where` says where to look and `text` why. `cells` are the marks to make, and `lines` are
    all that `where` names."""

    kind: Literal["step", "mistake", "search"]
    where: str
    text: str
    cells: Sequence[Mark]
    technique: str
    line: int | None
    lines: Sequence[int]
    numbers: dict[str, int]
    focus: Span | None
    packings: Sequence[Sequence[Span]]
    chain: Sequence[LinkOut]


class SolvedOut(TypedDict):
    """The hint for a finished board."""

    kind: Literal["solved"]
    technique: None
    text: str
    cells: Sequence[Mark]


class JudgementOut(TypedDict):
    """What to say to one mark. The evidence against a wrong one is a `chain`, or `blocks` on a
    `line`: if it `fits`, an arrangement that does without the mark, and otherwise the blocks that
    can be laid before the trouble. `technique` decides the cell, if any does yet."""

    cell: Mark
    right: bool
    technique: str | None
    text: str
    line: int | None
    blocks: Sequence[Span]
    fits: bool
    chain: Sequence[LinkOut]


def judgement_out(judged: "Judgement", names: Names, *, lone: bool = False) -> JudgementOut:
    return {
        "cell": judged.cell,
        "right": judged.right,
        "technique": judged.technique,
        "text": reply_to(judged, names, lone=lone),
        "line": judged.line,
        "blocks": judged.blocks,
        "fits": bool(judged.instead),
        "chain": [{"text": "", "line": move.line, "cells": move.cells} for move in judged.chain],
    }


class ExerciseOut(TypedDict):
    """A position and its easiest step. `certain` has every mark that is right to make, and all the
    marks of any one of the `answers` finish it. There are `judgements` of every possible mark.
    `columns` is null if the exercise is a single line."""

    rows: Sequence[Sequence[int]]
    columns: Sequence[Sequence[int]] | None
    row_inks: NotRequired[Sequence[str]]
    column_inks: NotRequired[Sequence[str]]
    palette: NotRequired[dict[str, str]]
    ink_names: NotRequired[dict[str, str]]
    board: Rows
    step: StepOut
    certain: Rows
    answers: Sequence[Sequence[Mark]]
    judgements: Sequence[JudgementOut]


class ReviewOut(TypedDict):
    """`doubtful` cells are those that single lines leave open, if the puzzle needs a guess."""

    verdict: Verdict
    solutions: Sequence[Rows]
    difficulty: Level | None
    techniques: Sequence[str]
    doubtful: Sequence[Cell]


def review_out(found: "Review") -> ReviewOut:
    return {
        "verdict": found.verdict,
        "solutions": found.solutions,
        "difficulty": found.grade.level if found.grade else None,
        "techniques": list(found.grade.techniques) if found.grade else [],
        "doubtful": found.doubtful,
    }


class SuspectOut(TypedDict):
    """Row or column `index`, from 0, should have this `clue`. If two lines were swapped, `other`
    is the second. The `slip` "line doubled" means to remove the line, and "line missing" to
    insert it. Those that are "several" mend the puzzle only together."""

    line: Literal["row", "column"]
    index: int
    clue: Sequence[int]
    inks: NotRequired[str]
    other: NotRequired[int]
    slip: Slip
    text: str


def suspects_out(puzzle: Puzzle, timeout: float) -> list[SuspectOut]:
    described = []
    for found in operations.suspects(puzzle, timeout):
        text = correction(found, puzzle)
        out = SuspectOut(
            line=found.line, index=found.index, clue=found.clue, slip=found.slip, text=text
        )
        if found.inks is not None:
            out["inks"] = found.inks
        if found.other is not None:
            out["other"] = found.other
        described.append(out)
    return described


class FrameOut(TypedDict):
    """A method's board at one moment. `point` is its place on the method's curve, if it has one.
    `note` puts the `event` and its `facts` in words."""

    board: Rows
    note: str
    event: NotRequired[str]
    facts: NotRequired[dict[str, int]]
    point: tuple[int, float] | None


class RunOut(TypedDict):
    """What one method did. `work` counts its own kinds of effort, the main one first, and
    `efforts` has them in words."""

    verdict: Verdict
    solutions: Sequence[Rows]
    seconds: float
    work: Sequence[tuple[str, int]]
    efforts: NotRequired[Sequence[str]]
    replay: Sequence[FrameOut]

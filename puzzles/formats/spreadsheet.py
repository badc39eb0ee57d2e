"""CSV from a sheet that is laid out like the puzzle, with clues above and to the left of the grid.

 ,  , 1 ,   , 1
 ,  , 1 , 2 , 1      A cell may hold one number or a whole clue.
1, 1,   ,   ,        The grid may be blank or filled in.
"""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile
from typing import NamedTuple

from puzzles.formats import symbols
from puzzles.formats.checks import Written, checked_clues, total
from puzzles.formats.grid_rows import counts_up
from puzzles.formats.guesses import guessed
from puzzles.formats.text import Line, is_clue, read_clue
from puzzles.logic.model import Cell, Credits, Puzzle
from sitekit.language import say

_MOST_LINES = 6000
_MOST_CELLS = 200
_LONGEST_TEXT = 100_000


class _Sheet(NamedTuple):
    """`lines` has the line of the file that each row of `cells` ends on."""

    title: str
    cells: list[list[str]]
    lines: list[int]


def recognises(lines: Sequence[Line]) -> bool:
    return _corner(_sheet(lines)) is not None


def parse(lines: Sequence[Line]) -> Iterator[Puzzle]:
    sheet = _sheet(lines)
    top, left = _corner(sheet) or (0, 0)
    clues = checked_clues(*_clues(sheet, top, left), sheet.lines[0])
    drawn = tuple(
        "".join(Cell.BLANK if not cell or cell in symbols.EMPTY else Cell.FILLED for cell in row)
        for row in (row[left:][: clues.width] for row in sheet.cells[top:][: clues.height])
    )
    puzzle = Puzzle(
        clues, solution=drawn if clues.met_by(drawn) else None, credits=Credits(sheet.title)
    )
    how = say("Read as clues beside a blank grid. If it is a picture, write each empty cell as 0.")
    yield guessed(puzzle, how) if _is_binary(sheet) else puzzle


def cells_of(lines: Sequence[Line], separator: str) -> list[list[Line]]:
    """The rows of a CSV file, and none if it is not one. A cell may run over several lines."""
    kept = [
        line
        for line in lines[:_MOST_LINES]
        if (not line.is_comment or re.search("[;,\t]", line.raw))
        and not re.fullmatch(r'"?sep=.?"?|[-:| ]*---[-:| ]*', line.text)
    ]
    text = "".join(line.raw for line in kept)
    if separator not in text or len(text) > _LONGEST_TEXT:
        return []
    reader = csv.reader(
        (line.raw.strip(" ") + "\n" for line in kept),
        delimiter=separator,
        skipinitialspace=True,
    )
    return [
        [Line(kept[reader.line_num - 1].number, cell.strip(), cell) for cell in row[:_MOST_CELLS]]
        for row in reader
    ]


def _sheet(lines: Sequence[Line]) -> _Sheet:
    text = "".join(line.raw for line in lines[:_MOST_LINES])
    separator = max("\t;|,", key=lambda mark: text.count(mark) * (1 if mark == "," else 3))
    rows = [
        ([symbols.symbol_of(cell.text) for cell in row], row[0].number)
        for row in cells_of(lines, separator)
        if row
    ]
    body = list(dropwhile(lambda row: _is_heading(row[0]), rows))[:_MOST_CELLS]
    words = (cell for cells, _ in rows[: len(rows) - len(body)] for cell in cells if cell)
    title = next(words, "")
    width = max((len(cells) for cells, _ in body), default=0)
    padded = [cells + [""] * (width - len(cells)) for cells, _ in body]
    return _Sheet(title, padded, [line for _, line in body])


def _is_heading(cells: list[str]) -> bool:
    return not any(map(_is_numbers, cells))


def _is_numbers(cell: str) -> bool:
    return cell[:1].isdecimal() and is_clue(cell)


def _is_binary(sheet: _Sheet) -> bool:
    return all(cell in "01" for row in sheet.cells for cell in row if _is_numbers(cell))


def _corner(sheet: _Sheet) -> tuple[int, int] | None:
    """The rows above the grid and the columns to its left, if the sheet is laid out so."""
    places = [[at for at, cell in enumerate(row) if _is_numbers(cell)] for row in sheet.cells]
    if not any(places):
        return None
    # A sheet with numbered columns and something drawn in them is a picture.
    first, *rest = sheet.cells
    ruler = list(filter(None, first[1:]))
    indexed = counts_up([row[0] for row in rest if row[0]], 2)
    if counts_up(ruler, 2 if indexed else 3) and first[1] and any(any(row[1:]) for row in rest):
        return None
    with_slip, may_be_picture = None, _is_binary(sheet)
    for top in range(1, min(len(places), _MOST_CELLS // 3)):
        left = min(each[0] for each in places[:top] if each)
        below = [
            (sheet.cells[row][at], at) for row in range(top, len(places)) for at in places[row]
        ]
        inside = {cell for cell, at in below if at >= left}
        if not places[top - 1] or not inside <= {"0", "1"} or all(at >= left for _, at in below):
            continue
        # Columns with nothing in them, between the row clues and the first column clue.
        left = 1 + max(at for _, at in below if at < left)
        rows, columns = _clues(sheet, top, left)
        if may_be_picture:
            # Clues leave the grid blank, and a picture seldom has nothing but two edges.
            inner = any(cell for row in sheet.cells[top:] for cell in row[left:])
            if not inner and total(rows) == total(columns) > 1:
                return top, left
        elif total(rows) == total(columns):
            return top, left
        elif not inside:
            with_slip = top, left
    return with_slip


def _clues(sheet: _Sheet, top: int, left: int) -> tuple[list[Written], list[Written]]:
    sides = [
        [
            (line, row[:left])
            for row, line in zip(sheet.cells[top:], sheet.lines[top:], strict=True)
        ],
        [(sheet.lines[top - 1], list(each)) for each in zip(*sheet.cells[:top], strict=True)][
            left:
        ],
    ]
    lines = [
        [Line(line, " ".join(filter(_is_numbers, cells)), "") for line, cells in side]
        for side in sides
    ]
    # A blank line is an empty clue, unless the sheet writes those as 0, or it comes last.
    has_zeros = any(line.text == "0" for side in lines for line in side)
    for side in lines:
        side[:] = [line for line in side if line.text or not has_zeros]
        while side and not side[-1].text:
            side.pop()
    return list(map(read_clue, lines[0])), list(map(read_clue, lines[1]))

"""Which marks of a board can be proved, with no other step before them."""

from puzzles.logic.lines import settle
from puzzles.logic.model import Board, Cell, Mark, Puzzle, Technique, board_of, marked
from puzzles.logic.techniques.hints import deductions
from puzzles.logic.techniques.judging import Judge


def proofs(puzzle: Puzzle, board: Board, solution: Board) -> dict[Mark, Technique]:
    """While a cell's own two lines decide something, a longer argument is just several steps.

    Once they decide nothing, any mark counts whose every rival leads single lines to a dead end.
    """
    clues, judge, truth = puzzle.clues, Judge(puzzle.clues), board_of(solution)
    marks = [
        (row, column, truth[row][column])
        for row, cells in enumerate(board)
        for column, known in enumerate(cells)
        if known == Cell.BLANK
    ]
    found = {mark: each for mark in marks if (each := judge.technique(board, *mark[:2]))}
    # In colour, one step may rest on the inks that several crossing lines rule out.
    step = next(deductions(clues, board), None)
    if step and step.technique is Technique.COLOUR_LOGIC:
        found = dict.fromkeys(step.cells, step.technique) | found
    if set(found.values()) - {Technique.MULTIPLE_ROWS, Technique.CONTRADICTION}:
        return found
    settled = settle(clues, board)
    assert settled
    for mark in set(marks) - set(found):
        row, column, value = mark
        rivals = (clues.inks + Cell.CROSS).replace(value, "")
        if settled.board[row][column] == value:
            found[mark] = Technique.COLOUR_LOGIC
        elif not any(settle(clues, marked(board, [(row, column, each)])) for each in rivals):
            found[mark] = Technique.CONTRADICTION
    return found

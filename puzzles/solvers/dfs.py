"""Depth-first search, with line logic and probing at every node."""

import math

from puzzles.logic.packed import pack, pack_board
from puzzles.solvers.attempt import Attempt
from puzzles.solvers.iterative import line_logic
from puzzles.solvers.probing import Search


def search(attempt: Attempt) -> bool:
    packed = pack(attempt.clues)
    board = pack_board(attempt.givens)
    return line_logic(attempt, packed, board) or Search(attempt, packed, board).advance(math.inf)

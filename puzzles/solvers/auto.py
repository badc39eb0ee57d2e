"""The default: line logic, then probing and a short search, then SAT on what is left."""

import os

from puzzles.logic.packed import pack, pack_board
from puzzles.solvers.attempt import Attempt
from puzzles.solvers.iterative import line_logic
from puzzles.solvers.probing import Search
from puzzles.solvers.sat import search_from

_SEARCH_SOLVES = int(os.environ.get("SS", 1_000_000))


def search(attempt: Attempt) -> bool:
    packed = pack(attempt.clues)
    board = pack_board(attempt.givens)
    return (
        line_logic(attempt, packed, board)
        or Search(attempt, packed, board).advance(_SEARCH_SOLVES)
        or search_from(attempt, packed, board)
    )

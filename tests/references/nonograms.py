"""Nonograms by their definition. Nothing here is shared with the code under test."""

from collections import defaultdict
from functools import cache
from itertools import groupby, product


def runs(cells):
    return tuple(len(list(group)) for cell, group in groupby(cells) if cell == "#")


def clues(grid):
    return tuple(map(runs, grid)), tuple(map(runs, zip(*grid, strict=True)))


def grids(width, height):
    return product(["".join(row) for row in product(".#", repeat=width)], repeat=height)


@cache
def solutions_by_clues(width, height):
    found = defaultdict(list)
    for grid in grids(width, height):
        found[clues(grid)].append(grid)
    return dict(found)


def arrangements(clue, cells):
    """Every finished line, of # and x, that has this clue and keeps these marks."""
    if not clue:
        return [] if "#" in cells else ["x" * len(cells)]
    found = []
    for start in range(len(cells) - clue[0] + 1):
        head = ("x" * start + "#" * clue[0] + "x")[: len(cells)]
        if all(mark in (".", wanted) for mark, wanted in zip(cells, head, strict=False)):
            found += [head + rest for rest in arrangements(clue[1:], cells[len(head) :])]
    return found


def forced(clue, cells):
    ways = arrangements(clue, cells)
    agreed = (marks[0] if len(set(marks)) == 1 else "." for marks in zip(*ways, strict=True))
    return "".join(agreed) if ways else None


def sweep(rows, columns):
    """The board at which single lines stall, and the last sweep that marked a cell."""
    board, sweeps, last = ["." * len(columns)] * len(rows), 0, 0
    while sweeps < last + 2:
        lines = [forced(*line) for line in zip((rows, columns)[sweeps % 2], board, strict=True)]
        sweeps += 1
        last = sweeps if lines != board else last
        board = ["".join(line) for line in zip(*lines, strict=True)]
    return tuple(map("".join, zip(*board, strict=True))) if sweeps % 2 else tuple(board), last


def random_grid(chance, width, height, fill=0.5):
    return tuple("".join(chance.choices("#.", (fill, 1 - fill), k=width)) for _ in range(height))

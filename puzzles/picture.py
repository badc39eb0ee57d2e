"""A puzzle as SVG, in black on white for paper."""

from collections.abc import Iterator
from html import escape

from puzzles.logic.clues import Clues, Grid

_CELL = 20
_MARGIN = 2


def puzzle_svg(clues: Clues, title: str, solution: Grid | None = None) -> str:
    # Numbers of two digits need a wider place.
    pitch = 13 if max(max(clue, default=0) for clue in clues.rows) < 10 else 16
    left = pitch * max(len(clue) or 1 for clue in clues.rows) + 4
    top = 14 * max(len(clue) or 1 for clue in clues.columns) + 4
    width, height = (
        left + _CELL * clues.width + 2 * _MARGIN,
        top + _CELL * clues.height + 2 * _MARGIN,
    )
    box = f"{-left - _MARGIN} {-top - _MARGIN} {width} {height}"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" role="img">',
        f"<title>{escape(title)}</title>",
        f'<path d="M{-left - _MARGIN} {-top - _MARGIN}h{width}v{height}h-{width}z" fill="#fff"/>',
        _filled(solution or ()),
        *_rules(clues, left, top),
        '<g font-family="Helvetica, Arial, sans-serif" font-size="12" text-anchor="middle">',
        *_numbers(clues, pitch),
        "</g></svg>",
    ]
    return "".join(parts)


def _filled(solution: Grid) -> str:
    squares = "".join(
        f"M{_CELL * column} {_CELL * row}h{_CELL}v{_CELL}h-{_CELL}z"
        for row, cells in enumerate(solution)
        for column, cell in enumerate(cells)
        if cell == "#"
    )
    return f'<path d="{squares}" fill="#222"/>' if squares else ""


def _rules(clues: Clues, left: int, top: int) -> Iterator[str]:
    for bold, paint in (
        (False, 'stroke="#999" stroke-width=".5"'),
        (True, 'stroke="#000" stroke-width="1.3"'),
    ):
        across, down = (
            [_CELL * at for at in range(size + 1) if bold == (at % 5 == 0 or at == size)]
            for size in (clues.height, clues.width)
        )
        lines = [f"M{-left} {y}H{_CELL * clues.width}" for y in across]
        lines += [f"M{x} {-top}V{_CELL * clues.height}" for x in down]
        yield f'<path d="{"".join(lines)}" {paint} stroke-linecap="square"/>'


def _numbers(clues: Clues, pitch: int) -> Iterator[str]:
    for row, clue in enumerate(clues.rows):
        for place, size in enumerate(reversed(clue or (0,))):
            yield f'<text x="{-pitch * (place + 0.5) - 2:g}" y="{_CELL * row + 14}">{size}</text>'
    for column, clue in enumerate(clues.columns):
        for place, size in enumerate(reversed(clue or (0,))):
            yield f'<text x="{_CELL * column + 10}" y="{-14 * place - 5}">{size}</text>'

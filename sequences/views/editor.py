"""The explore page's board and settings, as its template draws them."""

from typing import Any

from gridcount.drawing.strokes import strokes
from gridcount.drawing.svg import box_around, polylines
from gridcount.model.boards import Board, Edge, Lattice, Wrap
from gridcount.pictures import PAIRS
from sequences.explorer.questions import LONGEST_SIDE, MOST_MARKABLE, Question
from sequences.explorer.subjects import END, GROUPS, HOLE, NUMBERS, START, STOP

_STARTING_POINTS = {
    "Round two holes": "board=S......-.......-..x....-.......-....x..-.......-......E",
    "A knight's tour": "rows=5&columns=6&lattice=knight&cycles=on&hamiltonian=on",
    "Dominoes": "rows=8&columns=8&family=perfect_matchings",
    "A Numberlink": "board=....3-....2-..2.1-..1..-34..4&family=links&hamiltonian=on",
    "Four equal districts": "rows=4&columns=4&family=partitions&least=4&most=4",
    "A triangle": "board=.xxxxx-..xxxx-...xxx-....xx-.....x-S....E&lattice=triangular",
    "A honeycomb": "board=S......xx-........x-x........-xx......E&lattice=honeycomb",
    "A torus": "rows=5&columns=5&wrap=torus&cycles=on&hamiltonian=on",
    "A path through 200×200": "rows=200&columns=200&hamiltonian=on",
}
_TOOLS = {HOLE: "Hole", START: "Start", END: "End", STOP: "Must visit", PAIRS[0]: "Pair"}
_LATTICES = {
    Lattice.SQUARE: "Square",
    Lattice.KING: "King's moves",
    Lattice.KNIGHT: "Knight's moves",
    Lattice.TRIANGULAR: "Triangular",
    Lattice.HONEYCOMB: "Honeycomb",
}
_WRAPS = {Wrap.NONE: "Flat", Wrap.CYLINDER: "Cylinder", Wrap.TORUS: "Torus"}
_TICKS = {
    "hamiltonian": "Through every vertex (Hamiltonian)",
    "up_to_symmetry": "Count symmetric copies once",
}
# The editor's pixels: for the longer side if it can, and at least and at most for an edge.
_EDITOR_SIDE, _SMALLEST_EDGE, _LARGEST_EDGE = 520, 30, 84
# A board up to this many edges wide shrinks to fit a phone. A wider one scrolls.
_WIDEST_SHRUNK = 12
_LONGEST_LABEL = 12


def editor_of(question: Question) -> dict[str, Any]:
    numbers = dict(question.numbers)
    settings = {
        "question": question,
        "takes": [HOLE, *question.subject.takes, "graph" if question.graph else "lattice"],
        "starting_points": _STARTING_POINTS.items(),
        "tools": _TOOLS.items(),
        "subjects": [(heading, group.items()) for heading, group in GROUPS.items()],
        "lattices": _LATTICES.items(),
        "wraps": _WRAPS.items(),
        "ticks": [(name, label, getattr(question, name)) for name, label in _TICKS.items()],
        "numbers": [
            (name, label, numbers.get(name, ""), default or "any")
            for name, (label, default) in NUMBERS.items()
        ],
        "picture": question.picture if question.markable and not question.graph else "",
        "longest_side": LONGEST_SIDE,
        "most_markable": MOST_MARKABLE,
    }
    return settings | (_drawing(question) if question.markable else {})


def _drawing(question: Question) -> dict[str, Any]:
    board, holes = question.whole_board, set(question.vertices(HOLE))
    box = box_around(board, board.vertices)
    largest = _LARGEST_EDGE * (1.5 if question.graph else 1)
    pixels = min(largest, max(_SMALLEST_EDGE, _EDITOR_SIDE / max(box.width, box.height)))
    # Names are set in 20 px and scaled with the board, but never to less than 11 px.
    name_scale = max(0.01, 11 / 20 / pixels)
    return {
        "view_box": " ".join(f"{number:g}" for number in box),
        "size": (round(pixels * box.width), round(pixels * box.height)),
        "name_scale": f"{name_scale:.3f}",
        "name_rise": round(0.33 / name_scale),
        "shrinks": box.width <= _WIDEST_SHRUNK,
        "edges": [
            (
                " ".join(str(board.numbers[end]) for end in edge),
                _outline(board, edge),
                not holes.isdisjoint(edge),
            )
            for edge in board.edges
        ],
        "vertices": [
            (
                "{:g} {:g}".format(*board.position(vertex)),
                mark,
                str(vertex)[:_LONGEST_LABEL] if question.graph else "",
            )
            for vertex, mark in zip(board.vertices, question.picture.replace("\n", ""), strict=True)
        ],
    }


def _outline(board: Board, edge: Edge) -> str:
    """An arc has an arrowhead, two thirds of the way along."""
    lines = strokes(board, edge)
    if board.directed:
        tail, head = (complex(*board.position(end)) for end in edge)
        tip, back = tail + (head - tail) * 2 / 3, (tail - head) / (abs(tail - head) or 1)
        points = (tip + back * (0.12 + 0.07j), tip, tip + back * (0.12 - 0.07j))
        lines.append([(point.real, point.imag) for point in points])
    return polylines(lines)

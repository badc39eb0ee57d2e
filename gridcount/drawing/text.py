"""Scenes as ASCII."""

from itertools import groupby, product

from gridcount.drawing.scenes import Scene, letter
from gridcount.drawing.strokes import step_between
from gridcount.model.boards import Lattice, Vertex
from gridcount.model.members import Partition, Route

_LINE_LENGTH = 100


def lines_of(scene: Scene) -> list[str]:
    lattice, member = scene.board.lattice, scene.member
    if lattice is Lattice.KNIGHT and isinstance(member, Route):
        return _numbered(scene, member)
    # A knight's moves cannot be typed, nor can the heat of two diagonals that cross.
    has_edges = scene.hot_edges or (member and member.made_of == "edges" and not scene.colours)
    crowded = (lattice is Lattice.KNIGHT and has_edges) or (
        lattice is Lattice.KING and scene.hot_edges
    )
    return _spelled(scene) if lattice is None or crowded else _lattice(scene)


def _lattice(scene: Scene) -> list[str]:
    """A honeycomb is typed as a brick wall. An edge that wraps sticks out on both sides.

    In a heat map, a digit is the tenths of the members, and @ is all of them.
    """
    board = scene.board
    slant = 2 * (board.lattice is Lattice.TRIANGULAR)
    pitch = 4 if slant or board.lattice is Lattice.KING or scene.hot_edges else 3

    def place(vertex: Vertex) -> tuple[int, int]:
        return 2 * vertex[0], pitch * vertex[1] - slant * vertex[0]

    marks = dict.fromkeys(map(place, board.holes), "#")
    marks |= dict.fromkeys(map(place, board.vertices), ".")
    drawn = () if board.lattice is Lattice.KNIGHT else getattr(scene.member, "edges", ())
    for one, other in scene.hot_edges or drawn:
        down, right = step_between(board, one, other)
        for vertex, sign in ((one, 1), (other, -1)):
            (y, x), (rise, run) = place(vertex), place((sign * down, sign * right))
            middle = y + rise // 2, x + run // 2
            if scene.hot_edges:
                marks[middle] = _tenths(scene.hot_edges[one, other])
                continue
            marks[y, x] = "*"
            if rise:
                stroke = "|\\/"[(run * rise > 0) - (run * rise < 0)]
                marks[middle] = stroke if marks.get(middle, stroke) == stroke else "X"
            else:
                marks |= {(y, x + run // pitch * at): "-" for at in (1, 2)}
    marks |= {place(vertex): letter(colour) for vertex, colour in scene.colours.items()}
    marks |= {place(vertex): _tenths(share) for vertex, share in scene.hot_vertices.items()}
    lettered = ("@", scene.chosen), ("o", scene.stops), ("E", scene.ends), ("S", scene.starts)
    for mark, vertices in lettered:
        marks |= dict.fromkeys(map(place, vertices), mark)
    ys, xs = (range(min(side), max(side) + 1) for side in zip(*marks, strict=True))
    return ["".join(marks.get((y, x), " ") for x in xs) for y in ys]


def _tenths(share: float) -> str:
    return "0123456789@"[int(10 * share)] if share else " "


def _numbered(scene: Scene, route: Route) -> list[str]:
    """As a knight's tour is written: each square has the number of its move."""
    board, width = scene.board, len(str(len(route.vertices)))
    marks = dict.fromkeys(board.vertices, ".") | {
        at: str(n) for n, at in enumerate(route.vertices, 1)
    }
    rows = groupby(product(range(board.rows), range(board.columns)), lambda place: place[0])
    return [" ".join(marks.get(place, "#").rjust(width) for place in row) for _, row in rows]


def _spelled(scene: Scene) -> list[str]:
    """What has no picture in ASCII is spelled out."""
    member, dash = scene.member, " > " if scene.board.directed else " - "
    if scene.hot_edges or scene.hot_vertices:
        shares = {dash.join(map(str, edge)): share for edge, share in scene.hot_edges.items()}
        return [f"{name}: {share:.1%}" for name, share in (shares | scene.hot_vertices).items()]
    if member is None:
        return [scene.title]
    # A line may break only at a newline here, and so never within a name.
    if isinstance(member, Route):
        text = f"{dash[:-1]}\n".join(map(str, member.vertices + member.vertices[: member.closed]))
    elif isinstance(member, Partition):
        text = " |\n".join(",\n".join(map(str, part)) for part in member.parts)
    elif scene.colours:
        text = ",\n".join(f"{vertex}: {letter(colour)}" for vertex, colour in scene.colours.items())
    elif member.made_of == "edges":
        text = ",\n".join(dash.join(map(str, edge)) for edge in member.items)
    else:
        text = ",\n".join(map(str, member.items))
    lines: list[str] = []
    for piece in (text or "(empty)").split("\n"):
        if lines and len(lines[-1]) + len(piece) < _LINE_LENGTH:
            lines[-1] += f" {piece}"
        else:
            lines.append(piece)
    return lines

"""Short proofs that a family has no member. They need no sweep, so size does not matter.

Most are for paths and cycles, whose ends must each be one vertex or free.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gridcount.families.connected import Connected
from gridcount.families.routes.family import Routes
from gridcount.families.trees import Trees
from gridcount.model.boards import Board, Vertex
from gridcount.model.families import Family

# Each cut vertex costs a walk over the whole board.
_MOST_VERTICES_CUT = 1000


@dataclass(frozen=True)
class Obstacle:
    """`vertices` are those that the sentence is about."""

    sentence: str
    vertices: tuple[Vertex, ...] = ()


def why_none(problem: Family) -> Obstacle | None:
    """None if we know no short reason, which does not mean that there is a member."""
    if isinstance(problem, Trees | Connected):
        return _unjoinable(problem)
    if not (isinstance(problem, Routes) and problem.is_simple):
        return None
    for search in (_too_bare, _in_pieces, _dead_ends, _colouring, _cut_vertices, _crowded):
        for obstacle in search(problem):
            return obstacle
    return None


def _unjoinable(problem: Trees | Connected) -> Obstacle | None:
    whole = problem.spanning if isinstance(problem, Trees) else not problem.through
    needed = set(problem.board.vertices if whole else problem.through)
    apart = [needed & piece for piece in _pieces(problem.board) if needed & piece]
    if len(apart) < 2:
        return None
    return Obstacle(
        f"The vertices to be joined lie in {len(apart):,} separate pieces of the board.",
        tuple(min(piece, key=problem.board.numbers.__getitem__) for piece in apart),
    )


def _too_bare(problem: Routes) -> Iterator[Obstacle]:
    board = problem.board
    if not board.edges:
        yield Obstacle("The board has no edge, and a path has at least one.")
    if problem.cycles and len(board.edges) + len(_pieces(board)) == len(board.vertices):
        yield Obstacle("The board has no loop anywhere.")


def _in_pieces(problem: Routes) -> Iterator[Obstacle]:
    needed = _needed(problem)
    pieces = [min(needed & piece) for piece in _pieces(problem.board) if needed & piece]
    if len(pieces) > 1:
        yield Obstacle(
            "The board falls into separate pieces, and vertices in more than one must be visited.",
            tuple(pieces),
        )
    for vertex in needed:
        if not problem.board.neighbours[vertex]:
            yield Obstacle(f"The vertex at {vertex} must be visited, and has no edge.", (vertex,))


def _dead_ends(problem: Routes) -> Iterator[Obstacle]:
    beside, fixed = problem.board.neighbours, _fixed_ends(problem)
    dead = tuple(sorted(at for at in problem.required - fixed if len(beside[at]) == 1))
    if problem.cycles and dead:
        yield Obstacle(
            f"The vertex at {dead[0]} is a dead end, so no cycle can pass through it.", dead[:1]
        )
    if len(dead) > 2 - len(fixed):
        free = ("no end that is free", "only one end that is free", "only two ends")[2 - len(fixed)]
        places = ", ".join(map(str, dead[: 3 - len(fixed)]))
        yield Obstacle(
            f"A dead end can be visited only by ending there, and the path has {free}. "
            f"It would have to end at {places}.",
            dead,
        )


def _colouring(problem: Routes) -> Iterator[Obstacle]:
    if not problem.hamiltonian or not (colours := problem.route_rule().colours):
        return
    surplus, fixed = sum(colours), tuple(sorted(_fixed_ends(problem)))
    dark, light = sorted((colours.count(1), colours.count(-1)), reverse=True)
    board = (
        "Colour the board like a chessboard, so that every step changes colour. "
        f"It has {dark:,} dark vertices and {light:,} light ones"
    )
    ends = [colours[problem.board.numbers[vertex]] for vertex in fixed]
    if problem.cycles and surplus:
        yield Obstacle(f"{board}, but a cycle visits equally many of each.")
    if abs(surplus) > 1:
        yield Obstacle(f"{board}, but along a path their numbers differ by one at most.")
    if wrong := tuple(at for at, colour in zip(fixed, ends, strict=True) if colour == -surplus):
        yield Obstacle(
            f"{board}, so a path through them all has both ends on dark ones. "
            f"The end at {wrong[0]} is on a light one.",
            wrong,
        )
    if not surplus and abs(sum(ends)) == 2:
        yield Obstacle(
            f"{board}, so a path through them all has an end on each colour. "
            "These two ends are on the same.",
            fixed,
        )


def _cut_vertices(problem: Routes) -> Iterator[Obstacle]:
    import networkx

    board, needed, fixed = problem.board, _needed(problem), _fixed_ends(problem)
    if len(board.vertices) > _MOST_VERTICES_CUT or not needed:
        return
    graph: Any = networkx.Graph(board.edges)
    for cut in sorted(networkx.articulation_points(graph)):
        pieces = [piece for piece in _pieces(board, without=cut) if piece & needed]
        reach = 1 if problem.cycles or cut in fixed else 2
        opening = f"The vertex at {cut} is a cut vertex: without it, the board falls apart."
        if len(pieces) > reach:
            yield Obstacle(
                f"{opening} Vertices must be visited in {len(pieces)} of the pieces, and "
                f"without using it twice only {reach} can be reached.",
                (cut,),
            )
        if len(pieces) == len(fixed) == 2 and any(fixed <= piece for piece in pieces):
            yield Obstacle(
                f"{opening} Both ends lie on one side, so a path that goes through to the other "
                "side cannot come back.",
                (cut,),
            )


def _crowded(problem: Routes) -> Iterator[Obstacle]:
    """A vertex with two edges, if it is visited and is no end, uses both."""
    beside, fixed = problem.board.neighbours, _fixed_ends(problem)
    if not problem.cycles and len(fixed) < 2:
        return
    forced = {vertex for vertex in problem.required - fixed if len(beside[vertex]) == 2}
    for vertex, others in beside.items():
        room, wanting = 2 - (vertex in fixed), forced.intersection(others)
        if len(wanting) > room:
            yield Obstacle(
                f"The vertex at {vertex} has {len(wanting)} neighbours that can be passed through "
                f"only by way of it, and it can be joined to only {room}.",
                (vertex,),
            )


def _fixed_ends(problem: Routes) -> frozenset[Vertex]:
    return (problem.start or frozenset()) | (problem.end or frozenset())


def _needed(problem: Routes) -> frozenset[Vertex]:
    return problem.required | _fixed_ends(problem)


def _pieces(board: Board, without: Vertex = None) -> list[set[Vertex]]:
    """The connected parts that are left when one vertex is taken out."""
    seen, pieces = {without}, []
    for first in board.vertices:
        if first not in seen:
            seen.add(first)
            piece = [first]
            for vertex in piece:
                fresh = [other for other in board.neighbours[vertex] if other not in seen]
                seen.update(fresh)
                piece += fresh
            pieces.append(set(piece))
    return pieces

"""The counted objects, listed by their definitions. Nothing is shared with the code under test."""

from itertools import pairwise, product


def points(rows, columns):
    return set(product(range(rows), range(columns)))


def beside(point):
    row, column = point
    return [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]


def walks(path, allowed):
    """Every self-avoiding walk that begins with `path`."""
    yield path
    for point in beside(path[-1]):
        if point in allowed and point not in path:
            yield from walks((*path, point), allowed)


def paths(rows, columns, start, end=None, hamiltonian=True):
    return [
        path
        for path in walks((start,), points(rows, columns))
        if end in (None, path[-1]) and (not hamiltonian or len(path) == rows * columns)
    ]


def directed_hamiltonian(n):
    return [path for start in points(n, n) for path in paths(n, n, start)]


def undirected(path):
    return frozenset(map(frozenset, pairwise(path)))


def cycles(n):
    return {undirected((*path, (0, 0))) for path in paths(n, n, (0, 0), (0, 1))}


def mirror_class(path, n):
    return frozenset(
        {undirected(path), undirected([(n - 1 - row, column) for row, column in path])}
    )


def square_class(path, n):
    images = set()
    for _ in range(4):
        path = [(column, n - 1 - row) for row, column in path]
        images |= mirror_class(path, n)
    return frozenset(images)


def connected(cells):
    reached = set(list(cells)[:1])
    while more := {near for cell in reached for near in beside(cell)} & cells - reached:
        reached |= more
    return bool(cells) and reached == cells


def colourings(n):
    """The two-colourings with connected colours whose frontier is the longest that any has."""
    found = {}
    for colours in product("AB", repeat=n * n):
        board = tuple("".join(colours[at : at + n]) for at in range(0, n * n, n))
        lines = (*board, *map("".join, zip(*board, strict=True)))
        frontier = sum(line.count("AB") + line.count("BA") for line in lines)
        if frontier >= max(found, default=0):
            dark = {(r, c) for r, c in points(n, n) if board[r][c] == "A"}
            if connected(dark) and connected(points(n, n) - dark):
                found.setdefault(frontier, set()).add(board)
    return found[max(found)]


def ownerships(edges, free):
    """The ways to give each edge a different square beside it."""
    if not edges:
        return 1
    (row, column), (other_row, _) = sorted(edges[0])
    squares = {(row, column), (row - 1, column) if row == other_row else (row, column - 1)}
    return sum(ownerships(edges[1:], free - {square}) for square in squares & free)


def motifs(side):
    """Over every pattern with P(1) = 1 and P(t) + P(N − t) = 1, not only the known modes."""
    count = 0
    for pattern in product((0, 1), repeat=side - 1):
        if pattern[:1] != (0,) and all(a != b for a, b in zip(pattern, pattern[::-1], strict=True)):
            visited = {(0, 0), (0, side), *product(range(1, side), repeat=2)}
            for t in (t for t, on in enumerate(pattern, 1) if on):
                visited |= {(0, t), (t, side), (side, side - t), (side - t, 0)}
            for path in walks(((0, 0),), visited):
                if path[-1] == (0, side) and len(path) == len(visited) == side * side + 1:
                    count += ownerships(list(pairwise(path)), points(side, side))
    return count

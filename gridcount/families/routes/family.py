"""The self-avoiding paths of a board, or its cycles."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from gridcount.families.routes import classes
from gridcount.families.routes.rule import RouteRule
from gridcount.families.routes.tracing import traced
from gridcount.families.steps.induced import CYCLE, PATH, InducedRule
from gridcount.families.steps.strands import CLOSED, MOST_LEGS, StrandRule, ports
from gridcount.model.boards import Vertex
from gridcount.model.errors import CountingError, OutOfReachError
from gridcount.model.families import Family, Share, Shares, Taken
from gridcount.model.members import Route
from gridcount.model.rules import END, REQUIRED, START, Role, Rule
from sitekit.units import counted


@dataclass(frozen=True)
class Routes(Family):
    """A path is undirected, has at least one edge, and counts once. Its size is its length.

    One of its ends is in `start` and the other in `end`, where None allows any vertex. On a
    directed board it follows the arcs from `start` to `end`, and two opposite arcs are a cycle.
    """

    cycles: bool = False
    start: frozenset[Vertex] | None = None
    end: frozenset[Vertex] | None = None
    hamiltonian: bool = False  # only those that visit every vertex
    through: frozenset[Vertex] = frozenset()  # only those that visit all of these
    stops: tuple[Vertex, ...] = ()  # and all of these, in this order from the start
    induced: bool = False  # only those that have every edge between their vertices
    up_to_symmetry: bool = False  # those that a symmetry maps to each other count as one
    # Only those that this symmetry maps to themselves. It is the image of each of `board.vertices`.
    fixed_by: tuple[Vertex, ...] | None = None
    class_size: int | None = None  # up to symmetry, only the classes with this many members
    directed: bool = False  # a path that fits both ways round counts once for each

    member = Route
    follows_arcs = True

    def __post_init__(self) -> None:
        super().__post_init__()
        for vertex in (*(self.start or ()), *(self.end or ()), *self.through, *self.stops):
            self.board.check(vertex)
        if self.cycles and (self.start, self.end) != (None, None):
            raise CountingError(
                "A cycle has no ends. Mark the vertices that it must visit instead."
            )
        if self.fixed_by is not None and self.up_to_symmetry:
            raise CountingError("Count either the classes or what one symmetry fixes, not both.")
        if self.class_size is not None and not (self.up_to_symmetry and self.hamiltonian):
            raise CountingError("Classes are told apart by size only for Hamiltonian problems.")
        if self.cycles and (self.directed or self.stops):
            raise CountingError(
                "Only paths are counted with their direction, or an order of stops."
            )
        if len(set(self.stops)) < len(self.stops):
            raise CountingError("A path visits no vertex twice, so its stops must all differ.")
        if len(self.stops) >= MOST_LEGS:
            raise OutOfReachError(f"A path may have at most {MOST_LEGS - 1} stops in order.")
        if self.induced and self.one_way:
            raise CountingError(
                "Induced paths and cycles are counted with no arcs and no order of stops."
            )
        if self.symmetric and not self.is_simple:
            raise CountingError(
                "Symmetry is not taken into account together with arcs, stops in order, `induced`, "
                "`including` or `excluding`."
            )

    def called(self, option: str) -> str:
        return "A number of edges" if option.endswith("size") else super().called(option)

    @property
    def one_way(self) -> bool:
        """Whether the arcs or the stops give each path its direction."""
        return self.board.directed or len(self.stops) > 1

    @property
    def is_simple(self) -> bool:
        """Whether it asks only for ends, vertices to visit, and lengths."""
        return not (self.one_way or self.induced or any(self.held + self.barred))

    @property
    def symmetric(self) -> bool:
        return self.up_to_symmetry or self.fixed_by is not None

    @property
    def plain(self) -> "Routes":
        """With no regard to symmetry."""
        return replace(self, up_to_symmetry=False, fixed_by=None, class_size=None)

    @property
    def directions(self) -> list["Routes"]:
        """Plain undirected problems: these paths, then any that count backwards as well."""
        forwards = replace(self.plain, directed=False)
        either = self.ends[0] & self.ends[1]
        if not self.directed or self.one_way or len(either) < 2:
            return [forwards]
        alike = self.ends[0] == self.ends[1]
        return [forwards, forwards if alike else replace(forwards, start=either, end=either)]

    @cached_property
    def required(self) -> frozenset[Vertex]:
        return frozenset(self.board.vertices) if self.hamiltonian else self.through | {*self.stops}

    @cached_property
    def ends(self) -> tuple[frozenset[Vertex], frozenset[Vertex]]:
        """Where each end may lie. A cycle has none, and a lone start is no place for the end."""
        anywhere = frozenset(() if self.cycles else self.board.vertices)
        start, end = (anywhere if given is None else given for given in (self.start, self.end))
        return start - end if len(end) == 1 else start, end - start if len(start) == 1 else end

    def _ends_at(self, vertex: Vertex) -> int:
        return START * (vertex in self.ends[0]) | END * (vertex in self.ends[1])

    def route_rule(self) -> RouteRule:
        def role(vertex: Vertex) -> Role:
            return Role(vertex in self.required, self._ends_at(vertex))

        return self.posed(RouteRule, role=role, cycles=self.cycles)

    def own_rule(self) -> Rule:
        if not (self.one_way or self.induced):
            return self.route_rule()
        marks = {stop: ports(leg, leg + 1) for leg, stop in enumerate(self.stops, 1)}

        def role(vertex: Vertex) -> Role:
            base = REQUIRED if vertex in self.required else Role()
            return base._replace(ends=self._ends_at(vertex), mark=marks.get(vertex, 0))

        if self.induced:
            return self.posed(InducedRule, CYCLE if self.cycles else PATH, False, role=role)
        goal = CLOSED if self.cycles else START | END
        return self.posed(StrandRule, len(marks) + 1, self.board.directed, goal, role=role)

    @property
    def size_offset(self) -> int:
        """A `RouteRule` goes by vertices, of which a path has one more than edges."""
        return int(not (self.cycles or self.one_way or self.induced))

    @property
    def only_size(self) -> int | None:
        return len(self.board.vertices) - (not self.cycles) if self.hamiltonian else None

    def shares(self) -> Shares:
        return classes.shares(self, *classes.weights(self))

    def ranked_shares(self) -> list[Share]:
        found = classes.shares(self, dict.fromkeys(classes.ranked_groups(self), 1))
        if found.listed:
            raise CountingError("The cycles that this symmetry fixes can only be counted.")
        return found.shares

    @property
    def has_classes(self) -> bool:
        return self.up_to_symmetry

    def representative_test(self) -> Callable[[Route], bool]:
        return classes.representative_test(self)

    def check_plain(self, method: str) -> None:
        if self.symmetric:
            raise CountingError(f"`{method}` is only for counts with no regard to symmetry.")

    def members(self, taken: Taken, share: Share) -> list[Route]:
        board, (start, end) = self.board, self.ends
        edges = np.ascontiguousarray(taken[:, len(board.vertices) :])
        for symmetry in share.group:
            images = [
                board.edge_numbers[symmetry[a], symmetry[b]] for a, b in self._edge_ends.tolist()
            ]
            edges[:, images] |= edges
        walks, stops = traced(edges, self._edge_ends, len(board.vertices), board.directed)
        visited, routes = tuple(self._vertices[walks[: stops[-1]]].tolist()), []
        for first, stop in pairwise([0, *stops.tolist()]):
            vertices = visited[first:stop]
            if len(self.stops) > 1:
                backwards = vertices.index(self.stops[0]) > vertices.index(self.stops[1])
            else:
                backwards = not (self.cycles or (vertices[0] in start and vertices[-1] in end))
            vertices = vertices[::-1] if backwards or share.backwards else vertices
            routes.append(Route(board, vertices, self.cycles))
        return routes

    @cached_property
    def _vertices(self) -> Any:
        return np.fromiter(self.board.vertices, object)

    def member_with(self, items: set[int]) -> Route | None:
        edges = [self.items[item] for item in items]
        degrees = Counter(
            end for edge in edges for end in (enumerate(edge) if self.board.directed else edge)
        )
        if not edges or max(degrees.values()) > 2 - self.board.directed:
            return None
        try:
            route: Route = super().member_with(items)
        except ValueError:  # it misses a stop
            return None
        return route

    @cached_property
    def _edge_ends(self) -> Any:
        numbers = self.board.numbers
        return np.array([(numbers[one], numbers[other]) for one, other in self.board.edges])

    def counts(self, member: Any) -> bool:
        """Leaving symmetry aside."""
        board, vertices = self.board, member.vertices
        if len(set(vertices)) != len(vertices) or len(vertices) < 2 + (
            self.cycles > board.directed
        ):
            return False
        if member.closed != self.cycles or not all(map(board.has_edge, member.edges)):
            return False
        items = {*map(board.numbers.get, vertices)}
        items |= {len(board.vertices) + board.number_of(edge) for edge in member.edges}
        ways = [vertices] if self.directed or board.directed else [vertices, vertices[::-1]]
        return (
            (self.cycles or any(map(self._runs_right, ways)))
            and self.required.issubset(vertices)
            and len(member.edges) in self.sizes_wanted
            and items.issuperset(self.numbers_of(self.held))
            and items.isdisjoint(self.numbers_of(self.barred))
            and not (
                self.induced and sum(map({*vertices}.issuperset, board.edges)) > len(member.edges)
            )
        )

    def _runs_right(self, vertices: tuple[Vertex, ...]) -> bool:
        in_order = tuple(filter({*self.stops}.__contains__, vertices)) == self.stops
        return in_order and vertices[0] in self.ends[0] and vertices[-1] in self.ends[1]

    @property
    def landmarks(self) -> tuple[frozenset[Vertex], frozenset[Vertex], frozenset[Vertex]]:
        return self.start or frozenset(), self.end or frozenset(), self.through | {*self.stops}

    @property
    def noun(self) -> str:  # type: ignore[override]
        return "cycles" if self.cycles else "paths"

    def __str__(self) -> str:
        kind = (
            "directed " * self.directed
            + "induced " * self.induced
            + "Hamiltonian " * self.hamiltonian
        )
        length = "" if self.size is None else f" of {counted(self.size, 'edge')}"
        length += "" if self.max_size is None else f" of at most {counted(self.max_size, 'edge')}"
        options = (
            ", by length" * self.by_size
            + ", up to symmetry" * self.up_to_symmetry
            + f", in classes of {self.class_size}" * (self.class_size is not None)
            + ", symmetric" * (self.fixed_by is not None)
        )
        return f"{kind}{self.noun}{length} on the {self.board}{options}"

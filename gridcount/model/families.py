"""The one kind of problem: the members of a family on a board."""

import operator
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from gridcount.model.boards import Board, Edge, Vertex, plain
from gridcount.model.errors import CountingError
from gridcount.model.members import EdgeSet, Member
from gridcount.model.rules import BARRED, HELD, Link, Role, Rule

_Rule = TypeVar("_Rule", bound=Rule)
Symmetry = tuple[int, ...]  # for the number of each vertex, the number of its image
Group = frozenset[Symmetry]
Taken = NDArray[np.uint8]
"""A row for each member, with a 0 or 1 for each of its family's items."""


class Marks(NamedTuple):
    vertices: frozenset[Any] = frozenset()
    edges: frozenset[Edge] = frozenset()


NO_MARKS = Marks()


class Share(NamedTuple):
    """One sweep of a count or of a ranking."""

    rule: Rule
    weight: int = 1
    whole: "Family | None" = None  # what it counts, if it sweeps the board itself
    group: Group = frozenset()  # a member is the edges that it finds, and their images
    backwards: bool = False
    offset: int = 0  # by how much the rule's sizes exceed the family's


@dataclass(frozen=True)
class Shares:
    """A count is the weighted sum of these, and of some that were simply listed, over a divisor."""

    shares: list[Share]
    listed: Counter[int] = field(default_factory=Counter)  # by size
    divisor: int = 1


@dataclass(frozen=True)
class Family:
    """Subclass it with a field for each option, a `noun`, a `member` and `own_rule`.

    Its *items* are what a member has or lacks: the vertices of the board, and then its edges.
    """

    board: Board
    _: KW_ONLY
    size: int | None = None  # only the members with so many edges, vertices or parts
    max_size: int | None = None
    by_size: bool = False  # a count for each size, from 0 to `largest`
    held: Marks = NO_MARKS  # what every member has
    barred: Marks = NO_MARKS

    noun: ClassVar[str]  # in the plural
    member: ClassVar[type[Member]] = EdgeSet
    follows_arcs: ClassVar[bool] = False
    minds_loops: ClassVar[bool] = False  # whether a loop, which a board drops, would matter

    def own_rule(self) -> Rule:
        """For every size, and with nothing held or barred. `posed` makes one."""
        raise NotImplementedError

    def __post_init__(self) -> None:
        if not isinstance(self.board, Board):
            raise CountingError(
                f"A {type(self.board).__name__} is not a board. `from_edges` makes one."
            )
        for each in fields(self):
            value = getattr(self, each.name)
            if each.type is bool:
                if np.ndim(value) or value not in (False, True):
                    raise CountingError(f"`{each.name}` is True or False, not {value!r:.40}.")
                object.__setattr__(self, each.name, bool(value))
            elif each.type is int or (each.type == int | None and value is not None):
                object.__setattr__(self, each.name, whole_number(value, self.called(each.name)))
        if self.board.directed and not self.follows_arcs:
            raise CountingError(
                f"The {self.board} has arcs, and {self.noun} are counted on edges. "
                "`from_edges(graph, directed=False)` drops the directions."
            )
        if self.board.loops and self.minds_loops:
            raise CountingError(
                f"The graph has a loop at {self.board.loops[0]!r:.60}, which would change its "
                f"{self.noun}. A board has no loops, so take them out first."
            )

    def called(self, option: str) -> str:
        """An option as an error names it."""
        return f"`{option}`"

    def posed(
        self,
        kind: type[_Rule],
        *settings: int,
        role: Callable[[Vertex], Role] = lambda _vertex: Role(),
        **more: Any,
    ) -> _Rule:
        """A rule of this kind for the whole board."""
        board = self.board
        ends = ((board.numbers[one], board.numbers[other]) for one, other in board.edges)
        links = tuple(Link(*edge, origin=edge) for edge in ends)
        roles, origins = tuple(map(role, board.vertices)), tuple(range(len(board.vertices)))
        more["sized_by_vertices"] = self.member.made_of == "vertices"
        return kind(roles, links, settings=tuple(map(int, settings)), origins=origins, **more)

    def rule(self) -> Rule:
        """For the whole board, with what is held and barred."""
        if not any(self.held + self.barred):
            return self.own_rule()
        held, barred = ({*self.numbers_of(marks)} for marks in (self.held, self.barred))
        return self.narrowed_rule(self.own_rule(), held, barred)

    def narrowed_rule(self, rule: Rule, held: set[int], barred: set[int]) -> Rule:
        """Only the members that have some items and lack others. The rule may be in any order."""

        def mask(vertex: int, items: set[int]) -> int:
            return sum(1 << bit for bit in range(own) if vertex * own + bit in items)

        own, roles, links = rule.own_bits, [], []
        for role, vertex in zip(rule.roles, rule.origins, strict=True):
            must, never = role.must | mask(vertex, held), role.never | mask(vertex, barred)
            roles.append(role._replace(must=must, never=never, watched=bool(must | never)))
        for link in rule.links:
            item = self.item_of(link)
            links.append(
                link._replace(asked=link.asked | HELD * (item in held) | BARRED * (item in barred))
            )
        return replace(rule, roles=tuple(roles), links=tuple(links))

    def shares(self) -> Shares:
        return Shares([Share(self.rule(), whole=self)])

    def ranked_shares(self) -> list[Share]:
        """Between them they find every member once, or every class at least once."""
        return self.shares().shares

    @property
    def has_classes(self) -> bool:
        """Whether what is counted is classes of members, under symmetry."""
        return False

    def representative_test(self) -> Callable[[Any], bool]:
        """Among the members that are ranked, it passes just one of each class."""
        return lambda _member: True

    def check_plain(self, method: str) -> None:
        """Refuses a method that has no meaning for classes."""

    @property
    def largest(self) -> int:
        """No member has a greater size."""
        by_edges = self.member is EdgeSet
        return len(self.board.edges if by_edges else self.board.vertices)

    @property
    def only_size(self) -> int | None:
        """The size of every member, if that is plain. It saves telling sizes apart."""
        return None

    @property
    def sizes_wanted(self) -> range:
        most = self.largest if self.max_size is None else min(self.largest, self.max_size)
        return range(most + 1) if self.size is None else range(self.size, min(self.size, most) + 1)

    @cached_property
    def own_items(self) -> Sequence[Any]:
        """Those that come before the edges."""
        return self.board.vertices

    @cached_property
    def _own_numbers(self) -> dict[Any, int]:
        return {item: number for number, item in enumerate(self.own_items)}

    @cached_property
    def items(self) -> dict[int, Any]:
        """Those that a member is made of, by their numbers."""
        if self.member.made_of == "vertices":
            return dict(enumerate(self.own_items))
        return dict(enumerate(self.board.edges, len(self.own_items)))

    def item_of(self, link: Link) -> int:
        return len(self.own_items) + self.board.edge_numbers[link.origin]

    def numbers_of(self, marks: Marks) -> Iterator[int]:
        yield from map(self._own_numbers.__getitem__, marks.vertices)
        yield from (len(self.own_items) + self.board.number_of(edge) for edge in marks.edges)

    def number_of(self, item: Any) -> int:
        """Of an edge, either way round, or of a vertex. If it could be both, `made_of` decides."""
        item = plain(item)
        if self.member.made_of == "edges" and self.board.has_edge(item):
            return len(self.own_items) + self.board.number_of(item)
        if item in self._own_numbers:
            return self._own_numbers[item]
        what = "an edge or a vertex" if self.member.made_of == "edges" else "a vertex"
        raise CountingError(f"{item!r:.60} is not {what} of the {self.board}.")

    def marks(self, edges: Iterable[Edge], vertices: Any) -> Marks:
        board = self.board
        edges = [edges] if board.has_edge(edges) else list(edges)  # type: ignore[list-item]
        if edges and self.member.made_of != "edges":
            raise CountingError(f"The {self.noun} have no edges. Give `vertices`.")
        found = frozenset(board.edges[board.number_of(edge)] for edge in edges)
        return Marks(self.own_marks(vertices), found)

    def own_marks(self, vertices: Any) -> frozenset[Any]:
        return self.board.vertices_among(vertices)

    def narrowed(self, held: Marks = NO_MARKS, barred: Marks = NO_MARKS) -> Self:
        return replace(
            self,
            held=Marks(*map(operator.or_, self.held, held)),
            barred=Marks(*map(operator.or_, self.barred, barred)),
        )

    def chances(self, p: Any) -> dict[int, tuple[float, float]]:
        """For each item that a member is made of, the chances of lacking it and of having it."""
        given = (
            self.numbered(p, "chances") if isinstance(p, Mapping) else dict.fromkeys(self.items, p)
        )
        if odd := given.keys() ^ self.items.keys():
            item = [*self.own_items, *self.board.edges][min(odd)]
            raise CountingError(
                f"Give a chance for each of the {self.member.made_of} and for nothing else. "
                f"See {item!r:.60}."
            )
        return {item: (float(1 - chance(each)), float(each)) for item, each in given.items()}

    def numbered(self, mapping: Mapping[Any, Any], what: str) -> dict[int, Any]:
        found: dict[int, Any] = {}
        for item, value in mapping.items():
            if found.setdefault(self.number_of(item), value) != value and value == value:
                raise CountingError(f"The edge {item!r:.60} has two {what}, one each way round.")
        return found

    def members(self, taken: Taken, share: Share) -> list[Any]:
        own, board = len(self.own_items), self.board
        return [self.member.of(board, row[:own], row[own:]) for row in map(bytes, taken)]

    def member_with(self, items: set[int]) -> Any:
        """What these items make, which need not be a member. They may make nothing, or less."""
        every = range(len(self.own_items) + len(self.board.edges))
        taken = np.array([[item in items for item in every]], np.uint8)
        return self.members(taken, Share(Rule((), ())))[0]

    def counts(self, member: Any) -> bool | None:
        """Whether this is a member, or None if only a sweep can tell."""
        return None

    @property
    def landmarks(self) -> tuple[frozenset[Vertex], frozenset[Vertex], frozenset[Vertex]]:
        """The vertices that a drawing letters S, letters E, and rings."""
        return frozenset(), frozenset(), getattr(self, "through", frozenset())

    @property
    def adjectives(self) -> str:
        own = (each.name for each in fields(self) if each.type is bool and not each.kw_only)
        return "".join(f"{name} " for name in own if getattr(self, name))

    def __str__(self) -> str:
        size = "" if self.size is None else f" of size {self.size}"
        size += "" if self.max_size is None else f" of size at most {self.max_size}"
        return (
            f"{self.adjectives}{self.noun}{size} on the {self.board}" + ", by size" * self.by_size
        )


def whole_number(value: Any, name: str, least: int = 0) -> int:
    if (
        isinstance(value, bool)
        or not hasattr(value, "__index__")
        or np.ndim(value)
        or value < least
    ):
        raise CountingError(f"{name} cannot be {value!r:.40}. It is a whole number from {least}.")
    return operator.index(value)


def chance(value: Any) -> Any:
    if not hasattr(value, "__float__") or np.ndim(value) or not 0 <= float(value) <= 1:
        raise CountingError(f"A chance is a number from 0 to 1, not {value!r:.40}.")
    return value

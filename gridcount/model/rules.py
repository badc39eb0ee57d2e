"""A family as a sweep takes it: vertices numbered from 0, a start state and a step."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, fields, replace
from functools import cached_property
from importlib import import_module
from typing import ClassVar, NamedTuple, Self

from gridcount.model.plans import Json
from gridcount.model.states import EDGE, FLAGS, VERTEX, State

# Which ends of a path a vertex may be, as bits.
START, END = 1, 2
# What `including` and `excluding` ask of an edge, as bits.
HELD, BARRED = 1, 2


class Role(NamedTuple):
    """The part that a vertex plays. The sweep itself sees to `must` and `never`."""

    required: bool = False  # on every path
    ends: int = 0
    passable: bool = True  # whether a path may have two edges there
    size: int = 1  # how many vertices of the board it stands for
    mark: int = 0  # any number that the family's step wants to know
    must: int = 0  # the bits that a choice must have there
    never: int = 0
    watched: bool = False  # whether anything depends on the bit VERTEX there


class Link(NamedTuple):
    """An edge, or an arc from `one`. Two vertices may have several."""

    one: int
    other: int
    marked: bool = False
    asked: int = 0  # HELD or BARRED
    origin: tuple[int, int] = (0, 0)  # the numbers of the ends of a board's edge that it stands for


class Layout(NamedTuple):
    """Where the slots lie in a state."""

    width: int
    bits: int
    steady_bits: int
    per_word: int
    ones: int  # the lowest bit of each slot of a word

    def place(self, slot: int) -> tuple[int, int]:
        """The word, and the shift within it."""
        return slot // self.per_word, slot % self.per_word * self.bits


@dataclass(frozen=True)
class Rule:
    """Subclass it, and give `step` and `bits`. `states` says what a step is."""

    roles: tuple[Role, ...]
    links: tuple[Link, ...]
    _: KW_ONLY
    settings: tuple[int, ...] = ()  # handed to the step
    most: int | None = None  # if set, there is a sum for each size from 0 to this
    origins: tuple[int, ...] = ()  # the number that each vertex has on the board
    sized_by_vertices: bool = False  # whether a member's size counts its vertices, and not edges

    step: ClassVar[Callable[..., int]]
    # A visit is shown its edges to later vertices, which are the frontier. If it looks back, it is
    # shown those to earlier ones, and they are. That suits a family that chooses vertices.
    looks_back: ClassVar[bool] = False
    # A visit that does not touch a slot may change its value only from one that is at least
    # 2 ** steady_bits to another. None says that it changes nothing.
    steady_bits: ClassVar[int | None] = None
    # False if no slot is sure to keep anything, so that all states must be kept together.
    has_steady_slots: ClassVar[bool] = True
    cost: ClassVar[float] = 1  # the time of a move, against that of a simple step

    def bits(self, width: int) -> int:
        """How many a slot needs, on a frontier of this width."""
        raise NotImplementedError

    @property
    def start(self) -> State:
        return 0, 0

    @property
    def finished(self) -> State:
        """The one state that accepts, after the last visit."""
        return 0, 0

    def most_choices(self, role: Role, edges: int) -> int:
        """At most how many moves one state has, at a vertex that is shown so many edges."""
        return 2 << edges

    def notes(self) -> Sequence[int]:
        """A number for each visit, which may depend on the order."""
        return [0] * len(self.roles)

    def renamed(self, value: int, slots: Mapping[int, int], layout: Layout) -> int:
        """What a slot holds once the slots are moved. Override it if a value can name a slot."""
        return value

    @property
    def own_bits(self) -> int:
        """How many bits of a choice, from the lowest, are about the visited vertex."""
        return 1

    def sized(self, edges: int) -> tuple[int, int]:
        """The bits of a choice that each add 1 to the size, and those that do so if unset."""
        return (1 << self.own_bits) - 1 if self.sized_by_vertices else (EDGE << edges) - EDGE, 0

    def size_at(self, place: int) -> int:
        """The size of the members in the sum at this place."""
        return place

    def for_sizes(self, least: int, most: int) -> Self:
        """The same, with sums that tell apart at least these sizes."""
        return replace(self, most=most)

    def simplified(self) -> Self | None:
        """The same members from fewer states, or None if there are plainly none."""
        return self

    def layout(self, width: int) -> Layout:
        bits = self.bits(width)
        steady, per_word = bits if self.steady_bits is None else self.steady_bits, FLAGS // bits
        return Layout(width, bits, steady, per_word, sum(1 << bits * at for at in range(per_word)))

    @cached_property
    def widest(self) -> int:
        """The largest frontier that fits a state."""
        return max(width for width in range(2 * FLAGS + 1) if self.fits(width))

    def fits(self, width: int) -> bool:
        return width <= 2 * (FLAGS // self.bits(width))

    def moved(self, state: State, slots: Mapping[int, int], layout: Layout) -> State:
        """The same state, with each slot of the frontier moved to another."""
        words = [word >> FLAGS << FLAGS for word in state]
        for old, new in slots.items():
            (source, shift), (target, new_shift) = layout.place(old), layout.place(new)
            value = state[source] >> shift & (1 << layout.bits) - 1
            words[target] |= self.renamed(value, slots, layout) << new_shift
        return words[0], words[1]

    @cached_property
    def neighbours(self) -> list[list[int]]:
        beside: list[list[int]] = [[] for _ in self.roles]
        for one, other, *_ in self.links:
            beside[one].append(other)
            beside[other].append(one)
        return beside

    def in_order(self, order: Sequence[int]) -> Self:
        """The same, in which `order[0]` is now vertex 0, and so on. Any left out are dropped."""
        new = {old: number for number, old in enumerate(order)}
        links = tuple(
            Link(new[one], new[other], marked, asked, origin)
            for one, other, marked, asked, origin in self.links
            if one in new and other in new
        )
        origins = tuple(self.origins[old] for old in order) if self.origins else ()
        roles = tuple(self.roles[old] for old in order)
        return replace(self, roles=roles, links=links, origins=origins)

    def watching(self, vertices: set[int]) -> Self:
        """The same, with the bit VERTEX right at these vertices of the board."""
        pairs = zip(self.roles, self.origins, strict=True)
        roles = (role._replace(watched=True) if at in vertices else role for role, at in pairs)
        return replace(self, roles=tuple(roles))

    def to_json(self) -> Json:
        own = {each.name: getattr(self, each.name) for each in fields(self)}
        del own["origins"]
        return own | {
            "rule": f"{type(self).__module__}:{type(self).__name__}",
            "roles": [list(map(int, role)) for role in self.roles],
            "links": [list(map(int, link[:4])) for link in self.links],
            "settings": list(map(int, self.settings)),
        }

    @staticmethod
    def from_json(data: Json) -> "Rule":
        own: Json = dict(data, settings=tuple(data["settings"]))
        module, _, name = own.pop("rule").partition(":")
        roles = tuple(Role(*role) for role in own.pop("roles"))
        links = tuple(Link(*link) for link in own.pop("links"))
        rule: Rule = getattr(import_module(module), name)(roles, links, **own)
        return rule


REQUIRED = Role(must=VERTEX, watched=True)

"""The members of a family as a collection, which is never listed to be counted."""

import operator
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import islice, repeat
from random import Random
from typing import TYPE_CHECKING, Any, SupportsIndex, overload

from gridcount.families.routes.family import Routes
from gridcount.model.boards import Edge, plain
from gridcount.model.errors import CountingError
from gridcount.model.exporting import export
from gridcount.model.families import Family, Marks, whole_number
from gridcount.model.members import Route, Usage
from gridcount.model.plans import Forecast, Plan, Progress
from gridcount.model.strips import strip_through
from gridcount.planning.planner import plan_count, ranking_forecast
from gridcount.planning.running import check_fits, compute, threads_to_use
from sitekit.interrupts import interruptible
from sitekit.memory import free_memory
from sitekit.progress import progress_bar

if TYPE_CHECKING:
    from gridcount.ranking import Ranking
    from gridcount.recurrences import Recurrence

MOST_BEST = 100_000


class Collection:
    """Work is done when it is first needed, and kept.

    `progress` is told the share that is done. Without it, a terminal or a notebook is shown that.
    """

    def __init__(
        self, family: Family, threads: int | None = None, progress: Progress | None = None
    ) -> None:
        self.family, self.threads, self.progress = family, threads_to_use(threads), progress

    def count(self) -> int:
        return self._count

    def count_by_size(self) -> dict[int, int]:
        """For each number of edges, vertices or parts that some have, how many have it."""
        return {size: count for size, count in enumerate(self._by_size) if count}

    count_by_length = count_by_size

    def forecast(self, by_size: bool = False) -> Forecast:
        """The time and memory that counting will take."""
        return self._plan(by_size).forecast

    def including(self, edges: Iterable[Edge] = (), vertices: Any = ()) -> "Collection":
        """The members that have all of these."""
        return self._with(self.family.narrowed(held=self._marks(edges, vertices)))

    def excluding(self, edges: Iterable[Edge] = (), vertices: Any = ()) -> "Collection":
        """The members that have none of these."""
        return self._with(self.family.narrowed(barred=self._marks(edges, vertices)))

    def best(self, weights: Mapping[Any, Any], k: int = 1, largest: bool = False) -> list[Any]:
        """The k lightest members, or the heaviest, in that order. Each has its `weight`.

        `weights` maps edges or vertices to numbers. One that is left out weighs nothing.
        """
        from gridcount.ranking import greatest

        self.family.check_plain("best")
        if not isinstance(weights, Mapping):
            raise CountingError("The weights are a mapping from edges or vertices to numbers.")
        if (k := whole_number(k, "`k`")) > MOST_BEST:
            raise CountingError(f"`best` finds at most {MOST_BEST:,} members.")
        given = {
            item: plain(each) for item, each in self.family.numbered(weights, "weights").items()
        }
        sign, kinds = 1 if largest else -1, set(map(type, given.values()))
        gains = {item: sign * _exactly(weight) for item, weight in given.items()}
        kind = int if kinds <= {int, bool} else Fraction if kinds <= {int, Fraction} else float
        self._check_fits("Weighing", ranking_forecast(self.family))
        with self._reporting("Weighing") as progress:
            found = greatest(self.family, gains, k, progress, self.threads) if k else []
        return [replace(member, weight=kind(sign * gain)) for gain, member in found]

    def usage(self) -> Usage:
        """For each edge, or vertex, the number of members that have it."""
        family = self.family
        family.check_plain("usage")
        ranking = self._ranking
        with self._reporting("Adding up") as progress:
            used = ranking.usage(progress)
        counts = {item: used[number] for number, item in family.items.items()}
        return Usage(counts, family.board, family.member.made_of, ranking.total)

    def probability(self, p: Any) -> float:
        """The chance that a random set is a member. It has each edge, or vertex, with the chance
        `p`: one number, or a mapping with a number for each."""
        from gridcount.ranking import probability

        self.family.check_plain("probability")
        chances = self.family.chances(p)
        # A set is one outcome, whichever way round a path is read.
        family = (
            replace(self.family, directed=False) if isinstance(self.family, Routes) else self.family
        )
        once = ranking_forecast(family)
        self._check_fits("Weighing", replace(once, memory=0))
        with self._reporting("Weighing") as progress:
            return probability(family, chances, progress, self.threads)

    def recurrence(self, along: str | None = None) -> "Recurrence":
        """The linear recurrence of the count as the board gains "rows" or "columns".

        Left to itself, a cylinder gains rings, and any other board grows along its longer side.
        """
        from gridcount.recurrences import recurrence_of

        with self._reporting("Finding the recurrence") as progress:
            return recurrence_of(strip_through(self.family, along), progress)

    def sample(self, seed: int | Random | None = None) -> Any:
        """One of them, each with exactly the same chance."""
        return next(self.samples(seed))

    def samples(self, seed: int | Random | None = None) -> Iterator[Any]:
        """Independent samples, without end."""
        ranking = self._ranking
        if not ranking.total:
            raise CountingError(f"There are no {self.family} to choose from.")
        if isinstance(seed, Random):
            # The caller may draw from it too, so nothing is drawn ahead.
            drawn = map(ranking.__getitem__, map(seed.randrange, repeat(ranking.total)))
            return filter(self._is_chosen, drawn)
        indexes = map(Random(_seed(seed)).randrange, repeat(ranking.total))
        return filter(self._is_chosen, ranking.each(indexes))

    def approximate_sample(self, seed: int | None = None) -> Route:
        """A Hamiltonian path with a free end, on a board of any size, by the backbite chain."""
        from gridcount.engines.backbite import backbite

        with self._reporting("Drawing") as progress:
            return backbite(self.family, _seed(seed), progress)

    def __iter__(self) -> Iterator[Any]:
        return filter(self._is_chosen, self._ranking)

    @overload
    def __getitem__(self, index: SupportsIndex) -> Any: ...
    @overload
    def __getitem__(self, index: slice) -> list[Any]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Any:
        """Classes are numbered by going through them. Anything else is reached directly."""
        classes = self.family.has_classes
        indexes = range(self.count() if classes else self._ranking.total)
        if isinstance(index, slice):
            if classes and (wanted := indexes[index]):
                first = list(islice(self, max(wanted[0], wanted[-1]) + 1))
                return [first[at] for at in wanted]
            return list(self._ranking.each(iter(indexes[index])))
        if not -indexes.stop <= operator.index(index) < indexes.stop:
            raise IndexError(f"That index is out of range for the {self.family}.")
        at = indexes[index]
        return next(islice(self, at, None)) if classes else self._ranking[at]

    def __contains__(self, member: object) -> bool:
        """Up to symmetry, whether it belongs to one of the classes."""
        from gridcount.ranking import is_member

        if not isinstance(member, self.family.member):
            return False
        if (known := self.family.counts(member)) is not None:
            return known
        try:
            return is_member(self.family, set(map(self.family.number_of, member.items)))
        except CountingError as error:
            if type(error) is not CountingError:
                raise
            return False

    def __len__(self) -> int:
        if self.count() > sys.maxsize:
            raise OverflowError("There are more than len() can return. Use count().")
        return self.count()

    def __bool__(self) -> bool:
        return self.count() > 0

    def __repr__(self) -> str:
        return f"<{self.family}>"

    def _repr_svg_(self) -> str:
        return export(self.family, "svg")

    def _marks(self, edges: Iterable[Edge] | None, vertices: Any) -> Marks:
        if not isinstance(edges, Iterable | None):
            raise CountingError(f"`edges` is a list of edges, not {edges!r:.40}.")
        return self.family.marks(
            () if edges is None else edges, () if vertices is None else vertices
        )

    def _with(self, family: Family) -> "Collection":
        return Collection(family, self.threads, self.progress)

    @cached_property
    def _count(self) -> int:
        if "_by_size" in vars(self):
            return sum(self._by_size)
        return self._compute(by_size=False)[0]

    @cached_property
    def _by_size(self) -> tuple[int, ...]:
        return self._compute(by_size=True)

    @cached_property
    def _ranking(self) -> "Ranking":
        from gridcount.ranking import Ranking

        self._check_fits("Numbering", ranking_forecast(self.family))
        with self._reporting("Numbering") as progress:
            return Ranking(self.family, progress, self.threads)

    @cached_property
    def _is_chosen(self) -> Callable[[Any], bool]:
        return self.family.representative_test()

    @interruptible()
    def _plan(self, by_size: bool) -> Plan:
        family = replace(self.family, by_size=by_size)
        exact = plan_count(family, shards=False)
        return exact if exact.forecast.memory <= free_memory() else plan_count(family)

    def _compute(self, by_size: bool) -> tuple[int, ...]:
        plan = self._plan(by_size)
        self._check_fits("Counting", plan.forecast)
        with self._reporting("Counting") as progress:
            return compute(plan, progress, self.threads).values

    def _check_fits(self, doing: str, forecast: Forecast) -> None:
        check_fits(f"{doing} the {self.family}", forecast, self.threads)

    @contextmanager
    def _reporting(self, label: str) -> Iterator[Progress]:
        watched = "ipykernel" in sys.modules or (sys.stderr and sys.stderr.isatty())
        with interruptible():
            if self.progress is None and watched:
                with progress_bar(label) as progress:
                    yield progress
            else:
                yield self.progress or (lambda _share: None)


def _seed(seed: Any) -> Any:
    if not isinstance(seed := plain(seed), int | float | str | bytes | bytearray | None):
        raise CountingError(
            f"A seed is a whole number, not a {type(seed).__name__}. From a numpy generator, give "
            "`rng.integers(2**63)`."
        )
    return seed


def _exactly(weight: Any) -> Fraction:
    try:
        if not isinstance(weight, str):
            return Fraction(weight)
    except (TypeError, ValueError, OverflowError):
        pass
    raise CountingError(
        f"A weight is a finite number, not {weight!r:.40}. To rule one out, use `excluding`."
    )

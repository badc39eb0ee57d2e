"""What it takes to compute a term, known before any of it is run.

A *plan* is a list of independent *parts* and a step that combines their outputs into a *result*.
Planning is cheap, imports no kernel and gives the same plan on every machine, so whoever combines
the outputs simply plans again. Payloads and outputs are JSON, with big numbers as strings.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate, pairwise
from typing import Any

from sitekit.errors import InputError

Json = dict[str, Any]
Progress = Callable[[float], None]


class CountingError(InputError):
    """A request for something that is not defined, or that no engine can do."""


class TooLargeError(CountingError):
    """A request past a limit of size, time or memory."""


class CheckFailedError(ArithmeticError):
    """The outputs of a plan contradict each other, so there is no result."""


class Engine(StrEnum):
    """Which way to count. All ways give the same values."""

    AUTO = "auto"  # the fastest that applies
    GENERAL = "general"
    DENSE = "dense"
    CROSSWISE = "crosswise"  # the fastest, sweeping the grid in the other direction


@dataclass(frozen=True)
class Forecast:
    """Seconds on one core with kernels warm, and peak bytes beyond the interpreter's own."""

    seconds: float
    memory: int

    def __str__(self) -> str:
        return f"about {_duration(self.seconds)} on one core and {byte_size(self.memory)} of memory"


@dataclass(frozen=True)
class Part:
    """Work that can run alone: `running.run_part(part.payload, progress)`."""

    runner: str  # a key of `running.RUNNERS`
    arguments: Json
    label: str
    forecast: Forecast
    threaded: bool = False  # whether the runner makes use of more than one thread

    @property
    def payload(self) -> Json:
        return {"runner": self.runner, "arguments": self.arguments}


@dataclass(frozen=True)
class Result:
    """Exact values: one for a term or a table's entry, several for a row of a triangle."""

    values: tuple[int, ...]
    method: str
    checks: tuple[str, ...] = ()  # the checks that it passed, in words
    breakdown: tuple[tuple[str, int], ...] = ()  # named counts that the value was made from


@dataclass(frozen=True)
class Plan:
    """At least one part; `combine` takes their outputs in order, and may fail a check."""

    parts: tuple[Part, ...]
    combine: Callable[[Sequence[Json]], Result]

    @property
    def forecast(self) -> Forecast:
        """For the parts run one after another."""
        return Forecast(
            sum(part.forecast.seconds for part in self.parts),
            max(part.forecast.memory for part in self.parts),
        )


def joined(plans: Sequence[Plan], combine: Callable[[list[Result]], Result]) -> Plan:
    """One plan made of several, whose results are combined in turn."""
    bounds = list(pairwise(accumulate((len(plan.parts) for plan in plans), initial=0)))

    def combine_all(outputs: Sequence[Json]) -> Result:
        shares = (outputs[start:stop] for start, stop in bounds)
        return combine([plan.combine(share) for plan, share in zip(plans, shares, strict=True)])

    return Plan(tuple(part for plan in plans for part in plan.parts), combine_all)


def byte_size(size: float) -> str:
    """A number of bytes, to two or three figures."""
    return _in_units(max(size, 1e6), (("TB", 1e12), ("GB", 1e9), ("MB", 1e6)))


def _duration(seconds: float) -> str:
    units = (("years", 31_557_600), ("days", 86_400), ("h", 3600), ("min", 60), ("s", 1))
    return _in_units(max(seconds, 0.1), units)


def _in_units(amount: float, units: Sequence[tuple[str, float]]) -> str:
    name, unit = next(((name, unit) for name, unit in units if amount >= 1.5 * unit), units[-1])
    number = amount / unit
    return f"{number:,.0f} {name}" if 10 <= number < 1e6 else f"{number:.2g} {name}"

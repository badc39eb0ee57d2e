"""What it takes to compute a term, known before any of it is run.

A *plan* is a list of independent *parts* and a step that combines their outputs into a *result*.
Planning is cheap, imports no kernel and gives the same plan on every machine, so whoever combines
the outputs simply plans again. Payloads and outputs are JSON, with big numbers as strings.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from itertools import accumulate, pairwise
from typing import Any

from gridcount.model.errors import OutOfReachError
from sitekit.units import byte_size, duration

Json = dict[str, Any]
Progress = Callable[[float], None]


class Engine(StrEnum):
    """Which way to count. All ways give the same values."""

    AUTO = "auto"  # the fastest that applies
    HASHED = "hashed"  # states in a hash table; of nonograms, the census
    DENSE = "dense"  # states in fixed places; of nonograms, the middle rows
    SECOND = "second"  # not the way of AUTO, so as to check it
    CHECKED = "checked"  # AUTO, and for paths a second way too, modulo one prime where it can be

    @classmethod
    def _missing_(cls, value: object) -> "Engine | None":
        # Stored jobs, and scripts for `terms`, know HASHED by this name.
        return cls.HASHED if value == "general" else None


@dataclass(frozen=True)
class Forecast:
    """Seconds on one core with kernels warm, and peak bytes beyond the interpreter's own."""

    seconds: float
    memory: int

    def __str__(self) -> str:
        return f"about {duration(self.seconds)} on one core and {byte_size(self.memory)} of memory"


@dataclass(frozen=True)
class Part:
    """Work that can run alone: `running.run_part(part.payload, progress)`."""

    runner: str  # a key of `running.RUNNERS`
    arguments: Json
    label: str
    forecast: Forecast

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
    caveats: tuple[str, ...] = ()  # what the checks do not cover


@dataclass(frozen=True)
class Plan:
    """At least one part; `combine` takes their outputs in order, and may fail a check."""

    parts: tuple[Part, ...]
    combine: Callable[[Sequence[Json]], Result]

    @property
    def payloads(self) -> list[Json]:
        return [part.payload for part in self.parts]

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


def derived(plan: Plan, derive: Callable[[Result], Result]) -> Plan:
    """The same work, with its result reshaped."""
    return joined([plan], lambda results: derive(results[0]))


def spelled(number: int) -> str:
    """Its digits, however many. `str` and `int` refuse more than 4,300."""
    return f"{Decimal(number):f}"


def unspelled(digits: str) -> int:
    return int(Decimal(digits))


def out_of_reach(work: object, forecast: Forecast) -> OutOfReachError:
    return OutOfReachError(f"{work} is out of reach: it would take {forecast}.")

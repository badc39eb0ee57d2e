"""Jobs that make puzzles: an admin's batches, the stock and the daily puzzles."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, ClassVar, NotRequired

from django.urls import reverse
from typing_extensions import TypedDict

from jobs.queueing import enqueue
from jobs.registry import (
    BadResultsError,
    JobKind,
    Progress,
    ShardPlan,
    ShardResult,
    periodic,
    register,
)
from puzzles import daily
from puzzles.batches import NoMorePuzzlesError, different_puzzles, may_repeat
from puzzles.forms import BatchForm
from puzzles.library.installing import install
from puzzles.library.schedule import remember_days
from puzzles.logic.generator import Specification
from puzzles.logic.model import Level
from puzzles.models import Puzzle, Source
from puzzles.store import STOCKED, Fields, fields_of_generated, keep, keep_once, stock_of

_PER_SHARD = 20
_MEMORY = 30 * 2**20
# Of each kind, enough for a class.
_STOCK_SIZE = 30


class OrderFields(TypedDict):
    width: int
    height: int
    level: Level
    fill_rate: NotRequired[float]
    colours: NotRequired[int]
    chains: NotRequired[int]


class BatchParams(TypedDict):
    order: OrderFields
    count: int
    seed: int | None


class BatchPayload(TypedDict):
    """A seed for each puzzle. One that repeats a puzzle is made up for by those after the last."""

    order: OrderFields
    seeds: list[int | None]


class DailyParams(TypedDict):
    day: str


def _fields(order: Specification) -> OrderFields:
    return OrderFields(
        width=order.width,
        height=order.height,
        level=order.level,
        fill_rate=order.fill_rate,
        colours=order.colours,
        chains=order.chains,
    )


_Made = ShardResult[BatchPayload, list[Fields]]


@register
class Batch(JobKind[BatchParams, BatchPayload, list[Fields]]):
    name = "puzzles"
    title = "Generate a batch of puzzles"
    form: ClassVar[type[BatchForm] | None] = BatchForm
    source = Source.BATCH

    def params(self, cleaned_data: dict[str, Any]) -> BatchParams:
        order = _fields(cleaned_data["order"])
        return {"order": order, "count": cleaned_data["count"], "seed": cleaned_data["seed"]}

    def describe(self, params: BatchParams) -> str:
        count = params["count"]
        return f"{count:,} {Specification(**params['order'])} puzzle{'s' * (count > 1)}"

    def plan(self, params: BatchParams) -> Iterator[ShardPlan[BatchPayload]]:
        order, seed = Specification(**params["order"]), params["seed"]
        each = order.width * order.height * (1e-4 if order.level is Level.HARD else 3e-5)
        # Only within one shard can a repeat be noticed and replaced.
        per_shard = params["count"] if may_repeat(order) else _PER_SHARD
        for start in range(0, params["count"], per_shard):
            numbers = range(start, min(start + per_shard, params["count"]))
            seeds = [None if seed is None else seed + number for number in numbers]
            label = f"puzzles {numbers[0] + 1} to {numbers[-1] + 1}"
            payload = BatchPayload(order=params["order"], seeds=seeds)
            yield ShardPlan(payload, label, each * len(seeds), _MEMORY, group="the batch")

    def run(self, payload: BatchPayload, progress: Progress) -> list[Fields]:
        order, seeds, rows = Specification(**payload["order"]), payload["seeds"], []
        # Those that were found are kept, and `combine` reports the rest.
        with suppress(NoMorePuzzlesError):
            for made in different_puzzles(order, seeds[0], len(seeds), progress):
                rows.append(fields_of_generated(made, order))
        return rows

    def store(self, params: BatchParams, result: _Made) -> None:
        for fields in result.value:
            keep(fields, self.source)

    def combine(self, params: BatchParams, group: str, results: Sequence[_Made]) -> None:
        found = len({tuple(fields["cells"]) for result in results for fields in result.value})
        if found < params["count"]:
            order = Specification(**params["order"])
            raise BadResultsError(NoMorePuzzlesError(order, found, params["count"]))

    def link(self, params: BatchParams) -> str | None:
        return reverse("puzzles:batches")


@register
class Stock(Batch):
    name = "stock"
    title = "Restock puzzles"
    form = None
    source = Source.STOCK
    keep_for = timedelta(hours=1)

    def describe(self, params: BatchParams) -> str:
        return f"Stock of {Specification(**params['order'])} puzzles"

    def link(self, params: BatchParams) -> None:
        return None


@register
class Daily(JobKind[DailyParams, str, Fields]):
    name = "daily"
    title = "Make a daily puzzle"
    keep_for = timedelta(days=2)

    def describe(self, params: DailyParams) -> str:
        return f"Daily puzzle for {params['day']}"

    def plan(self, params: DailyParams) -> list[ShardPlan[str]]:
        return [ShardPlan(params["day"], params["day"], 0.1, _MEMORY)]

    def run(self, payload: str, progress: Progress) -> Fields:
        return daily.daily_fields(date.fromisoformat(payload))

    def store(self, params: DailyParams, result: ShardResult[str, Fields]) -> None:
        origin = daily.origin_of(date.fromisoformat(result.payload))
        keep_once(origin, Source.DAILY, result.value.copy)


class LibraryParams(TypedDict):
    icons: list[dict[str, str | int]]


@register
class Library(JobKind[LibraryParams, object, object]):
    """Migrating installs the pictures, so this only sees out the jobs of an upgraded site."""

    name = "library"
    title = "Make the picture library"

    def describe(self, params: LibraryParams) -> str:
        return f"Picture library, {len(params['icons'])} puzzles"

    def plan(self, params: LibraryParams) -> list[ShardPlan[object]]:
        return [ShardPlan(params["icons"], "the pictures", 0.1, _MEMORY)]

    def run(self, payload: object, progress: Progress) -> object:
        return {}

    def store(self, params: LibraryParams, result: ShardResult[object, object]) -> None:
        install()

    def link(self, params: LibraryParams) -> str:
        return reverse("puzzles:library")


@periodic(timedelta(hours=1))
def queue_dailies() -> None:
    remember_days()
    for day in (daily.today(), daily.today() + timedelta(days=1)):
        if not Puzzle.objects.filter(origin=daily.origin_of(day)).exists():
            enqueue(Daily, DailyParams(day=str(day)))


@periodic(timedelta(minutes=1))
def restock() -> None:
    for order in STOCKED:
        if stock_of(order).count() < _STOCK_SIZE:
            enqueue(Stock, BatchParams(order=_fields(order), count=_STOCK_SIZE, seed=None))

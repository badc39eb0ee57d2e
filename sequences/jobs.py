"""The job that computes terms, and the routine that asks for the small ones."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product, takewhile
from typing import Any

from django import forms
from django.urls import reverse
from typing_extensions import TypedDict

from gridcount.families.routes.rule import RouteRule
from gridcount.model.errors import CheckFailedError, CountingError
from gridcount.model.plans import Engine, Json, Plan, Result
from gridcount.model.rules import Link, Role
from gridcount.planning.calibration import calibrate_once
from gridcount.planning.recorded import as_recorded
from gridcount.planning.running import run_part
from jobs.queueing import enqueue
from jobs.registry import (
    BadResultsError,
    JobKind,
    Progress,
    Queue,
    ShardPlan,
    ShardResult,
    at_start,
    register,
)
from sequences.catalogue import ENTRIES, Entry, a_number, find
from sequences.catalogue.entry import LARGEST_N
from sequences.models import Run
from sequences.provenance import read_source
from sequences.runs import save

# Terms that are forecast to be this quick are computed without being asked for.
_SMALL_SECONDS = 0.06
_SMALL_N = 11


class TermsParams(TypedDict):
    sequence: str
    first: int
    last: int
    engine: Engine


class PartPayload(TypedDict):
    """A part of a plan. The engine that `runner` names reads its own arguments."""

    runner: str
    arguments: dict[str, object]


PartOutput = dict[str, object]


class _SequenceField(forms.ChoiceField):
    def to_python(self, value: Any) -> str:
        text = str(super().to_python(value))
        return a_number(text) or text


class TermsForm(forms.Form):
    sequence = _SequenceField(
        choices=[(name, f"{name}: {ENTRIES[name].title}") for name in sorted(ENTRIES)],
        error_messages={"invalid_choice": "There is no sequence %(value)s here."},
    )
    first = forms.IntegerField(
        label="From n", required=False, help_text="The first n, if not the sequence's own."
    )
    last = forms.IntegerField(
        label="To n", help_text="The last n, row of a triangle or antidiagonal of a table."
    )
    engine = forms.ChoiceField(
        choices=[(engine.value, engine.value) for engine in Engine],
        initial=Engine.AUTO.value,
        required=False,
        help_text="“auto” is the fastest. “second” is another way, which checks the first. "
        "“checked” runs both, and for paths shortens the second.",
    )


@register
class Terms(JobKind[TermsParams, PartPayload, PartOutput]):
    name = "terms"
    title = "Compute terms"
    queue = Queue.COUNTS
    form = TermsForm
    flags = {"sequence": "sequence", "first": "--from", "last": "--to"}

    def params(self, cleaned_data: dict[str, Any]) -> TermsParams:
        entry = find(cleaned_data["sequence"])
        span = entry.span(cleaned_data["first"], cleaned_data["last"])
        return terms_params(entry, span[0], span[-1], cleaned_data["engine"] or Engine.AUTO)

    def describe(self, params: TermsParams) -> str:
        first, last = params["first"], params["last"]
        engine = f", {params['engine']} way" * (params["engine"] != Engine.AUTO)
        span = first if first == last else f"{first} to {last}"
        return f"{params['sequence']}, n = {span}{engine}"

    def plan(self, params: TermsParams) -> Iterator[ShardPlan[PartPayload]]:
        entry = find(params["sequence"])
        # The last term is the one that may be out of reach, so ask for it first.
        entry.plan(params["last"], Engine(params["engine"]))
        for n in entry.span(params["first"], params["last"]):
            for part in entry.plan(n, Engine(params["engine"])).parts:
                yield ShardPlan(
                    PartPayload(runner=part.runner, arguments=part.arguments),
                    f"n = {n}: {part.label}",
                    part.forecast.seconds,
                    part.forecast.memory,
                    group=_group(n),
                )

    def run(self, payload: PartPayload, progress: Progress) -> PartOutput:
        read_source()
        calibrate_once()
        return run_part(upgraded(payload), progress)

    def combine(
        self,
        params: TermsParams,
        group: str,
        results: Sequence[ShardResult[PartPayload, PartOutput]],
    ) -> None:
        entry = find(params["sequence"])
        n = next(n for n in entry.span(params["first"], params["last"]) if _group(n) == group)
        # A job from an earlier release may hold a way that another engine now stands for.
        engines = (Engine(params["engine"]), *Engine)
        plan, answer = combined([partial(entry.plan, n, engine) for engine in engines], results)
        seconds = sum(result.seconds for result in results)
        memory = max(result.memory for result in results)
        save(entry, n, plan, answer, seconds, memory)

    def link(self, params: TermsParams) -> str:
        return reverse("sequences:sequence", args=[params["sequence"]])


def upgraded(payload: PartPayload) -> Json:
    """A graph sweep that release 0.2.0 queued names no rule: it knew only paths and cycles."""
    arguments: Json = payload["arguments"]
    if payload["runner"] != "graph" or "rule" in (old := arguments["graph"]):
        return dict(payload)
    roles, links = (
        tuple(Role(*role) for role in old["roles"]),
        tuple(Link(*link) for link in old["links"]),
    )
    rule = RouteRule(roles, links, old["cycles"], old["odd"], most=old["most_skipped"])
    return {"runner": "graph", "arguments": arguments | {"graph": rule.to_json()}}


def combined(
    planners: Sequence[Callable[[], Plan]], results: Sequence[ShardResult[PartPayload, PartOutput]]
) -> tuple[Plan, Result]:
    """By the first plan that has these parts: as it is made today, or as it was made."""
    payloads = [upgraded(result.payload) for result in results]
    for record, planner in product(([], payloads), planners):
        with suppress(CountingError), as_recorded(record):
            plan = planner()
            if plan.payloads == payloads:
                try:
                    return plan, plan.combine([result.value for result in results])
                except CheckFailedError as error:
                    raise BadResultsError(str(error)) from error
    raise BadResultsError("This version plans the count differently. Queue it afresh.")


def _group(n: int) -> str:
    return f"n = {n}"


def terms_params(entry: Entry, first: int, last: int, engine: str = Engine.AUTO) -> TermsParams:
    return {"sequence": entry.id, "first": first, "last": last, "engine": Engine(engine)}


@at_start
def queue_small_terms() -> None:
    # Planning a sweep of any board takes a search, which is too slow for every start.
    for entry in (entry for entry in ENTRIES.values() if not entry.problems):
        have = set(Run.objects.filter(sequence=entry.id).values_list("n", flat=True))
        small = list(_small(entry))
        if not have.issuperset(small):
            # Always the whole range, so that workers which start together join one job.
            enqueue(Terms, terms_params(entry, small[0], small[-1]))


def _small(entry: Entry) -> Iterator[int]:
    return takewhile(
        lambda n: n <= _SMALL_N and entry.plan(n).forecast.seconds <= _SMALL_SECONDS,
        range(entry.offset, LARGEST_N),
    )

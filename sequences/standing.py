"""Where each term stands: what we computed, what came with the package, what is published."""

import json
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

from sequences.catalogue import Entry, Form
from sequences.catalogue.published import published, published_to
from sequences.models import Term

RECORDS_FILE = Path(__file__).parent / "data" / "records.json"
RECORD_FIELDS = (
    "sequence",
    "n",
    "values",
    "breakdown",
    "method",
    "checks",
    "seconds",
    "memory",
    "commit",
)


class Status(StrEnum):
    VERIFIED = "verified"
    COMPUTED = "computed"
    RECORD = "record"
    PUBLISHED = "published"
    MISMATCH = "mismatch"

    @property
    def label(self) -> str:
        return {Status.RECORD: "New", Status.PUBLISHED: "Not computed"}.get(self, self.capitalize())

    @property
    def meaning(self) -> str:
        return {
            Status.VERIFIED: "computed, and equal to the published term",
            Status.COMPUTED: "computed, with no published value on file to compare",
            Status.RECORD: "computed, and past the published record",
            Status.PUBLISHED: "published, and not yet computed here",
            Status.MISMATCH: "two sources disagree, and neither is to be trusted",
        }[self]


@dataclass(frozen=True)
class Value:
    """One number. `place` is (n) in a list, (n, k) in a triangle and (rows, columns) in a table."""

    index: int
    place: tuple[int, ...]
    digits: str
    status: Status
    # In a mismatch, every source and what it says.
    disputed: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Standing:
    """`run` is the computation that is shown. One that has no primary key came with the package."""

    n: int
    values: tuple[Value, ...]
    run: Term | None

    @property
    def shipped(self) -> bool:
        return self.run is not None and self.run.pk is None

    @property
    def digits(self) -> int:
        return max(len(value.digits) for value in self.values)

    @property
    def status(self) -> Status:
        statuses = {value.status for value in self.values}
        worst_first = (Status.MISMATCH, Status.PUBLISHED, Status.RECORD, Status.COMPUTED)
        return next((status for status in worst_first if status in statuses), Status.VERIFIED)


def standings(entries: list[Entry]) -> dict[str, list[Standing]]:
    """For each of some sequences, its terms in order. It takes one query."""
    runs: dict[tuple[str, int], list[Term]] = {}
    for run in (*Term.objects.filter(sequence__in=[entry.id for entry in entries]), *_shipped()):
        runs.setdefault((run.sequence, run.n), []).append(run)
    found = {}
    for entry in entries:
        known = sorted({n for name, n in runs if name == entry.id} | published(entry).keys())
        found[entry.id] = [_standing(entry, n, runs.get((entry.id, n), [])) for n in known]
    return found


def standing_of(entry: Entry) -> list[Standing]:
    return standings([entry])[entry.id]


def trusted(terms: list[Standing]) -> dict[tuple[int, ...], int]:
    """The values that were computed and are not in dispute, by place."""
    values = (value for term in terms for value in term.values)
    return {
        v.place: int(v.digits)
        for v in values
        if v.status not in (Status.PUBLISHED, Status.MISMATCH)
    }


def _standing(entry: Entry, n: int, runs: list[Term]) -> Standing:
    length, first = entry.length(n), _first_index(entry, n)
    places: list[tuple[int, ...]] = [
        (n, k) if entry.form is Form.TRIANGLE else (n,) for k in range(length)
    ]
    if entry.form is Form.TABLE:
        places = list(entry.places(n))
    past_record = n > (published_to(entry) or n)
    values = []
    for at, theirs in enumerate(published(entry).get(n, (None,) * length)):
        sources = [("computed here" if run.pk else "shipped", run.values[at]) for run in runs]
        sources += [("published", str(theirs))] * (theirs is not None)
        if not sources:
            continue
        if len({digits for _, digits in sources}) > 1:
            status = Status.MISMATCH
        elif theirs is None:
            status = Status.RECORD if past_record else Status.COMPUTED
        else:
            status = Status.VERIFIED if runs else Status.PUBLISHED
        disputed = tuple(sources) if status is Status.MISMATCH else ()
        values.append(Value(first + at, places[at], sources[0][1], status, disputed))
    return Standing(n, tuple(values), next(iter(runs), None))


_first_index = cache(Entry.first_index)


@cache
def _shipped() -> list[Term]:
    records: list[dict[str, Any]] = json.loads(RECORDS_FILE.read_bytes())
    return [
        Term(**record | {"computed_at": datetime.fromisoformat(record["computed_at"])})
        for record in records
    ]

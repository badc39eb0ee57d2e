"""What is known of each term: how we computed it, and how that compares with what is public."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from itertools import combinations

from sequences.catalogue import ENTRIES, Entry
from sequences.catalogue.published import (
    Public,
    Source,
    places_of,
    public_terms,
    public_value,
    publication,
    published,
)
from sequences.models import Run, Way
from sequences.runs import runs_of, shipped_runs, summary


class Status(StrEnum):
    VERIFIED = "verified"
    COMPUTED = "computed"
    RECORD = "record"
    CORRECTED = "corrected"
    PUBLISHED = "published"
    MISMATCH = "mismatch"

    @property
    def label(self) -> str:
        labels = {
            Status.VERIFIED: "Confirmed",
            Status.RECORD: "New",
            Status.PUBLISHED: "Not computed",
        }
        return labels.get(self, self.capitalize())

    @property
    def meaning(self) -> str:
        return {
            Status.VERIFIED: "computed, and equal to a value that is public",
            Status.COMPUTED: "computed, with no public value on file to compare",
            Status.RECORD: "computed in two ways, and public nowhere that we know of",
            Status.CORRECTED: "computed, where the published term is known to be wrong",
            Status.PUBLISHED: "published, and not yet computed here",
            Status.MISMATCH: "two sources disagree, and neither is to be trusted",
        }[self]


class SecondWay(StrEnum):
    """The best check that other work has given a value. Each is better than the last."""

    NONE = "none"
    UNRECORDED = "unrecorded"  # stored by the first release, which kept no engines
    SHARED_CODE = "shared code"
    SEPARATE_CODE = "separate code"


@dataclass(frozen=True)
class Value:
    """One number. `place` is (n) in a list, (n, k) in a triangle and (rows, columns) in a table."""

    index: int
    place: tuple[int, ...]
    digits: str
    status: Status
    # In a mismatch or a correction, every source and what it says.
    disputed: tuple[tuple[str, str], ...] = ()
    public: Public | None = None
    # The computations that gave these digits.
    runs: tuple[Run, ...] = ()

    @property
    def source(self) -> Source | None:
        return self.public.source if self.public else None

    @property
    def trusted(self) -> bool:
        """Whether we computed it, and it is not in dispute."""
        return self.status not in (Status.PUBLISHED, Status.MISMATCH)


@dataclass(frozen=True)
class KnownTerm:
    """The values at one n. `run` is the first computation, with the checks of all that agree."""

    n: int
    values: tuple[Value, ...]
    run: Run | None

    @property
    def shipped(self) -> bool:
        return self.run is not None and self.run.shipped

    @property
    def digits(self) -> int:
        return max(len(value.digits) for value in self.values)

    @cached_property
    def status(self) -> Status:
        statuses = {value.status for value in self.values}
        return next((status for status in _WORST_FIRST if status in statuses), Status.VERIFIED)


_WORST_FIRST = (Status.MISMATCH, Status.PUBLISHED, Status.CORRECTED, Status.RECORD, Status.COMPUTED)
# Some published b-files end in blank lines: that of A220638 has 28.
_MOST_BLANK_LINES = 100
# Each sequence's runs when last seen, and its terms. Judging them all takes a tenth of a second.
_judged: dict[str, tuple[list[object], tuple[KnownTerm, ...]]] = {}


def known_terms(entries: Sequence[Entry]) -> dict[str, list[KnownTerm]]:
    """For each of some sequences, its terms in order. It takes one query."""
    runs = runs_of(entries)
    return {entry.id: list(_remembered_terms(entry, runs[entry.id])) for entry in entries}


def judge_shipped_terms() -> None:
    """Ahead of the first page, and before the web processes are forked, so that they share it."""
    for entry in ENTRIES.values():
        _remembered_terms(entry, shipped_runs(entry))


def terms_of(entry: Entry) -> list[KnownTerm]:
    return known_terms([entry])[entry.id]


def shipped_terms(entry: Entry) -> list[KnownTerm]:
    """As `terms_of`, without what this site has computed, and so without a database."""
    return list(_terms(entry, shipped_runs(entry)))


def trusted(terms: list[KnownTerm]) -> dict[tuple[int, ...], int]:
    """The values that were computed and are not in dispute, by place."""
    return {v.place: int(v.digits) for term in terms for v in term.values if v.trusted}


def second_way(runs: Sequence[Run]) -> SecondWay:
    """Of runs that agree. The same work done twice is no second way."""
    pairs = [(run, run) for run in runs if run.way == Way.BOTH]
    pairs += [
        (one, other)
        for one, other in combinations(runs, 2)
        if one.method != other.method and (one.way != other.way or one.engines != other.engines)
    ]
    return max((_grade(*pair) for pair in pairs), key=list(SecondWay).index, default=SecondWay.NONE)


def _grade(one: Run, other: Run) -> SecondWay:
    if not (one.engines and other.engines):
        return SecondWay.UNRECORDED if one.way != other.way or one is other else SecondWay.NONE
    shared = set(one.engines) & set(other.engines)
    return SecondWay.SHARED_CODE if shared else SecondWay.SEPARATE_CODE


def _remembered_terms(entry: Entry, runs: list[Run]) -> tuple[KnownTerm, ...]:
    # Rows are equal if their keys are, and a restored database gives a key out again.
    seen: list[object] = [(run, run.digest, run.method, run.computed_at) for run in runs]
    last = _judged.get(entry.id)
    if last is None or last[0] != seen:
        last = _judged[entry.id] = seen, tuple(_terms(entry, runs))
    return last[1]


def _terms(entry: Entry, every_run: Sequence[Run]) -> Iterator[KnownTerm]:
    runs: dict[int, list[Run]] = {}
    for run in every_run:
        runs.setdefault(run.n, []).append(run)
    hash_agrees = _hash_agrees(entry, runs)
    for n in sorted(runs.keys() | public_terms(entry).keys() | published(entry).keys()):
        places = range(len(places_of(entry, n)))
        judged = (_judge(entry, n, at, runs.get(n, []), hash_agrees) for at in places)
        values = tuple(value for value in judged if value)
        agreeing = next((value.runs for value in values if value.runs), ())
        yield KnownTerm(n, values, summary(agreeing) if agreeing else None)


def _judge(
    entry: Entry, n: int, at: int, runs: list[Run], hash_agrees: bool | None
) -> Value | None:
    """Value `at` of term n, or None if nobody has it."""
    facts, place = publication(entry), places_of(entry, n)[at]
    public = public_value(entry, place)
    said = [
        ("shipped" if run.shipped else "computed here", digits)
        for run in runs
        if (digits := run.values[at])
    ]
    ours = {digits for _, digits in said}
    theirs = str(public.value) if public and public.value is not None else None
    if public and theirs:
        name = facts.elsewhere_source if public.source is Source.ELSEWHERE else "published"
        said.append((public.identity.text if public.identity else name, theirs))
    if not said:
        return None

    digits = said[0][1]
    agreeing = tuple(run for run in runs if run.values[at] == digits)
    hashed = public and public.source is Source.B_FILE and hash_agrees is not None
    if not ours:
        status = Status.PUBLISHED
    elif len(ours) > 1:
        status = Status.MISMATCH
    elif theirs not in (None, digits):
        status = Status.CORRECTED if n in facts.wrong else Status.MISMATCH
    elif hashed and not hash_agrees:
        status = Status.MISMATCH
        said.append(("the published b-file", "has another hash than our terms give"))
    elif theirs or hashed:
        status = Status.VERIFIED
    elif facts.can_be_new and not public and second_way(agreeing) is not SecondWay.NONE:
        status = Status.RECORD
    else:
        status = Status.COMPUTED
    disputed = tuple(dict.fromkeys(said)) if status in (Status.MISMATCH, Status.CORRECTED) else ()
    return Value(_first_index(entry, n) + at, place, digits, status, disputed, public, agreeing)


def _hash_agrees(entry: Entry, runs: dict[int, list[Run]]) -> bool | None:
    """Whether our terms make the published b-file. None unless we have all that it holds."""
    b_file = publication(entry).b_file
    if b_file is None or not all(n in runs for n in entry.span(None, b_file.to)):
        return None
    values = (value for n in entry.span(None, b_file.to) for value in runs[n][0].values)
    text = "".join(f"{index} {value}\n" for index, value in enumerate(values, entry.offset))
    files = (text + "\n" * blank for blank in range(_MOST_BLANK_LINES))
    return any(hashlib.sha256(file.encode()).hexdigest() == b_file.sha256 for file in files)


_first_index = cache(Entry.first_index)

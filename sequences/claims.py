"""What we say of a term and of a sequence: how it was checked, and what is public."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import product
from typing import TYPE_CHECKING

from django.utils.dateformat import format as format_date

from sequences.catalogue import Entry, Form
from sequences.catalogue.published import Source, known_to, publication, published
from sequences.evidence import KnownTerm, SecondWay, Status, Value, second_way
from sitekit.units import ranges

if TYPE_CHECKING:
    from gridcount.recurrences import Recurrence

LICENCE = "https://creativecommons.org/licenses/by-sa/4.0/"

_SECOND_WAYS = {
    SecondWay.NONE: "It has been computed in one way only.",
    SecondWay.UNRECORDED: "A second way agrees. Whether it shares code with the first was not "
    "recorded.",
    SecondWay.SHARED_CODE: "A second way agrees. It shares code with the first: the description "
    "of the problem, and the engine, which did other work to reach the same number.",
    SecondWay.SEPARATE_CODE: "A second way agrees, on an engine that shares no counting code with "
    "the first. The two share only the description of the problem.",
}
_UNCOVERED = {
    SecondWay.NONE: "A mistake in the engine that shows only at this size would go unnoticed.",
    SecondWay.UNRECORDED: "If the two ways share code, a mistake in it could affect both alike.",
    SecondWay.SHARED_CODE: "A mistake in the shared code could affect both ways alike.",
    SecondWay.SEPARATE_CODE: "Only the agreement of smaller terms with published ones checks the "
    "description of the problem.",
}
_MODULI = "A spare modulus catches an overflow or a corrupted run, but not a wrong rule."


def weakest_second_way(values: Sequence[Value]) -> SecondWay:
    ways = (second_way(value.runs) for value in values if value.runs)
    return min(ways, key=list(SecondWay).index, default=SecondWay.NONE)


def how_checked(values: Sequence[Value]) -> str:
    """Whether there was a second way, and what it has in common with the first."""
    return _SECOND_WAYS[weakest_second_way(values)]


def not_covered(values: Sequence[Value]) -> list[str]:
    """What the checks of some values leave open."""
    runs = [run for value in values for run in value.runs]
    said = [caveat for run in runs for caveat in run.caveats]
    if unconfirmed := [v for v in values if v.runs and v.status is not Status.VERIFIED]:
        said.append(_UNCOVERED[weakest_second_way(unconfirmed)])
        said += [_MODULI for run in runs if "dense" in run.engines]
    return list(dict.fromkeys(said))


def comparison(entry: Entry, term: KnownTerm) -> str:
    """How a term compares with what is public: the values that give it its status, and any that
    are not new in a row that is."""
    said = _comparison(entry, next(value for value in term.values if value.status is term.status))
    known = [value for value in term.values if value.public]
    if term.status is not Status.RECORD or not known:
        return said
    places = ", ".join(f"T{value.place}" for value in known)
    reasons = dict.fromkeys(v.public.identity.text for v in known if v.public and v.public.identity)
    return " ".join(
        [f"{said}\n\nNot new in this row: {places}.", *(f"{text}." for text in reasons)]
    )


def _comparison(entry: Entry, value: Value) -> str:
    facts, public = publication(entry), value.public
    confirmed = value.status is Status.VERIFIED
    if value.status is Status.MISMATCH:
        return "The sources disagree."
    if value.status is Status.CORRECTED:
        return f"The OEIS has another value, which is wrong. {facts.why_wrong}"
    if value.status is Status.RECORD:
        return " ".join(["It is public nowhere that we know of.", *_how_we_know(entry)])
    if public is None:
        if facts.can_be_new:
            return "We have not seen it published, and call it new once a second way agrees."
        return "It may well be published, but we have no copy to compare it with."
    if public.identity:
        agrees = ", and ours agrees" * confirmed
        return f"It is not new: a formula gives it{agrees}. {public.identity.text}."
    if public.source is Source.ELSEWHERE:
        verb = "Ours confirms the value that is" if confirmed else "This value is"
        return f"{verb} public outside the entry, in {facts.elsewhere_source}."
    if confirmed and public.source is Source.B_FILE and facts.b_file:
        by = f" by {facts.b_file.by}" if facts.b_file.by else ""
        return (
            f"Confirmed by the published b-file{by}: our terms to n = {facts.b_file.to} "
            "have that file's SHA-256 hash."
        )
    if public.value is None:
        return "It is in the OEIS, but we have no copy to compare it with."
    return "It equals the term in the OEIS." if confirmed else "This is the term in the OEIS."


def what_is_public(entry: Entry) -> list[str]:
    facts, n = publication(entry), "row " if entry.form is Form.TRIANGLE else "n = "
    if facts.to is None:
        return ["We do not know how far the OEIS's table goes, so we call no value in it new."]
    said = [f"The OEIS has it to {n}{facts.to}."]
    if also := sorted(other for other in published(entry) if other > facts.to):
        said.append(f"Its comments also give {n}{ranges(also)}.")
    if facts.elsewhere:
        where = facts.elsewhere_source
        said.append(f"Values for {n}{ranges(sorted(facts.elsewhere))} are public in {where}.")
    if (last := known_to(entry) or 0) > max([facts.to, *also, *facts.elsewhere]):
        said.append(f"Terms to {n}{last} follow from other entries, so they are not new.")
    return [*said, *_how_we_know(entry), *filter(None, [facts.note])]


def as_of(entry: Entry) -> str:
    """The date of our copy of the entry, in the few words that stand beside each New."""
    if not (dated := _date_of_copy(entry)):
        return "as of an unknown date"
    return f"as of {dated[0]}" + ", over a year ago" * dated[1]


def credit(entry: Entry) -> str:
    """What CC BY-SA asks for in a copy: whose it is, where it is, the licence, and our changes."""
    facts = publication(entry)
    others = any(value is not None for value in facts.elsewhere.values())
    return (
        f"The definition and published terms of {entry.id} are from The On-Line Encyclopedia of "
        f"Integer Sequences, {entry.oeis_url}, by the OEIS Foundation Inc. and its contributors, "
        f"under CC BY-SA 4.0, {LICENCE}. Nonoweb reworded the definition and added its own results."
    ) + f" Other terms are from {facts.elsewhere_source}." * others


def on_the_conjecture(entry: Entry, found: "Recurrence") -> str:
    """Whether our recurrence settles the generating function that the entry conjectures."""
    if not (theirs := publication(entry).conjecture):
        return ""
    named = f"the generating function that the entry conjectures ({theirs.by})"
    if not found.proved:
        return f"We have not settled {named}."
    below = [1, *(-coefficient for coefficient in found.coefficients)]
    if _product(found.numerator, theirs.denominator) != _product(theirs.numerator, below):
        return f"This refutes {named}: ours is another function."
    return f"This proves {named}, and with it the recurrence: ours is the same function."


def _product(one: Sequence[int], other: Sequence[int]) -> dict[int, int]:
    """Of two polynomials: the coefficients that are not 0, by power."""
    found = Counter[int]()
    for (power, left), (more, right) in product(enumerate(one), enumerate(other)):
        found[power + more] += left * right
    return {power: coefficient for power, coefficient in found.items() if coefficient}


def _how_we_know(entry: Entry) -> list[str]:
    written, old = _date_of_copy(entry) or ("", True)
    if not written:
        said = "Our copy of the entry has no date, so it may be old"
    else:
        said = f"Our copy of the entry is as of {written}" + ", which is over a year ago" * old
    further = "may well go further" if old else "may go further"
    return [f"{said}, and the live entry {further}.", *filter(None, [publication(entry).doubt])]


def _date_of_copy(entry: Entry) -> tuple[str, bool] | None:
    """As exactly as it is known, and whether it is over a year ago."""
    if not (dated := publication(entry).as_of):
        return None
    parts = list(map(int, dated.split("-")))
    day = date(*[*parts, 1, 1][:3])
    written = format_date(day, ("Y", "F Y", "j F Y")[len(parts) - 1])
    return written, date.today() - day > timedelta(days=365)

"""The first terms of a board at other sizes, and the catalogue's sequences that have them."""

from dataclasses import dataclass
from itertools import islice

from gridcount.model.errors import OutOfReachError
from gridcount.model.plans import Engine, Forecast
from sequences.catalogue import ENTRIES, Entry
from sequences.evidence import known_terms
from sequences.explorer import findings
from sequences.explorer.questions import Question
from sequences.explorer.stretching import other_sizes
from sequences.explorer.zeros import why_none
from sequences.search import search
from sitekit.budgets import OverBudgetError, within
from sitekit.deadlines import Deadline

_MOST_TERMS = 14
_EACH = Forecast(seconds=0.25, memory=100 * 10**6)
# No term is begun after the first of these, and none goes on after the second.
_SECONDS, _MOST_SECONDS = 0.6, 2.5
_FEWEST_TO_LOOK_UP = 3


@dataclass(frozen=True)
class Grown:
    terms: list[tuple[Question, int]]
    # The terms as one would search for them, and the sequences here that have them.
    query: str
    entries: list[Entry]


def grow(question: Question) -> Grown:
    terms = _first_terms(question)
    # Where every other board has none, the OEIS may leave the zeros out.
    readings = [[count for _, count in terms], [count for _, count in terms if count]]
    found: dict[Entry, None] = {}
    if len(set(readings[1])) >= _FEWEST_TO_LOOK_UP:
        known = known_terms(list(ENTRIES.values()))
        for counts in readings:
            found |= dict.fromkeys(search(", ".join(map(str, counts)), known))
    return Grown(terms, ",".join(map(str, readings[1][:10])), list(found))


def _first_terms(question: Question) -> list[tuple[Question, int]]:
    terms: list[tuple[Question, int]] = []
    in_time, enough = within(_MOST_SECONDS), Deadline(_SECONDS)
    for member in islice(other_sizes(question), _MOST_TERMS):
        if why_none(member.problem):
            terms.append((member, 0))
            continue
        try:
            plan = findings.plan_of(member, engine=Engine.HASHED)
            if not findings.fits(plan.forecast, _EACH):
                break
            terms.append((member, findings.run_here(plan, in_time)[0]))
        except (OutOfReachError, OverBudgetError):
            break
        if enough.passed:
            break
    return terms

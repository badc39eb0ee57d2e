"""All that one page shows of a question: made now if quick, or else by a job."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from gridcount.model.plans import Engine, Forecast
from sequences.explorer import findings
from sequences.explorer.findings import Findings, Kind, Task
from sequences.explorer.jobs import made_by_a_job
from sequences.explorer.questions import Question
from sequences.explorer.zeros import Obstacle, why_none
from sitekit.budgets import within
from sitekit.errors import InputError
from sitekit.rates import Rate

EXPLORING = Rate("boards explored", 2400)
# Findings are made while the request waits, until their forecasts add up to this.
_QUICK = Forecast(seconds=0.3, memory=50 * 10**6)
_MOST_SECONDS = 1.5


@dataclass
class Survey:
    question: Question
    seed: int
    found: Findings = field(default_factory=Findings)
    obstacle: Obstacle | None = None
    # The tasks that take a job, whether or not one has done them yet.
    slow: list[Task] = field(default_factory=list)
    waiting: dict[Kind, Forecast] = field(default_factory=dict)
    # Why a finding is more than a visitor may ask for.
    refused: dict[Kind, str] = field(default_factory=dict)
    spent: float = 0

    def seek(self, kind: Kind) -> None:
        task = Task(self.question.address, kind, self.seed * (kind is Kind.EXAMPLES))
        try:
            # The graph sweep alone, so that a web process need not load the dense one.
            cost = findings.forecast(task, Engine.HASHED)
            if findings.fits(cost, replace(_QUICK, seconds=_QUICK.seconds - self.spent)):
                self.spent += cost.seconds
                self.found |= _made_now(task)
                return
        except InputError:
            pass
        self.slow.append(task)
        if made := made_by_a_job(task):
            self.found |= made
            return
        try:
            forecast = findings.forecast(task)
        except InputError as error:
            self.refused[kind] = str(error)
        else:
            if findings.fits(forecast):
                self.waiting[kind] = forecast
                return
            self.refused[kind] = f"It would take {forecast}."
        self.slow.pop()


def survey(question: Question, seed: int = 0, *, recurrence: bool = False) -> Survey:
    made = Survey(question, seed, obstacle=why_none(question.problem))
    if question.lacks_a_pair:
        made.refused[Kind.COUNT] = (
            "Mark two vertices as a pair, and the ways to join them are counted."
        )
        return made
    if made.obstacle:
        made.found["count"] = "0"
    else:
        made.seek(Kind.COUNT)
    if made.found.get("count") != "0":
        made.seek(Kind.EXAMPLES)
        if (
            question.subject.sized_by
            and not question.hamiltonian
            and Kind.COUNT not in made.refused
        ):
            made.seek(Kind.LENGTHS)
    if recurrence:
        made.seek(Kind.RECURRENCE)
    return made


@lru_cache(maxsize=256)
def _made_now(task: Task) -> Findings:
    return findings.find(task, within(_MOST_SECONDS), Engine.HASHED)

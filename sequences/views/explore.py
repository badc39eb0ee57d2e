"""The page on which a reader poses a problem, and the pages and files of its examples."""

from hashlib import sha256
from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from gridcount.drawing.exports import FORMATS, Format
from gridcount.model.boards import Wrap
from gridcount.model.members import Member, Route
from gridcount.pictures import MOST_BYTES
from gridcount.planning.running import MOST_HOURS
from sequences.drawing.boards import figure_of
from sequences.drawing.codes import NoSuchDiagramError
from sequences.drawing.text import as_text
from sequences.explorer import examples, findings
from sequences.explorer.addresses import read_question, whole_number, with_board_from
from sequences.explorer.growing import grow
from sequences.explorer.jobs import page_of
from sequences.explorer.questions import FIRST, Question
from sequences.explorer.snippets import python_lines
from sequences.explorer.subjects import END, START, STOP
from sequences.explorer.surveys import EXPLORING, Survey, survey
from sequences.views.editor import editor_of
from sequences.views.rows import may_queue
from sitekit.downloads import download
from sitekit.errors import InputError
from sitekit.plots import Plot, Series, plot_response
from sitekit.rates import limit
from sitekit.units import counted

# For each number: its clause, and what it counts.
_NUMBERS = {
    "max_length": ("of at most {}", ["edge"]),
    "k": ("in {}", ["colour"]),
    "parts": ("in {}", ["part"]),
    "least": ("with at least {} in each part", ["vertex", "vertices"]),
    "most": ("with at most {} in each part", ["vertex", "vertices"]),
}


@require_http_methods(["GET", "HEAD", "POST"])
def explore(request: HttpRequest) -> HttpResponse:
    """A picture or a graph is posted. If it is refused, the board in the address stays."""
    limit(request, EXPLORING)
    fields, refusal = request.GET.dict() | request.POST.dict(), {}
    typed = fields.pop("picture", None)
    if typed is not None or request.method == "POST":
        try:
            return redirect(page_of(_posted(request, typed or "", fields).address))
        except InputError as error:
            refusal = {"picture": typed or "", "refusal": str(error)}
    try:
        question, seed = read_question(fields), whole_number(fields, "seed") or 0
    except InputError as error:
        context = editor_of(_last_good(fields)) | {"problem": error} | refusal
        return render(request, "sequences/explore.html", context, status=400)
    growing, recurring = bool(fields.get("grow")), bool(fields.get("recurrence"))
    made = survey(question, seed, recurrence=recurring)
    shown = {"seed": seed, "grow": "on" * growing, "recurrence": "on" * recurring}
    context = editor_of(question) | _answer(made) | _examples(made) | refusal
    context |= {
        "address": "&".join(filter(None, [question.address, urlencode(_given(shown))])),
        "others": f"{question.address}&{urlencode(_given(shown | {'seed': seed + 1}))}",
        "grown": grow(question)
        if growing and not (question.graph or question.lacks_a_pair)
        else None,
        "python": python_lines(question),
        "may_queue": may_queue(request),
    }
    return render(request, "sequences/explore.html", context, status=400 if refusal else 200)


@require_safe
def lengths_plot(request: HttpRequest) -> HttpResponse:
    limit(request, EXPLORING)
    question = read_question(request.GET.dict())
    made, subject = Survey(question, 0), question.subject
    made.seek(findings.Kind.LENGTHS)
    if not (counts := _by_size(made)):
        raise Http404("The sizes have not been counted.")
    total, title = sum(counts.values()), f"The {subject.plural} by {_size_word(question)}"
    shares = Series("", tuple(counts), tuple(100 * count / total for count in counts.values()))
    across = subject.sized_by.capitalize()
    return plot_response(Plot(title, across, f"Percent of {subject.plural}", (shares,)))


@require_safe
def path(request: HttpRequest) -> HttpResponse:
    question, member, approximate = _requested(request)
    diagram = examples.diagram_of(question, member)
    context = {
        "question": question,
        "diagram": diagram,
        "figure": diagram.figure(),
        "is_route": isinstance(member, Route),
        "approximate": approximate,
        "formats": _formats(member).items(),
        "text": as_text(diagram.figure()) if question.markable else None,
    }
    return render(request, "sequences/explore_path.html", context)


@require_safe
def path_file(request: HttpRequest, name: str) -> HttpResponse:
    question, member, _ = _requested(request)
    if not (form := _formats(member).get(name)):
        raise Http404(f"It comes as {', '.join(_formats(member))}.")
    stem = question.subject.noun + f"-{question.rows}x{question.columns}" * (not question.graph)
    stem += f"-{name}" * (form.extension == "txt")
    return download(form.write(member), stem, form.extension, form.content_type)


def _posted(request: HttpRequest, typed: str, fields: dict[str, str]) -> Question:
    if not (file := request.FILES.get("file")):
        return with_board_from(typed, "", fields)
    if (file.size or 0) > MOST_BYTES:
        raise InputError(f"A file for this page may be at most {MOST_BYTES // 2**20} MB.")
    return with_board_from(file.read(), file.name or "", fields)


def _formats(member: Member) -> dict[str, Format]:
    return {
        name: form for name, form in FORMATS.items() if name != "sites" or isinstance(member, Route)
    }


def _requested(request: HttpRequest) -> tuple[Question, Member, bool]:
    limit(request, EXPLORING)
    fields = request.GET.dict()
    question = read_question(fields)
    if "path" in fields:
        try:
            return question, examples.decoded(question, fields["path"]), "approximate" in fields
        except NoSuchDiagramError as error:
            raise Http404(str(error)) from None
    made = Survey(question, whole_number(fields, "seed") or 0)
    made.seek(findings.Kind.EXAMPLES)
    found, number = made.found.get("examples", []), whole_number(fields, "example") or 1
    if number > len(found):
        raise Http404(
            "An example this large is kept for an hour. To draw it again, take “path/” out of this "
            "address."
        )
    return question, examples.member_of(question, found[number - 1]), made.found["approximate"]


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _last_good(fields: dict[str, str]) -> Question:
    """As much as can be read of an address that was refused."""
    for kept in (fields.keys() - {"rows", "columns", "wrap"}, {"board", "lattice", "graph"}):
        try:
            return read_question({name: fields[name] for name in kept if name in fields})
        except InputError:
            continue
    return FIRST


def _answer(made: Survey) -> dict[str, Any]:
    question = made.question
    blamed = made.obstacle.vertices if made.obstacle else ()
    count = int(made.found["count"]) if "count" in made.found else None
    width, lines = counted(question.rows, "row"), "columns"
    if question.wrap is Wrap.CYLINDER:
        width, lines = f"rings of {question.columns}", "rings"
    return {
        "survey": made,
        "count": count,
        "counted": _in_words(question, count),
        "job_key": sha256(repr(made.slow).encode()).hexdigest()[:12],
        "blamed": " ".join(str(question.whole_board.numbers[vertex]) for vertex in blamed),
        "lengths": _by_size(made).items(),
        "size_word": _size_word(question),
        "strip": f"With {width}, let a(n) be the count for n {lines}.",
        "seconds": sum(forecast.seconds for forecast in made.waiting.values()),
        "most_hours": MOST_HOURS,
        "limit": findings.VISITORS_LIMIT,
    }


def _in_words(question: Question, count: int | None) -> str:
    """What follows the number."""
    subject = question.subject
    noun = "Hamiltonian " * question.hamiltonian + (subject.noun if count == 1 else subject.plural)
    ends = {START: "from S", END: "to E"}
    stops = "through" if subject.function in ("paths", "cycles", "links") else "with"
    clauses = [
        f"{noun} on the {question.problem.board}",
        " ".join(words for mark, words in ends.items() if question.vertices(mark)),
        f"{stops} every ringed vertex" * bool(question.vertices(STOP)),
        *_numbers_in_words(dict(question.numbers)),
        "up to symmetry" * question.up_to_symmetry,
    ]
    return ", ".join(filter(None, clauses))


def _numbers_in_words(numbers: dict[str, int]) -> list[str]:
    sizes = []
    if {"least", "most"} <= numbers.keys():
        span = " to ".join(map(str, dict.fromkeys([numbers.pop("least"), numbers.pop("most")])))
        sizes = [f"with {span} {'vertex' if span == '1' else 'vertices'} in each part"]
    clauses = ((*_NUMBERS[name], number) for name, number in numbers.items())
    return [*(words.format(counted(number, *noun)) for words, noun, number in clauses), *sizes]


def _examples(made: Survey) -> dict[str, Any]:
    question, approximate = made.question, made.found.get("approximate", False)
    shown = []
    for number, numbers in enumerate(made.found.get("examples", []), 1):
        member = examples.member_of(question, numbers)
        # An example that is too long to spell is known by its seed and number.
        if code := examples.code_of(question, member):
            query = f"path={code}" + "&approximate=on" * approximate
        else:
            query = f"seed={made.seed}&example={number}"
        shown.append((f"{question.address}&{query}", [figure_of(question.problem, member)]))
    lone, wide = len(shown) == 1 and not question.markable, question.columns > 12
    return {
        "examples": shown,
        "examples_class": "lone" if lone else "wide" if wide else "",
        "all_shown": not (approximate or question.up_to_symmetry)
        and made.found.get("count") == str(len(shown)),
    }


def _size_word(question: Question) -> str:
    return "length" if question.subject.function in ("paths", "cycles") else "size"


def _by_size(made: Survey) -> dict[int, int]:
    counts = enumerate(map(int, made.found.get("lengths", [])))
    return {size: count for size, count in counts if count}

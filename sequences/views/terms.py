"""The page of a sequence and of each of its terms, and their downloads and plots."""

import json
from functools import cache
from itertools import count
from typing import TYPE_CHECKING, Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from gridcount.model.plans import Engine
from sequences import bfiles, claims, downloads, galleries, submissions
from sequences.api import entry_or_404
from sequences.catalogue import ENTRIES, Entry, Form
from sequences.catalogue.published import publication
from sequences.evidence import KnownTerm, Status, terms_of
from sequences.growth import growth_of
from sequences.plots import plots_of
from sequences.relations import check_relations
from sequences.views.rows import Offer, Row, may_queue, offer, rows_of
from sitekit.crowds import copied_for_crowds
from sitekit.downloads import download
from sitekit.errors import InputError
from sitekit.plots import plot_response
from sitekit.rates import Rate, limit

if TYPE_CHECKING:
    from gridcount.recurrences import Recurrence

# Enough for every row of a triangle that can be drawn.
_MOST_COLUMNS = 29
# Wider rows of a table take too long for a page, and are left to the command.
_RECURRENCE_ROWS, _FIRST_RECURRENCE_ROW = range(2, 11), 4
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_PLOTTING = Rate("plots", 1200)
_VERIFYING = Rate("b-files", 120)


@require_safe
@copied_for_crowds
def sequence(request: HttpRequest, name: str) -> HttpResponse:
    entry = entry_or_404(name)
    if entry.id != name:
        return redirect("sequences:sequence", entry.id, permanent=True)
    terms, drawable = terms_of(entry), galleries.sizes(entry, on_page=True)
    values = [value for term in terms for value in term.values]
    row = _row(request)
    context = {
        "entry": entry,
        "rows": rows_of(entry, terms, request),
        "table": None if entry.form is Form.LIST else _table(entry, terms),
        "statuses": [
            status for status in Status if any(value.status is status for value in values)
        ],
        "disputes": [value for value in values if value.status is Status.MISMATCH],
        "corrections": [value for value in values if value.status is Status.CORRECTED],
        "why_wrong": publication(entry).why_wrong,
        "relations": check_relations(entry),
        "related": [ENTRIES[name] for name in entry.related],
        "public": claims.what_is_public(entry),
        "left_out": bfiles.left_out(entry, terms),
        "downloads": _downloads(entry, terms).items(),
        "growth": growth_of(entry, terms),
        "plots": plots_of(entry, terms, row).items(),
        "row": row,
        "plotted_rows": [term.n for term in terms if term.run and term.n > 2],
        "drawable": drawable,
        "more": _next_term(entry, terms) if may_queue(request) else None,
    }
    return render(request, "sequences/sequence.html", context | _recurrence(entry, row))


@require_safe
def term(request: HttpRequest, name: str, n: int) -> HttpResponse:
    row = _one_row(request, name, n)
    second = offer(row.entry, n, Engine.SECOND) if may_queue(request) else None
    context = {"entry": row.entry, "row": row, "term": row.term, "second": second}
    return render(request, "sequences/term.html", context)


@require_safe
def breakdown(request: HttpRequest, name: str, n: int, extension: str = "csv") -> HttpResponse:
    row = _one_row(request, name, n)
    if not row.breakdown:
        raise Http404("This term was not computed in named parts.")
    return _sheet([["part", "count"], *row.breakdown], f"{row.entry.id}-{n}-parts", extension)


# It stores nothing, so its form needs no token, and a sequence's page is the same for everyone.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def verify(request: HttpRequest, name: str) -> HttpResponse:
    entry = entry_or_404(name)
    context: dict[str, Any] = {"entry": entry}
    if request.method == "POST":
        limit(request, _VERIFYING)
        try:
            if not (file := request.FILES.get("file")):
                raise InputError("Choose a b-file to compare.")
            theirs = bfiles.read(file.read(bfiles.LARGEST_FILE + 1))
        except InputError as error:
            return render(
                request, "sequences/verify.html", context | {"problem": error}, status=400
            )
        context |= {"name": file.name, "comparison": bfiles.compare(theirs, terms_of(entry))}
    return render(request, "sequences/verify.html", context)


@require_safe
def editor(request: HttpRequest, name: str) -> HttpResponse:
    entry, terms = _with_something_to_send(name)
    context = {
        "entry": entry,
        "public": claims.what_is_public(entry),
        "lines": submissions.lines_to_paste(entry, terms).items(),
        "longest_data": submissions.LONGEST_DATA,
    }
    return render(request, "sequences/editor.html", context)


@require_safe
def submission(request: HttpRequest, name: str) -> HttpResponse:
    entry, terms = _with_something_to_send(name)
    page = request.build_absolute_uri(reverse("sequences:sequence", args=[entry.id]))
    archive = submissions.as_zip(entry, terms, page)
    return download(archive, f"{entry.id}-for-the-oeis", "zip", "application/zip")


@require_safe
def b_file(request: HttpRequest, name: str, digits: str) -> HttpResponse:
    entry = entry_or_404(name)
    if digits != entry.id[1:]:
        raise Http404(f"The b-file of {entry.id} is b{entry.id[1:]}.txt.")
    return HttpResponse(bfiles.write(entry, terms_of(entry)), "text/plain; charset=us-ascii")


@require_safe
def table_file(request: HttpRequest, name: str, extension: str = "csv") -> HttpResponse:
    entry = entry_or_404(name)
    return _sheet(downloads.terms_table(entry, terms_of(entry)), entry.id, extension)


@require_safe
def json_file(request: HttpRequest, name: str) -> HttpResponse:
    entry = entry_or_404(name)
    text = json.dumps(downloads.as_json(entry, terms_of(entry)), indent=1)
    return download(text, entry.id, "json", "application/json")


@require_safe
def plot(request: HttpRequest, name: str, kind: str) -> HttpResponse:
    limit(request, _PLOTTING)
    entry = entry_or_404(name)
    plots = plots_of(entry, terms_of(entry), _row(request))
    if kind not in plots:
        raise Http404("There is no such plot, or too few terms for it yet.")
    response = plot_response(plots[kind])
    response.content = downloads.with_credit(response.text, entry)
    return response


def _sheet(table: downloads.Table, name: str, extension: str) -> HttpResponse:
    if extension == "csv":
        return download(downloads.as_csv(table), name, "csv", "text/csv")
    return download(downloads.as_xlsx(table), name, "xlsx", _XLSX)


def _row(request: HttpRequest) -> int | None:
    asked = request.GET.get("row", "")
    return int(asked) if asked.isascii() and asked.isdecimal() and len(asked) < 4 else None


def _with_something_to_send(name: str) -> tuple[Entry, list[KnownTerm]]:
    entry = entry_or_404(name)
    terms = terms_of(entry)
    if not submissions.offered(entry, terms):
        raise Http404(f"Our b-file of {entry.id} reaches no new term, so there is nothing to send.")
    return entry, terms


def _downloads(entry: Entry, terms: list[KnownTerm]) -> dict[str, str]:
    routes = {"CSV": "csv", "Spreadsheet": "xlsx", "JSON": "json"}
    if submissions.offered(entry, terms):
        routes["For an OEIS editor"] = "editor"
    return {"b-file": reverse("sequences:b-file", args=[entry.id, entry.id[1:]])} | {
        label: reverse(f"sequences:{route}", args=[entry.id]) for label, route in routes.items()
    }


def _recurrence(entry: Entry, row: int | None) -> dict[str, Any]:
    """Of a list on a board of fixed width, or of one row of a table."""
    if entry.row_strip:
        row = row if row in _RECURRENCE_ROWS else _FIRST_RECURRENCE_ROW
    elif entry.strip:
        row = None
    else:
        return {}
    found = _found_recurrence(entry, row)
    return {
        "recurrence": found,
        "recurrence_row": row,
        "recurrence_rows": _RECURRENCE_ROWS,
        "recurrence_command": f"nonoweb recurrence {entry.id}" + f" --rows {row}" * bool(row),
        "conjecture": claims.on_the_conjecture(entry, found),
    }


@cache
def _found_recurrence(entry: Entry, row: int | None) -> "Recurrence":
    from gridcount.recurrences import recurrence_of

    strip = entry.row_strip(row) if entry.row_strip and row else entry.strip
    assert strip
    return recurrence_of(strip)


def _table(entry: Entry, terms: list[KnownTerm]) -> dict[str, Any]:
    cells = {value.place: value for term in terms for value in term.values}
    rows, columns = (
        range(min(side), max(side) + 1)[:_MOST_COLUMNS] for side in zip(*cells, strict=True)
    )
    return {
        "across": "m" if entry.form is Form.TABLE else "k",
        "columns": columns,
        "rows": [(n, [cells.get((n, m)) for m in columns]) for n in rows],
    }


def _one_row(request: HttpRequest, name: str, n: int) -> Row:
    entry = entry_or_404(name)
    for row in rows_of(entry, [term for term in terms_of(entry) if term.n == n], request):
        return row
    raise Http404(f"We have no term of {entry.id} at n = {n}.")


def _next_term(entry: Entry, terms: list[KnownTerm]) -> Offer:
    whole = {t.n for t in terms if sum(bool(v.runs) for v in t.values) == entry.length(t.n)}
    return offer(entry, next(n for n in count(entry.offset) if n not in whole))

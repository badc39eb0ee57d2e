"""Playing a puzzle, and taking it away as a file."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import json_script
from django.views.decorators.http import require_safe

from puzzles import daily, formats, operations, rates
from puzzles.lessons.course import lesson_after, picture_ids
from puzzles.library.packs import onward_from
from puzzles.logic import model
from puzzles.logic.model import (
    Cell,
    Technique,
)
from puzzles.logic.model.drawing import as_svg
from puzzles.models import Puzzle, Source
from puzzles.views import captions
from puzzles.views.orders import order_like
from puzzles.views.printing import wants_symbols
from puzzles.wording.steps import Step
from sitekit.crowds import CROWDED, PARTIAL
from sitekit.downloads import download
from sitekit.errors import UnavailableError
from sitekit.language import spoken
from sitekit.rates import TooManyRequestsError, limit

_FITS_A_PHONE = 20
_STEPS_SECONDS = 1
_PROJECTOR_SECONDS = 10


@require_safe
def play(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    return play_page(request, rates.requested_puzzle(request, puzzle_id))


def play_page(
    request: HttpRequest, puzzle: Puzzle, picture_day: date | None = None, *, is_today: bool = False
) -> HttpResponse:
    lesson = next((each for each, its in picture_ids().items() if its == puzzle.pk), None)
    steps = _steps(request, puzzle)
    context = {
        "puzzle": puzzle,
        "game": _game(puzzle, picture_day),
        "heading": captions.heading(puzzle, picture_day),
        "proof": captions.proof(puzzle),
        "credit": captions.credit(puzzle),
        "is_large": max(puzzle.width, puzzle.height) > _FITS_A_PHONE,
        "picture_day": picture_day,
        "latest_day": daily.latest_day() if is_today else None,
        "techniques": tuple(map(Technique, puzzle.techniques)),
        "formats": [
            form for form in formats.FILE_FORMATS.values() if not form.why_not(puzzle.puzzle)
        ],
        "steps": steps or _script([]),
        "next_lesson": lesson and lesson_after(lesson),
        "onward": onward_from(puzzle) if puzzle.source == Source.LIBRARY else None,
        "next_order": order_like(puzzle, request.GET.get("chains", "")),
    }
    response = render(request, "puzzles/play.html", context)
    if not steps:
        response[PARTIAL] = "steps"
    return response


@require_safe
def projector(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    limit(request, rates.GENERATING)
    puzzle = rates.requested_puzzle(request, puzzle_id)
    steps = [step.as_json() for step in operations.explain(puzzle.puzzle, _PROJECTOR_SECONDS)]
    context = {"puzzle": puzzle, "game": _game(puzzle), "steps": steps}
    return render(request, "puzzles/projector.html", context)


def _game(puzzle: Puzzle, picture_day: date | None = None) -> dict[str, Any]:
    return {
        **puzzle.as_json(),
        # Digits, so that a glance at the source does not show the picture.
        "solution": "".join(puzzle.cells).replace(Cell.FILLED, "1").replace(Cell.BLANK, "0"),
        "title": puzzle.public_title,
        "secret": puzzle.secret,
        "label": puzzle.public_title or puzzle.label,
        "day": daily.day_of(puzzle),
        "picture_day": picture_day,
    }


def _steps(request: HttpRequest, puzzle: Puzzle) -> str | None:
    """For hints with no network. The page matters more, so it may get the first few, or none."""
    popular = puzzle.source in (Source.DAILY, Source.LIBRARY)
    if CROWDED in request.META and not popular:
        return None
    try:
        limit(request, rates.HINTING)
        return (_kept_steps if popular else _all_steps)(puzzle.puzzle, spoken().code)
    except (TooManyRequestsError, UnavailableError):
        return None
    except operations.OutOfTimeError as error:
        return _script(error.steps)


def _all_steps(puzzle: model.Puzzle, _language: str) -> str:
    return _script(operations.explain(puzzle, _STEPS_SECONDS))


_kept_steps = lru_cache(maxsize=128)(_all_steps)


def _script(steps: Sequence[Step]) -> str:
    return json_script([step.as_json() for step in steps], "steps")


@require_safe
def formula(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    limit(request, rates.CONVERTING)
    puzzle = rates.requested_puzzle(request, puzzle_id)
    return download(operations.dimacs(puzzle.puzzle), _name(puzzle), "cnf")


@require_safe
def export(request: HttpRequest, puzzle_id: str, format_name: str) -> HttpResponse:
    puzzle = rates.requested_puzzle(request, puzzle_id)
    if format_name == "svg":
        title, palette = puzzle.exported_title or puzzle.label, puzzle.puzzle.palette
        credit, symbols = puzzle.puzzle.credits.line, wants_symbols(request)
        svg = as_svg(puzzle.clues, title, None, palette, symbols=symbols, credit=credit)
        return download(svg, _name(puzzle), "svg", "image/svg+xml")
    form = formats.format_named(format_name)
    return download(
        operations.write(puzzle.public_puzzle, form.name), _name(puzzle), form.extension
    )


def _name(puzzle: Puzzle) -> str:
    return puzzle.exported_title or f"{puzzle.difficulty}-{puzzle.width}x{puzzle.height}"

"""The home page. What it leads with depends on the player, whom only its script knows."""

import random
from collections import defaultdict
from collections.abc import Callable
from datetime import date, timedelta
from functools import cache, lru_cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_safe

from puzzles import daily
from puzzles.lessons.course import LESSONS
from puzzles.lessons.exercises import guided_steps
from puzzles.library.packs import packs, whole_pictures
from puzzles.library.schedule import days_from, pictures_of_the_days
from puzzles.logic import model
from puzzles.logic.model.drawing import as_svg
from puzzles.logic.model.head_start import GOOD_HEAD_START
from puzzles.views.orders import order_form
from puzzles.wording.terms import caption
from sequences.catalogue import find
from sequences.galleries import Choice, open_gallery
from sitekit.crowds import copied_for_crowds
from sitekit.errors import UnavailableError

_PATH_SIZE = 9
_PACKS = 4
# Of each level and size, how many pictures the page has to suggest from.
_SUGGESTIONS = 4
_BOAT = (
    ".....A..CC",
    "....AA..CC",
    "...AAA....",
    "..AAAAC...",
    ".AAAAACC..",
    "AAAAAACCC.",
    ".....D....",
    "DDDDDDDDDD",
    "BDDDDDDDBB",
    "BBBBBBBBBB",
)
_BOAT_INKS = {"A": "#d8432a", "B": "#2f6fc0", "C": "#f6c445", "D": "#6b4226"}


@require_safe
@copied_for_crowds
def home(request: HttpRequest) -> HttpResponse:
    # One of these is the player's own date.
    days = days_from(daily.latest_day() - timedelta(2), 3)
    pictures = pictures_of_the_days(days)
    orders = {day: daily.order_for(day) for day in days}
    every = packs()
    size = sum(len(pack.ids) for pack in every if not pack.is_mosaic)
    context = {
        "example": _example(),
        "days": [
            (day, pictures.get(day), caption(order.level, order.width, order.height))
            for day, order in orders.items()
        ],
        "today": daily.today(),
        "suggestions": _suggestions(daily.today(), size),
        "packs": every[:_PACKS],
        "library_size": size,
        "lessons": LESSONS,
        "guided_steps": _once_ready(lambda: len(guided_steps())),
        "order": order_form(),
        "path": _once_ready(_random_path),
    }
    return render(request, "nonoweb/home.html", context)


def warm_up() -> None:
    """Load what the page needs, but for the database."""
    guided_steps()
    _random_path()
    _example()


def _once_ready(part: Callable[[], object]) -> object:
    """On a first start, the page does without what needs a kernel."""
    try:
        return part()
    except UnavailableError:
        return None


def _random_path() -> dict[str, object]:
    paths = open_gallery(Choice(find("A000532"), _PATH_SIZE), lambda _share: None, on_page=True)
    index, path = paths.random(random.Random())
    return {"diagram": path, "index": index, "total": paths.total, "size": _PATH_SIZE}


@lru_cache(maxsize=1)
def _suggestions(day: date, _library_size: int) -> list[dict[str, str | int]]:
    """They are the same all day, so that one does not change while the player thinks about it."""
    alike: dict[tuple[str, int], list[dict[str, str | int]]] = defaultdict(list)
    fields = ("pk", "difficulty", "width", "height", "head_start")
    pictures = list(whole_pictures().values_list(*fields))
    random.Random(day.toordinal()).shuffle(pictures)
    # Good solves come first.
    pictures.sort(key=lambda each: each[-1] is None or each[-1] > GOOD_HEAD_START)
    for pk, level, width, height, _head_start in pictures:
        alike[level, max(width, height) // 5].append(
            {"id": pk, "level": level, "width": width, "height": height}
        )
    return [each for group in alike.values() for each in group[:_SUGGESTIONS]]


@cache
def _example() -> str:
    palette = model.Palette(_BOAT_INKS, "#ffffff")
    return mark_safe(as_svg(model.Puzzle.of(_BOAT, palette).clues, "", _BOAT, palette))

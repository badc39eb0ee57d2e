"""The picture of the day, each day's generated puzzle, and their archive."""

import calendar
from datetime import date, timedelta
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from puzzles import daily, rates
from puzzles.library.schedule import days_from, picture_of_the_day, pictures_of_the_days
from puzzles.logic.generator import Specification
from puzzles.models import Puzzle
from puzzles.views.play import play_page
from sitekit.crowds import copied_for_crowds
from sitekit.language import say
from sitekit.rates import limit


class _Day(NamedTuple):
    date: date
    has_begun: bool
    picture: Puzzle | None
    order: Specification


@require_safe
def day(request: HttpRequest, text: str) -> HttpResponse:
    limit(request, rates.GENERATING)
    return play_page(request, daily.daily_puzzle(_published(text)))


@require_safe
@copied_for_crowds
def picture(request: HttpRequest, text: str | None = None) -> HttpResponse:
    asked = _published(text)
    if not (puzzle := picture_of_the_day(asked)):
        return redirect("puzzles:daily", asked)
    return play_page(request, puzzle, asked, is_today=text is None)


@require_safe
def archive(request: HttpRequest, month: str | None = None) -> HttpResponse:
    first = _published(month and f"{month}-01").replace(day=1)
    following, latest = (first + timedelta(days=31)).replace(day=1), daily.latest_day()
    dates = days_from(first, (following - first).days)
    pictures = pictures_of_the_days([at for at in dates if at <= latest])
    days = {at: _Day(at, at <= latest, pictures.get(at), daily.order_for(at)) for at in dates}
    weeks = calendar.Calendar().monthdatescalendar(first.year, first.month)
    context = {
        "month": first,
        "weeks": [[days.get(at) for at in week] for week in weeks],
        "weekdays": weeks[0],
        "earlier": first - timedelta(days=1) if first > daily.FIRST_DAY else None,
        "later": following if following <= latest else None,
    }
    return render(request, "puzzles/archive.html", context)


def _published(text: str | None) -> date:
    try:
        asked = date.fromisoformat(text) if text else daily.today()
    except ValueError:
        raise Http404(say("That is not a date. Write it as 2026-01-31.")) from None
    if not daily.FIRST_DAY <= asked <= daily.latest_day():
        raise Http404(
            say(
                "There are daily puzzles from {first_day} until today.",
                first_day=daily.FIRST_DAY,
            )
        )
    return asked

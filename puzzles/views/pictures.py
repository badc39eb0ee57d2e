"""The picture library: its packs, and the album of a pack or of a choice of pictures."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from puzzles.library.filters import page_of
from puzzles.library.packs import UNTHEMED, packs, shown_name
from puzzles.logic.model import GENERATED_LEVELS
from puzzles.models import Puzzle
from puzzles.views import mosaics
from puzzles.wording.terms import named
from sitekit.crowds import copied_for_crowds
from sitekit.language import phrase, say

_FILTERS = {
    "pack": phrase("Pack"),
    "size": phrase("Size"),
    "level": phrase("Level"),
    "colour": phrase("Colour"),
    "pace": phrase("Pace"),
    "solved": phrase("Solved"),
}
_PACES = {"good": phrase("Good solves"), "quick": phrase("Quick and relaxing")}


@require_safe
@copied_for_crowds
def library(request: HttpRequest) -> HttpResponse:
    every = packs()
    themes = [pack for pack in every if not pack.is_mosaic]
    choices = {
        "pack": [(pack.name, shown_name(pack.name)) for pack in themes],
        **_choices(request.GET.get("size")),
    }
    chosen = {name: request.GET.get(name, "") for name in choices}
    pack = next((each for each in every if each.name == chosen["pack"]), None)
    if pack and pack.is_mosaic and sum(map(bool, chosen.values())) == 1:
        return mosaics.album(request, pack.name)
    heading = say(_PACES[chosen["pace"]]) if chosen["pace"] in _PACES else gettext("Pictures")
    context = {
        "packs": themes,
        "has_mosaics": len(themes) < len(every),
        "total": sum(len(pack.ids) for pack in themes),
        "filters": [(name, say(_FILTERS[name]), choices[name], chosen[name]) for name in choices],
        "pack": pack,
        "title": shown_name(pack.name) if pack else heading,
    }
    if any(chosen.values()) or "page" in request.GET:
        page = page_of(request.GET)
        numbers = {each: number for pack in every for number, each in enumerate(pack.ids, 1)}
        tiles = [
            (each, _name(each, numbers.get(each.pk), chosen["pack"])) for each in page.pictures
        ]
        context |= {"page": page, "tiles": tiles}
    return render(request, "puzzles/library.html", context)


def _name(picture: Puzzle, number: int | None, chosen_pack: str) -> str:
    """Until it is solved, a picture goes by its place in its pack."""
    if chosen_pack:
        return gettext("No. %(number)s") % {"number": number}
    return f"{shown_name(picture.theme or UNTHEMED)} {number}"


def _choices(size: str | None) -> dict[str, list[tuple[str, str]]]:
    # The form does not offer "20 and more", but a link may ask for it.
    largest = (30, 20) if size == "20-100" else (30,)
    return {
        "size": [
            *((f"1-{most}", say("Up to {most}", most=most)) for most in (10, 14)),
            ("15-19", say("{least} to {most}", least=15, most=19)),
            ("20-29", say("{least} to {most}", least=20, most=29)),
            *((f"{least}-100", say("{least} and more", least=least)) for least in largest),
        ],
        "level": [(level, named(level).capitalize()) for level in GENERATED_LEVELS],
        "colour": [("yes", say("In colour")), ("no", say("Black and white"))],
        "pace": [(pace, say(name)) for pace, name in _PACES.items()],
        # Only the browser knows what is solved, so it applies this one.
        "solved": [("no", say("Not yet")), ("yes", say("Solved"))],
    }

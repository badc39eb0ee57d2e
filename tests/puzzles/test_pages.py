from collections import Counter
from datetime import timedelta
from xml.etree import ElementTree

import pytest

from puzzles import daily
from puzzles.formats import FILE_FORMATS
from puzzles.jobs.making import queue_dailies, restock
from puzzles.lessons import LESSONS
from puzzles.logic.model import GENERATED_LEVELS
from puzzles.models import Puzzle, Rating
from puzzles.operations import read
from tests.puzzles.images.samples import FLAG

pytestmark = pytest.mark.usefixtures("warm_kernels")

HOSTILE = "</title></script><script>alert(1)</script>"


def test_the_home_form_opens_a_puzzle(client, db):
    form = {"size": "custom", "width": 7, "height": 9, "difficulty": "medium", "fill_rate": "0.6"}
    puzzle = client.post("/puzzles/new/", form, follow=True).context["puzzle"]
    assert (puzzle.label, "".join(puzzle.cells).count("#")) == ("Medium 7×9", 38)
    refused = client.post("/puzzles/new/", form | {"width": 99})
    assert (refused.status_code, "from 5 to 40" in refused.text) == (400, True)


def test_a_title_stays_text_everywhere(client, post):
    url = post(
        "shares", {"grid": FLAG, "title": HOSTILE, "author": HOSTILE, "show_title": True}
    ).json()["url"]
    for page in (url, f"{url}print/", f"/lab/?puzzle={url.split('/')[2]}"):
        assert "<script>alert" not in client.get(page).text
    svg = client.get(f"{url}puzzle.svg")
    assert ElementTree.fromstring(svg.content)[0].text == HOSTILE
    assert svg["Content-Disposition"] == 'attachment; filename="titlescriptscriptalert1script.svg"'
    for name in FILE_FORMATS.keys() - {"tournament"}:
        (found,) = read(client.get(f"{url}puzzle.{name}").content)
        assert found.clues.met_by(FLAG)
        assert found.credits.title in (HOSTILE, "")


def test_the_daily_puzzle_is_the_same_on_every_site_and_harder_through_the_week(client, db):
    first = client.get(f"/daily/{daily.today()}/").context["puzzle"]
    Puzzle.objects.all().delete()
    assert client.get(f"/daily/{daily.today()}/").context["puzzle"].cells == first.cells
    week = [client.get(f"/daily/2026-01-{day:02}/").context["puzzle"] for day in range(5, 12)]
    ranks = [(GENERATED_LEVELS.index(puzzle.difficulty), puzzle.width) for puzzle in week]
    assert ranks == sorted(set(ranks))


@pytest.mark.parametrize(
    "path", [str(daily.today() + timedelta(days=2)), "1999-01-01", "2026-02-30", "archive/2026-13"]
)
def test_days_without_a_puzzle(client, db, path):
    assert client.get(f"/daily/{path}/").status_code == 404


@pytest.mark.slow
def test_routines_keep_dailies_and_a_stock_ready(post, work):
    queue_dailies()
    restock()
    work()
    assert Counter(Puzzle.objects.values_list("source", flat=True)) == {"daily": 2, "stock": 360}
    stocked = set(Puzzle.objects.filter(source="stock").values_list("pk", flat=True))
    order = {"width": 25, "height": 25, "difficulty": "hard"}
    assert len({post("puzzles", order).json()["id"] for _ in range(2)} & stocked) == 2
    assert post("puzzles", order | {"seed": 1}).json()["id"] not in stocked


def test_only_an_admin_puts_a_puzzle_in_the_library(client, admin_client, post):
    shared = post("shares", {"grid": FLAG}).json()["id"]
    action = {"action": "put_in_library", "_selected_action": [shared]}
    client.post("/admin/puzzles/puzzle/", action)
    assert shared not in client.get("/pictures/").text
    admin_client.post("/admin/puzzles/puzzle/", action)
    assert shared in client.get("/pictures/").text


def test_admins_see_whether_the_levels_feel_right(admin_client, db):
    for level, feel in (("easy", "too hard"), ("hard", "about right")):
        Rating.objects.bulk_create(
            Rating(width=10, height=10, difficulty=level, feel=feel, hints=0) for _ in range(5)
        )
    rows = admin_client.get("/admin/puzzles/rating/").context["rows"]
    assert [(row["difficulty"], row["match"]) for row in rows] == [
        ("easy", "feels harder"),
        ("hard", "matches"),
    ]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_a_lesson_shows_its_technique_and_has_a_puzzle_that_needs_it(client, db, lesson):
    assert (
        client.get(f"/learn/{lesson.slug}/").context["example"]["step"]["technique"]
        == lesson.technique
    )
    assert (
        lesson.technique
        in client.post(f"/learn/{lesson.slug}/puzzle/", follow=True).context["puzzle"].techniques
    )


def test_a_worksheet_survives_a_reload_and_has_limits(client, db):
    made = client.get("/worksheet/?size=5&difficulty=easy&count=30", follow=True)
    assert made.text.count("<title>Puzzle ") == 60
    assert client.get(made.redirect_chain[0][0]).text == made.text
    assert client.get("/worksheet/?size=5&difficulty=easy&count=31").status_code == 400


def test_query_counts_do_not_grow_with_the_puzzles_stored(
    client, post, django_assert_max_num_queries
):
    url = post("shares", {"grid": FLAG}).json()["url"]
    fields = {"width": 1, "height": 1, "cells": ["#"], "verdict": "unique", "difficulty": "easy"}
    Puzzle.objects.bulk_create(
        Puzzle(pk=f"p{at}", source=("batch", "library")[at % 2], **fields) for at in range(300)
    )
    for path in ("/", "/puzzles/", "/pictures/", url):
        with django_assert_max_num_queries(4):
            assert client.get(path).status_code == 200

"""What a crowd is spared, and that nobody else is."""

import pytest

from puzzles.library.installing import install
from puzzles.models import Puzzle
from sitekit import crowds
from sitekit.crowds import CROWDED, PARTIAL

IN_A_CROWD = {CROWDED: True}


def test_only_a_crowd_of_visitors_gets_a_copy_and_each_in_their_own_language(
    client, admin_client, warm_kernels
):
    def page(who=client, address="/pictures/", **meta):
        return who.get(address, **meta).text

    empty = page(**IN_A_CROWD)
    install()
    assert page(**IN_A_CROWD) == empty
    fresh = [
        page(),
        page(admin_client, **IN_A_CROWD),
        page(address="/pictures/?page=1", **IN_A_CROWD),
        page(HTTP_ACCEPT_LANGUAGE="es", **IN_A_CROWD),
    ]
    assert all(Puzzle.objects.first().theme in each for each in fresh)
    assert Puzzle.objects.first().theme not in empty


def test_a_copy_runs_out(client, db, warm_kernels, monkeypatch):
    monkeypatch.setattr(crowds, "_COPY_SECONDS", 0)
    pages = [client.get("/", HTTP_ACCEPT_LANGUAGE="uk", **IN_A_CROWD) for _ in range(2)]
    assert all(page.context for page in pages)


@pytest.mark.parametrize(
    "address", ["/", "/pictures/", "/daily/", "/sequences/", "/sequences/A000532/"]
)
def test_a_page_that_is_copied_holds_nothing_of_its_visitor(client, db, warm_kernels, address):
    install()
    page = client.get(address)
    assert (page.status_code, bool(page.cookies), "csrf" in page.text) == (200, False, False)


def test_a_crowd_gets_a_new_puzzle_without_its_steps_and_is_told_so(client, post):
    url = post("puzzles", {"width": 10, "height": 10, "difficulty": "easy"}).json()["url"]
    pages = client.get(url), client.get(url, **IN_A_CROWD)
    assert [(PARTIAL in page, '"where"' in page.text) for page in pages] == [
        (False, True),
        (True, False),
    ]

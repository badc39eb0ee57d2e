import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.player import Player
from training import shipped


@pytest.fixture(scope="module")
def mined():
    return {each["id"]: each for each in shipped.positions()}


def mark(page, site, mined, *, provable):
    """Makes a provable mark, or else one that is true and no more."""
    player = Player(page, site, "#position")
    expect(page.locator("#feedback")).to_have_text("Make one mark that you can prove.")
    position = mined[player.root.get_attribute("data-position")]
    row, column = next(
        (row, column)
        for row, cells in enumerate(position["board"])
        for column, cell in enumerate(cells)
        if cell == "." and (position["provable"][row][column] != ".") == provable
    )
    true = position["solution"][row][column]
    if true.isalpha():
        page.locator("#inks input").nth(ord(true) - ord("A")).check()
    page.locator(f"[name=tool][value='{'x' if true == '.' else '#'}']").check()
    player.cell(row, column).click()


def rating(page):
    return int(page.locator("#rating").text_content().rstrip("?"))


def test_a_rating_follows_the_answers_and_survives_a_reload_and_no_network(visit, site, mined):
    page = visit(site, **PHONE)
    page.goto("/train/")
    mark(page, site, mined, provable=True)
    expect(page.locator("#feedback")).to_contain_text("Right: it follows by")
    for part in ("#position", "#next"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    risen = rating(page)
    assert risen > 1200
    page.reload()
    expect(page.locator("#about")).to_have_text("1 position tried")
    assert rating(page) == risen

    page.context.set_offline(True)
    mark(page, site, mined, provable=False)
    expect(page.locator("#feedback")).to_contain_text("a lucky guess")
    assert rating(page) < risen
    page.locator("#next").dblclick()
    expect(page.locator("#about")).to_have_text("2 positions tried")
    while page.locator("#walk").is_visible():
        page.locator("#walk").click()
    expect(page.locator("#feedback")).to_have_text("So these marks are certain.")
    expect(page.locator("#change")).to_have_text(re.compile("−"))


def test_a_small_phone_has_the_page_s_width_and_shows_the_reply(visit, site, mined):
    page = visit(site, **PHONE | {"viewport": {"width": 320, "height": 568}})
    page.goto("/train/")
    mark(page, site, mined, provable=True)
    expect(page.locator("#feedback")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_one_technique_is_trained_alone(page, mined):
    page.goto("/train/")
    page.get_by_role("link", name="Mercury").click()
    expect(page.locator("#title")).to_have_text("Mercury")
    shown = page.locator("#position[data-position]").get_attribute("data-position")
    assert mined[shown]["technique"] == "mercury"


def test_a_storm_keeps_its_best_score(page, site, mined):
    page.clock.install()
    page.goto("/train/?storm")
    page.locator("#start").click()
    for score in ("1", "2"):
        before = page.locator("#position[data-position]").get_attribute("data-position")
        mark(page, site, mined, provable=True)
        expect(page.locator("#storm-score")).to_have_text(score)
        expect(page.locator("#position")).not_to_have_attribute("data-position", before)
    page.clock.fast_forward("03:01")
    expect(page.locator("#outcome")).to_have_text("You proved 2 marks. That is your best.")
    page.reload()
    expect(page.locator("#best")).to_have_text("2")

import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.player import sign_in


def vertex(page, row, column):
    return page.get_by_role("button", name=f"Row {row}, column {column}:")


def test_a_board_is_marked_by_touch_and_back_undoes(visit, site):
    page = visit(site, **PHONE)
    page.goto("/sequences/explore/?board=S..-...-..E")
    count = page.locator("#count")
    vertex(page, 1, 1).tap()
    expect(count).to_have_text("2")
    assert page.url.endswith("?board=S..-.x.-..E&lattice=square")
    page.get_by_label("Through every vertex").tap()
    expect(page.locator("#answer")).to_contain_text("chessboard")
    expect(page.locator(".blamed")).to_have_count(2)
    page.go_back()
    expect(count).to_have_text("2")
    expect(page.get_by_label("Through every vertex")).not_to_be_checked()
    page.go_back()
    expect(count).to_have_text("12")
    page.get_by_label("Columns").fill("4")
    page.get_by_label("Columns").blur()
    expect(count).to_have_text("38")
    expect(vertex(page, 2, 3)).to_have_attribute("aria-label", re.compile("end$"))


def test_a_board_is_marked_by_keyboard_grown_and_taken_away(page):
    page.goto("/sequences/explore/?rows=3&columns=3&hamiltonian=on")
    vertex(page, 0, 0).focus()
    for key in ("s", "ArrowDown", "e", "ArrowDown", "ArrowDown", "e"):
        page.keyboard.press(key)
    expect(page.locator("#count")).to_have_text("2")
    expect(vertex(page, 2, 0)).to_be_focused()
    expect(page.locator("#python")).to_contain_text("start=(0, 0), end=(2, 0), hamiltonian=True")
    page.get_by_role("link", name="Grow this board").click()
    expect(page.get_by_role("link", name="A000532")).to_be_visible()
    page.get_by_label("In ASCII").check()
    page.locator(".examples pre").first.click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Site ordering").click()
    assert download.value.path().read_text() in ("0 1 2 5 8 7 4 3 6", "0 3 4 1 2 5 8 7 6")


def test_a_large_board_is_a_job_that_can_be_cancelled_and_started_again(page, site):
    page.goto("/sequences/explore/?rows=150&columns=150&hamiltonian=on")
    with page.expect_response(re.compile("explorations/[0-9a-f]+$")):
        expect(page.get_by_role("progressbar")).to_be_visible()
    with page.expect_response(re.compile("/cancel$")):
        page.get_by_role("button", name="Cancel").click()
    page.reload()
    expect(page.locator("#job-state")).to_have_text("Cancelled.")
    page.get_by_role("button", name="Start again").click()
    expect(page.locator("#drawn")).to_contain_text("Approximate", timeout=120_000)
    expect(page.get_by_role("progressbar")).to_be_hidden()
    page.reload()
    expect(page.locator(".examples svg")).to_be_visible()


def test_a_cancelled_recurrence_says_so(page):
    page.route("**/api/v1/explorations", lambda route: None)
    page.goto("/sequences/explore/?rows=7&columns=3&recurrence=on")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#recurrence")).to_contain_text("Cancelled.")


def test_another_family_brings_its_own_tools_and_a_pasted_graph_is_marked(page):
    page.goto("/sequences/explore/?rows=2&columns=2")
    count = page.locator("#count")
    page.get_by_label("What to count").select_option("links")
    expect(page.get_by_label("Start", exact=True)).to_be_hidden()
    expect(count).to_have_text("No pair yet")
    expect(page.get_by_label("Pair", exact=True)).to_be_checked()
    vertex(page, 0, 0).click()
    vertex(page, 1, 1).click()
    expect(count).to_have_text("2")
    page.get_by_label("What to count").select_option("colourings")
    expect(count).to_have_text("18")
    page.get_by_label("Type or paste it").fill("Kent Surrey\nSurrey Sussex\nSussex Kent")
    page.get_by_role("button", name="Use this picture or graph").click()
    expect(count).to_have_text("6")
    page.get_by_label("Colours").fill("4")
    page.get_by_label("Colours").blur()
    expect(count).to_have_text("24")
    page.get_by_role("button", name="Kent: free").click()
    expect(count).to_have_text("12")
    page.get_by_role("link", name="Back to a grid").click()
    expect(count).to_have_text("8,512")
    expect(page.get_by_label("Rows")).to_have_value("5")


def test_the_forecast_of_an_admins_count_goes_when_the_board_changes(page, site):
    sign_in(page, site)
    page.goto("/admin/jobs/job/queue/count/?address=rows%3D4")
    expect(page.locator("#expected")).to_be_visible()
    page.get_by_label("Address").fill("rows=9")
    expect(page.locator("#expected")).to_be_hidden()


def test_a_phone_shows_every_digit_of_a_terms_parts(visit, site):
    page = visit(site, **PHONE)
    page.goto("/sequences/A350148/terms/8/")
    box = page.get_by_role("cell", name="352564359608581854246244849").bounding_box()
    assert box["x"] + box["width"] <= page.viewport_size["width"]

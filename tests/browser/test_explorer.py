import pytest
from playwright.sync_api import expect


def test_from_a_search_by_terms_to_the_five_paths(page):
    page.goto("/sequences/")
    page.get_by_role("searchbox").fill("1, 3, 5, 2")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="A329633").click()
    page.locator(".matrix tbody tr").nth(2).get_by_role("link", name="5", exact=True).click()
    assert page.url.endswith("n=3&k=2")
    expect(page.locator(".gallery svg")).to_have_count(5)
    page.get_by_label("ASCII").check()
    expect(page.locator(".gallery pre")).to_have_count(5)
    page.locator("[name=n]").select_option("2")
    expect(page.locator(".gallery pre")).to_have_count(2)


def test_a_diagram_is_copied_downloaded_and_traced(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("/sequences/A000532/")
    page.get_by_role("button", name="Copy 19 digits").click()
    assert page.evaluate("navigator.clipboard.readText()") == "2568944901392936854"
    page.locator("[name=n]").select_option("10")
    page.get_by_label("From number").fill("1,013,346,943,033")
    page.get_by_role("button", name="Draw the paths").click()
    page.get_by_role("link", name="No. 1,013,346,943,033").click()
    page.get_by_role("button", name="Copy as text").click()
    assert page.evaluate("navigator.clipboard.readText()").count("*") == 98
    with page.expect_download() as download:
        page.get_by_role("link", name="Download SVG").click()
    assert download.value.path().read_text().startswith("<svg")
    page.get_by_role("button", name="Trace it").click()
    assert page.evaluate("document.getAnimations().length") == 1


def test_a_unique_grid_is_played_by_a_click(player):
    player.page.goto("/sequences/A242876/gallery/?n=1")
    player.page.get_by_role("link", name="Play", exact=True).last.click()
    player.click(0, 0)
    player.assert_won()


def test_the_empty_grid_can_be_won_too(player):
    player.page.goto("/sequences/A242876/gallery/?n=1")
    player.page.locator(".gallery").get_by_role("link", name="Play").first.click()
    player.click(0, 0, button="right")
    player.assert_won()


@pytest.mark.parametrize(("motion", "animations"), [("reduce", 0), ("no-preference", 1)])
def test_reduced_motion_is_respected(visit, site, motion, animations):
    page = visit(site, reduced_motion=motion)
    page.goto("/sequences/A000532/")
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert page.evaluate("document.getAnimations().length") == animations

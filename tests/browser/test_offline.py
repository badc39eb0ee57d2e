"""The site as an app: with its server gone, and through an upgrade."""

import re
import signal

import pytest
from playwright.sync_api import expect

from puzzles.library.shipped import id_of, pictures
from tests.browser.player import Player
from tests.servers import wait_for

KEEP_UP = """async () => {
    await navigator.serviceWorker.ready;
    const { version } = document.documentElement.dataset;
    await (await import(`/static/${version}/offline/keeper.js`)).keepUp();
}"""
IS_KEPT = """async address =>
    navigator.serviceWorker.controller && !!await caches.match(address, {ignoreVary: true})"""


def play_on_by_hints(player, hints):
    for _ in range(hints):
        for label in ("Hint", "Why?", "Mark it"):
            player.press(label)


def test_the_site_plays_with_no_server_and_an_upgrade_loses_and_mixes_nothing(visit, server):
    page = visit(server, service_workers="allow", locale="en-GB")
    player = Player(page, server)
    solution = player.generate(10, "medium")
    game = page.url
    player.mark([*["." * 10] * 9, solution[9]])
    page.goto("/pictures/?pack=Starters")
    installable = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert installable["errors"] == []
    page.get_by_role("button", name="Keep this pack offline").click()
    expect(page.locator("#keeping")).to_contain_text("Kept", timeout=120_000)
    old = page.locator("html").get_attribute("data-version")

    server.halt()
    page.goto("/")
    page.get_by_role("link", name="Resume your game").click()
    player.cell(0, 0).wait_for()
    play_on_by_hints(player, 3)
    player.press("Check")
    expect(page.locator("#hint-title")).to_have_text("No mistakes")
    board = player.rows()
    page.goto("/pictures/?pack=Starters")
    expect(page.locator("[data-puzzle]").nth(20)).to_be_visible()
    page.context.clear_cookies()
    page.goto("/learn/contradiction/")
    expect(page.locator("#exercise-title")).to_have_text("Exercise 1")
    page.goto("/lab/")
    expect(page.locator("#needs-network")).to_be_visible()
    expect(page.locator("#stock a")).to_have_count(8)
    expect(page.locator("#packs a").nth(20)).to_be_visible()
    page.goto("/")
    page.get_by_label("5", exact=True).first.check()
    player.press("Play")
    player.cell(0, 0).wait_for()
    used = page.url
    player.mark(player.solution())
    player.press("Next puzzle")
    expect(page.locator("#stock a")).to_have_count(7)
    player.open(game)

    with (server.folder / "static/site/dom.js").open("a") as module:
        module.write("globalThis.upgraded = true;\n")
    server.serve()
    # A slow first answer would rightly give way to the page that is kept.
    server.get(game.removeprefix(server.url))
    fresh, files = page.context.new_page(), []
    fresh.on(
        "request",
        lambda request: files.extend(re.findall(r"/(?:static|scripts)/(\w+)/", request.url)),
    )
    Player(fresh, server).open(game)
    new = fresh.locator("html").get_attribute("data-version")
    assert set(files) == {new} != {old}
    assert (fresh.evaluate("globalThis.upgraded"), page.evaluate("globalThis.upgraded")) == (
        True,
        None,
    )
    assert Player(fresh, server).rows() == board
    assert fresh.request.get(f"/static/{old}/site/dom.js").status == 404
    fresh.evaluate(KEEP_UP)
    play_on_by_hints(player, 1)
    board = player.rows()

    server.halt()
    player.open(game)
    assert (page.evaluate("globalThis.upgraded"), player.rows()) == (True, board)
    page.goto("/offline/")
    expect(page.locator("#stock a")).to_have_count(8)
    assert page.get_by_role("link", name="Easy 5×5").get_attribute("href") not in used


def test_a_first_link_to_the_daily_is_resumed_at_once_with_no_server(visit, server):
    page = visit(server, service_workers="allow", timezone_id="UTC")
    player = Player(page, server)
    player.open("/daily/")
    player.click(0, 0, button="right")
    address = page.evaluate("JSON.parse(document.getElementById('puzzle').textContent).url")
    wait_for(lambda: page.evaluate(IS_KEPT, address), "the game to be kept")
    server.halt()
    for again in ("/daily/", address):
        player.open(again)
        expect(player.cell(0, 0)).to_have_attribute("data-mark", "x")


def test_a_connection_that_hangs_blocks_nothing_and_a_kept_form_needs_no_token(visit, server):
    page = visit(server, service_workers="allow")
    player = Player(page, server)
    page.goto("/")
    page.evaluate(KEEP_UP)
    page.context.clear_cookies()
    player.press("Play")
    player.cell(0, 0).wait_for()

    server.process.send_signal(signal.SIGSTOP)
    page.set_default_timeout(20_000)
    page.goto("/offline/")
    expect(page.locator("#stock a")).to_have_count(8)
    page.goto("/lab/")
    expect(page.locator("#needs-network")).to_be_visible()
    page.goto("/")
    player.press("Play")
    expect(page.locator("h1")).to_have_text("Easy 10×10")


@pytest.mark.parametrize("path", ["/", "/daily/", "/learn/"])
def test_a_first_visit_makes_few_requests_before_it_can_be_used(visit, site, path):
    page, asked = visit(site, service_workers="allow", timezone_id="UTC", locale="es"), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(path)
    page.locator("[role=gridcell], [data-leads]").first.wait_for()
    assert 3 < len(asked) < 40
    assert sum("/scripts/" in address for address in set(asked)) == 1


def test_a_picture_that_was_won_offline_gets_its_title_on_any_page(player):
    page = player.page
    player.open(f"/puzzles/{id_of(pictures()['starter:2764'])}/")
    page.context.set_offline(True)
    player.draw(player.solution())
    expect(page.locator("#message")).to_contain_text("still to come")
    page.route("**/reveal", lambda route: route.abort())
    page.context.set_offline(False)
    page.goto("/pictures/?solved=yes&pack=Starters")
    expect(page.locator(".tile-title:visible")).to_contain_text("No. ")
    page.unroute("**/reveal")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".tile-title:visible")).to_have_text("Heart")


def test_signing_out_gives_up_on_a_connection_that_hangs(page):
    page.goto("/account/sign-up/")
    page.locator("main input[name=name]").fill("Left hanging")
    for field in page.locator("main input[type=password]").all():
        field.fill("a long way to the top")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    page.goto("/account/")
    page.route("**/*", lambda _route: None)
    page.get_by_role("button", name="Sign out", exact=True).click()
    expect(page.locator("#unreachable")).to_be_visible(timeout=15_000)


def test_steps_that_a_busy_site_left_out_follow_in_time_for_a_hint_offline(player):
    def without_steps(route):
        whole = route.fetch()
        route.fulfill(
            response=whole, body=re.sub(r'(id="steps"[^>]*>)[^<]+', r"\1[]", whole.text())
        )

    page = player.page
    player.generate(10, "easy")
    page.clock.install()
    page.route(page.url, without_steps)
    player.open(page.url)
    assert page.locator("#steps").text_content() == "[]"
    page.clock.fast_forward(61_000)
    wait_for(lambda: page.locator("#steps").text_content() != "[]", "the steps")
    page.context.set_offline(True)
    play_on_by_hints(player, 1)
    assert set("".join(player.rows())) != {"."}

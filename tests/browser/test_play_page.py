"""The game on a phone, and around a win, a pause and a second window."""

import re
import time

import pytest
from playwright.sync_api import expect

from puzzles.library.shipped import id_of, pictures
from tests.browser.conftest import PHONE
from tests.browser.player import Player
from tests.puzzles.images.samples import FLAG

HEART = f"/puzzles/{id_of(pictures()['starter:2764'])}/"
SCREENS = [(390, 844), (320, 568)]
# Whether nothing hides the cells that the hint marks, at both ends of each marked line.
IN_VIEW = """() => [...document.querySelectorAll('.hint-line, .hint-focus')].every(box => {
    const { left, top, right, bottom } = box.getBoundingClientRect();
    return [[left + 2, top + 2], [right - 2, bottom - 2]]
        .every(point => document.elementFromPoint(...point)?.role === 'gridcell');
})"""


def on_phone(visit, site, width, height):
    return Player(visit(site, **PHONE | {"viewport": {"width": width, "height": height}}), site)


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_the_board_and_the_tools_fit_one_screen(visit, site, screen):
    phone = on_phone(visit, site, *screen)
    page = phone.page
    for size in (10, 30):
        phone.generate(size, "easy")
        whole = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert tuple(page.evaluate(whole)) == screen
        for tool in page.locator(".dock :is(button, label):visible").all():
            expect(tool).to_be_in_viewport(ratio=1)
            assert tool.bounding_box()["y"] > screen[1] * 2 / 3
        last = phone.cell(9, 9) if size == 10 else phone.clue(0).locator("span:visible").first
        expect(last).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_a_hint_and_every_line_that_it_names_are_in_view_together(visit, site, screen):
    phone = on_phone(visit, site, *screen)
    phone.generate(25, "expert", seed=2)
    page = phone.page
    steps = site.api(f"puzzles/{page.url.split('/')[-2]}/steps")["steps"]
    chained = [step for step in steps if step["chain"]]
    assert any("together with" in step["where"] for step in chained)
    for step in (steps[45], steps[58], *chained):
        page.route("**/hint", lambda route, _, step=step: route.fulfill(json=step), times=1)
        phone.press("Hint")
        expect(page.locator("#hint-text")).to_have_text(step["where"])
        expect(page.locator("#hint-text")).to_be_in_viewport(ratio=1)
        page.wait_for_function(IN_VIEW)
        if step["line"] is not None:
            named = re.findall(r"(?:row|column) (\d+)", step["where"])
            marked = phone.root.locator(".hinted:not(.board-clue)").all_text_contents()
            assert sorted(marked) == sorted(named)
        phone.press("Dismiss")


def test_a_thumb_plays_from_the_pad(phone):
    phone.play(FLAG)
    phone.press("Cursor pad")
    phone.touch([phone.point(1, 0)])
    assert set(phone.rows()) == {"....."}
    boxes = [phone.page.locator(part).bounding_box() for part in ("#pad", '[data-press="#"]')]
    pad, fill = ({"x": box["x"] + 10, "y": box["y"] + 10} for box in boxes)
    phone.touch([fill, pad], [fill, pad | {"x": pad["x"] + 45}])
    for name in ("Down", "Cross at the cursor"):
        phone.page.get_by_role("button", name=name).tap()
    assert phone.rows()[1:3] == ["###..", "..x.."]


def test_a_hint_that_hangs_says_so_and_comes_from_the_page_instead(player):
    page = player.page
    page.clock.install()
    player.play(FLAG)
    page.route("**/hint", lambda route: None)
    player.press("Hint")
    expect(page.locator("#hint-title")).to_have_text("Looking for a hint…")
    page.clock.run_for(9000)
    expect(page.locator("#hint-text")).to_have_text("Look at row 1.")


def test_mistakes_are_not_spoken_of_once_they_are_cleared(player):
    player.play(FLAG)
    player.drag((4, 2), (4, 4))
    player.press("Hint")
    player.press("Why?")
    expect(player.page.locator("#hint-text")).to_contain_text("3 cells are wrong")
    player.press("Clear it")
    expect(player.page.locator("#hint-text")).to_have_text("3 cells cleared.")


def test_a_pause_hides_the_board_and_stops_the_clock(player):
    page = player.page
    page.clock.install()
    player.play(FLAG)
    player.click(0, 0)
    player.press("Pause")
    expect(player.cell(0, 0)).to_be_hidden()
    page.clock.run_for(120_000)
    page.keyboard.press("Enter")
    expect(player.cell(0, 0)).to_be_visible()
    assert page.locator("#timer").text_content().startswith("0:")


def test_the_cursor_shows_at_once_and_the_focus_is_never_lost(player):
    page = player.page
    player.play(FLAG)
    expect(player.root.locator(".board-cursor")).not_to_have_css("box-shadow", "none")
    player.mark(FLAG)
    player.press("About right")
    expect(page.locator("#next")).to_be_focused()
    player.press("Replay")
    player.press("Close")
    expect(page.locator("#win-title")).to_be_focused()


def test_a_dailys_result_is_copied_and_gives_nothing_away(visit, site):
    player = Player(visit(site, permissions=["clipboard-read", "clipboard-write"]), site)
    player.open("/daily/2026-01-05/")
    player.draw(player.solution())
    player.press("Copy result")
    assert re.fullmatch(
        r"Nonoweb daily, 2026-01-05\nEasy 10×10 · \d:\d\d · no hints\nhttp\S+/daily/2026-01-05/",
        player.page.evaluate("navigator.clipboard.readText()"),
    )


def test_a_size_that_is_no_longer_chosen_does_not_stop_play_and_back_is_not_stale(player):
    page = player.page
    page.goto("/")
    page.get_by_role("radio", name="Other").check()
    page.get_by_label("Width").fill("50")
    page.get_by_role("group", name="Size").get_by_label("5", exact=True).check()
    player.press("Play")
    player.drag((0, 0), (0, 4))
    page.go_back()
    expect(page.locator("#resume-progress")).to_contain_text("20% marked")


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Kiritimati", "2026-03-05"), ("Pacific/Pago_Pago", "2026-03-04")]
)
def test_the_daily_goes_by_the_players_own_date(visit, site, zone, day):
    page = visit(site, timezone_id=zone)
    page.clock.set_fixed_time("2026-03-04T12:00:00Z")
    page.goto("/daily/")
    expect(page).to_have_url(f"/daily/{day}/picture/")
    expect(page.locator("h1")).to_contain_text(f"{int(day[-2:])} Mar")


def test_every_link_of_a_colour_chain_is_drawn_and_in_view(phone):
    puzzle = "s1-25x25-expert-313-4-0-14"
    phone.open(f"/puzzles/{puzzle}/")
    page = phone.page
    steps = phone.site.api(f"puzzles/{puzzle}/steps")["steps"]
    step = next(step for step in steps if step["chain"] and not step["chain"][0]["cells"])
    page.route("**/hint", lambda route: route.fulfill(json=step))
    phone.press("Hint")
    phone.press("Why?")
    for at, link in enumerate(step["chain"]):
        phone.press("And then?" if at else "Walk me through it")
        expect(page.locator("#hint-text")).to_have_text(link["text"])
        page.wait_for_function(IN_VIEW)
    expect(page.locator("#hint")).to_have_text("Mark it")


@pytest.mark.parametrize("screen", [*SCREENS, (844, 390)], ids=str)
def test_a_win_puts_nothing_to_press_where_hint_was(visit, site, screen):
    phone = on_phone(visit, site, *screen)
    phone.open(HEART)
    hint = phone.page.locator("#hint").bounding_box()
    phone.draw(phone.solution())
    expect(phone.page.locator("#win-tally")).to_contain_text("1 of")
    expect(phone.page.locator("#win")).not_to_have_class(re.compile("settling"))
    pressed = "point => document.elementFromPoint(...point).closest('a, button')?.outerHTML"
    middle = [hint["x"] + hint["width"] / 2, hint["y"] + hint["height"] / 2]
    assert phone.page.evaluate(pressed, middle) is None


def test_a_tap_just_after_a_quick_drag_counts(phone):
    phone.generate(10, "easy")
    screen, page = phone.page.context.new_cdp_session(phone.page), phone.page
    start, undo = phone.point(0, 0), page.locator("#undo").bounding_box()
    drag = [("touchMove", [start | {"x": start["x"] + 25 * at}]) for at in range(1, 10)]
    tap = [("touchStart", [{"x": undo["x"] + 9, "y": undo["y"] + 9}]), ("touchEnd", [])]
    began = time.time()
    for at, (kind, points) in enumerate([("touchStart", [start]), *drag, ("touchEnd", []), *tap]):
        event = {"type": kind, "touchPoints": points, "timestamp": began + at / 100}
        screen.send("Input.dispatchTouchEvent", event)
    expect(page.locator("#redo")).to_be_enabled(timeout=5000)


def test_an_order_that_cannot_be_met_comes_back_with_one_that_can(player):
    page = player.page
    page.goto("/puzzles/new/")
    for group, label in (("Size", "5"), ("Level", "Hard"), ("Share of cells filled", "80%")):
        page.get_by_role("group", name=group).get_by_label(label, exact=True).check()
    page.locator("form.starter").evaluate(
        "form => form.insertAdjacentHTML('beforeend', '<input type=hidden name=seed value=1>')"
    )
    player.press("Play")
    expect(page.get_by_role("alert")).to_contain_text("5×5")
    expect(page.get_by_label("Hard")).to_be_checked()
    expect(page.get_by_label("80%")).not_to_be_checked()


def test_the_guided_puzzles_feedback_is_on_screen_with_its_board(visit, site):
    page = on_phone(visit, site, 390, 720).page
    page.goto("/learn/")
    page.get_by_role("gridcell").first.tap()
    expect(page.locator("[data-feedback]")).to_contain_text("does not follow")
    bar = page.locator(".tabs").bounding_box()["y"]
    for part in (".guide", "[data-feedback]", ".guided-board"):
        box = page.locator(part).bounding_box()
        assert 0 <= box["y"] < box["y"] + box["height"] <= bar

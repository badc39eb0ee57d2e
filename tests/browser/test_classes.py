"""A teacher and a pupil, each in their own browser."""

import secrets

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.test_accounts import sign_up, sync
from tests.browser.test_every_page import faults
from tests.browser.test_learning import data, make
from tests.browser.test_training import mark
from tests.puzzles.images.samples import FLAG
from training import shipped


def test_a_teacher_watches_a_pupil_work_and_replays_it(player, phone, visit, site):
    teacher, pupil = player.page, phone.page
    sign_up(player, f"Teacher {secrets.token_hex(3)}")
    teacher.goto("/classes/")
    teacher.get_by_label("Name of the class").fill("Year 7")
    player.press("Make a class")
    link = teacher.locator("#link").text_content()
    teacher.get_by_role("link", name="Set an assignment").click()
    teacher.get_by_role("link", name="Logic and proof").click()
    assert faults(teacher) == []
    player.press("Set it")

    pupil.goto(link)
    pupil.get_by_label("Nickname").fill("Ada")
    phone.press("Join")
    key = pupil.locator("#key").text_content()
    assert faults(pupil) == []
    pupil.locator(".task", has_text="Simple boxes").click()
    learner = Player(pupil, site, "#exercise [data-board]")
    learner.cell(0, 0).scroll_into_view_if_needed()
    make(learner, data(pupil, "exercises")[0]["answers"][0])
    cells = teacher.locator(".results").first.locator("td")
    expect(cells.nth(1)).to_contain_text("20%")

    # The puzzle is finished with no network, and the teacher hears of it afterwards.
    pupil.get_by_role("link", name="Your class").click()
    pupil.locator(".task", has_text="Easy 5×5").click()
    phone.cell(0, 0).wait_for()
    pupil.context.set_offline(True)
    solution = phone.solution()
    phone.click(*divmod("".join(solution).index("."), 5))
    phone.press("Undo")
    phone.press("Hint")
    expect(pupil.locator("#hint-title")).to_have_text("Where to look")
    phone.press("Dismiss")
    phone.mark(solution)
    phone.assert_won()
    pupil.context.set_offline(False)
    expect(cells.last).to_contain_text("Finished")
    expect(cells.last).to_contain_text("1 hint · 1 mistake")
    assert faults(teacher) == []
    teacher.get_by_role("link", name="Replay").click()
    player.press("Next mistake or hint")
    expect(teacher.locator("#what")).to_have_text("A mistake")
    teacher.locator("#move").press("End")
    assert player.rows() == solution

    home = visit(site)
    # A guest has played on this computer.
    Player(home, site).play(FLAG)
    Player(home, site).mark(FLAG)
    home.goto(link)
    home.get_by_role("link", name="Come back in").click()
    home.get_by_label("Nickname").fill("ada")
    home.get_by_label("Your key").fill(key)
    home.get_by_role("button", name="Come back in").click()
    expect(home.locator(".task.finished")).to_have_count(1)
    assert faults(home) == []
    home.get_by_role("button", name="It is not mine").click()
    home.goto("/progress/")
    expect(home.locator("#wins")).to_have_text("1")
    expect(home.get_by_text("Was it you?")).to_have_count(0)


def test_training_that_is_set_shows_its_count_until_a_reset(player, phone, site):
    teacher, pupil = player.page, phone.page
    sign_up(player, f"Teacher {secrets.token_hex(3)}")
    teacher.goto("/classes/")
    teacher.get_by_label("Name of the class").fill("Year 8")
    player.press("Make a class")
    link = teacher.locator("#link").text_content()
    teacher.get_by_role("link", name="Set an assignment").click()
    teacher.locator("[name=title]").fill("Glue")
    teacher.locator("[name=training]").select_option("training.glue")
    player.press("Set it")

    pupil.goto(link)
    pupil.get_by_label("Nickname").fill("Ada")
    phone.press("Join")
    expect(pupil.locator("[data-class-link]:visible")).to_have_count(1)
    pupil.locator(".task").click()
    mark(pupil, site, {each["id"]: each for each in shipped.positions()}, provable=True)
    expect(pupil.locator("#task")).to_have_text("1 of 5 solved")
    sync(phone)
    expect(teacher.locator(".results").first).to_contain_text("20%")

    teacher.get_by_role("link", name="Ada", exact=True).first.click()
    teacher.on("dialog", lambda dialog: dialog.accept())
    with teacher.expect_navigation():
        player.press("Reset")
    sync(phone)
    expect(pupil.locator("#task")).to_have_text("0 of 5 solved")


def test_the_projector_asks_before_it_answers(player):
    page = player.page
    player.open("/puzzles/g1-5x5-V_7iAA/projector/")
    page.keyboard.press("PageDown")
    expect(page.locator("#text")).to_have_text("Look at row 2.")
    assert player.rows()[1] == "....."
    page.keyboard.press("ArrowRight")
    page.reload()
    expect(page.locator("#title")).to_have_text("Simple boxes")
    assert player.rows()[1] == "#####"

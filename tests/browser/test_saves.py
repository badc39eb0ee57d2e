import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.test_progress import exported
from tests.puzzles.images.samples import FLAG

ID = "g1-3x2-rA"
# Format version 1, which every later release must still open.
VERSION_1 = {
    "version": 1,
    "id": ID,
    "label": "Easy 3×2",
    "width": 3,
    "cells": "#x...o",
    "position": 1,
    "history": [[[0, ".", "#"]], [[2, ".", "#"]]],
    "toggled": ["1:0"],
    "checkpoint": "#.....",
    "seconds": 75.5,
    "timed": True,
    "hints": 2,
    "peeked": False,
    "won": False,
    "savedAt": 1,
}


def plant(player, text):
    player.page.goto("/learn/background/")
    player.page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [f"nonoweb.game.{ID}", text]
    )
    player.open(f"/puzzles/{ID}/")


def test_a_game_saved_in_version_1_opens_whole(player):
    plant(player, json.dumps(VERSION_1))
    assert player.rows() == ["#x.", "..o"]
    expect(player.page.locator("#timer")).to_contain_text("1:")
    expect(player.clue(1).locator("span")).to_have_class("struck")
    player.press("Redo")
    assert player.rows() == ["#x#", "..o"]


@pytest.mark.parametrize(
    "damage",
    [
        "{",
        "null",
        {"version": 0},
        {"cells": "###"},
        {"history": [[[99, ".", "#"]]]},
        {"history": 3},
    ],
    ids=str,
)
def test_a_damaged_save_is_set_aside_with_a_message(player, damage):
    text = damage if isinstance(damage, str) else json.dumps(VERSION_1 | damage)
    plant(player, text)
    expect(player.page.get_by_role("alert")).to_contain_text("set aside")
    player.mark(["#.#", ".##"])
    player.assert_won()
    kept = json.loads(exported(player).read_text())["logs"][f"game.{ID}"][0]["value"]
    assert kept == (damage if isinstance(damage, str) else VERSION_1 | damage)


FILL_UP = """() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++)
        try { localStorage.setItem(key, "x".repeat(size)) } catch { size /= 2 }
}"""


def test_full_local_storage_loses_nothing_and_no_room_at_all_gets_a_message(player):
    page = player.page
    player.play(FLAG)
    page.evaluate(FILL_UP)
    player.mark(FLAG)
    page.wait_for_timeout(500)
    page.reload()
    player.assert_won()
    player.open(f"/puzzles/{ID}/")
    page.evaluate("""() => {
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }
    }""")
    player.mark(["#.#", ".##"])
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    player.assert_won()


def test_the_clock_and_a_pause_survive_a_reload_and_clear_asks(player):
    page, timer = player.page, player.page.locator("#timer")
    plant(player, json.dumps(VERSION_1))
    expect(timer).to_have_text("1:17")
    page.reload()
    assert timer.filter(has_not_text="0:00").text_content() >= "1:17"
    player.press("Pause")
    page.reload()
    player.press("Resume")
    page.get_by_text("Start again, or give up").click()
    player.press("Clear the board")
    player.press("Only clear the board")
    player.press("Undo")
    assert player.rows() == ["#x.", "..o"]
    player.press("Clear the board")
    player.press("Start afresh")
    expect(timer).to_have_text("0:00")
    assert player.rows() == ["...", "..."]


def test_a_picture_of_the_day_keeps_its_day_when_it_is_resumed_from_elsewhere(player):
    player.open(f"/daily/{datetime.now(UTC).date()}/picture/")
    puzzle = json.loads(player.page.locator("#puzzle").text_content())
    player.click(0, 0, button="right")
    player.press("Undo")
    player.open(puzzle["url"])
    expect(player.page.locator("h1")).to_contain_text("Daily, ")
    player.draw(player.solution())
    expect(player.page.locator("#win-news")).to_contain_text("streak: 1 day")
    expect(player.page.get_by_role("button", name="Copy result")).to_be_visible()
    expect(player.page.locator("#result")).to_contain_text(puzzle["picture_day"])


def test_two_tabs_destroy_nothing(player):
    same, other = (Player(player.page.context.new_page(), player.site) for _ in range(2))
    player.play(FLAG)
    same.open(player.page.url)
    other.open(f"/puzzles/{ID}/")
    player.click(0, 0)
    other.click(0, 2)
    expect(same.cell(0, 0)).to_have_attribute("data-mark", "#")
    same.click(0, 1)
    expect(player.cell(0, 1)).to_have_attribute("data-mark", "#")
    player.page.goto("/")
    expect(player.page.locator("[data-continue] li")).to_have_count(1)
    player.page.get_by_role("link", name="Resume your game").click()
    assert player.rows()[0] == "##..."


def test_a_daily_win_starts_a_streak_that_can_be_exported_and_imported(player, visit, tmp_path):
    player.open(f"/daily/{datetime.now(UTC).date()}/")
    player.mark(player.solution())
    expect(player.page.locator("#win-news")).to_contain_text("streak: 1 day")
    player.page.goto("/daily/archive/")
    expect(player.page.locator("[aria-current] + .solved")).to_have_count(1)
    player.page.goto("/progress/")
    with player.page.expect_download() as download:
        player.press("Export")

    elsewhere, broken = visit(player.site), tmp_path / "broken.json"
    elsewhere.goto("/progress/")
    broken.write_text(download.value.path().read_text()[:-9])
    elsewhere.get_by_label("Import").set_input_files(broken)
    expect(elsewhere.locator("#message")).to_contain_text("Nothing was changed")
    elsewhere.get_by_label("Import").set_input_files(download.value.path())
    expect(elsewhere.locator("#streak")).to_have_text("1 day")
    expect(elsewhere.locator("#bests tr")).to_have_count(1)

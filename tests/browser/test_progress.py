"""Taking progress from one browser to another."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player

SOLID = ["#" * 12] * 9 + ["#" + "." * 11]


def exported(player):
    player.page.goto("/progress/")
    with player.page.expect_download() as download:
        player.press("Export")
    return download.value.path()


def imported(player, file):
    player.page.goto("/progress/")
    player.page.get_by_label("Import").set_input_files(file)
    return player.page.locator("#message")


def fill(player, *rows):
    for row in rows:
        player.drag((row, 0), (row, 11))


@pytest.fixture
def other(visit, site):
    return Player(visit(site), site)


def test_the_game_that_is_further_on_wins_though_the_other_was_left_last(player, other):
    player.play(SOLID)
    fill(player, *range(8))
    other.open(player.page.url)
    further = exported(player)
    fill(other, 0)
    behind = exported(other)

    expect(imported(player, behind)).to_have_text(
        "Skipped, as this browser is as far or further on: 1 game."
    )
    expect(imported(other, further)).to_have_text("Replaced, as the file's is further on: 1 game.")
    for each in (player, other):
        expect(each.page.locator("[data-continue] li")).to_contain_text(["80% marked"])


def test_games_that_have_parted_are_both_listed_and_both_open(player, other):
    player.play(SOLID)
    other.open(player.page.url)
    fill(player, 0, 1)
    fill(other, 5)
    expect(imported(other, exported(player))).to_contain_text("Kept both versions")
    tiles = other.page.locator("[data-continue] li")
    expect(tiles).to_contain_text(["20% marked", "10% marked"])
    tiles.last.click()
    assert [row[0] for row in other.rows()] == list(".....#....")
    other.page.reload()
    other.press("Compare")
    other.press("Switch to this")
    expect(other.page.locator("#parted")).to_be_hidden()
    assert [row[0] for row in other.rows()] == list("##........")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_that_an_editor_saved_again_still_reads(player, other, tmp_path, encoding):
    player.play(SOLID, title="Été", show_title=True)
    fill(player, 0)
    file = tmp_path / "saved.json"
    file.write_text(exported(player).read_text(), encoding)
    expect(imported(other, file)).to_have_text("Added: 1 game.")
    expect(other.page.locator("[data-continue] li")).to_contain_text("Été")

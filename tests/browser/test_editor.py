import io
import json
import re
import subprocess

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from nonoweb.nonograms import read, solve
from tests.browser.player import Player
from tests.puzzles.images.samples import FLAG, photo

AMBIGUOUS = {
    "rows": [[1], [1], [2]],
    "columns": [[1, 1], [1, 1]],
    "row_inks": ["A", "A", "B"],
    "column_inks": ["AB", "AB"],
    "palette": {"A": "#d62828", "B": "#1d4ed8"},
}


def start(player, panel):
    player.open("/create/")
    player.page.get_by_role("radio", name=panel, exact=True).check()
    return player.page, player.page.locator("#verdict")


def save_and_play(player):
    player.press("Share, and get a link")
    player.page.get_by_role("link", name="Play it").click()
    player.page.locator("#hint").wait_for()


def test_from_a_photo_to_a_won_game(player):
    page, verdict = start(player, "Image")
    page.locator("#image").set_input_files(
        {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo()}
    )
    for slider in ("Inks:", "Size:"):
        page.get_by_label(slider).press("Home")
    expect(page.locator("#image-message")).to_contain_text("5×5, black and white")
    player.press("Use it")
    expect(verdict).to_contain_text("Unique, and easy")
    assert player.rows() == list(FLAG)
    save_and_play(player)
    player.mark(FLAG)
    player.assert_won()


def test_a_logo_is_cropped_and_keeps_its_colours(player):
    logo, file = Image.new("RGB", (400, 200), "white"), io.BytesIO()
    for left, colour in ((20, "red"), (90, "blue"), (260, "green")):
        ImageDraw.Draw(logo).ellipse((left, 50, left + 90, 150), colour)
    logo.save(file, "PNG")
    page, _ = start(player, "Image")
    page.locator("#image").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": file.getvalue()}
    )
    expect(page.locator("#image-message")).to_contain_text("3 inks")
    corner = page.get_by_role("button", name="Bottom right corner")
    corner.drag_to(page.locator("#crop-area"), target_position=bottom_middle(page))
    expect(page.locator("#image-message")).to_contain_text("2 inks")
    player.press("Use it")
    assert set("".join(player.rows())) == set(".AB")


def bottom_middle(page):
    box = page.locator("#crop-area").bounding_box()
    return {"x": box["width"] / 2, "y": box["height"] - 1}


def use(player, tool):
    player.page.get_by_role("radio", name=tool, exact=True).check()


def test_the_pixel_tools_by_touch_and_undo_after_a_reload(phone):
    def stroke(tool, *places):
        use(phone, tool)
        phone.touch(*([phone.point(*place)] for place in places))

    phone.open("/create/")
    stroke("Crop", (0, 0), (4, 5))
    stroke("Box", (0, 0), (3, 3))
    phone.press("Add an ink")
    stroke("Fill", (1, 1))
    stroke("Pick", (0, 0))
    phone.page.get_by_label("Mirror top and bottom").check()
    stroke("Line", (0, 4), (1, 5))
    drawn = ["AAAAA.", "ABBA.A", "ABBA..", "AAAA.A", "....A."]
    assert phone.rows() == drawn
    for change in ("Add a row at the top", "Shift left", "Flip top and bottom", "Clear"):
        phone.press(change)
    phone.page.reload()
    phone.press("Undo")
    assert phone.rows() == ["...A..", "AAA.AA", "BBA..A", "BBA.AA", "AAAA.A", "......"]
    for _ in range(3):
        phone.press("Undo")
    assert phone.rows() == drawn


def test_a_line_is_drawn_by_keyboard(player):
    player.open("/create/")
    grid = player.root.get_by_role("grid")
    for key in ("l", "Space", "ArrowDown", "ArrowRight", "ArrowDown", "ArrowRight", "Space"):
        grid.press(key)
    assert [row[:3] for row in player.rows()[:4]] == ["#..", ".#.", "..#", "..."]


def test_drafts_outlive_a_second_tab_and_deleting(player):
    page, _ = start(player, "Grid")
    player.click(0, 0)
    other = Player(page.context.new_page(), player.site)
    other.open("/create/")
    other.click(0, 1)
    expect(player.cell(0, 1)).to_have_attribute("data-mark", "#")
    other.page.get_by_role("link", name="New", exact=True).click()
    other.page.get_by_label("Title", exact=True).fill("<i>Second</i>")
    page.get_by_role("link", name="My puzzles").first.click()
    titles = page.locator("#drafts .tile-title")
    expect(titles).to_have_text(["<i>Second</i>", "Untitled"])
    page.get_by_role("button", name="Delete", exact=True).last.click()
    expect(titles).to_have_count(1)
    player.press("Undo")
    titles.last.click()
    player.cell(0, 0).wait_for()
    assert player.rows()[0][:3] == "##."


def test_a_shared_puzzle_is_edited_under_a_new_address_and_withdrawn(player):
    page, _ = start(player, "Grid")
    player.click(0, 0)
    save_and_play(player)
    first = page.url
    page.get_by_text("Make your own from it").click()
    page.get_by_role("link", name="Open in the editor").click()
    player.click(0, 1)
    save_and_play(player)
    second = page.url
    assert (player.solution()[0][:3], page.request.get(first).status) == ("##.", 200)
    page.goto("/create/mine/")
    page.on("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Withdraw").first.click()
    expect(page.locator("#message")).to_contain_text("is withdrawn")
    assert [page.request.get(address).status for address in (first, second)] == [200, 404]


def test_an_ambiguous_colour_drawing_is_repaired(player):
    page, verdict = start(player, "File")
    page.get_by_label("Or paste").fill(json.dumps(AMBIGUOUS))
    player.press("Read it")
    expect(verdict).to_contain_text("Multiple solutions")
    expect(player.root.locator(".doubtful")).to_have_count(4)
    player.press("Show the solution, and edit it")
    page.get_by_role("button", name="row").first.click()
    expect(verdict).to_contain_text("Unique")


def test_an_ambiguous_drawing_is_repaired_and_survives_a_reload(player):
    page, verdict = start(player, "Grid")
    player.click(1, 1)
    player.click(2, 2)
    expect(verdict).to_contain_text("Multiple solutions")
    expect(player.root.locator(".doubtful")).to_have_count(4)
    page.get_by_label("Title", exact=True).fill("Mine")
    before = "".join(player.rows())
    page.locator("#repairs button").first.click()
    expect(verdict).to_contain_text("Unique, and easy")
    after = player.rows()
    assert sum(a != b for a, b in zip(before, "".join(after), strict=True)) == 1
    page.reload()
    assert player.rows() == after
    expect(page.get_by_label("Title", exact=True)).to_have_value("Mine")


def test_typed_clues_are_judged_and_leave_the_drawing_as_it_was(player):
    page, verdict = start(player, "Clues")
    player.click(0, 0)
    page.locator("#row-clues").fill("2\n0")
    page.get_by_label("Columns").fill("2\n0")
    expect(verdict).to_contain_text("Impossible")
    page.get_by_label("Columns").fill("1\none")
    expect(page.locator("#verdict-text")).to_contain_text("column 2 has “one”")
    page.get_by_label("Columns").fill("1\n1\n")
    expect(verdict).to_contain_text("Unique")
    assert player.rows() == ["..", ".."]
    expect(page.locator("#column-clues-numbers")).to_have_text("1 2 3")
    player.press("Show the solution, and edit it")
    assert player.rows() == ["##", ".."]
    page.get_by_role("link", name="Go back to the one before").click()
    player.cell(14, 14).wait_for()
    assert player.rows()[0] == "#" + "." * 14


def test_typed_clues_are_played_and_printed_unseen(player, tmp_path):
    page, verdict = start(player, "Clues")
    page.locator("#row-clues").fill("1 1\n2")
    page.locator("#column-clues").fill("2\n1\n1")
    expect(verdict).to_contain_text("Head start: 100%")
    page.get_by_label("Title", exact=True).fill("From the paper")
    page.evaluate("() => { window.print = () => { document.title = 'Printed' } }")
    player.press("Print")
    expect(page).to_have_title("Printed")
    page.pdf(path=tmp_path / "out.pdf")
    text = subprocess.check_output(["pdftotext", tmp_path / "out.pdf", "-"], text=True)
    assert (text.split("\n")[0], text.count("\f"), "Share" in text) == ("From the paper", 1, False)
    player.press("Play it")
    page.locator("#hint").wait_for()
    assert player.rows() == ["...", "..."]
    player.mark(["#.#", "##."])
    player.assert_won()


def test_each_import_is_a_draft_of_its_own_with_its_own_credit(player):
    page, _ = start(player, "File")
    page.get_by_label("Or paste").fill("Title: First\nAuthor: Ann\n#.#\n##.")
    player.press("Read it")
    expect(page.get_by_label("Title", exact=True)).to_have_value("First")
    for side in (6, 7):
        art, file = Image.new("RGB", (side, side), "white"), io.BytesIO()
        ImageDraw.Draw(art).polygon([(0, 0), (0, side), (side, side)], "black")
        art.save(file, "PNG")
        upload = {"name": "a.png", "mimeType": "image/png", "buffer": file.getvalue()}
        page.locator("#image").set_input_files(upload)
        expect(page.locator("#image-message")).to_contain_text(f"{side}×{side}")
        expect(page.locator("#image-subject")).to_be_hidden()
        page.get_by_label("Inks:").press("Home")
        expect(page.locator("#image-subject")).to_be_visible()
        expect(page.get_by_label("Threshold")).to_be_hidden()
        player.press("Use it")
    expect(page.locator("#author")).to_have_value("")
    page.get_by_role("link", name="My puzzles").first.click()
    expect(page.locator("#drafts .tile-title")).to_have_text(["Untitled", "Untitled", "First"])


def test_a_guess_is_told_and_its_sides_can_be_swapped(player):
    page, _ = start(player, "File")
    page.get_by_label("Or paste").fill("[[1, 1], [2]]\n[[2], [1], [1]]")
    player.press("Read it")
    expect(page.locator("#guess")).to_contain_text("the first list as the rows")
    player.press("Swap rows and columns")
    player.press("Show the solution, and edit it")
    assert player.rows() == ["##", ".#", "#."]


def test_two_inks_cannot_have_one_colour(player):
    page, _ = start(player, "Inks")
    player.press("Add an ink")
    before = page.locator("#ink-colour").input_value()
    page.locator("#ink-colour").fill("#1b1b1b")
    expect(page.locator("#source-message")).to_contain_text("Another ink has that colour")
    expect(page.locator("#ink-colour")).to_have_value(before)


def test_a_bad_paste_is_explained_and_a_file_of_several_offers_each(player):
    page, _ = start(player, "File")
    page.get_by_label("Or paste").fill("2 1\n3\n1\n1")
    player.press("Read it")
    expect(page.locator("#source-message")).to_contain_text("Line 2: The clue of row 1 is too long")
    expect(page.get_by_label("Or paste")).to_have_value("2 1\n3\n1\n1")
    page.get_by_label("Or paste").fill("One\n#.\n\nTwo\n###")
    player.press("Read it")
    page.get_by_label("Which puzzle").select_option("2. Two")
    assert player.rows() == ["###"]


def test_a_real_file_is_imported_played_and_exported(player, corpus):
    file = corpus / "survey" / "webpbn-00001.non"
    page, verdict = start(player, "File")
    page.locator("#file").set_input_files(file)
    expect(verdict).to_contain_text("Unique")
    picture = solve(read(file.read_bytes())[0]).solutions[0]
    page.get_by_label("Format").select_option("g")
    with page.expect_download() as from_editor:
        player.press("Download")
    page.locator("#show-title").check()
    save_and_play(player)
    player.mark(picture)
    player.assert_won()
    page.get_by_text("Print and download").click()
    with page.expect_download() as from_game:
        page.get_by_role("link", name="webpbn XML").click()
    (original,) = read(file.read_bytes())
    for download, name in ((from_editor, "dancer.g"), (from_game, "dancer.xml")):
        (found,) = read(download.value.path().read_bytes())
        assert (found.clues, found.credits.author, download.value.suggested_filename) == (
            original.clues,
            original.credits.author,
            name,
        )


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_printing(player, tmp_path, paper):
    def printed():
        player.page.pdf(path=tmp_path / "out.pdf", format=paper)
        return subprocess.check_output(["pdftotext", tmp_path / "out.pdf", "-"], text=True).split(
            "\f"
        )[:-1]

    player.page.goto("/worksheet/")
    player.page.get_by_label("Puzzles").fill("13")
    player.press("Make it")
    player.page.locator(".sheet").first.wait_for()
    assert ["Answer key" in text for text in printed()] == [False] * 3 + [True] * 2
    player.generate(40, "medium")
    player.page.goto(f"{player.page.url}print/")
    assert len(printed()) == 1


def test_a_file_with_a_slip_opens_and_its_correction_is_one_tap_away(page):
    clues = {
        "rows": [[2, 2], [7], [7], [5, 5], [3], [1]],
        "columns": [[2], [4], [5], [5], [5], [4], [2]],
    }
    page.goto("/create/")
    file = {"name": "heart.json", "mimeType": "text/plain", "buffer": json.dumps(clues).encode()}
    page.locator("#file").set_input_files(file)
    expect(page.locator("#verdict-title")).to_have_text("Impossible")
    page.get_by_role("button", name="Change row 4 from 5 5 to 5").click()
    expect(page.locator("#verdict-title")).to_contain_text("Unique")


def test_clues_that_cannot_be_read_yet_are_named_and_survive_a_reload(page):
    page.goto("/create/")
    page.locator("#show-clues").check()
    page.locator("#row-clues").fill("3\n1 l\n3")
    page.locator("#column-clues").fill("3\n1 1\n3")
    page.reload()
    expect(page.locator("#verdict-text")).to_contain_text("row 2 has “l”")
    expect(page.locator("#column-clues")).to_have_value("3\n1 1\n3")
    expect(page.locator("#share")).to_be_disabled()
    page.locator("#row-clues").fill("3\n111\n3")
    expect(page.locator("#verdict-title")).to_have_text("Impossible")
    page.get_by_role("button", name="Change row 2 from 111 to 1 1").click()
    expect(page.locator("#verdict-title")).to_contain_text("Unique")
    expect(page.locator("#share")).to_be_enabled()


def test_a_race_s_address_does_not_give_away_an_unlisted_puzzle(player):
    shared = player.site.api("shares", {"grid": list(FLAG)})["id"]
    player.page.goto(f"/lab/?puzzle={shared}")
    player.page.locator("#race").click()
    expect(player.page.locator("#repeat")).to_have_attribute("href", re.compile(r"/lab/#."))
    assert shared not in player.page.url

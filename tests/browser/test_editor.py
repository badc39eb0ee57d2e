import subprocess

import pytest
from playwright.sync_api import expect

from puzzles.formats import read
from tests.puzzles.pictures.samples import FLAG, photo


def start(player, source):
    player.open("/create/")
    player.page.get_by_role("radio", name=source, exact=True).check()
    return player.page, player.page.locator("#verdict")


def save_and_play(player):
    player.press("Save, and get a link")
    player.page.get_by_role("link", name="Play it").click()
    player.page.locator("#hint").wait_for()


def test_from_a_photo_to_a_won_game(player):
    page, verdict = start(player, "Image")
    page.locator("#image").set_input_files(
        {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo()}
    )
    expect(player.root.get_by_role("row")).to_have_count(20)
    page.get_by_label("Size").press("Home")
    expect(player.root.get_by_role("row")).to_have_count(5)
    expect(verdict).to_contain_text("Unique, and easy")
    assert player.rows() == list(FLAG)
    save_and_play(player)
    player.mark(FLAG)
    player.assert_won()


def test_an_ambiguous_drawing_is_repaired_and_survives_a_reload(player):
    page, verdict = start(player, "Drawing")
    player.click(1, 1)
    player.click(2, 2)
    expect(verdict).to_contain_text("Multiple solutions")
    expect(player.root.locator(".doubtful")).to_have_count(4)
    page.get_by_label("Title").fill("Mine")
    before = "".join(player.rows())
    page.locator("#repairs button").first.click()
    expect(verdict).to_contain_text("Unique, and easy")
    after = player.rows()
    assert sum(a != b for a, b in zip(before, "".join(after), strict=True)) == 1
    page.reload()
    assert player.rows() == after
    expect(page.get_by_label("Title")).to_have_value("Mine")


def test_typed_clues_are_judged_and_the_drawing_that_they_replace_comes_back(player):
    page, verdict = start(player, "Clues")
    player.click(0, 0)
    page.get_by_label("Rows").fill("2\n0")
    page.get_by_label("Columns").fill("2\n0")
    expect(verdict).to_contain_text("Impossible")
    page.get_by_label("Columns").fill("1\none")
    expect(page.locator("#source-message")).to_contain_text("column 2 has “one”")
    page.get_by_label("Columns").fill("1\n1\n")
    expect(verdict).to_contain_text("Unique")
    assert player.rows() == ["##", ".."]
    player.press("Bring back what was here before")
    assert player.rows()[0] == "#" + "." * 14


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
    picture = player.rows()
    page.get_by_label("Format").select_option("g")
    with page.expect_download() as from_editor:
        player.press("Download")
    save_and_play(player)
    player.mark(picture)
    player.assert_won()
    page.get_by_text("Print and download").click()
    with page.expect_download() as from_game:
        page.get_by_role("link", name="webpbn XML").click()
    (original,) = read(file.read_bytes())
    for download, name in ((from_editor, "dancer.g"), (from_game, "dancer.xml")):
        (found,) = read(download.value.path().read_bytes())
        assert (found.clues, found.author, download.value.suggested_filename) == (
            original.clues,
            original.author,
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

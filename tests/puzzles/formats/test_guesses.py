"""Layouts that a reader has to guess, each on many random pictures."""

import io
import json
import random
import zipfile

import numpy as np
import openpyxl
import pytest
from django.core.management import call_command
from openpyxl.styles import Border, PatternFill, Side
from openpyxl.styles.colors import Color

from puzzles.formats import FormatError, SlipError, read_as, read_entries
from puzzles.logic.model import Clues, transpose
from puzzles.operations import read
from sitekit.errors import TooLargeError


def pictures(count=12):
    """Not square, and with no empty line, which several of these layouts cannot spell."""
    chance = random.Random(1)
    while count:
        width, height = chance.sample(range(3, 14), 2)
        grid = ["".join(chance.choices("#.", (3, 2), k=width)) for _ in range(height)]
        if all(Clues.of(grid).lines):
            count -= 1
            yield grid


def sides(grid, within=" "):
    clues = Clues.of(grid)
    return [[within.join(map(str, clue)) for clue in side] for side in (clues.rows, clues.columns)]


def headed(grid, form, between, within=" "):
    return form.format(*(between.join(side) for side in sides(grid, within)))


def in_fives(grid):
    groups = (
        "\n\n".join("\n".join(side[at : at + 5]) for at in range(0, len(side), 5))
        for side in sides(grid)
    )
    return "rows\n{}\n\ncolumns\n{}".format(*groups)


def bits(grid, between=",", label="", words="01"):
    rows = (between.join(words[cell == "#"] for cell in row) for row in grid)
    return "\n".join(label.format(at, chr(64 + at)) + row for at, row in enumerate(rows, 1))


def ruler(grid, form, between=","):
    return between.join(form.format(at, chr(64 + at)) for at in range(1, len(grid[0]) + 1)) + "\n"


def table(grid, heading, form):
    rows, columns = (side + [""] * 20 for side in sides(grid))
    count = max(len(grid), len(grid[0]))
    return "\n".join([heading, *(form.format(at, rows[at], columns[at]) for at in range(count))])


def long(grid, heading, form, within=" "):
    named = zip(("row", "column"), sides(grid, within), strict=True)
    return heading + "\n".join(
        form.format(name, at, clue) for name, side in named for at, clue in enumerate(side, 1)
    )


def saved(grid, **options):
    np.savetxt(file := io.StringIO(), [[cell == "#" for cell in row] for row in grid], **options)
    return file.getvalue()


def cell_by_cell(grid):
    def spelled(lines):
        runs = (list("0".join(line.replace(".", " ").replace("#", "1").split())) for line in lines)
        return "|".join(",".join((each + ["-1"] * 13)[:13]) for each in runs)

    return f"rows = [|{spelled(grid)}|];\ncols = [|{spelled(transpose(grid))}|];"


def laid_out(grid, blank):
    clues = Clues.of(grid)
    top, left = (clues.height + 1) // 2, (clues.width + 1) // 2
    above = zip(*([blank] * (top - len(clue)) + list(clue) for clue in clues.columns), strict=True)
    beside = ([blank] * (left - len(clue)) + list(clue) for clue in clues.rows)
    return [[blank] * left + list(row) for row in above] + [
        row + [blank] * clues.width for row in beside
    ]


def workbook(rows=(), paints=None, notes=False):
    book = openpyxl.Workbook()
    if notes:
        book.active.append(["Print the next sheet for Monday."])
    sheet = book.create_sheet() if notes else book.active
    for row in rows:
        sheet.append(list(row))
    for (y, x), colour in (paints or {}).items():
        cell = sheet.cell(y + 3, x + 2)
        cell.border = Border(*[Side("thin")] * 4)
        if colour:
            cell.fill = PatternFill("solid", fgColor=colour)
    book.save(file := io.BytesIO())
    return file.getvalue()


def painted(grid, colours, title=()):
    paints = {(y, x): colours.get(c) for y, row in enumerate(grid) for x, c in enumerate(row)}
    return workbook([title], paints)


def xpm(grid, empty, filled):
    strings = [f"{len(grid[0])} {len(grid)} 2 1 ", f". c {empty}", f"# c {filled}"]
    head, body = ("".join(f'  "{text}",\n' for text in each) for each in (strings, grid))
    return f"/* XPM */\nstatic char *a[] = {{\n/* colors */\n{head}/* pixels */\n{body}}};"


LAYOUTS = {
    "in fives": in_fives,
    "one block a line": lambda g: headed(g, "rows\n{}\n\ncolumns\n{}", "\n\n", "\n"),
    "commas between clues": lambda g: headed(g, "rows: {}\ncolumns: {}", ","),
    "spaces between clues": lambda g: headed(g, "rows: {}\ncolumns: {}", " ", ","),
    "toml text": lambda g: headed(g, '[clues]\nrows = """\n{}\n"""\ncolumns = """{}"""', "\n"),
    "toml with commas": lambda g: headed(g, "rows = '''{}'''\ncolumns = '{}'", ", "),
    "toml lists": lambda g: headed(g, "[p]\nrows = [[{}]]\ncols = [[{}],]", "], # a\n[", ","),
    "comet": lambda g: headed(
        g,
        "int rows = 5;\nint row_rules[1..rows, 1..n] =\n[[{}]];\ncol_rules[1..9]=[[{}]]",
        "],[",
        ",",
    ),
    "cell by cell": cell_by_cell,
    "letters": lambda g: "\n".join(
        " ".join("".join(chr(64 + int(n)) for n in clue.split()) for clue in side)
        for side in sides(g)
    ),
    "savetxt": saved,
    "savetxt with commas": lambda g: saved(g, delimiter=",", header="My picture"),
    "savetxt with decimals": lambda g: saved(g, fmt="%.1f"),
    "words with spaces": lambda g: bits(g, " ", words=("False", "True")),
    "height and width": lambda g: f"{len(g)} {len(g[0])}\n" + bits(g, " "),
    "width and height": lambda g: f"{len(g[0])}x{len(g)}\n" + bits(g, ""),
    "size on two lines": lambda g: f"{len(g)}\n{len(g[0])}\n" + bits(g, "", words=".#"),
    "a title and a size": lambda g: f"Gate\n{len(g)}\n{len(g[0])}\n" + bits(g, " "),
    "letters under a title": lambda g: "Garden gate\n" + LAYOUTS["letters"](g),
    "numbered rows": lambda g: bits(g, "", "{0} ", ".#"),
    "numbered from a list": lambda g: bits(g, "", "{0}. ", ".#"),
    "numbered bits": lambda g: bits(g, " ", "{0}: "),
    "lettered rows": lambda g: "  " + ruler(g, "{0}", " ") + bits(g, " ", "{1} ", ".#"),
    "last digits": lambda g: ("1234567890" * 2)[: len(g[0])] + "\n" + "\n".join(g),
    "a box": lambda g: f"┌{'─' * len(g[0])}┐\n" + "".join(f"│{row}│\n" for row in g),
    "labelled csv": lambda g: "," + ruler(g, "c{0}") + bits(g, ",", "r{0},"),
    "csv with a corner": lambda g: "row;" + ruler(g, "col_{0}", ";") + bits(g, ";", "{0};"),
    "csv with words": lambda g: "," + ruler(g, "Column {0}") + bits(g, ",", "Row {0},"),
    "csv from R": lambda g: '"",' + ruler(g, '"V{0}"') + bits(g, ",", '"{0}",'),
    "csv with a header": lambda g: ruler(g, "x{0}") + bits(g),
    "an index": lambda g: table(g, ",rows,columns", "{0},{1},{2}"),
    "a named index": lambda g: table(g, "No.;Columns;Rows", "{0};{2};{1}"),
    "a title": lambda g: table(g, "Gate,\n,\nRow clues,Column clues", "{1},{2}"),
    "trailing commas": lambda g: table(g, "rows,columns,,", "{1},{2},,"),
    "notes beside": lambda g: table(g, "rows\tcolumns\tnotes", "{1}\t{2}\tfine"),
    "two rows under a title": lambda g: headed(g, "Gate,,\n,rows,{}\n,cols,{}", ","),
    "long": lambda g: long(g, "type,index,clue\n", "{0},{1},{2}"),
    "long with the index first": lambda g: long(g, "n,axis,clue\n", "{1},{0},{2}"),
    "long in another order": lambda g: long(g, "clue,n,axis,note\n", "{2},{1}.0,{0},fine"),
    "an index last, and units": lambda g: table(g, "rows,columns,\n,,", "{1},{2},{0}"),
    "long with no index": lambda g: long(g, "", '{0},"{2}"', ","),
    "long with a cell a block": lambda g: long(g, "", "{0},{1},{2}", ","),
    "long with numbered names": lambda g: long(g, "line,clue\n", "{0} {1},{2}"),
    "pzprv3": lambda g: (
        f"pzprv3\nnonogram\n{len(g)}\n{len(g[0])}\n"
        + "".join(" ".join(map(str, row)) + " \n" for row in laid_out(g, "."))
    ),
    "xpm": lambda g: xpm(g, "None", "#000000"),
    "xpm with names": lambda g: xpm(g, "white", "black"),
    "xpm with long colours": lambda g: xpm(g, "#FFFFFFFFFFFF", "#000"),
    "xlsx like the puzzle": lambda g: workbook([["Gate"], *laid_out(g, None)], notes=True),
    "xlsx of bits": lambda g: workbook([int(cell == "#") for cell in row] for row in g),
    "xlsx of crosses": lambda g: workbook(["x" * (cell == "#") for cell in row] for row in g),
    "xlsx painted": lambda g: painted(g, {"#": "000000"}, ["Gate"]),
    "xlsx in its theme": lambda g: painted(g, {"#": Color(theme=1), ".": Color(theme=0)}),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_gives_the_picture_s_clues(layout):
    for grid in pictures(3 if "xlsx" in layout else 30):
        content = LAYOUTS[layout](grid)
        assert [puzzle.clues for puzzle in read(content)] == [Clues.of(grid)], content


@pytest.mark.parametrize("end", ["", ","])
@pytest.mark.parametrize(("corner", "first"), [("", 0), ("", 1), ("row", 1)])
@pytest.mark.parametrize(
    "grid",
    [("#.", ".#"), ("##.#", "..##"), (".#.#", "##..", "#.##", "..#."), ("AA.", ".AB", ".B.")],
)
def test_numbers_along_both_sides_are_neither_clues_nor_cells(grid, corner, first, end):
    digits = str.maketrans(".#AB", "0112")
    table = [[corner, *range(first, first + len(grid[0]))]]
    table += [[at, *row.translate(digits)] for at, row in enumerate(grid, first)]
    text = "".join(",".join(map(str, row)) + end + "\n" for row in table)
    assert [puzzle.clues for puzzle in read(text)] == [Clues.of(grid)]


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ("10\n" + "1 0 0 1 1 0 0 0 1 1\n" * 10, ("#..##...##",) * 10),
        ("3 4\n0 1 1 2\n1 1 0 2\n0 0 2 2", (".AAB", "AA.B", "..BB")),
        ("r: red\nb: blue\n3x2\n.rb\nrrb", (".RB", "RRB")),
        ("AA C 0\nB A B 0", ("#.#.", "###.", "....")),
    ],
)
def test_a_size_of_ten_a_size_above_colours_and_an_empty_clue_among_letters(text, grid):
    assert [puzzle.clues for puzzle in read(text)] == [Clues.of(grid)]


AMBIGUOUS = {
    "columns first": lambda g: "\n".join([f"{len(g[0])} {len(g)}", *sides(g)[1], *sides(g)[0]]),
    "clues beside the picture": lambda g: "\n".join(map("{} {}".format, g, sides(g)[0])),
    "numbers against the rows": lambda g: bits(g, "", "{0}", ".#"),
    "numbers after the rows": lambda g: "\n".join(f"{row} {at}" for at, row in enumerate(g, 1)),
    "a wrong size": lambda g: f"{len(g) + 1} {len(g[0]) + 1}\n" + bits(g, " "),
    "small letters": lambda g: LAYOUTS["letters"](g).lower(),
    "letters with a slip": lambda g: LAYOUTS["letters"](g) + "A",
    "packed clues": lambda g: headed(g, "{}\n{}", " ", ""),
}


@pytest.mark.parametrize("layout", AMBIGUOUS)
def test_what_is_not_borne_out_is_refused(layout):
    for grid in pictures():
        with pytest.raises(FormatError):
            read(AMBIGUOUS[layout](grid))


def test_a_blank_line_is_an_empty_clue_where_that_has_a_solution():
    (found,) = read("rows\n2\n\n2\ncolumns\n1 1\n1 1")
    assert (found.rows, read_as(found)) == (
        ((2,), (), (2,)),
        "Read with each blank line as an empty clue.",
    )


def test_clues_with_no_solution_under_any_guess_go_to_the_typo_finder():
    (found,) = read_entries("rows\n1 1\n\n1 1\n1\ncolumns\n1\n3\n1")
    assert isinstance(found, SlipError)
    assert "Write each empty clue as 0" in str(found)


@pytest.mark.parametrize(
    ("text", "grid", "said"),
    [
        ("0,1\n1,1\n1,0", (".#", "##", "#."), "If it is a heading"),
        (",1,1\n1,,\n1,,", ("#.", ".#"), "Read as clues"),
        (",,1,,1\n,,1,1,1\n1,1,,,\n,1,,,\n1,1,,,", ("#.#", ".#.", "#.#"), "Read as clues"),
    ],
)
def test_ones_and_zeros_that_read_two_ways_say_which_was_taken(text, grid, said):
    (found,) = read(text)
    assert found.clues == Clues.of(grid)
    assert said in read_as(found)


@pytest.mark.parametrize("text", [",1,1\n1,1,\n1,,1", "0,1,1\n1,0,0\n1,0,0"])
def test_ones_inside_the_grid_or_zeros_are_a_picture(text):
    (found,) = read(text)
    assert (found.width, found.height, read_as(found)) == (3, 3, None)


def test_a_file_that_says_how_it_is_laid_out_is_no_guess():
    assert read_as(read("rows\n1 1\n2\ncolumns\n2\n1\n1")[0]) is None


def test_solve_and_the_api_say_how_a_file_was_read(tmp_path, command, post):
    (file := tmp_path / "lists.txt").write_text("[[1, 1], [2]]\n[[2], [1], [1]]")
    said = "Read with the first list as the rows, and the second as the columns."
    call_command("solve", str(file), stderr=(notes := io.StringIO()), stdout=io.StringIO())
    assert notes.getvalue() == f"{file}: {said}\n"
    assert json.loads(command("solve", str(file), "--format", "json"))["read_as"] == said
    assert post("imports", {"content": file.read_text()}).json()["puzzles"][0]["read_as"] == said


@pytest.mark.parametrize(
    "text",
    ['{"rows": [[1], null], "cols": [[1], [1]]}', "rows = [[1], None]\ncols = [[1], [1]]"],
)
def test_a_withheld_clue_is_refused_by_name(text):
    with pytest.raises(FormatError, match="row 2 is null: it is withheld"):
        read(text)


def test_colour_in_toml_and_in_a_workbook():
    toml = '[clues]\nrows = "1r 1, 2"\ncolumns = "1r 1, 2"\n[colors]\ndefs = ["r = (204, 0, 0) X"]'
    book = painted(("AB", "BB"), {"A": "CC0000", "B": Color(indexed=8)})
    for content in (toml, book):
        (found,) = read(content)
        assert [found.palette.inks[ink] for ink in found.row_inks[0]] == ["#cc0000", "#000000"]


def test_a_workbook_s_limits():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 9 * 2**20)
    with pytest.raises(TooLargeError, match="unpack to at most 8 MB"):
        read(file.getvalue())
    with pytest.raises(TooLargeError, match="at most 250 rows"):
        read(workbook([[1]] * 300))
    with pytest.raises(FormatError, match="damaged or cut off"):
        read(workbook([[1]])[:-100])

"""The `count` command, and the pictures that it reads."""

import io
import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from django.core.management import CommandError, call_command

from gridcount.model.plans import spelled, unspelled
from nonoweb import grids
from tests.references import graphs

PICTURE = "S..#\n.o..\n...E\n"


@pytest.fixture
def count(command, tmp_path):
    def run(picture, *options):
        path = tmp_path / "picture.txt"
        path.write_bytes(picture if isinstance(picture, bytes) else picture.encode())
        return command("count", path, *options)

    return run


def listed(board):
    board = board.without((0, 3))
    options = {"start": [(0, 0)], "end": [(2, 3)], "through": [(1, 1)]}
    return graphs.listing(board.vertices, board.edges, **options)


@pytest.mark.parametrize(
    "saved",
    [
        PICTURE,
        PICTURE.lower().strip(),
        PICTURE.upper().replace("\n", "\r\n"),
        PICTURE.replace("\n", "\r"),
        "\n\n" + PICTURE.replace("\n", "  \n\n"),
        PICTURE.replace("...", "…"),
        f"```text\n{PICTURE}```\n",
        "sep=;\n" + "\n".join(map(";".join, PICTURE.split())),
        PICTURE.encode("utf-8-sig"),
        PICTURE.encode("utf-16"),
        *("\n".join(map(gap.join, PICTURE.split())) for gap in (" ", "\t", ",", "; ", "\xa0")),
        '"S",".",".","#",\n".","o",".",".",\n".",".",".","E",\n,,,,\n',
    ],
)
def test_a_picture_as_people_save_it(count, saved):
    assert count(saved) == f"{len(listed(grids.square(3, 4)))}\n"


@pytest.mark.parametrize(
    ("picture", "message"),
    [
        ("S..\n..\n..E", "Line 2 has 2 cells, and line 1 has 3"),
        ("S..\n...\n.s.", "Line 3: a second start .S.. The first is on line 1"),
        ("\nE.E", "Line 2: a second end"),
        ("...\n.z.", "Line 2: 'z' is not a cell"),
        ("", "Line 1: the picture has no vertex"),
        ("\n##\n##", "Line 2: the picture has no vertex"),
        ("S,,.\n.,.,\n", "Line 1 has an empty cell"),
        ("..\n..\n\n..\n", "Line 3 is blank"),
        pytest.param("." * 40_001, "at most 40,000 vertices", id="vertices"),
        pytest.param(" " * 2**21, "at most 1,048,576 bytes", id="bytes"),
        pytest.param(("#" + "." * 39 + "\n") * 40, "wide, and the limit is 24", id="frontier"),
    ],
)
def test_a_bad_picture_is_refused_with_its_cause(count, picture, message):
    with pytest.raises(CommandError, match=message):
        count(picture)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--cycles"], "A cycle has no ends"),
        (["--sample", "-1"], "from 0 to 100,000"),
        (["--format", "svg"], "needs --sample from 1"),
        (["--lattice", "honeycomb", "--wrap", "torus"], "even number"),
    ],
)
def test_options_that_do_not_fit(count, options, message):
    with pytest.raises(CommandError, match=message):
        count(PICTURE, *options)


def test_a_missing_file(command, tmp_path):
    with pytest.raises(CommandError, match="cannot be read: No such file"):
        command("count", tmp_path / "none.txt")


def test_lattices_wraps_and_lengths(count):
    paths = listed(grids.triangle(3, 4, "cylinder"))
    options = "--lattice", "triangular", "--wrap", "cylinder"
    lengths = list(map(len, paths))
    by_length = {str(edges): str(lengths.count(edges)) for edges in sorted(set(lengths))}
    assert dict(map(str.split, count(PICTURE, *options, "--by-length").splitlines())) == by_length
    assert count(PICTURE, *options, "--hamiltonian") == by_length["10"] + "\n"
    assert count(PICTURE, *options, "--length", 6) == by_length["6"] + "\n"
    report = json.loads(count(PICTURE, *options, "--by-length", "--sample", 3, "--format", "json"))
    assert (report["count"], report["by_length"]) == (str(len(paths)), by_length)
    drawn = [graphs.edge_set(map(tuple, each["vertices"])) for each in report["samples"]]
    assert len(drawn) == 3
    assert paths.issuperset(drawn)


def test_samples_in_other_forms(count):
    sites = count("...\n...\n", "--hamiltonian", "--sample", 5, "--format", "sites").splitlines()
    assert [sorted(line.split()) for line in sites] == [list("012345")] * 5
    assert ElementTree.fromstring(count(PICTURE, "--sample", 2, "--format", "svg")).tag.endswith(
        "svg"
    )
    assert count("S#E", "--sample", 2, "--by-length") == "0\n"
    assert count(PICTURE, "--forecast").startswith("about ")


def test_a_count_may_have_more_digits_than_python_prints():
    assert spelled(10**5000) == "1" + "0" * 5000
    assert unspelled("9" * 5000) == 10**5000 - 1


def test_a_count_of_none_says_why_apart_from_the_number(tmp_path):
    (tmp_path / "picture.txt").write_text("S.#.E\n")
    output, remarks = io.StringIO(), io.StringIO()
    call_command("count", tmp_path / "picture.txt", stdout=output, stderr=remarks)
    assert output.getvalue() == "0\n"
    assert "separate pieces" in remarks.getvalue()


def test_other_families(count):
    yard = "....\n.#..\n...."
    board = grids.square(3, 4).without((1, 1))
    assert (
        count(yard, "--family", "colourings", "--option", "k=3")
        == f"{grids.colourings(board, 3).count()}\n"
    )
    split = grids.partitions(board, 2, (5, 6))
    asked = ["--family", "partitions", "--option", "parts=2", "--option", "sizes=5,6"]
    assert (
        count(yard, *asked, "--sample", 1, "--seed", 1) == f"{split.count()}\n\n{split.sample(1)}\n"
    )
    assert count("o..", "--family", "independent_sets", "--by-size") == "1 1\n2 1\n"
    assert count("o..", "--family", "trees", "--max-length", 1) == "1\n"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--family", "colourings"], "needs --option k="),
        (["--family", "forests", "--hamiltonian"], "no option 'hamiltonian'"),
        (["--family", "colourings", "--option", "k=three"], "is not a number"),
        (["--family", "trees", "--option", "through=7"], "'7' is not a vertex"),
        (["--family", "trees", "--option", "through=(0,0),(5,5)"], r"\(5, 5\)' is not a vertex"),
        (["--family", "links"], "two like digits"),
        (["--family", "links", "--option", "pairs=0,0"], "two vertices for each pair, not 1"),
        (["--directed"], "for an edge list"),
        (["--family", "forests", "--cycles"], "either"),
        (["--family", "forests", "--sample", 1, "--format", "sites"], "Only a path"),
    ],
)
def test_options_that_a_family_lacks_are_named(count, options, message):
    with pytest.raises(CommandError, match=message):
        count("..\n..", *options)


def test_the_families_of_the_explore_page_have_the_same_names(count):
    assert count("..\n..", "--family", "perfect_matchings") == "2\n"
    assert count("..\n..", "--family", "spanning-trees") == "4\n"
    assert count("S.\n.E", "--family", "induced_paths") == "2\n"


@pytest.mark.parametrize(
    ("family", "option", "expected"),
    [
        ("cycles", "through=Kent,7", 1),
        ("connected", "through=7", 16),
        ("links", "pairs=Kent,7,East Sussex,Surrey", 1),
        ("links", "pairs=[('Kent', 7)]", 2),
    ],
)
def test_an_option_names_vertices_as_the_file_does(count, family, option, expected):
    ring = "Kent,7\n7,East Sussex\nEast Sussex,Surrey\nSurrey,Kent"
    assert count(ring, "--family", family, "--option", option) == f"{expected}\n"


def test_an_edge_list_can_be_of_arcs(count):
    assert count("a b\nb c\na c", "--cycles") == "1\n"
    assert count("a b\nb c\na c", "--cycles", "--directed") == "0\n"
    assert count("a b\nb c\nc a\nb a", "--cycles", "--directed") == "2\n"


def test_like_digits_are_the_pairs_of_a_numberlink(count):
    pairs = [((0, 0), (2, 0)), ((0, 3), (2, 3))]
    expected = grids.links(grids.square(3, 4), pairs).count()
    assert count("1..2\n....\n1..2\n", "--family", "links") == f"{expected}\n"
    with pytest.raises(CommandError, match="2 stands only once"):
        count("1..2\n1...\n", "--family", "links")


def test_ctrl_c_is_not_lost_inside_a_callback_of_the_compiler():
    program = """
import ctypes, signal, time
from sitekit.programs import as_a_process
signal.signal(signal.SIGINT, signal.default_int_handler)
with as_a_process():
    ctypes.CFUNCTYPE(None)(lambda: signal.raise_signal(signal.SIGINT))()
    time.sleep(20)
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, check=False)
    assert (ended.returncode, ended.stderr) == (130, b"")

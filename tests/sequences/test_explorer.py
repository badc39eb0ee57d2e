import json
import re
from html import unescape
from itertools import islice
from urllib.parse import parse_qsl

import networkx as nx
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from hypothesis import given, settings
from hypothesis import strategies as st

from gridcount.functions import family_names
from gridcount.model.boards import Lattice, Wrap
from gridcount.model.plans import Engine, Forecast
from gridcount.recurrences import recurrence_of
from jobs.models import Job
from sequences.explorer import findings, surveys
from sequences.explorer.addresses import read_question
from sequences.explorer.questions import Question
from sequences.explorer.snippets import python_lines
from sequences.explorer.stretching import other_sizes, strip_of
from sequences.explorer.subjects import SUBJECTS
from sequences.explorer.zeros import why_none
from sequences.models import BoardCount

PAGE = "/sequences/explore/"
TRIANGLE = "board=.xxx-..xx-...x-S..E&lattice=triangular"
HEXAGONS = "board=S......xx-........x-x........-xx......E&lattice=honeycomb"


@pytest.fixture(autouse=True)
def _patient(monkeypatch):
    """The first count of a test run compiles the sweep, which a real site does before it serves."""
    monkeypatch.setattr(surveys, "_MOST_SECONDS", 600)


@pytest.fixture
def nothing_is_quick(monkeypatch):
    monkeypatch.setattr(surveys, "_QUICK", Forecast(0, 0))


@st.composite
def questions(draw):
    lattice = draw(st.sampled_from([Lattice.SQUARE, *list(Lattice)[:4]]))
    rows, columns = draw(st.integers(1, 4)), draw(st.integers(2, 5))
    places = st.tuples(st.integers(0, rows - 1), st.integers(0, columns - 1))
    marks = draw(st.dictionaries(places, st.sampled_from("###o"), max_size=min(5, columns - 1)))
    for end in draw(st.sets(st.sampled_from("SE"))):
        marks[draw(places)] = end
    wraps = [Wrap.NONE] * 3 + [Wrap.CYLINDER, Wrap.TORUS] * (lattice is not Lattice.HONEYCOMB)
    options = draw(st.tuples(st.sampled_from(["paths", "cycles"]), st.booleans()))
    return Question(
        rows, columns, frozenset(marks.items()), lattice, draw(st.sampled_from(wraps)), *options
    )


def count(question):
    return findings.run_here(findings.plan_of(question, engine=Engine.HASHED), lambda _: None)[0]


def explore(client, address):
    body = {"address": address}
    return client.post("/api/v1/explorations", body, content_type="application/json").json()


def links(page, start):
    return [unescape(link) for link in re.findall(f'href="({start}[^"]*)"', page.text)]


def test_members_of_one_size_get_a_sentence_and_no_plot(client, db):
    page = client.get(f"{PAGE}?rows=2&columns=4&family=partitions&least=4&most=4").text
    assert "with 4 vertices in each part" in page
    assert "The number of parts is always 2." in page
    assert "lengths.svg" not in page


def test_the_first_board_is_counted_plotted_and_drawn(client, db):
    page = client.get(PAGE)
    lengths = dict(page.context["lengths"])
    assert (page.context["count"], sum(lengths.values()), lengths[8]) == (8512, 8512, 70)
    assert len(set(links(page, f"{PAGE}path/"))) == 6
    assert client.get(f"{PAGE}lengths.svg?{page.context['address']}").text.startswith("<svg")
    assert Job.objects.count() == 0


@settings(max_examples=30)
@given(questions())
def test_the_address_and_the_python_lines_repeat_the_question(question):
    assert read_question(f"https://example.org{PAGE}?{question.address}#top") == question
    printed = []
    exec(python_lines(question), {"print": printed.append})
    assert printed == [count(question)]


@settings(max_examples=300)
@given(questions())
@pytest.mark.slow
def test_a_reason_is_given_only_where_there_is_no_path(question):
    assert why_none(question.problem) is None or count(question) == 0


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("board=S...-....-....-...E&hamiltonian=on", "ends are on the same"),
        ("board=.S.-...-...&hamiltonian=on", "(0, 1) is on a light one"),
        ("rows=99&columns=99&hamiltonian=on&cycles=on", "4,901 dark vertices and 4,900"),
        ("board=.x.-...-.x.&hamiltonian=on", "only two ends"),
        ("board=S.x..-....o-E.x..", "(1, 1) is a cut vertex"),
        ("board=o.x..-.....-..x.o&cycles=on", "is a cut vertex"),
        ("board=S.x.E", "separate pieces"),
        ("rows=1&columns=4&cycles=on", "no loop"),
        ("board=oSo-...&cycles=on&hamiltonian=off&lattice=honeycomb", None),
        ("board=oSo-..E", "can be joined to only 1"),
    ],
)
@pytest.mark.slow
def test_a_zero_is_explained(client, db, address, words):
    reply = explore(client, address)
    assert (reply["findings"]["count"] == "0") == bool(words)
    assert words in reply["why_none"] if words else reply["why_none"] is None


@pytest.mark.parametrize(
    ("address", "name"),
    [
        ("", "A007764"),
        ("board=S...-....-....-E...&hamiltonian=on", "A000532"),
        ("rows=3&columns=3&hamiltonian=on&cycles=on", "A003763"),
        ("rows=4&columns=4&hamiltonian=on", "A120443"),
        ("board=S....-.o...-..o..-...o.-....E", "A333455"),
        (TRIANGLE, "A343307"),
        (HEXAGONS, "A356610"),
    ],
)
@pytest.mark.slow
def test_a_grown_board_is_found_in_the_catalogue(client, db, address, name, monkeypatch):
    monkeypatch.setattr("sequences.explorer.growing._MOST_TERMS", 7)
    for limit in ("_SECONDS", "_MOST_SECONDS"):
        monkeypatch.setattr(f"sequences.explorer.growing.{limit}", 600)
    grown = client.get(f"{PAGE}?{address}&grow=on").context["grown"]
    assert name in [entry.id for entry in grown.entries]


def test_marks_keep_to_their_side_or_to_the_middle():
    assert read_question("board=Sx..-....-..oE&rows=2&columns=6").picture == "S#....\n....oE"
    holed = islice(other_sizes(read_question("board=.....-.....-..x..-.....-.....")), 3)
    assert [member.marked("#") for member in holed] == [{(1, 1)}, {(2, 2)}, {(3, 3)}]


def test_a_larger_count_is_a_job_whose_findings_the_page_then_shows(client, work, nothing_is_quick):
    assert client.get(f"{PAGE}?{TRIANGLE}").context["count"] is None
    assert Job.objects.count() == 0
    job = explore(client, TRIANGLE)["job"]
    work(most=1)
    status = client.get(f"/api/v1/explorations/{job}").json()
    assert (status["done"], round(status["progress"], 2)) == (1, 0.33)
    assert explore(client, TRIANGLE)["job"] == job
    cancel = client.post("/api/v1/explorations/cancel", {"job": job}, "application/json")
    assert cancel.json()["state"] == "cancelled"
    page = client.get(f"{PAGE}?{TRIANGLE}")
    assert (page.context["count"], page.context["examples"]) == (count(read_question(TRIANGLE)), [])
    explore(client, TRIANGLE)
    assert Job.objects.get(state="waiting").shards.count() == 2
    work()
    done = explore(client, TRIANGLE)
    assert (done["job"], len(done["findings"]["examples"])) == (None, 6)
    assert sum(map(int, done["findings"]["lengths"])) == page.context["count"]


def test_a_visitor_is_refused_with_a_forecast_and_an_admin_is_not(
    client, command, work, nothing_is_quick, monkeypatch
):
    reply = explore(client, "rows=22&columns=22")
    assert (reply["job"], "would take about" in reply["refused"]["count"]) == (None, True)
    command("queue", "count", f"http://localhost{PAGE}?rows=3&columns=3&cycles=on")
    work()
    assert client.get(f"{PAGE}?columns=3&rows=3&cycles=1").context["count"] == 13
    with pytest.raises(CommandError, match="spells no board"):
        command("queue", "count", "A000532")


def test_a_path_is_taken_away_in_each_form(client, db):
    (link,) = links(client.get(f"{PAGE}?board=Sx.-...&hamiltonian=on"), f"{PAGE}path/")
    files = {
        file.partition("?")[0].rpartition("/")[2]: client.get(file).text
        for file in links(client.get(link), f"{PAGE}path/")
    }
    assert files["vertices"] == "0 0\n1 0\n1 1\n1 2\n0 2"
    assert files["sites"] == "0 2 3 4 1"
    assert files["ascii"] == "S  #  E\n|     |\n*--*--*"
    assert json.loads(files["json"])["holes"] == [[0, 1]]
    assert "(0,0) -- (0,1) -- (1,1) -- (2,1) -- (2,0);" in files["tikz"]
    assert files["svg"].startswith("<svg")
    assert client.get(link.replace("Sx.", "S..")).status_code == 404


@pytest.mark.slow
def test_past_exact_sampling_a_path_is_approximate_and_says_so(client, work):
    address = "rows=40&columns=40&hamiltonian=on&seed=3"
    explore(client, address)
    work()
    page = client.get(f"{PAGE}?{address}")
    (link,) = links(page, f"{PAGE}path/")
    assert "Approximate" in page.text
    assert "Approximate" in client.get(link).text
    sites = client.get(link.replace("path/", "path/sites")).text.split()
    assert sorted(map(int, sites)) == list(range(1600))


def test_a_pasted_picture_leads_to_its_address_and_a_bad_one_is_kept(client, db):
    fields = dict(parse_qsl("board=S.-.E&lattice=king&cycles=False"))
    reply = client.post(PAGE, fields | {"picture": "s\t.\t#\r\n.\tO\te\r\n"})
    assert reply.url == f"{PAGE}?board=S.x-.oE&lattice=king"
    reply = client.post(PAGE, fields | {"picture": "S..\n.<E"})
    assert (reply.status_code, "Line 2" in reply.text, ".&lt;E" in reply.text) == (400, True, True)
    assert reply.context["question"].picture == "S.\n.E"


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("rows=201", "from 1 to 200"),
        ("rows=0", "from 1 to 200"),
        ("rows=two", "whole number"),
        ("board=S.-.E&rows=40&columns=40", "clear the marks"),
        ("board=S.-.", "Line 2 has 1 cell"),
        ("board=xx", "no vertex"),
        ("lattice=cubic", "one of square, king"),
        ("family=knots", "The families are paths"),
        ("family=colourings&k=99", "at most 32 colours"),
        ("family=trees&rows=40&columns=40", "only paths and cycles"),
        ("family=links&board=111", "1 stands 3 times"),
        ("graph=eNqLjv", "cut short"),
        ("lattice=honeycomb&wrap=torus", "even number"),
    ],
)
def test_a_bad_address_names_its_fault(client, db, address, words):
    page = client.get(f"{PAGE}?{address}")
    assert (page.status_code, words in page.text) == (400, True)


def test_a_refused_picture_leaves_the_board_and_its_count(client, db):
    page = client.post(f"{PAGE}?rows=3&columns=4&cycles=on", {"picture": "S?"})
    assert (page.status_code, page.context["count"], "S?" in page.text) == (400, 40, True)
    reply = client.post(f"{PAGE}?rows=3&columns=4&lattice=king", {"picture": "Sx\nXE"})
    assert reply.url == f"{PAGE}?board=Sx-xE&lattice=king"


@pytest.mark.parametrize(
    ("board", "grown"),
    [
        ("S..-.o.-..E", "S....-.o...-..o..-...o.-....E"),
        ("S...-.o..-..o.-...E", "S....-.o...-..o..-...o.-....E"),
        ("...S-..x.-.x..-E...", "....S-...x.-..x..-.x...-E...."),
        ("S..-.x.-..E", "S....-.....-..x..-.....-....E"),
    ],
)
def test_a_short_diagonal_stays_one(board, grown):
    assert grown in [
        each.spelled_board for each in islice(other_sizes(read_question(f"board={board}")), 5)
    ]


@pytest.mark.parametrize(
    ("board", "series"),
    [
        ("S...-....-...E", [0, 1, 4, 12, 38]),
        ("S..E-....", [0, 0, 2, 4, 8]),
        ("So..-...E", [0, 0, 1, 3, 6]),
    ],
)
def test_a_generating_function_has_every_board_that_holds_the_marks(board, series):
    found, terms = recurrence_of(strip_of(read_question(f"board={board}"))), []
    for above in (*found.numerator, 0, 0, 0)[:5]:
        terms.append(
            above + sum(c * a for c, a in zip(found.coefficients, terms[::-1], strict=False))
        )
    assert terms == series


def test_the_menu_has_every_family():
    assert {subject.function for subject in SUBJECTS.values()} == set(family_names())


# On a square with four vertices, by listing them.
ON_A_SQUARE = {
    "paths": 12,
    "cycles": 1,
    "induced_paths": 8,
    "induced_cycles": 1,
    "links": 2,
    "cycle_covers": 1,
    "matchings": 7,
    "perfect_matchings": 2,
    "maximal_matchings": 2,
    "forests": 15,
    "trees": 12,
    "spanning_trees": 4,
    "connected": 5,
    "independent_sets": 7,
    "maximal_independent_sets": 2,
    "dominating_sets": 11,
    "connected_sets": 13,
    "colourings": 18,
    "partitions": 12,
}


@pytest.mark.parametrize("board", ["..-..", "1.-.."])
def test_a_numberlink_asks_for_its_first_pair(client, db, board):
    page = client.get(f"{PAGE}?board={board}&family=links&grow=on")
    assert (page.status_code, page.context["count"]) == (200, None)
    assert "Mark two vertices as a pair" in page.text
    assert "Too large" not in page.text


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ("max_length=1", "of at most 1 edge"),
        ("max_length=2", "of at most 2 edges"),
        ("family=partitions&parts=1&least=1", "in 1 part, with at least 1 vertex in each part"),
    ],
)
def test_one_of_a_thing_is_singular(client, db, fields, words):
    assert client.get(f"{PAGE}?rows=2&columns=2&{fields}").context["counted"].endswith(words)


@pytest.mark.parametrize(
    ("address", "apart"),
    [
        ("board=..x..x.&family=spanning_trees", 3),
        ("board=..x..&family=connected", 2),
        ("board=o.x.o&family=trees", 2),
        ("board=oox..&family=connected", 0),
        ("board=..x..&family=trees", 0),
    ],
)
def test_what_must_be_joined_may_lie_in_separate_pieces(client, db, address, apart):
    page = client.get(f"{PAGE}?{address}")
    assert page.context["count"] == printed_by(page)
    assert (page.context["count"] == 0) == (f"{apart} separate pieces" in page.text) == bool(apart)


def printed_by(page):
    printed = []
    exec(page.context["python"], {"print": printed.append})
    return printed[0]


@pytest.mark.parametrize("name", SUBJECTS)
@pytest.mark.parametrize("pasted", ["1.\n.1", "a b\nb <c>\n<c> d\nd a"])
@pytest.mark.slow
def test_each_family_is_counted_drawn_and_taken_away(client, db, name, pasted):
    address = client.post(PAGE, {"picture": pasted}).url
    page = client.get(f"{address}&family={name}" + "&board=1.1." * ("graph" in address))
    assert page.context["count"] == printed_by(page) == ON_A_SQUARE[name]
    assert sum(dict(page.context["lengths"]).values()) == ON_A_SQUARE[name] * bool(
        SUBJECTS[name].sized_by
    )
    examples = links(page, f"{PAGE}path/")
    assert len(set(examples)) == min(6, ON_A_SQUARE[name])
    example = client.get(examples[-1])
    assert "<c>" not in page.text + example.text
    assert {client.get(file).status_code for file in links(example, f"{PAGE}path/")} == {200}


@pytest.mark.parametrize("name", SUBJECTS)
@pytest.mark.slow
def test_each_family_runs_as_a_job(client, command, work, nothing_is_quick, name):
    address = f"board=1o.-..1&family={name}&recurrence=on"
    explore(client, address)
    work()
    page = client.get(f"{PAGE}?{address}")
    assert page.context["count"] == printed_by(page) > 0
    assert page.context["examples"]
    command("queue", "count", address)
    work()
    assert BoardCount.objects.get().value == str(page.context["count"])


@pytest.mark.parametrize(
    ("name", "content", "fields", "total"),
    [
        ("a.col", b"p edge 4 4\ne 1 2\ne 2 3\ne 3 4\ne 4 1\nl 2\nt 1 2\n", "", 1),
        ("a.col", b"p sp 3 3\na 1 2\na 2 3\na 3 1\n", "cycles=on&rows=3&wrap=torus", 1),
        ("a.g6", nx.to_graph6_bytes(nx.petersen_graph()), "family=spanning_trees", 2000),
        ("a.graphml", "".join(nx.generate_graphml(nx.complete_graph(4))).encode(), "cycles=on", 7),
        ("a.txt", "S..\r\n..E".encode("utf-16"), "", 4),
    ],
)
@pytest.mark.slow
def test_a_file_is_uploaded(client, db, name, content, fields, total):
    posted = {"picture": "..", "file": SimpleUploadedFile(name, content)}
    page = client.post(f"{PAGE}?{fields}", posted, follow=True)
    assert page.context["count"] == printed_by(page) == total
    assert client.get(links(page, f"{PAGE}path/")[0]).status_code == 200


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        ("\n".join(f"{at} {at + 1}" for at in range(300)), "at most 200 vertices"),
        ("p sp 2 1\na 1 2", "has arcs"),
        ("p edge 2 1\ne 1 3", "Line 2"),
        ("", "no vertex"),
    ],
)
def test_a_refused_graph_names_its_fault(client, db, pasted, words):
    page = client.post(f"{PAGE}?rows=2&columns=2&family=matchings", {"picture": pasted})
    assert (page.status_code, page.context["count"]) == (400, 7)
    assert words in page.context["refusal"]

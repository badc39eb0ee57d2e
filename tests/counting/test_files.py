import gzip

import networkx as nx
import pytest

from gridcount.files import read_graph
from sitekit.errors import InputError

HOUSE = nx.house_graph()
PAIRS = [(one + 1, other + 1) for one, other in HOUSE.edges]
DIMACS = "c a house\np edge 5 6\n" + "".join(f"e {a} {b}\n" for a, b in PAIRS)


def listed(form):
    return "".join(form.format(*pair) + "\n" for pair in PAIRS)


@pytest.mark.parametrize(
    "content",
    [
        DIMACS,
        DIMACS.replace("\n", "\r\n").encode("utf-16"),
        DIMACS.replace(" ", "\t").upper(),
        "p tw 5 6\n" + listed("{} {}"),
        DIMACS + listed("e {1} {0}"),
        listed("{} {}"),
        "# a house, from a paper\n" + listed("{} {} 0.5"),
        "\ufeffSource,Target\n" + listed("{},{}"),
        "My graph\n\nfirst;second;cost\n" + listed("{};{};1,5"),
        listed('"New York {}", "New York {}"'),
        "id,Target,note,Source\n" + listed("7,{1},n/a,{0}"),
        listed("Room {}\tRoom {}"),
        listed("(0, {}) (0, {}) {{'weight': 2}}"),
        listed("{}.0,{}.0,,"),
        "\n".join(nx.generate_graphml(HOUSE)).encode(),
        nx.to_graph6_bytes(HOUSE),
        nx.to_graph6_bytes(HOUSE, header=False),
        nx.to_sparse6_bytes(HOUSE, header=False),
    ],
)
def test_every_form_gives_the_same_graph(content):
    board = read_graph(content).board
    assert (len(board.vertices), board.directed) == (5, False)
    assert nx.is_isomorphic(nx.Graph(board.edges), HOUSE)


@pytest.mark.parametrize(
    ("content", "vertices", "edges"),
    [
        ("source target\na b\nc d\nd e", 5, 3),
        ("a b\nc d", 4, 2),
        ("source target weight\n1 2 3\n2 3 1\n3 1 2", 3, 3),
        ("1 2 1\n2 3 1\n3 1 1", 3, 3),
        ("0 1\n1 2\n3", 4, 2),
        ("q[0] q[1]\nq[1] -1", 3, 2),
    ],
)
def test_a_list_that_leaves_no_doubt_is_read(content, vertices, edges):
    board = read_graph(content).board
    assert (len(board.vertices), len(board.edges)) == (vertices, edges)


def test_dimacs_keeps_lone_vertices_ends_length_and_arcs():
    found = read_graph("p edge 4 2\nl 3\nt 1 3\ne 1 2\ne 2 3")
    assert (found.board.vertices, found.start, found.end) == ((1, 2, 3, 4), {1}, {3})
    assert found.max_size == 3
    assert read_graph("p sp 2 1\na 1 2 7").board.directed


@pytest.mark.parametrize("picture", ["S..\n..E", "S,.\n.,E", "SE", "S E\no o", "..?\n..."])
def test_a_picture_is_left_to_its_own_reader(picture):
    assert read_graph(picture) is None


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (DIMACS.replace("e 1 2", "e 1 6"), "Line 3: the vertices are numbered from 1 to 5"),
        (DIMACS.replace("e 1 2", "e 1"), "Line 3 should be `e U V`"),
        (DIMACS.replace("e 1 2\n", ""), "Line 2 promises 6 edges, and the file has 5"),
        (DIMACS + "l 3\nl 4", "Line 10: a second `l` line"),
        (DIMACS + "q 1", "Line 9: DIMACS has no line"),
        ("p edge 99999999 0", "40,000"),
        ("5 6\n" + listed("{} {}"), "Line 1 may be an edge, or the numbers"),
        ("0 1 1\n1 0 1\n1 1 0", "rows of 0 and 1"),
        ("\n".join(nx.generate_adjlist(HOUSE)), "Line 2 is not an edge like the others"),
        (listed("{} {}") + "6 seven", "Line 7 has a word"),
        (listed("{},{}").replace("1,3", ",3"), "Line 2"),
        ("id,a,b\n" + listed("7,{},{}"), "Line 1: head the two columns"),
        ("\n".join(nx.generate_gml(HOUSE)), r"Line 1: '\[' does not look like a vertex"),
        (listed("{} -- {}"), "Line 1: '--' does not look"),
        (listed("{} -> {}"), "Line 1: '->' does not look"),
        (listed("[{}, {}],"), "Line 1: .* does not look"),
        ("0: 1 2\n1: 0 2\n2: 0 1", "Line 1: '0:' does not look"),
        ("*Vertices 2\n1 a\n2 b\n*Edges\n1 2", "Line 1: .* does not look"),
        ("%%MatrixMarket matrix\n6 6 6\n" + listed("{} {} 1"), "Line 1: Matrix Market"),
        ("\n".join(nx.generate_adjlist(nx.balanced_tree(2, 2))), "Line 1 may end with a weight"),
        ("7 6\n" + listed("{} {}"), "Line 1 may be an edge, or the numbers"),
        ("5\n" + "\n".join(nx.generate_edgelist(HOUSE)), "Line 1 may be a vertex, or the numbers"),
        ("city1,city2\n" + listed("Ely {},Ely {}"), "Line 1 may be a heading"),
        ("Dhc\nDhc", "Line 2: graph6 has one graph on a line"),
        ("Dhcc", "Line 1 is not graph6"),
        ("<graphml>\n<graph>\n</graphml>", "line 3"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><graphml/>', "not GraphML"),
        ("\n".join(nx.generate_graphml(nx.MultiGraph([(0, 1), (0, 1)]))), "parallel"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        read_graph(content)


def test_count_takes_a_graph_with_its_ends_and_length(command, tmp_path):
    def expected(start, end, most=None):
        return f"{len(list(nx.all_simple_paths(HOUSE, start, end, most)))}\n"

    file = tmp_path / "house"
    file.write_text(DIMACS + "t 1 5\nl 3")
    assert command("count", file) == expected(0, 4, 3)
    assert command("count", file, "--max-length=4") == expected(0, 4)
    file.write_text(listed("v{} v{}"))
    assert command("count", file, "--start=v1", "--end=v4") == expected(0, 3)
    assert command("count", file, "--family=cycles") == "3\n"


def test_the_data_that_networkx_writes_after_a_comma_is_passed_over():
    board = read_graph("a,b,{}\nb,c,{'weight': 4, 'kind': 'road'}").board
    assert board.edges == (("a", "b"), ("b", "c"))


def test_graphml_needs_no_namespace():
    content = b'<graphml><graph><node id="a"/><edge source="a" target="b"/></graph></graphml>'
    assert read_graph(content).board.edges == (("a", "b"),)


@pytest.mark.parametrize(
    ("content", "message"),
    [(gzip.compress(b"1 2\n2 3"), "compressed"), (b"<gexf><graph/></gexf>", "with <gexf>")],
    ids=["gzip", "gexf"],
)
def test_a_file_of_another_kind_is_called_so(content, message):
    with pytest.raises(InputError, match=message):
        read_graph(content)


def test_a_column_that_says_directed_is_believed_and_a_lone_column_refused():
    heading = "Source,Target,Type,Weight\n"
    for kind in ("Directed", "Undirected"):
        board = read_graph(heading + listed(f"{{}},{{}},{kind},1")).board
        assert (board.directed, len(board.edges)) == (kind == "Directed", 6)
    with pytest.raises(InputError, match="Line 3 is not Directed"):
        read_graph(heading + "1,2,Directed,1\n2,3,Undirected,1\n")
    with pytest.raises(InputError, match="only one column"):
        read_graph("source,weight\n1,5\n2,7\n3,1\n")

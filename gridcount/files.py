"""A graph in a file: DIMACS, an edge list, GraphML or graph6."""

import csv
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Hashable
from pathlib import PurePath
from typing import Any

from gridcount.families.routes.family import Routes
from gridcount.model.boards import Board, check_size
from gridcount.model.errors import CountingError
from gridcount.model.graphs import from_edges
from sitekit.errors import InputError, TooLargeError

MOST_BYTES = 2**24

_Lines = dict[int, str]
_Rows = dict[int, list[str]]
_WHOLE = re.compile(r"[-+]?\d{1,18}(\.0*)?")
# NetworkX writes a grid's vertex as (0, 1).
_FIELD = re.compile(r"""\([^()]*\)|"[^"]*"|\S+""")
_ENDS = (
    re.compile(r"source|from|start|tail|src|(node|vertex)[ _]?[1a]", re.IGNORECASE),
    re.compile(r"target|to|end|head|dst|dest\w*|(node|vertex)[ _]?[2b]", re.IGNORECASE),
)
_WEIGHT = re.compile(r"w|weight|cost|length|distance|value", re.IGNORECASE)
# An arrow or a dash, a label with its colon, or the first word of a Pajek file.
_SYNTAX = re.compile(r"^[-<>=–—→↔]+$|:$|^\*vertices$", re.IGNORECASE)
# How gzip, zip, bzip2 and xz begin.
_PACKED = (b"\x1f\x8b", b"PK\x03\x04", b"BZh91AY&SY", b"\xfd7zXZ")
_FORMS = "Give two vertices on each line and nothing between them, or DIMACS, GraphML or graph6."


class GraphFileError(InputError):
    """The text is not a graph, or could be more than one."""


def read_graph(content: str | bytes, name: str = "", *, directed: bool = False) -> Routes | None:
    """The paths that a file asks for, in the form that its text or name shows. None: a picture.

    `directed` makes arcs of the lines of an edge list, which cannot say so itself.
    """
    if len(content) > MOST_BYTES:
        raise TooLargeError(f"A graph's file may be at most {MOST_BYTES:,} bytes long.")
    text = content
    if isinstance(text, bytes):
        if text.startswith(_PACKED):
            raise GraphFileError(
                "The file is compressed, or a workbook. Unpack it, or save it as CSV."
            )
        text = text.decode(json.detect_encoding(text), "surrogateescape")
    text = text.lstrip("\ufeff")
    is_xml = text.lstrip().startswith("<")
    if is_xml and not directed:
        return _graphml(content)
    lines = {
        number: line.strip()
        for number, line in enumerate(unicodedata.normalize("NFKC", text).splitlines(), 1)
        if line.strip(" \t,;\x1a") and not re.fullmatch(r"\s*(```\w*|sep=.)\s*", line)
    }
    reader = None if is_xml else _reader(lines, PurePath(name).suffix.lower())
    if directed:
        if reader is not _edge_list:
            raise GraphFileError("--directed is for an edge list, and this file is not one.")
        return _edge_list(lines, directed)
    return reader(lines) if reader else None


def vertex_named(board: Board, name: str) -> Hashable:
    """As typed on a command line or in a form: `7`, `Paris`, or `2,3` on a grid."""
    wanted = re.sub(r"[()\s]", "", name)
    named: list[Hashable] = [each for each in board.vertices if str(each) == name] or [
        each for each in board.vertices if re.sub(r"[()\s]", "", str(each)) == wanted
    ]
    if len(named) != 1:
        raise CountingError(f"{name!r:.60} is not a vertex of the {board}.")
    return named[0]


def _reader(lines: _Lines, suffix: str) -> Callable[[_Lines], Routes] | None:
    text = "\n".join(lines.values())
    if re.search(r"(?im)^p[ \t,;]+[a-z]+[ \t,;]+\d", text) or suffix in (".col", ".dimacs"):
        return _dimacs
    if suffix in (".g6", ".s6") or re.match(r">>(graph|sparse)6<<", text):
        return _graph6
    # A picture with a slip in it is still a picture, whose reader will name the slip.
    cells = re.sub(r"""(?m)^#.*\w\w\w .*$|[\s,;|"']""", "", text).lower()
    pictured = sum(map(cells.count, ".#")) >= len(cells) / 2 or not cells.strip(".#osex")
    if pictured and suffix not in (".edges", ".edgelist"):
        return None
    if re.fullmatch(r"(:?[?-~]+\n?)+", text, re.ASCII):
        return _graph6
    return _edge_list if any(len(_fields(line)) > 1 for line in lines.values()) else None


def _dimacs(lines: _Lines) -> Routes:
    given: dict[str, tuple[int, list[int]]] = {}
    pairs: dict[str, list[tuple[int, int]]] = {"e": [], "a": []}
    for number, line in lines.items():
        kind, *fields = re.split(r"[\s,;]+", line.lower().strip(",;"))
        if kind[:1] in ("c", "#", "%") or kind == "n":
            continue
        if kind.isdigit():
            kind, fields = "e", [kind, *fields]
        shape = {"p": "p edge N M", "e": "e U V", "a": "a U V", "t": "t U V", "l": "l L"}.get(kind)
        if not shape:
            raise GraphFileError(
                f"Line {number}: DIMACS has no line that starts with {kind!r:.40}."
            )
        # The name of the problem, and an edge's weight, do not matter.
        fields = fields[1:] if kind == "p" else fields[:2] + fields[3:] if kind in pairs else fields
        if len(fields) != 2 - (kind == "l") or not all(map(_is_count, fields)):
            raise GraphFileError(f"Line {number} should be `{shape}`, with whole numbers.")
        values = [int(each.partition(".")[0]) for each in fields]
        if kind in given:
            raise GraphFileError(
                f"Line {number}: a second `{kind}` line. The first is line {given[kind][0]}."
            )
        if kind not in ("p", "l"):
            if "p" not in given:
                raise GraphFileError(f"Line {number} comes before any line `p edge N M`.")
            if not all(1 <= each <= given["p"][1][0] for each in values):
                raise GraphFileError(
                    f"Line {number}: the vertices are numbered from 1 to {given['p'][1][0]}."
                )
        if kind in pairs:
            pairs[kind].append((values[0], values[1]))
        else:
            given[kind] = number, values
    if "p" not in given:
        raise GraphFileError("Line 1: DIMACS starts with a line `p edge N M`.")
    number, (vertices, promised) = given["p"]
    check_size(vertices, 0)
    if all(pairs.values()):
        raise GraphFileError("The file has both edges (`e`) and arcs (`a`). Use one kind.")
    edges = pairs["e"] or pairs["a"]
    board = from_edges(edges, range(1, vertices + 1), directed=bool(pairs["a"]))
    # Some files count each edge once in each direction.
    if promised not in (len(edges), len(board.edges), 2 * len(board.edges)):
        raise GraphFileError(
            f"Line {number} promises {promised:,} edges, and the file has {len(edges):,}. "
            "It may be cut short."
        )
    start, end = (frozenset([each]) for each in given["t"][1]) if "t" in given else (None, None)
    return Routes(board, start=start, end=end, max_size=given["l"][1][0] if "l" in given else None)


def _is_count(field: str) -> bool:
    return bool(_WHOLE.fullmatch(field)) and not field.startswith("-")


def _edge_list(lines: _Lines, directed: bool = False) -> Routes:
    """NetworkX's reader passes over a line that it cannot read, so it will not do."""
    for number, line in lines.items():
        if line.lower().startswith("%%matrixmarket"):
            raise GraphFileError(f"Line {number}: Matrix Market files are not read. {_FORMS}")
    rows = {number: _fields(line) for number, line in lines.items() if line[0] not in "#%"}
    directed = directed or _says_directed(rows)
    rows, whole = _without_heading(rows), len(rows)
    headed = len(rows) < whole
    _check_names(rows)
    edges = {number: row for number, row in rows.items() if len(row) > 1}
    if not edges:
        raise GraphFileError(f"Line {next(iter(lines), 1)}: the list has no edge.")
    first = next(iter(edges))
    for number, row in edges.items():
        if len(row) != len(edges[first]) or len(row) > 3 or not all(row):
            raise GraphFileError(
                f"Line {number} is not an edge like the others. Each line has two vertices, and "
                "then a weight on all lines or on none. Matrices and adjacency lists are not read."
            )
        if row[2:] and not re.fullmatch(r"[-+]?[\d.,]+(e[-+]?\d+)?", row[2], re.IGNORECASE):
            raise GraphFileError(f"Line {number}: {row[2]!r:.40} is not a weight.")
    names = {name for row in rows.values() for name in row[:2]}
    if len(edges) > 1 and names <= {"0", "1"}:
        raise GraphFileError(
            f"Line {first}: rows of 0 and 1 are not read. List the edges, or type a picture with "
            ". for a vertex and # for a hole."
        )
    numbered = all(map(_WHOLE.fullmatch, names))
    vertex: dict[str, Any] = {
        name: int(name.partition(".")[0]) if numbered else name for name in names
    }
    pairs = [(vertex[row[0]], vertex[row[1]]) for row in edges.values()]
    lone = [vertex[row[0]] for row in rows.values() if len(row) == 1]
    _check_not_adjacency(rows)
    if numbered:
        _check_no_sizes(rows, pairs, lone)
    elif not headed:
        _check_no_heading(first, pairs)
    return Routes(from_edges(pairs, lone, directed))


def _says_directed(rows: _Rows) -> bool:
    """Gephi's tables have a column `Type`, which says of each edge whether it is an arc."""
    heading, *below = [[field.lower() for field in row] for row in rows.values()] or [[]]
    if "type" not in heading:
        return False
    at = heading.index("type")
    kinds = [row[at] if at < len(row) else "" for row in below]
    if "directed" in kinds and (others := set(kinds) - {"directed"}):
        number = list(rows)[1 + min(map(kinds.index, others))]
        raise GraphFileError(
            f"Line {number} is not Directed, and others are. Give such an edge as two arcs."
        )
    return "directed" in kinds


def _check_names(rows: _Rows) -> None:
    """The punctuation of GML, DOT, JSON and the like would pass for vertices."""
    for number, row in rows.items():
        for name in row[:2]:
            unclosed = sum(map(name.count, "([{")) != sum(map(name.count, ")]}"))
            if unclosed or _SYNTAX.search(name):
                raise GraphFileError(
                    f"Line {number}: {name!r:.40} does not look like a vertex. {_FORMS}"
                )


def _check_not_adjacency(rows: _Rows) -> None:
    """With two neighbours on each line, the second would pass for a weight."""
    heads = {row[0] for row in rows.values()}
    line_each = len(heads) == len(rows) and all(
        len(set(row)) == len(row) and heads.issuperset(row) for row in rows.values()
    )
    number = next((number for number, row in rows.items() if len(row) == 3), None)
    if line_each and number:
        raise GraphFileError(
            f"Line {number} may end with a weight, or with a second neighbour. Adjacency lists "
            "are not read. If these are edges, add the heading `source target weight`."
        )


def _check_no_sizes(rows: _Rows, pairs: list[tuple[int, int]], lone: list[int]) -> None:
    """Many lists begin with the number of vertices, of edges, or both."""
    number, top = next(iter(rows.items()))
    below = pairs[len(top) > 1 :]
    rest = {each for pair in below for each in pair}
    if not rest:
        return
    if len(top) > 1:
        vertices, edges = pairs[0]
        doubtful = edges == len(below) and (vertices == len(rest) or vertices >= max(rest))
    else:
        doubtful = lone[0] == len(below) or lone[0] >= max(rest)
    if doubtful:
        what = "an edge" if len(top) > 1 else "a vertex"
        raise GraphFileError(
            f"Line {number} may be {what}, or the numbers of vertices and edges. Delete it, or if "
            f"it is {what}, move it to the end."
        )


def _check_no_heading(number: int, pairs: list[tuple[str, str]]) -> None:
    """A heading in unusual words would be the one edge that touches no other."""
    degrees = Counter(name for pair in pairs for name in pair)
    apart = [pair for pair in pairs if degrees[pair[0]] == degrees[pair[1]] == 1]
    if len(pairs) > 1 and apart == pairs[:1]:
        raise GraphFileError(
            f"Line {number} may be a heading, or an edge that touches no other. Head the two "
            "columns of vertices `source` and `target`."
        )


def _fields(line: str) -> list[str]:
    # NetworkX ends each line with a dictionary of the edge's data.
    line = re.sub(r"\s(\{|#\s).*|[,;]\{('.*)?\}$", "", line)
    bare = re.sub(r'\([^()]*\)|"[^"]*"', "", line)
    delimiter = next((each for each in "\t;," if each in bare), None)
    if delimiter and not (delimiter == "," and "(" in line and '"' not in line):
        found = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True))
    else:
        found = [each.strip('",') for each in _FIELD.findall(line) if each != ","]
    fields = [each.strip() for each in found]
    while fields and not fields[-1]:
        fields.pop()
    return fields


def _without_heading(rows: _Rows) -> _Rows:
    """A heading has the usual words, or stands over numbers. Titles may come above it."""
    numbers = list(rows)
    worded = [n for n in numbers if not all(map(_WHOLE.fullmatch, rows[n][:2]))]
    for place, number in enumerate(numbers[:4]):
        heading, below = rows[number], {each: rows[each] for each in numbers[place + 1 :]}
        ends = [[at for at, name in enumerate(heading) if end.fullmatch(name)] for end in _ENDS]
        if all(len(found) == 1 for found in ends):
            return {n: [[*row, *[""] * at, ""][at] for (at,) in ends] for n, row in below.items()}
        if not place and any(ends) and any(map(_WEIGHT.fullmatch, heading[:2])):
            raise GraphFileError(f"Line {number} heads only one column of vertices, and needs two.")
        over_numbers = worded[-1:] == [number] and len(worded) == place + 1 < len(numbers) - 1
        if over_numbers and not any(map(_WHOLE.fullmatch, heading[:2])):
            if not all(map(_WEIGHT.fullmatch, heading[2:])):
                raise GraphFileError(
                    f"Line {number}: head the two columns of vertices `source` and `target`."
                )
            return below
    if 0 < len(worded) < len(numbers) / 4:
        raise GraphFileError(
            f"Line {worded[0]} has a word, where the other vertices are numbers. If it is a "
            "comment, start it with #."
        )
    return rows


def _graph6(lines: _Lines) -> Routes:
    import networkx as nx

    if len(lines) != 1:
        raise GraphFileError(
            f"Line {[*lines, 1, 1][1]}: graph6 has one graph on a line, and a count takes just one."
        )
    ((number, line),) = lines.items()
    line = re.sub(r">>\w+<<", "", line)
    try:
        digits = [ord(each) - 63 for each in line.removeprefix(":")[:4]]
        # NetworkX would make every vertex, and try every pair, before we could refuse them.
        size = digits[0] if digits[0] < 63 else (digits[1] * 64 + digits[2]) * 64 + digits[3]
        check_size(size, 0 if line[0] == ":" else len(line) - 4 - line.count("?"))
        if not re.fullmatch(r":?[?-~]+", line):
            raise ValueError("it has a character that is not one of ? to ~")
        read = nx.from_sparse6_bytes if line[0] == ":" else nx.from_graph6_bytes
        return Routes(from_edges(read(line.encode())))
    except InputError:
        raise
    except (nx.NetworkXError, ValueError, IndexError) as error:
        raise GraphFileError(f"Line {number} is not graph6: {error}.") from None


def _graphml(content: str | bytes) -> Routes:
    import networkx as nx
    from defusedxml import ElementTree

    try:
        # This refuses entities, which could blow a small file up.
        root = ElementTree.fromstring(content.lstrip())
        if (kind := root.tag.rpartition("}")[2]) != "graphml":
            raise nx.NetworkXError(f"it begins with <{kind:.40}>")
        graphs = root.findall("{*}graph")
        if len(graphs) != 1:
            raise nx.NetworkXError(f"it has {len(graphs)} graphs, and a count takes one")
        # NetworkX supplies a missing namespace only in text, and only on a bare first tag.
        root.attrib.clear()
        return Routes(from_edges(nx.parse_graphml(ElementTree.tostring(root, "unicode"))))
    except InputError:
        raise
    except (
        SyntaxError,
        nx.NetworkXError,
        ValueError,
        KeyError,
        TypeError,
        RecursionError,
    ) as error:
        raise GraphFileError(f"The file is not GraphML: {error}.") from None

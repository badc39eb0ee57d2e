"""`count`: count the paths, or any other family, of a picture or of a graph's file."""

import ast
import json
import sys
from argparse import ArgumentParser
from dataclasses import replace
from inspect import Parameter, signature
from itertools import islice
from typing import Any

from gridcount.collection import Collection
from gridcount.drawing.exports import FORMATS, member_json
from gridcount.drawing.scenes import scene_of
from gridcount.drawing.svg import as_svg
from gridcount.families.routes.family import Routes
from gridcount.files import MOST_BYTES, read_graph, vertex_named
from gridcount.functions import family_names, function_named
from gridcount.model.boards import Board, Lattice, Vertex, Wrap
from gridcount.model.errors import CountingError
from gridcount.model.members import Member
from gridcount.model.plans import spelled
from gridcount.pictures import read_numbered, read_picture
from sequences.explorer.subjects import SUBJECTS
from sequences.explorer.zeros import why_none
from sitekit.errors import InputError
from sitekit.programs import Program
from sitekit.progress import progress_bar

_MOST_SAMPLES = 100_000
_MOST_ON_A_SHEET = 2000

_Pairs = list[list[Vertex]]


def _families() -> dict[str, tuple[str, dict[str, Any]]]:
    """Each name's function, and the options that it settles. The explore page's names count too."""
    subjects = {name: (subject.function, subject.settled) for name, subject in SUBJECTS.items()}
    return subjects | {name: (name, {}) for name in family_names()}


class Count(Program):
    help = "Count the paths, or any other family, of a picture or of a graph's file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            metavar="FILE",
            help="DIMACS, an edge list, GraphML, graph6, or a picture with a line for each row: "
            ". a vertex, # a hole, o must be visited, S and E the ends. - is standard input",
        )
        for end in ("start", "end"):
            parser.add_argument(f"--{end}", metavar="V", help=f"the vertex at which paths {end}")
        parser.add_argument(
            "--directed", action="store_true", help="each line of an edge list is an arc"
        )
        parser.add_argument("--lattice", choices=list(map(str, Lattice)), default="square")
        parser.add_argument(
            "--wrap",
            choices=list(map(str, Wrap)),
            default="none",
            help="a cylinder joins the last column to the first, and a torus the rows too",
        )
        parser.add_argument(
            "--family",
            type=lambda name: name.replace("-", "_"),
            choices=list(_families()),
            metavar="NAME",
            help=f"what to count: {', '.join(_families())}. Paths if left out",
        )
        parser.add_argument(
            "--option",
            action="append",
            default=[],
            metavar="NAME[=VALUE]",
            help="an option of the family, as in Python: k=3, sizes=4,4 or through=a,b",
        )
        parser.add_argument("--hamiltonian", action="store_true", help="visit every vertex")
        parser.add_argument("--cycles", action="store_true", help="count cycles, not paths")
        parser.add_argument(
            "--length",
            "--size",
            type=int,
            metavar="L",
            help="only those of L edges, vertices or parts",
        )
        parser.add_argument(
            "--max-length", "--max-size", type=int, metavar="L", help="only those of at most L"
        )
        parser.add_argument(
            "--up-to-symmetry", action="store_true", help="mirror images and turns count as one"
        )
        parser.add_argument(
            "--by-length", "--by-size", action="store_true", help="a line for each length or size"
        )
        parser.add_argument(
            "--sample", type=int, default=0, metavar="K", help="also draw K, each with equal chance"
        )
        parser.add_argument("--seed", type=int, help="for --sample")
        parser.add_argument(
            "--format",
            choices=list(FORMATS),
            default="ascii",
            help="json for everything; the others for samples, without the count unless ascii",
        )
        parser.add_argument("--threads", type=int, metavar="T", help="all cores if left out")
        parser.add_argument("--forecast", action="store_true", help="only say what it would take")

    def handle(self, **options: Any) -> None:
        form, wanted, by_length = options["format"], options["sample"], options["by_length"]
        least, most = (
            form not in ("ascii", "json"),
            _MOST_ON_A_SHEET if form == "svg" else _MOST_SAMPLES,
        )
        if not least <= wanted <= most:
            need = "prints only samples, so it needs" if least else "takes"
            raise InputError(f"--format {form} {need} --sample from {least:d} to {most:,}.")
        found = _asked(*_marked(options), options)
        with progress_bar("Counting") as progress:
            found.progress = progress
            if options["forecast"]:
                self.say(str(found.forecast(by_length)))
                return
            lengths = found.count_by_length() if by_length else {}
            total = found.count()
        if form == "ascii":
            lines = [f"{edges} {spelled(count)}" for edges, count in lengths.items()]
            self.say("\n".join(lines or [spelled(total)]))
        if not total and (obstacle := why_none(found.family)):
            self.remark(obstacle.sentence)
        with progress_bar("Sampling") as progress:
            found.progress = progress
            drawn = wanted and (total or least)
            samples = list(islice(found.samples(options["seed"]), wanted)) if drawn else []
        if form == "json":
            report: dict[str, object] = {"count": spelled(total)}
            if by_length:
                report["by_length"] = {edges: spelled(count) for edges, count in lengths.items()}
            if wanted:
                report["samples"] = list(map(member_json, samples))
            self.say(json.dumps(report))
        else:
            self._write_samples(samples, form)

    def _write_samples(self, samples: list[Member], form: str) -> None:
        if form == "svg":
            self.say(as_svg(*map(scene_of, samples)))
            return
        for number, member in enumerate(samples):
            parted = form == "ascii" or (number > 0 and form != "sites")
            self.say("\n" * parted + member.export(form))


def _marked(options: dict[str, Any]) -> tuple[Routes, _Pairs]:
    content, pairs = _read(options["file"]), []
    marked = read_graph(content, options["file"], directed=options["directed"])
    if marked is None and options["family"] == "links":
        marked, places = read_numbered(content, options["lattice"], options["wrap"])
        for digit in (digit for digit, ends in places.items() if len(ends) == 1):
            raise InputError(f"A number marks two ends, and {digit} stands only once.")
        pairs = [sorted(ends) for ends in places.values()]
    elif marked is None:
        marked = read_picture(content, options["lattice"], options["wrap"])
    elif (options["lattice"], options["wrap"]) != (Lattice.SQUARE, Wrap.NONE):
        raise InputError("--lattice and --wrap are for a picture, and this file is a graph.")
    for end in (end for end in ("start", "end") if options[end] is not None):
        vertices: Any = frozenset([vertex_named(marked.board, options[end])])
        marked = replace(marked, **{end: vertices})
    return marked, pairs


def _asked(marked: Routes, pairs: _Pairs, options: dict[str, Any]) -> Collection:
    """The family that the options ask for, on the board and with the marks that the file gave."""
    name = options["family"] or ("cycles" if options["cycles"] else "paths")
    if options["cycles"] and name != "cycles":
        raise InputError(f"Give either --cycles or --family {name}.")
    called, settled = _families()[name]
    function = function_named(called)
    taken = dict(list(signature(function).parameters.items())[1:])
    size, most = ("length", "max_length") if "length" in taken else ("size", "max_size")
    given = {
        "start": marked.start,
        "end": marked.end,
        "pairs": pairs or None,
        size: options["length"],
        most: options["max_length"],
    }
    given[most] = marked.max_size if given[most] is None else given[most]
    given |= {flag: options[flag] or None for flag in ("hamiltonian", "up_to_symmetry")}
    given["through"] = marked.through or None if "through" in taken else None
    given = {key: value for key, value in given.items() if value is not None}
    if given.keys() & {"start", "end"} - taken.keys():
        what = "A cycle has" if called == "cycles" else f"The family {name} has"
        raise InputError(
            f"{what} no ends. Leave out a picture's S and E, a DIMACS file's `t` line, or "
            "--start and --end."
        )
    given |= settled | dict(_option(text, marked.board) for text in options["option"])
    for key in given.keys() - taken.keys():
        raise InputError(f"The family {name} has no option {key!r:.40}. It has {', '.join(taken)}.")
    for key in (key for key, each in taken.items() if each.default is Parameter.empty):
        if key not in given:
            how = "A,B, or two like digits in a picture" if key == "pairs" else "VALUE"
            raise InputError(f"The family {name} needs --option {key}={how}.")
    found = function(marked.board, **{"threads": options["threads"]} | given)
    return (
        found
        if "through" in taken or not marked.through
        else found.including(vertices=marked.through)
    )


def _option(text: str, board: Board) -> tuple[str, Any]:
    name, equals, typed = map(str.strip, text.partition("="))
    name = name.replace("-", "_")
    of_vertices = name in ("start", "end", "through", "pairs")
    try:
        value = ast.literal_eval(typed) if equals else True
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        if not of_vertices:
            raise InputError(
                f"In --option {name:.40}, {typed!r:.40} is not a number, True, False or a list of "
                "them."
            ) from None
        value = [each.strip(" ()[]") for each in typed.split(",")]
    if not of_vertices or value is None:
        return name, value
    vertices = _vertices(board, value)
    if name != "pairs":
        return name, vertices
    if len(vertices) % 2:
        raise InputError(f"--option pairs needs two vertices for each pair, not {len(vertices)}.")
    return name, list(zip(vertices[::2], vertices[1::2], strict=True))


def _vertices(board: Board, value: Any) -> list[Vertex]:
    """By their names, since 7 is a number in one form of file and text in another."""
    try:
        return [vertex_named(board, str(value))]
    except CountingError:
        several = isinstance(value, list | tuple | set)
        if not several or (board.lattice and any(isinstance(each, int) for each in value)):
            raise
    return [vertex for each in value for vertex in _vertices(board, each)]


def _read(name: str) -> bytes:
    """No more is read than a file may hold."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(MOST_BYTES + 1)
        with open(name, "rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise InputError(f"{name} cannot be read: {error.strerror}.") from None

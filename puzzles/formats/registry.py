"""The formats by name, and telling them apart by content."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from puzzles.formats import (
    grid,
    json_lines,
    non,
    numeric,
    olsak,
    puzzlink,
    tatham,
    tournament,
    webpbn,
)
from puzzles.formats.document import Document, FormatError
from puzzles.formats.text import Line, lines_of
from sitekit.errors import TooLargeError

MAX_BYTES = 2 * 2**20
MAX_PUZZLES = 2000


@dataclass(frozen=True)
class Format:
    name: str
    title: str
    extension: str
    recognises: Callable[[Sequence[Line]], bool]
    read: Callable[[Sequence[Line]], Iterator[Document]]
    write: Callable[[Sequence[Document]], str]
    holds_many: bool = True


# In the order in which they are tried: those with the surest signs first.
_ALL = (
    Format("xml", "webpbn XML", "xml", webpbn.recognises, webpbn.read, webpbn.write),
    Format("json", "JSON", "json", json_lines.recognises, json_lines.read, json_lines.write),
    Format(
        "puzzlink", "puzz.link address", "txt", puzzlink.recognises, puzzlink.read, puzzlink.write
    ),
    Format("non", "Simpson .non", "non", non.recognises, non.read, non.write),
    Format("g", "Olšák .g", "g", olsak.recognises, olsak.read, olsak.write, holds_many=False),
    Format("tatham", "Tatham game ID", "txt", tatham.recognises, tatham.read, tatham.write),
    Format(
        "tournament", "Tournament", "txt", tournament.recognises, tournament.read, tournament.write
    ),
    Format(
        "mk", "Olšák .mk", "mk", numeric.recognises_mk, numeric.read_mk, numeric.write_mk, False
    ),
    Format(
        "nin",
        "Wilk .nin",
        "nin",
        numeric.recognises_nin,
        numeric.read_nin,
        numeric.write_nin,
        False,
    ),
    Format(
        "cwd",
        "QNonograms .cwd",
        "cwd",
        numeric.recognises_cwd,
        numeric.read_cwd,
        numeric.write_cwd,
        False,
    ),
    Format("grid", "Text picture", "txt", grid.recognises, grid.read, grid.write),
)
FORMATS = {form.name: form for form in _ALL}


def find_format(name: str) -> Format:
    form = FORMATS.get(name.strip().lstrip(".").lower())
    if form is None:
        raise FormatError(f"There is no format {name[:40]!r}. Choose from {', '.join(FORMATS)}.")
    return form


def read(content: bytes | str) -> list[Document]:
    """Every puzzle in a file of any format."""
    if len(content) > MAX_BYTES:
        raise TooLargeError(f"A puzzle file may be at most {MAX_BYTES // 2**20} MB.")
    lines = lines_of(content)
    if not any(line.text for line in lines):
        raise FormatError("The file is empty.")
    form = next((form for form in _ALL if form.recognises(lines)), None)
    if form is None:
        raise FormatError(f"This is in no format that we know: {', '.join(FORMATS)}.")
    try:
        return _read(form, lines)
    except FormatError:
        # A narrow picture of 0 and 1 starts just as these do.
        if form.name in ("nin", "cwd") and grid.is_plain(lines):
            return _read(FORMATS["grid"], lines)
        raise


def write(documents: Sequence[Document], name: str) -> str:
    form = find_format(name)
    if len(documents) > 1 and not form.holds_many:
        raise FormatError(f"A {form.name} file holds one puzzle, and here are {len(documents)}.")
    return form.write(documents)


def _read(form: Format, lines: Sequence[Line]) -> list[Document]:
    documents = list(islice(form.read(lines), MAX_PUZZLES + 1))
    if len(documents) > MAX_PUZZLES:
        raise TooLargeError(f"A file may hold at most {MAX_PUZZLES:,} puzzles.")
    if not documents:
        raise FormatError("The file holds no puzzle.")
    return documents

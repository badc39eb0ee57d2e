"""The TAAI and TCGA tournament format: `$1`, then 25 columns and 25 rows, with tabs."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from puzzles.formats.document import Document, FormatError, checked_clues
from puzzles.formats.text import Line, read_both, spelled, without_comments

_SIZE = 25
_HEADING = re.compile(r"\$\s*[0-9]+")


def recognises(lines: Sequence[Line]) -> bool:
    return any(_HEADING.fullmatch(line.text) for line in lines[:100])


def read(lines: Sequence[Line]) -> Iterator[Document]:
    headings = [at for at, line in enumerate(lines) if _HEADING.match(line.text)]
    for start, end in pairwise([*headings, len(lines)]):
        body, heading = without_comments(lines[start + 1 : end]), lines[start].number
        filled = [line for line in body if line.text]
        if len(filled) >= 2 * _SIZE:
            body = filled
        sections = body[:_SIZE], body[_SIZE:]
        columns, rows = read_both(sections, (_SIZE, _SIZE), ("columns", "rows"), heading)
        yield Document(checked_clues(rows, columns, heading))


def write(documents: Sequence[Document]) -> str:
    lines = []
    for number, document in enumerate(documents, 1):
        clues = document.clues
        if (clues.width, clues.height) != (_SIZE, _SIZE):
            size = f"{clues.width}×{clues.height}"
            raise FormatError(f"The tournament format holds only 25×25 puzzles, not {size}.")
        lines += [f"${number}", *spelled(clues.columns + clues.rows, "\t", empty="")]
    return "\n".join([*lines, ""])

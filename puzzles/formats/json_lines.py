"""One JSON object a line, as `generate` and `solve` print them, or an array of them."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from puzzles.formats.document import Document, FormatError, Written, check_goal, checked_clues
from puzzles.formats.text import Line

_LABELS = ("title", "author", "licence", "copyright")
_VALUE = re.compile(r"[^\s,]")


def recognises(lines: Sequence[Line]) -> bool:
    return bool(re.match(r"\[?\s*\{", _text(lines[:300]).lstrip()))


def read(lines: Sequence[Line]) -> Iterator[Document]:
    text, start, end, line = _text(lines), 0, 0, 1
    while value := _VALUE.search(text, end):
        line += text.count("\n", start, value.start())
        start = value.start()
        try:
            found, end = json.JSONDecoder().raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise FormatError(f"This is not JSON: {error.msg}.", error.lineno) from None
        except (RecursionError, ValueError):
            raise FormatError(
                "The JSON is nested too deeply, or a number is too long.", line
            ) from None
        for each in found if isinstance(found, list) else [found]:
            yield _document(each, line)


def write(documents: Sequence[Document]) -> str:
    return "".join(json.dumps(_object(document)) + "\n" for document in documents)


def _text(lines: Sequence[Line]) -> str:
    return "\n".join("" if line.is_comment else line.text for line in lines)


def _object(document: Document) -> dict[str, Any]:
    clues = document.clues
    optional = {name: getattr(document, name) for name in _LABELS} | {"solution": document.goal}
    size = {"width": clues.width, "height": clues.height}
    given = {name: value for name, value in optional.items() if value}
    return size | {"rows": clues.rows, "columns": clues.columns} | given


def _document(found: Any, line: int) -> Document:
    if not isinstance(found, dict):
        raise FormatError("Expected a JSON object.", line)
    clues = checked_clues(_clues(found, "rows", line), _clues(found, "columns", line), line)
    goal = found.get("solution")
    if goal is not None:
        rows = isinstance(goal, list) and all(isinstance(row, str) for row in goal)
        if not rows or set("".join(goal)) - set("#."):
            raise FormatError("The solution must be a list of rows made of # and dots.", line)
        goal = check_goal(clues, tuple(goal), line)
    labels = {name: found[name] for name in _LABELS if isinstance(found.get(name), str)}
    return Document(clues, goal=goal, givens=None, **labels)


def _clues(found: dict[str, Any], name: str, line: int) -> list[Written]:
    clues = found.get(name)
    lists = isinstance(clues, list) and all(isinstance(clue, list) for clue in clues)
    if not clues or not lists or any(type(n) is not int or n < 0 for clue in clues for n in clue):
        raise FormatError(f"{name!r} must be a list of clues, each a list of numbers.", line)
    return [Written(line, tuple(filter(None, clue))) for clue in clues]

"""One JSON object a line, as `generate` and `solve` print them."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from puzzles.formats.document import Document, FormatError, Written, check_goal, checked_clues
from puzzles.formats.text import Line

_LABELS = ("title", "author", "licence", "copyright")


def recognises(lines: Sequence[Line]) -> bool:
    return next((line.text for line in lines if line.text), "").startswith("{")


def read(lines: Sequence[Line]) -> Iterator[Document]:
    text, at, line = "\n".join(line.text for line in lines).rstrip(), 0, 1
    while at < len(text):
        start = text.find("{", at)
        line += text.count("\n", at, start)
        try:
            found, at = json.JSONDecoder().raw_decode(text, max(start, at))
        except json.JSONDecodeError as error:
            raise FormatError(f"This is not JSON: {error.msg}.", error.lineno) from None
        except (RecursionError, ValueError):
            raise FormatError(
                "The JSON is nested too deeply, or a number is too long.", line
            ) from None
        yield _document(found, line)
        line += text.count("\n", start, at)


def write(documents: Sequence[Document]) -> str:
    return "".join(json.dumps(_object(document)) + "\n" for document in documents)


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

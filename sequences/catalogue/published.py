"""The terms that the OEIS has published (CC BY-SA 4.0): for comparison, and never an answer."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from sequences.catalogue.entry import Entry

Values = tuple[int | None, ...]


@cache
def published(entry: Entry) -> dict[int, Values]:
    """The terms on file. An antidiagonal that runs off the published table has gaps."""
    data = _file()[entry.id]
    if "table" not in data:
        rows = data.get("rows") or [[term] for term in data["terms"]]
        return {n: tuple(map(int, row)) for n, row in enumerate(rows, entry.offset)}
    cells = {
        (rows, columns): int(value)
        for rows, line in enumerate(data["table"], entry.offset)
        for columns, value in enumerate(line, entry.offset)
    }
    last = sum(max(cells)) - entry.offset
    return {n: tuple(map(cells.get, entry.places(n))) for n in range(entry.offset, last + 1)}


def published_to(entry: Entry) -> int | None:
    """The last n in the OEIS, which may be past the last on file. Not known for tables."""
    last: int | None = _file()[entry.id].get("published_to")
    return last


@cache
def _file() -> dict[str, Any]:
    terms: dict[str, Any] = json.loads(
        (Path(__file__).parents[1] / "data" / "published-terms.json").read_bytes()
    )
    return terms

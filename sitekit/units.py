"""Amounts in words, to two or three figures."""

from collections.abc import Iterable, Sequence
from itertools import groupby

_TIMES = (("years", 31_557_600), ("days", 86_400), ("h", 3600), ("min", 60), ("s", 1), ("ms", 1e-3))
_SIZES = (("TB", 1e12), ("GB", 1e9), ("MB", 1e6))
_MOST_RANGES = 8


def duration(seconds: float) -> str:
    return _in_units(max(seconds, 1e-3), _TIMES)


def byte_size(size: float) -> str:
    return _in_units(max(size, 1e6), _SIZES)


def counted(number: int, one: str, several: str = "") -> str:
    """In English: "1 edge", "2 edges"."""
    return f"{number} {one if number == 1 else several or one + 's'}"


def ranges(numbers: Iterable[int]) -> str:
    """Rising numbers in a few words: "1 to 5, 7"."""
    spans = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _, number in pairs)
        spans.append(f"{first} to {rest[-1]}" if rest else str(first))
    return ", ".join(spans[:_MOST_RANGES]) + (" and more" if len(spans) > _MOST_RANGES else "")


def _in_units(amount: float, units: Sequence[tuple[str, float]]) -> str:
    name, unit = next(((name, unit) for name, unit in units if amount >= unit), units[-1])
    number = amount / unit
    return f"{number:,.0f} {name}" if 10 <= number < 1e6 else f"{number:.2g} {name}"


def clock(seconds: int) -> str:
    """Such as 2:05."""
    return f"{seconds // 60}:{seconds % 60:02}"

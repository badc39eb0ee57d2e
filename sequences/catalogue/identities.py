"""Formulas that give a value of one sequence, outright or from values of others.

A value that one of them gives from public values is public too, and so never new. Our own values
are computed separately, so each formula is also a check on them.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import comb, isqrt
from typing import Protocol

from sequences.catalogue import ENTRIES


class Lookup(Protocol):
    def __call__(self, sequence: str, /, *place: int) -> int:
        """Raises `KeyError` for a value that is not to be had."""


@dataclass(frozen=True)
class Identity:
    """`value(lookup, *place)` is the value of `sequence` at that place, or None if it does not
    apply there. It looks up only the sequences that it `uses`."""

    sequence: str
    uses: tuple[str, ...]
    text: str
    value: Callable[..., int | None]


@cache
def _last(triangle: str, n: int) -> int:
    return ENTRIES[triangle].length(n) - 1


def _row_sum(at: Lookup, triangle: str, n: int) -> int:
    return sum(at(triangle, n, k) for k in range(_last(triangle, n) + 1))


def _from_a_corner(at: Lookup, n: int) -> int | None:
    if n % 2:
        return None
    return 2 * (at("A363577", n) - at("A384173", n) + at("A000532", n))


def _mirror_classes(at: Lookup, n: int) -> int | None:
    symmetric = 0 if n % 2 else at("A331001", n)
    return (at("A000532", n) + symmetric) // 2 if n > 1 else None


def _tour_classes(at: Lookup, n: int) -> int | None:
    weighed = at("A003763", n) + 4 * at("A227257", n) + 6 * at("A227005", n)
    return weighed // 8 if n > 1 else None


IDENTITIES = (
    Identity(
        "A329633",
        (),
        "In A329633, T(n, 0) = 1 and T(n, 1) = n(n − 1)/2",
        lambda _, n, k: comb(n, 2) ** k if k < 2 else None,
    ),
    Identity(
        "A329633",
        ("A000532",),
        "Row n of A329633 ends with A000532(n)",
        lambda at, n, k: at("A000532", n) if k == _last("A329633", n) else None,
    ),
    Identity(
        "A333520",
        (),
        "In A333520, T(n, 0) = A000984(n − 1) = C(2n − 2, n − 1)",
        lambda _, n, k: comb(2 * n - 2, n - 1) if k == 0 else None,
    ),
    Identity(
        "A333520",
        (),
        "In A333520, T(n, 1) = A257888(n) = (2n − 2)·C(2n − 2, n − 3)",
        lambda _, n, k: (2 * n - 2) * comb(2 * n - 2, n - 3) if k == 1 else None,
    ),
    Identity(
        "A333520",
        ("A121788",),
        "Row n of A333520 ends with A121788(n − 1)",
        lambda at, n, k: at("A121788", n - 1) if n > 1 and k == _last("A333520", n) else None,
    ),
    Identity(
        "A271507",
        ("A329633",),
        "A271507(n) is the sum of row n of A329633",
        lambda at, n: _row_sum(at, "A329633", n),
    ),
    Identity(
        "A007764",
        ("A333520",),
        "A007764(n) is the sum of row n of A333520",
        lambda at, n: _row_sum(at, "A333520", n),
    ),
    Identity(
        "A001184",
        ("A121788",),
        "A001184(n) = A121788(2n)",
        lambda at, n: at("A121788", 2 * n) if n else None,
    ),
    Identity(
        "A000532", ("A271592",), "A000532(n) = A271592(n, n)", lambda at, n: at("A271592", n, n)
    ),
    Identity(
        "A333903",
        ("A271592",),
        "A333903(n) = A271592(2n, n)",
        lambda at, n: at("A271592", 2 * n, n),
    ),
    Identity(
        "A333604", ("A271592",), "A333604(n) = A271592(8, n)", lambda at, n: at("A271592", 8, n)
    ),
    Identity(
        "A333606", ("A271592",), "A333606(n) = A271592(10, n)", lambda at, n: at("A271592", 10, n)
    ),
    Identity(
        "A242876", ("A384764",), "A242876(n) = A384764(n, n)", lambda at, n: at("A384764", n, n)
    ),
    Identity(
        "A324603",
        ("A324604",),
        "A324603(n) is T(n, n) of A324604",
        lambda at, n: at("A324604", n * (n + 1) // 2),
    ),
    Identity(
        "A324604",
        (),
        "In A324604, T(n, 1) = 2",
        lambda _, index: 2 if isqrt(8 * index - 7) ** 2 == 8 * index - 7 else None,
    ),
    Identity(
        "A280984",
        (),
        "A280984(n) = n²/3 when 3 divides n",
        lambda _, n: None if n % 3 else n * n // 3,
    ),
    Identity(
        "A384173",
        ("A000532", "A331001"),
        "For n > 1, 2·A384173(n) is A000532(n), plus A331001(n) if n is even",
        _mirror_classes,
    ),
    Identity(
        "A145157",
        ("A363577", "A384173", "A000532"),
        "For even n, A145157(n) = 2·(A363577(n) − A384173(n) + A000532(n))",
        _from_a_corner,
    ),
    Identity(
        "A096969",
        ("A120443",),
        "For n > 1, A096969(n) = 2·A120443(n)",
        lambda at, n: 2 * at("A120443", n) if n > 1 else None,
    ),
    Identity(
        "A209077",
        ("A003763", "A227257", "A227005"),
        "For n > 1, 8·A209077(n) = A003763(n) + 4·A227257(n) + 6·A227005(n)",
        _tour_classes,
    ),
    Identity(
        "A271802",
        ("A068416", "A140517"),
        "For n > 1, A271802(n) = A068416(n) − A140517(n − 2)",
        lambda at, n: at("A068416", n) - at("A140517", n - 2) if n > 1 else None,
    ),
)

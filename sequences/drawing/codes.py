"""The codes in diagrams' permanent addresses.

A code is the version, a few small numbers, and a word packed in base 36, joined by hyphens:
`1-3-3-0-0-1w5f`. It spells out the object, so it owes nothing to the order of a gallery.
"""

import re
import string
from collections.abc import Sequence

from sitekit.errors import InputError

_VERSION = 1
_BASE_36 = string.digits + string.ascii_lowercase
_CODE = re.compile(rf"{_VERSION}((?:-(?:0|[1-9][0-9]?))+)-([1-9a-z][0-9a-z]{{0,799}})")


class NoSuchDiagramError(InputError):
    """A code is malformed, or spells something that the sequence does not count."""


def encode(numbers: Sequence[int], word: str, alphabet: str) -> str:
    packed = 1  # keeps the word's leading zeros
    for letter in word:
        packed = packed * len(alphabet) + alphabet.index(letter)
    digits = ""
    while packed:
        packed, digit = divmod(packed, 36)
        digits = _BASE_36[digit] + digits
    return "-".join(map(str, [_VERSION, *numbers, digits]))


def decode(code: str, count: int, alphabet: str) -> tuple[list[int], str]:
    """The `count` numbers and the word. Each pair has one spelling only."""
    match = _CODE.fullmatch(code)
    if match and match[1].count("-") == count:
        packed, word = int(match[2], 36), ""
        while packed >= len(alphabet):
            packed, digit = divmod(packed, len(alphabet))
            word = alphabet[digit] + word
        if packed == 1:
            return [int(number) for number in match[1].split("-")[1:]], word
    raise NoSuchDiagramError("This is not the code of a diagram. Was the address cut short?")

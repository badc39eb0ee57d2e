"""Reading the files that a command is given."""

import sys

from puzzles import formats
from sitekit.errors import InputError


def read_file(name: str) -> list[formats.Document]:
    """`-` is standard input. No more is read than a puzzle file may hold."""
    try:
        if name == "-":
            return formats.read(sys.stdin.buffer.read(formats.MAX_BYTES + 1))
        with open(name, "rb") as file:
            return formats.read(file.read(formats.MAX_BYTES + 1))
    except OSError as error:
        raise InputError(f"It cannot be read: {error.strerror}.") from None

"""Puzzle files. A format is one module with `read(lines)` and `write(documents)`."""

from puzzles.formats.document import Document, FormatError
from puzzles.formats.registry import FORMATS, MAX_BYTES, Format, find_format, read, write

__all__ = [
    "FORMATS",
    "MAX_BYTES",
    "Document",
    "Format",
    "FormatError",
    "find_format",
    "read",
    "write",
]

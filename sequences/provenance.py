"""Which code a run cites: the release, and a digest of each folder that decides a count.

A digest is git's id for the folder's contents. Unlike a commit it survives a rebase and changes
with any edit, and `git archive DIGEST` gives the files back.
"""

import hashlib
import tomllib
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from itertools import chain
from pathlib import Path

ROOT = Path(__file__).parents[1]
_ALWAYS = ("gridcount", "sequences/catalogue")
_NONOGRAMS = ("sequences/nonogram_counts", "puzzles/logic")
_SYMMETRIC = ("sequences/symmetric_counts",)
_MOTIFS = ("sequences/motif_counts",)
_BY_ENGINE = {
    "seams": _SYMMETRIC,
    "fixed_partitions": _SYMMETRIC,
    "motifs": _MOTIFS,
    "outlines": _MOTIFS,
    "census": _NONOGRAMS,
    "middle_row": _NONOGRAMS,
}
_DIGITS = 12


@cache
def version() -> str:
    project = ROOT / "pyproject.toml"
    if project.exists():
        return str(tomllib.loads(project.read_text("utf-8"))["project"]["version"])
    return metadata.version("nonoweb")


def source_digests(engines: Iterable[str]) -> dict[str, str]:
    folders = chain(_ALWAYS, *(_BY_ENGINE.get(engine, ()) for engine in engines))
    return {folder: read_source()[folder] for folder in folders}


@cache
def read_source() -> dict[str, str]:
    """Call it before long work, during which the files may change."""
    folders = {*_ALWAYS, *chain(*_BY_ENGINE.values())}
    return {folder: tree_id(ROOT / folder).hex()[:_DIGITS] for folder in folders}


def tree_id(folder: Path) -> bytes:
    """As git computes it, but with no need of git. Empty for a folder with no source in it."""
    listed = {}
    for path in folder.iterdir():
        name = path.name.encode()
        if name.startswith((b".", b"__pycache__")):
            continue
        if not path.is_dir():
            listed[name] = b"100644 %b\0%b" % (name, _object_id(b"blob", path.read_bytes()))
        elif inner := tree_id(path):
            listed[name + b"/"] = b"40000 %b\0%b" % (name, inner)
    return _object_id(b"tree", b"".join(listed[name] for name in sorted(listed))) if listed else b""


def _object_id(kind: bytes, data: bytes) -> bytes:
    return hashlib.sha1(b"%b %d\0%b" % (kind, len(data), data), usedforsecurity=False).digest()

"""Which gallery goes with a sequence, how large it may be, and a bounded cache of those built."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from gridcount.engines.rectangles import Length
from gridcount.model.errors import CountingError, OutOfReachError
from gridcount.model.plans import Engine, Progress
from gridcount.planning.running import compute
from sequences.catalogue import ENTRIES, Entry, Form
from sequences.catalogue.entry import LARGEST_N, Objects
from sequences.drawing.codes import NoSuchDiagramError
from sequences.drawing.diagram import Diagram
from sequences.drawing.motifs import Motif
from sequences.drawing.partitions import Partition
from sequences.drawing.paths import Path, Symmetry
from sequences.drawing.twins import LARGEST, Nonogram
from sequences.galleries import boards, paths, squares
from sequences.galleries.gallery import Gallery
from sequences.motif_counts.planner import zipping_modes
from sitekit.units import ranges

CACHE_BYTES = 200 * 2**20

_SYMMETRIES = {Objects.MIRROR_CLASSES: Symmetry.MIRROR, Objects.CORNER_CLASSES: Symmetry.SQUARE}


@dataclass(frozen=True)
class Choice:
    """One gallery. `k` picks a length, `mode` a zipping mode, `twins` the ambiguous."""

    entry: Entry
    n: int
    k: int | None = None
    mode: str | None = None
    twins: bool = False

    def __post_init__(self) -> None:
        entry = self.entry
        entry.check(self.n)
        if self.k is not None and entry.form is not Form.TRIANGLE:
            raise CountingError(f"{entry.id} is not a triangle, so it has no k.")
        if self.k is not None and not 0 <= self.k < entry.length(self.n):
            raise CountingError(f"In row {self.n}, k goes from 0 to {entry.length(self.n) - 1}.")
        if self.mode is not None and self.mode not in self.modes:
            raise CountingError(f"The zipping modes here are: {', '.join(self.modes) or 'none'}.")
        if self.twins and entry.objects is not Objects.NONOGRAMS:
            raise CountingError("Only nonograms have twins.")

    @property
    def modes(self) -> list[str]:
        drawn = self.entry.objects is Objects.MOTIFS and self.n in sizes(self.entry, on_page=False)
        return zipping_modes(self.n) if drawn else []


@cache
def sizes(entry: Entry, *, on_page: bool) -> Sequence[int]:
    """The n that can be drawn: within a request, or by the `draw` command."""
    if entry.objects is Objects.NONOGRAMS:
        return range(1, LARGEST + 1)
    if entry.objects is Objects.MOTIFS:
        return range(6)
    if entry.problems:
        return boards.sizes(entry, on_page=on_page)
    if entry.rectangle is None:
        return range(0)
    sample = entry.rectangle(entry.offset)
    light = (sample.between_corners or sample.is_cycle) and sample.length is not Length.EACH
    widest = (12 if light else 10) - (2 if on_page else 0)
    too_wide = (n for n in range(entry.offset, LARGEST_N) if entry.rectangle(n).columns > widest)
    return range(entry.offset, next(too_wide))


_kept: OrderedDict[Choice, Gallery] = OrderedDict()
_keeping = threading.Lock()


def open_gallery(choice: Choice, progress: Progress, *, on_page: bool) -> Gallery:
    allowed = sizes(choice.entry, on_page=on_page)
    if choice.n not in allowed:
        raise OutOfReachError(_beyond(choice.entry, allowed, on_page))
    with _keeping:
        if choice in _kept:
            _kept.move_to_end(choice)
            return _kept[choice]
    gallery = _build(choice, progress)
    with _keeping:
        _kept[choice] = gallery
        while sum(kept.bytes for kept in _kept.values()) > CACHE_BYTES:
            _kept.popitem(last=False)
    return gallery


def decode(entry: Entry, code: str) -> Diagram:
    """The object that a code spells, if this sequence counts it."""
    if entry.problems:
        return boards.decode(entry, code)
    if entry.objects is Objects.NONOGRAMS:
        return Nonogram.decode(code)
    if entry.objects is Objects.MOTIFS:
        return Motif.decode(code)
    if entry.objects is Objects.PARTITIONS:
        return Partition.decode(code)
    path = Path.decode(code, _SYMMETRIES.get(entry.objects, Symmetry.NONE))
    for problem in map(entry.rectangle, range(entry.offset, 100)) if entry.rectangle else ():
        ends = problem.weight(problem.first, path.walk.start) * problem.weight(
            problem.last, path.walk.end
        )
        if (
            (problem.rows, problem.columns) == (path.rows, path.columns)
            and (
                path.walk.closed and len(path.walk.moves) > 2
                if problem.is_cycle
                else ends and not path.walk.closed
            )
            and (path.hamiltonian or not problem.hamiltonian)
        ):
            return path
    raise NoSuchDiagramError(f"{entry.id} does not count this path.")


@cache
def thumbnail(entry: Entry) -> Diagram:
    """A small object of the sequence. A table borrows one from its diagonal."""
    if entry.problems:
        small = boards.gallery(entry, boards.showpiece_size(entry), lambda _share: None)
        return small.random(Random(entry.id))[1]
    if not sizes(entry, on_page=True):
        return thumbnail(ENTRIES[entry.related[0]])
    n = 4 if entry.objects is Objects.NONOGRAMS else 3
    if entry.rectangle:
        n = next(n for n in sizes(entry, on_page=True) if entry.rectangle(n).rows >= 6)
    return open_gallery(Choice(entry, n), lambda _share: None, on_page=True).random(
        Random(entry.id)
    )[1]


def _build(choice: Choice, progress: Progress) -> Gallery:
    entry = choice.entry
    if entry.problems:
        return boards.gallery(entry, choice.n, progress)
    if entry.objects is Objects.NONOGRAMS:
        return squares.nonograms(choice.n, unique=not choice.twins)
    if entry.objects is Objects.MOTIFS:
        return squares.motifs(choice.modes if choice.mode is None else [choice.mode], progress)
    assert entry.rectangle
    problem = entry.rectangle(choice.n)
    if entry.objects is Objects.PARTITIONS:
        return paths.partitions(problem, progress)
    if entry.objects in _SYMMETRIES:
        total = compute(entry.plan(choice.n, Engine.HASHED), progress).values[0]
        return paths.classes(problem, _SYMMETRIES[entry.objects], total, progress)
    if choice.k is not None:
        return paths.paths(problem, progress, problem.lengths[choice.k])
    return paths.paths(
        problem if problem.hamiltonian else replace(problem, length=Length.ANY), progress
    )


def _beyond(entry: Entry, allowed: Sequence[int], on_page: bool) -> str:
    if not allowed:
        return (
            f"{entry.id} is a table, and has no drawings. See {entry.related[0]} for its diagonal."
        )
    text = f"{entry.id} is drawn for n = {ranges(allowed)}"
    further = sizes(entry, on_page=False)[-1]
    if on_page and further > allowed[-1]:
        return f"{text} on this site: more would be heavy work. The draw command goes to {further}."
    return f"{text}."

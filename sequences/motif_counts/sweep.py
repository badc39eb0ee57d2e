"""The outline sweep, which counts the motifs of one zipping mode.

It keeps only the outlines that can be completed. Each has a row of counts, one for every way to
pair its strands, so a visit adds whole rows. A count is two words, the lower first.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridcount.engines.machine import lowest, ones
from gridcount.model.errors import OutOfReachError
from gridcount.model.plans import Json, Progress
from sequences.motif_counts.outlines import EDGES, Board, Ints
from sitekit.kernels import kernel

Pairing = tuple[int, ...]
Images = NDArray[np.int32]


class _Layer(NamedTuple):
    outlines: Ints
    starts: Ints
    counts: NDArray[np.uint64]


def run(arguments: Json, progress: Progress, _threads: int) -> Json:
    board = Board(arguments["mode"])
    width = board.side + 1
    images = _images((width + 1) // 2)
    sizes = np.array([len(_pairings(pairs)) for pairs in range(images.shape[1])])
    layer = _Layer(np.array([board.first]), np.arange(2), np.array([[1, 0]], np.uint64))
    for visit, allowed in enumerate(board.completable(progress)):
        links = np.empty((4 * len(layer.outlines), 2), np.int64)
        outlines = np.empty(min(len(allowed), len(links)), np.int64)
        moves = board.moves[visit]
        linked, kept = _link(layer.outlines, moves, board.pushed_at, allowed, links, outlines)
        starts = np.append(0, sizes[np.bitwise_count(outlines[:kept] & EDGES) // 2].cumsum())
        following = _Layer(outlines[:kept], starts, np.zeros((starts[-1], 2), np.uint64))
        passed = EDGES & -4 << 2 * (width - visit % width)
        if not _add(links[:linked], layer, following, passed, images):
            raise OutOfReachError("The count of these motifs does not fit in 127 bits.")
        layer = following
    return {"counts": [str(sum(low + (high << 64) for low, high in layer.counts.tolist()))]}


@cache
def _pairings(pairs: int) -> dict[Pairing, int]:
    """Every way to pair strands without crossing, as each strand's partner, and its number."""
    found = [
        (2 * inside + 1, *(mate + 1 for mate in inner), 0, *(m + 2 * inside + 2 for m in outer))
        for inside in range(pairs)
        for inner in _pairings(inside)
        for outer in _pairings(pairs - 1 - inside)
    ]
    return {pairing: number for number, pairing in enumerate(found or [()])}


@cache
def _images(most: int) -> Images:
    """What a pairing becomes, or -1: by whether two strands end or begin, its pairs, and where."""
    images = np.full((2, most + 1, 2 * most + 1, len(_pairings(most))), -1, np.int32)
    for pairs in range(1, most + 1):
        for pairing, number in _pairings(pairs).items():
            for at in range(2 * pairs - 1):
                mates = list(pairing)
                one, other = pairing[at : at + 2]
                mates[one], mates[other] = other, one
                del mates[at : at + 2]
                joined = _pairings(pairs - 1)[tuple(mate - 2 * (mate > at) for mate in mates)]
                # The only loop that may close is the last, and nothing begins after it.
                if one != at + 1 or pairs == 1:
                    images[1, pairs, at, number] = joined
                else:
                    images[0, pairs - 1, at, joined] = number
    return images


@kernel
def _link(
    outlines: Ints, moves: Ints, pushed_at: int, allowed: Ints, links: Ints, following: Ints
) -> tuple[int, int]:
    """Fill `following` with the next outlines, and `links` with which leads to which."""
    linked = kept = seen = 0
    for push in range(4):
        end = 0
        while end < len(outlines):
            start, queue, carries = end, outlines[end] >> 4, 0
            while end < len(outlines) and outlines[end] >> 4 == queue:
                carries |= 1 << moves[push, outlines[end] & 15] + 1
                end += 1
            carries >>= 1
            while carries:
                carry = lowest(carries)
                carries &= carries - 1
                outline = push << pushed_at | queue << 2 | carry
                while seen < len(allowed) and allowed[seen] < outline:
                    seen += 1
                if seen < len(allowed) and allowed[seen] == outline:
                    for source in range(start, end):
                        if moves[push, outlines[source] & 15] == carry:
                            links[linked, 0], links[linked, 1] = source, kept
                            linked += 1
                    following[kept] = outline
                    kept += 1
    return linked, kept


@kernel
def _add(links: Ints, before: _Layer, after: _Layer, passed: int, images: Images) -> bool:
    """False if a count may outgrow its words. `passed` masks the edges down left of the point."""
    highs = np.uint64(0)
    for link in range(len(links)):
        source, target = links[link, 0], links[link, 1]
        pairs = ones(before.outlines[source] & EDGES) >> 1
        gained = (ones(after.outlines[target] & EDGES) >> 1) - pairs
        image = images[int(gained < 0), pairs, ones(before.outlines[source] & passed)]
        start, new_start = before.starts[source], after.starts[target]
        for number in range(before.starts[source + 1] - start):
            new_number = image[number] if gained else number
            if new_number >= 0:
                at, to = np.uint64(start + number), np.uint64(new_start + new_number)
                low = after.counts[to, 0] + before.counts[at, 0]
                high = after.counts[to, 1] + before.counts[at, 1]
                high += np.uint64(low < before.counts[at, 0])
                after.counts[to, 0], after.counts[to, 1] = low, high
                highs |= high
    return not highs >> np.uint64(63)

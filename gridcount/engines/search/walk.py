"""A search from the start that remembers what it has counted.

A path's future depends on where it stands, the edges that it has left, and the vertices that it
could still visit in time to reach the goal. Many paths leave the same vertices in reach, so that
is the key of a cache. Sets of vertices are bits in a row of words.
"""

import numpy as np
from numpy.typing import NDArray

from gridcount.engines.machine import lowest, ones
from gridcount.engines.search.trips import GOAL, START, Count, Trip
from gridcount.engines.search.words import Ints, mixed
from sitekit.kernels import kernel

# The columns of the stack. From _VERTEX on, they are the key of the cache.
_PARENT, _WAYS, _OPENED, _TOTAL, _VERTEX, _LEFT, _REACH = range(7)
_LARGEST = 2.0**62
_STEPS_A_CALL = 100_000
_SECONDS_A_STATE = 2.5e-7  # for each word of a set


def walk(trip: Trip, by_length: bool, memory: int) -> Count:
    """It gives up if a count outgrows a machine word."""
    size = len(trip.neighbours)
    words = -(-size // 64)
    adjacent = np.array([_bits(each, words) for each in trip.neighbours])
    twins = np.array([(each[0], each[-1] + 1) for each in trip.twins() for _ in each])
    stack = np.zeros((sum(map(len, trip.neighbours)) + 3, _REACH + words), np.int64)
    shares = np.zeros(len(stack))
    scratch = np.zeros((size + 4, words), np.int64)
    cache = np.zeros((2**12, words + 2), np.int64)
    counts, shorter, stored = {}, 0, 0
    lengths = range(1 if by_length else trip.most, trip.most + 1)
    for done, most in enumerate(lengths):
        # The first row collects the total, and the first share is the progress.
        stack[:2], shares[:2], top = 0, (0, 1), 1
        stack[1, _WAYS], stack[1, _VERTEX], stack[1, _LEFT] = 1, START, most
        stack[1, _REACH:] = _bits(frozenset(range(2, size)), words)
        while top:
            top, added = _advance(stack, top, shares, adjacent, twins, cache, scratch)
            if top < 0:
                return None
            stored += added
            if stored > len(cache) // 2 and 5 * cache.nbytes <= memory:
                cache = _enlarged(cache)
            yield (done + shares[0]) / len(lengths), stored * _SECONDS_A_STATE * words
        counts[most], shorter = int(stack[0, _TOTAL]) - shorter, int(stack[0, _TOTAL])
    return counts


def _bits(vertices: frozenset[int], words: int) -> Ints:
    number = sum(1 << vertex for vertex in vertices)
    return np.frombuffer(number.to_bytes(8 * words, "little"), "<i8")


@kernel(_nrt=False)
def _advance(
    stack: Ints,
    top: int,
    shares: NDArray[np.float64],
    adjacent: Ints,
    twins: Ints,
    cache: Ints,
    scratch: Ints,
) -> tuple[int, int]:
    """Works for a moment. Gives the top (0 at the end, -1 on overflow) and the rows cached."""
    words, stored = adjacent.shape[1], 0
    for _ in range(_STEPS_A_CALL // words**2 + 100):
        head = stack[top, _VERTEX] | stack[top, _LEFT] << 32
        digest = mixed(0, head)
        for word in range(words):
            digest = mixed(digest, stack[top, _REACH + word])
        # Of a pair of rows, the first keeps the dearer count and the second the later one.
        slot = digest & (len(cache) - 2)
        if stack[top, _OPENED]:
            slot += cache[slot, 1] >> 32 > stack[top, _LEFT]
            cache[slot, 0], cache[slot, 1] = stack[top, _TOTAL], head
            for word in range(words):
                cache[slot, 2 + word] = stack[top, _REACH + word]
            stored += 1
        else:
            known = False
            for row in range(slot, slot + 2):
                same = cache[row, 1] == head
                for word in range(words):
                    same = same and cache[row, 2 + word] == stack[top, _REACH + word]
                if same:
                    known, stack[top, _TOTAL] = True, cache[row, 0]
                    break
            if not known:
                top = _open(stack, top, shares, adjacent, twins, scratch)
                continue
        parent = stack[top, _PARENT]
        if stack[parent, _TOTAL] + float(stack[top, _WAYS]) * stack[top, _TOTAL] > _LARGEST:
            return -1, stored
        stack[parent, _TOTAL] += stack[top, _WAYS] * stack[top, _TOTAL]
        shares[0] += shares[top]
        top -= 1
        if not top:
            break
    return top, stored


@kernel(_nrt=False)
def _open(
    stack: Ints, at: int, shares: NDArray[np.float64], adjacent: Ints, twins: Ints, near: Ints
) -> int:
    """Pushes each next step, or counts its paths at once if they are short. Gives the new top."""
    words, vertex, left = adjacent.shape[1], stack[at, _VERTEX], stack[at, _LEFT]
    stack[at, _OPENED], stack[at, _TOTAL] = 1, adjacent[vertex, 0] >> GOAL & 1
    if left < 2:
        return at
    farthest = _spread_from_goal(stack, at, adjacent, near)
    edge, onward, top = len(near) - 1, len(near) - 2, at
    for block in range(words):
        choices = adjacent[vertex, block] & near[farthest, block]
        while choices:
            step = 64 * block + lowest(choices)
            choices &= choices - 1
            # Twins are used in order, so the first one left stands for all that are.
            earlier = max(step - 1, 0)
            if twins[step, 0] < step and near[farthest, earlier >> 6] >> (earlier & 63) & 1:
                continue
            ways = twins[step, 1] - step
            if left <= 4:
                stack[at, _TOTAL] += ways * _last_edges(step, left - 1, adjacent, near, farthest)
                continue
            top += 1
            for word in range(words):
                stack[top, _REACH + word] = near[edge, word] = 0
            stack[top, _REACH + block] = near[edge, block] = 1 << (step & 63)
            reached = 0
            for spare in range(left - 2, 0, -1):
                _neighbours_of(near, edge, onward, adjacent)
                before = reached
                for word in range(words):
                    new = near[onward, word] & near[min(spare, farthest), word]
                    near[edge, word] = new & ~stack[top, _REACH + word]
                    stack[top, _REACH + word] |= new
                    reached += ones(near[edge, word])
                if reached == before:
                    break
            stack[top, _REACH + block] ^= 1 << (step & 63)
            stack[top, _PARENT], stack[top, _WAYS], stack[top, _OPENED] = at, ways, 0
            stack[top, _VERTEX], stack[top, _LEFT] = twins[step, 0], min(left - 1, reached + 1)
    if top > at:
        for child in range(at + 1, top + 1):
            shares[child] = shares[at] / (top - at)
        shares[at] = 0
    return top


@kernel(inline="always")
def _spread_from_goal(stack: Ints, at: int, adjacent: Ints, near: Ints) -> int:
    """Makes row k of `near` the vertices in reach within k edges of the goal. Gives the last k."""
    words, edge, onward = adjacent.shape[1], len(near) - 1, len(near) - 2
    for word in range(words):
        near[1, word] = near[edge, word] = adjacent[GOAL, word] & stack[at, _REACH + word]
    farthest, left = 1, stack[at, _LEFT]
    while farthest < left - 1:
        missing = 0
        for word in range(words):
            missing |= stack[at, _REACH + word] ^ near[farthest, word]
        if not missing:
            break
        _neighbours_of(near, edge, onward, adjacent)
        grown = 0
        for word in range(words):
            new = near[onward, word] & stack[at, _REACH + word] & ~near[farthest, word]
            near[edge, word], near[farthest + 1, word] = new, near[farthest, word] | new
            grown |= new
        if not grown:
            break
        farthest += 1
    return farthest


@kernel(inline="always")
def _neighbours_of(rows: Ints, given: int, result: int, adjacent: Ints) -> None:
    words = adjacent.shape[1]
    for word in range(words):
        rows[result, word] = 0
    for block in range(words):
        members = rows[given, block]
        while members:
            vertex = 64 * block + lowest(members)
            members &= members - 1
            for word in range(words):
                rows[result, word] |= adjacent[vertex, word]


@kernel(inline="always")
def _last_edges(vertex: int, left: int, adjacent: Ints, near: Ints, farthest: int) -> int:
    """The paths of at most three edges to the goal, from the sizes of sets."""
    words = adjacent.shape[1]
    direct = adjacent[vertex, 0] >> GOAL & 1
    total = direct
    for block in range(words if left > 1 else 0):
        total += ones(adjacent[vertex, block] & near[1, block])
        members = adjacent[vertex, block] & near[min(2, farthest), block] if left > 2 else 0
        while members:
            other = 64 * block + lowest(members)
            members &= members - 1
            total -= direct
            for word in range(words):
                total += ones(adjacent[other, word] & near[1, word])
    return int(total)


@kernel
def _enlarged(cache: Ints) -> Ints:
    larger = np.zeros((4 * len(cache), cache.shape[1]), np.int64)
    for row in range(len(cache)):
        digest = 0
        for column in range(1, cache.shape[1]):
            digest = mixed(digest, cache[row, column])
        if cache[row, 1]:
            for column in range(cache.shape[1]):
                larger[digest & (len(larger) - 2) | row & 1, column] = cache[row, column]
    return larger

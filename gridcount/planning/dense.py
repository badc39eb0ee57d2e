"""The cost of the dense sweep, its split into shards, and the way back from residues to counts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from math import ceil, log2
from typing import NamedTuple

from gridcount.engines import moduli
from gridcount.engines.dense.shape import HALVES, LANES, Frontier
from gridcount.engines.rectangles import CORNERS, Length, Place, Rectangle
from gridcount.model.errors import CheckFailedError
from gridcount.model.plans import Forecast, Json, Part, Plan, Result
from gridcount.planning import calibration

# The columns that fit the sweep's 64-bit words.
WIDEST = 27
_SECONDS_PER_PART = 20
# On the reference machine, for one vector of states and one vertex, with 100,000 vectors in all.
_VECTOR_SECONDS = {Length.HAMILTONIAN: 1.2e-9, Length.ANY: 1.45e-9, Length.EACH: 1.7e-9}


class Size(NamedTuple):
    states: float
    vectors: float  # that a pass loads, with their spare lanes
    scratch: float  # the most vectors that one thread holds at a time
    blocks: float  # that the writer of the programs follows


def forecast_dense(problem: Rectangle) -> Forecast:
    """For the whole count on the reference machine, at any width."""
    once, each = _costs(problem)
    sweeps = (_count_moduli(problem) - 1) * len(_skip_weights(problem)) + 1
    return Forecast(once.seconds + sweeps * each, once.memory)


def shards_of(problem: Rectangle, *, off_centre: bool = False) -> list[Json]:
    """`off_centre` cuts the grid at the next column and takes other primes, for a second way."""
    count = _count_moduli(problem)
    primes = moduli.primes(count * (1 + off_centre))[-count:]
    return [_shard(problem, *share, off_centre) for share in _share_out(problem, primes)]


def checking_shard(problem: Rectangle, shards: Sequence[Json], *, off_centre: bool) -> Json:
    """One sweep, to follow `shards` of the same count, modulo a prime that they leave out."""
    prime = moduli.primes(len(_primes_of(shards)) + 1)[-1]
    return _shard(problem, [prime], _skip_weights(problem)[-1:], off_centre)


def plan_shards(shards: Sequence[Json], name: str, method: str) -> Plan:
    """Any shards that cover the moduli and weights between them. The last modulus is the spare.

    `name` labels the parts, and `method` the result.
    """
    primes, parts = _primes_of(shards), []
    for shard in shards:
        problem = Rectangle.from_json(shard["problem"])
        numbers, weights = [primes.index(p) + 1 for p in shard["moduli"]], shard["skip_weights"]
        label = f"{name}, {_span('modulus', 'moduli', numbers)}"
        if problem.length is Length.EACH:
            label += f", {_span('point', 'points', weights)}"
        once, each = _costs(problem, shard.get("off_centre", False))
        forecast = Forecast(once.seconds + len(numbers) * len(weights) * each, once.memory)
        parts.append(Part("dense", shard, label, calibration.here(forecast, calibration.VECTORS)))
    return Plan(tuple(parts), partial(_from_residues, method, shards))


def _shard(
    problem: Rectangle, primes: Sequence[int], weights: Sequence[int], off_centre: bool
) -> Json:
    shard = {
        "problem": problem.to_json(),
        "moduli": list(map(str, primes)),
        "skip_weights": list(weights),
    }
    return shard | {"off_centre": True} if off_centre else shard


def _primes_of(shards: Sequence[Json]) -> list[str]:
    return list(dict.fromkeys(prime for shard in shards for prime in shard["moduli"]))


def _span(one: str, several: str, numbers: Sequence[int]) -> str:
    return f"{several} {numbers[0]} to {numbers[-1]}" if numbers[1:] else f"{one} {numbers[0]}"


def _share_out(
    problem: Rectangle, primes: Sequence[int]
) -> Iterator[tuple[Sequence[int], Sequence[int]]]:
    weights = _skip_weights(problem)
    sweeps = max(1, int(_SECONDS_PER_PART / _costs(problem)[1]))
    # One point checks a whole polynomial, so the spare modulus needs no more.
    full = primes if len(weights) == 1 else primes[:-1]
    together = max(1, sweeps // len(weights))
    for first in range(0, len(full), together):
        for at in range(0, len(weights), sweeps):
            yield full[first : first + together], weights[at : at + sweeps]
    if len(weights) > 1:
        yield primes[-1:], weights[-1:]


def _count_moduli(problem: Rectangle) -> int:
    """By the growth constants, with one to spare, which shows if this estimate is ever too low."""
    rows, columns = problem.rows, problem.columns
    squares = (rows - 1) * (columns - 1)
    free_ends = sum(end not in (None, *CORNERS) for end in (problem.first, problem.last))
    bits = free_ends * (log2(rows * columns) + 2)
    if problem.hamiltonian:
        bits += 0.5586 * squares - 0.45 * min(rows, columns) + 8
    else:
        # A narrow grid has more paths for its area than a square.
        bits += 0.803 * squares + 0.3 * abs(rows - columns) + 6
    return ceil(bits / moduli.BITS) + 1


def _skip_counts(problem: Rectangle) -> range:
    """How many vertices the path may pass by. Between corners, the chessboard fixes the parity."""
    vertices = problem.rows * problem.columns
    if problem.is_cycle:
        return range(vertices % 2, vertices - 3, 2)
    if not problem.between_corners:
        return range(vertices - 1)
    most = vertices - 1 - problem.lengths[0]
    return range(most % 2, most + 1, 2)


def _skip_weights(problem: Rectangle) -> range:
    """To count by length, weigh each skipped vertex, and interpolate with one point to spare."""
    return range(1, len(_skip_counts(problem)) + 2 if problem.length is Length.EACH else 2)


def _from_residues(method: str, shards: Sequence[Json], outputs: Sequence[Json]) -> Result:
    problem = Rectangle.from_json(shards[0]["problem"])
    totals: dict[int, dict[int, int]] = defaultdict(dict)  # by prime, then by weight
    for shard, output in zip(shards, outputs, strict=True):
        for weight, residues in zip(shard["skip_weights"], output["residues"], strict=True):
            for prime, residue in zip(shard["moduli"], residues, strict=True):
                totals[int(prime)][weight] = int(residue)
    checks = (f"spare modulus agrees ({len(totals)} moduli)",)
    if problem.length is not Length.EACH:
        value = moduli.reconstruct([found[1] for found in totals.values()], list(totals))
        return Result((value,), method, checks)

    skips = _skip_counts(problem)
    # The spare moduli are the last, and any other that was swept at one point only.
    primes = [prime for prime in list(totals)[:-1] if len(totals[prime]) > 1]
    polynomials = [_coefficients(skips, totals[prime], prime) for prime in primes]
    paths = [moduli.from_residues(each, primes) for each in zip(*polynomials, strict=True)]
    by_skips = dict(zip(skips, paths, strict=True))
    for spare in totals.keys() - primes:
        for weight, residue in totals[spare].items():
            total = sum(count * pow(weight, skipped, spare) for skipped, count in by_skips.items())
            if total % spare != residue:
                raise CheckFailedError(moduli.SPARE_DISAGREES)
    most_edges = problem.rows * problem.columns - (not problem.is_cycle)
    counts = tuple(by_skips.get(most_edges - edges, 0) for edges in range(most_edges + 1))
    return Result(counts, method, (*checks, "spare interpolation point agrees"))


def _coefficients(powers: range, totals: dict[int, int], prime: int) -> list[int]:
    """Those of the polynomial in the weight that has only these powers and takes these values."""
    points = [weight**powers.step for weight in totals]
    values = [total * pow(weight, -powers.start, prime) % prime for weight, total in totals.items()]
    return moduli.interpolate(points, values, prime)


def count_states(problem: Rectangle, off_centre: bool = False) -> Size:
    """Exact up to 24 columns. Each one more nearly triples the states."""
    counted = min(max(problem.columns, 2), 24)
    counted -= (problem.columns - counted) % 2 if problem.columns > counted else 0
    alike = replace(problem, rows=2 + problem.rows % 2, columns=counted, through=frozenset())
    size = _exact_size(alike, off_centre)
    growth = 2.85 ** min(problem.columns - counted, 400)
    return size._replace(states=size.states * growth, vectors=size.vectors * growth)


@lru_cache(maxsize=1024)
def _exact_size(problem: Rectangle, off_centre: bool) -> Size:
    frontier = Frontier.of(problem, off_centre)
    slices = [each for half in HALVES for each in frontier.slices(half)]
    masks = sum(len(frontier.kinds(1 - half)) << len(frontier.columns(half)) for half in HALVES)
    return Size(
        sum(count * states for count, states in slices) / 2,
        sum(ceil(count / LANES) * states for count, states in slices) / 2,
        max(states for _, states in slices),
        masks * problem.columns * len(frontier.stages),
    )


def _costs(problem: Rectangle, off_centre: bool = False) -> tuple[Forecast, float]:
    """For writing the programs, and the seconds of each sweep after that."""
    size = count_states(problem, off_centre)
    free = not (problem.is_cycle or problem.between_corners)
    # Where an end may lie on the border, the first and last rows have programs of their own.
    programs = 3 if {problem.first, problem.last} & {Place.BORDER, Place.TOP} else 1
    programs += len({row for row, _ in problem.through})
    blocks = size.blocks * programs * (1 if problem.hamiltonian else 4) * (1 + free)
    writing = 0.002 + 0.001 * min(problem.columns, WIDEST) * (1 + free) + 1.5e-7 * blocks
    # Less of a larger array is in cache.
    slowing = min(max(size.vectors / 1e5, 0.1) ** 0.08, 1.8)
    per_vertex = size.vectors * _VECTOR_SECONDS[problem.length] * slowing * (1.15 if free else 1)
    if problem.first is Place.TOP and problem.last is Place.BOTTOM:
        per_vertex *= 0.4  # between the first row and the last, only one stage is swept
    memory = 8 * size.states + 10 * LANES * size.scratch + 20 * blocks + 2**21
    return Forecast(writing, int(memory)), problem.rows * (problem.columns * per_vertex + 2e-5)

"""Choosing an engine and a direction for a path problem."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from math import ceil

from sequences.counting import moduli
from sequences.counting.dense import shape
from sequences.counting.plans import (
    Engine,
    Forecast,
    Json,
    Part,
    Plan,
    Result,
    out_of_reach,
)
from sequences.counting.problems import Length, PathProblem

# The columns that fit each engine's 64-bit words.
_WIDEST = {Engine.GENERAL: 22, Engine.DENSE: 27}
_LANES = 4
_SECONDS_PER_PART = 60


@dataclass(frozen=True)
class _Way:
    engine: Engine
    problem: PathProblem
    by_columns: bool

    @property
    def method(self) -> str:
        return f"{self.engine} sweep by {'columns' if self.by_columns else 'rows'}"

    @property
    def forecast(self) -> Forecast:
        if self.engine is Engine.GENERAL:
            return _general_forecast(self.problem)
        once, each = _dense_forecast(self.problem)
        sweeps = len(_skip_weights(self.problem)) * _count_moduli(self.problem) // _LANES
        return Forecast(once.seconds + sweeps * each, once.memory)


def plan_paths(problem: PathProblem, engine: Engine = Engine.AUTO) -> Plan:
    """The result has one value, or one for each number of edges."""
    way = _choose(problem, engine)
    if way.problem.columns > _WIDEST[way.engine]:
        raise out_of_reach(f"A count of {problem}", way.forecast)
    if way.engine is Engine.DENSE:
        return Plan(_dense_parts(way.problem, str(problem)), partial(_from_residues, way))
    part = Part("paths", way.problem.to_json(), str(problem), way.forecast)
    return Plan((part,), lambda outputs: Result(tuple(map(int, outputs[0]["counts"])), way.method))


def _choose(problem: PathProblem, engine: Engine) -> _Way:
    directions = {problem: False}
    if crosswise := problem.transposed():
        directions.setdefault(crosswise, True)
    ways = [_Way(Engine.GENERAL, *direction) for direction in directions.items()]
    ways += [_Way(Engine.DENSE, *way) for way in directions.items() if shape.applies(way[0])]
    ways.sort(key=lambda way: way.forecast.seconds)
    if engine is Engine.SECOND:
        # The other engine shares no code with the first, so it is the better check if it is quick.
        rivals = [way for way in ways if way.engine != ways[0].engine and way.forecast.seconds < 60]
        return next(iter(rivals + ways[1:]), ways[0])
    # Where the engine asked for does not apply, the result names the one that ran.
    return next((way for way in ways if way.engine == engine), ways[0])


def _count_moduli(problem: PathProblem) -> int:
    """By the growth constants, with one to spare, which shows if this estimate is ever too low."""
    squares = (problem.rows - 1) * (problem.columns - 1)
    bits = 0.5586 * squares + 12 if problem.hamiltonian else 0.803 * squares + 6
    return _LANES * ceil((ceil(bits / moduli.BITS) + 1) / _LANES)


def _skip_counts(problem: PathProblem) -> range:
    """How many vertices a path between corners may pass by."""
    most = problem.rows * problem.columns - 1 - problem.lengths[0]
    return range(most % 2, most + 1, 2)


def _skip_weights(problem: PathProblem) -> range:
    """To count by length, weigh each skipped vertex, and interpolate with one point to spare."""
    return range(1, len(_skip_counts(problem)) + 2 if problem.length is Length.EACH else 2)


def _dense_parts(problem: PathProblem, name: str) -> tuple[Part, ...]:
    once, each = _dense_forecast(problem)
    primes, weights = moduli.primes(_count_moduli(problem)), _skip_weights(problem)
    together = max(1, int(_SECONDS_PER_PART / each))
    parts = []
    for lane in range(0, len(primes), _LANES):
        for at in range(0, len(weights), together):
            some = list(weights[at : at + together])
            label = f"{name}, moduli {lane + 1} to {lane + _LANES}"
            if len(weights) > 1:
                label += f", points {some[0]} to {some[-1]}"
            arguments = {
                "problem": problem.to_json(),
                "moduli": list(map(str, primes[lane : lane + _LANES])),
                "skip_weights": some,
            }
            forecast = Forecast(once.seconds + len(some) * each, once.memory)
            parts.append(Part("dense", arguments, label, forecast))
    return tuple(parts)


def _from_residues(way: _Way, outputs: Sequence[Json]) -> Result:
    problem = way.problem
    primes, weights = moduli.primes(_count_moduli(problem)), _skip_weights(problem)
    quads = [quad for output in outputs for quad in output["residues"]]
    by_prime = [
        [int(quad[lane]) for quad in quads[at : at + len(weights)]]
        for at in range(0, len(quads), len(weights))
        for lane in range(_LANES)
    ]
    checks = (f"spare modulus agrees ({len(primes)} moduli)",)
    if problem.length is not Length.EACH:
        value = moduli.reconstruct([residues[0] for residues in by_prime], primes)
        return Result((value,), way.method, checks)

    skips, squares = _skip_counts(problem), [weight**2 for weight in weights]
    polynomials = []
    for prime, totals in zip(primes, by_prime, strict=True):
        even = [t * pow(w, -skips[0], prime) % prime for t, w in zip(totals, weights, strict=True)]
        polynomials.append(moduli.interpolate(squares, even, prime))
    counts = [0] * (problem.rows * problem.columns)
    for skipped, residues in zip(skips, zip(*polynomials, strict=True), strict=True):
        counts[-1 - skipped] = moduli.reconstruct(residues, primes)
    return Result(tuple(counts), way.method, (*checks, "spare interpolation point agrees"))


@lru_cache(maxsize=1024)
def _count_states(problem: PathProblem) -> tuple[float, float]:
    """Exact up to 24 columns. Each one more nearly triples the states."""
    counted = min(max(problem.columns, 2), 24)
    counted -= (problem.columns - counted) % 2 if problem.columns > counted else 0
    states, inputs = shape.Shape(replace(problem, columns=counted)).count_states()
    growth = 2.85 ** min(problem.columns - counted, 400)
    return states * growth, inputs * growth


def _general_forecast(problem: PathProblem) -> Forecast:
    vertices = problem.rows * problem.columns
    states = _count_states(problem)[0] * 0.7
    if problem.length is Length.EACH:
        states *= vertices / 4
    digits = 1 + vertices * (0.56 if problem.hamiltonian else 0.8) / 56
    steps = vertices * (0.3 if problem.half_turn else 0.85)
    each = (24 + 7 * digits) * (1e-9 if states < 100_000 else 2e-9)
    return Forecast(steps * (states * each + 4e-5), int(states * (digits + 1) * 26) + 2**21)


def _dense_forecast(problem: PathProblem) -> tuple[Forecast, float]:
    """For compiling the passes, and the seconds of each sweep after that."""
    states, inputs = _count_states(problem)
    compiling = inputs * problem.columns * (1.2e-8 if problem.between_corners else 3e-8) + 0.004
    each = states * problem.rows * problem.columns * (0.6e-9 if problem.hamiltonian else 0.8e-9)
    memory = 32 * states + inputs * (40 + 6 * problem.columns) + 2**21
    return Forecast(compiling, int(memory)), each * (1 + (problem.length is Length.EACH)) + 0.003

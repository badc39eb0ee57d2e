from itertools import product
from random import Random

import pytest

from gridcount.engines import moduli
from gridcount.engines.dense import tasks
from gridcount.engines.dense.layout import Storage
from gridcount.engines.dense.shape import Frontier, applies
from gridcount.engines.rectangles import Length, Place, Rectangle
from gridcount.families.routes.family import Routes
from gridcount.model.boards import square
from gridcount.model.errors import CheckFailedError
from gridcount.model.plans import Engine
from gridcount.planning import dense
from gridcount.planning.planner import plan_count
from gridcount.planning.recorded import as_recorded
from gridcount.planning.rectangles import as_rectangles
from gridcount.planning.running import compute, run_part
from gridcount.planning.ways import plan_rectangle
from sequences.catalogue import ENTRIES, find
from sequences.runs import shipped_runs
from sitekit import checkpoints

ENDS = [
    (None, None),
    *((Place.NW, last) for last in (Place.NE, Place.SW, Place.SE, Place.RIGHT, Place.ANYWHERE)),
    (Place.TOP, Place.BOTTOM),
    (Place.BORDER, Place.BORDER),
    (Place.ANYWHERE, Place.ANYWHERE),
]


def outputs_of(plan):
    return [run_part(part.payload, lambda _share: None) for part in plan.parts]


def values_of(plan):
    return plan.combine(outputs_of(plan)).values


def by_the_bracket_sweep(problem):
    plan = plan_rectangle(problem, Engine.HASHED)
    assert plan.parts[0].runner == "paths"
    return values_of(plan)


@pytest.mark.parametrize(("first", "last"), ENDS)
@pytest.mark.slow
def test_either_cut_agrees_with_the_bracket_sweep(first, last):
    sizes = [(2, 7), (7, 2), (6, 3), (5, 4), (5, 5), (6, 6), (4, 7)]
    problems = [Rectangle(*size, first, last, length) for size in sizes for length in Length]
    # Wide enough for several bands, and for blocks that are loaded as squares.
    problems += [Rectangle(*size, first, last) for size in [(6, 11), (7, 12)]]
    for problem in problems:
        assert applies(problem)
        expected = by_the_bracket_sweep(problem)
        for off_centre in {False, problem.columns >= 4}:
            shards = dense.shards_of(problem, off_centre=off_centre)
            assert values_of(dense.plan_shards(shards, "", "")) == expected, (problem, off_centre)


@pytest.mark.slow
def test_three_engines_agree_on_routes_through_marked_vertices():
    chance = Random(3)
    for _ in range(60):
        board = square(chance.randint(2, 6), chance.randint(2, 6))
        corners = [(r, c) for r in (0, board.rows - 1) for c in (0, board.columns - 1)]
        start, end = (frozenset([each]) for each in chance.sample(corners, 2))
        ends = chance.choice([{"cycles": True}, {}, {"start": start}, {"start": start, "end": end}])
        through = frozenset(chance.sample(board.vertices, chance.randint(1, 4)))
        routes = Routes(board, through=through, by_size=chance.random() < 0.5, **ends)
        expected = values_of(plan_count(routes, Engine.HASHED))
        rectangles = list(as_rectangles(routes))
        assert rectangles
        for each, engine in product(rectangles, (Engine.DENSE, Engine.HASHED)):
            found = values_of(plan_rectangle(each, engine))
            assert found == expected[: len(found)], each
            assert sum(found) == sum(expected)


@pytest.mark.parametrize(("first", "last"), ENDS)
def test_forecasts_know_the_number_of_states(first, last):
    problem = Rectangle(7, 9, first, last)
    assert dense.count_states(problem).states == Storage(Frontier.of(problem)).size


@pytest.mark.parametrize("length", [Length.HAMILTONIAN, Length.ANY])
@pytest.mark.parametrize("columns", [2, 3, 4, 5, 7])
@pytest.mark.slow
def test_long_grids_get_enough_moduli(columns, length):
    problem = Rectangle(301, columns, Place.NW, Place.SE, length)
    assert values_of(plan_rectangle(problem, Engine.DENSE)) == by_the_bracket_sweep(problem)


def test_the_shipped_terms_get_enough_moduli_and_at_most_one_too_many():
    counted = 0
    for entry in (entry for entry in ENTRIES.values() if entry.rectangle and not entry.term):
        for run in shipped_runs(entry):
            problem = entry.rectangle(run.n)
            if applies(problem):
                primes = {p for shard in dense.shards_of(problem) for p in shard["moduli"]}
                needed = max(map(int, run.values)).bit_length() // moduli.BITS + 1
                assert 1 <= len(primes) - needed <= 2 or run.values == ["0"], problem
                counted += 1
    assert counted > 100


def test_threads_share_a_pass_that_is_cut_into_many_calls(monkeypatch):
    monkeypatch.setattr(tasks, "_CALL_SIZE", 2000)
    problem = Rectangle(8, 11, Place.NW, Place.SE, Length.ANY)
    found = compute(plan_rectangle(problem, Engine.DENSE), threads=3)
    assert found.values == by_the_bracket_sweep(problem)


@pytest.mark.parametrize("engine", [Engine.DENSE, Engine.CHECKED])
@pytest.mark.parametrize("length", [Length.ANY, Length.EACH])
def test_any_one_corrupted_residue_is_caught(length, engine):
    plan = plan_rectangle(Rectangle(11, 11, Place.NW, Place.SE, length), engine)
    outputs = outputs_of(plan)
    assert sum(plan.combine(outputs).values) == 1568758030464750013214100
    points = [each for output in outputs for each in output["residues"]]
    for residues in points[:2] + points[-3:]:
        for at, right in enumerate(residues):
            residues[at] = str(int(right) + 1)
            with pytest.raises(CheckFailedError):
                plan.combine(outputs)
            residues[at] = right


@pytest.mark.parametrize(
    ("name", "n", "other"),
    [
        ("A000532", 15, "by rows"),
        ("A329633", 10, "by rows"),
        ("A068381", 13, "by rows with another cut"),
        ("A363577", 12, "by rows with another cut"),
    ],
)
def test_a_checked_count_is_the_first_way_and_one_sweep_of_another(name, n, other):
    first, checked = (find(name).plan(n, engine) for engine in (Engine.AUTO, Engine.CHECKED))
    assert all(part.payload in [each.payload for each in checked.parts] for part in first.parts)
    result = compute(checked)
    assert [list(map(str, result.values))] == [
        run.values for run in shipped_runs(find(name)) if run.n == n
    ][:1]
    assert result.method.endswith(f"(and {other}, modulo one prime)"), result.method
    assert "one 63-bit prime" in result.caveats[0]


@pytest.mark.parametrize("n", [5, 7, 9])
def test_symmetric_paths_are_checked_on_the_mirror_image(n):
    plan = plan_rectangle(Rectangle(n, n, Place.NW, Place.SE, half_turn=True), Engine.CHECKED)
    outputs = outputs_of(plan)
    assert [part.arguments["first"] for part in plan.parts] == ["NW", "NE"]
    assert plan.combine(outputs).values[0] > 0
    with pytest.raises(CheckFailedError, match="disagree"):
        plan.combine([outputs[0], {"counts": ["1"]}])


def test_a_second_way_is_never_out_of_all_proportion():
    for name, n in [("A000532", 23), ("A333903", 21), ("A068381", 20), ("A363577", 19)]:
        first, second = (find(name).plan(n, engine) for engine in (Engine.AUTO, Engine.SECOND))
        assert second.forecast.seconds < 4 * first.forecast.seconds
        assert second.parts[0].payload != first.parts[0].payload


def test_shards_of_four_moduli_from_the_first_release_still_combine():
    problem = Rectangle(5, 5, Place.NW, Place.SW, Length.EACH)
    common = {"problem": problem.to_json(), "moduli": list(map(str, moduli.primes(4)))}
    payloads = [
        {"runner": "dense", "arguments": common | {"skip_weights": list(weights)}}
        for weights in (range(1, 8), range(8, 13))
    ]
    with as_recorded(payloads):
        plan = find("A329633").plan(5)
    assert plan.payloads == payloads
    assert values_of(plan) == (1, 10, 40, 125, 400, 1048, 1905, 2372, 1839, 764, 86)


def test_a_stopped_shard_goes_on_from_its_checkpoint(monkeypatch, tmp_path):
    monkeypatch.setenv("NONOWEB_CHECKPOINTS", str(tmp_path))
    monkeypatch.setattr(checkpoints, "INTERVAL_SECONDS", 0)
    plan = plan_rectangle(Rectangle(10, 10, Place.NW, Place.SE, Length.ANY), Engine.DENSE)
    (part,) = plan.parts
    for start, stop in [(0, 0.2), (0.15, 0.7), (0.65, 2)]:
        shares = []

        def progress(share, shares=shares, stop=stop):
            shares.append(share)
            if share > stop:
                raise InterruptedError

        if stop < 1:
            with pytest.raises(InterruptedError):
                run_part(part.payload, progress)
        else:
            output = run_part(part.payload, progress)
        assert start <= shares[0] < start + 0.1
    assert plan.combine([output]).values == (41044208702632496804,)
    assert list(tmp_path.iterdir()) == []

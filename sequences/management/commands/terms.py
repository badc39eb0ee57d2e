"""`terms`: compute afresh, and print b-file lines."""

import os
from argparse import ArgumentParser
from collections.abc import Sequence
from typing import Any

from sequences.catalogue import Entry, find
from sequences.counting.plans import (
    CheckFailedError,
    Engine,
    Forecast,
    OutOfReachError,
    Plan,
    Result,
)
from sitekit import commands
from sitekit.errors import InputError
from sitekit.memory import free_memory
from sitekit.progress import progress_bar
from sitekit.units import byte_size

_MOST_THREADS = 256
_MOST_HOURS = 12


class Command(commands.Command):
    help = "Compute terms of a sequence and print them as the lines of a b-file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("sequence", type=commands.argument(find), help="such as A000532")
        parser.add_argument("--from", dest="first", type=int, metavar="N", help="the first n")
        parser.add_argument(
            "--to",
            dest="last",
            type=int,
            metavar="N",
            help="the last n, row of a triangle or antidiagonal of a table",
        )
        parser.add_argument("--rows", type=int, help="with --columns: one entry of a table")
        parser.add_argument("--columns", type=int)
        parser.add_argument("--threads", type=int, default=os.cpu_count() or 1, metavar="T")
        parser.add_argument(
            "--engine",
            choices=[engine.value for engine in Engine],
            default=Engine.AUTO.value,
            help="auto is the fastest; second is another way, to check it",
        )
        parser.add_argument("--forecast", action="store_true", help="only say what it would take")

    def handle(self, **options: Any) -> None:
        entry, threads = options["sequence"], options["threads"]
        if isinstance(entry, str):
            entry = find(entry)
        if not 1 <= threads <= _MOST_THREADS:
            raise InputError(f"--threads must be from 1 to {_MOST_THREADS}.")
        work = _work(entry, options)
        if options["forecast"]:
            for name, _, plan in work:
                self.stdout.write(f"{name}: {plan.forecast}")
            return
        for name, _, plan in reversed(work):
            _check_fits(name, plan.forecast, threads)
        for name, index, plan in work:
            values = _compute(name, plan, threads).values
            for offset, value in enumerate(values):
                self.stdout.write(str(value) if index is None else f"{index + offset} {value}")
            self.stdout.flush()


def _work(entry: Entry, options: dict[str, Any]) -> Sequence[tuple[str, int | None, Plan]]:
    """A name, the first b-file index and a plan for each thing asked for."""
    engine, rows, columns = Engine(options["engine"]), options["rows"], options["columns"]
    if (rows, columns) != (None, None):
        if None in (rows, columns) or (options["first"], options["last"]) != (None, None):
            raise InputError("Give --rows and --columns together, and without --from or --to.")
        return [(f"{entry.id}({rows}, {columns})", None, entry.plan_cell(rows, columns, engine))]
    if options["last"] is None:
        raise InputError(
            "Say how far to go with --to N"
            + ", or give --rows and --columns" * bool(entry.cell)
            + "."
        )
    # The last first: it is the one that may be refused.
    span = entry.span(options["first"], options["last"])[::-1]
    return [(f"{entry.id}({n})", entry.first_index(n), entry.plan(n, engine)) for n in span][::-1]


def _check_fits(name: str, forecast: Forecast, threads: int) -> None:
    if forecast.memory > free_memory():
        cause = f"only {byte_size(free_memory())} is free"
    elif forecast.seconds / min(threads, os.cpu_count() or 1) > _MOST_HOURS * 3600:
        cause = f"this command stops at {_MOST_HOURS} h. `queue terms` shares it among workers"
    else:
        return
    raise OutOfReachError(f"{name} would take {forecast}, and {cause}.")


def _compute(name: str, plan: Plan, threads: int) -> Result:
    from sequences.counting.running import compute

    try:
        with progress_bar(name) as progress:
            return compute(plan, progress, threads)
    except CheckFailedError as error:
        raise InputError(f"{name} failed its check. {error}") from None
    except MemoryError:
        raise OutOfReachError(f"{name} ran out of memory: it needs {plan.forecast}.") from None

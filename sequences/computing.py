"""What the commands `terms` and `ship_terms` share: their options, and running a plan here."""

from argparse import ArgumentParser
from dataclasses import dataclass
from typing import Any

from gridcount.model.errors import CheckFailedError, OutOfReachError
from gridcount.model.plans import Engine, Plan, Result
from gridcount.planning import running
from gridcount.planning.running import Runner, compute, run_part
from sequences.catalogue import Entry, find
from sitekit.cores import cores
from sitekit.errors import InputError
from sitekit.programs import argument
from sitekit.progress import progress_bar


@dataclass(frozen=True)
class Wanted:
    """A term n, or the entry (rows, columns) of a table."""

    entry: Entry
    place: int | tuple[int, int]

    def plan(self, engine: Engine) -> Plan:
        if isinstance(self.place, int):
            return self.entry.plan(self.place, engine)
        return self.entry.plan_cell(*self.place, engine)

    def __str__(self) -> str:
        place = f"({self.place})" if isinstance(self.place, int) else str(self.place)
        return self.entry.id + place


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("sequence", type=argument(find), help="such as A000532")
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
    parser.add_argument("--threads", type=int, default=cores(), metavar="T")
    parser.add_argument(
        "--engine",
        type=Engine,
        choices=list(Engine),
        default=Engine.AUTO.value,
        help="auto is the fastest; second is another way, to check it; "
        "checked runs both, for large counts of paths the second modulo one prime",
    )


def wanted_by(options: dict[str, Any]) -> list[Wanted]:
    entry = options["sequence"]
    if isinstance(entry, str):
        entry = find(entry)
    if not 1 <= options["threads"] <= running.MOST_THREADS:
        raise InputError(f"--threads must be from 1 to {running.MOST_THREADS}.")
    cell, span = (options["rows"], options["columns"]), (options["first"], options["last"])
    if cell != (None, None):
        if None in cell or span != (None, None):
            raise InputError("Give --rows and --columns together, and without --from or --to.")
        return [Wanted(entry, cell)]
    if options["last"] is None:
        other_way = ", or give --rows and --columns" if entry.cell else ""
        raise InputError(f"Say how far to go with --to N{other_way}.")
    return [Wanted(entry, n) for n in entry.span(*span)]


def check_fits(name: object, plan: Plan, threads: int) -> None:
    running.check_fits(name, plan.forecast, threads, "`queue terms` shares it among workers.")


def compute_with_bar(name: object, plan: Plan, threads: int, runner: Runner = run_part) -> Result:
    try:
        with progress_bar(str(name)) as progress:
            return compute(plan, progress, threads, runner)
    except CheckFailedError as error:
        raise InputError(f"{name} failed its check. {error}") from None
    except MemoryError:
        raise OutOfReachError(f"{name} ran out of memory: it needs {plan.forecast}.") from None

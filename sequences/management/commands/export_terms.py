"""`export_terms`: print computed terms in the form in which they ship with the package."""

import json
from argparse import ArgumentParser
from typing import Any

from sequences.catalogue import find
from sequences.standing import RECORD_FIELDS, Status, standing_of
from sitekit import commands
from sitekit.errors import InputError


class Command(commands.Command):
    help = "Print the terms that this database holds, for sequences/data/records.json."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("sequences", nargs="+", metavar="SEQUENCE")

    def handle(self, **options: Any) -> None:
        lines = []
        for entry in map(find, options["sequences"]):
            for term in standing_of(entry):
                if term.status is Status.MISMATCH:
                    raise InputError(f"{entry.id}({term.n}) is in dispute. Settle that first.")
                if term.run:
                    record = {name: getattr(term.run, name) for name in RECORD_FIELDS}
                    record["seconds"] = round(record["seconds"], 3)
                    record["computed_at"] = term.run.computed_at.isoformat(timespec="seconds")
                    lines.append(json.dumps(record))
        self.stdout.write("[\n" + ",\n".join(lines) + "\n]")

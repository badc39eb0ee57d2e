"""`convert`: print a puzzle file in another format."""

from argparse import ArgumentParser
from typing import Any

from puzzles import formats
from puzzles.exports import export
from puzzles.management.commands._files import read_file
from sitekit import commands
from sitekit.errors import InputError

_SOLVING_SECONDS = 60


class Command(commands.Command):
    help = "Print a puzzle file in another format. Its own is told from its content."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="- is standard input")
        parser.add_argument(
            "--to", required=True, metavar="FORMAT", help=", ".join(formats.FORMATS)
        )
        parser.add_argument(
            "--puzzle", type=int, metavar="N", help="only the N-th puzzle of the file"
        )

    def handle(self, **options: Any) -> None:
        form, number = formats.find_format(options["to"]), options["puzzle"]
        try:
            documents = read_file(options["file"])
        except InputError as error:
            raise InputError(f"{options['file']}: {error}") from None
        if number is not None:
            if not 1 <= number <= len(documents):
                raise InputError(f"--puzzle must be from 1 to {len(documents)} for this file.")
            documents = [documents[number - 1]]
        if len(documents) > 1 and not form.holds_many:
            raise InputError(
                f"A {form.name} file holds one puzzle, and here are {len(documents)}. "
                "Choose one with --puzzle N."
            )
        self.stdout.write(
            export(documents, form.name, _SOLVING_SECONDS, in_request=False), ending=""
        )

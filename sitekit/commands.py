"""The base of Nonoweb's commands: results on standard output, and bad input as one line."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

from django.core.management.base import BaseCommand, CommandError, CommandParser

from sitekit.errors import InputError

_Value = TypeVar("_Value")


class Command(BaseCommand):
    """Subclass this, and raise `InputError` for anything that the user can put right."""

    # The checks load every view, and most commands need none.
    requires_system_checks = []
    suppressed_base_arguments = {
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--traceback",
        "--verbosity",
        "--version",
    }

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        # Django offers no way to choose the parser's class. Subparsers inherit it.
        parser.__class__ = _OneLineParser
        return parser

    def run_from_argv(self, argv: list[str]) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
        try:
            super().run_from_argv(argv)
            sys.stdout.flush()
        except KeyboardInterrupt:
            sys.exit(128 + signal.SIGINT)
        except BrokenPipeError:
            # The reader has had enough, as `head` does. Python would complain again at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(128 + signal.SIGPIPE)

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except (InputError, CommandError) as error:
            if getattr(self, "_called_from_command_line", False):
                sys.stdout.flush()
                sys.exit(_one_line(str(error)))
            raise CommandError(str(error)) from error


def argument(parse: Callable[[str], _Value]) -> Callable[[str], _Value]:
    """Make an argparse `type` of a function, keeping the message of its `InputError`."""

    def parse_argument(text: str) -> _Value:
        try:
            return parse(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return parse_argument


class _OneLineParser(CommandParser):
    def error(self, message: str) -> NoReturn:
        if not self.called_from_command_line:
            raise CommandError(message)
        self.exit(2, _one_line(message) + "\n")


def _one_line(message: str) -> str:
    return "error: " + " ".join(message.splitlines())

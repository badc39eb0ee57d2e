"""A command with no Django: results on standard output, and bad input as one line."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn, TypeVar

from sitekit.errors import InputError
from sitekit.interrupts import interruptible

_Value = TypeVar("_Value")


class Program:
    """A command that needs no site. Put before `commands.Command`, it is one of Django's too."""

    help: str
    stdout: Any
    stderr: Any

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        raise NotImplementedError

    def handle(self, **options: Any) -> None:
        raise NotImplementedError

    def say(self, text: str) -> None:
        self.stdout.write(text + "\n")

    def remark(self, text: str) -> None:
        self.stderr.write(text + "\n")

    def main(self, argv: list[str]) -> None:
        parser = _Parser(prog=f"{os.path.basename(argv[0])} {argv[1]}", description=self.help)
        self.add_arguments(parser)
        self.stdout, self.stderr = sys.stdout, sys.stderr
        with as_a_process():
            try:
                self.handle(**vars(parser.parse_args(argv[2:])))
            except InputError as error:
                sys.stdout.flush()
                sys.exit(one_line(str(error)))


@contextmanager
def as_a_process() -> Iterator[None]:
    """Write UTF-8, and end quietly at Ctrl-C or a closed pipe."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        with interruptible():
            yield
        sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(128 + signal.SIGPIPE)


def argument(parse: Callable[[str], _Value]) -> Callable[[str], _Value]:
    """Make an argparse `type` of a function, keeping the message of its `InputError`."""

    def parse_argument(text: str) -> _Value:
        try:
            return parse(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return parse_argument


def one_line(message: str) -> str:
    return "error: " + " ".join(message.splitlines())


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, one_line(message) + "\n")

"""`train_agent`: teach the `rl` method, and print its weights."""

import json
from argparse import ArgumentParser
from typing import Any

from sitekit import commands
from sitekit.errors import InputError
from sitekit.progress import progress_bar


class Command(commands.Command):
    help = "Train the rl method's agent, and print what belongs in puzzles/solvers/rl.json."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--updates", type=int, default=1200)
        parser.add_argument("--trial", type=int, default=500, help="unseen puzzles to try it on")

    def handle(self, **options: Any) -> None:
        from puzzles.solvers.training import train

        if options["seed"] < 0 or min(options["updates"], options["trial"]) < 1:
            raise InputError(
                "--seed cannot be negative, and --updates and --trial must be positive."
            )
        with progress_bar("Training") as progress:
            self.stdout.write(
                json.dumps(train(options["seed"], options["updates"], options["trial"], progress))
            )

"""`draw`: print the objects that a term counts."""

import json
from argparse import ArgumentParser
from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING, Any

from sequences.catalogue import find
from sequences.drawing.diagram import Diagram
from sequences.drawing.svg import as_svg
from sequences.drawing.text import as_text
from sitekit import commands
from sitekit.errors import InputError
from sitekit.progress import progress_bar

if TYPE_CHECKING:
    from sequences.galleries import Gallery

_MOST_LISTED = 10_000_000
_MOST_ON_A_SHEET = 2000


class Command(commands.Command):
    help = "Draw the objects that a term counts. With no choice made, the first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("sequence", help="such as A000532")
        parser.add_argument("--n", type=int, required=True)
        parser.add_argument("--k", type=int, help="the place in the row of a triangle")
        parser.add_argument("--mode", help="only the motifs of one zipping mode")
        parser.add_argument(
            "--twins", action="store_true", help="the nonograms that are not unique"
        )
        which = parser.add_mutually_exclusive_group()
        which.add_argument("--index", type=int, metavar="I", help="the I-th, from 1")
        which.add_argument("--all", action="store_true")
        which.add_argument("--random", action="store_true", help="each with equal chance")
        parser.add_argument("--count", type=int, default=1, help="how many to draw at random")
        parser.add_argument("--seed", type=int, help="for --random")
        parser.add_argument(
            "--view", help="images, frontier, depth-2 or depth-3, where there is one"
        )
        parser.add_argument("--format", choices=("ascii", "svg", "json"), default="ascii")

    def handle(self, **options: Any) -> None:
        from sequences.galleries import Choice, open_gallery

        picked = (options[name] for name in ("n", "k", "mode", "twins"))
        choice = Choice(find(options["sequence"]), *picked)
        with progress_bar("Ranking") as progress:
            gallery = open_gallery(choice, progress, on_page=False)
        most = _MOST_ON_A_SHEET if options["format"] == "svg" else _MOST_LISTED
        chosen, view = _chosen(gallery, options, most), options["view"]
        if options["format"] == "svg":
            figures = [figure for _, diagram in chosen for figure in diagram.figures(view)]
            if not figures:
                raise InputError("There are none to draw here.")
            self.stdout.write(as_svg(*figures))
            return
        for number, (index, diagram) in enumerate(chosen):
            if options["format"] == "json":
                self.stdout.write(
                    json.dumps({"index": index, **diagram.as_json(), "code": diagram.code})
                )
            else:
                self.stdout.write("\n" * bool(number) + as_text(*diagram.figures(view)))


def _chosen(
    gallery: "Gallery", options: dict[str, Any], most: int
) -> Iterable[tuple[int | None, Diagram]]:
    if options["all"]:
        if (gallery.total or 0) > most:
            raise InputError(
                f"There are {gallery.total:,}, and --all stops at {most:,}. Try --random."
            )
        return enumerate(gallery, 1)
    if options["random"]:
        if not 1 <= options["count"] <= most:
            raise InputError(f"--count must be from 1 to {most:,}.")
        chance = Random(options["seed"])
        return (gallery.random(chance) for _ in range(options["count"]))
    index = 1 if options["index"] is None else options["index"]
    with progress_bar("Sifting") as progress:
        return [(index, gallery.at(index, progress))]

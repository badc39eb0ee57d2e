"""Making, finding and keeping puzzles."""

import hashlib
import random
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import NotRequired

from django.db.models import QuerySet
from django.http import Http404
from typing_extensions import TypedDict

from puzzles import operations
from puzzles.logic import model
from puzzles.logic.generator import Specification
from puzzles.logic.model import (
    GENERATED_LEVELS,
    GeneratedPuzzle,
    Grade,
    Grid,
    Level,
    Palette,
    Proof,
    PuzzleError,
    TooLargeError,
    Verdict,
    count_inked,
)
from puzzles.logic.model.ids import grid_id, grid_of_id, secret_id
from puzzles.models import Puzzle, Source
from puzzles.schemas import ProofOut
from puzzles.seed_ids import parse_seed_id, seed_id
from sitekit.language import say

MOST_CACHED = 20_000
MOST_SHARED = 200_000
PROOF_SECONDS = 2
# The kinds on the home page that take longer to generate than to fetch.
STOCKED = [Specification(size, size, level) for size in (15, 20, 25) for level in GENERATED_LEVELS]


class Fields(TypedDict):
    """A puzzle's row as JSON, which is how a job hands it over."""

    width: int
    height: int
    cells: list[str]
    verdict: Verdict
    difficulty: Level
    techniques: list[str]
    proof: ProofOut | None
    id: NotRequired[str]
    palette: NotRequired[dict[str, str]]
    background: NotRequired[str]
    seed: NotRequired[int]
    title: NotRequired[str]
    author: NotRequired[str]
    licence: NotRequired[str]
    copyright: NotRequired[str]
    theme: NotRequired[str]


def fields_of(
    solution: Grid, grade: Grade | None, proof: Proof | None, palette: Palette | None = None
) -> Fields:
    """A puzzle is unique if it has a grade."""
    fields: Fields = {
        "width": len(solution[0]),
        "height": len(solution),
        "cells": list(solution),
        "verdict": Verdict.UNIQUE if grade else Verdict.MULTIPLE,
        "difficulty": grade.level if grade else Level.SEARCH,
        "techniques": list(grade.techniques) if grade else [],
        "proof": None,
    }
    if proof and proof.verdict is Verdict.UNIQUE:
        fields["proof"] = ProofOut(
            solver=proof.solver,
            variables=proof.variables,
            clauses=proof.clauses,
            seconds=proof.seconds,
        )
    if palette:
        fields["palette"], fields["background"] = dict(palette.inks), palette.background
    return fields


def fields_of_generated(made: GeneratedPuzzle, wanted: Specification) -> Fields:
    fields = fields_of(made.solution, made.grade, made.proof, made.palette)
    fields["seed"] = made.seed
    if made.in_colour:
        fields["id"] = seed_id(wanted, made.seed)
    return fields


def generate_fields(order: Specification, seed: int | None = None) -> Fields:
    return fields_of_generated(operations.make(order, seed), order)


def new_puzzle(order: Specification, seed: int | None = None) -> Puzzle:
    return (seed is None and _from_stock(order)) or keep(generate_fields(order, seed))


def keep(fields: Fields, source: Source = Source.GENERATED) -> Puzzle:
    """Store a puzzle under the id that spells it, and return it as it was made."""
    puzzle = Puzzle(source=source, **fields)
    puzzle.pk = puzzle.pk or grid_id(puzzle.solution)
    Puzzle.objects.bulk_create([puzzle], ignore_conflicts=True)
    if source is Source.BATCH:
        Puzzle.objects.filter(pk=puzzle.pk).update(source=source)
    if random.random() < 0.01:
        forget_oldest()
    return puzzle


def keep_once(origin: str, source: Source, make: Callable[[], Fields]) -> Puzzle:
    """The puzzle of this origin, which is made if it is not there yet."""
    if found := Puzzle.objects.filter(origin=origin).first():
        return found
    puzzle = Puzzle(origin=origin, source=source, **make())
    puzzle.pk = secret_id()
    Puzzle.objects.bulk_create([puzzle], ignore_conflicts=True)
    return Puzzle.objects.get(origin=origin)


def forget_oldest() -> None:
    """Generated puzzles cannot fill the disk. Their links still work: the id spells them."""
    cached = Puzzle.objects.filter(source=Source.GENERATED)
    newest_first = cached.order_by("-created_at").values_list("created_at", flat=True)
    for cutoff in newest_first[MOST_CACHED : MOST_CACHED + 1]:
        cached.filter(created_at__lte=cutoff).delete()


def stock_of(order: Specification) -> QuerySet[Puzzle]:
    size = {"width": order.width, "height": order.height}
    return Puzzle.objects.filter(source=Source.STOCK, difficulty=order.level, **size)


def id_in(link: str) -> str:
    """The id in a puzzle's link. Anything else is taken to be an id."""
    found = re.search(r"/puzzles/([\w-]+)", link, re.ASCII)
    return found[1] if found else link


def find_puzzle(puzzle_id: str, before_proving: Callable[[], None]) -> Puzzle:
    """A stored puzzle or, proved and graded afresh, the one that the id spells."""
    with suppress(Puzzle.DoesNotExist):
        return Puzzle.objects.get(pk=puzzle_id[:300])
    if seeded := parse_seed_id(puzzle_id):
        before_proving()
        return new_puzzle(*seeded)
    grid = grid_of_id(puzzle_id)
    if grid is None:
        raise Http404(say("There is no such puzzle. Was the address cut short, or withdrawn?"))
    before_proving()
    spelled = model.Puzzle.of(grid)
    proof = operations.prove(spelled, PROOF_SECONDS)
    if proof.verdict is not Verdict.UNIQUE:
        raise Http404(say("This address spells a grid that we cannot prove to be a fair puzzle."))
    return keep(fields_of(grid, operations.grade(spelled), proof))


def share_puzzle(
    puzzle: model.Puzzle, grade: Grade | None, *, hides_title: bool = True
) -> tuple[Puzzle, str]:
    """Keep someone's solved puzzle under an unlisted link. Also gives the key that withdraws it."""
    if not puzzle.solution or not count_inked(puzzle.solution):
        raise PuzzleError(say("The grid is empty, so there is nothing to solve."))
    if Puzzle.objects.filter(source=Source.SHARED).count() >= MOST_SHARED:
        raise TooLargeError(
            say("This site holds as many shared puzzles as it can. Download yours instead.")
        )
    proof = operations.prove(puzzle, PROOF_SECONDS) if grade else None
    key = secrets.token_urlsafe(18)
    stored = Puzzle.objects.create(
        pk=secret_id(),
        source=Source.SHARED,
        withdrawal_hash=_hashed(key),
        hides_title=hides_title and bool(puzzle.credits.title),
        **fields_of(puzzle.solution, grade, proof, puzzle.palette),
        **vars(puzzle.credits),
    )
    return stored, key


def withdraw(puzzle_id: str, key: str) -> None:
    """Delete a shared puzzle, even if it has since gone into the library."""
    stored = Puzzle.objects.filter(pk=puzzle_id[:300]).first()
    if stored is None:
        raise Http404(say("There is no such puzzle. Was it withdrawn already?"))
    if not secrets.compare_digest(stored.withdrawal_hash, _hashed(key)):
        raise PuzzleError(say("This is not the key that the puzzle was shared with."))
    stored.delete()


def _hashed(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def _from_stock(order: Specification) -> Puzzle | None:
    puzzle = stock_of(order).first() if order in STOCKED else None
    taken = puzzle and stock_of(order).filter(pk=puzzle.pk).update(source=Source.GENERATED)
    return puzzle if taken else None

"""Routes for learners: exercises, and the review of a game."""

from typing import Annotated, Any, Literal

from django.http import HttpRequest
from ninja import Field, Query, Router
from typing_extensions import TypedDict

from puzzles import operations, rates
from puzzles.lessons import exercise, find_lesson
from puzzles.lessons.exercises import MOST_EXERCISES, numbered
from puzzles.lessons.review import Move, review
from puzzles.logic.generator import random_seed
from puzzles.logic.model import Technique
from puzzles.schemas import ExerciseOut, JudgementOut, Rows, StepOut, judgement_out
from puzzles.wording.names import Names
from puzzles.wording.verdicts import tell_judgement
from sitekit.budgets import within
from sitekit.rates import limit
from sitekit.schemas import REFUSALS, Body

router = Router(tags=["Learning"])

MOST_MOVES = 10_000
REVIEW_SECONDS = 10


class MoveIn(Body):
    kind: Literal["own", "other", "hint"] = Field(
        description="The player's own; any other change, such as an undo; or a hint that was shown"
    )
    cells: list[tuple[int, int, str]] = Field(description="Each as [row, column, mark]")
    technique: Technique | None = Field(None, description="Of a hint")

    def move(self) -> Move:
        return Move(self.kind, self.cells, self.technique if self.kind == "hint" else None)


Moves = Annotated[list[MoveIn], Field(max_length=MOST_MOVES)]


class MovesIn(Body):
    moves: Moves


class MistakeOut(TypedDict):
    """The `board` before the player's move of this `number`, and the easiest `step` there."""

    number: int
    board: Rows
    judgement: JudgementOut
    step: StepOut | None


class GameReviewOut(TypedDict):
    """`used` counts the player's own moves by technique, and `leaps` those that no single step
    explains. `weakest` is the technique to practise."""

    first_mistake: MistakeOut | None
    used: dict[str, int]
    hinted: dict[str, int]
    leaps: int
    weakest: str | None


@router.get("/lessons/{technique}/exercise", response={200: ExerciseOut, **REFUSALS})
def get_an_exercise(
    request: HttpRequest,
    technique: str,
    number: Query[Annotated[int, Field(ge=1, le=MOST_EXERCISES)] | None] = None,
) -> Any:
    """A position whose easiest step is by one technique, such as `simple-boxes`. Those with a
    `number` are the same for everyone, and grow harder up to 5. Without one it is fresh."""
    limit(request, rates.GENERATING)
    lesson = find_lesson(technique)
    return numbered(lesson, number).as_json() if number else exercise(lesson, random_seed())


@router.post("/puzzles/{puzzle_id}/review", response={200: GameReviewOut, **REFUSALS})
def review_a_game(request: HttpRequest, puzzle_id: str, body: MovesIn) -> Any:
    """What the moves of a game, from a blank board, show of the player's techniques."""
    limit(request, rates.HINTING)
    stored, in_time = rates.requested_puzzle(request, puzzle_id), within(REVIEW_SECONDS)
    puzzle = stored.puzzle_to_judge
    found = review(puzzle, [each.move() for each in body.moves], lambda: in_time(0))
    mistake, step = None, None
    if found.first_mistake:
        number, board, judgement = found.first_mistake
        step, names = operations.hint(puzzle, board), Names(puzzle)
        mistake = {
            "number": number,
            "board": board,
            "judgement": judgement_out(judgement, names)
            | {"text": tell_judgement(judgement, names)},
            "step": step and step.as_json(),
        }
    return {
        "first_mistake": mistake,
        "used": {each: found.used[each] for each in Technique if each in found.used},
        "hinted": {each: found.hinted[each] for each in Technique if each in found.hinted},
        "leaps": found.leaps,
        "weakest": found.weakest(
            list(map(Technique, stored.techniques)), step.technique if step else None
        ),
    }

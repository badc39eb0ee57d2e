"""Players' answers, as their browsers sync them, and how first tries move a position's rating."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models import F, Value
from django.db.models.functions import Greatest, Least
from django.dispatch import receiver
from pydantic import BaseModel, Field, ValidationError

from players import records
from players.models import Player
from training.models import FirstTry, Position

# The log of a technique's answers is named by this and its slug.
TRAINING = "training."
NEWCOMER = 1200
# The most that one try moves a rating, at first and in the end, and that all of them together do.
FIRST_STEP, _LAST_STEP, _FURTHEST = 20, 5, 400


class Answer(BaseModel):
    """`mark` is None if a hint came first. `rated` is the player's own rating before it."""

    position: str = Field(max_length=20, pattern=r"^[\w-]+$")
    mark: tuple[int, int, str] | None = None
    rated: float = Field(NEWCOMER, ge=0, le=4000)
    seconds: float = Field(0, ge=0, le=3600)
    at: float = Field(0, allow_inf_nan=False)


def first_answers(events: Iterable[records.Event]) -> dict[str, Answer]:
    answers = []
    for event in events:
        with suppress(ValidationError):
            answers.append(Answer.model_validate(event))
    return {each.position: each for each in sorted(answers, key=lambda each: -each.at)}


def is_right(answer: Answer, position: Position) -> bool:
    return answer.mark is not None and position.proves(answer.mark)


def note(player: Player, position: Position, right: bool, rated: float = NEWCOMER) -> None:
    """A step of Elo's, which shrinks as the position is tried more."""
    with transaction.atomic():
        _, first = player.first_tries.get_or_create(position=position, defaults={"right": right})
        if first:
            expected = 1 / (1 + 10 ** ((position.rating - rated) / 400))
            step = max(_LAST_STEP, FIRST_STEP * 30 / (29 + position.first_tries.count()))
            moved = F("rating") + step * (expected - right)
            least, most = (Value(float(position.first_rating + d)) for d in (-_FURTHEST, _FURTHEST))
            Position.objects.filter(pk=position.pk).update(
                rating=Least(Greatest(moved, least), most)
            )


@receiver(records.stored)
def _note_what_arrived(player: Player, keys: list[str], **_: Any) -> None:
    answers: dict[str, Answer] = {}
    for key in (key for key in keys if key.startswith(TRAINING)):
        answers = first_answers(records.events_of(player, key)) | answers
    if answers:
        tried = set(FirstTry.objects.filter(player=player).values_list("position", flat=True))
        # The rest wait for the next sync.
        for position in Position.objects.in_bulk(sorted(answers.keys() - tried)[:500]).values():
            answer = answers[position.pk]
            note(player, position, is_right(answer, position), answer.rated)

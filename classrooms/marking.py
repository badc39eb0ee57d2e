"""Marking pupils' work from the events that their browsers sync.

A `Work` is only what was last derived from them. So marking can fail, or be late, and lose nothing.
"""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import nullcontext, suppress
from typing import Any

from django.dispatch import receiver
from django.utils import timezone
from pydantic import BaseModel

from classrooms.games import Count, Seconds, game_of, valid
from classrooms.models import Classroom, Pupil, Task, Work
from classrooms.summaries import changing
from classrooms.tasks import puzzle_at, work_of
from jobs.queueing import enqueue
from players import records
from players.models import Player, Record
from puzzles.lessons import LESSONS
from puzzles.lessons.course import EXERCISES_NEEDED, RULES
from puzzles.lessons.exercises import guided_steps, numbered
from puzzles.lessons.review import Move, review
from puzzles.logic.model import Cell, Puzzle, board_of
from sitekit.deadlines import Deadline
from sitekit.rows import locked, unless_gone
from training import tries
from training.models import Position
from training.tries import TRAINING

# A large puzzle uses the easy techniques dozens of times, which proves little more than a few.
_MOST_FROM_A_GAME = 3
_MOST_ANSWERS = 40
# The review of a larger puzzle, or one that takes longer, is left to a worker.
_REVIEW_CELLS, _REVIEW_SECONDS = 400, 0.5
_LESSONS = {lesson.slug: lesson for lesson in LESSONS}
# What counts towards mastery whether or not it was set, by its name in `Task.lesson`.
_PRACTICE = _LESSONS | {TRAINING + slug: lesson for slug, lesson in _LESSONS.items()}
_JUDGED = ("moves", "percent", "seconds", "hints", "mistakes", "saw_solution", "finished_at")

Evidence = dict[str, list[int]]


class _Answer(BaseModel):
    """To one exercise. `cells` is the board on which it was solved, if it was."""

    cells: str | None = None
    slipped: bool = False
    shown: bool = False
    seconds: Seconds = 0


class _Answers(BaseModel):
    answers: dict[Count, _Answer] = {}


class _LessonEvent(BaseModel):
    value: _Answers = _Answers()
    reset: Count = 0


@receiver(records.stored)
def _mark_what_arrived(player: Player, keys: list[str], **_: Any) -> None:
    for pupil in player.pupils.all():
        mark(pupil, keys)


def mark_class(classroom: Classroom) -> None:
    """Catch up with work that was done before its task was set, or while the class was closed."""
    deadline = Deadline(_REVIEW_SECONDS)
    pupils = {pupil.player_id: pupil for pupil in classroom.pupils.all()}
    for player, keys in _unmarked(classroom, pupils).items():
        mark(pupils[player], keys, deadline)


def _unmarked(classroom: Classroom, pupils: dict[int, Pupil]) -> dict[int, list[str]]:
    """For each player, the logs that are newer than something which is derived from them."""
    tasks = Task.objects.filter(assignment__classroom=classroom).in_bulk()
    works = Work.objects.filter(task__in=tasks).values_list(
        "pupil", "task", "puzzle_id", "revision"
    )
    known = {(pupil, task): (puzzle, revision) for pupil, task, puzzle, revision in works}
    logs = Record.objects.filter(player__in=pupils).values_list("player", "key", "revision")
    latest = {(player, key): revision for player, key, revision in logs}
    found: dict[int, list[str]] = {}
    for player, pupil in pupils.items():
        marked = [
            (_log_of(slug), pupil.practice.get(slug, {}).get("revision", 0)) for slug in _PRACTICE
        ]
        for pk, task in tasks.items():
            puzzle, revision = known.get((pupil.pk, pk), (task.puzzle_id, 0))
            marked.append((_log_of(task.lesson, puzzle), revision))
        if keys := [key for key, revision in marked if latest.get((player, key), 0) > revision]:
            found[player] = keys
    return found


def mark(pupil: Pupil, keys: Collection[str] = (), deadline: Deadline | None = None) -> None:
    """Mark whatever is new in some of a pupil's logs, or in any."""
    if not pupil.classroom.is_open:
        return
    works = {work.task_id: work for work in pupil.works.select_related("task").defer("moves")}
    tasks: dict[str, list[Task]] = {_log_of(slug): [] for slug in _PRACTICE}
    for task in Task.objects.filter(assignment__classroom=pupil.classroom_id):
        if task.pk in works or not task.each_own:
            work = works.get(task.pk) or Work(task=task, puzzle_id=task.puzzle_id)
            tasks.setdefault(_key_of(work), []).append(task)
    wanted = [key for key in keys or tasks if key in tasks]
    for record in Record.objects.filter(player=pupil.player_id, key__in=wanted).defer("text"):
        reset = max((w.reset for w in works.values() if _key_of(w) == record.key), default=0)
        slug = record.key.removeprefix("lesson.")
        if slug in _PRACTICE and pupil.practice.get(slug, {}).get("revision") != record.revision:
            with unless_gone():
                _mark_practice(pupil, slug, record, reset)
        for task in tasks[record.key]:
            with unless_gone():
                if (work := works.get(task.pk) or work_of(pupil, task)).revision < record.revision:
                    _mark_work(work, record, reset, deadline or Deadline(_REVIEW_SECONDS))


def reset(work: Work) -> None:
    """The pupil begins this lesson or puzzle afresh on every device, and nothing earlier counts."""
    pupil, key = work.pupil, _key_of(work)
    with locked(pupil.player):
        earlier = valid(_LessonEvent, records.events_of(pupil.player, key))
        number = 1 + max((event.reset for event in earlier), default=0)
        begin = {} if work.task.lesson else {"type": "begin", "after": None}
        event = {"id": f"reset.{number}", "reset": number, **begin}
        records.write(pupil.player, {key: [event]}, quota=records.QUOTA + 2**20)
        alike = pupil.works.filter(puzzle_id=work.puzzle_id, task__lesson=work.task.lesson)
        with changing(pupil, alike):
            for same in alike:
                place = {"pupil": pupil, "task_id": same.task_id, "puzzle_id": same.puzzle_id}
                Work(pk=same.pk, reset=number, **place).save()
        _keep_practice(pupil, work.task.lesson, None)


def evidence_of(
    puzzle: Puzzle, moves: Sequence[Move], *, peeked: bool, tick: Callable[[], object]
) -> Evidence:
    """Of a finished game. For each technique: its unaided uses, and how often it needed help."""
    found = review(puzzle, moves, tick)
    used = {} if peeked else {each: min(n, _MOST_FROM_A_GAME) for each, n in found.used.items()}
    helped = found.hinted.copy()
    if found.first_mistake and found.first_mistake.judgement.technique:
        helped[found.first_mistake.judgement.technique] += 1
    return {each: [used.get(each, 0), helped[each]] for each in {*used, *helped}}


def _key_of(work: Work) -> str:
    return _log_of(work.task.lesson, work.puzzle_id)


def _log_of(lesson: str, puzzle_id: str = "") -> str:
    if lesson.startswith(TRAINING):
        return lesson
    return f"lesson.{lesson}" if lesson else f"game.{puzzle_id}"


def _mark_work(work: Work, record: Record, reset: int, deadline: Deadline) -> None:
    before, now = {name: getattr(work, name) for name in _JUDGED}, timezone.now()
    row = Work.objects.filter(pk=work.pk, reset=work.reset, revision__lt=record.revision)
    begun = (
        _mark_lesson(work, record, reset)
        if work.task.lesson
        else _mark_game(work, record, reset, deadline)
    )
    if work.percent == 100:
        work.finished_at = work.finished_at or now
    changed = {name: getattr(work, name) for name in _JUDGED if getattr(work, name) != before[name]}
    if begun and (changed or not work.reported_at):
        if work.percent > before["percent"] or not work.advanced_at:
            changed["advanced_at"] = now
        changed |= {name: getattr(work, name) for name in (*_JUDGED, "evidence", "needs_review")}
        changed["reported_at"] = now
    with changing(work.pupil, Work.objects.filter(pk=work.pk)) if changed else nullcontext():
        is_stored = row.update(revision=record.revision, **changed)
    if is_stored and work.needs_review:
        enqueue("review", {"work": work.pk, "revision": record.revision})


def _mark_game(work: Work, record: Record, reset: int, deadline: Deadline) -> bool:
    """Whether it has been begun. A puzzle with no `solution` has several, and so no mistakes."""
    stored = puzzle_at(work.puzzle_id)
    if not stored or not (game := game_of(puzzle := stored.puzzle_to_judge, record.events, reset)):
        return False
    finished = puzzle.clues.met_by(game.board)
    moves = [[kind, list(map(list, cells)), technique] for kind, cells, technique in game.moves]
    if work.finished_at and not finished:
        return True
    is_same = (moves, game.peeked) == (work.moves, work.saw_solution)
    made, wanted = "".join(game.board), "".join(board_of(puzzle.solution or game.board))
    right = sum(cell == true != Cell.CROSS for cell, true in zip(made, wanted, strict=True))
    work.percent = 100 if finished else min(99, 100 * right // max(sum(map(sum, puzzle.rows)), 1))
    work.seconds = min(max(work.seconds, int(game.seconds)), 10**7)
    work.moves, work.saw_solution = moves, game.peeked
    work.hints, work.mistakes = game.hints, game.mistakes
    if not is_same:
        hinted = Counter(move.technique for move in game.moves if move.technique)
        work.evidence = {each: [0, count] for each, count in hinted.items()}
        work.needs_review = finished
    if work.needs_review and len(made) <= _REVIEW_CELLS:
        with suppress(TimeoutError):
            work.evidence = evidence_of(puzzle, game.moves, peeked=game.peeked, tick=deadline)
            work.needs_review = False
    return True


def _mark_lesson(work: Work, record: Record, reset: int) -> bool:
    answers, solved = _answers(work.task.lesson, record, reset)
    needed = len(guided_steps()) if work.task.lesson == RULES else EXERCISES_NEEDED
    work.percent = max(work.percent, min(100, 100 * len(solved) // needed))
    work.hints = max(work.hints, sum(answer.shown for answer in answers))
    work.mistakes = max(work.mistakes, sum(answer.slipped for answer in answers))
    if not work.finished_at:
        work.seconds = max(work.seconds, round(sum(answer.seconds for answer in answers)))
    return bool(answers)


def _mark_practice(pupil: Pupil, slug: str, record: Record, reset: int) -> None:
    """A lesson counts towards mastery whether or not it was set, and after it is finished."""
    answers, solved = _answers(slug, record, reset)
    helped = sum(answer.slipped or answer.shown for answer in answers)
    unaided = sum(not (answer.slipped or answer.shown) for answer in solved)
    evidence = {_PRACTICE[slug].technique: [unaided, helped]}
    _keep_practice(pupil, slug, {"revision": record.revision, "evidence": evidence})


def _keep_practice(pupil: Pupil, slug: str, found: dict[str, Any] | None) -> None:
    with changing(pupil) as fresh:
        old = fresh.practice.pop(slug, {"revision": 0})
        if found:
            fresh.practice[slug] = max(found, old, key=lambda each: each["revision"])
        fresh.save(update_fields=["practice"])
    pupil.practice = fresh.practice


def _answers(slug: str, record: Record, reset: int) -> tuple[list[_Answer], list[_Answer]]:
    """All that is known of each exercise that was tried, and those of them that are solved."""
    if slug.startswith(TRAINING):
        return _training_answers(_PRACTICE[slug].technique, record, reset)
    told: dict[int, list[_Answer]] = {}
    for event in valid(_LessonEvent, record.events):
        for number, answer in event.value.answers.items() if event.reset >= reset else ():
            told.setdefault(number, []).append(answer)
    guided = dict(enumerate(guided_steps(), 1)) if slug == RULES else {}
    answers, solved = [], []
    for number, news in sorted(told.items())[:_MOST_ANSWERS]:
        slipped, shown = any(each.slipped for each in news), any(each.shown for each in news)
        answers.append(_Answer(slipped=slipped, shown=shown, seconds=max(n.seconds for n in news)))
        if boards := [each.cells for each in news if each.cells and number]:
            step = guided.get(number) if guided else numbered(_LESSONS[slug], number)
            solved += answers[-1:] * bool(step and any(map(step.is_solved_by, boards)))
    return answers, solved


def _training_answers(
    technique: str, record: Record, reset: int
) -> tuple[list[_Answer], list[_Answer]]:
    """The latest first tries that have arrived since the reset, and those that were right."""
    events, ids = record.events, [event["id"] for event in record.events]
    since = ids.index(f"reset.{reset}") if f"reset.{reset}" in ids else 0
    tried = sorted(tries.first_answers(events[since:]).values(), key=lambda each: each.at)
    positions = Position.objects.filter(technique=technique).in_bulk(
        [each.position for each in tried[-_MOST_ANSWERS:]]
    )
    answers = [
        _Answer(
            slipped=bool(each.mark) and not tries.is_right(each, positions[each.position]),
            shown=not each.mark,
            seconds=each.seconds,
        )
        for each in tried
        if each.position in positions
    ]
    return answers, [each for each in answers if not (each.slipped or each.shown)]

"""The life of a shard: claimed, renewed, and then finished, failed or given back.

Every change after the claim is conditional on the claim's number, so a worker that has lost its
lease changes nothing when it comes back.
"""

from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Coalesce, Now
from django.utils import timezone

from jobs.broker import wake
from jobs.control import lock, settle
from jobs.limits import MAX_ATTEMPTS, limits
from jobs.models import ACTIVE, Job, Shard, State
from jobs.registry import BadResultsError, JobKind, Json, Progress, ShardResult, find_kind
from jobs.scheduling import candidates


def claim(queue: str, worker: str, pid: int, memory: int) -> Shard | None:
    """Take the next shard for a worker that has `memory` bytes to spare."""
    for job, waiting in candidates(queue, worker, memory):
        with transaction.atomic():
            lock(job.pk)
            first = waiting.values_list("pk", flat=True).first()
            taken = Shard.objects.filter(pk=first or 0, state=State.WAITING).update(
                state=State.RUNNING,
                claims=F("claims") + 1,
                worker=worker,
                pid=pid,
                progress=0,
                started_at=Now(),
                lease_until=Now() + timedelta(seconds=limits().lease),
            )
            if taken:
                Job.objects.filter(pk=job.pk, state__in=ACTIVE).update(
                    state=State.RUNNING, served_at=Now(), started_at=Coalesce("started_at", Now())
                )
                return Shard.objects.select_related("job").get(pk=first or 0)
    return None


def renew(shard: Shard, progress: float) -> bool:
    """False once the shard is no longer this claim's: cancelled, or handed to another worker."""
    until = Now() + timedelta(seconds=limits().lease)
    return bool(_held(shard).update(lease_until=until, progress=progress))


def vouch_for(worker: str, pid: int) -> None:
    """Renew the lease of the shard that a process is too busy to renew itself."""
    latest = Shard.objects.filter(state=State.RUNNING, worker=worker, pid=pid)
    if shard := latest.only("claims").order_by("started_at").last():
        _held(shard).update(lease_until=Now() + timedelta(seconds=limits().lease))


def compute(shard: Shard, progress: Progress) -> Json:
    """Run a claimed shard, and return its result as JSON."""
    kind = find_kind(shard.job.kind)
    return kind.result_schema.dump(kind.run(kind.payload_schema.load(shard.payload), progress))


def finish(shard: Shard, value: Json, seconds: float, memory: int) -> bool:
    """Store a result, and the answer of its group if it is the last. False if it came too late."""
    kind = find_kind(shard.job.kind)
    with transaction.atomic():
        job = lock(shard.job_id)
        stored = _held(shard).update(
            state=State.DONE,
            result=value,
            progress=1,
            seconds=seconds,
            memory=memory,
            finished_at=Now(),
        )
        if job is None or not stored:
            return False
        params = kind.params_schema.load(job.params)
        kind.store(params, _result(kind, job.shards.get(pk=shard.pk)))
        group = job.shards.filter(group=shard.group)
        if shard.group and not group.filter(state__in=_UNFINISHED).exists():
            try:
                with transaction.atomic():
                    kind.combine(params, shard.group, [_result(kind, part) for part in group])
            except BadResultsError as error:
                group.update(state=State.FAILED, error=str(error), progress=0)
                _note(job, f"{shard.group}: {error}")
        settle(job)
    return True


@transaction.atomic
def fail(shard: Shard, reason: str, trace: str = "", *, final: bool = False) -> None:
    """Count a failed attempt. The shard waits for another, unless that was its last."""
    job = lock(shard.job_id)
    attempts = shard.failures + 1
    final = final or attempts >= MAX_ATTEMPTS
    state = State.FAILED if final else State.WAITING
    held = _held(shard).update(
        state=state, failures=attempts, error=reason, trace=trace, progress=0
    )
    if job is None or not held:
        return
    if not final:
        wake(job.queue, 1)
        return
    if shard.group:
        job.shards.filter(group=shard.group, state__in=ACTIVE).update(state=State.CANCELLED)
    tries = f" after {attempts} attempts" if attempts > 1 else ""
    _note(job, f"“{shard.label}” failed{tries}. {reason}")
    settle(job)


def give_back(shard: Shard) -> None:
    """Return a shard that did nothing wrong, as when its worker is stopping."""
    _held(shard).update(state=State.WAITING, progress=0, worker="")


_UNFINISHED = (*ACTIVE, State.FAILED, State.CANCELLED)


def _held(shard: Shard) -> QuerySet[Shard]:
    return Shard.objects.filter(pk=shard.pk, claims=shard.claims, state=State.RUNNING)


def _note(job: Job, error: str) -> None:
    """The job shows its first error. Each shard keeps its own."""
    Job.objects.filter(pk=job.pk, error="").update(error=error)


def _result(kind: JobKind, shard: Shard) -> ShardResult:
    payload, value = kind.payload_schema.load(shard.payload), kind.result_schema.load(shard.result)
    finished_at = shard.finished_at or timezone.now()
    return ShardResult(payload, value, shard.seconds, shard.memory, finished_at)

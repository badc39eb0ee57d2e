"""The thread in a worker's main process that reports it alive and looks for work."""

import logging
import os
import threading
from contextlib import suppress
from itertools import count, islice

import psutil
from django.db import connection
from django.db.models.functions import Now

from jobs import claims, maintenance, scheduling
from jobs.broker import send_wake_ups
from jobs.limits import limits
from jobs.models import Shard, State, Worker
from jobs.registry import Queue
from jobs.runner import DATABASE_ERRORS, spare_memory
from sitekit.memory import total_memory

logger = logging.getLogger(__name__)

_BEATS_BETWEEN_TIDYING = 10
_ROUTINES_WAIT = 7


class Heartbeat(threading.Thread):
    def __init__(self, worker: Worker) -> None:
        super().__init__(daemon=True)
        self._worker = worker
        self.stopping = threading.Event()
        self._introduced = False
        self._answered_at = -2
        self._processor_times: dict[int, float] = {}
        # An open database connection must not cross a fork, so Celery forks only between beats.
        self._connected = threading.Lock()
        os.register_at_fork(
            before=self._connected.acquire,
            after_in_parent=self._connected.release,
            after_in_child=self._connected.release,
        )

    def stop(self) -> None:
        """Say so in the database, where running shards see it and are given back."""
        self.stopping.set()
        self.join(5)

    def run(self) -> None:
        for beat in count():
            stopping = self.stopping.is_set()
            waiting: dict[str, int] = {}
            with self._connected:
                try:
                    self._report(stopping)
                    if not stopping:
                        waiting = self._keep_up(beat)
                except DATABASE_ERRORS as error:
                    logger.warning("The database is not answering: %s", error)
                except Exception:
                    logger.exception("A heartbeat failed.")
                finally:
                    connection.close()
            if stopping:
                return
            for queue, shards in waiting.items():
                send_wake_ups(queue, shards)
            self.stopping.wait(limits().heartbeat)

    def _report(self, stopping: bool) -> None:
        worker = self._worker
        worker.free_memory, worker.total_memory = spare_memory(worker.host), total_memory()
        worker.stopping, worker.seen_at = stopping, Now()
        worker.save()

    def _keep_up(self, beat: int) -> dict[str, int]:
        """Returns how many idle slots have a shard waiting for them, by queue."""
        worker = self._worker
        if not self._introduced:
            maintenance.make_routines_due()
            self._introduced = True
        self._look_after_pool()
        # A database that has just come back has lapsed leases whose workers are about to renew.
        if beat and self._answered_at == beat - 1:
            maintenance.requeue_lapsed()
        self._answered_at = beat
        if beat % _BEATS_BETWEEN_TIDYING == 0:
            maintenance.tidy()
        idle = worker.slots - Shard.objects.filter(state=State.RUNNING, worker=worker.name).count()
        waiting = {queue: self._startable(queue, idle) for queue in worker.queues if idle > 0}
        # Routines run in the pool, since a slow one here would pass for silence. A worker for
        # counts has low priority, so it gives the others the first chance.
        queue = Queue.PUZZLES.value if Queue.PUZZLES in worker.queues else worker.queues[0]
        if idle > 0 and maintenance.routines_overdue(
            0 if queue == Queue.PUZZLES else _ROUTINES_WAIT
        ):
            waiting[queue] = max(waiting[queue], 1)
        return {queue: shards for queue, shards in waiting.items() if shards}

    def _look_after_pool(self) -> None:
        before, self._processor_times = self._processor_times, _processor_times()
        maintenance.requeue_crashed(self._worker, set(self._processor_times))
        # Work that holds the GIL keeps its process from renewing a lease, but is not silence.
        for pid, seconds in self._processor_times.items():
            if seconds > before.get(pid, 0):
                claims.vouch_for(self._worker.name, pid)

    def _startable(self, queue: str, most: int) -> int:
        jobs = scheduling.candidates(queue, self._worker.name, self._worker.free_memory)
        return min(most, sum(shards[:most].count() for _, shards in islice(jobs, most)))


def _processor_times() -> dict[int, float]:
    """The seconds that each living process of the pool has used."""
    times = {}
    for child in psutil.Process().children():
        with suppress(psutil.NoSuchProcess):
            used = child.cpu_times()
            times[child.pid] = used.user + used.system
    return times

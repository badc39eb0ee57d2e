"""Ending a worker's processes when Celery would leave them waiting, or end them too soon.

On the disk queue, the pool's processes share locks. If one is killed while it holds a lock, the
rest wait for ever: the worker takes no more work, or never finishes stopping.
"""

import logging
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

import psutil
from billiard.util import set_pdeathsig
from celery.worker import state
from django.conf import settings

logger = logging.getLogger(__name__)

# Long enough for running shards to see that their worker is stopping, and give themselves back.
_PARTING_SECONDS = 5
_LONGEST_STOP_SECONDS = 20


def watch_pool(slots: int, say_stopping: Callable[[], None]) -> None:
    """End a worker whose pool takes no more work, so that whatever started it starts another."""
    # A spawned process imports everything anew before it takes a task.
    patience = 20 if settings.JOB_START_METHOD == "fork" else 90
    # Seconds are counted one by one, so that the time for which a worker was frozen is left out.
    stuck, begun = 0, 0
    while stuck < patience:
        time.sleep(1)
        running, before, begun = len(state.active_requests), begun, state.all_total_count[0]
        is_waiting = running < min(slots, len(state.reserved_requests))
        stuck = stuck + 1 if is_waiting and begun == before else 0
    logger.error("No process has taken a task in %d s. Stopping.", patience)
    say_stopping()
    time.sleep(_PARTING_SECONDS)
    _end_worker()


def watch_stop(stopping: threading.Event) -> None:
    """End a worker that has begun to stop and does not finish."""
    stopping.wait()
    time.sleep(_LONGEST_STOP_SECONDS)
    logger.error("The worker has not stopped in %d s. Ending it.", _LONGEST_STOP_SECONDS)
    _end_worker()


def end_with_worker() -> None:
    """Have this process of the pool end with its worker, and no sooner.

    Celery has Linux kill it when its parent ends, and Linux takes that to be the thread that forked
    it. On the disk queue, that thread ends early in an orderly stop.
    """
    if sys.platform == "linux" and not settings.REDIS_URL:
        threading.Thread(target=_watch_parent, args=(os.getppid(),), daemon=True).start()
        set_pdeathsig(0)


def _watch_parent(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


def _end_worker() -> None:
    for child in psutil.Process().children():
        with suppress(psutil.NoSuchProcess):
            child.kill()
    os._exit(1)

"""Where the job system meets Celery: one task, and the signals of a worker's start and end."""

import json
import logging
import os
import secrets
import socket
import threading
from typing import Any

from celery import bootsteps, shared_task, signals
from django.db import connections

from jobs.broker import SERVE_TASK
from jobs.heartbeat import Heartbeat
from jobs.models import Worker
from jobs.runner import DATABASE_ERRORS, ENDED_ON_PURPOSE, serve
from jobs.watchdog import end_with_worker, watch_pool, watch_stop

# The pool's processes learn who they are from the environment: on macOS they are spawned, and
# inherit nothing else.
_IDENTITY = "NONOWEB_WORKER_IDENTITY"
_heartbeats: list[Heartbeat] = []


def _this_worker() -> Worker:
    return Worker(**json.loads(os.environ[_IDENTITY]))


def _serve() -> None:
    try:
        serve(_this_worker())
    except DATABASE_ERRORS as error:
        logging.getLogger(__name__).warning("The database is not answering: %s", error)
    finally:
        connections.close_all()


def _describe(sender: str, instance: Any, **_: Any) -> None:
    identity = {
        "name": f"{sender[:150]}:{os.getpid()}:{secrets.token_hex(2)}",
        "host": socket.gethostname(),
        "queues": sorted(instance.app.amqp.queues.consume_from),
        "slots": instance.concurrency,
    }
    os.environ[_IDENTITY] = json.dumps(identity)


def _start(**_: Any) -> None:
    _heartbeats.append(Heartbeat(_this_worker()))
    _heartbeats[0].start()
    threading.Thread(target=watch_pool, args=(_this_worker().slots, _stop), daemon=True).start()
    threading.Thread(target=watch_stop, args=(_heartbeats[0].stopping,), daemon=True).start()


def _start_process(**_: Any) -> None:
    end_with_worker()


def _stop(**_: Any) -> None:
    for heartbeat in _heartbeats:
        heartbeat.stop()


class _Ending(bootsteps.StartStopStep):  # type: ignore[misc]
    """A worker that has crashed sends no signal, and waits for its running shards to end."""

    def close(self, _worker: object) -> None:
        _stop()


def _add_step(sender: Any, **_: Any) -> None:
    sender.app.steps["worker"].add(_Ending)


def _is_a_fault(record: logging.LogRecord) -> bool:
    """Celery reports every process that ends during a task, with a traceback."""
    return f"exitcode {ENDED_ON_PURPOSE}" not in record.getMessage()


for _name in ("multiprocessing", "celery.worker.request"):
    logging.getLogger(_name).addFilter(_is_a_fault)
serve_task = shared_task(name=SERVE_TASK, ignore_result=True)(_serve)
signals.celeryd_after_setup.connect(_describe)
signals.worker_init.connect(_add_step)
signals.worker_ready.connect(_start)
signals.worker_process_init.connect(_start_process)
signals.worker_shutting_down.connect(_stop)

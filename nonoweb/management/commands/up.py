"""`up`: migrate, then run the web server and the workers until Ctrl-C."""

import gc
import http.client
import json
import os
import secrets
import signal
import socket
import time
import warnings
from argparse import ArgumentParser
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.http.request import validate_host
from filelock import FileLock

from jobs.limits import SLOTS_FOR_VISITORS
from nonoweb import environment
from nonoweb.listening import EVERYWHERE, listen, names_of
from nonoweb.supervisor import STOPPING_SIGNALS, Program, Supervisor
from nonoweb.warmup import is_compiling
from sitekit import commands
from sitekit.cores import cores
from sitekit.errors import InputError
from sitekit.priority import LOW

_MOST_FAILED_STARTS = 3
_LONGEST_LOG = 10 * 2**20
_AS_ROOT = "You're running the worker"
# What both workers import.
_CELERY = (
    "celery.bin.celery",
    "celery.apps.worker",
    "celery.concurrency.prefork",
    "celery.app.trace",
    "celery.backends.base",
    "celery.worker.consumer",
    "celery.worker.components",
    "celery.worker.strategy",
    "jobs.disk_queue",
)


class Command(commands.Command):
    help = "Start the site and its workers. Ctrl-C stops them all."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any that is free")

    def handle(self, **options: Any) -> None:
        gc.freeze()
        gc.enable()
        for number in STOPPING_SIGNALS:
            signal.signal(number, signal.default_int_handler)
        host, forking = options["host"], settings.JOB_START_METHOD == "fork"
        try:
            with (
                listen(host, options["port"]) as listener,
                Supervisor(listener, share_memory=forking) as children,
            ):
                self._prepare_database()
                self._allow(host)
                if forking:
                    import_module("nonoweb.wsgi")
                self._serve(host, listener, children)
        except KeyboardInterrupt:
            self._note("Stopped.")

    def _prepare_database(self) -> None:
        try:
            settings.DATA_DIR.mkdir(parents=True, exist_ok=True)
            with FileLock(settings.DATA_DIR / "migrate.lock"):
                call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
                if not User.objects.exists():
                    password = secrets.token_urlsafe(12)
                    User.objects.create_superuser("admin", password=password)
                    self._say(
                        f"Admin sign-in, shown only this once: user admin, password {password}"
                    )
        except OSError as error:
            cause = f"{settings.DATA_DIR} cannot be written ({error.strerror})"
            raise InputError(f"{cause}. Set NONOWEB_DATA to another folder.") from None
        except DatabaseError as error:
            raise InputError(f"The database cannot be used: {error}") from None
        connection.close()

    def _allow(self, host: str) -> None:
        if not environment.words("NONOWEB_HOSTS"):
            os.environ["NONOWEB_HOSTS"] = "*" if host in EVERYWHERE else names_of(host)[0]
            settings.ALLOWED_HOSTS.append(os.environ["NONOWEB_HOSTS"])
            if host in EVERYWHERE:
                self._note("Answering to any host name. Set NONOWEB_HOSTS to allow only your own.")
        # In a container, root is often the only user there is.
        os.environ.setdefault("C_FORCE_ROOT", "1")
        os.environ.setdefault("PYTHONWARNINGS", f"ignore:{_AS_ROOT}")
        warnings.filterwarnings("ignore", _AS_ROOT)

    def _serve(self, host: str, listener: socket.socket, children: Supervisor) -> NoReturn:
        log, port = settings.DATA_DIR / "access.log", listener.getsockname()[1]
        address, *others = (f"http://{name}:{port}/" for name in _reachable_names(host))
        if host in EVERYWHERE:
            os.environ["NONOWEB_SHARED_ADDRESS"] = settings.SHARED_ADDRESS = address
        web, here = _web_server(listener, log), "127.0.0.1" if host in EVERYWHERE else host
        children.start(web)
        while not (kernels := _kernels(here, port)):
            children.revive()
            if children.early_deaths(web) >= _MOST_FAILED_STARTS:
                raise InputError("The web server keeps stopping as it starts.")
        self._say(f"Nonoweb is at {address} and keeps its data in {settings.DATA_DIR}")
        if others:
            self._note(f"This machine also answers at {' and '.join(others)}")
        if settings.JOB_START_METHOD == "fork":
            for module in _CELERY:
                import_module(module)
            gc.freeze()
        # A process that has run out of counts makes way for a new one, and so frees its memory.
        children.start(_worker("counts", cores(), "--max-tasks-per-child=1", niceness=LOW))
        if is_compiling() or kernels != "ok":
            self._note("New puzzles and hints will work in a minute or two, once kernels compile.")
            while _kernels(here, port) != "ok" or is_compiling():
                time.sleep(0.5)
                children.revive()
            self._note("The kernels are ready.")
        # Only now, so that it finds the puzzle kernels compiled.
        children.start(_worker("puzzles", 2 + SLOTS_FOR_VISITORS))
        while True:
            time.sleep(0.5)
            children.revive()
            with suppress(OSError):
                if log.stat().st_size > _LONGEST_LOG:
                    log.replace(f"{log}.1")
                    children.signal(web, signal.SIGUSR1)

    def _say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()

    def _note(self, line: str) -> None:
        self.stderr.write(line, style_func=str)


def _reachable_names(host: str) -> list[str]:
    """Of the machine's addresses those that the site accepts, or else the site's own names."""
    allowed = [name for name in names_of(host) if validate_host(name, settings.ALLOWED_HOSTS)]
    return allowed or [settings.ALLOWED_HOSTS[0].lstrip(".")]


def _web_server(listener: socket.socket, log: Path) -> Program:
    flags = [f"--bind=fd://{listener.fileno()}", f"--access-logfile={log}"]
    command = ["gunicorn", "--config=python:nonoweb.gunicorn_settings", *flags]
    return Program("web server", command, listens=True)


def _worker(queue: str, slots: int, *flags: str, niceness: int = 0) -> Program:
    own = [f"--queues={queue}", f"--concurrency={slots}", f"--hostname={queue}@%h", *flags]
    command = ["celery", "--app=nonoweb", "--quiet", "worker", *own]
    return Program(f"{queue} worker", command, niceness=niceness)


def _kernels(host: str, port: int) -> str | None:
    """What the site says of them, or None if it does not answer."""
    try:
        with closing(http.client.HTTPConnection(host, port, timeout=10)) as client:
            client.request("GET", "/healthz")
            return str(json.load(client.getresponse())["kernels"])
    except (OSError, ValueError, http.client.HTTPException):
        time.sleep(0.1)
        return None

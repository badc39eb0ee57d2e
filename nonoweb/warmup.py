"""Compiling the kernels that requests use, in a process beside the site, so that it serves at once.

`python -m nonoweb.warmup` is that process. Run after an upgrade, it spares visitors the wait.
"""

import gc
import os
import select
import subprocess
from functools import partial
from importlib import import_module

import django
from django.apps import apps
from django.conf import settings
from django.template.loader import get_template

from nonoweb import supervisor
from sitekit.errors import UnavailableError
from sitekit.language import phrase

_GETTING_READY = phrase(
    "The site is getting ready, which takes a minute or two on its first start. "
    "The pictures and the sequences are open already."
)
_FIRST_TEMPLATES = ("base.html", "nonoweb/home.html", "puzzles/play.html", "puzzles/win.html")
# Its output ends when it does, however it ends, and every forked process can see that.
_compilers: list["subprocess.Popen[bytes]"] = []


def prepare() -> None:
    """Load what the web processes and the workers should share, before they are forked."""
    from sitekit import kernels

    import_module(settings.ROOT_URLCONF)
    for name in _FIRST_TEMPLATES:
        get_template(name)
    if settings.REDIS_URL:
        import_module("sitekit.caches")
    if not kernels.can_cache():
        warm_up()
    elif kernels.compiled_mark().exists():
        # Every visit needs these. The rest load in a moment, when they are first used.
        apps.get_app_config("puzzles").warm_up()  # type: ignore[attr-defined]
        import_module("nonoweb.home").warm_up()
        import_module("sequences.evidence").judge_shipped_terms()
    else:
        command, variables = supervisor.command_for([__name__])
        tied = partial(supervisor.end_with, os.getpid())
        _compilers.append(
            subprocess.Popen(
                command, env=variables, stdout=subprocess.PIPE, process_group=0, preexec_fn=tied
            )
        )
    # Each collection would walk all this mid-request, and so copy it into every process.
    gc.freeze()


def is_compiling() -> bool:
    if not _compilers:
        return False
    output = select.poll()
    output.register(_compilers[0].stdout or 0, select.POLLHUP)
    if ended := output.poll(0):
        # In its parent, this reaps it.
        _compilers[0].wait()
    return not ended


def refuse_while_compiling() -> None:
    """Have a request say so, and not hold a thread while it compiles the same kernel again."""
    from sitekit import kernels

    def check() -> None:
        if is_compiling():
            raise UnavailableError(_GETTING_READY, retry_after=5)

    kernels.before_compiling(check)


def warm_up() -> None:
    from sitekit import kernels

    for app in apps.get_app_configs():
        if hasattr(app, "warm_up"):
            app.warm_up()
    if kernels.can_cache():
        kernels.compiled_mark().touch()


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "nonoweb.settings")
    django.setup()
    warm_up()

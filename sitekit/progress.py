"""Progress on standard error, for commands that may run long."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_QUIET_SECONDS = 1
_SECONDS_BETWEEN_LINES = 10


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Yield a callback that takes the share done. Work that ends quickly shows nothing.

    A terminal gets a bar that goes away at the end, and a log gets a line now and then.
    """
    if not sys.stderr.isatty():
        yield _progress_lines(label)
        return

    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task(label, total=1)
    started = time.monotonic()

    def update(share: float) -> None:
        bar.update(task, completed=share)
        if time.monotonic() - started > _QUIET_SECONDS:
            bar.start()

    try:
        yield update
    finally:
        if bar.live.is_started:
            bar.stop()


def _progress_lines(label: str) -> Callable[[float], None]:
    last = time.monotonic()

    def update(share: float) -> None:
        nonlocal last
        if time.monotonic() - last > _SECONDS_BETWEEN_LINES:
            last = time.monotonic()
            print(f"{label}: {share:.0%}", file=sys.stderr, flush=True)

    return update

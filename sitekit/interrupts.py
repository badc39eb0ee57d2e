"""Keeping a Ctrl-C that Python would drop."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def interruptible() -> Iterator[None]:
    """Python drops what a callback from C raises, and numba's compiler makes many."""
    usual = sys.unraisablehook

    def interrupt_again(lost: Any) -> None:
        if lost.exc_type is KeyboardInterrupt:
            threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT)).start()
        else:
            usual(lost)

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    sys.unraisablehook = interrupt_again
    try:
        yield
    finally:
        sys.unraisablehook = usual

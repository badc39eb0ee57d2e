"""Time budgets for work done while a request waits."""

import time
from collections.abc import Callable

from sitekit.errors import InputError


class OverBudgetError(InputError):
    """The work asked for takes longer than a request may."""


def within(seconds: float, work: str = "This") -> Callable[[float], None]:
    """A progress callback that stops the engine calling it once the seconds have passed."""
    deadline = time.monotonic() + seconds

    def check(_share: float = 0) -> None:
        if time.monotonic() > deadline:
            raise OverBudgetError(f"{work} takes more than the {seconds:g} s that a request gets.")

    return check

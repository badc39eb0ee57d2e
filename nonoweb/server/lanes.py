"""Threads for each kind of request, so that too many of one kind never hold up another."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sitekit.deadlines import Deadline

_Result = TypeVar("_Result")

# Processor seconds. A route that computes, and has lately cost more than this, is dear.
_DEAR = 0.008
_UNTRIED_POST = 0.02
_WEIGHT_OF_LATEST = 0.2
# Processor seconds of work in a lane, past which more is refused at once. A class that signs in
# together has many passwords to check, and is let in.
_BACKLOG, _BACKLOG_OF_A_CLASS, _CLASS = 2, 10, 32
# More requests at once than one browser sends are a crowd, and for so long after that.
_OF_ONE_BROWSER, _CROWD_SECONDS = 6, 30


class BusyError(Exception):
    """The work was not begun."""


class Lane:
    def __init__(self, name: str, threads: int, patience: float | None) -> None:
        """Work waits for a thread `patience` seconds at most."""
        self.name, self._patience = name, patience
        self._pool = ThreadPoolExecutor(threads, name)
        self._costs: list[float] = []

    def __len__(self) -> int:
        """The requests that are running or waiting."""
        return len(self._costs)

    async def run(self, work: Callable[[], _Result], cost: float = 0) -> _Result:
        if sum(self._costs) > (_BACKLOG if len(self._costs) > _CLASS else _BACKLOG_OF_A_CLASS):
            raise BusyError
        self._costs.append(cost)
        queued = self._pool.submit(work)
        result = asyncio.wrap_future(queued)
        try:
            await asyncio.wait([result], timeout=self._patience)
            # Only work that no thread has taken can be cancelled.
            if queued.cancel():
                raise BusyError
            return await result
        finally:
            queued.cancel()
            self._costs.remove(cost)


class Lanes:
    """Routes are told apart by what they have been measured to cost."""

    def __init__(self) -> None:
        # Static files and refusals, which need no database.
        self.instant = Lane("instant", threads=2, patience=None)
        self.cheap = Lane("cheap", threads=6, patience=10)
        self.dear = Lane("dear", threads=2, patience=12)
        self._costs: dict[tuple[bool, str], float] = {}
        self._crowd = Deadline(0)

    def crowded(self) -> bool:
        if len(self.cheap) + len(self.dear) > _OF_ONE_BROWSER:
            self._crowd = Deadline(_CROWD_SECONDS)
        return not self._crowd.passed

    def choose(self, method: str, route: str) -> tuple[Lane, float]:
        """The lane for a request, and its likely cost."""
        posted = method == "POST"
        cost = self._costs.get((posted, route), _UNTRIED_POST * posted)
        return self.dear if cost > _DEAR else self.cheap, cost

    def learn(self, method: str, route: str, seconds: float) -> None:
        key = method == "POST", route
        before = self._costs.get(key, seconds)
        self._costs[key] = before + _WEIGHT_OF_LATEST * (seconds - before)

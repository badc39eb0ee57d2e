"""What one visitor waits for a page or a hint, while others ask for more than the site can do."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from typing import Any

from benchmarks.classroom import PUPILS, Seated
from benchmarks.installation import await_idle, installation
from benchmarks.measuring import milliseconds, p95, table
from benchmarks.players import Visitor

_SECONDS, _FLOOD = 12, 300
_SET_WORK = """
from django.test import Client
from classrooms.own_puzzles import make_ahead
from players import auth
from players.models import Player
room = Player.objects.create_player('Teacher').classrooms.create(name='Year 7')
for at in range({pupils}):
    player, browser = Player.objects.create_player(f'Pupil {{at}}'), Client()
    room.pupils.create(player=player, nickname=player.name, folded=str(at))
    browser.force_login(player, auth.BACKEND)
    print(room.pk, player.token, browser.cookies['sessionid'].value)
tasks = room.assignments.create(title='Monday').tasks
make_ahead([tasks.create(puzzle_id={puzzle!r}, each_own=True) for _ in range(5)])
"""


class Bystander(Visitor):
    def __init__(self, url: str, puzzle: Any) -> None:
        super().__init__(url, 3000)
        self._hint = f"/api/v1/puzzles/{puzzle['id']}/hint"
        self._board = {"board": ["." * puzzle["width"]] * puzzle["height"]}

    def _play_a_puzzle(self) -> None:
        for request in (("/learn/", None), (self._hint, self._board)):
            self._pause(0.1)
            self._send(*request)


class Opener(Seated):
    """Opens the class's page as soon as the work is set, and again every 3 s."""

    def _play_a_puzzle(self) -> None:
        self._send(f"/classes/{self._id}/", None)
        self._pause(3)


class Flooder(Visitor):
    """Asks for a large puzzle, waits 2 s as a refusal tells it to, and asks again."""

    def __init__(self, url: str, number: int) -> None:
        super().__init__(url, number)
        self.refusals: list[float] = []

    def _play_a_puzzle(self) -> None:
        self._pause(self._chance.uniform(1.5, 2.5))
        try:
            self._send("/api/v1/puzzles", {"width": 30, "height": 30, "difficulty": "hard"})
        finally:
            if self.errors > len(self.refusals):
                self.refusals.append(self.times[-1])


def rows(site: Any) -> Iterator[list[object]]:
    made = site.api("puzzles", {"width": 20, "height": 20, "difficulty": "hard", "seed": 1})

    def pupils() -> Sequence[Visitor]:
        script = _SET_WORK.format(puzzle=made["id"], pupils=PUPILS)
        lines = site.manage("shell", "-v0", "-c", script).splitlines()
        return [Opener(site.url, line) for line in lines]

    crowds: dict[str, Callable[[], Sequence[Visitor]]] = {
        "Nobody": list,
        f"{PUPILS} pupils, with five own 20×20 puzzles each": pupils,
        f"{_FLOOD} who ask for 30×30 puzzles": lambda: [
            Flooder(site.url, n) for n in range(_FLOOD)
        ],
    }
    for name, gather in crowds.items():
        crowd, one = gather(), Bystander(site.url, made)
        end = time.monotonic() + _SECONDS
        with ThreadPoolExecutor(len(crowd) + 1) as pool:
            list(pool.map(Visitor.play, [one, *crowd], [end] * (len(crowd) + 1)))
        refusals = [took for each in crowd for took in getattr(each, "refusals", ())]
        refused = (
            f"{sum(each.errors for each in crowd)} of {sum(len(each.times) for each in crowd)}"
        )
        waits = [milliseconds(median(one.times)), p95(one.times), milliseconds(max(one.times))]
        yield [name, *waits, one.errors, refused, p95(refusals) if refusals else ""]


if __name__ == "__main__":
    with installation(clustered=False) as running:
        running.up()
        await_idle(running)
        heading = [
            "Others",
            "Median",
            "95th",
            "Longest",
            "Errors",
            "Others refused",
            "95th of those",
        ]
        table(heading, rows(running))

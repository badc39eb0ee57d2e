"""A hundred players on each database while a count runs, and pages as the puzzles pile up."""

import http.client
import json
import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median
from typing import Any

from benchmarks.installation import await_idle, installation
from benchmarks.measuring import milliseconds, p95, table, timed

PLAYERS = 100
SECONDS = 60
PAGES = (
    "/",
    "/pictures/",
    "/puzzles/",
    "/daily/",
    "/sequences/",
    "/sequences/A000532/",
    "/sequences/A000532/gallery/?n=10&random=1",
)
FILL = """
from puzzles.models import Puzzle
fields = dict(width=15, height=15, cells=['#' * 15] * 15, verdict='unique', difficulty='easy')
numbers = range(Puzzle.objects.count(), {count})
rows = (Puzzle(pk=f'p{{at}}', source=('shared', 'batch')[at % 2], **fields) for at in numbers)
Puzzle.objects.bulk_create(rows, batch_size=2000)
"""


class Player:
    """Each comes from a loopback address of their own, thirty to an address, as classes do."""

    def __init__(self, url: str, number: int) -> None:
        self.times: list[float] = []
        self.errors = 0
        self._host, self._source = url.removeprefix("http://"), (f"127.0.1.{1 + number // 30}", 0)
        self._chance = random.Random(number)

    def play(self) -> None:
        end, chance = time.monotonic() + SECONDS, self._chance
        while time.monotonic() < end:
            size, level = (
                chance.choice((5, 10, 15, 20, 25)),
                chance.choice(("easy", "medium", "hard", "expert")),
            )
            puzzle = json.loads(
                self._ask("/api/v1/puzzles", {"width": size, "height": size, "difficulty": level})
            )
            self._ask(puzzle["url"])
            board = [["."] * size for _ in range(size)]
            for _ in range(3):
                step = self._ask(
                    f"/api/v1/puzzles/{puzzle['id']}/hint", {"board": list(map("".join, board))}
                )
                for row, column, mark in json.loads(step)["cells"]:
                    board[row][column] = mark
            self._ask(chance.choice(PAGES))

    def _ask(self, path: str, body: object = None) -> bytes:
        time.sleep(self._chance.uniform(1, 4))
        began = time.perf_counter()
        client = http.client.HTTPConnection(self._host, timeout=60, source_address=self._source)
        client.request(
            "POST" if body else "GET",
            path,
            json.dumps(body) if body else None,
            {"Content-Type": "application/json"},
        )
        response = client.getresponse()
        content = response.read()
        client.close()
        self.times.append(time.perf_counter() - began)
        self.errors += response.status >= 400
        return content


def under_load(site: Any) -> list[object]:
    count = int(
        site.manage("queue", "terms", "A333903", "--from", 18, "--to", 18, "--engine", "general")
    )
    site.manage("queue", "terms", "A242876", "--from", 6, "--to", 6, "--engine", "second")
    players = [Player(site.url, number) for number in range(PLAYERS)]
    with ThreadPoolExecutor(PLAYERS) as pool:
        list(pool.map(Player.play, players))
    if site.sql(f"SELECT state FROM jobs_job WHERE id = {count}") != [("running",)]:
        raise SystemExit("The count was not running throughout.")
    for (job,) in site.sql("SELECT id FROM jobs_job WHERE finished_at IS NULL"):
        site.cancel(job)
    times = [seconds for player in players for seconds in player.times]
    locked = site.processes[0].log.read_text().count("locked")
    return [
        f"{len(times):,}",
        sum(player.errors for player in players),
        locked,
        milliseconds(median(times)),
        p95(times),
    ]


def page_times(site: Any, count: int) -> list[str]:
    site.manage("shell", "-c", FILL.format(count=count))
    return [
        milliseconds(median(timed(partial(site.get, path))[0] for _ in range(21))) for path in PAGES
    ]


def both_databases(growth: list[list[str]]) -> Iterator[list[object]]:
    for name in ("SQLite", "PostgreSQL"):
        with installation(clustered=name == "PostgreSQL") as site:
            site.up()
            await_idle(site)
            yield [name, *under_load(site)]
            growth += [page_times(site, count) for count in (10_000, 100_000)]


if __name__ == "__main__":
    columns: list[list[str]] = []
    table(
        ["Database", "Requests", "Errors", "Locked", "Median", "95th percentile"],
        both_databases(columns),
    )
    heading = ["Page", "SQLite, 10,000", "100,000", "PostgreSQL, 10,000", "100,000"]
    table(heading, zip((f"`{path}`" for path in PAGES), *columns, strict=True))

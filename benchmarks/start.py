"""`up`: how soon it serves, its memory when idle, and the processor time of a request."""

import argparse
import json
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from benchmarks.installation import await_idle
from benchmarks.measuring import table
from tests.servers import wait_for
from tests.sites import ROOT, Site, family

FIRST_PAGES = ("/", "/pictures/", "/sequences/")
# The workers first fill the stock of puzzles, and do their upkeep.
_SETTLING_SECONDS = 65
_REQUESTS = 200


def processor_seconds(process: Any) -> float:
    """Of all but the workers and the compiler, which nobody waits for."""
    seconds = 0.0
    for member in family(process):
        with suppress(psutil.Error):
            title = " ".join(member.cmdline())
            if "celery" not in title and "warmup" not in title:
                seconds += sum(member.cpu_times()[:2])
    return seconds


def start(site: Any) -> tuple[Any, str]:
    began = time.monotonic()
    process = site.up(compiled=False)
    for page in FIRST_PAGES:
        site.get(page)
    waited, used = time.monotonic() - began, processor_seconds(process)
    return process, f"{waited:.1f} s ({used:.1f} s of processor time)"


def memory(process: Any) -> str:
    """Pages that several processes share are counted once."""
    members = family(process)
    total = sum(member.memory_full_info().pss for member in members)
    return f"{total / 2**20:.0f} MB in {len(members)} processes"


def requests(site: Any, process: Any) -> Iterator[list[str]]:
    order = {"width": 15, "height": 15, "difficulty": "medium"}
    puzzle = site.api("puzzles", order | {"seed": 1})
    for name, path, body in (
        ("A static file", "/static/site/site.css", None),
        ("/healthz", "/healthz", None),
        ("A hint", f"/api/v1/puzzles/{puzzle['id']}/hint", {"board": ["." * 15] * 15}),
        ("A new 10×10 puzzle", "/api/v1/puzzles", order | {"width": 10, "height": 10}),
        ("A puzzle's page", puzzle["url"], None),
    ):
        for _ in range(_REQUESTS // 10):
            site.get(path, body)
        before = processor_seconds(process)
        for _ in range(_REQUESTS):
            site.get(path, body)
        yield [name, f"{1000 * (processor_seconds(process) - before) / _REQUESTS:.1f} ms"]


def measures(checkout: Path, folder: str) -> Iterator[list[str]]:
    command = [sys.executable, str(checkout / "manage.py")]
    first = Site(f"{folder}/first", command, NUMBA_CACHE_DIR=f"{folder}/kernels")
    site = Site(f"{folder}/warm", command)
    try:
        yield ["A first start, until three pages are served", start(first)[1]]
        first.stop()
        site.up()
        await_idle(site)
        site.stop()
        process, took = start(site)
        yield ["A warm start, the same", took]
        wait_for(lambda: json.loads(site.get("/healthz"))["status"] == "ok", "the workers")
        time.sleep(_SETTLING_SECONDS)
        yield ["Idle after that", memory(process)]
        yield from requests(site, process)
    finally:
        first.stop()
        site.stop()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checkout", type=Path, default=ROOT, help="another version, to compare")
    with tempfile.TemporaryDirectory() as scratch:
        table(["Measure", "Result"], measures(parser.parse_args().checkout.resolve(), scratch))

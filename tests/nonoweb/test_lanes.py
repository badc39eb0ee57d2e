"""Past capacity, with a stand-in for Django whose dear requests last until they are let go."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.http import HttpResponse

from nonoweb.guards import FAULT
from nonoweb.server.gateway import Gateway
from nonoweb.server.lanes import BusyError, Lane, Lanes
from sitekit.crowds import CROWDED
from sitekit.rates import METERED


def run(coroutine):
    """In a thread, since after a browser test the main one is running Playwright's event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


async def status_of(gateway, method, path):
    scope = {"type": "http", "method": method, "path": path, "raw_path": path.encode()}
    scope |= {"query_string": b"", "headers": [], "scheme": "http", "http_version": "1.1"}
    sent = []

    async def receive():
        return {"type": "http.request"}

    async def send(message):
        sent.append(message)

    await gateway(scope | {"server": None, "client": None}, receive, send)
    return sent[0]["status"]


def test_dear_requests_are_refused_at_once_and_cheap_ones_still_served():
    let_go = threading.Event()

    def django(environ, start):
        if environ["REQUEST_METHOD"] == "POST" and FAULT not in environ:
            environ[METERED] = let_go.wait(60)
        start("503" if FAULT in environ else "200", [])
        return HttpResponse()

    async def crowd():
        gateway = Gateway(django)
        dear = [
            asyncio.create_task(status_of(gateway, "POST", "/api/v1/puzzles")) for _ in range(200)
        ]
        meanwhile = [await dear[-1], await status_of(gateway, "GET", "/")]
        let_go.set()
        return meanwhile, await asyncio.gather(*dear)

    meanwhile, dear = run(crowd())
    assert meanwhile == [503, 200]
    # A whole class is let in.
    assert dear[:30] == [200] * 30


def test_a_route_changes_lane_with_its_cost():
    lanes = Lanes()
    assert lanes.choose("GET", "/a")[0] is lanes.cheap
    lanes.learn("GET", "/a", 0.5)
    assert lanes.choose("GET", "/a") == (lanes.dear, 0.5)
    for _ in range(30):
        lanes.learn("GET", "/a", 0.001)
    assert lanes.choose("GET", "/a")[0] is lanes.cheap


def test_work_that_waits_too_long_is_never_begun_and_begun_work_is_finished():
    let_go, begun = threading.Event(), []

    async def two():
        lane = Lane("one", threads=1, patience=0.5)
        first = asyncio.create_task(lane.run(lambda: let_go.wait(60)))
        await asyncio.sleep(0)
        with pytest.raises(BusyError):
            await lane.run(lambda: begun.append(1))
        let_go.set()
        return await first

    assert (run(two()), begun) == (True, [])


def test_more_requests_than_one_browser_sends_are_a_crowd():
    let_go, crowded = threading.Event(), []

    def django(environ, start):
        crowded.append(CROWDED in environ)
        let_go.wait(60)
        start("200", [])
        return HttpResponse()

    async def at_once(count):
        let_go.clear()
        gateway = Gateway(django)
        asked = [asyncio.create_task(status_of(gateway, "GET", "/")) for _ in range(count)]
        await asyncio.sleep(0)
        let_go.set()
        await asyncio.gather(*asked)
        await status_of(gateway, "GET", "/")
        return crowded[-1]

    assert [run(at_once(count)) for count in (6, 8)] == [False, True]

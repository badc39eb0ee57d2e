"""A player's logs of events, which only grow. `static/site/events.js` has the same union.

Each write to a log takes the player's next revision, and each event keeps the one that brought it,
so a browser is sent only what it has not had.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NoReturn

from django.db import connection
from django.dispatch import Signal

from players.models import Player

QUOTA = 100 * 2**20
LARGEST_RECORD = 4 * 2**20
# What a row costs beside its key and text, so that the quota limits their number too.
_OVERHEAD = 100
_PAGE_RECORDS = 500
_PAGE_BYTES = 2 * 2**20
_ID = re.compile(r"[\w-]{1,40}\.\d{1,15}", re.ASCII)
_DEEPEST = 20
_FEW_EVENTS = 50
_READ_LOG = 'SELECT text, size FROM players_record WHERE player_id = %s AND "key" = %s'
_WRITE_LOG = """
    INSERT INTO players_record (player_id, "key", text, revision, size) VALUES (%s, %s, %s, %s, %s)
    ON CONFLICT (player_id, "key")
    DO UPDATE SET text = excluded.text, revision = excluded.revision, size = excluded.size
"""
_ADVANCE = """
    UPDATE players_reader SET revision = %s WHERE player_id = %s AND stamp = %s AND revision >= %s
"""

Event = dict[str, Any]
Entry = tuple[int, Event]
Refusal = Literal["full", "too large", "malformed"]

stored = Signal()
"""Sent with `player` and `keys`, once events that a browser sent for them are safe."""


@dataclass
class Usage:
    revision: int
    size: int
    written: int = 0
    refused: dict[str, Refusal] = field(default_factory=dict)


def usage(player: Player) -> Usage:
    sums = "COALESCE(MAX(revision), 0), COALESCE(SUM(size), 0)"
    ((revision, size),) = _sql(f"SELECT {sums} FROM players_record WHERE player_id = %s", player.pk)
    return Usage(revision, size)


def events_of(player: Player, key: str) -> list[Event]:
    """In the order in which they arrived. Their fields are the browser's word."""
    record = player.records.filter(key=key).first()
    return record.events if record else []


def write(player: Player, logs: Mapping[str, Sequence[Event] | None], quota: int = 0) -> Usage:
    """Add what can be added. None is a log that could not be read. The caller locks the player.

    One log's trouble never holds up another.
    """
    now = usage(player)
    # The smallest first, so that a full account holds the most.
    for key in sorted(logs, key=lambda key: len(logs[key] or ())):
        ((before, old_size),) = _sql(_READ_LOG, player.pk, key) or [("[]", 0)]
        text = _with_events(before, logs[key] or (), now.revision + 1)
        size = len(key.encode()) + len(text) + _OVERHEAD
        if logs[key] is None:
            now.refused[key] = "malformed"
        elif size > LARGEST_RECORD:
            now.refused[key] = "too large"
        elif text != before and size - old_size > max(0, (quota or QUOTA) - now.size):
            now.refused[key] = "full"
        elif text != before:
            now.revision, now.size = now.revision + 1, now.size + size - old_size
            now.written += 1
            _sql(_WRITE_LOG, player.pk, key, text, now.revision, size)
    return now


def advance(player: Player, stamp: str, reached: int, revision: int) -> bool:
    """Note how far a browser has synced. False if it is unknown, or has seen more than we have."""
    return bool(_sql(_ADVANCE, revision, player.pk, stamp, reached))


def _sql(statement: str, *values: int | str) -> list[Any]:
    """SQLite has one writer at a time, and the ORM would keep it five times as long."""
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall()) if cursor.description else [()] * cursor.rowcount


def _with_events(text: str, events: Sequence[Event], revision: int) -> str:
    entries = list({event["id"]: (revision, event) for event in events}.values())
    added = _as_json(entries)
    # Most syncs bring a few new moves. Those go at the end, and the log need not be parsed.
    if 0 < len(entries) <= _FEW_EVENTS and text != "[]" and '"covers"' not in added:
        marks = ['"covers"', *(f'"{event["id"]}"' for event in events)]
        if not any(mark in text for mark in marks):
            return f"{text[:-1]},{added[1:]}"
    ours = json.loads(text)
    return text if (both := union(ours, entries)) is ours else _as_json(both)


def _as_json(entries: list[Entry]) -> str:
    return json.dumps(entries, separators=(",", ":"))


def union(ours: list[Entry], theirs: Iterable[Entry]) -> list[Entry]:
    """Without the events that another covers. It is `ours` itself if `theirs` adds nothing."""
    known = {event["id"] for _, event in ours}
    fresh = {entry[1]["id"]: entry for entry in theirs if entry[1]["id"] not in known}
    both = [*ours, *fresh.values()]
    covered: dict[str, int] = {}
    for _, event in both:
        for writer, count in event.get("covers", {}).items():
            covered[writer] = max(count, covered.get(writer, 0))

    def stands(entry: Entry) -> bool:
        writer, count = entry[1]["id"].split(".")
        return int(count) > covered.get(writer, -1)

    return list(filter(stands, both)) if any(map(stands, fresh.values())) else ours


def read(player: Player, since: int, after: int) -> tuple[dict[str, list[Event]], int | None]:
    """The events newer than `since`, from a page of the logs that were written after `after`.

    If there may be another page, this also gives the `after` for it.
    """
    later = player.records.filter(revision__gt=after).order_by("revision")
    total, last = 0, None
    for count, (revision, size) in enumerate(later.values_list("revision", "size")[:_PAGE_RECORDS]):
        total += size
        if total >= _PAGE_BYTES or count + 1 == _PAGE_RECORDS:
            later, last = later.filter(revision__lte=revision), revision
            break
    return {
        record.key: [event for revision, event in json.loads(record.text) if revision > since]
        for record in later
    }, last


def parse(text: str) -> Any:
    """None unless it is JSON that every browser reads, and that is safe to write out again."""

    def refuse(constant: str) -> NoReturn:
        raise ValueError(constant)

    try:
        value = json.loads(text, parse_constant=refuse)
        json.dumps(value, allow_nan=False)
    except (ValueError, RecursionError):
        return None
    inner = [value]
    for _ in range(_DEEPEST):
        nested = [each for each in inner if isinstance(each, list | dict)]
        inner = [x for each in nested for x in (each.values() if isinstance(each, dict) else each)]
    return None if inner else value


def parse_log(text: str) -> list[Event] | None:
    events = parse(text)
    return events if isinstance(events, list) and all(map(_is_event, events)) else None


def _is_event(event: Any) -> bool:
    return (
        isinstance(event, dict)
        and isinstance(event.get("id"), str)
        and bool(_ID.fullmatch(event["id"]))
        and isinstance(covers := event.get("covers", {}), dict)
        and all(type(count) is int for count in covers.values())
    )

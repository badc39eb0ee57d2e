"""The one route by which a browser sends its events and gets those of the player's others."""

import json
import re
from contextlib import nullcontext
from typing import Annotated, Any

from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _
from ninja import Router, Schema
from ninja.errors import HttpError
from pydantic import Field

from players import rates, records, released
from players.auth import current_player
from players.models import LONGEST_KEY, Player
from sitekit.rows import locked
from sitekit.schemas import REFUSALS, Body, Error

MOST_LOGS = 200
# One that is forgotten costs its browser a whole exchange, and nothing else.
_MOST_READERS = 100
_CURSOR = re.compile(r"(\w{32})\.(\d{1,15})\.(\d{1,15})\.(\d{1,15})", re.ASCII)

router = Router(tags=["Accounts"])
Key = Annotated[str, Field(min_length=1, max_length=LONGEST_KEY)]


class SyncIn(Body):
    owner: str = Field(description="The value of the cookie nonoweb_player.")
    cursor: str | None = Field(
        "", max_length=100, description="That of the last reply; blank at first; null only to send."
    )
    logs: dict[Key, str] = Field(
        {}, max_length=MOST_LOGS, description="By key, a JSON list of new events, as text."
    )


class SyncOut(Schema):
    logs: dict[str, str] = Field(description="The events that are new since `cursor`.")
    refused: dict[str, records.Refusal] = Field(description="Any other log was stored.")
    cursor: str
    more: bool = Field(description="Whether events are left, to be read with the new `cursor`.")
    rewound: bool = Field(description="The site has gone back to a backup: send everything again.")
    used: int
    quota: int


@router.post("/events", response={200: SyncOut, 401: Error, **REFUSALS})
def sync_events(request: HttpRequest, body: SyncIn) -> Any:
    """Store a signed-in player's events, and return those from their other devices."""
    player = signed_in(request, body.owner)
    sent = {key: records.parse_log(text) for key, text in body.logs.items()}
    found = _CURSOR.fullmatch(body.cursor or "")
    stamp, *numbers = found.groups() if found else ("", "0", "0", "0")
    # The browser has every event up to `since`, and the logs up to `after`. It last saw `reached`.
    since, after, reached = map(int, numbers)
    now = None if sent else records.usage(player)
    is_idle = now is not None and since == now.revision
    try:
        with nullcontext() if is_idle else locked(player):
            now = now if now and is_idle else records.write(player, sent)
            if is_idle:
                known = player.readers.filter(stamp=stamp, revision__gte=reached).exists()
            else:
                known = records.advance(player, stamp, reached, now.revision)
            if not known:
                since = after = 0
            # Most often nothing has arrived but what this browser has just sent.
            has_all = body.cursor is None or since == after == now.revision - now.written
            news, last = ({}, None) if has_all else records.read(player, since, after)
            if not known and body.cursor is not None:
                stamp = _new_reader(player, now.revision)
    except Http404:
        raise _signed_out() from None
    if sent:
        records.stored.send_robust(None, player=player, keys=list(sent))
    for key, events in sent.items():
        own = {event["id"] for event in events or ()}
        news[key] = [event for event in news.get(key, ()) if event["id"] not in own]
    place = (since, last) if last else (now.revision, now.revision)
    return {
        "logs": {key: json.dumps(events) for key, events in news.items() if events},
        "refused": now.refused,
        "cursor": ".".join(map(str, (stamp, *place, now.revision))),
        "more": bool(last),
        "rewound": bool(body.cursor) and not known,
        "used": now.size,
        "quota": records.QUOTA,
    }


class ReleasedChange(Body):
    key: Key
    base: int = Field(ge=0, lt=2**53)
    text: str | None


class ReleasedSync(Body):
    owner: str
    after: int = 0
    changes: list[ReleasedChange] = Field([], max_length=MOST_LOGS)


@router.post("/sync", include_in_schema=False)
def sync_released(request: HttpRequest, body: ReleasedSync) -> Any:
    """A tab of release 0.2 can still hand in its work. It is given nothing back."""
    player = signed_in(request, body.owner)
    values = [(each.key, records.parse(each.text or ""), each.base) for each in body.changes]
    now = released.keep(request, player, [each for each in values if each[1] is not None])
    keys = [each.key for each in body.changes]
    return {
        "saved": {} if now.refused else dict.fromkeys(keys, 0),
        "refused": dict.fromkeys(keys, "full") if now.refused else {},
        "records": [],
        "cursor": body.after,
        "used": now.size,
    }


def signed_in(request: HttpRequest, owner: str) -> Player:
    """No other site knows the token, and a tab left open cannot write to the next account."""
    player = current_player(request)
    if player is None or owner != player.token:
        raise _signed_out()
    rates.SYNCING.take(player.token)
    return player


def _new_reader(player: Player, revision: int) -> str:
    oldest = player.readers.order_by("-pk").values_list("pk", flat=True)[_MOST_READERS:]
    player.readers.filter(pk__in=list(oldest)).delete()
    return player.readers.create(revision=revision).stamp


def _signed_out() -> HttpError:
    return HttpError(401, _("You are not signed in to this account."))

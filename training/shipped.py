"""The positions that come with the package. `python -m tools.positions` mines them."""

import gzip
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.apps.registry import Apps
from django.conf import settings
from django.db import DEFAULT_DB_ALIAS

from training.mining import Found
from training.models import Position

FILE = Path(__file__).with_name("positions.jsonl.gz")
# Every start looks, and this is far quicker than parsing the file.
_ID = re.compile(r'"id": ?"([^"]+)"')


def positions() -> list[Found]:
    return list(map(json.loads, gzip.decompress(FILE.read_bytes()).splitlines()))


def keep(found: Iterable[Found], using: str = DEFAULT_DB_ALIAS) -> None:
    """One that is there already keeps its rating."""
    rows = [Position(**each, rating=each["first_rating"]) for each in found]
    Position.objects.using(using).bulk_create(rows, ignore_conflicts=True, batch_size=500)


def install_after_migrating(using: str, apps: Apps | None = None, **_: Any) -> None:
    """Unless the migrations stopped short of the table."""
    has_table = apps and any(each._meta.label == Position._meta.label for each in apps.get_models())
    if has_table and getattr(settings, "INSTALL_PICTURES", True):
        have = set(Position.objects.using(using).values_list("pk", flat=True))
        if not have.issuperset(_ID.findall(gzip.decompress(FILE.read_bytes()).decode())):
            keep((each for each in positions() if each["id"] not in have), using)

from contextlib import suppress
from pathlib import Path
from typing import Any

from django.apps import AppConfig
from django.db import connections
from django.db.models.signals import pre_migrate


class NonowebConfig(AppConfig):
    name = "nonoweb"

    def ready(self) -> None:
        pre_migrate.connect(_keep_private, sender=self)


def _keep_private(using: str, **_: Any) -> None:
    """SQLite makes a database that all can read. Its other two files copy the first one's mode."""
    if connections[using].vendor == "sqlite":
        for suffix in ("", "-wal", "-shm"):
            # Only its owner may change a file's mode.
            with suppress(FileNotFoundError, PermissionError):
                Path(f"{connections[using].settings_dict['NAME']}{suffix}").chmod(0o600)

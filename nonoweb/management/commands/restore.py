from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import DatabaseError
from django.utils import timezone

from jobs.claims import give_back
from jobs.models import Shard, State
from nonoweb import backups, environment
from sitekit import commands
from sitekit.errors import InputError


class Command(commands.Command):
    help = "Replace the site with a backup, from either database. What it held is backed up first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, **options: Any) -> None:
        file = options["file"]
        try:
            key = backups.secret_key_of(file)
            if backups.has_site():
                kept = settings.DATA_DIR / f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.zip"
                kept.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                backups.back_up(kept)
                self.stdout.write(f"What the site held is in {kept}.")
            settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
            rows = backups.restore(file)
            backups.keep_secret_key(key)
            for shard in Shard.objects.filter(state=State.RUNNING):
                give_back(shard)
        except OSError as error:
            raise InputError(f"{error.filename or file}: {error.strerror}.") from None
        except DatabaseError as error:
            raise InputError(f"The database cannot be used: {error}") from None
        self.stdout.write(f"Restored {rows:,} rows and the secret key.")
        if key != settings.SECRET_KEY and environment.text("NONOWEB_SECRET_KEY"):
            self.stdout.write(
                "NONOWEB_SECRET_KEY differs from the backup's key, which sessions and pupils' "
                f"keys need. Unset it, or set it to the key in {settings.DATA_DIR / 'secret-key'}."
            )
        self.stdout.write("If the site is running, restart it.")

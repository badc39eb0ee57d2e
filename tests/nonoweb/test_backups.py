"""`backup` and `restore`, as commands, between real databases."""

import json
import sqlite3
import zipfile
from contextlib import closing

import pytest

from tests.sites import LIGHT, Site

pytestmark = pytest.mark.slow

FILL = """
from django.contrib.auth.models import Permission
from classrooms.models import Classroom
from players.models import Player
teacher = Player.objects.create_player("Ms Ōe 🙂", "a long password")
Classroom.objects.create(teacher=teacher, name="5b")
User.objects.create_user("helper").user_permissions.add(Permission.objects.get(codename="add_job"))
"""
EVERYTHING = """
import json
from django.apps import apps
from django.conf import settings
print(json.dumps([settings.SECRET_KEY, {
    model._meta.label: sorted(
        json.dumps(row, default=str, sort_keys=True) for row in model._base_manager.values()
    )
    for model in apps.get_models(include_auto_created=True)
}]))
"""


def everything(site):
    return json.loads(site.manage("shell", "-v0", "-c", EVERYTHING))


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("original"), **LIGHT)
    site.manage("migrate", "--skip-checks")
    site.manage("shell", "-c", FILL)
    site.manage("queue", "terms", "A000532", "--to", 3)
    site.file = site.folder / "site.backup"
    # A writer in the middle of its work neither holds the backup up nor shows in it.
    with closing(sqlite3.connect(site.folder / "data" / "nonoweb.sqlite3")) as writer:
        writer.execute("DELETE FROM jobs_shard")
        site.manage("backup", site.file)
    return site


def test_from_sqlite_to_postgresql_and_back(original, postgres, tmp_path):
    before = everything(original)
    assert original.file.stat().st_mode & 0o077 == 0
    assert len(before[1]["jobs.Shard"]) == 3
    grown = Site(tmp_path / "grown", **LIGHT, DATABASE_URL=postgres.new_database())
    grown.manage("restore", original.file)
    assert everything(grown) == before
    grown.manage("backup", tmp_path / "again")
    assert int(grown.manage("queue", "terms", "A000532", "--to", 4)) > 1

    small = Site(tmp_path / "small", **LIGHT)
    small.manage("restore", tmp_path / "again")
    assert everything(small) == before


def test_restoring_under_a_running_site_keeps_what_it_replaces(original, tmp_path):
    with Site(tmp_path, **LIGHT) as site:
        site.up(compiled=False)
        site.manage("restore", original.file)
        assert site.sql("SELECT username FROM auth_user") == [("helper",)]
        assert site.status("/pictures/") == 200
    (kept,) = (tmp_path / "data").glob("before-restore-*.zip")
    assert '"admin"' in zipfile.ZipFile(kept).read("rows/auth.user.jsonl").decode()


@pytest.mark.parametrize("command", ["migrate", "restore"])
def test_the_database_is_private_in_a_folder_that_is_not(original, tmp_path, command):
    (tmp_path / "data").mkdir(mode=0o755)
    Site(tmp_path, **LIGHT).manage(command, *([original.file] if command == "restore" else []))
    assert (tmp_path / "data" / "nonoweb.sqlite3").stat().st_mode & 0o777 == 0o600


def test_a_shard_that_was_running_waits_after_a_restore_and_has_not_failed(original, tmp_path):
    site = Site(tmp_path, **LIGHT)
    site.manage("restore", original.file)
    with closing(sqlite3.connect(tmp_path / "data" / "nonoweb.sqlite3")) as file, file:
        file.execute("UPDATE jobs_shard SET state = 'running', worker = 'gone'")
    site.manage("backup", tmp_path / "file")
    site.manage("restore", tmp_path / "file")
    assert site.sql("SELECT DISTINCT state, failures FROM jobs_shard") == [("waiting", 0)]


def test_a_backup_of_an_earlier_version_is_migrated(tmp_path):
    old, new = Site(tmp_path / "old", **LIGHT), Site(tmp_path / "new", **LIGHT)
    old.manage("migrate", "auth", "0001", "--skip-checks")
    with closing(sqlite3.connect(old.folder / "data" / "nonoweb.sqlite3")) as file, file:
        file.execute(
            "INSERT INTO auth_user (username, password, last_login, date_joined, is_superuser, "
            "is_staff, is_active, first_name, last_name, email) "
            "VALUES ('ada', '', '2026-01-01 00:00:00', '2026-01-01 00:00:00', 0, 0, 1, '', '', '')"
        )
    old.manage("backup", tmp_path / "file")
    new.manage("restore", tmp_path / "file")
    assert new.sql("SELECT username FROM auth_user") == [("ada",)]
    assert new.sql("SELECT count(*) FROM puzzles_puzzle")[0][0] > 1000


def test_a_bad_file_is_refused_by_name_and_changes_nothing(original, tmp_path):
    before, whole = everything(original), original.file.read_bytes()
    (tmp_path / "cut").write_bytes(whole[: len(whole) // 2])
    with zipfile.ZipFile(original.file) as real:
        manifest = json.loads(real.read("site.json"))
        manifest["migrations"].append(["jobs", "9999_future"])
        for name, changes in {
            "later": {"site.json": json.dumps(manifest)},
            "twice": {"rows/jobs.job.jsonl": real.read("rows/jobs.job.jsonl") * 2},
        }.items():
            with zipfile.ZipFile(tmp_path / name, "w") as copy:
                for part in real.namelist():
                    copy.writestr(part, changes.get(part) or real.read(part))
    causes = {"cut": "damaged", "later": "later version", "twice": "jobs.job", "none": "No such"}
    for name, cause in causes.items():
        done = original.run("restore", tmp_path / name)
        assert (done.returncode, cause in done.stderr, done.stderr.count("\n")) == (1, True, 1)
    assert everything(original) == before


def test_backup_neither_saves_an_empty_site_nor_overwrites_another_file(original, tmp_path):
    assert "There is no site" in Site(tmp_path).run("backup", "file").stderr
    assert "is not a backup" in original.run("backup", "data/nonoweb.sqlite3").stderr

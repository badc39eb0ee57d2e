"""Changing and deleting rows that other requests may be using at that moment."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError, IntegrityError, OperationalError, connection, transaction
from django.db.models import CASCADE, Model, QuerySet
from django.http import Http404
from tenacity import retry, retry_if_exception, stop_after_delay, wait_random

from sitekit.language import phrase, say

GONE = phrase("That has just been deleted.")

_Row = TypeVar("_Row", bound=Model)
# PostgreSQL's codes for a missing parent, and for a lock that was not had.
_NO_PARENT, _NO_LOCK = "23503", ("55P03", "40P01")


@contextmanager
def locked(row: _Row) -> Iterator[_Row]:
    """A transaction in which nobody else changes or deletes the row. It gives the row afresh."""
    found = row.__class__._default_manager.select_for_update(no_key=True).filter(pk=row.pk)
    with transaction.atomic():
        if (fresh := next(iter(found), None)) is None:
            raise Http404(say(GONE))
        yield fresh


@contextmanager
def unless_gone() -> Iterator[None]:
    """For work that needs no doing if its rows have been deleted meanwhile."""
    try:
        yield
    except Exception as error:
        if not (isinstance(error, Http404) or is_gone(error)):
            raise


def is_gone(error: BaseException) -> bool:
    """Whether a row, or one that it refers to, was deleted before it was written or all read."""
    cause = error.__cause__
    if isinstance(error, ObjectDoesNotExist):
        return True
    if isinstance(error, IntegrityError):
        name = getattr(cause, "sqlite_errorname", None)
        return name == "SQLITE_CONSTRAINT_FOREIGNKEY" or _code(error) == _NO_PARENT
    # Django raises this one itself, when `save(update_fields=…)` finds no row.
    return type(error) is DatabaseError and cause is None


def _code(error: BaseException) -> str | None:
    return getattr(error.__cause__, "sqlstate", None)


def _was_in_the_way(error: BaseException) -> bool:
    return is_gone(error) or (isinstance(error, OperationalError) and _code(error) in _NO_LOCK)


@retry(
    retry=retry_if_exception(_was_in_the_way),
    stop=stop_after_delay(20),
    wait=wait_random(0, 0.1),
    reraise=True,
)
def delete(rows: QuerySet[Any]) -> None:
    """Delete rows with all that hangs on them, whatever is being added to them meanwhile."""
    with transaction.atomic():
        delete_here(rows)


def delete_here(rows: QuerySet[Any]) -> None:
    """The same within a transaction, which its owner must try again if this fails."""
    # On SQLite, a transaction is the only writer already.
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            # Shorter than the server's wait for a deadlock, so that it is we who give way.
            cursor.execute("SET LOCAL lock_timeout = '300ms'")
        _lock(rows)
    rows.delete()


def _lock(rows: QuerySet[Any]) -> None:
    """Django lists a row's children and then deletes them. Locked, it can gain none in between."""
    relations = [each for each in rows.model._meta.related_objects if each.on_delete is CASCADE]
    if relations and list(rows.select_for_update(of=("self",)).values_list("pk")):
        for each in relations:
            _lock(each.related_model._default_manager.filter(**{f"{each.field.name}__in": rows}))

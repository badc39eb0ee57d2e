"""The admin's pages for what belongs to users."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.admin.options import get_content_type_for_model
from django.db.models import QuerySet
from django.http import HttpRequest

from sitekit import rows


class RemovalAdmin(admin.ModelAdmin[Any]):
    """An admin may find and delete one, but not make it, change it or read what it holds."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """The usual list would name all that goes with each."""
        summary = {self.opts.verbose_name_plural: len(objs)}
        return [self.what_goes(each) for each in objs], summary, set(), []

    def what_goes(self, row: Any) -> str:
        return str(row)

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        self.delete_queryset(request, self.model._default_manager.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        keys = list(queryset.values_list("pk", flat=True))
        rows.delete(self.model._default_manager.filter(pk__in=keys))
        # The admin's history would keep their names.
        LogEntry.objects.filter(
            content_type=get_content_type_for_model(self.model), object_id__in=keys
        ).update(object_repr=self.opts.verbose_name)

"""The admin's two queues: pictures that players offer, and what visitors report."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Case, QuerySet, When
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from community import offers
from community.models import Challenge, Offer, Report, State
from community.thumbnails import thumbnail
from puzzles.logic.model.head_start import head_start
from puzzles.models import Puzzle
from sitekit.admin import RemovalAdmin
from sitekit.errors import InputError


def _picture(puzzle: Puzzle) -> str:
    image = '<a href="{}"><img class="thumbnail" src="{}" alt="Play it"></a>'
    return format_html(image, puzzle.get_absolute_url(), thumbnail(puzzle))


class _Decision(forms.ModelForm[Offer]):
    state = forms.ChoiceField(
        label="Decision",
        choices={State.ACCEPTED: "Accept", State.DECLINED: "Decline"},
        widget=forms.RadioSelect,
    )


@admin.register(Offer)
class OfferAdmin(admin.ModelAdmin[Offer]):
    list_display = (
        "__str__",
        "picture",
        "author_name",
        "level",
        "head_start",
        "state",
        "offered_at",
    )
    readonly_fields = (
        "picture",
        "author_name",
        "level",
        "head_start",
        "licence",
        "earlier_credits",
    )
    fields = (*readonly_fields, "state", "note")
    form = _Decision
    list_filter = ("state",)
    list_select_related = ("puzzle", "author")
    list_per_page = 25
    ordering = (Case(When(state=State.WAITING, then=0), default=1), "offered_at")
    search_fields = ("puzzle__title", "author__name", "=puzzle__id")
    actions = ("accept", "decline")

    class Media:
        css = {"all": ("community/community.css",)}

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Offer | None = None) -> bool:
        is_final = obj and Offer.objects.filter(pk=obj.pk, state=State.DECLINED).exists()
        return not is_final and super().has_change_permission(request, obj)

    def picture(self, offer: Offer) -> str:
        return _picture(offer.puzzle)

    @admin.display(description="author", ordering="author__login")
    def author_name(self, offer: Offer) -> str:
        return offer.author.name

    def level(self, offer: Offer) -> str:
        return offer.puzzle.label

    def head_start(self, offer: Offer) -> str:
        return f"{head_start(offer.puzzle.clues):.0%}"

    def licence(self, offer: Offer) -> str:
        return offer.puzzle.licence

    def save_model(self, request: HttpRequest, obj: Offer, form: Any, change: bool) -> None:
        self._decide(request, obj, State(obj.state), obj.note)

    @admin.action(description="Accept", permissions=["change"])
    def accept(self, request: HttpRequest, chosen: QuerySet[Offer]) -> None:
        done = sum(self._decide(request, each, State.ACCEPTED, each.note) for each in chosen)
        self.message_user(request, f"{done} accepted.")

    @admin.action(description="Decline, or take down", permissions=["change"])
    def decline(self, request: HttpRequest, chosen: QuerySet[Offer]) -> None:
        done = sum(self._decide(request, each, State.DECLINED, "") for each in chosen)
        self.message_user(request, f"{done} declined.")

    def _decide(self, request: HttpRequest, offer: Offer, state: State, note: str) -> bool:
        try:
            offers.decide(offer, state, note)
        except InputError as error:
            self.message_user(request, str(error), messages.ERROR)
            return False
        return True


@admin.register(Report)
class ReportAdmin(RemovalAdmin):
    """Deleting a report dismisses it. What it is about is removed on that thing's own page."""

    list_display = fields = ("reason", "about", "picture", "made_at")
    list_select_related = ("puzzle__offer", "classroom", "account")
    ordering = ("made_at",)

    class Media:
        css = {"all": ("community/community.css",)}

    def about(self, report: Report) -> str:
        subject = getattr(report.subject, "offer", report.subject)
        kind = subject._meta
        address = reverse(f"admin:{kind.app_label}_{kind.model_name}_change", args=[subject.pk])
        return format_html('{}: <a href="{}">{}</a>', kind.verbose_name, address, subject)

    def picture(self, report: Report) -> str:
        return _picture(report.puzzle) if report.puzzle else ""


@admin.register(Challenge)
class ChallengeAdmin(RemovalAdmin):
    list_display = fields = ("id", "name", "made_at")
    search_fields = ("name", "=id")

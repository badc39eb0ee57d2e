"""The forms for offering a picture, choosing among the accepted ones, and reporting."""

from typing import Any

from django import forms
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext_lazy as _

from classrooms.models import Classroom, code_in
from community.models import LONGEST_NOTE
from players.forms import Form, NameField
from players.models import Player
from puzzles.logic.model import GENERATED_LEVELS
from puzzles.models import Puzzle, Source
from puzzles.store import id_in
from puzzles.wording.terms import named
from sitekit.language import say

_LICENCES = {
    "CC BY 4.0": _("CC BY 4.0: anyone may use it, with your name"),
    "CC BY-SA 4.0": _("CC BY-SA 4.0: the same, and what they make of it stays as free"),
    "CC0 1.0": _("CC0: anyone may use it, with no conditions"),
}


class OfferForm(Form):
    title = NameField(label=_("Title"), max_length=60, widget=forms.TextInput({"dir": "auto"}))
    shows_title = forms.BooleanField(label=_("Show the title before it is solved"), required=False)
    licence = forms.ChoiceField(choices=_LICENCES, widget=forms.RadioSelect)
    is_own = forms.BooleanField(label=_("I drew this picture, and it copies nobody else's."))


def _sizes() -> list[tuple[str, Any]]:
    between = ((5, 10), (11, 15), (16, 20), (21, 30), (31, 50))
    named_sizes = [(f"{a}-{b}", say("{least} to {most}", least=a, most=b)) for a, b in between]
    return [("", _("Any")), *named_sizes]


class ChoiceOfPictures(forms.Form):
    order = forms.ChoiceField(
        label=_("Order"), choices={"": _("Newest"), "liked": _("Best liked")}, required=False
    )
    size = forms.ChoiceField(label=_("Size"), choices=_sizes, required=False)
    level = forms.ChoiceField(
        label=_("Level"),
        choices=lambda: [("", _("Any")), *((x, named(x).capitalize()) for x in GENERATED_LEVELS)],
        required=False,
    )
    author = forms.CharField(
        label=_("Author"), max_length=120, required=False, widget=forms.TextInput({"dir": "auto"})
    )

    def __init__(self, query: QueryDict) -> None:
        super().__init__(query, label_suffix="")


class ReportForm(Form):
    about = forms.CharField(
        label=_("What it is about"),
        help_text=_("The link to a puzzle or a class, a class's code, or an account's name."),
        max_length=400,
        widget=forms.TextInput({"dir": "auto", "autocomplete": "off"}),
    )
    reason = forms.CharField(
        label=_("What is wrong with it"),
        max_length=2 * LONGEST_NOTE,
        widget=forms.Textarea({"rows": 5, "dir": "auto"}),
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request, initial={"about": request.GET.get("about", "")})

    def clean_about(self) -> dict[str, Any]:
        """The field of a `Report` that names it."""
        typed = self.cleaned_data["about"]
        theirs = Puzzle.objects.filter(source__in=(Source.SHARED, Source.OFFERED, Source.LIBRARY))
        found = {
            "puzzle": theirs.filter(pk=id_in(typed)).first(),
            "classroom": Classroom.objects.filter(code=code_in(typed)).first(),
            "account": Player.objects.named(typed),
        }
        for field, subject in found.items():
            if subject:
                return {field: subject}
        raise forms.ValidationError(_("No shared puzzle, class or account goes by that."))

from functools import cache

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from sequences import galleries
from sequences.catalogue import Entry
from sequences.drawing.figure import Figure
from sequences.drawing.svg import as_inline_svg
from sequences.drawing.text import as_text
from sitekit.errors import UnavailableError
from sitekit.kernels import remembered

register = template.Library()


@register.filter
def svg(figure: Figure) -> SafeString:
    return mark_safe(as_inline_svg(figure))


@register.filter
def thumbnail(entry: Entry) -> SafeString:
    try:
        return _thumbnail(entry)
    except UnavailableError:
        return mark_safe('<p class="muted">Getting ready…</p>')


@cache
def _thumbnail(entry: Entry) -> SafeString:
    drawn = remembered(f"{entry.id}.svg", lambda: svg(galleries.thumbnail(entry).figure()))
    return mark_safe(drawn)


@register.filter
def breakable(grouped: str) -> SafeString:
    """A long number wraps after a comma, and not within a group."""
    return mark_safe(escape(grouped).replace(",", ",<wbr>" if len(grouped) > 15 else ","))


@register.filter
def typed(figures: list[Figure]) -> str:
    return as_text(*figures)

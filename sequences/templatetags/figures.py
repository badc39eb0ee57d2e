from django import template
from django.utils.safestring import SafeString, mark_safe

from sequences.drawing.figure import Figure
from sequences.drawing.svg import as_inline_svg
from sequences.drawing.text import as_text

register = template.Library()


@register.filter
def svg(figure: Figure) -> SafeString:
    return mark_safe(as_inline_svg(figure))


@register.filter
def typed(figures: list[Figure]) -> str:
    return as_text(*figures)

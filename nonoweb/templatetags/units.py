from django import template

from sitekit.units import byte_size, duration

register = template.Library()
register.filter(duration)
register.filter(byte_size)


@register.filter
def grouped(number: int) -> str:
    """With commas, and exact however long it is."""
    return f"{int(number):,}"

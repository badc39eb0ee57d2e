"""Files that the site hands out."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

_LONGEST_NAME = 60


def download(
    content: str | bytes, name: str, extension: str, content_type: str = "text/plain"
) -> HttpResponse:
    """An attachment. `name` may be any text, such as a title: only its letters and digits stay."""
    stem = slugify(name, allow_unicode=True)[:_LONGEST_NAME].strip("-_") or "nonoweb"
    if isinstance(content, str):
        content_type += "; charset=utf-8"
    disposition = content_disposition_header(True, f"{stem}.{extension}")
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})


def picture(svg: str) -> HttpResponse:
    """An SVG to be shown. Its own style sheet may run, and nothing else."""
    policy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
    return HttpResponse(
        svg, "image/svg+xml; charset=utf-8", headers={"Content-Security-Policy": policy}
    )

"""Sparing the processor while a crowd is waiting for it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse

from sitekit.deadlines import Deadline

# In `request.META`, if requests have lately had to queue.
CROWDED = "nonoweb.crowded"
# A header of a page that lacks something for now. No copy of it is kept for long.
PARTIAL = "Nonoweb-Partial"
_COPY_SECONDS, _MOST_COPIES = 10, 20

_View = Callable[..., HttpResponse]


def copied_for_crowds(view: _View) -> _View:
    """For a page that is the same for all who have not signed in. A crowd gets a recent copy."""
    copies: dict[tuple[str, str], tuple[Deadline, bytes]] = {}

    @wraps(view)
    def serve(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if CROWDED not in request.META or request.GET or request.user.is_authenticated:
            return view(request, **arguments)
        key = request.path, request.LANGUAGE_CODE
        if (copy := copies.get(key)) and not copy[0].passed:
            return HttpResponse(copy[1])
        response = view(request, **arguments)
        has_token = request.META.get("CSRF_COOKIE_NEEDS_UPDATE")
        if response.status_code == 200 and PARTIAL not in response and not has_token:
            if len(copies) >= _MOST_COPIES:
                copies.clear()
            copies[key] = Deadline(_COPY_SECONDS), response.content
        return response

    return serve

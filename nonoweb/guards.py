"""Middleware that holds every request to the site's limits."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse

from nonoweb.refusals import refuse, refuse_input
from sitekit.errors import InputError
from sitekit.rates import metered

_READING_METHODS = ("GET", "HEAD", "OPTIONS")
_LONGEST_ADDRESS = 4000


class Guards:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if refusal := _bad_address(request) or _bad_size(request) or _from_another_site(request):
            return refusal
        with metered(request):
            response = self._get_response(request)
        if response.status_code == 405:
            allowed = response["Allow"]
            response = refuse(request, 405, f"This address takes {allowed}, not {request.method}.")
            response["Allow"] = allowed
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, InputError):
            return refuse_input(request, error)
        if isinstance(error, OperationalError):
            logging.getLogger(__name__).error("The database failed: %s", error)
            response = refuse(request, 503, "The database is not answering. Try again shortly.")
            response["Retry-After"] = 5
            return response
        return None


def _bad_address(request: HttpRequest) -> HttpResponse | None:
    query = request.META.get("QUERY_STRING", "")
    if len(request.path) + len(query) > _LONGEST_ADDRESS:
        return refuse(request, 414, f"An address has at most {_LONGEST_ADDRESS:,} characters.")
    # PostgreSQL refuses to compare text that holds one.
    if "\0" in request.path or "%00" in query:
        return refuse(request, 400, "The address holds a NUL character.")
    return None


def _bad_size(request: HttpRequest) -> HttpResponse | None:
    """Judge by the headers, before any of the body is read."""
    length = request.META.get("CONTENT_LENGTH")
    if not length:
        if "Transfer-Encoding" in request.headers:
            return refuse(request, 411, "Send the body with a Content-Length, not in chunks.")
        return None
    if not str(length).isdecimal() or len(str(length)) > 18:
        return refuse(request, 400, "Content-Length is not a number of bytes.")
    is_upload = request.content_type == "multipart/form-data"
    most = settings.UPLOAD_LIMIT if is_upload else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    if int(length) > most:
        what = "An upload" if is_upload else "A request"
        return refuse(request, 413, f"{what} may be at most {most // 2**20} MB.")
    return None


def _from_another_site(request: HttpRequest) -> HttpResponse | None:
    """Programs call the API without a CSRF token, so there the browser's own word stands in."""
    elsewhere = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if elsewhere and request.method not in _READING_METHODS:
        return refuse(request, 403, "Pages of other sites may not post here.")
    return None

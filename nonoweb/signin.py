"""The admin's sign-in page, throttled."""

from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from sitekit.rates import Rate, client_address

BY_ADDRESS = Rate("failed sign-ins", 10, seconds=300)
# Far higher, so that one address cannot lock an admin out.
BY_ACCOUNT = Rate("failed sign-ins to this account", 100, seconds=300)


def sign_in(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return admin.site.login(request)
    account = request.POST.get("username", "").strip().casefold()
    tries = [(BY_ADDRESS, client_address(request)), (BY_ACCOUNT, account)]
    # Count first and give back on success: guesses sent all at once must not slip past.
    for rate, who in tries:
        rate.take(who)
    response = admin.site.login(request)
    if response.status_code == 302:
        for rate, who in tries:
            rate.add(who, -1)
    return response

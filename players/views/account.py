"""What a player can do with their own account."""

from urllib.parse import quote, unquote

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from players import auth, forms, rates, records, recovery
from players.auth import player_required
from players.export import export
from players.models import Player
from sitekit import rows
from sitekit.downloads import download
from sitekit.language import say

# It carries a new code, sealed, to the page that shows it.
_CODE_COOKIE = "nonoweb_code"
_CODE_SECONDS = 600


def _room() -> str:
    return say("{most} MB", most=records.QUOTA // 2**20)


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "room": _room(),
        "can_send_mail": settings.CAN_SEND_MAIL,
        "contact": settings.CONTACT,
        "days": settings.EXPIRE_AFTER_DAYS,
    }
    return render(request, "players/privacy.html", context)


@require_safe
@player_required
def account(request: HttpRequest, player: Player) -> HttpResponse:
    # Scripts may have lost their cookie, or been told of another player, while this one stayed.
    auth.announce(request, player)
    context = {
        "player": player,
        "used": records.usage(player).size,
        "quota": records.QUOTA,
        "room": _room(),
        "can_send_mail": settings.CAN_SEND_MAIL,
    }
    return render(request, "players/account.html", context)


@require_safe
@player_required
def export_all(request: HttpRequest, player: Player) -> HttpResponse:
    rates.EXPORTING.take(player.token)
    return download(export(player), "nonoweb-account", "json", "application/json")


@player_required
def delete(request: HttpRequest, player: Player) -> HttpResponse:
    form = forms.ConfirmForm(request, player)
    if form.is_valid():
        rows.delete(Player.objects.filter(pk=player.pk))
        auth.sign_out(request)
        messages.success(request, _("Your account is deleted, with all that it held."))
        return redirect("players:sign-in")
    return render(request, "players/delete.html", {"form": form, "player": player})


@player_required
def change_password(request: HttpRequest, player: Player) -> HttpResponse:
    form = forms.PasswordForm(request, _with_password(player))
    if form.is_valid():
        player.set_password(form.cleaned_data["new_password"])
        player.save(update_fields=["password"])
        update_session_auth_hash(request, player)  # type: ignore[arg-type]
        messages.success(request, _("Your password is changed. Other devices must sign in again."))
        return redirect("players:account")
    return render(request, "players/password.html", {"form": form})


@player_required
def change_email(request: HttpRequest, player: Player) -> HttpResponse:
    form = forms.EmailForm(request, _with_password(player))
    if form.is_valid():
        player.email = form.cleaned_data["email"]
        player.save(update_fields=["email"])
        messages.success(request, _("Your change is saved."))
        return redirect("players:account")
    return render(request, "players/email.html", {"form": form})


@player_required
def recovery_code(request: HttpRequest, player: Player) -> HttpResponse:
    """The page takes the cookie away, so a reload cannot show the code again."""
    carried = request.get_signed_cookie(_CODE_COOKIE, "", max_age=_CODE_SECONDS) or ""
    sealed, _colon, then = carried.partition(":")
    if request.method == "GET" and sealed and (code := recovery.shown_code(player, sealed)):
        page = render(
            request, "players/code.html", {"code": code, "player": player, "next": unquote(then)}
        )
        page.delete_cookie(_CODE_COOKIE, request.path)
        return page
    form = forms.ConfirmForm(request, _with_password(player))
    if form.is_valid():
        return show_new_code(player, reverse("players:account"))
    return render(request, "players/replace_code.html", {"form": form})


def show_new_code(player: Player, then: str) -> HttpResponse:
    response = redirect("players:recovery-code")
    response.set_signed_cookie(
        _CODE_COOKIE,
        f"{recovery.new_code(player)}:{quote(then)}",
        max_age=_CODE_SECONDS,
        path=reverse("players:recovery-code"),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def _with_password(player: Player) -> Player:
    if not player.login:
        raise PermissionDenied
    return player

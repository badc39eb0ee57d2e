import re
import socket

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.sessions.models import Session

from nonoweb import environment
from players import rates
from players.auth import BACKEND, COOKIE, SIGNED_OUT
from players.models import Player, Record
from players.urls import urlpatterns
from tests.players.conftest import PASSWORD, Device, shown_code

NEW = "another phrase"


def recover(device, name, code, password=NEW):
    typed = {"name": name, "code": code, "new_password": password}
    return device.post("/account/recover/", typed, follow=True)


@pytest.mark.parametrize(
    ("name", "password", "cause"),
    [
        ("a\u202eb", PASSWORD, "invisible"),
        ("a\0b", PASSWORD, "invisible"),
        ("\ufdfa" * 3, PASSWORD, "at most 40"),
        ("  ", PASSWORD, "required"),
        ("Ada", "short", "too short"),
        ("Ada", "password1", "too common"),
        ("Ada Lovelace", "ada lovelace", "too similar to the name"),
    ],
)
def test_a_bad_name_or_password_is_explained(db, name, password, cause):
    assert cause in Device().sign_up(name, password).text
    assert not Player.objects.exists()


def test_a_name_stays_text(db):
    device = Device()
    pages = [device.sign_up("<i>x"), device.get("/account/"), device.get("/account/delete/")]
    assert all("&lt;i&gt;x" in page.text and "<i>" not in page.text for page in pages)


def test_the_recovery_code_is_shown_once_and_works_once(ada, laptop):
    assert ada.code not in ada.get("/account/recovery-code/").text
    stored = [*Player.objects.values_list(), *(s.get_decoded() for s in Session.objects.all())]
    assert ada.code not in str(stored)
    phone = Device()
    assert "do not match" in recover(phone, "Ada", "0000-0000-0000-0000-0000").text
    assert "too short" in recover(phone, "Ada", ada.code, "short").text
    copied_by_hand = ada.code.lower().replace("-", " ").replace("0", "O").replace("1", "l")
    assert shown_code(recover(phone, "ada", copied_by_hand)) not in (None, ada.code)
    assert [phone.signed_in, ada.signed_in, laptop.signed_in] == [True, False, False]
    assert "do not match" in recover(Device(), "Ada", ada.code).text
    assert Device().sign_in("Ada", NEW).status_code == 302


def test_a_new_code_needs_the_password_and_ends_the_old(ada):
    def replace(password):
        return shown_code(ada.post("/account/recovery-code/", {"password": password}, follow=True))

    assert replace("a guess") is None
    code = replace(PASSWORD)
    assert shown_code(recover(Device(), "Ada", ada.code)) is None
    assert shown_code(recover(Device(), "Ada", code))


def test_a_new_password_signs_other_devices_out(ada, laptop):
    ada.post("/account/password/", {"password": "a guess", "new_password": NEW})
    assert laptop.signed_in
    ada.post("/account/password/", {"password": PASSWORD, "new_password": NEW})
    assert ada.signed_in
    assert laptop.ask().status_code == 401


def test_a_code_comes_by_email_where_the_site_can_send_it(db, settings, mailoutbox):
    assert 'name="email"' not in Device().get("/account/sign-up/").text
    settings.CAN_SEND_MAIL = True
    Device().sign_up("Ada", email="ada@example.org")
    Device().sign_up("Bob")
    for name in ("Bob", "nobody", "Ada"):
        page = Device().post("/account/recover/by-email/", {"name": name}, follow=True)
        assert "on its way" in page.text
    (letter,) = mailoutbox
    code = re.search(r"\n\n(\S+)\n\n", letter.body)[1]
    assert letter.to == ["ada@example.org"]
    assert shown_code(recover(Device(), "Bob", code)) is None
    assert shown_code(recover(Device(), "Ada", code))
    assert shown_code(recover(Device(), "Ada", code)) is None
    asks = [Device().post("/account/recover/by-email/", {"name": "Ada"}) for _ in range(3)]
    # The fourth is not sent, and a stranger cannot tell it from one for a name that nobody has.
    assert ([ask.status_code for ask in asks], len(mailoutbox)) == ([302] * 3, 3)


def test_an_address_that_the_mailer_refuses_is_refused_or_harmless(ada, settings, mailoutbox):
    settings.CAN_SEND_MAIL = True
    assert "cannot be sent to this address" in Device().sign_up("Bob", email="a@אa.org").text
    for address, asks in (("a@אa.org", 4), ("ada@example.org", 1)):
        Player.objects.update(email=address)
        for _ in range(asks):
            assert Device().post("/account/recover/by-email/", {"name": "Ada"}).status_code == 302
    assert len(mailoutbox) == 1
    assert rates.MAILS_TO_ONE.add("a@אa.org", 0) == 0


def test_a_mail_server_that_is_down_is_reported(ada, settings, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("NONOWEB_MAIL_URL", f"smtp://127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setenv("NONOWEB_MAIL_FROM", "site@example.org")
        for name, value in (environment.mail() | {"CAN_SEND_MAIL": True}).items():
            setattr(settings, name, value)
        ada.post("/account/email/", {"password": PASSWORD, "email": "ada@example.org"})
        for name in ("Ada", "nobody"):
            page = Device().post("/account/recover/by-email/", {"name": name})
            assert "could not be sent" in page.text
    assert rates.MAILS_TO_ONE.add("ada@example.org", 0) == 0


@pytest.mark.slow
def test_guessing_is_limited_but_shuts_out_neither_a_class_nor_the_player(ada):
    tries = [Device().sign_in("Ada", "a guess").status_code for _ in range(11)]
    assert tries == [200] * 10 + [429]
    assert recover(Device(), "Ada", "a guess").status_code == 429
    assert Device().sign_in("Ada", REMOTE_ADDR="192.0.2.7").status_code == 302
    for pupil in range(30):
        Player.objects.create_player(f"pupil {pupil}", PASSWORD)
        typed = [Device().sign_in(f"pupil {pupil}", each) for each in ("oops", PASSWORD)]
        assert [response.status_code for response in typed] == [200, 302]


def test_signing_up_is_limited(db):
    rates.SIGNING_UP.add("127.0.0.1", rates.SIGNING_UP.count - 1)
    assert [Device().sign_up(name).status_code for name in "ab"] == [200, 429]


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/daily/", "/daily/"), ("//elsewhere.example/", "/account/"), ("home", "/account/")],
)
def test_signing_in_leads_only_to_this_site(ada, wanted, reached):
    assert Device().sign_in("Ada", query_params={"next": wanted}).url == reached


def test_a_player_never_reaches_the_admin(db, django_user_model):
    device = Device()
    device.sign_up("admin")
    same = {"pk": Player.objects.get().pk, "password": "the admin's own"}
    django_user_model.objects.create_superuser("admin", **same)
    assert device.get("/admin/", follow=True).redirect_chain[-1][0].startswith("/admin/login/")
    assert device.post("/admin/login/", {"username": "admin", "password": PASSWORD}).context["form"]
    assert device.get("/admin/").status_code == 302
    assert Device().sign_in("admin", "the admin's own").status_code == 200


@pytest.mark.slow
def test_no_route_shows_or_changes_another_players_records(ada, settings):
    settings.CAN_SEND_MAIL = True
    ada.sync({"game.a": [{"id": "a.1", "of": "Ada alone"}]})
    token, before = ada.cookies[COOKIE].value, list(Player.objects.values_list())
    aimed = {"name": "Ada", "player": Player.objects.get().pk, "owner": token, "code": "x"}
    aimed |= {"password": "Bob's phrase", "new_password": NEW, "email": "bob@example.org"}
    for number, route in enumerate(urlpatterns):
        bob = Device()
        bob.sign_up(f"Bob {number}", "Bob's phrase")
        assert bob.sync({"game.a": [{"id": "b.1"}]})["logs"] == {}
        assert bob.ask({"game.a": []}, owner=token).status_code == 401
        for device in (bob, Device()):
            device.cookies[COOKIE] = token
            for ask in (device.get, device.post):
                page = ask(f"/{route.pattern}", aimed, follow=True)
                assert page.status_code < 500
                assert "Ada alone" not in page.text
    assert Device().ask(owner=token).status_code == 401
    assert list(Player.objects.filter(name="Ada").values_list()) == before
    assert ada.sync()["logs"] == {"game.a": [{"id": "a.1", "of": "Ada alone"}]}


def test_signing_out_ends_one_device_and_tells_its_scripts(ada, laptop):
    token = ada.cookies[COOKIE].value
    assert "no-store" in ada.get("/account/")["Cache-Control"]
    assert "Ada" not in ada.get("/privacy/").text
    ada.post("/account/sign-out/")
    assert ada.cookies[COOKIE].value == SIGNED_OUT
    assert ada.ask(owner=token).status_code == 401
    assert laptop.signed_in


def test_the_export_holds_everything_and_deletion_leaves_nothing(ada, laptop):
    ada.sync({"game.é": [{"id": "a.1", "title": "\ud83d \0"}]})
    exported = laptop.get("/account/export/").json()
    assert exported["account"]["name"] == "Ada"
    assert exported["logs"] == {"game.é": [{"id": "a.1", "title": "\ud83d \0"}]}
    assert "not your password" in ada.post("/account/delete/", {"password": "a guess"}).text
    ada.post("/account/delete/", {"password": PASSWORD})
    assert (Player.objects.count(), Record.objects.count()) == (0, 0)
    assert ada.cookies[COOKIE].value == SIGNED_OUT
    assert laptop.ask({"game.a": []}).status_code == 401


def test_a_player_without_a_password_has_a_name_that_nobody_can_sign_in_with(db):
    pupil, _namesake = (Player.objects.create_player("Sam") for _ in range(2))
    device = Device()
    assert recover(device, "Sam", "-").status_code == 200
    assert not device.signed_in
    device.force_login(pupil, BACKEND)
    assert device.get("/account/password/").status_code == 403
    device.post("/account/delete/")
    assert Player.objects.count() == 1


def test_an_admin_can_delete_an_account_but_not_read_it(ada, admin_client):
    ada.sync({"game.a": [{"id": "a.1", "of": "Ada alone"}]})
    address = f"/admin/players/player/{Player.objects.get().pk}"
    assert "game.a" not in admin_client.get(f"{address}/delete/").text
    assert "md5$" not in admin_client.get(f"{address}/change/").text
    admin_client.post(f"{address}/delete/", {"post": "yes"})
    assert not Record.objects.exists()
    assert [entry.object_repr for entry in LogEntry.objects.all()] == ["account"]

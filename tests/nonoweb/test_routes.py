"""Every route, as a visitor, as a signed-in user without permission, and as an admin."""

import re

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver

from jobs.models import Job
from players.auth import BACKEND
from players.models import Player
from puzzles.library.installing import install
from puzzles.logic.model.ids import grid_id
from puzzles.models import Rating
from sitekit.assets import version

PUZZLE = "g1-3x2-rA"
POST_ONLY = re.compile(
    r"/(puzzle|hint|rating|reveal|withdraw|cancel|retry|logout|sign-out|sync|review|work)/?$"
    r"|/(stars|challenges|events|answer)$"
    r"|/v1/(puzzles|checks|shares|imports.*|exports.*|images|races|explorations)$"
)
# Pages that are kept offline, or copied for a crowd, post to these, so they ask for no token.
TOKENLESS = re.compile("^/puzzles/new/|^/learn/glue/puzzle/|/verify/$")
OPEN_TO_ALL = ("/admin/login/",)


def patterns(resolver=None, prefix="/"):
    for entry in (resolver or get_resolver()).url_patterns:
        route = prefix + str(entry.pattern)
        yield from patterns(entry, route) if isinstance(entry, URLResolver) else [route]


@pytest.fixture
def addresses(command, post, admin_user):
    install()
    job = command("queue", "terms", "A000532", "--to=3").strip()
    race = post("races", {"grid": ["#"]}).json()["job"]
    rating = Rating.objects.create(width=5, height=5, difficulty="easy", feel="too easy", hints=0)
    post(f"puzzles/{PUZZLE}/hint", {"board": ["...", "..."]})
    solve = {"moves": [{"seconds": 1, "cells": {"#": [0]}}]}
    made = post("challenges", {"key": "k" * 20, "puzzle": grid_id(("#",)), "solve": solve})
    values = {
        "challenge_id": made.json()["id"],
        **dict.fromkeys(("slug", "technique"), "glue"),
        "puzzle_id": PUZZLE,
        "format_name": "non",
        "text": "2026-01-05",
        "month": "2026-01",
        "sequence": "A329633",
        "digits": "329633",
        "kind": "lengths",
        "code": "1-3-3-0-0-q",
        "extension": "svg",
        "job": race,
        "pk": job,
        "n": 5,
        "class_id": 1,
        "task": 1,
        "names": "site/dom.js",
        "position_id": "none",
        "language_code": "en",
        "version": version(),
        "id": admin_user.pk,
    }
    names = {"lab": "time", "sequences": "A329633", "admin": "terms"}
    objects = {"job": job, "puzzle": PUZZLE, "rating": rating.pk, "user": admin_user.pk, "group": 1}
    found = []
    for route in patterns():
        parts = route.split("/")
        name = "svg" if "explore" in parts else names.get(parts[1])
        own = {"name": name, "object_id": objects.get("".join(parts[3:4]))}
        # What is left with a regular expression or a content type is Django's own.
        if "(?P" not in route and "content_type_id" not in route:
            found.append(
                re.sub(r"<(?:\w+:)?(\w+)>", lambda m, own=own: str((values | own)[m[1]]), route)
            )
    assert len(found) > 80
    return found


def assert_guarded(response):
    assert "default-src" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"] or "svg" in response["Content-Type"]
    if "html" in response.get("Content-Type", ""):
        scripts = re.findall(r"<script([^>]*)>", response.text)
        assert all("src=" in script or "application/json" in script for script in scripts)


@pytest.mark.parametrize("role", ["visitor", "player", "user", "staff", "admin"])
@pytest.mark.slow
def test_every_route(addresses, admin_user, django_user_model, role):
    client = Client(enforce_csrf_checks=True)
    if role == "player":
        client.force_login(Player.objects.create_player("admin", "a password"), BACKEND)
    elif role != "visitor":
        other = django_user_model.objects.create_user("other", is_staff=role == "staff")
        client.force_login(admin_user if role == "admin" else other)
    for address in addresses:
        response = client.get(address)
        assert_guarded(response)
        # tests/players and tests/classrooms have who may see these.
        if address.startswith(("/account/", "/classes/", "/join/", "/language/")):
            assert response.status_code in (200, 302, 404, 405), address
        elif address in ("/readyz", "/metrics"):
            assert response.status_code == (503 if address == "/readyz" else 404)
        elif not address.startswith("/admin/"):
            missing = address == "/api/v1/" or re.search("/(checks|explorations)/|parts", address)
            assert response.status_code == (
                405 if POST_ONLY.search(address) else 404 if missing else 200
            ), address
        elif role == "admin":
            assert response.status_code < 500, address
        elif address.startswith(
            (
                "/admin/jobs/",
                "/admin/puzzles/",
                "/admin/auth/",
                "/admin/players/",
                "/admin/community/",
                "/admin/classrooms/",
            )
        ):
            assert response.status_code in (302, 403), address
            assert "A000532" not in client.get(address, follow=True).text
        # The API knows no session, so it asks for no token. Everything else does.
        keyless = "/v1/" in address and not address.endswith(("/v1/", "docs", "openapi.json"))
        posted = client.post(address)
        expected = (400, 404, 405, 422) if keyless else (403,)
        assert posted.status_code in ((302, 400) if TOKENLESS.search(address) else expected), (
            address
        )
    assert Job.objects.filter(state="waiting").count() == 2

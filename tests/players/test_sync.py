import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

from django.db import connection, transaction

from players import records
from players.auth import COOKIE
from players.models import Player
from sitekit.rows import locked


def events(*ids, size=0):
    return [{"id": each, **({"a": "x" * size} if size else {})} for each in ids]


def test_each_device_is_sent_only_what_it_lacks(ada, laptop):
    first = ada.sync({"game.a": events("a.1", "a.2")})
    assert first["logs"] == {}
    assert laptop.sync({"game.a": events("a.1", "b.1")})["logs"] == {"game.a": events("a.2")}
    second = ada.sync({"game.a": events("a.3")}, cursor=first["cursor"])
    assert second["logs"] == {"game.a": events("b.1")}
    assert ada.sync(cursor=second["cursor"]) == second | {"logs": {}}


def test_a_repeated_request_changes_nothing(ada):
    cursor = ada.sync()["cursor"]
    one, other = (ada.sync({"game.a": events("a.1")}, cursor=cursor) for _ in range(2))
    assert one == other


def test_a_covered_event_is_dropped_and_stays_dropped(ada):
    later = {"id": "b.1", "covers": {"a": 2}}
    for sent in (events("a.1", "a.3"), [later], events("a.2")):
        ada.sync({"draft.a": sent})
    assert ada.sync()["logs"] == {"draft.a": [{"id": "a.3"}, later]}


def test_a_log_is_the_union_of_what_was_sent_in_any_batches(db):
    player, chance = Player.objects.create_player("Ada"), Random(1)
    for key in map(str, range(40)):
        expected = []
        for _ in range(6):
            sent = [
                {"id": f"a.{chance.randrange(30)}", "after": f"a.{chance.randrange(30)}"}
                for _ in range(chance.randrange(4))
            ]
            if chance.random() < 0.1:
                sent.append({"id": "b.1", "covers": {"a": 9}})
            records.write(player, {key: sent})
            expected = records.union(expected, [(0, event) for event in sent])
        assert records.events_of(player, key) == [event for _, event in expected]


def test_pages_miss_nothing_of_a_log_that_grows_meanwhile(ada, laptop):
    ada.sync({"game.early": events("a.1")})
    for start in range(0, 600, 200):
        ada.sync({f"game.{at}": events("a.1") for at in range(start, start + 200)})
    ada.sync({"game.early": events("a.2")})
    for at in range(3):
        ada.sync({f"draft.{at}": events("a.1", size=1_100_000)})
    pages = [laptop.sync()]
    ada.sync({"game.599": events("a.2")})
    while pages[-1]["more"]:
        pages.append(laptop.sync(cursor=pages[-1]["cursor"]))
    assert [len(page["logs"]) for page in pages] == [500, 102, 2]
    assert pages[1]["logs"]["game.early"] == pages[2]["logs"]["game.599"] == events("a.1", "a.2")


def test_a_full_account_refuses_only_what_would_grow_it(ada, monkeypatch):
    ada.sync({"game.a": events("a.1", size=1000), "draft.b": events("a.1", size=1000)})
    monkeypatch.setattr(records, "QUOTA", 2000)
    assert ada.sync({"game.c": events("a.1")})["refused"] == {"game.c": "full"}
    assert not ada.sync({"draft.b": [{"id": "a.2", "covers": {"a": 1}}]})["refused"]
    reply = ada.sync({"game.c": events("a.1")})
    assert not reply["refused"]
    assert reply["used"] <= reply["quota"] == 2000


def test_a_bad_log_is_refused_alone(ada, monkeypatch):
    monkeypatch.setattr(records, "LARGEST_RECORD", 5000)
    fields = ['"n": NaN', '"n": 1e999', '"covers": {"a": "1"}', f'"n": {"[" * 30}{"]" * 30}']
    texts = ["{", "{}", "[{}]", '[{"id": "a"}]', "[" * 10_000]
    bad = dict(
        zip("abcdefghi", texts + [f'[{{"id": "a.1", {each}}}]' for each in fields], strict=True)
    )
    reply = ada.sync(bad | {"large": events("a.1", size=5000), "good": events("a.1")})
    assert reply["refused"] == dict.fromkeys(bad, "malformed") | {"large": "too large"}
    assert list(ada.sync()["logs"]) == ["good"]
    assert ada.ask({str(key): [] for key in range(201)}).status_code == 422


def test_a_restore_is_noticed_even_after_the_account_has_moved_on(ada, laptop):
    cursor = ada.sync({"game.a": events("a.1")})["cursor"]
    with transaction.atomic():
        cursor = ada.sync({"game.a": events("a.2")}, cursor=cursor)["cursor"]
        transaction.set_rollback(True)
    for at in range(3):
        laptop.sync({"game.b": events(f"b.{at}")})
    # The first reply is lost.
    for _ in range(2):
        reply = ada.sync(cursor=cursor)
        assert (reply["rewound"], len(reply["logs"]["game.b"])) == (True, 3)
    assert not ada.sync(cursor=reply["cursor"])["rewound"]


def test_a_tab_of_the_last_release_hands_in_its_work_without_filling_the_account(ada):
    for cells in ("#.", "##"):
        change = {"key": "game.a", "base": 0, "text": json.dumps({"cells": cells})}
        body = {"owner": ada.cookies[COOKIE].value, "after": 4, "changes": [change]}
        reply = ada.post("/api/v1/account/sync", body, "application/json").json()
        assert (reply["saved"], reply["records"]) == ({"game.a": 0}, [])
    assert [each["value"] for each in ada.sync()["logs"]["game.a"]] == [{"cells": "##"}]


def test_writers_at_the_same_moment_lose_nothing(transactional_db):
    player = Player.objects.create_player("Ada")

    def write(number):
        try:
            with locked(player):
                records.write(player, {"shared": events(f"a.{number}")})
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(write, range(8)))
    assert len(records.events_of(player, "shared")) == records.usage(player).revision == 8

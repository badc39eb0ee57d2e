import csv
import json
import re
from dataclasses import replace

import pytest
from django.core.management import CommandError

from gridcount.model.plans import Result
from jobs.control import retry
from jobs.models import Job, Shard
from sequences import runs
from sequences.catalogue import ENTRIES, find
from sequences.catalogue.published import published
from sequences.claims import on_the_conjecture
from sequences.evidence import terms_of
from sequences.jobs import queue_small_terms
from sequences.models import Run
from sequences.relations import check_relations
from tests.sequences.conftest import store

RECTANGLES = {name for name, entry in ENTRIES.items() if not entry.problems}
REACH = {
    "A000532": 21,
    "A384173": 21,
    "A271507": 20,
    "A329633": 16,
    "A333903": 19,
    "A068381": 17,
    "A363577": 17,
    "A350148": 8,
    "A242876": 7,
}


def terms(client, name):
    return {term["n"]: term for term in client.get(f"/api/v1/sequences/{name}").json()["terms"]}


@pytest.mark.parametrize("name", REACH)
def test_the_shipped_terms_reproduce_the_published_ones_and_say_how(db, name):
    entry = find(name)
    shipped = terms_of(entry)
    shipped = [term for term in shipped if term.shipped]
    assert {term.n for term in shipped} >= set(entry.span(None, REACH[name]))
    assert {term.status for term in shipped if term.n in published(entry)} == {"verified"}
    assert not any(checked.fails for checked in check_relations(entry))


def test_each_term_says_where_it_stands(client, command, work, nothing_shipped):
    command("queue", "terms", "A001184", "--to=2")
    work()
    found = terms(client, "A001184")
    assert (found[2]["value"], found[2]["status"], found[2]["shipped"]) == (
        "104",
        "verified",
        False,
    )
    assert (found[3]["status"], found[3]["method"]) == ("published", None)


@pytest.mark.slow
@pytest.mark.exhaustive
def test_small_terms_come_by_themselves_and_every_relation_holds(client, work):
    queue_small_terms()
    work(most=40)
    queue_small_terms()
    assert Job.objects.count() == len(RECTANGLES)
    work()
    assert set(Run.objects.values_list("sequence", flat=True)) == RECTANGLES
    for entry in ENTRIES.values():
        assert all(checked.holds and not checked.fails for checked in check_relations(entry))
    for entry in map(find, [*RECTANGLES, "A068393", "A140518", "A227005", "A356612"]):
        page = client.get(f"/sequences/{entry.id}/")
        assert "Mismatch" not in page.text
        assert page.context["plots"]
    queue_small_terms()
    assert Job.objects.count() == len(RECTANGLES)


def test_a_mismatch_is_loud_and_is_never_overwritten(client, command, work):
    store("A000532", 4, Result((9,), "a faulty machine"))
    command("queue", "terms", "A000532", "--to=5")
    work()
    assert sorted(Run.objects.filter(n=4).values_list("values", flat=True)) == [["8"], ["9"]]
    assert terms(client, "A000532")[4]["status"] == "mismatch"
    assert 'role="alert"' in client.get("/sequences/A000532/").text
    assert "in dispute" in client.get("/sequences/").text
    assert client.get("/sequences/A000532/b000532.txt").text.endswith("\n3 2\n")
    with pytest.raises(CommandError, match="dispute"):
        command("export_terms", "A000532")


def test_a_broken_relation_is_shown(client, db):
    store("A271592", 41, Result((1,) * 41, "a faulty machine"))
    assert "Fails at n = 21" in client.get("/sequences/A000532/").text


def test_a_second_way_is_recorded_as_a_check(command, work, nothing_shipped):
    for engine in ("dense", "hashed", "dense"):
        command("queue", "terms", "A003763", "--from=4", "--to=4", f"--engine={engine}")
        work()
    (record,) = json.loads(command("export_terms", "A003763"))
    assert record["method"].startswith("dense")
    assert [check for check in record["checks"] if "sweep" in check] == [
        "bracket sweep by rows agrees"
    ]


def test_a_corrupted_residue_fails_the_job_and_a_retry_mends_it(command, work):
    job = Job.objects.get(
        pk=command("queue", "terms", "A384173", "--from=8", "--to=8", "--engine=dense")
    )
    work(most=1)
    shard = Shard.objects.get(state="done")
    shard.result["residues"][0][1] = "7"
    shard.save()
    work()
    job.refresh_from_db()
    assert (job.state, "spare modulus" in job.error, Run.objects.count()) == ("failed", True, 0)
    retry(job)
    work()
    assert Run.objects.get().values == ["4467927"]


def test_downloads(client, db):
    lines = client.get("/sequences/A329633/b329633.txt").content.decode("ascii").split("\n")
    body = [line.split(" ") for line in lines[:-1] if not line.startswith("#")]
    assert [int(index) for index, _ in body] == list(range(1, 988))
    assert (body[5], lines[-1]) == (["6", "5"], "")
    rows = list(csv.DictReader(client.get("/sequences/A329633/terms.csv").text.splitlines()))
    assert [rows[5][name] for name in ("n", "row", "k", "value")] == ["6", "3", "2", "5"]
    assert (
        client.get("/sequences/A000532/terms.json").json()
        == client.get("/api/v1/sequences/a532").json()
    )


def test_a_term_that_is_only_published_is_not_in_our_b_file_and_has_a_button(
    admin_client, nothing_shipped
):
    assert not re.search(r"(?m)^\d", admin_client.get("/sequences/A120443/b120443.txt").text)
    assert admin_client.get("/sequences/A120443/").text.count(">Compute</button>") == 16


def test_a_term_states_its_checks_and_what_they_leave_open(client, db):
    page = client.get("/sequences/A333903/terms/19/").text
    for words in ("as of June 2023", "shares no counting code", "not a wrong rule"):
        assert words in page
    assert "github.com/guillochon" in client.get("/sequences/A350148/terms/7/").text
    assert "It shares code with the first" in client.get("/sequences/A242876/terms/7/").text
    assert "Oliver R. Bellwood" in client.get("/sequences/A000532/terms/21/").text
    assert client.get("/sequences/A000532/terms/99/").status_code == 404


def test_a_breakdown_is_shown_and_offered(client, db):
    assert "9441" in client.get("/sequences/A350148/terms/4/").text
    parts = client.get("/sequences/A350148/terms/4/parts.csv").text.split()
    assert parts == ["part,count", "mode", "11110000,660", "mode", "11001100,9441"]


def test_the_growth_constant_agrees_with_the_literature(client, db):
    page = client.get("/sequences/A271507/")
    growth = page.context["growth"]
    assert abs(growth.constant - 1.74455) < growth.drift < 1e-4
    assert "1.744550 ± 0.000005" in page.text
    assert client.get("/sequences/A329633/").context["growth"] is None


@pytest.mark.parametrize(
    ("name", "n", "total"), [("A000532", 5, 86), ("A384173", 5, 43), ("A068381", 4, 96)]
)
def test_paging_lists_each_object_once(client, db, name, n, total):
    codes, index = [], 1
    while index:
        page = client.get(f"/sequences/{name}/gallery/", {"n": n, "index": index}).context
        codes += [diagram.code for _, diagram in page["diagrams"]]
        index = page["later"]
    assert len(set(codes)) == len(codes) == total


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("A000532/gallery/?n=11", "heavy work"),
        ("A329633/gallery/?n=9", "heavy work"),
        ("A000532/gallery/?n=4&index=9", "from 1 to 8"),
        ("A000532/gallery/?n=x", "whole number"),
        ("A271592/gallery/", "no drawings"),
    ],
)
def test_a_visitor_is_told_the_limits(client, db, path, words):
    response = client.get(f"/sequences/{path}")
    assert (response.status_code, words in response.text, Job.objects.count()) == (400, True, 0)


def test_only_admins_see_compute_more_and_recompute(client, admin_client, db):
    assert "Compute more" not in client.get("/sequences/A000532/").text
    page = admin_client.get("/sequences/A000532/").text
    assert re.search(r"n = 2\d is next. It would take about .* of memory", page)
    assert len(re.findall("Recompute</button> <span[^>]*>It would take about", page)) >= 21
    admin_client.post(
        "/admin/jobs/job/queue/terms/", {"sequence": "A000532", "first": 12, "last": 12}
    )
    assert Job.objects.get().title == "A000532, n = 12"


def test_a_run_that_is_on_file_twice_is_no_check_of_itself(db, monkeypatch):
    (checked,) = check_relations(find("A242876"))
    assert (checked.holds[-1], checked.fails) == (7, [])
    # The first run of 7×7 is also the table's entry.
    shipped = runs.shipped_runs
    monkeypatch.setattr(
        runs,
        "shipped_runs",
        lambda entry: [run for run in shipped(entry) if (run.n, run.way) != (7, "second")],
    )
    (checked,) = check_relations(find("A242876"))
    assert (checked.holds[-1], checked.fails) == (6, [])


@pytest.mark.parametrize("name", ["A333515", "A339197"])
def test_a_conjecture_is_proved_and_a_changed_one_refuted(client, db, name):
    page = client.get(f"/sequences/{name}/").context
    assert page["conjecture"].startswith("This proves")
    other = replace(page["recurrence"], numerator=(*page["recurrence"].numerator, 1))
    assert on_the_conjecture(find(name), other).startswith("This refutes")


def test_each_new_term_shows_how_old_our_copy_is(client, db):
    assert "as of 20 February 2023, over a year ago" in client.get("/sequences/A333455/").text
    page = client.get("/sequences/records/").text
    assert page.count('class="status record"') == len(re.findall(r'"muted">as of', page))
    assert "A289204(7)" in page.partition("computed only once")[2]


def test_an_editor_gets_lines_to_paste(client, db):
    assert "a(22)-a(23) from ~~~~" in client.get("/sequences/A000532/for-the-oeis/").text
    assert client.get("/sequences/A007764/for-the-oeis/").status_code == 404


def test_a_board_with_a_stand_in_for_a_double_edge_is_not_drawn(client, db):
    assert "drawn for n = 3 to" in client.get("/sequences/A339140/gallery/?n=2").text


@pytest.mark.parametrize("name", ["A384173", "A350148", "A004003", "A291806", "A324604"])
def test_a_gallery_leads_to_the_page_of_each_diagram(client, db, name):
    diagram = client.get(f"/sequences/{name}/gallery/").context["diagrams"][0][1]
    page = client.get(f"/sequences/{name}/diagrams/{diagram.code}/")
    assert dict(page.context["other_views"]).keys() == diagram.views().keys()

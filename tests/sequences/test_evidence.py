import csv
import io
import subprocess
from datetime import date

import openpyxl
import pytest
from django.core.management import CommandError

from gridcount.model.plans import Engine, Result
from sequences import claims, provenance, runs
from sequences.catalogue import ENTRIES, find
from sequences.catalogue.entry import UNCHECKED
from sequences.catalogue.identities import IDENTITIES
from sequences.evidence import known_terms, second_way, terms_of
from sequences.models import Run
from sequences.relations import check_relations
from sequences.submissions import LONGEST_DATA, lines_to_paste
from tests.sequences.conftest import store


def term(name, n):
    runs.shipped_runs.cache_clear()
    return next(term for term in terms_of(find(name)) if term.n == n)


def ship(name, place, *values, method="a test"):
    entry = find(name)
    runs.ship(runs.run_of(entry, place, entry.plan(place), Result(values, method), 1, 1))


def test_no_shipped_term_is_in_dispute(db):
    for name, terms in known_terms(list(ENTRIES.values())).items():
        assert [term.n for term in terms if term.status == "mismatch"] == [], name


@pytest.mark.parametrize(
    ("name", "n", "status", "source"),
    [
        ("A000532", 16, "verified", "oeis"),
        ("A000532", 21, "verified", "b-file"),
        ("A384173", 21, "verified", "b-file"),
        ("A333903", 18, "verified", "b-file"),
        ("A329633", 9, "verified", "b-file"),
        ("A350148", 8, "verified", "elsewhere"),
        ("A333903", 19, "record", None),
        *(
            (name, n, status, source)
            for name in ("A333247", "A333455", "A333464", "A333466", "A333795", "A333796")
            for n, status, source in ((10, "record", None), (11, "verified", "oeis"))
        ),
        ("A096969", 18, "computed", "other entries"),
        ("A271802", 16, "computed", "other entries"),
        ("A242876", 7, "record", None),
        ("A289204", 7, "computed", None),
        ("A269869", 25, "verified", "b-file"),
        ("A269869", 26, "record", None),
        ("A220638", 16, "verified", "b-file"),
        ("A220638", 17, "record", None),
        ("A324604", 46, "verified", "other entries"),
    ],
)
def test_a_term_is_new_only_past_everything_known(db, name, n, status, source):
    assert {(value.status, value.source) for value in term(name, n).values} == {(status, source)}


def test_a_hash_confirms_only_the_whole_file_and_can_fail(db, nothing_shipped):
    for n in range(1, 18):
        ship("A333903", n, 5)
    assert term("A333903", 17).status == "computed"
    ship("A333903", 18, 5)
    assert term("A333903", 17).status == "mismatch"


@pytest.mark.parametrize("engine", ["auto", "second"])
def test_recomputing_only_adds_to_the_evidence(command, work, engine):
    before = term("A068381", 6).run
    command("queue", "terms", "A068381", "--from=6", "--to=6", f"--engine={engine}")
    work()
    after = term("A068381", 6).run
    assert set(after.checks) > set(before.checks) > set()
    assert (after.method, after.commit) == (before.method, before.commit)


def test_a_run_that_disagrees_is_no_check(db):
    before = term("A000532", 4).run.checks
    store("A000532", 4, Result((9,), "a faulty machine", ("all is well",)))
    assert (term("A000532", 4).status, term("A000532", 4).run.checks) == ("mismatch", before)


def test_ship_terms_adds_a_line_for_each_way(db, command, nothing_shipped):
    said = command("ship_terms", "A000532", "--from=5", "--to=6", "--both")
    assert said.count("the published term") == 4
    assert command("ship_terms", "A000532", "--from=5", "--to=6", "--both", "--missing") == ""
    first, second = term("A000532", 6).values[0].runs
    assert (first.values, first.way, second.way) == (["1770"], "first", "second")
    assert second_way([first, second]) == "separate code"
    assert "too long" in command("ship_terms", "A000532", "--from=19", "--to=99", "--seconds=0.1")


def test_ship_terms_keeps_a_difference_and_says_so(db, command, nothing_shipped):
    ship("A000532", 4, 9)
    with pytest.raises(CommandError, match="differs from a test"):
        command("ship_terms", "A000532", "--from=4", "--to=4")
    assert [run.values for run in runs.shipped_runs(find("A000532"))] == [["9"], ["8"]]


def test_one_entry_of_a_table_ships_alone(db, command, nothing_shipped):
    command("ship_terms", "A271592", "--rows=2", "--columns=30")
    assert [(value.place, value.digits) for value in term("A271592", 31).values] == [((2, 30), "1")]


def test_ship_terms_runs_no_part_that_its_file_holds(db, command, nothing_shipped, tmp_path):
    parts = tmp_path / "parts"
    command("ship_terms", "A000532", "--from=13", "--to=13", f"--parts={parts}")
    kept = parts.read_text() + '\n["cut sh'
    parts.write_text(kept)
    command("ship_terms", "A384173", "--from=13", "--to=13", f"--parts={parts}")
    assert parts.read_text() == kept
    command("ship_terms", "A384173", "--from=13", "--to=13", f"--parts={parts}", "--engine=checked")
    assert parts.read_text().removeprefix(kept).count("\n") == 1
    first, checked = term("A384173", 13).values[0].runs
    assert first.values == checked.values == ["6625529679919810063544"]
    assert checked.seconds > first.seconds > 0
    assert "one 63-bit prime" in checked.caveats[0]
    with pytest.raises(CommandError, match="--parts cannot use"):
        command("ship_terms", "A000532", "--to=3", f"--parts={tmp_path}")


@pytest.mark.parametrize(("name", "rows"), [("A329633", range(10, 19)), ("A333520", range(10, 13))])
def test_what_a_formula_gives_of_a_new_row_is_not_new(db, name, rows):
    for n in rows:
        first, second, *middle, last = term(name, n).values
        assert {value.source for value in (first, second, last)} == {"other entries"}
        assert (first.status, second.status) == ("verified", "verified")
        assert last.status in ("verified", "computed")
        assert {value.status for value in middle} == {"record"}
    said = claims.comparison(find(name), term(name, n))
    assert f"Not new in this row: T({n}, 0), T({n}, 1), T({n}, {len(middle) + 2})." in said
    assert ("(2005)" in said) == (name == "A333520")


def test_every_identity_holds_for_the_shipped_terms(db):
    for identity in IDENTITIES:
        found = check_relations(find(identity.sequence))
        (checked,) = (each for each in found if each.identity is identity)
        assert (len(checked.holds) > 2, checked.fails) == (True, []), identity.text


def test_a_value_that_breaks_a_formula_is_a_mismatch(db, nothing_shipped):
    ship("A329633", 10, *[7] * 46)
    assert [value.status for value in term("A329633", 10).values[1:3]] == ["mismatch", "computed"]


def test_a_value_is_new_only_after_other_work_agrees(db, nothing_shipped):
    entry = find("A068392")
    for engine, method, status in [
        (Engine.AUTO, "a sweep", "computed"),
        (Engine.AUTO, "the same sweep (and under a new name)", "computed"),
        (Engine.SECOND, "another sweep", "record"),
    ]:
        runs.ship(runs.run_of(entry, 7, entry.plan(7, engine), Result((5,), method), 1, 1))
        assert term("A068392", 7).status == status


@pytest.mark.parametrize(
    ("today", "words"),
    [(date(2026, 10, 31), "as of 31 October 2025"), (date(2026, 11, 1), "2025, over a year ago")],
)
def test_the_date_of_our_copy_says_when_it_is_old(monkeypatch, today, words):
    monkeypatch.setattr(claims, "date", type("Day", (date,), {"today": lambda: today}))
    assert claims.as_of(find("A000532")).endswith(words)
    assert claims.as_of(find("A329633")) == "as of an unknown date"


@pytest.mark.parametrize(
    ("name", "n"), [("A350148", 3), ("A242876", 3), ("A384764", 5), ("A140518", 3)]
)
def test_checked_runs_a_second_way_of_any_count(command, work, nothing_shipped, name, n):
    command("queue", "terms", name, f"--from={n}", f"--to={n}", "--engine=checked")
    work()
    assert Run.objects.get().way == "both"


@pytest.mark.parametrize(("name", "n"), [("A028420", 0), ("A007764", 1)])
def test_checked_says_so_where_there_is_no_second_way(command, work, nothing_shipped, name, n):
    command("queue", "terms", name, f"--to={n}", "--engine=checked")
    work()
    assert (Run.objects.get().way, Run.objects.get().caveats) == ("first", [UNCHECKED])


def test_a_job_keeps_the_caveats_of_its_run(command, work, nothing_shipped):
    command("queue", "terms", "A242876", "--from=3", "--to=3", "--engine=dense")
    work()
    assert "The sample tests only the first three or four digits." in Run.objects.get().caveats


def test_no_shipped_run_repeats_a_caveat():
    for run in (run for entry in ENTRIES.values() for run in runs.shipped_runs(entry)):
        assert len(set(run.caveats)) == len(run.caveats), run


def git(folder, *arguments, **options):
    command = ["git", "-C", folder, *arguments]
    return subprocess.run(command, capture_output=True, text=True, **options).stdout.strip()


def test_a_digest_of_the_source_is_the_one_that_git_gives(tmp_path):
    for name in ("a/b.py", "a.py", "a0.py", "empty/__pycache__/c.pyc"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name)
    git(tmp_path, "init")
    git(tmp_path, "add", "a", "a.py", "a0.py")
    assert provenance.tree_id(tmp_path).hex() == git(tmp_path, "write-tree")


def test_shipped_runs_cite_only_code_that_the_history_holds():
    if git(provenance.ROOT, "rev-parse", "--is-shallow-repository") != "false":
        pytest.skip("This is not a clone with its history.")
    shipped = [run for entry in ENTRIES.values() for run in runs.shipped_runs(entry)]
    cited = {name for run in shipped for name in (run.commit, *run.source_digests.values()) if name}
    history = git(provenance.ROOT, "rev-list", "--objects", "--no-object-names", "HEAD").split()
    assert cited - {name[:digits] for name in history for digits in (7, 12)} == set()


def test_parts_that_other_code_ran_are_run_again(db, command, nothing_shipped, monkeypatch):
    parts = nothing_shipped / "parts"
    for digest in ("old", "old", "new"):
        monkeypatch.setitem(provenance.read_source(), "sequences/catalogue", digest)
        command("ship_terms", "A000532", "--from=4", "--to=4", f"--parts={parts}")
    assert parts.read_text().count("\n") == 2


def test_each_download_credits_the_oeis(client, db):
    diagram = client.get("/sequences/A000532/gallery/").context["diagrams"][0][1]
    for file in ("terms.csv", "terms.json", "plots/growth.svg", f"diagrams/{diagram.code}.svg"):
        text = client.get(f"/sequences/A000532/{file}").text
        for words in ("https://oeis.org/A000532", "CC BY-SA 4.0", claims.LICENCE):
            assert words in text, file


@pytest.mark.parametrize("file", ["A000532/terms", "A242876/terms/7/parts"])
def test_the_spreadsheet_keeps_every_digit_as_text(client, db, file):
    plain = list(csv.reader(io.StringIO(client.get(f"/sequences/{file}.csv").text)))
    book = openpyxl.load_workbook(io.BytesIO(client.get(f"/sequences/{file}.xlsx").content))
    assert [row[1] for row in book.active.values] == [row[1] for row in plain]


@pytest.mark.parametrize(
    ("name", "link", "extension"),
    [
        ("A000532", 'A000532/b000532.txt">Table of n, a(n) for n = 1..23</a>', "a(22)-a(23) from"),
        ("A329633", "n = 1..987</a> (rows 1..18)", "Rows 10-18 from"),
        ("A068393", "n = 2..17</a>", "a(7)-a(9) corrected and a(16)-a(17) by"),
    ],
)
def test_the_lines_for_an_editor(db, name, link, extension):
    terms = terms_of(find(name))
    lines = lines_to_paste(find(name), terms)
    every = "".join(f"{value.digits}, " for term in terms for value in term.values)
    assert lines["Data"] == every[: every.rindex(", ", 0, LONGEST_DATA + 2)]
    assert lines["Links"].endswith(link)
    assert lines["Extensions"] == f"{extension} ~~~~"

import pytest
from django.core.management import CommandError

from gridcount.planning import calibration
from sequences.catalogue import find

TERMS = [("A000532", 22), ("A000532", 6), ("A350148", 6), ("A242876", 5), ("A242876", 6)]


@pytest.fixture
def file(monkeypatch, tmp_path):
    path = tmp_path / "calibration" / "machine.json"
    monkeypatch.setattr(calibration, "_file", lambda: path)
    calibration._read.cache_clear()
    yield path
    calibration._read.cache_clear()


def test_a_slower_machine_has_longer_forecasts_of_the_same_work(file, monkeypatch):
    before = [find(name).plan(n) for name, n in TERMS]
    monkeypatch.setattr(calibration, "_time", lambda probe: 3 * probe.seconds)
    calibration.calibrate_once()
    monkeypatch.setattr(calibration, "_time", lambda probe: 9 * probe.seconds)
    calibration.calibrate_once()
    for plan, (name, n) in zip(before, TERMS, strict=True):
        after = find(name).plan(n)
        assert after.forecast.seconds == pytest.approx(3 * plan.forecast.seconds)
        assert after.forecast.memory == plan.forecast.memory
        assert after.payloads == plan.payloads


@pytest.mark.slow
def test_the_first_forecast_calibrates_and_replaces_a_damaged_file(file, command):
    file.parent.mkdir()
    file.write_text('{"hash tab')
    assert "A000532(22): about" in command("terms", "A000532", "--from=22", "--to=22", "--forecast")
    assert [0.02 < ratio < 50 for ratio in calibration._stored().values()] == [True, True]


def test_with_no_place_to_store_it_counts_go_on_and_the_command_says_so(file, command, monkeypatch):
    monkeypatch.setattr(calibration, "_time", lambda probe: 2 * probe.seconds)
    file.parent.touch()
    assert "about" in command("terms", "A000532", "--from=9", "--to=9", "--forecast")
    with pytest.raises(CommandError, match="cannot be stored"):
        command("calibrate")
    file.parent.unlink()
    assert command("calibrate").count("2.00 times as long") == 2

"""Computers that export into one folder, and import from it."""

import errno
import json
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from mouthful.history.store import archive, notes_file
from mouthful.history.store.games import open_history
from tests.support.logs import NOON, keep, listed, mouthful, short_game

pytestmark = pytest.mark.usefixtures("zone")
ANN, CY = {"A": ["Ann"]}, {"B": ["Cy"]}


@pytest.fixture
def on(move_house):
    """Runs commands on a computer that has one game. Returns that game's names and date."""

    def run(computer, *commands):
        move_house(computer)
        keep(short_game())
        for command in commands:
            mouthful(*{"export": "export --out logs"}.get(command, command).split())
        return listed()[0]["names"], listed()[0]["date"]

    return run


@pytest.mark.parametrize("order", [("one", "two"), ("two", "one")])
def test_each_letter_and_the_date_survive_another_computers_export(on, order):
    on("one", "name 1 A=Ann")
    on("two", "name 1 B=Cy --date 2025-06-01")
    for computer in order:
        on(computer, "export")
    for computer in ("one", "two", "new"):
        assert on(computer, "import logs") == (ANN | CY, "2025-06-01")


def test_what_was_cleared_comes_back_by_no_way(on):
    on("one", "name 1 A=Ann B=Cy --date 2025-06-01", "export")
    on("two", "import logs")
    assert on("one", "name 1 A= --date auto", "import logs", "export") == (CY, None)
    on("two", "export")
    assert on("new", "import logs") == on("one", "import logs") == (CY, None)
    on("two", "name 1 A=Ann", "export")
    assert on("one", "import logs") == (ANN | CY, None)


def test_an_old_name_never_replaces_its_correction_even_if_a_clock_runs_ahead(on, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(time, "time_ns", lambda: 4 * 10**18)
        on("one", "name 1 A=Anne", "export")
    on("two", "import logs", "name 1 A=Ann", "export")
    on("one", "export")
    assert on("new", "import logs") == (ANN, None)


def test_an_import_of_two_folders_takes_from_both(on):
    on("one", "name 1 A=Ann", "export --out a")
    on("two", "name 1 B=Cy", "export --out b")
    assert on("new", "import a b") == (ANN | CY, None)


def test_an_unnamed_seat_does_not_clear_another_computers_name(on):
    on("one", "name 1 A=Ann,Bob", "export")
    on("two", "name 1 A=,Bobby", "export")
    assert on("new", "import logs") == ({"A": ["Ann", "Bobby"]}, None)


def test_a_folder_seats_nobody_twice(on):
    on("one", "name 1 A=Ann,Bob", "export")
    on("two", "name 1 B=Ann,Bob", "export")
    on("one", "export")
    assert on("new", "import logs") == ({"B": ["Ann", "Bob"]}, None)


def test_an_import_seats_nobody_twice(on):
    on("one", "name 1 B=ANN", "export")
    assert on("two", "name 1 A=Ann", "import logs") == (ANN, None)


def test_an_import_takes_a_later_correction_and_says_so(on):
    on("one", "name 1 A=Kitt", "export")
    on("two", "import logs", "name 1 A=Kit", "export")
    on("one")
    said = mouthful("import", "logs").stdout
    assert said.startswith("1 game brought up to date.\nGame 1: A1 is now Kit, and was Kitt.")
    assert on("one") == ({"A": ["Kit"]}, None)


def test_a_rename_leaves_no_outranked_edit_to_bring_the_old_name_back(on):
    on("one", "name 1 A=Kitt", "export")
    assert on("two", "name 1 B=Kitt", "import logs", "rename Kitt Kit") == ({"B": ["Kit"]}, None)


def test_a_folder_without_times_of_edits_is_merged(on):
    old = {"first_seen_s": NOON, "started_s": None, "set_date": "2025-06-01", "names": ANN | CY}
    path = Path("logs", notes_file.NOTES_FILE)
    path.parent.mkdir()
    path.write_text(json.dumps({"version": 1, "games": {"a00000000001": old}}), encoding="utf-8")
    on("one", "name 1 A=Zoe", "export")
    assert on("new", "import logs") == ({"A": ["Zoe"]} | CY, "2025-06-01")


def test_exports_at_once_lose_nothing(on, monkeypatch):
    """The second starts when the first has read the notes, and has yet to write them."""
    on("two", "name 1 B=Cy")
    on("one", "name 1 A=Ann")
    write = notes_file.pack

    def export():
        with open_history() as history:
            archive.write_folder(history, set(history.notes()), Path("logs"))

    def be_overtaken(notes):
        monkeypatch.setattr(notes_file, "pack", write)
        on("two")
        second.start()
        second.join(0.3)
        return write(notes)

    second = threading.Thread(target=export)
    monkeypatch.setattr(notes_file, "pack", be_overtaken)
    export()
    second.join()
    assert on("new", "import logs") == (ANN | CY, None)


def test_a_lock_is_explained_while_its_export_lives_and_taken_over_when_it_dies(on, monkeypatch):
    Path("logs").mkdir()
    program = (
        "import pathlib; from mouthful.history.store.archive import _locked as locked\n"
        "with locked(pathlib.Path('logs')): print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as other:
        other.stdout.readline()
        with monkeypatch.context() as patch:
            patch.setattr(archive, "WAIT_FOR_LOCK_S", 0.05)
            assert "Another export" in mouthful("export", "--out", "logs", status=1).stderr
        other.kill()
    on("one", "name 1 A=Ann", "export")
    assert on("new", "import logs") == (ANN, None)


def test_an_export_that_is_broken_off_leaves_no_log_without_its_names(move_house, monkeypatch):
    keep(short_game(1), short_game(2))
    mouthful("name", "1-2", "A=Ann")
    write_bytes = Path.write_bytes

    def fill_up(path, data):
        if path.name.endswith("2.mfl"):
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    assert "Free some space" in mouthful("export", "--out", "logs", status=1).stderr
    move_house()
    mouthful("import", "logs")
    assert [game["names"] for game in listed()] == [ANN]

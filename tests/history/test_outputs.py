"""Every command writes its files in the same way."""

import errno
from pathlib import Path

import pytest

from mouthful import languages
from mouthful.system import safe_writes
from mouthful.system.errors import ProblemError
from tests.support.logs import GameLog, keep, mouthful

WRITERS = [
    ("export --out", "a.csv"),
    ("export --out", "a.json"),
    ("export --out", "logs"),
    ("report --out", "a.html"),
    ("report --out", "a.png"),
    ("report --stumpers", "a.csv"),
    ("deck check mine.txt --best 1 --out", "a.csv"),
    ("deck preview mine.txt --out", "a.png"),
    ("deck print mine.txt --out", "a.pdf"),
]


@pytest.fixture(autouse=True)
def a_game_and_a_deck():
    keep(GameLog().turn(stuck_on="Hard"))
    Path("mine.txt").write_text("Maple muffins", encoding="utf-8")


@pytest.mark.parametrize(("command", "name"), WRITERS)
def test_folders_are_made_and_a_command_may_replace_its_own_output(command, name):
    for _ in range(2):
        mouthful(*command.split(), f"new/er/{name}")
    assert Path("new/er", name).exists()
    assert not list(Path("new").rglob(".*"))
    said = mouthful(*command.split(), f"mine.txt/new/{name}", status=1).stderr
    assert "mine.txt is a file. Choose another folder." in said


FILE_WRITERS = [each for each in WRITERS if "." in each[1]]
STRANGERS = {
    ".csv": b"number,id,date,amount\n1,7,today,3",
    ".json": b'[["Mop"]]',
    ".html": b"<!doctype html><title>Mouthful, my notes</title>",
    ".png": b"\x89PNG\r\n\x1a\n a photo",
    ".pdf": b"%PDF-1.4 /Title (Mouthful) /Creator (Writer)",
}


@pytest.mark.parametrize(("command", "name"), FILE_WRITERS)
def test_any_other_file_is_replaced_only_with_force(command, name):
    Path(name).write_bytes(stranger := STRANGERS[Path(name).suffix])
    assert "add --force" in mouthful(*command.split(), name, status=1).stderr
    assert Path(name).read_bytes() == stranger
    mouthful(*command.split(), name, "--force")
    assert Path(name).read_bytes() != stranger


@pytest.mark.parametrize(("command", "name"), FILE_WRITERS)
def test_output_of_other_games_and_cards_is_still_known_as_mouthfuls(command, name):
    mouthful(*command.split(), name)
    before = Path(name).read_bytes()
    keep(GameLog(2).turn(stuck_on="Harder"))
    Path("mine.txt").write_text("Bumpy bamboo", encoding="utf-8")
    mouthful(*command.split(), name)
    assert Path(name).read_bytes() != before


@pytest.mark.parametrize("language", languages.codes())
def test_a_report_is_known_in_any_language_and_on_another_computer(language, move_house):
    mouthful("report", "--out", "a.html", "--language", language)
    move_house()
    assert "from 0 games" in mouthful("report", "--out", "a.html").stdout


def test_a_screenshot_follows_the_same_rule():
    Path("a.png").write_bytes(STRANGERS[".png"])
    script = "screenshot a.png\nA\nscreenshot a.png"
    assert "add --force" in mouthful("sim", "--script", "-", input=script, status=1).stderr
    assert Path("a.png").read_bytes() == STRANGERS[".png"]
    mouthful("sim", "--script", "-", "--force", input=script)
    mouthful("sim", "--script", "-", input=script)


def test_screenshots_are_written_in_the_same_way():
    script = "screenshot new/a.png\nscreenshot mine.txt/a.png"
    assert "mine.txt is a file" in mouthful("sim", "--script", "-", input=script, status=1).stderr
    assert Path("new/a.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("command", "deck"),
    [
        ("export --out a.csv", "a.csv"),
        ("export --out a.csv", "a-moves.csv"),
        ("export --out a.json", "a.json"),
        ("report --stumpers a.csv", "a.csv"),
        ("deck check mine.txt --best 1 --out a.csv", "a.csv"),
    ],
)
@pytest.mark.parametrize("text", ['["Mop"]', "\ufeffkind,category,points,text\r\nnormal,,,Mop\r\n"])
def test_a_slip_replaces_no_deck(command, deck, text):
    Path(deck).write_bytes(text.encode())
    assert f"{deck} exists" in mouthful(*command.split(), status=1).stderr
    assert Path(deck).read_bytes() == text.encode()


def test_a_full_disk_is_named_and_leaves_the_old_file():
    with (
        pytest.raises(ProblemError, match="Free some space"),
        safe_writes.replacing(Path("mine.txt")),
    ):
        raise OSError(errno.ENOSPC, "No space left on device")
    assert Path("mine.txt").read_text(encoding="utf-8") == "Maple muffins"


@pytest.mark.parametrize("command", ["history", "sim --no-browser --web-port 0"])
def test_a_file_as_the_data_folder_names_the_variable(command):
    said = mouthful(*command.split(), env={"MOUTHFUL_HOME": "mine.txt"}, status=1).stderr
    assert "mine.txt is a file" in said and "MOUTHFUL_HOME" in said

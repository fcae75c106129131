import shutil
import zipfile
from pathlib import Path

import pytest

from mouthful.history.store import archive
from tests.support.logs import keep, listed, mouthful, short_game


@pytest.fixture
def games(home):
    """As listed before they went into games.zip, and the history was lost."""
    keep(short_game(1), short_game(2, scores=(0, 3)))
    mouthful("name", 1, "A=Аня,Bob")
    before = listed()
    mouthful("export", "--out", "games.zip")
    shutil.rmtree(home)
    return before


def test_a_zip_brings_the_games_with_their_names_and_only_once(games):
    assert "Imported 2 new games" in mouthful("import", "games.zip").stdout
    assert "No new games" in mouthful("import", "games.zip").stdout
    assert listed() == games


def test_so_does_the_folder_that_a_browser_unpacked_and_a_zip_of_that(games, home):
    shutil.unpack_archive("games.zip", "again/games")
    shutil.make_archive("packed again", "zip", "again")
    for path in ("again/games", "packed again.zip"):
        mouthful("import", path)
        assert listed() == games
        shutil.rmtree(home)


@pytest.mark.parametrize("damage", [lambda data: data[:-30], lambda data: data[:60] + data[61:]])
def test_a_damaged_zip_is_named_and_keeps_no_other_out(games, damage):
    Path("bad.zip").write_bytes(damage(Path("games.zip").read_bytes()))
    said = mouthful("import", "bad.zip", "games.zip", status=1).stderr
    assert "Cannot unpack bad.zip" in said and "Save the games again" in said
    assert listed() == games


def test_a_zip_of_something_else_goes_by_its_own_name():
    with zipfile.ZipFile("photos.zip", "w") as photos:
        photos.writestr("../cake.jpg", b"")
    assert "Error: photos.zip holds no logs" in mouthful("import", "photos.zip", status=1).stderr


def test_a_zip_past_the_limit_is_not_unpacked(games, monkeypatch):
    monkeypatch.setattr(archive, "_MOST_FILES", 2)
    assert "more than 2 files" in mouthful("import", "games.zip", status=1).stderr
    assert listed() == []

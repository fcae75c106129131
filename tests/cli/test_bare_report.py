import webbrowser
from pathlib import Path

import pytest

from tests.support.logs import GameLog, keep, mouthful, short_game

PAGE = Path("mouthful-report.html")


@pytest.fixture
def opened(monkeypatch):
    addresses = []
    monkeypatch.setenv("BROWSER", "any")
    monkeypatch.setattr(webbrowser, "open", lambda address: not addresses.append(address))
    return addresses


def test_it_makes_the_page_and_opens_it_each_time(opened):
    for count in (1, 2):
        keep(short_game(count))
        assert f"from {count} game" in mouthful("report").output
    assert opened == [PAGE.resolve().as_uri()] * 2
    assert "<title>Mouthful" in PAGE.read_text("utf-8")


@pytest.mark.parametrize("words", [("--out", "games.html"), ("--stumpers", "hard.csv")])
def test_a_named_file_opens_nothing(opened, words):
    keep(GameLog().turn(stuck_on="Mop"))
    mouthful("report", *words)
    assert Path(words[1]).exists() and not opened and not PAGE.exists()


def test_with_no_browser_it_says_to_open_the_file(monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda _: False)
    keep(short_game())
    assert "open that file yourself" in mouthful("report").output and PAGE.exists()


def test_with_no_games_it_says_how_to_get_some(opened):
    assert "mouthful pull" in mouthful("report", status=1).stderr
    assert not opened and not PAGE.exists()


def test_somebody_elses_file_is_kept(opened):
    keep(short_game())
    PAGE.write_text("mine")
    assert "--force" in mouthful("report", status=1).stderr
    assert PAGE.read_text() == "mine" and not opened

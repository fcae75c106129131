from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from tests.support.logs import NOON, GameLog, keep, mouthful, short_game
from tests.support.party import LONGEST

TEAMS = [["Ann", "Bob"], ["Cy", "Di"]]

pytestmark = pytest.mark.usefixtures("zone")


@pytest.fixture
def lettering(monkeypatch):
    """Makes the picture and returns its texts, none of which may stick out or cover another."""
    written, draw_text = [], ImageDraw.ImageDraw.text

    def spy(draw, at, text, fill, font, anchor):
        written.append((text, [edge / 2 for edge in draw.textbbox(at, text, font, anchor)]))
        draw_text(draw, at, text, fill, font, anchor)

    def make(*options):
        written.clear()
        mouthful("report", "--out", "evening.png", *options)
        with Image.open("evening.png") as picture:
            width, height = picture.size
        for index, (text, (left, top, right, bottom)) in enumerate(written):
            assert left > 0 and right < width and top > 0 and bottom < height, text
            for other, box in written[:index]:
                is_apart = right <= box[0] or box[2] <= left or bottom <= box[1] or box[3] <= top
                assert is_apart, (text, other)
        return [text for text, _ in written]

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", spy)
    return make


def test_it_has_the_champion_the_standings_and_no_dropped_card(lettering):
    first = GameLog(1, teams=TEAMS, rounds=1, started=NOON)
    first.turn(("Rude", 1), ("Mop", 4), stuck_on="Ruder").drop("Rude").drop("Ruder")
    second = short_game(2, teams=[["Ann", "Cy"], ["Bob", "Di"]])
    keep(first.turn(("Map", 30), stuck_on="Hard"), second)
    assert lettering() == [
        *("Mouthful", "15 June 2025", "CHAMPION", "Ann", "2 wins in 2 games"),
        *("Leaderboard", "won / played"),
        *("1", "Ann", "2/2", "2", "Bob", "1/2", "2", "Cy", "1/2", "4", "Di", "0/2"),
        *("Fastest guess", "4.0 s, read by Ann", "Mop"),
        *("Stumped everyone", "Held out for 30 s", "Hard"),
        *("2", "games", "4", "players", "6", "cards guessed", "4", "minutes of mumbling"),
    ]
    assert {"ЧЕМПИОН", "15 июня 2025 г.", "2 победы в 2 играх"} < {*lettering("--language", "ru")}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_twenty_of_the_longest_names_are_whole_and_longer_ones_are_cut(lettering, language):
    names = [guest["name"] for guest in LONGEST]
    game = GameLog(teams=[names[:10], names[10:]], rounds=1)
    keep(game.turn(("Mumble " * 30, 2)).turn(stuck_on="Ж" * 200))
    assert {*names} < {*lettering("--language", language)}
    mouthful("name", 1, f"A={'W' * 100}", f"B={'Щ' * 100}")
    cut = [text for text in lettering("--language", language) if text.endswith("…")]
    assert {"W", "Щ"} < {text[0] for text in cut}


def test_a_twenty_first_player_is_owned_up_to(lettering):
    names = [f"P{number}" for number in range(21)]
    keep(*(short_game(n, teams=[names[n:10], names[10 : 20 + n]]) for n in (0, 1)))
    assert "These are the first 20 of 21." in lettering()


def test_without_a_finished_game_or_without_names(lettering):
    assert "no games yet" in mouthful("report", "--out", "evening.png", status=1).stderr
    keep(GameLog(evening=0).turn())
    assert lettering()[1:3] == ["No champion yet", "Nobody has won a game yet."]
    keep(short_game(2, scores=(0, 1), evening=0))
    assert lettering()[1:4] == ["CHAMPION", "Team B", "1 win in 1 game"]


def test_several_evenings_and_missing_letters_are_pointed_out():
    keep(short_game(1, teams=TEAMS), short_game(2, teams=TEAMS, evening=1))
    mouthful("name", 1, "A=Zoë 李")
    result = mouthful("report", "--out", "all.png")
    assert "--evening last" in result.stdout and "font lacks 李." in result.stderr
    result = mouthful("report", "--out", "last.png", "--evening", "last")
    assert result.output == "Wrote last.png, from 1 game.\n"


def test_a_slip_replaces_no_photo():
    keep(short_game())
    Image.new("RGB", (8, 8)).save("us.png")
    photo = Path("us.png").read_bytes()
    assert "us.png exists" in mouthful("report", "--out", "us.png", status=1).stderr
    assert Path("us.png").read_bytes() == photo
    assert ".html or .png" in mouthful("report", "--out", "us.jpg", status=1).stderr


@pytest.mark.parametrize("language", ["en", "ru", "es"])
def test_the_fullest_league_says_how_it_ranks_and_what_it_leaves_out(lettering, language):
    names = [guest["name"] for guest in LONGEST] + ["Zoe"]
    for n in range(7):
        game = GameLog(n + 1, teams=[names[:10], names[10 + n // 6 : 20 + n // 6]], evening=n)
        while not game.game.winners:
            game.turn(*[("Mumble " * 30, 9)] * (not game.game.side), stuck_on="Ж" * 200)
        keep(game)
    keep(short_game(9, evening=9))
    texts = lettering("--language", language)
    assert any(text.startswith("mouthful name 8 --evening") for text in texts)

"""A whole party, from a guest list and a script to the report."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

from tests.support import party_of_nine
from tests.support.logs import listed, mouthful
from tests.support.party_of_nine import PARTY, readers


@pytest.fixture(params=[9, 10])
def games(request):
    Path("script.txt").write_text(party_of_nine.SCRIPT, "utf-8")
    script, config = ("--script", "script.txt"), ("--config", PARTY / "mouthful.toml")
    mouthful("sim", *script, *config, "--pull", "--seed", request.param, PARTY / "chat.txt")
    mouthful("export", "--out", "games.json")
    return json.loads(Path("games.json").read_text("utf-8"))


def test_everyone_reads_cards_that_they_can_read_and_none_comes_twice(games):
    original, ultimate, challenge, again = games
    party_of_nine.check_first_game(original)
    party_of_nine.check_cards(games)
    assert {move["text"] for game in games for move in game["moves"]} > party_of_nine.JOKES
    assert (ultimate["players"], ultimate["finished"], ultimate["turns"]) == (7, True, 1)
    assert challenge["names"] == again["names"]
    assert sorted(again["names"].values()) == sorted(
        [["Галина", "Виктор"], ["Mia", "Leo"], ["Tom", "Olga"], ["Sasha", "Anna", "Dmitri"]]
    )
    for game in (challenge, again):
        assert sorted(Counter(readers(game)).values()) == [1, 1] + [2] * 7


def test_the_report_has_the_second_evenings_wins(games):
    mouthful("report", "--evening", "last", "--out", "evening.html", "--language", "ru")
    mouthful("report", "--evening", "1", "--out", "evening.png", "--language", "ru")

    table = " ".join(re.sub(r"<[^>]*>", " ", Path("evening.html").read_text("utf-8")).split())
    wins = dict.fromkeys(("Галина", "Виктор", "Mia", "Leo"), 1) | {"Tom": 0, "Dmitri": 0}
    assert all(re.search(rf"\d {name} {count} ", table) for name, count in wins.items()), table
    with Image.open("evening.png") as picture:
        assert picture.height > picture.width


def test_a_name_with_rare_letters_is_whole_in_the_history():
    names = ["Nguyễn", "STRAUẞ", "Тоқтар"]
    guests = "".join(f'[[guest]]\nname = "{name}"\n' for name in names)
    Path("mouthful.toml").write_text(guests, "utf-8")
    Path("script.txt").write_text("A\n" + "go\nA\nwait 61\n" * 30)
    mouthful("sim", "--script", "script.txt", "--pull")
    assert sorted(name for team in listed()[0]["names"].values() for name in team) == sorted(names)

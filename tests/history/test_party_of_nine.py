"""A whole evening, from a guest list and a script to the report.

The expected values are worked out here from the script's presses and the decks' own files.
"""

import csv
import json
import re
from pathlib import Path

import pytest
from PIL import Image

from mouthful.system import folders
from tests.support.logs import listed, mouthful
from tests.support.party import numbered
from tests.support.simulated import DATA

PARTY = DATA / "party-of-nine"
DECKS = ("jokes-en", "jokes-ru", "easy-en")
# Who reads each turn of Original, and how many cards their team guesses.
ORIGINAL = [
    *[("A", "Галина", 3), ("B", "Виктор", 1), ("C", "Tom", 0)],
    *[("A", "Mia", 3), ("B", "Leo", 1), ("C", "Dmitri", 1)],
    *[("A", "Sasha", 3), ("B", "Anna", 1), ("C", "Olga", 1)],
]
# A wins Original and B wins Free play. In Challenge the letters go round, and B is Mia and Tom.
WINS = {"Mia": 2, "Olga": 0, "Dmitri": 0} | dict.fromkeys(
    ("Галина", "Sasha", "Виктор", "Leo", "Anna", "Tom"), 1
)


def own(name):
    return set((PARTY / f"{name}.txt").read_text("utf-8").splitlines())


def bundled(name):
    with (folders.bundled("decks") / f"{name}.csv").open(encoding="utf-8") as file:
        return {row["text"]: row.get("kind") for row in csv.DictReader(file)}


@pytest.fixture
def games():
    script, config = ("--script", PARTY / "script.txt"), ("--config", PARTY / "mouthful.toml")
    decks = [PARTY / f"{name}.txt" for name in DECKS]
    mouthful("sim", *script, *config, "--pull", "--seed", 9, *decks)
    mouthful("export", "--evening", "last", "--out", "games.json")
    return json.loads(Path("games.json").read_text("utf-8"))


def test_the_games_are_as_the_script_played_them(games):
    original, free, challenge = games
    guesses = [move for move in original["moves"] if move["action"] == "guessed"]
    kinds = bundled("original-en") | bundled("original-ru")
    worth = [(move["side"], 1 + (kinds.get(move["text"]) == "bonus")) for move in guesses]

    assert [(move["side"], move["reader"]) for move in guesses] == [
        (side, reader) for side, reader, count in ORIGINAL for _ in range(count)
    ]
    assert original["scores"] == [sum(n for side, n in worth if side == own) for own in "ABC"]
    assert (free["scores"], challenge["scores"]) == ([3, 9, 6], [3, 9, 3, 3, 3])
    assert [game["winners"] for game in games] == [["A"], ["B"], ["B"]]
    assert (original["players"], original["joined"], free["players"]) == (8, ["C3"], 9)
    assert (challenge["deck"], challenge["names"]["B"]) == (None, ["Mia", "Tom"])


def test_everyone_reads_cards_of_their_own_and_the_dropped_one_never_returns(games):
    for game in games[:2]:
        english = own("jokes-en") | own("easy-en") | set(bundled(f"{game['rules']}-en"))
        russian = own("jokes-ru") | set(bundled(f"{game['rules']}-ru"))
        suiting = {
            "Галина": russian,
            "Виктор": russian,
            "Mia": own("easy-en"),
            "Leo": own("easy-en"),
        }
        assert all(move["text"] in suiting.get(move["reader"], english) for move in game["moves"])

    moves = games[0]["moves"] + games[1]["moves"]
    (dropped,) = (move for move in moves if move["action"] == "dropped")
    assert (dropped["reader"], dropped["points"]) == ("Галина", [0, 0, 0])
    russian = [move["text"] for move in moves if move["reader"] in ("Галина", "Виктор")]
    assert len(set(russian)) == len(russian)
    assert all(own("jokes-ru") & set(russian[at : at + 3]) for at in range(5))


def test_the_report_crowns_mia(games):
    mouthful("report", "--evening", "last", "--out", "evening.html", "--language", "ru")
    mouthful("report", "--evening", "1", "--out", "evening.png", "--language", "ru")

    words = re.sub(r"<[^>]*>", " ", Path("evening.html").read_text("utf-8")).split()
    assert words[words.index("Чемпион") + 1] == "Mia"
    table = " ".join(words)
    assert all(re.search(rf"\d {name} {wins} ", table) for name, wins in WINS.items()), table
    with Image.open("evening.png") as picture:
        assert picture.height > picture.width


def test_the_manuals_party_works_as_it_is_written():
    manual = (DATA.parents[1] / "docs/party.md").read_text("utf-8")
    Path("mouthful.toml").write_text(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1])
    flash, _, report = (line.split()[1:] for line in re.findall(r"^mouthful .*", manual, re.M))
    for name in flash[1:]:
        Path(name).write_text(numbered("шутка" if "-ru" in name else name[:5], 60), "utf-8")
    Path("script.txt").write_text("A\n" + "go\nA\nwait 61\n" * 8)

    played = mouthful("sim", "--script", "script.txt", "--pull", *flash[1:])
    mouthful(*report)

    assert "Note" not in played.output
    assert listed()[0]["names"] == {"A": ["Galina", "Mia"], "B": ["Tom", "Dmitri"]}
    assert Path("party.png").stat().st_size

import csv
import json
from pathlib import Path

import pytest

from mouthful.history.store.notes_file import NOTES_FILE
from mouthful_core import events
from tests.support.logs import NOON, GameLog, flipped, keep, listed, mouthful, short_game

pytestmark = pytest.mark.usefixtures("zone")


def rows(name, **dialect):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, **dialect))


@pytest.mark.parametrize(("option", "separator"), [([], ","), (["--semicolons"], ";")])
def test_csv_is_what_excel_needs(option, separator):
    game = GameLog(started=NOON, rounds=1).turn(('Пухлый, "пломбир"; да', 2.5))
    keep(game.event(events.TAKE_POINT, 1).turn())
    mouthful("name", 1, "A=Аня,Боря")
    mouthful("export", "--out", "games.csv", *option)
    for name in ("games.csv", "games-moves.csv"):
        assert Path(name).read_bytes().startswith(b"\xef\xbb\xbfnumber" + separator.encode())
    [row] = rows("games.csv", delimiter=separator)
    assert (row["date"], row["names_A"]) == ("2025-06-15 12:00:00", "Аня, Боря")
    assert (row["score_A"], row["score_B"], row["score_C"], row["winners"]) == ("1", "-1", "", "A")
    guess, correction = rows("games-moves.csv", delimiter=separator)
    assert (guess["reader"], guess["text"], guess["ms"]) == ("Аня", 'Пухлый, "пломбир"; да', "2500")
    assert (correction["action"], correction["turn"]) == ("correction", "")
    assert correction["points_B"] == "-1"


@pytest.mark.parametrize("text", ["=1+1", "-pop", "1/2", "12e345", "Jan-5", "3 PM", "$5", "TRUE"])
def test_text_stays_text_in_a_spreadsheet_and_is_unchanged_in_json(text):
    keep(GameLog().turn((text, 2)))
    mouthful("name", 1, f"A={text}")
    mouthful("export", "--out", "games.csv")
    mouthful("export", "--out", "games.json")
    [move] = rows("games-moves.csv")
    assert move["text"] == move["reader"] == rows("games.csv")[0]["names_A"] == f"'{text}"
    [game] = json.loads(Path("games.json").read_text(encoding="utf-8"))
    assert game.pop("moves")[0]["text"] == text
    assert [game] == listed()


def test_an_id_is_guarded_only_if_it_would_pass_for_a_number():
    keep(short_game(1), short_game(2, game_id="12e345678901"))
    mouthful("export", "--out", "games.csv")
    assert [row["id"] for row in rows("games.csv")] == ["a00000000001", "'12e345678901"]


def test_text_stays_text_in_the_terminal():
    text = "\x1b[2J[bold]x[/] :smile: \u202e"
    keep(GameLog().turn((text, 2)))
    for command in (["name", 1, f"A={text}"], ["history"], ["show", 1]):
        output = mouthful(*command, color=True).stdout
        assert r"\x1b[2J[bold]x[/] :smile: \u202e" in output
        assert "\x1b[2J" not in output and "\u202e" not in output


def test_raw_logs_move_house_with_names_dates_and_order_and_without_doubles(move_house):
    wiped = short_game(1, game_id="000000000001")
    keep(short_game(1), short_game(2), flipped(short_game(2).data, 70), b"MFL\x07new", wiped)
    mouthful("name", 2, "A=Аня,Bob", "--date", "2025-06-01")
    at_home = mouthful("history", "--json")
    mouthful("export", "--out", "logs")
    move_house()
    assert "Imported 4 new games" in mouthful("import", "logs").stdout
    assert "No new games" in mouthful("import", "logs", *Path("logs").iterdir()).stdout
    assert mouthful("history", "--json").output == at_home.output
    mouthful("export", "--out", "again")
    first, second = ({f.name: f.read_bytes() for f in Path(d).iterdir()} for d in ("logs", "again"))
    assert first == second and len(first) == 6


def test_an_import_fills_in_names_but_overrules_none(move_house):
    keep(short_game(1), short_game(2))
    mouthful("name", "1,2", "A=Ann")
    mouthful("export", "--out", "logs")
    move_house()
    keep(short_game(1), short_game(2))
    mouthful("name", 1, "A=Zoe")
    mouthful("import", "logs")
    assert [game["names"]["A"] for game in listed()] == [["Zoe"], ["Ann"]]


def test_two_computers_can_export_into_one_folder(move_house):
    game = short_game(1)
    keep(game, short_game(2))
    mouthful("name", "1-2", "A=Ann")
    mouthful("export", "--out", "logs")
    move_house()
    keep(game.data[:70])
    mouthful("export", "--out", "logs")
    move_house("third")
    mouthful("import", "logs")
    assert [(game["finished"], game["names"]) for game in listed()] == [(True, {"A": ["Ann"]})] * 2


def test_what_is_no_log_is_named_and_the_logs_beside_it_are_imported():
    Path("game.mfl").write_bytes(short_game().data)
    Path("list.txt").write_text("milk", encoding="utf-8")
    Path("empty").mkdir()
    said = mouthful("import", "list.txt", "gone", "empty", "game.mfl", status=1).stderr
    assert "list.txt is not" in said and "no file or folder gone" in said and "empty holds" in said
    assert len(listed()) == 1


@pytest.mark.parametrize(
    "change",
    [{"names": {"A": [7]}}, {"names": []}, {"set_date": "May"}, {"first_seen_s": 10**30}, {"x": 1}],
)
def test_a_spoilt_side_file_costs_only_its_notes(change, move_house):
    keep(short_game())
    mouthful("export", "--out", "logs")
    notes = json.loads(Path("logs", NOTES_FILE).read_text(encoding="utf-8"))
    notes["games"]["a00000000001"] |= change
    Path("logs", NOTES_FILE).write_text(json.dumps(notes), encoding="utf-8")
    move_house()
    assert "is damaged" in mouthful("import", "logs", status=1).stderr
    assert [game["scores"] for game in listed()] == [[2, 1]]


@pytest.mark.parametrize(
    "command",
    [
        "export --out games.xlsx",
        "export --out taken",
        "export --out taken/games.csv",
        "export --out games.csv --player Nobody",
        "report --out taken",
        "report --out taken/page.html",
        "report --stumpers none.csv",
    ],
)
def test_a_bad_destination_is_explained_and_nothing_is_written(command):
    keep(short_game())
    Path("taken").write_text("mine", encoding="utf-8")
    mouthful(*command.split(), status=1)
    assert sorted(path.name for path in Path().iterdir()) == ["home", "taken"]
    assert Path("taken").read_text(encoding="utf-8") == "mine"

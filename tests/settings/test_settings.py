import re
from pathlib import Path

import pytest

from mouthful.image import boards, payload, settings
from mouthful.system.errors import ProblemError
from mouthful_core import defaults, paths, sealed

ROOT = Path(__file__).parent.parent.parent
EXAMPLE = ROOT / "mouthful.example.toml"


def load(text, encoding="utf-8"):
    Path("mouthful.toml").write_bytes(text.encode(encoding))
    return settings.load(None)


def test_with_no_file_there_are_no_settings():
    assert settings.load(None) == {}


def test_the_example_shows_every_default():
    assert defaults.with_defaults(settings.load(EXAMPLE)) == defaults.with_defaults({})
    uncommented = re.sub(r"^# (\w+ = |\[)", r"\1", EXAMPLE.read_text("utf-8"), flags=re.MULTILINE)
    # Its screen is on I2C, so it may not name these.
    of_spi = {f"{part}_pin" for part in ("sck", "mosi", "cs", "dc", "reset")}
    assert load(uncommented).keys() == {*defaults.with_defaults({}), "guests"} - of_spi


def test_the_manual_lists_every_setting():
    listed = re.findall(r"`(\w+)`", (ROOT / "docs/reference/settings.md").read_text("utf-8"))
    assert set(defaults.with_defaults({})) <= set(listed)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_any_way_of_saving_reads_alike(encoding, line_end):
    text = '[game]  # Игра\ncards = "слова"\nplayers\xa0= 6\n'.replace("\n", line_end)
    assert load(text, encoding) == {"cards": "слова", "players": 6}


def test_settings_from_an_old_notepad_are_read():
    text = '[game]  # Игра\r\ncards = "слова"\r\nplayers\xa0= 6'
    assert load(text, "cp1251") == {"cards": "слова", "players": 6}


@pytest.mark.parametrize(("saved_as", "is_noted"), [("cp1252", True), ("utf-8", False)])
def test_a_named_encoding_is_for_settings_that_are_not_unicode(saved_as, is_noted):
    Path("mouthful.toml").write_bytes('[game]\ncards = "fête"'.encode(saved_as))
    notes = []
    assert settings.load(None, "cp1252", notes.append) == {"cards": "fête"}
    assert ['Read as cp1252: "cards = "fête"' in note for note in notes] == [True] * is_noted


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('[game]\nrules = " Ultimate"', {"rules": "ultimate"}),
        ('[game]\nrules = "challenge"\nplayers = 2', {"rules": "challenge", "players": 2}),
        ('[game]\nrules = "challenge"\nplayers = 20', {"rules": "challenge", "players": 20}),
        ('[game]\nteams = 3\ncards = ["a", " b"]', {"teams": 3, "cards": ["a", "b"]}),
        ('[game]\ncategories = "Pets"', {"categories": ["Pets"]}),
        ("[hardware]\npiezo_pin = false", {"piezo_pin": defaults.NO_PIN}),
        ('[hardware]\nring_order = "wbgr"', {"ring_order": "WBGR"}),
        ("[hardware]\nteam_pins = [6, 7, 8]", {"team_pins": [6, 7, 8], "team_buttons": 3}),
        ("[hardware]\nteam_buttons = 4\nring_pin = 14", {"team_buttons": 4, "ring_pin": 14}),
        ('[hardware]\nscreen = "none"\nring_pin = 4', {"screen": "none", "ring_pin": 4}),
        (
            "[hardware]\nsda_pin = 26\nscl_pin = 7",
            {"sda_pin": 26, "scl_pin": 7},
        ),
    ],
)
def test_good_settings(text, expected):
    assert load(text) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[game]\nplayer = 4", "Did you mean players?"),
        ("[game]\npixels = 16", "Did you mean ring_pixels, under [hardware]?"),
        ("[game]\nxyzzy = 4", "[game] takes rules, players"),
        ('[game]\nlanguage = "ru"', "Move it under [gadget]"),
        ("players = 4", "Move it under [game]"),
        ("[Games]", "Did you mean [game]?"),
        ("[[game]]", "Write [game] once"),
        ("[game]\nrules = free", 'Put quotes round text: "free"'),
        ("[game]\nrules = “free”", "straight quotes"),
        ("[gadget]\nsound = False", "small letters"),
        ("[game]\nrounds = 2\nrounds = 3", "line 3"),
        ("a = " + "[" * 5000, "not valid TOML"),
        ("#" * 200_000, "too big"),
        ('[game]\nrules = "chess"', '"ultimate", "challenge"'),
        ("[game]\nrounds = true", "from 1 to 20"),
        ("[game]\nturn_seconds = 4", "from 5 to 600"),
        ("[game]\nturn_seconds = 30.5", "whole number"),
        ('[game]\nplayers = "4"', "without quotes"),
        ("[game]\nplayers = 2", 'Two can play with rules = "challenge"'),
        ("[game]\nplayers = 21", "line 2: players = 21, but original takes 3 to 20"),
        ('[game]\nrules = "challenge"\nplayers = 21', "challenge takes 2 to 20"),
        ("[game]\n\nteams = 6", "line 3: teams cannot be 6. Use a whole number from 1 to 5"),
        ("[game]\ncards = []", "a list of names"),
        ("[game]\ncategories = [1]", "List them in quotes"),
        ("[game]\ncards = 1", "a deck's name"),
        ("[gadget]\nsound = 1", "true or false"),
        ("[hardware]\nring_pixels = 61", "from 12 to 60"),
        ("[hardware]\nring_first_pixel = 24", "Use 0 to 23"),
        ('[hardware]\nring_order = "RGG"', "once each"),
        ("[hardware]\nring_pin = 18", "ring_pin and go_pin are both GP18"),
        ("[hardware]\nteam_pins = [6, 6]", "button A in team_pins and button B"),
        ("[hardware]\nteam_pins = [6]", "2 to 5 pins"),
        ("[hardware]\nteam_pins = [6, 7]\nteam_buttons = 3", "only 2 pins"),
        ("[hardware]\nring_pin = 29", "line 2: ring_pin names GP29, which is not a free pin"),
        ("[hardware]\nring_pin = false", "GP number"),
        ("[hardware]\npiezo_pin = 30", "from 0 to 22 or 26 to 28"),
        ("[hardware]\npiezo_pin = 'none'", "false if there is none"),
        ("[hardware]\nsda_pin = 5\nscl_pin = 4", "not an I2C pair"),
        ("[hardware]\nscl_pin = 7", "not an I2C pair"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_setting_is_explained(text, words):
    with pytest.raises(ProblemError, match=rf"^mouthful\.toml.*{re.escape(words)}"):
        settings.check_for(boards.PICO, load(text))


@pytest.mark.parametrize("name", ["missing.toml", "."])
def test_a_named_file_must_be_readable(name):
    with pytest.raises(ProblemError, match="--config"):
        settings.load(Path(name))


@pytest.mark.parametrize("spelling", ["Party", "party", "Party.txt"])
def test_cards_finds_its_deck_however_it_is_spelled(spelling):
    Path("Party.txt").write_text("Mop the balcony\n")
    files = payload.data_files({"cards": spelling}, [Path("Party.txt")])
    flashed = sealed.unseal(files[paths.SETTINGS])
    assert flashed["values"] == {"cards": "Party"}
    deck_id, name, count = flashed["decks"][0][:3]
    assert (name, count) == ("Party", 1)
    assert f"{paths.DECKS}/{deck_id}" in files


@pytest.mark.parametrize("is_measured", [False, True])
def test_a_battery_level_that_is_never_measured_gets_a_note(is_measured):
    text = f"[hardware]\nlow_battery_mv = 3400\nbattery_sense = {str(is_measured).lower()}"
    said = []
    settings.load(Path("mouthful.toml"), warn=said.append, data=text.encode())
    assert ["low_battery_mv has no effect" in note for note in said] == [True] * (not is_measured)


def test_cards_must_name_a_deck():
    with pytest.raises(ProblemError, match='Did you mean "free-ru"'):
        payload.data_files({"cards": "fre-ru"})


def test_a_decks_name_must_be_its_own():
    names = ["a.txt", "A.csv"]
    for name in names:
        Path(name).write_text("Mop the balcony\n")
    with pytest.raises(ProblemError, match="Rename"):
        payload.data_files({}, map(Path, names))

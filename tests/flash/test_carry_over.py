"""A party outlasts a `flash` that names neither its settings nor its decks."""

from pathlib import Path

import pytest

from mouthful.device.repl import Repl
from mouthful_core import paths, sealed
from tests.support.party import party_files
from tools.unix_port.gadget import running_gadget

PETS = "category,text\nDogs,Mop\nCats,Pump"
CROWDED = "category,text\n" + "".join(f"Topic {number},Mop x{number}\n" for number in range(33))
PARTY = {
    "cards": ["pets", "original"],
    "categories": ["Dogs", "Far Flung"],
    "guests": [
        {"name": "Галина", "language": "ru", "cards": "jokes"},
        {"name": "Mia", "cards": "pets-en"},
        {"name": "Bob", "cards": "mix"},
    ],
}
DECKS = {"pets-en": PETS, "jokes-ru": "Мама мыла раму"}


def document(files):
    return sealed.unseal(files[paths.SETTINGS])


@pytest.fixture
def decks_read(monkeypatch):
    """The path of each deck that is read back from the gadget."""
    seen, read_file = [], Repl.read_file

    def watched(repl, path):
        if path.startswith(paths.DECKS):
            seen.append(path)
        return read_file(repl, path)

    monkeypatch.setattr(Repl, "read_file", watched)
    return seen


def test_an_unchanged_party_is_neither_read_back_nor_written(mouthful, tmp_path, decks_read):
    files = party_files(PARTY | {"categories": ["Topic 7"]}, DECKS | {"many": CROWDED})
    with running_gadget(tmp_path, files) as gadget:
        assert "nothing was written" in mouthful("flash", "--port", gadget.port)
        assert document(gadget.files)["values"]["guests"] == PARTY["guests"]
        assert decks_read == []

        Path("mouthful.toml").write_text('[game]\ncategories = ["topic 9"]')
        mouthful("flash", "--port", gadget.port)
        assert document(gadget.files)["decks"][2][7] == ["Topic 9"]
        assert len(decks_read) == 1


def test_decks_with_no_stored_outline_are_read_back_once(mouthful, tmp_path, decks_read):
    files = party_files({}, {"jokes": "Мама мыла раму", "pets-en": PETS})
    expected, old = document(files), document(files)
    del old["outlines"]
    old["decks"] = [entry[:7] if entry[5] else [*entry[:5], "", ""] for entry in old["decks"]]
    with running_gadget(tmp_path, files | {paths.SETTINGS: sealed.seal(old, copies=2)}) as gadget:
        for _ in range(2):
            assert 'Cyrillic letters from "jokes"' in mouthful("flash", "--port", gadget.port)
            assert document(gadget.files) == expected
            assert len(decks_read) == 2
    assert expected["decks"][1][5:] == ["", "en", ["Dogs", "Cats"]]


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_deck_that_goes_is_taken_out_of_the_settings(mouthful, tmp_path, is_damaged):
    files = party_files(PARTY, DECKS)
    if is_damaged:
        files[f"{paths.DECKS}/{document(files)['decks'][0][0]}"] += b"?"
    with running_gadget(tmp_path, files) as gadget:
        removal = () if is_damaged else ("--remove-deck", "pets-en")
        said = mouthful("flash", "--port", gadget.port, *removal)
        assert document(gadget.files)["values"] == {
            "cards": ["original"],
            "categories": ["Far Flung"],
            "guests": [PARTY["guests"][0], {"name": "Mia"}, PARTY["guests"][2]],
        }
    assert 'Taking "pets" out of the game\'s cards.' in said
    assert 'Taking "Dogs" out of the categories.' in said
    assert 'Taking "pets-en" out of the cards for Mia, so they are now the game\'s.' in said


def test_a_name_stays_while_any_deck_has_it(mouthful, tmp_path):
    files = party_files({"cards": "pets", "categories": ["Dogs"]}, {"pets": PETS, "pets-en": PETS})
    Path("pets-en.csv").write_text("Mop")
    with running_gadget(tmp_path, files) as gadget:
        said = mouthful("flash", "--port", gadget.port, "--remove-deck", "pets", "pets-en.csv")
        assert document(gadget.files)["values"] == {"cards": "pets"}
    assert 'Taking "Dogs" out of the categories, so all are now in play.' in said


def test_a_file_that_names_a_removed_deck_changes_nothing(mouthful, tmp_path):
    Path("mouthful.toml").write_text('[[guest]]\nname = "Mia"\ncards = "pets"')
    files = party_files(PARTY, DECKS)
    with running_gadget(tmp_path, files) as gadget:
        said = mouthful("flash", "--port", gadget.port, "--remove-deck", "pets-en", status=1)
        assert files.items() <= gadget.files.items()
    assert 'mouthful.toml, line 3: cards names "pets"' in said


WIRING = {"ring_pixels": 16, "team_pins": [6, 7, 8], "team_buttons": 3, "piezo_pin": -1}


@pytest.mark.parametrize(
    ("hardware", "wiring", "words"),
    [
        ("", WIRING, "Keeping the gadget's wiring"),
        ("[hardware]\nring_pixels = 12", {"ring_pixels": 12}, "out: piezo_pin, team_buttons, team"),
        ("[hardware]", {}, "Back to the default"),
    ],
)
def test_only_a_hardware_table_replaces_the_wiring(mouthful, tmp_path, hardware, wiring, words):
    Path("mouthful.toml").write_text(f"[game]\nrounds = 2\n{hardware}")
    with running_gadget(tmp_path, settings=WIRING | {"players": 6}) as gadget:
        assert words in mouthful("flash", "--port", gadget.port)
        assert document(gadget.files)["values"] == {"rounds": 2} | wiring


def test_a_team_that_the_kept_wiring_has_no_button_for_is_refused_by_its_line(mouthful, tmp_path):
    Path("mouthful.toml").write_text('[[guest]]\nname = "Ann"\nteam = "D"')
    with running_gadget(tmp_path, settings=WIRING) as gadget:
        said = mouthful("flash", "--port", gadget.port, status=1)
    assert "mouthful.toml, line 3" in said and "give your settings a [hardware] table" in said


def test_a_copy_of_the_example_keeps_the_wiring(mouthful, tmp_path):
    example = Path(__file__).parents[2] / "mouthful.example.toml"
    with running_gadget(tmp_path, settings=WIRING) as gadget:
        mouthful("flash", "--port", gadget.port, "--config", example)
        assert WIRING.items() <= document(gadget.files)["values"].items()

"""A party outlasts a `flash` that names neither its settings nor its decks."""

from pathlib import Path

import pytest

from mouthful.decks.compiler import compile_deck
from mouthful.decks.loader import read_deck
from mouthful.device.repl import Repl
from mouthful.flash import update
from mouthful.image import deck_list, payload
from mouthful.system.errors import ProblemError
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
CHAT = "Mop it\nМама мыла раму\nPump it"
DECKS = {"pets-en": PETS, "jokes-ru": "Мама мыла раму", "chat": CHAT}


def document(files):
    return sealed.unseal(files[paths.SETTINGS])


def stored_decks(files):
    return {path: data for path, data in files.items() if path.startswith(paths.DECKS)}


def as_version_2(values, decks):
    """Returns the settings and decks as they were before decks were split or names reserved."""
    files, entries = {}, []
    for name, text in decks.items():
        info, data = compile_deck(read_deck(Path(f"{name}.csv"), data=text.encode()))
        files[payload.deck_path(info)] = data
        entries.append(deck_list.entry(deck_list.placed(info), ())[:8])
    old = {"values": values, "decks": entries, "own_decks": list(decks)}
    return files | {paths.SETTINGS: sealed.seal(old, copies=2, version=2)}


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
    with running_gadget(tmp_path, party_files(PARTY, DECKS)) as gadget:
        said = mouthful("flash", "--port", gadget.port)
    assert "nothing was written" in said and decks_read == []
    assert said.count('Keeping your deck "chat"') == 1


def test_only_a_deck_of_over_32_categories_is_read_back(mouthful, tmp_path, decks_read):
    files = party_files({"categories": ["Topic 7"]}, {"many": CROWDED} | DECKS)
    with running_gadget(tmp_path, files) as gadget:
        assert "nothing was written" in mouthful("flash", "--port", gadget.port)
        Path("mouthful.toml").write_text('[game]\ncategories = ["topic 9"]')
        mouthful("flash", "--port", gadget.port)
        entry = document(gadget.files)["decks"][0]
    assert (entry[7], set(decks_read)) == (["Topic 9"], {f"{paths.DECKS}/{entry[0]}"})


def test_older_decks_are_read_back_once_and_treated_like_new(mouthful, tmp_path, decks_read):
    expected = party_files(PARTY, DECKS)
    with running_gadget(tmp_path, as_version_2(PARTY, DECKS)) as gadget:
        for _ in range(2):
            mouthful("flash", "--port", gadget.port)
            assert document(gadget.files) == document(expected)
            assert stored_decks(gadget.files) == stored_decks(expected)
            assert len(decks_read) == 3


def test_a_deck_that_is_being_split_outlasts_a_break(mouthful, tmp_path, monkeypatch):
    def unplugged(*_):
        raise ProblemError("It was unplugged.", "Plug it in.")

    with running_gadget(tmp_path, as_version_2({}, {"chat": CHAT})) as gadget:
        with monkeypatch.context() as broken:
            broken.setattr(update, "write", unplugged)
            mouthful("flash", "--port", gadget.port, status=1)
        assert 'Keeping your deck "chat"' in mouthful("flash", "--port", gadget.port)
        assert stored_decks(gadget.files) == stored_decks(party_files({}, {"chat": CHAT}))


@pytest.mark.parametrize("how", ["removed", "replaced", "damaged"])
def test_the_two_parts_of_a_deck_go_together(mouthful, tmp_path, how):
    files = party_files({}, {"chat": CHAT})
    if how == "damaged":
        files[f"{paths.DECKS}/{document(files)['decks'][1][0]}"] += b"?"
    Path("Chat.csv").write_text("Bump it")
    words = {"removed": ["--remove-deck", "CHAT"], "replaced": ["Chat.csv"], "damaged": []}[how]
    expected = party_files({}, {"Chat": "Bump it"} if how == "replaced" else {})
    with running_gadget(tmp_path, files) as gadget:
        said = mouthful("flash", "--port", gadget.port, *words)
        assert document(gadget.files) == document(expected)
        assert stored_decks(gadget.files) == stored_decks(expected)
    assert said.count('deck "chat"') == (how != "replaced")


def test_kept_settings_may_name_what_has_gone_and_the_table_shows_the_outcome(mouthful, tmp_path):
    files = party_files(PARTY, DECKS)
    with running_gadget(tmp_path, files) as gadget:
        said = mouthful("flash", "--port", gadget.port, "--remove-deck", "pets-en")
        assert document(gadget.files)["values"] == PARTY
    assert "Галина jokes-ru (1 card) Mia original-en (600 cards) Bob chat" in said
    assert "Categories all, as" in said


def test_kept_settings_follow_a_new_spelling(mouthful, tmp_path):
    Path("PETS.csv").write_text(PETS.replace("Dogs", "DOGS"))
    files = party_files({"cards": "pets", "categories": ["Dogs"]}, {"pets": PETS})
    with running_gadget(tmp_path, files) as gadget:
        mouthful("flash", "--port", gadget.port, "PETS.csv")
        assert document(gadget.files)["values"] == {"cards": "PETS", "categories": ["DOGS"]}


@pytest.mark.parametrize(
    ("decks", "cards", "new_decks", "new_cards"),
    [
        (["mix"], "mix", ["my-mix"], "my-mix"),
        (["Mix"], ["Mix", "free"], ["my-Mix"], ["my-Mix", "free"]),
        (["Mix-en"], "mix", ["my-Mix-en"], "mix"),
        (["auto-en"], "auto", ["my-auto-en"], "auto"),
        (["paper-ru"], "paper-ru", ["my-paper-ru"], "my-paper-ru"),
        (
            ["mix-en", "mix-ru", "My-Mix"],
            "mix",
            ["my-my-mix-en", "my-my-mix-ru", "My-Mix"],
            "my-my-mix",
        ),
    ],
)
def test_a_deck_with_a_reserved_name_is_renamed_and_kept_settings_follow(
    mouthful, tmp_path, decks, cards, new_decks, new_cards
):
    def naming(names):
        return {"cards": names, "guests": [{"name": "Mia", "cards": names}]}

    with running_gadget(
        tmp_path, as_version_2(naming(cards), dict.fromkeys(decks, "Mop"))
    ) as gadget:
        said = mouthful("flash", "--port", gadget.port)
        now = document(gadget.files)
        assert "Renaming" not in mouthful("flash", "--port", gadget.port)
    assert f'Renaming your deck "{decks[0]}" to "{new_decks[0]}"' in said
    assert (now["own_decks"], now["values"]) == (new_decks, naming(new_cards))


def test_a_deck_with_a_reserved_name_is_removed_by_that_name(mouthful, tmp_path):
    with running_gadget(tmp_path, as_version_2({}, {"mix": "Mop"})) as gadget:
        said = mouthful("flash", "--port", gadget.port, "--remove-deck", "mix")
        assert document(gadget.files)["own_decks"] == []
    assert 'Removing your deck "mix"' in said and "Renaming" not in said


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

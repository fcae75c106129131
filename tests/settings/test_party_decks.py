"""What the gadget's settings say of each deck, and how the names in mouthful.toml find them."""

import json
import shutil
from pathlib import Path

import pytest

from mouthful.decks.outlines import Outline
from mouthful.image import payload, settings
from mouthful.system import folders
from mouthful.system.errors import ProblemError
from mouthful_core import defaults, mixes, options, paths, sealed
from mouthful_core.deckfile import DeckInfo
from tests.support.fake_uf2 import fake_micropython
from tests.support.logs import mouthful
from tests.support.party import party_files

PETS = "category,text\nDogs,Mop\n,Pump\nKid’s,Bump\nDogs,Map"
CROWDED = "category,text\n" + "".join(f"Topic {number},Mop x{number}\n" for number in range(33))


def flashed(values, decks=None):
    return sealed.unseal(party_files(values, decks)[paths.SETTINGS])


def dealt(document, language):
    values = defaults.with_defaults(document["values"])
    decks = [DeckInfo(*entry) for entry in document["decks"]]
    chosen = mixes.decks_for(decks, options.line_up(values), language, values["cards"])
    return [deck.name for deck in chosen]


@pytest.fixture
def more_bundled(monkeypatch, tmp_path):
    folder = shutil.copytree(folders.bundled("decks"), tmp_path / "stand-in")
    for name in ("a-bit-hard-ru", "original-de"):
        (folder / f"{name}.csv").write_text("Mop\nPump")
    usual = folders.bundled
    monkeypatch.setattr(folders, "bundled", lambda name: folder if name == "decks" else usual(name))


def test_the_settings_are_written_as_version_2():
    first_copy = payload.data_files({})[paths.SETTINGS].split(b"\n")[0]
    assert json.loads(first_copy[9:])["v"] == 2


@pytest.mark.parametrize(
    ("name", "rules", "language"),
    [
        ("jokes", "", ""),
        ("in-jokes-RU", "", "ru"),
        ("jokes-fr", "", ""),
        ("ru", "", ""),
        ("-ru", "", ""),
        ("Free-RU", "free", "ru"),
    ],
)
def test_a_decks_name_says_whom_it_is_for(name, rules, language):
    assert flashed({}, {name: "Mop"})["decks"][0][1:] == [name, 1, 1, False, rules, language]


def test_a_deck_lists_its_categories_as_they_first_appear():
    document = flashed({"categories": ["KID’S", "zoo gossip"]}, {"pets": PETS})
    assert document["decks"][0][7] == ["Dogs", "Kid's"]
    assert document["values"] == {"categories": ["Kid's", "Zoo Gossip"]}


def test_a_category_is_chosen_in_each_decks_spelling():
    decks = {"pets": PETS, "more": "category,text\nDOGS,Mop"}
    assert flashed({"categories": ["dogs"]}, decks)["values"]["categories"] == ["Dogs", "DOGS"]


def test_a_deck_of_over_32_categories_lists_only_the_chosen():
    one_fewer = CROWDED.removesuffix("Topic 32,Mop x32\n")
    assert len(flashed({}, {"many": one_fewer})["decks"][0][7]) == 32
    assert len(flashed({}, {"many": CROWDED})["decks"][0]) == 7
    assert flashed({"categories": ["topic 32"]}, {"many": CROWDED})["decks"][0][7] == ["Topic 32"]


@pytest.mark.parametrize(
    ("cards", "own", "english", "russian"),
    [
        ("MIX", ["jokes-ru"], ["original-en"], ["jokes-ru", "original-ru"]),
        (["Mix"], ["jokes"], ["jokes", "original-en"], ["jokes", "original-ru"]),
        ("jokes", ["Jokes-EN", "jokes-ru"], ["Jokes-EN"], ["jokes-ru"]),
        ("jokes-ru.csv", ["jokes-en", "jokes-ru"], ["jokes-ru"], ["jokes-ru"]),
        (["FREE", "Jokes"], ["jokes-en"], ["jokes-en", "free-en"], ["free-ru"]),
        ("mix", ["other", "Mix"], ["Mix"], ["Mix"]),
    ],
)
def test_cards_reach_the_readers_that_were_meant(cards, own, english, russian):
    document = flashed({"cards": cards}, dict.fromkeys(own, "Mop"))
    assert (dealt(document, "en"), dealt(document, "ru")) == (english, russian)


def test_a_guests_cards_are_spelled_exactly_in_a_copy():
    given = {"guests": [{"name": "Mia", "cards": "FREE"}]}
    assert flashed(given)["values"] == {"guests": [{"name": "Mia", "cards": "free"}]}
    assert given["guests"][0]["cards"] == "FREE"


def test_a_bundled_deck_for_no_game_comes_last_and_only_when_asked_for(more_bundled):
    document = flashed({"cards": "mix"})
    assert [[entry[1], *entry[5:7]] for entry in document["decks"][8:]] == [
        ["easy-en", "easy", "en"],
        ["a-bit-hard-ru", "a-bit-hard", "ru"],
        ["easy-ru", "easy", "ru"],
    ]
    assert dealt(document, "en") == ["original-en"]
    assert dealt(flashed({"cards": "easy"}), "en") == ["easy-en"]


def test_a_deck_of_the_users_called_easy_is_dealt_as_it_was_before_one_was_bundled():
    for cards, names in (("auto", ["easy-en"]), ("mix", ["easy-en", "original-en"])):
        document = flashed({"cards": cards}, {"easy-en": "Mop"})
        assert (dealt(document, "en"), dealt(document, "ru")) == (names, ["original-ru"])
        assert [entry[2] for entry in document["decks"] if entry[1] == "easy-en"] == [1]


@pytest.mark.parametrize("name", ["chistes-es", "original-es"])
def test_an_ending_counts_only_on_a_gadget_that_has_the_language(name):
    assert dealt(flashed({}, {name: "Pum"}), "en") == [name]
    document = flashed({"guests": [{"name": "Pepa", "language": "es"}]}, {name: "Pum"})
    assert (dealt(document, "en"), dealt(document, "es")) == (["original-en"], [name])


def test_a_deck_that_stays_on_the_gadget_keeps_its_language_when_its_readers_have_gone():
    kept = Outline(DeckInfo("0" * 12, "chistes-es", 1, 1, False, "", "es"), [], 0)
    document = sealed.unseal(payload.assemble({}, [], [kept])[paths.SETTINGS])
    assert dealt(document, "en") == ["original-en"]


def test_spanish_costs_no_room_until_it_is_named():
    document = flashed({})
    assert document["languages"] == ["en", "ru"]
    assert {entry[6] for entry in document["decks"]} == {"en", "ru"}
    assert paths.WORDS + "es" not in party_files({})


def test_a_guests_language_brings_its_words_and_decks(more_bundled):
    files = party_files({"guests": [{"name": "Uwe", "language": "de"}]})
    document = sealed.unseal(files[paths.SETTINGS])
    assert document["languages"] == ["en", "ru", "de"]
    assert paths.WORDS + "de" in files
    assert dealt(document, "de") == ["original-de"]


@pytest.mark.parametrize(
    ("text", "line", "fix"),
    [
        ('[game]\n# cards = "orignal"\ncards = "orignal"', 3, 'Did you mean "original"?'),
        ('[game]\ncards = [\n"free",\n"jokes",\n]', 4, "Name its file on the command line"),
        ('[game]\ncards = "free, original"', 2, 'the list ["free", "original"]?'),
        ('[game]\ncards = ["free",\n"mix"]', 3, "Use it alone"),
        ('[game]\ncategories = [\n"Far Flung",\n"Zoo Gosip"]', 4, 'Did you mean "Zoo Gossip"?'),
        ('[[guests]]\nname = "A"\n[[guests]]\nname = "B"\ncards = "fre"', 5, 'mean "free"?'),
        ('[guest]\nname = "A"\ncards = "paper.txt"', 3, "use one of: auto, mix, original"),
        ('guests = [\n{name = "A", cards = [\n"free",\n"fre"]},\n]', 4, 'mean "free"?'),
    ],
)
def test_an_unknown_deck_or_category_is_refused_with_its_line(text, line, fix):
    Path("party.toml").write_text(text + "\n\n")
    with pytest.raises(ProblemError, match=rf"^party\.toml, line {line}: ") as refusal:
        payload.data_files(settings.load(Path("party.toml")))
    assert fix in refusal.value.fix


def test_no_image_is_written_for_an_unknown_category():
    Path("mouthful.toml").write_text('[game]\ncategories = ["Cats"]')
    Path("stock.uf2").write_bytes(fake_micropython())
    refused = mouthful("image", "--out", "a.uf2", "--micropython", "stock.uf2", status=1)
    assert 'mouthful.toml, line 2: categories names "Cats"' in refused.stderr
    assert not Path("a.uf2").exists()

"""What the gadget's settings say of each deck, and how the names in mouthful.toml find them."""

import json
import shutil
from pathlib import Path

import pytest

from mouthful.decks.compiler import compile_deck, compile_own, decompile
from mouthful.decks.loader import read_deck
from mouthful.image import payload, settings
from mouthful.system import folders
from mouthful.system.errors import ProblemError
from mouthful_core import defaults, options, paths, sealed
from mouthful_core.deck_choice import DeckChooser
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
    chooser = DeckChooser(decks, options.line_up(values), document["alphabets"], ["en", "ru"])
    return [deck.name for deck in chooser.decks_for(language, "", values["cards"])]


def entries(document, name):
    return [entry for entry in document["decks"] if entry[1] == name]


@pytest.fixture
def more_bundled(monkeypatch, tmp_path):
    folder = shutil.copytree(folders.bundled("decks"), tmp_path / "stand-in")
    for name in ("a-bit-hard-ru", "original-de"):
        (folder / f"{name}.csv").write_text("Mop\nPump")
    usual = folders.bundled
    monkeypatch.setattr(folders, "bundled", lambda name: folder if name == "decks" else usual(name))


def test_the_settings_are_written_as_version_3():
    first_copy = payload.data_files({})[paths.SETTINGS].split(b"\n")[0]
    assert json.loads(first_copy[9:])["v"] == 3


@pytest.mark.parametrize(
    ("name", "rules", "language"),
    [
        ("jokes", "", ""),
        ("in-jokes-RU", "", "ru"),
        ("jokes-fr", "", ""),
        ("ru", "", ""),
        ("-ru", "", ""),
        ("chistes-Es", "", "es"),
        ("free-ru", "free", "ru"),
        ("easy-en", "easy", "en"),
        ("original-es", "original", "es"),
    ],
)
def test_a_decks_name_says_whom_it_is_for(name, rules, language):
    [entry] = entries(flashed({}, {name: "Mop"}), name)
    assert entry[2:] == [1, 1, False, rules, language, [], "Latin"]


@pytest.mark.parametrize("name", ["Original-EN", "easy-en"])
def test_a_deck_with_a_bundled_ones_name_takes_its_place_and_no_other(name):
    usual, files = flashed({})["decks"], party_files({}, {name: "Mop"})
    document = sealed.unseal(files[paths.SETTINGS])
    [(old, new)] = [
        pair for pair in zip(usual, document["decks"], strict=True) if pair[0] != pair[1]
    ]
    assert (new[1], new[2], new[5:]) == (name.lower(), 1, old[5:])
    assert document["own_decks"] == [name.lower()]
    assert f"{paths.DECKS}/{new[0]}" in files and f"{paths.DECKS}/{old[0]}" not in files
    assert dealt(document, "en") == ["original-en"]


@pytest.mark.parametrize(
    ("name", "cards", "parts"),
    [
        ("chat", ["Mop", "Мой iPhone", "2 + 2", "Pump"], {"Latin": [0, 2, 3], "Cyrillic": [1]}),
        ("chat", ["2 + 2", "Мама", "Mop", "Папа"], {"Cyrillic": [0, 1, 3], "Latin": [2]}),
        ("chat", ["2 + 2", "Мама"], {"Cyrillic": [0, 1]}),
        ("chat", ["2 + 2"], {"Latin": [0]}),
        ("chat-RU", ["Мама", "NASA", "Папа"], {"Cyrillic": [0, 1, 2]}),
    ],
)
def test_a_deck_with_no_language_has_a_file_for_each_alphabet(name, cards, parts):
    files = party_files({}, {name: "\n".join(cards)})
    document, found = sealed.unseal(files[paths.SETTINGS]), {}
    for info in (DeckInfo(*entry) for entry in entries(document, name)):
        deck = decompile(info, files[payload.deck_path(info)])
        found[info.alphabet] = [cards.index(card.texts[0]) for card in deck.cards]
    assert (found, document["own_decks"]) == (parts, [name])


@pytest.mark.parametrize("name", ["ultimate-ru", "challenge-en", "original-es"])
def test_a_deck_in_one_alphabet_keeps_its_bytes_however_often_it_is_read_back(name):
    deck = read_deck(folders.bundled("decks") / f"{name}.csv")
    deck.name = "mine"
    whole = compile_deck(deck)
    for again in (deck, decompile(*whole)):
        assert [part.data for part in compile_own(again)] == [whole.data]


@pytest.mark.parametrize("name", ["auto", "Mix", "PAPER", "mix-en", "Auto-ES"])
def test_a_way_to_deal_is_no_name_for_a_deck(name):
    with pytest.raises(ProblemError, match="ways to deal") as refusal:
        party_files({}, {name: "Mop"})
    assert f'"my-{name}"' in refusal.value.fix
    assert flashed({}, {f"my-{name}": "Mop", "mix-up": "Mop"})["own_decks"][0] == f"my-{name}"


def test_the_bundled_categories_are_named_in_each_flashed_language_whatever_replaces_them():
    document = flashed({"language": "es"})
    assert document["alphabets"] == {"en": "Latin", "ru": "Cyrillic", "es": "Latin"}
    for code in document["languages"]:
        [entry] = entries(document, f"ultimate-{code}")
        assert [names[code] for names in document["category_names"]] == entry[7]
    assert len(document["category_names"]) == 4
    replaced = flashed({"language": "es", "categories": ["зверинец"]}, {"ultimate-ru": PETS})
    assert replaced["category_names"] == document["category_names"]
    assert replaced["values"]["categories"] == ["Зверинец"]


def test_categories_are_not_matched_where_their_counts_differ(more_bundled):
    (folders.bundled("decks") / "ultimate-de.csv").write_text(PETS, "utf-8")
    assert flashed({"language": "de"})["category_names"] == flashed({})["category_names"]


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
    document = flashed({}, {"many": CROWDED})
    assert (document["decks"][0][7], document["abridged_decks"]) == ([], [document["decks"][0][0]])
    assert flashed({"categories": ["topic 32"]}, {"many": CROWDED})["decks"][0][7] == ["Topic 32"]


@pytest.mark.parametrize(
    ("cards", "own", "english", "russian"),
    [
        ("MIX", ["jokes-ru"], ["original-en"], ["jokes-ru", "original-ru"]),
        (["Mix"], ["jokes"], ["jokes", "original-en"], ["original-ru"]),
        ("jokes", ["Jokes-EN", "jokes-ru"], ["Jokes-EN"], ["jokes-ru"]),
        ("jokes-ru.csv", ["jokes-en", "jokes-ru"], ["jokes-ru"], ["jokes-ru"]),
        (["FREE", "Jokes"], ["jokes-en"], ["jokes-en", "free-en"], ["free-ru"]),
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


def test_a_kept_deck_keeps_a_language_that_only_another_installation_knows():
    kept = DeckInfo("0" * 12, "witze-de", 1, 1, False, "", "de", [], "Latin")
    assert dealt(sealed.unseal(payload.assemble({}, [kept])[paths.SETTINGS]), "en") == [
        "original-en"
    ]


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
        ('[guest]\nname = "A"\ncards = "paper.txt"', 3, "use one of: original, original-en"),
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

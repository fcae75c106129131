"""Which decks a Reader gets, and which of their categories."""

import pytest

from mouthful_core.categories import Categories
from mouthful_core.deck_choice import DeckChooser
from mouthful_core.deckfile import DeckInfo
from mouthful_core.options import Options

ALPHABETS = {"en": "Latin", "es": "Latin", "ru": "Cyrillic"}
DECKS = [
    DeckInfo(name, name, count, count, has_frames, rules, language, (), alphabet)
    for name, count, has_frames, rules, language, alphabet in [
        ("jokes-ru", 20, False, "", "ru", "Cyrillic"),
        ("jokes-en", 20, False, "", "en", "Latin"),
        ("places", 30, False, "", "", "Latin"),
        ("dares", 9, True, "", "", "Latin"),
        ("original-en", 600, False, "original", "en", "Latin"),
        ("original-ru", 600, False, "original", "ru", "Cyrillic"),
        ("original-es", 300, False, "original", "es", "Latin"),
        ("challenge-en", 54, True, "challenge", "en", "Latin"),
        ("challenge-ru", 54, True, "challenge", "ru", "Cyrillic"),
        ("easy-en", 200, False, "easy", "en", "Latin"),
    ]
]


def dealt(language, own="", cards="auto", chosen="", rules="original", party=("en", "ru")):
    chooser = DeckChooser(DECKS, Options(rules, 4, 2), ALPHABETS, party)
    return " ".join(deck.name for deck in chooser.decks_for(language, own, cards, chosen))


def test_auto_deals_all_that_suit_and_the_bundled_deck_if_they_hold_fewer_than_50():
    assert dealt("en") == "jokes-en places"
    assert dealt("es") == "places original-es"
    assert dealt("ru") == "jokes-ru original-ru"
    assert dealt("en", rules="challenge") == "dares challenge-en"
    assert dealt("ru", rules="challenge") == "challenge-ru"


def test_mix_always_has_the_bundled_deck():
    assert dealt("en", cards="mix") == "jokes-en places original-en"


def test_a_deck_is_for_everyone_if_nobody_reads_its_alphabet():
    assert dealt("ru", party=["ru"]) == "jokes-ru places"


@pytest.mark.parametrize(
    ("russian", "expected"), [(1, ["Latin"]), (60, ["Latin"]), (61, ["Latin", "Cyrillic"])]
)
def test_a_few_cards_in_another_alphabet_do_not_go_to_everyone(russian, expected):
    parts = [
        DeckInfo(alphabet, "chat", count, count, False, alphabet=alphabet)
        for alphabet, count in [("Latin", 60), ("Cyrillic", russian)]
    ]
    chooser = DeckChooser(parts, Options("original", 4, 2), ALPHABETS, ["en"])
    assert [deck.alphabet for deck in chooser.decks_for("en", "", "auto")] == expected


@pytest.mark.parametrize(
    ("language", "cards", "expected"),
    [
        ("ru", "jokes", "jokes-ru"),
        ("en", "jokes-ru", "jokes-ru"),
        ("ru", "places", "places"),
        ("ru", ["original", "jokes-en"], "jokes-en original-ru"),
        ("ru", "easy", "jokes-ru original-ru"),
        ("en", "dares", "jokes-en places"),
        ("en", "gone", "jokes-en places"),
        ("en", "paper", ""),
    ],
)
def test_a_name_in_full_is_for_all_and_one_that_gives_nothing_is_passed_over(
    language, cards, expected
):
    assert dealt(language, cards=cards) == expected


def test_a_guests_own_cards_come_first_but_not_on_paper():
    assert dealt("en", "easy", "mix") == dealt("en", "easy", "auto", "places") == "easy-en"
    assert dealt("en", "easy", "challenge", rules="challenge") == "challenge-en"
    assert dealt("en", "easy", "paper") == dealt("en", "easy", "auto", "paper") == ""


def test_a_choice_in_set_up_reaches_each_reader_only_in_their_language():
    assert [dealt(code, chosen="jokes") for code in ("en", "ru")] == ["jokes-en", "jokes-ru"]
    assert dealt("ru", chosen="places") == "jokes-ru original-ru"
    assert dealt("en", cards="paper", chosen="places") == "places"


def test_categories_narrow_only_the_decks_that_have_one_of_them():
    deck = DeckInfo("", "", 9, 9, False, categories=["Zoo", "Farm"])
    assert Categories(["Zoo", "Town"], {}, ()).left_out(deck) == ["Farm"]
    assert Categories(["Town"], {}, ()).left_out(deck) == []
    assert Categories(["Zoo"], {"Zoo": False, "Farm": True}, ()).left_out(deck) == ["Zoo"]


def test_a_bundled_category_is_the_same_in_every_language():
    names = [{"en": "Zoo", "ru": "Зверинец"}, {"en": "Farm", "ru": "Ферма"}]
    decks = [
        DeckInfo("", "", 9, 9, False, categories=[each[code] for each in names])
        for code in ("en", "ru")
    ]
    for categories in (Categories(["Ферма"], {}, names), Categories([], {"Zoo": False}, names)):
        assert [categories.left_out(deck) for deck in decks] == [["Zoo"], ["Зверинец"]]
        assert categories.of(decks) == (["Farm"], ["Zoo", "Farm"])
        assert categories.name_in("ru", "Farm") == "Ферма"

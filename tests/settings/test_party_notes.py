"""Whatever will surprise the host of a party gets one note, and nothing else does."""

from pathlib import Path

import pytest

from mouthful.image import payload
from tests.support.party import guests, numbered

ENGLISH, RUSSIAN = numbered("Mop", 50), "".join(f"Мама {number} раз\n" for number in range(50))
GALINA = {"name": "Galina", "language": "ru"}
FAMILY = [GALINA, *guests("Ann", "Bob")]


def notes(settings, decks=None):
    for name, text in (decks or {}).items():
        Path(f"{name}.csv").write_text(text, "utf-8")
    said = []
    payload.data_files(settings, [Path(f"{name}.csv") for name in decks or {}], warn=said.append)
    return said


def test_a_party_of_nine_that_is_set_up_properly_has_none():
    nine = guests(*(f"Guest {number}:{'ABC'[number % 3]}" for number in range(9)))
    for grandparent in nine[:2]:
        grandparent["language"] = "ru"
    for child in nine[-2:]:
        child["cards"] = "free"
    assert notes({"cards": "mix", "guests": nine}, {"jokes-en": numbered("Mop", 20)}) == []


@pytest.mark.parametrize(
    ("rules", "letters", "words"),
    [
        ("original", "ACAC", "as nobody is in team B. It seats A: 0, 1; B: 2, 3."),
        ("free", "ABAA", "as team B has only one player. It seats A: 0, 1; B: 2, 3."),
        ("ultimate", "ABCABC", "as it takes at most 2 teams. It seats A: 0, 1, 2; B: 3, 4, 5."),
        ("challenge", "AABB", "gives the guests letters in the order of the list."),
        ("original", "AA", "has 2, so the rest are called by number."),
        ("ultimate", "BABAA", None),
        ("challenge", "ABC", None),
    ],
)
def test_letters_that_the_game_cannot_use(rules, letters, words):
    listed = guests(*(f"{number}:{letter}" for number, letter in enumerate(letters)))
    said = notes({"rules": rules, "guests": listed})
    assert [note[-len(words or "") :] for note in said] == ([words] if words else [])


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"players": 4, "guests": FAMILY}, "players = 4 is not used beside a guest list"),
        ({"players": 3, "guests": FAMILY}, None),
        ({"teams": 2, "guests": FAMILY}, "teams = 2 is not used beside a guest list"),
        ({"teams": 3, "players": 9, "rules": "ultimate"}, 'teams = 3 is not used in "ultimate"'),
        ({"teams": 3, "players": 5}, "5 players and 5 buttons make 2"),
        ({"teams": 3, "players": 9}, None),
        ({"categories": ["Far Flung"]}, 'those of "ultimate-en", so they change nothing'),
        ({"categories": ["Far Flung"], "rules": "ultimate"}, None),
    ],
)
def test_a_setting_that_is_overridden(settings, words):
    assert [(words or "") in note for note in notes(settings)] == ([True] if words else [])


@pytest.mark.parametrize(
    ("settings", "decks", "words"),
    [
        (
            {"guests": FAMILY},
            {"jokes": ENGLISH},
            ["Galina will be dealt cards in Latin", '"jokes-en"', "--remove-deck jokes"],
        ),
        ({"guests": FAMILY}, {"jokes": RUSSIAN}, ["Ann and Bob will", "Cyrillic", '"jokes-ru"']),
        ({}, {"jokes": RUSSIAN}, ['set language = "ru" under [gadget]', '"jokes-ru"']),
        ({"language": "ru"}, {"jokes-ru": ENGLISH}, ['rename its file to "jokes-en"']),
        ({"language": "ru"}, {"jokes": RUSSIAN + "NASA\nOK"}, []),
        ({"guests": FAMILY}, {"both": ENGLISH + RUSSIAN}, ['into "both-en" and "both-ru"']),
        ({"guests": FAMILY, "cards": "free-en"}, {}, ["Galina will", 'Write "free" in cards']),
        ({}, {"jokes-ru": RUSSIAN}, ['nobody is dealt "jokes-ru"', 'cards = "jokes-ru"']),
        ({"guests": FAMILY}, {"jokes-ru": RUSSIAN}, []),
        ({}, {"a": ENGLISH, "b": ENGLISH, "c": ENGLISH}, ['dealt "b" and "c"', 'cards = "mix"']),
        ({"cards": "paper"}, {"jokes-ru": "Мама"}, []),
        (
            {"guests": [GALINA | {"cards": "pets"}, *FAMILY[1:]]},
            {"pets-en": ENGLISH},
            ['no deck "pets-ru", so Galina will be dealt "original-ru"'],
        ),
        ({"guests": [GALINA | {"cards": "easy"}, *FAMILY[1:]]}, {}, []),
        ({}, {"chistes-es": ENGLISH}, ['is for everyone, as nobody has language = "es"']),
        ({"language": "es"}, {"chistes-es": ENGLISH}, []),
        ({"guests": FAMILY, "cards": "jokes"}, {"Jokes-en": ENGLISH, "jokes-ru": RUSSIAN}, []),
        (
            {"guests": [GALINA | {"cards": "challenge"}, *FAMILY[1:]]},
            {},
            ['cannot use the deck "challenge-ru"'],
        ),
        ({"guests": guests(*"abc")}, {"few": numbered("Mop", 49)}, ["only 49", 'cards = "mix"']),
        ({"cards": "mix"}, {"few": numbered("Mop", 49)}, []),
        ({"cards": "mix"}, {"Mix": ENGLISH}, ['means your deck "Mix"']),
        (
            {"cards": "mix"},
            {"many": "category,text\n" + "".join(f"T{n},Mop x{n}\n" for n in range(33))},
            ['"many" has 33 categories', "not the rest"],
        ),
    ],
)
def test_what_the_readers_are_dealt(settings, decks, words):
    said = notes(settings, decks)
    assert len(said) == bool(words), said
    assert [each for each in words if each not in said[0]] == []

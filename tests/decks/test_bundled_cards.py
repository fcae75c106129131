"""The rules for writing cards that a program can check. docs/decks.md has them all."""

import re
from collections import Counter

import pytest

from mouthful_core import cards
from tests.support.bundled import CODES, USES, decks, kinds
from tests.support.decks import lip_sounds, texts
from tests.support.near_repeats import near_repeats

PHRASES = ("original", "ultimate", "easy")
SITTING_ON_HANDS = {
    "en": "Sit on your hands. No speaking.",
    "ru": "Сядь на свои руки. Без слов",
    "es": "Siéntate sobre tus manos. Sin hablar",
}
DURATION = re.compile(r"(\w+)[ -](?:seconds?|minutes?|секунд\w*|минут\w*|segundos?|minutos?)\b")

every_language = pytest.mark.parametrize("code", CODES)


def all_texts(code, *uses):
    return [text for use in uses for text in texts(decks()[f"{use}-{code}"])]


@every_language
def test_the_box_is_full(code):
    original, ultimate, challenge, free, easy = (decks()[f"{use}-{code}"] for use in USES)
    assert len(original.cards) >= (300 if code == "es" else 600)
    assert min(len(ultimate.cards), len(free.cards)) >= 300
    assert len(easy.cards) >= 200
    for deck in (original, easy):
        assert 6.5 <= len(deck.cards) / kinds(deck)["bonus"] <= 7.5
    assert len({card.category for card in ultimate.cards} - {""}) == 4
    assert kinds(ultimate)["bonus"] > 0
    assert [len(card.texts) for card in ultimate.cards if card.kind == cards.FACEOFF] == [3] * 30
    assert kinds(challenge) == dict.fromkeys(cards.KIND_NAMES[cards.RED :], 9)
    assert {len(card.texts) for card in challenge.cards} == {4}


@every_language
def test_every_phrase_needs_lips(code):
    ratings = lip_sounds(all_texts(code, *PHRASES), code)
    assert [text for text, count in ratings.items() if count < 2] == []


@every_language
def test_an_easy_card_has_two_to_four_words(code):
    assert {len(text.split()) for text in all_texts(code, "easy")} <= {2, 3, 4}


@every_language
@pytest.mark.parametrize("use", PHRASES)
def test_no_two_words_open_more_than_one_phrase_in_seven(use, code):
    phrases = all_texts(code, use)
    openers = Counter(re.search(r"\w+", text)[0].lower() for text in phrases).most_common(2)
    assert sum(count for _, count in openers) * 7 <= len(phrases), openers


@every_language
@pytest.mark.parametrize("uses", [PHRASES, ("challenge",), ("free",)], ids="+".join)
def test_no_card_nearly_repeats_another_of_its_language(uses, code):
    assert near_repeats(all_texts(code, *uses)) == []


@pytest.mark.parametrize(
    ("code", "use", "one", "other"),
    [
        ("en", "original", "A yak knitted my kayak", "Who knits kayaks for the yaks?"),
        ("ru", "original", "Сурок чинит самокат", "Кто чинит сурку самокат?"),
        ("es", "original", "Mi yegua colecciona sellos", "¡Las yeguas coleccionan sellos!"),
        ("en", "challenge", "Juggle fog. Whoever laughs is caught", "Juggle the fog"),
        ("en", "free", "ukulele", "Ukuleles"),
    ],
)
def test_a_near_repeat_is_found_among_real_cards(code, use, one, other):
    assert (one, other) in near_repeats([*all_texts(code, use), one, other])


@every_language
def test_most_tasks_on_every_orange_card_are_charades(code):
    orange = [card for card in decks()[f"challenge-{code}"].cards if card.kind == cards.ORANGE]
    charades = [sum(SITTING_ON_HANDS[code] in text for text in card.texts) for card in orange]
    assert min(charades) >= 3


@every_language
def test_a_timed_task_ends_on_a_chirp(code):
    found = [match for text in all_texts(code, "challenge") for match in DURATION.finditer(text)]
    assert {match[1] for match in found} == {"15", "30"}
    assert [match[0] for match in found if re.search("minut|минут", match[0])] == []

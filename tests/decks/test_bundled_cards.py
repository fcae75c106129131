"""The rules for writing cards that a program can check. See docs/internals/languages.md."""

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
# Animals, mishaps at home, magic and travel, each with its normal, Bonus and Head-to-Head cards.
CATEGORIES = {
    "en": [
        ("Zoo Gossip", 58, 10, 8),
        ("Home Havoc", 59, 10, 7),
        ("Spellbound", 58, 10, 8),
        ("Far Flung", 59, 10, 7),
    ],
    "ru": [
        ("Зверинец", 58, 10, 8),
        ("Кавардак", 59, 10, 7),
        ("Небылицы", 59, 10, 7),
        ("Кругосветка", 58, 10, 8),
    ],
    "es": [
        ("Vaya fauna", 57, 10, 8),
        ("Patas arriba", 57, 10, 8),
        ("Puro cuento", 58, 10, 7),
        ("Buen viaje", 58, 10, 7),
    ],
}
# How the words for a judge or a third player begin.
THIRD_PERSON = {
    "en": "table|judg|jury|referee|audience|crowd|vot(e|ing)|applau|player|others|everyone"
    "|everybody|someone|somebody|anyone|third person",
    "ru": "зрител|суд[ьяи]|жюри|ведущ|публик|голосов|голосу[ейю]|аплод|игрок|сосед|остальн"
    "|реша[ею]т|кто-(то|нибудь)",
    "es": "públic|juez|juec|juzg|jurado|árbitr|vot[aeo]|aplau|espectador|jugador|alguien|mesa"
    "|los demás|todos|tercer[oa]",
}
DURATION = re.compile(r"(\w+)[ -](?:seconds?|minutes?|секунд\w*|минут\w*|segundos?|minutos?)\b")

every_language = pytest.mark.parametrize("code", CODES)


def all_texts(code, *uses):
    return [text for use in uses for text in texts(decks()[f"{use}-{code}"])]


def needs_a_third_person(task, code):
    return bool(re.search(rf"\b({THIRD_PERSON[code]})", task, re.IGNORECASE))


@every_language
def test_the_box_is_full(code):
    original, ultimate, challenge, free, easy = (decks()[f"{use}-{code}"] for use in USES)
    assert len(original.cards) >= (300 if code == "es" else 600)
    assert min(len(ultimate.cards), len(free.cards)) >= 300
    assert len(easy.cards) >= 200
    for deck in (original, easy):
        assert 6.5 <= len(deck.cards) / kinds(deck)["bonus"] <= 7.5
    assert [len(card.texts) for card in ultimate.cards if card.kind == cards.FACEOFF] == [3] * 30
    assert kinds(challenge) == dict.fromkeys(cards.KIND_NAMES[cards.RED :], 9)
    assert {len(card.texts) for card in challenge.cards} == {4}


@every_language
def test_ultimate_has_the_same_four_categories_in_the_same_order(code):
    """Only its place in this order ties a category to its fellows in other languages."""
    deck = decks()[f"ultimate-{code}"]
    order = dict.fromkeys(card.category for card in deck.cards if card.kind != cards.FACEOFF)
    counts = Counter((card.category, card.kind_name) for card in deck.cards)
    sizes = [
        (name, counts[name, "normal"], counts[name, "bonus"], counts[name, "faceoff"])
        for name in order
    ]
    assert sizes == CATEGORIES[code]
    assert {card.category for card in deck.cards} == set(order)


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
def test_two_players_can_settle_every_duel(code):
    red = [card for card in decks()[f"challenge-{code}"].cards if card.kind == cards.RED]
    assert [text for card in red for text in card.texts if needs_a_third_person(text, code)] == []


@pytest.mark.parametrize(
    ("code", "task"),
    [
        ("en", "Each be a goose. The table picks the better"),
        ("en", "Another player hums a tune. First to name it wins"),
        ("ru", "Спорьте о пельменях. Судят зрители"),
        ("ru", "Зритель называет слово. Кто первым его повторит?"),
        ("es", "Cada uno imita un ganso. Gana el más aplaudido"),
        ("es", "Alguien tararea. Gana quien diga la canción"),
    ],
)
def test_a_duel_that_needs_a_third_person_is_found(code, task):
    assert needs_a_third_person(task, code)


@every_language
def test_a_timed_task_ends_on_a_chirp(code):
    found = [match for text in all_texts(code, "challenge") for match in DURATION.finditer(text)]
    assert {match[1] for match in found} == {"15", "30"}
    assert [match[0] for match in found if re.search("minut|минут", match[0])] == []

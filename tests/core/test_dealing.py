from collections import Counter

import pytest

from mouthful_core import deckfile, mixes
from mouthful_core.dealing import Pile, card_at
from mouthful_core.options import Options


def draw(pile, usable):
    return mixes.draw([pile], [False], [lambda index: index < usable])[1]


@pytest.mark.parametrize("count", [1, 2, 3, 16, 17, 308, 4097, 20_000])
def test_no_card_repeats_until_the_pile_is_used_up(count):
    pile = Pile(count, seed=count)
    drawn = [draw(pile, count) for _ in range(2 * count)]
    assert sorted(drawn[:count]) == sorted(drawn[count:]) == list(range(count))


@pytest.mark.parametrize("usable", [2, 3, 5])
def test_a_new_shuffle_never_opens_with_the_card_just_seen(usable):
    pile = Pile(5, seed=1)
    drawn = [draw(pile, usable) for _ in range(3000)]
    assert set(drawn) == set(range(usable))
    assert all(map(int.__ne__, drawn, drawn[1:]))


def test_shuffles_are_even():
    firsts = Counter(card_at(0, 20, seed) for seed in range(4000))
    assert len(firsts) == 20
    assert all(150 < count < 250 for count in firsts.values())
    neighbours = sum(abs(card_at(n, 300, 7) - card_at(n + 1, 300, 7)) == 1 for n in range(299))
    assert neighbours < 10


DECKS = [
    deckfile.DeckInfo("1", "duels", 9, 9, True),
    deckfile.DeckInfo("2", "faceoffs", 9, 0, False),
    deckfile.DeckInfo("3", "original-en", 9, 9, False, "original", "en"),
    deckfile.DeckInfo("4", "original-ru", 9, 9, False, "original", "ru"),
]


@pytest.mark.parametrize(
    ("wanted", "rules", "chosen"),
    [
        ("auto", "original", "original-ru"),
        ("auto", "ultimate", "faceoffs"),
        ("auto", "challenge", "duels"),
        ("original-en", "ultimate", "original-en"),
        ("duels", "original", "original-ru"),
        ("paper", "original", None),
    ],
)
def test_choosing_a_deck(wanted, rules, chosen):
    decks = mixes.decks_for(DECKS, Options(rules, 4, 2), "ru", wanted)
    assert [deck.name for deck in decks] == ([chosen] if chosen else [])

"""Which decks a Reader gets, and how they take turns."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mouthful_core import mixes
from mouthful_core.bookmarks import Bookmarks
from mouthful_core.dealing import Pile
from mouthful_core.deckfile import DeckInfo
from mouthful_core.options import Options

DECKS = [
    DeckInfo(name, name, 9, 9, has_frames, rules, language)
    for name, has_frames, rules, language in [
        ("jokes-ru", False, "", "ru"),
        ("jokes-en", False, "", "en"),
        ("places", False, "", ""),
        ("dares", True, "", ""),
        ("free", False, "", ""),
        ("original-en", False, "original", "en"),
        ("original-ru", False, "original", "ru"),
        ("free-en", False, "free", "en"),
        ("challenge-en", True, "challenge", "en"),
        ("easy-en", False, "easy", "en"),
    ]
]


@pytest.mark.parametrize(
    ("rules", "language", "wishes", "expected"),
    [
        ("original", "en", ["auto"], "jokes-en"),
        ("original", "ru", ["auto"], "jokes-ru"),
        ("original", "es", ["auto"], "places"),
        ("original", "ru", ["mix"], "jokes-ru places free original-ru"),
        ("challenge", "en", ["mix"], "dares challenge-en"),
        ("original", "ru", ["jokes"], "jokes-ru"),
        ("original", "en", ["jokes-ru"], "jokes-ru"),
        ("original", "ru", [["original", "jokes-en"]], "jokes-en original-ru"),
        ("original", "en", ["free"], "free"),  # a name in full wins
        ("original", "en", ["easy", "mix"], "easy-en"),
        ("original", "ru", ["easy", "original"], "original-ru"),
        ("original", "en", ["", "places"], "places"),
        ("original", "en", ["auto", "places"], "jokes-en"),
        ("challenge", "en", ["easy", "challenge"], "challenge-en"),
        ("original", "en", ["easy", "paper"], ""),
    ],
)
def test_a_readers_decks(rules, language, wishes, expected):
    decks = mixes.decks_for(DECKS, Options(rules, 4, 2), language, *wishes)
    assert [deck.name for deck in decks] == expected.split()


def test_the_easy_deck_is_dealt_only_when_asked_for():
    decks = [DECKS[-1], DECKS[6]]
    assert mixes.decks_for(decks, Options("ultimate", 4, 2), "en", "mix") == [DECKS[6]]


def test_categories_narrow_only_the_decks_that_have_one_of_them():
    deck = DeckInfo("", "", 9, 9, False, categories=["Zoo", "Farm"])
    assert mixes.left_out(deck, ["Zoo", "Буфет"], {}) == ["Farm"]
    assert mixes.left_out(deck, ["Буфет"], {}) == []
    assert mixes.left_out(deck, ["Zoo"], {"Zoo": False, "Farm": True}) == ["Zoo"]


@given(
    st.integers(0, 65535), st.lists(st.lists(st.booleans(), min_size=3, max_size=3), max_size=90)
)
def test_however_categories_come_and_go_a_shuffle_comes_only_when_those_in_play_are_used(
    seed, choices
):
    """Every fourth card has no category."""
    state, places, seen = [seed], [], set()
    for are_in_play in choices:
        pile = Pile(40, *state)
        bookmarks = Bookmarks(pile, places, are_in_play)
        in_play = {index for index in range(40) if [True, *are_in_play][index % 4]}

        def may_deal(index, bookmarks=bookmarks, in_play=in_play):
            return index in in_play and bookmarks.is_unseen(index % 4 - 1)

        _, index, is_reshuffled = mixes.draw([pile], [False], [may_deal])
        places, state = bookmarks.close(), pile.state()

        assert is_reshuffled == (in_play <= seen)
        seen = set() if is_reshuffled else seen
        assert index in in_play - seen
        seen.add(index)


@given(
    st.lists(st.tuples(st.integers(1, 40), st.booleans()), min_size=1, max_size=4),
    st.integers(0, 65535),
    st.integers(2, 50),
)
def test_a_mix_uses_every_card_once_and_one_in_three_is_your_own(decks, seed, gap):
    """The piles are made again for each card, as after a power cut."""
    are_own = [is_own for _, is_own in decks]
    states = [[seed + which] for which in range(len(decks))]

    def may_deal(index):
        return index % gap != 1

    whole = [
        (which, index)
        for which, (count, _) in enumerate(decks)
        for index in filter(may_deal, range(count))
    ]
    for time_round in range(3):
        dealt = []
        for _ in whole:
            piles = [Pile(count, *state) for (count, _), state in zip(decks, states, strict=True)]
            *card, is_reshuffled = mixes.draw(piles, are_own, [may_deal] * len(piles))
            assert is_reshuffled == (time_round > 0 and not dealt)
            states = [pile.state() for pile in piles]
            dealt.append(tuple(card))
        assert sorted(dealt) == whole
        kinds = "".join("o" if are_own[which] else "-" for which, _ in dealt)
        assert "---" not in kinds.rstrip("-")


def test_nothing_is_drawn_when_no_card_may_be_dealt():
    assert mixes.draw([Pile(5, 1), Pile(7, 2)], [True, False], [lambda _: False] * 2) is None

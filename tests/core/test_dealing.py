"""Drawing cards, with a dict for the gadget's memory."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mouthful_core import cards, dealing
from mouthful_core.dealing import card_at


class Deck:
    """Its cards are numbers from 1, which are their own keys."""

    packed = b""

    def __init__(self, name, keys, is_own=False):
        self.name, self.keys, self.is_own = name, list(keys), is_own
        self.count, self.selection = len(self.keys), f"{name} {hash(tuple(self.keys))}"

    def key_at(self, index):
        return self.keys[index]


def drawn(shoe, latest):
    while not (draw := shoe.draw(latest, 3)) and not shoe.is_empty:
        pass
    return draw


class Table:
    def __init__(self, seed=1):
        self.memory, self.seed, self.latest = {}, seed, 0

    def deal(self, *decks, reader="en"):
        """Returns the card, and whether it began a new shuffle."""
        recall = lambda key: self.memory.get(key, 0)  # noqa: E731
        draw = drawn(dealing.Shoe(decks, reader, recall, self.seed), self.latest)
        self.memory |= draw.changes
        self.latest = draw.key
        return draw.key, draw.is_reshuffled

    def cards(self, count, *decks, reader="en"):
        return [self.deal(*decks, reader=reader)[0] for _ in range(count)]


@pytest.mark.parametrize("count", [1, 2, 3, 16, 17, 308, 4097])
def test_no_card_repeats_until_the_deck_is_used_up(count):
    dealt = Table(count).cards(2 * count, Deck("a", range(1, count + 1)))
    assert sorted(dealt[:count]) == sorted(dealt[count:]) == list(range(1, count + 1))
    assert count < 16 or dealt[:count] != dealt[count:]


@pytest.mark.parametrize("keys", [[1, 0, 2], [1, 2, 3], [1, 2, 3, 4, 5]])
def test_a_new_shuffle_never_opens_with_the_card_just_seen(keys):
    dealt = Table().cards(1000, Deck("a", keys))
    assert set(dealt) == set(keys) - {0}
    assert all(map(int.__ne__, dealt, dealt[1:]))


def test_shuffles_are_even():
    firsts = Counter(card_at(0, 20, seed) for seed in range(4000))
    assert len(firsts) == 20
    assert all(150 < count < 250 for count in firsts.values())
    neighbours = sum(abs(card_at(n, 300, 7) - card_at(n + 1, 300, 7)) == 1 for n in range(299))
    assert neighbours < 10


def test_one_shoe_deals_as_a_new_one_would_after_a_power_cut_at_every_card():
    decks, memory, dealt = [Deck("a", range(1, 8), True), Deck("b", range(5, 30))], {}, [0]
    shoe = dealing.Shoe(decks, "en", lambda key: memory.get(key, 0), 1)
    for _ in range(100):
        draw = drawn(shoe, dealt[-1])
        memory |= draw.changes
        dealt.append(draw.key)
    assert dealt[1:] == Table().cards(100, *decks)


def test_nothing_is_drawn_when_no_card_may_be_dealt():
    assert drawn(dealing.Shoe([Deck("a", [0, 0]), Deck("b", [])], "en", lambda _: 0, 1), 0) is None


def test_a_card_is_its_texts_whatever_its_kind_points_and_category():
    plain = dealing.card_key(cards.pack(cards.NORMAL, 1, "", ("Mop",)))
    assert plain == dealing.card_key(cards.pack(cards.BONUS, 10, "Zoo", ("Mop",)))
    assert plain != dealing.card_key(cards.pack(cards.NORMAL, 1, "", ("Mop", "Pump")))


def test_one_readers_running_out_shuffles_nothing_for_the_others():
    table, jokes, large = Table(), Deck("jokes", range(1, 7), True), Deck("large", range(7, 60))
    table.cards(20, jokes, reader="en jokes")
    assert sorted(table.cards(53, jokes, large)) == large.keys
    assert table.deal(jokes, large)[1]


@pytest.mark.parametrize("is_edit", [False, True])
def test_new_cards_come_before_what_is_left_of_a_second_shuffle(is_edit):
    table, large = Table(), Deck("large", range(1, 61))
    second = table.cards(90, large)[60:]
    decks = [Deck("large", range(1, 66))] if is_edit else [large, Deck("new", range(61, 66))]
    assert sorted(table.cards(5, *decks)) == list(range(61, 66))
    assert sorted(second + table.cards(30, *decks)) == large.keys


@given(
    st.lists(st.tuples(st.integers(1, 40), st.booleans()), min_size=1, max_size=4),
    st.integers(0, 65535),
)
def test_a_mix_uses_every_card_once_and_one_in_three_is_your_own(shapes, seed):
    decks = [
        Deck(str(at), range(100 * at + 1, 100 * at + 1 + count), is_own)
        for at, (count, is_own) in enumerate(shapes)
    ]
    table, whole = Table(seed), [key for deck in decks for key in deck.keys]
    for time_round in range(3):
        dealt, shuffles = zip(*(table.deal(*decks) for _ in whole), strict=True)
        assert sorted(dealt) == whole
        assert shuffles == (time_round > 0,) + (False,) * (len(whole) - 1)
        kinds = "".join("o" if decks[key // 100].is_own else "-" for key in dealt)
        assert "---" not in kinds.rstrip("-")

"""Drawing a Reader's next card, so that none comes twice while they have an unseen one.

A card is known by its texts, so it is the same card in any deck and after any edit. The gadget
counts its shuffles, and remembers for each card the count at which it was last dealt. Cards that
have never been dealt come first. When a Reader runs out, the count goes up and is noted for their
decks: to that Reader, and to nobody else, every card that was dealt before then is unseen again.
Readers with the same language and the same `cards` of their own count as one.

All that is remembered is a number for each key, which is a checksum of what the number means.

These are the meanings, where a Reader is their language and their own `cards`:

A card's texts                 One more than the count of shuffles when it was last dealt.
"shuffles", "seed"             That count, and what makes this gadget's order its own.
A Reader and a deck's name     The count when they last ran out with that deck.
A Reader                       How many cards they have had since one of the user's.
A Reader, a deck, its shuffle  How far they are through it, which only saves time.
"""

from binascii import crc32

from . import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    Recall = Callable[[int], int]  # the number that is remembered for a key, or 0

    class Source(Protocol):
        """A deck, as one game may use it."""

        deck_id: str
        name: str  # it outlasts an edit
        selection: str  # it changes whenever other cards of the deck may be dealt
        count: int
        is_own: bool
        packed: bytes  # the card that was last asked about

        def key_at(self, index: int) -> int:
            """The `card_key` of a card, or 0 if it may not be dealt."""


_SEEDS = const(0x10000)
_MOST_BETWEEN_OWN = const(2)  # so that one card in three is the user's own


def key_of(data: bytes) -> int:
    """Small enough to take no heap on MicroPython."""
    return crc32(data) & 0x3FFFFFFF


def card_key(packed: bytes) -> int:
    return key_of(packed[packed.find(b"\n", 2) :]) or 1


_SHUFFLES_KEY = key_of(b"shuffles")


def card_at(position: int, count: int, seed: int) -> int:
    """The card at a position of a shuffled deck, by a small Feistel network.

    Every product stays below 2**30, so MicroPython allocates nothing.
    """
    half_bits = 2
    while 1 << 2 * half_bits < count:
        half_bits += 1
    mask = (1 << half_bits) - 1
    while True:
        left, right = position >> half_bits, position & mask
        key = seed
        for _ in range(6):
            key = (key * 12829 + 47989) & 0xFFFF
            mixed = ((right ^ key) * 15319) & 0xFFFF
            mixed = ((mixed ^ mixed >> 7) * 11749) & 0xFFFF
            left, right = right, left ^ (mixed >> 8) & mask
        position = left << half_bits | right
        # The network shuffles a power of four; going round again skips what is not a card.
        if position < count:
            return position


class Draw:
    """A card that has been picked. It is dealt by remembering its `changes`."""

    def __init__(self, source: "Source", index: int, key: int) -> None:
        self.source = source
        self.index = index
        self.packed = source.packed
        self.key = key
        self.changes: dict[int, int] = {}
        self.is_reshuffled = False


class Shoe:
    """One Reader's decks. It takes each draw for dealt, so make a new one if a draw is not."""

    def __init__(
        self, sources: "Sequence[Source]", reader: str, recall: "Recall", seed: int
    ) -> None:
        self._sources, self._reader, self._recall, self._seed = sources, reader, recall, seed
        self._shuffles = recall(_SHUFFLES_KEY)
        self._run_key = key_of(reader.encode())
        self._run = recall(self._run_key)  # the cards since one of the user's own
        self._never_dealt = [self._pile(source, 0) for source in sources]
        numbers = [(source, recall(self._shuffle_key(source))) for source in sources]
        self._shuffled = [self._pile(source, number) for source, number in numbers if number]
        # A search may take many calls of `draw`.
        self._changes: dict[int, int] = {}
        self._searched: _Pile | None = None
        self._fruitless_shuffles = 0
        self.is_empty = False  # no card may be dealt at all

    def draw(self, latest: int, most_cards: int) -> "Draw | None":
        """Look at up to `most_cards`. If that gives none, call again unless it `is_empty`.

        `latest` is the key of the card dealt before.
        """
        for _ in range(most_cards):
            pile = self._searched or self._by_lot(self._never_dealt) or self._by_lot(self._shuffled)
            if not pile:
                self.is_empty = self._fruitless_shuffles == 2
                if self.is_empty:
                    break
                self._shuffle()
                continue
            index = card_at(pile.position, pile.source.count, pile.seed)
            key = pile.source.key_at(index)
            pile.position += 1
            self._searched = pile if pile.position < pile.source.count else None
            if not self._fruitless_shuffles:
                self._changes[pile.position_key] = pile.position
            # The card just seen is not on top of a new shuffle, unless it is the only one.
            is_avoided = key == latest and self._fruitless_shuffles == 1
            if key and not is_avoided and self._recall(key) <= pile.shuffled_at:
                return self._taken(Draw(pile.source, index, key))
        return None

    def _taken(self, draw: Draw) -> Draw:
        draw.is_reshuffled = self._fruitless_shuffles > 0
        if draw.is_reshuffled:
            for pile in self._shuffled:  # so that a card which was avoided is not lost
                pile.position = 0
        run = 0 if draw.source.is_own else min(self._run + 1, _MOST_BETWEEN_OWN)
        if run != self._run:
            self._changes[self._run_key] = self._run = run
        self._changes[draw.key] = self._shuffles + 1
        draw.changes, self._changes = self._changes, {}
        self._searched, self._fruitless_shuffles = None, 0
        return draw

    def _shuffle(self) -> None:
        self._fruitless_shuffles += 1
        self._changes[_SHUFFLES_KEY] = self._shuffles = self._shuffles + 1
        self._shuffled = [self._pile(source, self._shuffles) for source in self._sources]
        for source in self._sources:
            self._changes[self._shuffle_key(source)] = self._shuffles

    def _by_lot(self, piles: "list[_Pile]") -> "_Pile | None":
        """In proportion to the cards that each has left, unless the user's own are due."""
        piles = [pile for pile in piles if pile.position < pile.source.count]
        if self._run >= _MOST_BETWEEN_OWN:
            piles = [pile for pile in piles if pile.source.is_own] or piles
        if len(piles) < 2:
            return piles[0] if piles else None
        left = sum([pile.source.count - pile.position for pile in piles])
        lot = card_at(left % _SEEDS, _SEEDS, piles[0].seed) % left
        for pile in piles:
            lot -= pile.source.count - pile.position
            if lot < 0:
                break
        return pile

    def _shuffle_key(self, source: "Source") -> int:
        return key_of(("%s\t%s" % (self._reader, source.name)).encode())

    def _pile(self, source: "Source", shuffled_at: int) -> "_Pile":
        key = key_of(("%s\t%s\t%d" % (self._reader, source.selection, shuffled_at)).encode())
        return _Pile(source, shuffled_at, (key ^ self._seed) % _SEEDS, key, self._recall(key))


class _Pile:
    """A deck in one shuffle's order. Its position only saves looking at seen cards again."""

    def __init__(
        self, source: "Source", shuffled_at: int, seed: int, position_key: int, position: int
    ) -> None:
        self.source = source
        self.shuffled_at = shuffled_at
        self.seed = seed
        self.position_key = position_key
        self.position = position

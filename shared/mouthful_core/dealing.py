"""Drawing a Reader's next card, so that none comes twice while they have an unseen one.

A card is known by its texts, so it is the same card in any deck and after any edit. The gadget
counts its shuffles, and remembers for each card the count at which it was last dealt. When a Reader
runs out, the count goes up and is noted for their decks: to that Reader, and to nobody else, every
card that was dealt before then is unseen again. Readers with the same language and the same `cards`
of their own count as one.

All that is remembered is a number for each key, which is a checksum of what the number means.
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

    def __init__(self, source: "Source", index: int, key: int, changes: "dict[int, int]") -> None:
        self.source = source
        self.index = index
        self.packed = source.packed
        self.key = key
        self.changes = changes
        self.is_reshuffled = False


def draw(
    sources: "Sequence[Source]", reader: str, recall: "Recall", seed: int, latest: int
) -> "Draw | None":
    """None if no card may be dealt at all. `latest` is the key of the card dealt before."""
    shuffles = recall(_SHUFFLES_KEY)
    piles = [_Pile(source, reader, recall, seed) for source in sources]
    run_key = key_of(reader.encode())
    run = recall(run_key)  # how many cards there have been since one of the user's own
    found = _draw_unseen(piles, run, 0)
    if found:
        found.changes = {pile.position_key: pile.position for pile in piles}
    else:
        shuffles += 1
        # The card just seen is not on top of a new shuffle, unless it is the only one.
        for avoided in (latest, 0):
            for pile in piles:
                pile.shuffle(shuffles)
            found = found or _draw_unseen(piles, run, avoided)
        if not found:
            return None
        found.is_reshuffled = True
        found.changes = {pile.shuffle_key: shuffles for pile in piles}
        found.changes[_SHUFFLES_KEY] = shuffles
    found.changes[found.key] = shuffles + 1
    found.changes[run_key] = 0 if found.source.is_own else min(run + 1, _MOST_BETWEEN_OWN)
    return found


class _Pile:
    """One Reader's way through one deck. Its position only saves looking at seen cards again."""

    def __init__(self, source: "Source", reader: str, recall: "Recall", seed: int) -> None:
        self.source = source
        self._reader = reader
        self._recall = recall
        self._gadget_seed = seed
        self.position_key = 0
        self.shuffle_key = key_of(("%s\t%s" % (reader, source.name)).encode())
        self.shuffle(recall(self.shuffle_key))
        self.position = recall(self.position_key)

    def shuffle(self, number: int) -> None:
        self._shuffled_at, self.position = number, 0
        meaning = "%s\t%s\t%d" % (self._reader, self.source.selection, number)
        self.position_key = key_of(meaning.encode())
        self._seed = (self.position_key + self._gadget_seed) % _SEEDS

    def lot(self) -> int:
        """A number that changes by chance with each card drawn."""
        return card_at(self.position % _SEEDS, _SEEDS, self._seed)

    def next_unseen(self, avoided: int) -> "Draw | None":
        source = self.source
        while self.position < source.count:
            index = card_at(self.position, source.count, self._seed)
            self.position += 1
            key = source.key_at(index)
            if key and key != avoided and self._recall(key) <= self._shuffled_at:
                return Draw(source, index, key, {})
        return None


def _draw_unseen(piles: "list[_Pile]", run: int, avoided: int) -> "Draw | None":
    """From a pile by lot, in proportion to what each has left, unless the user's own are due."""
    while True:
        piles = [pile for pile in piles if pile.position < pile.source.count]
        due = [pile for pile in piles if pile.source.is_own and run >= _MOST_BETWEEN_OWN] or piles
        if not due:
            return None
        left = [pile.source.count - pile.position for pile in due]
        which, lot = 0, sum([pile.lot() for pile in due]) % sum(left) if len(due) > 1 else 0
        while lot >= left[which]:
            which, lot = which + 1, lot - left[which]
        found = due[which].next_unseen(avoided)
        if found:
            return found

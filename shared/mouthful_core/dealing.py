"""A shuffled pile that takes a few numbers to remember, whatever the size of the deck.

A small Feistel network maps each position in the pile to a card. Every product stays
below 2**30, so MicroPython allocates nothing.
"""

from . import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

_SEEDS = 1 << 16


def card_at(position: int, count: int, seed: int) -> int:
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


class Pile:
    def __init__(
        self, count: int, seed: int, position: int = 0, latest: int = -1, run: int = 0
    ) -> None:
        """In a mix, `run` counts the cards that it has given since one of the user's own."""
        self.count = count
        self.seed = seed % _SEEDS
        self.position = position
        self.latest = latest
        self.run = run

    def state(self) -> "list[int]":
        """The arguments, after `count`, that make this pile again."""
        return [self.seed, self.position, self.latest, self.run]

    def lot(self) -> int:
        """A number below 65,536 that changes by chance with each card drawn."""
        return card_at(self.position % _SEEDS, _SEEDS, self.seed)

    def draw_unseen(self, may_deal: "Callable[[int], bool]") -> int:
        """The next card that passes the test, or -1 if the pile is used up."""
        index = self._next(may_deal)
        if index >= 0:
            self.latest = index
        return index

    def shuffle(self, may_deal: "Callable[[int], bool]") -> None:
        """So that the card just seen is not on top, unless it is the only one."""
        while True:
            self.seed, self.position = (self.seed + 1) % _SEEDS, 0
            is_repeat = self._next(may_deal) == self.latest and self._next(may_deal) >= 0
            if not is_repeat:
                self.position = 0
                return

    def _next(self, may_deal: "Callable[[int], bool]") -> int:
        while self.position < self.count:
            index = card_at(self.position, self.count, self.seed)
            self.position += 1
            if may_deal(index):
                return index
        return -1

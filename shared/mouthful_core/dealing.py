"""A shuffled pile that takes three numbers to remember, whatever the size of the deck.

A small Feistel network maps each position in the pile to a card. Every product stays
below 2**30, so MicroPython allocates nothing.
"""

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
    def __init__(self, count: int, seed: int, position: int = 0, latest: int = -1) -> None:
        self.count = count
        self.seed = seed % _SEEDS
        self.position = position
        self.latest = latest

    def draw(self, usable: int) -> int:
        """The next of the deck's first `usable` cards. None repeats until the pile is used up."""
        while True:
            if self.position >= self.count:
                self.seed = (self.seed + 1) % _SEEDS
                self.position = 0
            index = card_at(self.position, self.count, self.seed)
            self.position += 1
            if index == self.latest and usable > 1:
                # Only a new shuffle can open with the card just seen: shuffle again.
                self.position = self.count
            elif index < usable:
                self.latest = index
                return index

"""One picture for the ring: a palette colour for each pixel, clockwise from the top."""

from mouthful_core import const

from . import colors

_PLACES = const(5)
_DOTS = const(12)  # the smallest ring has a pixel for each


class Picture:
    def __init__(self, size: int) -> None:
        self.size = size
        self.pixels = bytearray(size)
        self._place_width = max(1, size * 3 // 20)
        self._solids: dict[int, bytearray] = {}

    def fill(self, color: int) -> None:
        self.pixels[:] = self._solid(color)

    def is_solid(self) -> bool:
        return self.pixels == self._solid(self.pixels[0])

    def arc(self, start: int, length: int, color: int) -> None:
        start %= self.size
        before_top = min(length, self.size - start)
        run = bytes((color,))
        self.pixels[start : start + before_top] = run * before_top
        self.pixels[: length - before_top] = run * (length - before_top)

    def arcs(self, count: int, color: int) -> None:
        """Evenly spaced, to be counted from across a room."""
        length = max(1, self.size * 3 // (5 * count))
        for index in range(count):
            self.arc(index * self.size // count - length // 2, length, color)

    def dot(self, index: int, color: int, start: int = 0) -> None:
        """One pixel, at an hour of a clock face."""
        self.pixels[(start + index * self.size // _DOTS) % self.size] = color

    def dots(self, count: int, color: int, direction: int = 1) -> None:
        for index in range(min(count, _DOTS)):
            self.dot(index * direction, color)

    def center_of(self, side: int) -> int:
        return side * self.size // _PLACES

    def place(self, side: int) -> None:
        """A side's own part of the ring, in its colour."""
        width = self._place_width
        self.arc(self.center_of(side) - width // 2, width, colors.OF_SIDE[side])

    def faint_place(self, side: int) -> None:
        self.pixels[self.center_of(side)] = colors.OF_SIDE[side] + colors.DIM

    def _solid(self, color: int) -> bytearray:
        # Kept, because finding room on a full heap is a good part of a press's delay.
        if color not in self._solids:
            self._solids[color] = bytearray(bytes((color,)) * self.size)
        return self._solids[color]

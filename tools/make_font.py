"""Write the gadget's font.bin from the public-domain misc-fixed fonts (Debian: xfonts-base).

python -m tools.make_font [--check] [FOLDER]
"""

import argparse
import gzip
import struct
import sys
from pathlib import Path

from mouthful_gadget.screen import font

TARGET = Path(font.__file__).with_name("font.bin")

# The parts of a PCF file that are read, and the one format that Debian builds.
_METRICS, _BITMAPS, _ENCODINGS = 4, 8, 32
_BIG_ENDIAN_WORD_ROWS = 0x0E
_COMPRESSED_METRICS = 0x100
_NO_GLYPH = 0xFFFF

# The smallest font squeezes these past recognition, or into another character.
_REDRAWN_LETTERS = "бмфыюЁМБ"
_REDRAWN_ROWS = """
...#. ..... ..... ..... ..... #..#. ..... .....
###.. ..... ..#.. ..... ..... ..... #...# ####.
#.... ..... ..#.. ..... ..... ####. ##.## #....
.##.. #...# .###. #...# #..#. #.... #.#.# ###..
#..#. ##.## #.#.# ##..# ###.# ###.. #.#.# #..#.
#..#. #.#.# #.#.# #.#.# #.#.# #.... #...# #..#.
.##.. #...# .###. ##..# #..#. ####. #...# ###..
..... ..... ..#.. ..... ..... ..... ..... .....
"""


class PcfFont:
    """Pillow's PCF reader stops at 256 characters, so this one reads the three tables itself."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        (count,) = struct.unpack_from("<I", data, 4)
        entries = [struct.unpack_from("<4I", data, 8 + 16 * index) for index in range(count)]
        formats = {kind: layout for kind, layout, _, _ in entries}
        if (
            formats[_BITMAPS] != _BIG_ENDIAN_WORD_ROWS
            or not formats[_METRICS] & _COMPRESSED_METRICS
        ):
            raise ValueError("an unexpected PCF layout")
        self._tables = {kind: offset + 4 for kind, _, _, offset in entries}

    def rows(self, point: int, width: int, height: int) -> tuple[int, ...]:
        """A glyph's rows from the top, each 32 bits with the leftmost pixel highest."""
        index = self._index(point)
        metrics = struct.unpack_from("5B", self._data, self._tables[_METRICS] + 2 + 5 * index)
        left, right, _, ascent, descent = (value - 128 for value in metrics)
        if (left, right, ascent + descent) != (0, width, height):
            raise ValueError(f"U+{point:04X} does not fill its cell")
        bitmaps = self._tables[_BITMAPS]
        (count,) = struct.unpack_from(">I", self._data, bitmaps)
        (offset,) = struct.unpack_from(">I", self._data, bitmaps + 4 + 4 * index)
        return struct.unpack_from(f">{height}I", self._data, bitmaps + 20 + 4 * count + offset)

    def _index(self, point: int) -> int:
        table = self._tables[_ENCODINGS]
        first_low, last_low, first_high, _ = struct.unpack_from(">4H", self._data, table)
        cell = ((point >> 8) - first_high) * (last_low - first_low + 1) + (point & 255) - first_low
        index: int = struct.unpack_from(">H", self._data, table + 10 + 2 * cell)[0]
        if index == _NO_GLYPH:
            raise ValueError(f"U+{point:04X} is missing")
        return index


def columns_of(rows: tuple[int, ...], width: int) -> bytes:
    return bytes(
        sum((row >> 31 - x & 1) << bit for bit, row in enumerate(rows[top : top + 8]))
        for top in range(0, len(rows), 8)
        for x in range(width)
    )


def redrawn_rows(letter: str) -> tuple[int, ...]:
    drawn = _REDRAWN_ROWS.split()[_REDRAWN_LETTERS.index(letter) :: len(_REDRAWN_LETTERS)]
    return tuple(int(row.replace("#", "1").replace(".", "0").ljust(32, "0"), 2) for row in drawn)


def build(folder: Path) -> bytes:
    points = [point for first, last in font.RANGES for point in range(first, last + 1)]
    data = bytearray(font.MAGIC)
    for width, height in font.SIZES:
        # 10x20 has thick strokes, and 9x15 matches it only in bold.
        name = f"{width}x{height}{'B' if width == 9 else ''}.pcf.gz"
        source = PcfFont(gzip.decompress((folder / name).read_bytes()))
        for point in points:
            is_redrawn = width == font.SMALL_WIDTH and chr(point) in _REDRAWN_LETTERS
            rows = redrawn_rows(chr(point)) if is_redrawn else source.rows(point, width, height)
            data += columns_of(rows, width)
    return bytes(data)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default="/usr/share/fonts/X11/misc")
    parser.add_argument("--check", action="store_true", help="only say whether it is current")
    arguments = parser.parse_args()
    data = build(arguments.folder)
    if not arguments.check:
        TARGET.write_bytes(data)
    elif TARGET.read_bytes() != data:
        sys.exit(f"{TARGET} is out of date: run python -m tools.make_font")


if __name__ == "__main__":
    main()

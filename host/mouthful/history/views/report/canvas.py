"""Shapes, and text that is made to fit, for the report's picture."""

import io
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

REGULAR, BOLD, BLACK = "Roboto-Regular", "Roboto-Bold", "Roboto-Black"

_OVERSAMPLING = 2  # Pillow does not smooth the edges of shapes
_LEAST_SHRINK = 0.62  # text that would have to be smaller than this is cut short instead
_NO_CHARACTER = "\uffff"


@cache
def _font(face: str, size: int) -> ImageFont.FreeTypeFont:
    data = (files("font_roboto") / "files" / f"{face}.ttf").read_bytes()
    return ImageFont.truetype(io.BytesIO(data), size * _OVERSAMPLING)


def width_of(text: str, face: str, size: int) -> float:
    return _font(face, size).getlength(text) / _OVERSAMPLING


def wrapped(pieces: Sequence[str], face: str, size: int, room: float) -> list[str]:
    """Lines of whole pieces. One that is too wide has a line to itself."""
    lines: list[str] = []
    for piece in pieces:
        if lines and width_of(f"{lines[-1]} {piece}", face, size) <= room:
            lines[-1] += f" {piece}"
        else:
            lines.append(piece)
    return lines


def _is_in_font(char: str) -> bool:
    font = _font(REGULAR, 20)
    return bytes(font.getmask(char)) != bytes(font.getmask(_NO_CHARACTER))


class Canvas:
    def __init__(self, width: int, most_height: int, background: str) -> None:
        size = width * _OVERSAMPLING, most_height * _OVERSAMPLING
        self._image = Image.new("RGB", size, background)
        self._draw = ImageDraw.Draw(self._image)
        self._written: set[str] = set()

    def box(
        self, x: float, y: float, width: float, height: float, radius: float, fill: str
    ) -> None:
        corners = [round(edge * _OVERSAMPLING) for edge in (x, y, x + width, y + height)]
        self._draw.rounded_rectangle(corners, radius * _OVERSAMPLING, fill)

    def dot(self, x: float, y: float, radius: float, fill: str) -> None:
        self._draw.circle((x * _OVERSAMPLING, y * _OVERSAMPLING), radius * _OVERSAMPLING, fill)

    def polygon(self, points: Sequence[tuple[float, float]], fill: str) -> None:
        self._draw.polygon([(x * _OVERSAMPLING, y * _OVERSAMPLING) for x, y in points], fill)

    def text(
        self,
        at: tuple[float, float],
        text: str,
        style: tuple[str, int, str],
        room: float,
        align: str = "l",
    ) -> None:
        """One line, centred on its height. `style` is a face, a size and a colour."""
        face, size, colour = style
        least_size = round(size * _LEAST_SHRINK)
        while size > least_size and width_of(text, face, size) > room:
            size -= 1
        while len(text) > 1 and width_of(text, face, size) > room:
            text = text[:-2].rstrip() + "…"
        self._written.update(text)
        x, y = (each * _OVERSAMPLING for each in at)
        self._draw.text((x, y), text, colour, _font(face, size), f"{align}m")

    def missing_characters(self) -> list[str]:
        """Those that were written, and came out as the font's blank."""
        return sorted(char for char in self._written if not _is_in_font(char))

    def finished(self, height: int) -> Image.Image:
        top = self._image.crop((0, 0, self._image.width, height * _OVERSAMPLING))
        return top.reduce(_OVERSAMPLING)

"""The files that are committed, and whether they still match the source.

Another computer rounds, cuts faces into triangles and smooths letters a little differently. So two
files are compared by what they show, and not by their bytes.
"""

import re
from collections.abc import Callable, Iterator
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageFilter
from pypdf import PdfReader

from hardware.case.model import Model, prints
from hardware.case.pictures import guide_pictures
from hardware.case.solids import from_triangles
from hardware.case.stl import faces_in, to_stl
from hardware.case.template import template
from hardware.case.wires import Wire, wire_table

CHECKOUT = Path(__file__).parents[2]
PRINTS = "hardware/case/print"

Files = dict[str, bytes]  # by their paths within the checkout

_GUIDE = "docs/case.md"
_OWN_FILES = (f"{PRINTS}/*.stl", f"{PRINTS}/*.pdf", "docs/pictures/case-*.png")
_WIRE_TABLE = re.compile(r"^\| Wire \|.*\n(?:\|.*\n)*", re.MULTILINE)
_PATH_OPERATORS = (b"cm", b"m", b"l", b"c", b"re")
_SAME_MM3 = 0.5  # a pilot hole that is 0.1 mm wider takes out three times this
_SAME_MM = 0.02
_BLUR_PIXELS, _SAME_LEVELS = 4, 48


def files(model: Model, wires: list[Wire], checkout: Path) -> Files:
    guide = (checkout / _GUIDE).read_text("utf-8")
    pictures = guide_pictures(model, wires)
    return {
        **{f"{PRINTS}/{name}.stl": to_stl(solid) for name, solid in prints(model).items()},
        **{f"docs/pictures/case-{name}.png": _png(image) for name, image in pictures.items()},
        f"{PRINTS}/template.pdf": template(model.layout),
        _GUIDE: _WIRE_TABLE.sub(wire_table(model.layout, wires), guide).encode(),
    }


def stale(fresh: Files, checkout: Path) -> Iterator[str]:
    """Those that are missing, or that show something else."""
    for name, data in fresh.items():
        path = checkout / name
        if not path.exists() or not _ALIKE[path.suffix](path.read_bytes(), data):
            yield name


def left_over(fresh: Files, checkout: Path) -> list[str]:
    there = (
        path.relative_to(checkout).as_posix() for own in _OWN_FILES for path in checkout.glob(own)
    )
    return sorted(set(there) - set(fresh))


def _png(image: Image.Image) -> bytes:
    png = BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def _same_solid(one: bytes, other: bytes) -> bool:
    this, that = (from_triangles(faces_in(stl)) for stl in (one, other))
    return bool((this - that).volume() + (that - this).volume() < _SAME_MM3)


def _same_picture(one: bytes, other: bytes) -> bool:
    blur = ImageFilter.BoxBlur(_BLUR_PIXELS)
    this, that = (Image.open(BytesIO(png)).convert("RGB").filter(blur) for png in (one, other))
    if not np.allclose(this.size, that.size, rtol=0, atol=1):
        return False
    difference = ImageChops.difference(this, that.resize(this.size))
    return bool(np.asarray(difference).max() < _SAME_LEVELS)


def _same_drawing(one: bytes, other: bytes) -> bool:
    (words, numbers), (other_words, other_numbers) = _drawing(one), _drawing(other)
    return (
        words == other_words
        and len(numbers) == len(other_numbers)
        and np.allclose(numbers, other_numbers, rtol=0, atol=_SAME_MM)
    )


def _drawing(pdf: bytes) -> tuple[list[str], list[float]]:
    """Its words, and the numbers of its paper and its paths."""
    [page] = PdfReader(BytesIO(pdf)).pages
    contents = page.get_contents()
    assert contents is not None
    paths = (operands for operands, verb in contents.operations if verb in _PATH_OPERATORS)
    return page.extract_text().split(), [*page.mediabox, *(n for path in paths for n in path)]


def _same_text(one: bytes, other: bytes) -> bool:
    return one.splitlines() == other.splitlines()


_ALIKE: dict[str, Callable[[bytes, bytes], bool]] = {
    ".stl": _same_solid,
    ".png": _same_picture,
    ".pdf": _same_drawing,
    ".md": _same_text,
}

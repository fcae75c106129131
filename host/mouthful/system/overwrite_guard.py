"""The one rule for a file that the user names: it replaces only Mouthful's own output.

Most of that is known by a mark inside it, on any computer. A saved deck is there to be edited, so
it is Mouthful's only while it is exactly as this computer saved it.
"""

import hashlib
import io
import re
from pathlib import Path
from typing import TYPE_CHECKING

from mouthful.system import folders, safe_writes
from mouthful.system.errors import ProblemError

if TYPE_CHECKING:
    from PIL.Image import Image

MAKER = "Mouthful"

_MARKS = (
    rb"\Z",  # An empty file has nothing to lose.
    rb'\[\s*(\]\s*\Z|\{"id": "\w+", "rules")',
    rb"(\xef\xbb\xbf)?number[,;]id[,;](date[,;]not_before|turn[,;]round)[,;]",
    rb"\s*<!doctype html>.{0,300}style-src 'unsafe-inline'.>\s*<title>" + MAKER.encode(),
    rb"\x89PNG.{0,64}tEXtSoftware\0" + MAKER.encode(),
    rb"PK\x03\x04.{26}mouthful-notes\.json",
    rb"%PDF.*/Creator \(" + MAKER.encode() + rb"\)",
    # A copy of a used gadget's flash has a count of its games, and may be their only backup.
    rb'UF2\n(?!.*"games":\d).*mouthful_rp2',
)
_MOST_READ_BYTES = 32 * 1024 * 1024  # more than any deck, PDF or UF2 of ours
_SAVED_DECKS = "saved-decks"  # holds an empty file under the hash of each


def write(path: Path, data: bytes, force: bool) -> None:
    check_replaceable(path, force, data)
    safe_writes.write(path, data)


def write_deck(path: Path, data: bytes, force: bool) -> None:
    check_replaceable(path, force, data)
    safe_writes.write(
        folders.made_data_folder(_SAVED_DECKS) / hashlib.sha256(data).hexdigest(), b""
    )
    safe_writes.write(path, data)


def check_replaceable(path: Path, force: bool, fresh: bytes | None = None) -> None:
    if not force and path.is_file() and not is_own(path, fresh):
        raise ProblemError(
            f"{path} exists, and is not Mouthful's own output.",
            "Choose another name, or add --force to replace it.",
        )


def marked_png(image: "Image") -> bytes:
    from PIL.PngImagePlugin import PngInfo  # The static site lacks it.

    mark, png = PngInfo(), io.BytesIO()
    mark.add_text("Software", MAKER)
    image.save(png, "PNG", pnginfo=mark)
    return png.getvalue()


def is_own(path: Path, fresh: bytes | None = None) -> bool:
    """A file that already holds the `fresh` contents counts too."""
    with path.open("rb") as file:
        data = file.read(_MOST_READ_BYTES)
    if data == fresh:
        return True
    saved_deck = folders.data_folder() / _SAVED_DECKS / hashlib.sha256(data).hexdigest()
    return saved_deck.exists() or any(re.match(mark, data, re.DOTALL) for mark in _MARKS)

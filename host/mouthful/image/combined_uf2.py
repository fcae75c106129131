"""One UF2 file that holds MicroPython and all of Mouthful."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from mouthful.image import filesystem, flash_space, micropython, uf2
from mouthful.image.boards import Board


class Image(NamedTuple):
    data: bytes
    games_that_fit: int


def build(
    board: Board,
    files: dict[str, bytes],
    micropython_path: Path | None,
    say: Callable[[str], object],
) -> Image:
    stock = micropython.obtain(board, micropython_path, say)
    contents, free_blocks = filesystem.build(files, stock.build.filesystem_blocks)
    return Image(pack(stock, contents), flash_space.checked_games(free_blocks))


def pack(stock: micropython.Stock, filesystem_contents: bytes) -> bytes:
    # Blank blocks go in too, or what the flash held before would show through.
    pages = uf2.pages_of(stock.build.filesystem_address, filesystem_contents)
    return uf2.pack(stock.program._replace(pages=stock.program.pages | pages))

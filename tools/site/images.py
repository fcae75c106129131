"""The ready UF2 files that the site offers for a blank board."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from mouthful.image import boards, bytecode, combined_uf2, micropython, payload
from mouthful.image.boards import Board


class Image(NamedTuple):
    board: Board
    data: bytes

    @property
    def title(self) -> str:
        """A board that takes either of two Picos says which."""
        if self.board.variant_of or boards.variants_of(self.board):
            return f"{self.board.title} ({boards.usual_with(self.board.chip).title})"
        return self.board.title


def built(
    stock_files: Sequence[Path], may_download: bool, say: Callable[[str], object]
) -> list[Image]:
    """Returns one for each board whose MicroPython is among the files, or may be downloaded."""
    at_hand = {micropython.read(path).build: path for path in stock_files}
    images = []
    for board in sorted(boards.BOARDS, key=lambda each: not each.is_ready_made):
        stock = at_hand.get(board.own_build or board.build) or at_hand.get(board.build)
        if stock or may_download:
            files = payload.data_files({}, board=board) | bytecode.program_files()
            images.append(Image(board, combined_uf2.build(board, files, stock, say).data))
    return images

"""The stock MicroPython that the emulated chip runs: a given UF2, or else the pinned release."""

import functools
import os
import sys
from pathlib import Path

from filelock import FileLock

from mouthful.build import boards, micropython
from mouthful.build.boards import Board
from mouthful.system.errors import ProblemError
from tools.needs import UnmetNeedError

_VARIABLES = {
    boards.PICO.option: "MOUTHFUL_MICROPYTHON",
    boards.PICO_W.option: "MOUTHFUL_MICROPYTHON_W",
}
# Taken at import, before a test or a benchmark moves both to scratch folders.
_STARTED_IN = Path.cwd()
_DOWNLOADS = micropython.downloads_folder().resolve()

# Stdout is for the benchmarks' table.
_say = functools.partial(print, file=sys.stderr)


def stock_image(board: Board) -> Path:
    """Raises UnmetNeedError if none can be had, and a plain ProblemError for a wrong one."""
    variable = _VARIABLES[board.option]
    if named := os.environ.get(variable):
        return _given(board, variable, _STARTED_IN / Path(named).expanduser())
    return _downloaded(board, variable)


def _given(board: Board, variable: str, path: Path) -> Path:
    try:
        micropython.obtain(board, path, _say)
    except ProblemError as problem:
        cure = f"Set {variable} to stock MicroPython for the {board.title}, or unset it."
        raise ProblemError(problem.cause, cure) from problem
    return path


def _downloaded(board: Board, variable: str) -> Path:
    path = _DOWNLOADS / board.release_file
    url = micropython.RELEASES_URL + board.release_file
    cure = f"Fetch {url} elsewhere, and set {variable} to its path."
    try:
        # Tests run side by side, and one must not read the file while another writes it.
        with FileLock(path.with_suffix(".lock")):
            micropython.pinned_release(board, _DOWNLOADS, _say)
    except ProblemError as problem:
        raise UnmetNeedError(problem.cause, cure) from problem
    except OSError as error:
        raise UnmetNeedError(f"Cannot write in {_DOWNLOADS}: {error.strerror}.", cure) from error
    return path

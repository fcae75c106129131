"""The stock MicroPython that the emulated chip runs: a given UF2, or else the pinned release."""

import functools
import os
import sys
from pathlib import Path

from filelock import FileLock

from mouthful.image import micropython
from mouthful.image.boards import Build
from mouthful.system.errors import ProblemError
from tools.needs import UnmetNeedError

_VARIABLE = "MOUTHFUL_MICROPYTHON"
# Taken at import, before a test or a benchmark moves both to scratch folders.
_STARTED_IN = Path.cwd()
_DOWNLOADS = micropython.downloads_folder().resolve()

# Stdout is for the benchmarks' table.
_say = functools.partial(print, file=sys.stderr)


def stock_image(build: Build) -> Path:
    """Raises UnmetNeedError if none can be had, and a plain ProblemError for a wrong one."""
    if named := os.environ.get(_VARIABLE):
        return _given(build, _STARTED_IN / Path(named).expanduser())
    return _downloaded(build)


def _given(build: Build, path: Path) -> Path:
    fix = f"Set {_VARIABLE} to stock MicroPython for the {build.board_name}, or unset it."
    try:
        found = micropython.read(path).build
    except ProblemError as problem:
        raise ProblemError(problem.cause, fix) from problem
    if found != build:
        raise ProblemError(f"{path} is MicroPython for the {found.board_name}.", fix)
    return path


def _downloaded(build: Build) -> Path:
    path = _DOWNLOADS / build.release_file
    url = micropython.RELEASES_URL + build.release_file
    fix = f"Fetch {url} elsewhere, and set {_VARIABLE} to its path."
    try:
        # Tests run side by side, and one must not read the file while another writes it.
        with FileLock(path.with_suffix(".lock")):
            micropython.pinned_release(build, _DOWNLOADS, _say)
    except ProblemError as problem:
        raise UnmetNeedError(problem.cause, fix) from problem
    except OSError as error:
        raise UnmetNeedError(f"Cannot write in {_DOWNLOADS}: {error.strerror}.", fix) from error
    return path

"""MicroPython itself: the pinned release, or a file that the user names."""

import hashlib
import re
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from mouthful.image import boards, uf2
from mouthful.image.boards import Board, Build
from mouthful.system import folders
from mouthful.system.errors import ProblemError

RELEASES_URL = "https://micropython.org/resources/firmware/"

_MOST_BYTES = 8 * 1024 * 1024
_SILENCE_TIMEOUT_S = 15
_DOWNLOAD_TIMEOUT_S = 300


class Stock(NamedTuple):
    build: Build
    program: uf2.Program


def obtain(board: Board, path: Path | None, say: Callable[[str], object]) -> Stock:
    """A file may hold the board's own build, in place of the plain one."""
    if not path:
        return Stock(board.build, uf2.unpack(pinned_release(board.build, downloads_folder(), say)))
    stock = read(path)
    if stock.build not in (board.build, board.own_build):
        owner = boards.taking(stock.build)
        title = owner.title if owner.own_build else stock.build.board_name
        raise ProblemError(
            f"{path} is MicroPython for the {title} (--board {owner.option}).",
            f"For a {board.title}, give {RELEASES_URL}{board.build.release_file}, "
            "or leave out --micropython to have it downloaded.",
        )
    return stock


def board_meant_by(path: Path | None) -> Board | None:
    """For when --board is not given: the board whose own build the file holds."""
    return boards.reporting(read(path).build.machine) if path else None


def downloads_folder() -> Path:
    return folders.data_folder() / "downloads"


def read(path: Path) -> Stock:
    """Whichever of our builds the file holds."""
    try:
        with path.open("rb") as file:
            program = uf2.unpack(file.read(_MOST_BYTES))
        return Stock(_build_of(program), program)
    except OSError as error:
        raise ProblemError(
            f"Cannot read {path}: {error.strerror}.", "Check the path given to --micropython."
        ) from error
    except uf2.Uf2Error as error:
        raise ProblemError(
            f"{path} {error}.",
            f"Give {RELEASES_URL}{boards.RPI_PICO.release_file}, or {boards.RPI_PICO2.name} "
            "for a Pico 2 or 2 W, or leave out --micropython to have it downloaded.",
        ) from error


def _code_of(program: uf2.Program) -> bytes:
    return b"".join(page for _, page in sorted(program.pages.items()))


def _build_of(program: uf2.Program) -> Build:
    code = _code_of(program)
    if b"MicroPython" not in code or b"Adafruit CircuitPython" in code:
        raise uf2.Uf2Error("is not MicroPython")
    if any(machine.encode() in code for machine in boards.W_BUILDS):
        raise uf2.Uf2Error("is a W build of MicroPython, but Mouthful needs the plain build")
    builds = (each.own_build or each.build for each in boards.BOARDS if each.chip == program.chip)
    build = next((build for build in builds if build.machine.encode() in code), None)
    if not build:
        raise uf2.Uf2Error("is MicroPython for another board")
    if max(program.pages) >= build.filesystem_address:
        raise uf2.Uf2Error("holds more than MicroPython, and reaches into the space for files")
    version = re.search(rb"MicroPython[ -]v?(\d+)\.(\d+)\.", code)
    if version and (int(version[1]), int(version[2])) < boards.OLDEST_MICROPYTHON:
        raise uf2.Uf2Error(f"is MicroPython {int(version[1])}.{int(version[2])}, which is too old")
    return build


def pinned_release(build: Build, folder: Path, say: Callable[[str], object]) -> bytes:
    """Downloaded, unless `folder` has it from last time."""
    cached = folder / build.release_file
    data = b""
    with suppress(OSError):
        data = cached.read_bytes()
    # It is checked at every use, so a half-written copy is simply fetched again.
    if _doubt(build, data):
        data = _fetch(build, say)
        with suppress(OSError):
            cached.parent.mkdir(parents=True, exist_ok=True)
            cached.write_bytes(data)
    if not build.release_sha256:
        say(
            f"No hash of {build.release_file} is published, so a changed file could pass. It is "
            f"a whole UF2 of MicroPython {boards.RELEASE_TAG} for the {build.board_name}, and its "
            f"SHA-256 is {hashlib.sha256(data).hexdigest()}."
        )
    return data


def _fetch(build: Build, say: Callable[[str], object]) -> bytes:
    import http.client  # The static site lacks it, and never downloads.

    url = RELEASES_URL + build.release_file
    fix = f"Check the network and try again, or fetch {url} elsewhere and give it to --micropython."
    say(f"Downloading {build.release_file}.")
    try:
        data = _download(url)
    except (OSError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", error)
        raise ProblemError(f"Cannot download MicroPython: {reason}.", fix) from error
    if doubt := _doubt(build, data):
        raise ProblemError(
            f"The download is not the MicroPython release: {doubt}, as when "
            "a Wi-Fi login page answers instead.",
            fix,
        )
    return data


def _doubt(build: Build, data: bytes) -> str | None:
    """Why this cannot be the pinned release. With no hash, only what it says of itself tells."""
    if build.release_sha256:
        is_same = hashlib.sha256(data).hexdigest() == build.release_sha256
        return None if is_same else "its SHA-256 differs"
    try:
        program = uf2.unpack(data)
        if _build_of(program) != build:
            return "it is for another board"
    except uf2.Uf2Error as error:
        return f"it {error}"
    is_release = f"MicroPython {boards.RELEASE_TAG} ".encode() in _code_of(program)
    return None if is_release else f"it is not version {boards.RELEASE_TAG}"


def _download(url: str) -> bytes:
    import urllib.request

    give_up_at = time.monotonic() + _DOWNLOAD_TIMEOUT_S
    request = urllib.request.Request(url, headers={"User-Agent": "mouthful"})
    data = bytearray()
    with urllib.request.urlopen(request, timeout=_SILENCE_TIMEOUT_S) as response:
        if urlsplit(response.url).scheme != urlsplit(url).scheme:
            raise ConnectionError("it was redirected to an address that is not secure")
        while len(data) < _MOST_BYTES and (chunk := response.read1(65536)):
            if time.monotonic() > give_up_at:
                raise TimeoutError("it is too slow")
            data += chunk
    return bytes(data)

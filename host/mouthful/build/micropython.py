"""MicroPython itself: the pinned release, or a file that the user names."""

import hashlib
import http.client
import re
import time
import urllib.request
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mouthful.build import boards, uf2
from mouthful.build.boards import Board
from mouthful.system import places
from mouthful.system.errors import ProblemError

RELEASES_URL = "https://micropython.org/resources/firmware/"

_MOST_BYTES = 8 * 1024 * 1024
_SILENCE_TIMEOUT_S = 15
_DOWNLOAD_TIMEOUT_S = 300


def obtain(board: Board, path: Path | None, say: Callable[[str], object]) -> uf2.Pages:
    if path:
        return _from_file(board, path)
    return uf2.unpack(pinned_release(board, downloads_folder(), say))


def downloads_folder() -> Path:
    return places.data_folder() / "downloads"


def _from_file(board: Board, path: Path) -> uf2.Pages:
    try:
        with path.open("rb") as file:
            pages = uf2.unpack(file.read(_MOST_BYTES))
        _check_contents(board, pages)
    except OSError as error:
        raise ProblemError(
            f"Cannot read {path}: {error.strerror}.", "Check the path given to --micropython."
        ) from error
    except uf2.Uf2Error as error:
        raise ProblemError(
            f"{path} {error}.",
            f"For a {board.title}, give {RELEASES_URL}{board.release_file}, "
            "or leave out --micropython to have it downloaded.",
        ) from error
    return pages


def _check_contents(board: Board, pages: uf2.Pages) -> None:
    program = b"".join(page for _, page in sorted(pages.items()))
    if b"MicroPython" not in program or b"Adafruit CircuitPython" in program:
        raise uf2.Uf2Error("is not MicroPython")
    if board.machine.encode() not in program:
        other = next((other for other in boards.BOARDS if other.machine.encode() in program), None)
        which = f"the {other.title} (--board {other.option})" if other else "another board"
        raise uf2.Uf2Error(f"is MicroPython for {which}")
    if max(pages) >= board.filesystem_address:
        raise uf2.Uf2Error("holds more than MicroPython, and reaches into the space for files")
    version = re.search(rb"MicroPython[ -]v?(\d+)\.(\d+)\.", program)
    if version and (int(version[1]), int(version[2])) < boards.OLDEST_MICROPYTHON:
        raise uf2.Uf2Error(f"is MicroPython {int(version[1])}.{int(version[2])}, which is too old")


def pinned_release(board: Board, folder: Path, say: Callable[[str], object]) -> bytes:
    """Downloaded, unless `folder` has it from last time."""
    cached = folder / board.release_file
    with suppress(OSError):
        # The hash is checked at every use, so a half-written copy is simply fetched again.
        if _is_release(board, data := cached.read_bytes()):
            return data
    url = RELEASES_URL + board.release_file
    cure = (
        f"Check the network and try again, or fetch {url} elsewhere and give it to --micropython."
    )
    say(f"Downloading {board.release_file}.")
    try:
        data = _download(url)
    except (OSError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", error)
        raise ProblemError(f"Cannot download MicroPython: {reason}.", cure) from error
    if not _is_release(board, data):
        raise ProblemError(
            "The download is not the MicroPython release: its SHA-256 differs, as when "
            "a Wi-Fi login page answers instead.",
            cure,
        )
    with suppress(OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_bytes(data)
    return data


def _is_release(board: Board, data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest() == board.release_sha256


def _download(url: str) -> bytes:
    give_up_at = time.monotonic() + _DOWNLOAD_TIMEOUT_S
    request = urllib.request.Request(url, headers={"User-Agent": "mouthful"})
    data = bytearray()
    with urllib.request.urlopen(request, timeout=_SILENCE_TIMEOUT_S) as response:
        while len(data) < _MOST_BYTES and (chunk := response.read1(65536)):
            if time.monotonic() > give_up_at:
                raise TimeoutError("it is too slow")
            data += chunk
    return bytes(data)

"""The drive that a Pico shows while it is in BOOTSEL mode."""

import os
import re
import string
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mouthful.system.errors import ProblemError

_CHUNK_BYTES = 256 * 1024
_RP2040_ID = "RPI-RP2"
_LINUX_DEVICE = Path("/dev/disk/by-label") / _RP2040_ID
_USUAL_PARENTS = ("Volumes", "media", "media/*", "run/media/*", "mnt", "mnt/chromeos/removable")


def find_drives() -> list[Path]:
    return sorted({folder.resolve() for folder in _candidates() if board_id(folder)})


def board_id(folder: Path) -> str | None:
    """None unless `folder` is the drive of a Raspberry Pi chip."""
    with suppress(OSError, ValueError):
        info = (folder / "INFO_UF2.TXT").read_text(encoding="ascii", errors="replace")
        if found := re.search(r"Board-ID: *(RP\S+)", info):
            return found[1]
    return None


def check_chip(drive: Path) -> None:
    if (found := board_id(drive)) != _RP2040_ID:
        raise ProblemError(
            f"The board at {drive} has an {found}, as the Pico 2 does, and Mouthful is "
            "for the RP2040.",
            "Use a Pico or a Pico W.",
        )


def check_none_is_unmounted() -> None:
    """For when no drive was found. Linux without a desktop mounts nothing by itself."""
    if _LINUX_DEVICE.exists():
        raise ProblemError(
            "A Pico is in BOOTSEL mode, but its drive is not mounted.",
            f"Run `udisksctl mount -b {_LINUX_DEVICE}`, and try again.",
        )


def copy_to(drive: Path, image: bytes, advance: Callable[[int], None]) -> None:
    try:
        with (drive / "mouthful.uf2").open("wb") as file:
            for start in range(0, len(image), _CHUNK_BYTES):
                advance(file.write(image[start : start + _CHUNK_BYTES]))
                file.flush()
                os.fsync(file.fileno())
    except OSError as error:
        # The Pico restarts on the last block, which some systems take for a failed write.
        if board_id(drive):
            raise ProblemError(
                f"Cannot write to {drive}: {error.strerror}.",
                "Plug the Pico in again with BOOTSEL held, and see that its drive is writable.",
            ) from error


def _candidates() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase[3:]]
    # Only likely places are looked into, since a dead network mount would hang the look.
    folders: list[Path] = []
    for parent in _USUAL_PARENTS:
        with suppress(OSError):
            folders += Path("/").glob(f"{parent}/RP*")
    with suppress(OSError):
        mounts = os.fsdecode(Path("/proc/mounts").read_bytes())
        points = re.findall(r"^\S+ (\S+) (?:vfat|msdos) ", mounts, re.MULTILINE)
        folders += [Path(point.replace("\\040", " ")) for point in points]
    return folders

"""The drive that a board shows while it is in BOOTSEL mode."""

import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from mouthful.device import volumes
from mouthful.image.boards import CHIPS, Chip
from mouthful.system.errors import ProblemError

_CHUNK_BYTES = 256 * 1024
_CLUSTER_BYTES = 4096
_LABELS = tuple(chip.drive_label for chip in CHIPS)
_AGAIN = "Plug the board in again with BOOTSEL held, and run the same command."


class Drive(NamedTuple):
    folder: Path
    chip: Chip

    @property
    def is_there(self) -> bool:
        with suppress(ProblemError):
            return drive_at(self.folder) is not None
        return False


def drive_at(folder: Path) -> Drive | None:
    """None unless `folder` is a BOOTSEL drive. One that may not be read is a ProblemError."""
    try:
        info = (folder / "INFO_UF2.TXT").read_text(encoding="ascii", errors="replace")
    except PermissionError as error:
        raise _forbidden(folder) from error
    except (OSError, ValueError):
        return None
    board_ids = re.findall(r"Board-ID: *(\S+)", info)
    return next((Drive(folder, chip) for chip in CHIPS if chip.drive_label in board_ids), None)


def find_drives() -> list[Drive]:
    """Those that can be read."""
    found = set()
    for volume in volumes.mounted():
        with suppress(ProblemError):
            if drive := drive_at(volume.folder):
                found.add(drive._replace(folder=drive.folder.resolve()))
    return sorted(found)


def check_none_is_forbidden() -> None:
    """For when no drive was found. Only its label tells a board's from any other locked volume."""
    for volume in volumes.mounted():
        if volume.label.startswith(_LABELS):
            drive_at(volume.folder)


def mount_advice() -> str | None:
    """How to mount the drive of a board in BOOTSEL mode, if one is waiting for that."""
    device = next(filter(None, map(volumes.unmounted_device, _LABELS)), None)
    if not device:
        return None
    return f"Run `udisksctl mount -b {device}`, or else `sudo mount -o uid=$(id -u) {device} /mnt`."


def copy_to(drive: Drive, image: bytes, advance: Callable[[int], None]) -> None:
    """Only the board's restart shows that the last cluster arrived."""
    last_start = (len(image) - 1) // _CLUSTER_BYTES * _CLUSTER_BYTES
    is_ending = False
    try:
        with (drive.folder / "mouthful.uf2").open("wb") as file:
            for start, end in pairwise([*range(0, last_start, _CHUNK_BYTES), last_start, None]):
                if not drive.is_there:
                    raise _vanished(drive)
                is_ending = end is None
                advance(file.write(image[start:end]))
                file.flush()
                os.fsync(file.fileno())
    except OSError as error:
        # The board restarts on the last block, which macOS usually takes for a failed write.
        if is_ending:
            return
        if not drive.is_there:
            raise _vanished(drive) from error
        raise ProblemError(
            f"Cannot write to {drive.folder}: {error.strerror}.",
            f"See that the drive is mounted for you to write to. {_AGAIN}",
        ) from error


def _vanished(drive: Drive) -> ProblemError:
    return ProblemError(
        f"The drive at {drive.folder} went away before the copy was complete.",
        f"Check the cable, and use no hub. {_AGAIN}",
    )


def _forbidden(folder: Path) -> ProblemError:
    if sys.platform == "darwin":
        fix = (
            "Allow your terminal to use removable volumes, in System Settings under "
            "Privacy & Security, Files and Folders."
        )
    elif sys.platform == "win32":
        fix = "Ask whoever manages this computer to allow removable drives."
    else:
        fix = "Unmount it, and run this again to be told how to mount it as yourself."
    return ProblemError(f"You have no permission to read the drive at {folder}.", fix)

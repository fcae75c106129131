"""The drive that a Pico shows while it is in BOOTSEL mode."""

import os
import re
import string
import sys
from contextlib import suppress
from pathlib import Path


def find_drives() -> list[Path]:
    return [folder for folder in _mount_points() if board_id(folder)]


def board_id(folder: Path) -> str | None:
    with suppress(OSError):
        info = (folder / "INFO_UF2.TXT").read_text(encoding="ascii", errors="replace")
        if found := re.search(r"Board-ID: *(\S+)", info):
            return found[1]
    return None


def _mount_points() -> list[Path]:
    return []

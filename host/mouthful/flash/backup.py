"""This computer's copy of a gadget's files, from before its board is erased until they are back.

It is a plain zip, with no version, of the new program and the gadget's old /data.
"""

import os
import time
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, Self

from mouthful.device.inventory import Interpreter
from mouthful.image.boards import Chip
from mouthful.system import folders, safe_writes
from mouthful.system.errors import ProblemError

_FOLDER = "reinstalls"


class Backup(NamedTuple):
    """A zip file, named after the chip and its id."""

    path: Path

    @classmethod
    def of(cls, interpreter: Interpreter) -> Self:
        """It need not exist."""
        name = f"{interpreter.chip.name}-{interpreter.chip_id}.zip"
        return cls(folders.data_folder() / _FOLDER / name)

    @classmethod
    def all_with(cls, chip: Chip) -> list[Self]:
        """The newest first."""
        paths = (folders.data_folder() / _FOLDER).glob(f"{chip.name}-*.zip")
        return list(map(cls, sorted(paths, key=os.path.getmtime, reverse=True)))

    @property
    def date(self) -> str:
        return time.strftime("%Y-%m-%d at %H:%M", time.localtime(self.path.stat().st_mtime))

    def write(self, files: Mapping[str, bytes]) -> None:
        folders.made_data_folder(_FOLDER)
        with safe_writes.replacing(self.path) as draft, draft.open("wb") as file:
            with zipfile.ZipFile(file, "w") as archive:
                for path, data in files.items():
                    archive.writestr(path.removeprefix("/"), data)
            # It is about to be the only copy.
            file.flush()
            os.fsync(file.fileno())

    def read(self) -> dict[str, bytes]:
        """Contents by path on the gadget."""
        try:
            with zipfile.ZipFile(self.path) as archive:
                return {f"/{name}": archive.read(name) for name in archive.namelist()}
        except (zipfile.BadZipFile, zlib.error, EOFError) as error:
            raise ProblemError(
                f"{self.path}, which an unfinished reinstall left, is damaged.",
                "Move it elsewhere, and run the same command. If it still unzips, "
                "`mouthful import` reads the games from that folder.",
            ) from error

    def set_aside(self) -> Path:
        """Gives it a name under which it is no longer found."""
        return self.path.rename(self.path.with_name(f"old-{time.time_ns()}-{self.path.name}"))

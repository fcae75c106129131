"""An export folder as one .zip file, since a phone can save a file but not a folder."""

import io
import lzma
import tempfile
import zipfile
import zlib
from collections.abc import Collection, Sequence
from pathlib import Path

from mouthful.history.store import archive, notes_file
from mouthful.history.store.arrivals import Arrival
from mouthful.history.store.games import History
from mouthful.system.errors import ProblemError

_MOST_FILES = 50_000
_MOST_MB = 200
# zipfile has no one exception for a damaged file. RuntimeError is for a password.
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, ValueError, RuntimeError)


def as_zip(history: History, game_ids: Collection[str]) -> bytes:
    notes = {game_id: noted for game_id, noted in history.notes().items() if game_id in game_ids}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr(notes_file.NOTES_FILE, notes_file.packed(notes))
        for game_id in notes:
            zipped.writestr(game_id + archive.LOG_ENDING, history.log(game_id))
    return packed.getvalue()


def read_logs_and_zips(paths: Sequence[Path]) -> tuple[list[Arrival], list[str]]:
    """As `archive.read_logs`, which is given each .zip as a folder."""
    readable: list[Path] = []
    zips: dict[str, str] = {}  # by the folder that stands in for it
    faults: list[str] = []
    with tempfile.TemporaryDirectory() as scratch:
        for number, path in enumerate(paths):
            if path.suffix.lower() != ".zip" or not path.is_file():
                readable.append(path)
                continue
            folder = Path(scratch, f"{number}.zip")
            try:
                _unpack(path, folder)
                readable.append(folder)
                zips[str(folder)] = str(path)
            except ProblemError as problem:
                faults.append(str(problem))
        arrivals, found = archive.read_logs(readable)
    for stand_in, name in zips.items():
        found = [fault.replace(stand_in, name) for fault in found]
    return arrivals, faults + found


def _unpack(path: Path, folder: Path) -> None:
    folder.mkdir()
    try:
        with zipfile.ZipFile(path) as zipped:
            members = zipped.infolist()
            size_mb = sum(member.file_size for member in members) / 1024**2
            if len(members) > _MOST_FILES or size_mb > _MOST_MB:
                raise ProblemError(
                    f"{path} holds more than {_MOST_FILES:,} files or {_MOST_MB} MB.",
                    "Unpack it, and import the folder that has the games.",
                )
            zipped.extractall(folder)
    except (*_DAMAGE, OSError) as error:
        raise ProblemError(
            f"Cannot unpack {path}: it is damaged, locked or unreadable.", "Save the games again."
        ) from error
